"""`pregens --advance`."""

from pathlib import Path

import pytest

import printgen
from tests import reading
from tests.making import DWAIT, GITS, git, write

PARTY = """system: dungeon-gits
pregens:
  # Sam's
  - name: Ada
    class: Door Remover  # favours Bashing
    Level: 1
    bashing: 1  # for now
    Not Bashing: 2
    knacks: [Sneak, Climb, Lie]
    gear: [Dagger]
    starting_copper: 14
    money: a ruby
  - {name: Bo, class: Made Up, bashing: 1, not_bashing: 2, hp: 13, waive: [hp], knacks: [A, B, C]}
"""


def party(path="a.yaml"):
    return printgen.stats(path)["pregens"]


def test_it_changes_only_the_numbers_and_keeps_the_purse(run):
    Path("a.yaml").write_text(PARTY)
    said = run("pregens a.yaml --level 4 --advance").stdout
    assert "Ada: Level 1 to 4, Bashing 1 to 3, Not Bashing 2 to 3, Hit points 11 to 22" in said
    assert "--force" in said and Path("a.yaml").read_text() == PARTY

    assert "kept in the history" in run("pregens a.yaml --level 4 --advance --force").stderr
    ada = (
        PARTY.replace("Level: 1", "Level: 4")
        .replace("bashing: 1  #", "bashing: 3  #")
        .replace("ing: 2\n", "ing: 3\n")
    )
    ada = ada.replace("    starting_copper: 14\n    money: a", "    money: a")
    ada = ada.replace("a ruby", '"4 copper · a ruby"')
    assert Path("a.yaml").read_text().partition("  - {")[0] == ada.partition("  - {")[0]
    bo = party()[1]
    assert (bo["level"], bo["bashing"], bo["not_bashing"], bo["hp"]) == (4, 2, 4, 23)
    assert printgen.check("a.yaml") == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("system", "rules"), [(GITS, []), (GITS, ["exact_gear_bonus"]), (DWAIT, []), ("tunnel-goons", [])]
)
def test_any_rolled_party_can_be_raised(run, system, rules, seed):
    write(system, "rules.yaml", house_rules=rules)
    run(f"pregens rules.yaml -n 8 --seed {seed} -o a.yaml")
    before = party()
    for level in (2, 5):
        run(f"pregens a.yaml --level {level} --advance --force")
        assert printgen.check("a.yaml") == []
    for old, new in zip(before, party(), strict=True):
        assert new.get("level", new.get("skill")) == 5
        assert all(
            old.get(key) == new.get(key) for key in ("name", "class", "gear", "knacks", "hook", "bond")
        )


def test_the_packets_level_rises_with_those_who_follow_it(run):
    text = "system: dwait\npacket: {level: 2}\npregens: [{class: Knight}, {class: Thief, skill: 2}]\n"
    Path("a.yaml").write_text(text)
    run("pregens a.yaml --level 3 --advance --force")
    assert Path("a.yaml").read_text() == text.replace("2", "3")


ODD = """game: odd
title: Odd
pregen:
  stats: {level: {default: 1, min: 1, max: 9}, luck: {min: 1}, aim: {min: 0, max: 3}, wit: {min: 0, max: 3}}
  lists: {tricks: {count: level}}
  checks: {points: aim + wit == 2 * level}
  random: {luck: 1d6 + 3 * level, aim: 1d2, wit: 2 * level - aim}
monster: {stats: {menace: {}}}
"""


def test_a_game_with_only_checks_and_dice_is_raised_until_its_limits_stop_it(run):
    Path("odd").mkdir()
    Path("odd/game.yaml").write_text(ODD)
    Path("odd/generator.yaml").write_text("generator: {tricks: [Hop, Skip, Jump, Duck]}")
    write("./odd", pregens=[{"name": "Jo", "luck": 5, "aim": 0, "wit": 2, "tricks": ["skip"]}])
    assert "adds Hop and Jump" in run("pregens a.yaml --level 3 --advance --force").stdout
    [jo], before = party(), Path("a.yaml").read_text()
    assert (jo["luck"], jo["aim"], jo["wit"], jo["tricks"]) == (11, 3, 3, ["skip", "Hop", "Jump"])
    assert "Jo cannot be raised to level 4" in run("pregens a.yaml --level 4 --advance --force", 1).stderr
    assert Path("a.yaml").read_text() == before


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ("--level 6", 1, "levels 1 to 5, not 6"),
        ("--level 1", 1, "cannot be lowered"),
        ("", 2, "say with --level"),
        ("--level 3 -o b.yaml", 2, "none of -o"),
    ],
)
def test_what_cannot_be_done_writes_nothing(run, flags, status, words):
    before = Path(write(GITS, pregens=[git(level=2, bashing=3)])).read_text()
    assert words in run(f"pregens a.yaml --advance --force {flags}", status).stderr
    assert Path("a.yaml").read_text() == before


def test_a_bundled_party_and_standard_input_are_never_written_to(run):
    run(f"pregens --system {GITS} --level 2 --advance --force", 2)
    assert "standard input" in run("pregens - --level 2 --advance --force", 1, input=PARTY).stderr


def test_a_gits_sheet_has_boxes_for_its_sessions_and_the_rule_for_a_level(run):
    def sheet(**numbers):
        write(GITS, pregens=[git()], numbers=numbers)
        run("sheets a.yaml -o s.pdf")
        return len(reading.tick_boxes("s.pdf")), reading.text("s.pdf")

    (three, words), (five, changed) = sheet(), sheet(sessions=5)
    assert five - three == 2
    assert "Every 3 sessions, gain a level" in words and "Every 5 sessions" in changed
