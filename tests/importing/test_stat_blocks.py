import sys
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import printgen
from printgen.adventure.loading.game.folder import game_named
from printgen.importing.convert import convert
from printgen.importing.found import Choices
from printgen.support.problems import ProblemError, Problems
from tests import reading
from tests.making import DWAIT, GITS, SYSTEMS

KEYS = ("name", "skill", "defense", "morale")


@pytest.fixture
def imported(run):
    """The monsters as `stats` then sees them, and what was said."""

    def imported(text, options="", keys=KEYS, system=DWAIT):
        result = run(f"import - --system {system} {options} -o out.yaml --force", input=text)
        assert printgen.check("out.yaml") == []
        return [
            tuple(each[key] for key in keys) for each in printgen.stats("out.yaml")["bestiary"]
        ], result.stderr

    return imported


@pytest.mark.parametrize(
    "text",
    [
        "Mud Hag: AC 5 [14], HD 3+1** (14hp), Att 1 × claw (1d6), THAC0 16 [+3], MV 90’ (30’), ML 8, XP 125",
        "Mud Hag: ML 8; HD 3; AC 14[5]; Atk claw (1d6); Move 9; Save 14; CL/XP 4/120",
        "In the reeds lurks a Mud Hag (AC 5, HD 3, hp 12, #AT 1, D 1-6, Save F3, ML 8). She hates bells.",
        "2 Mud Hag AC5 HD3 ML8",
        "Mud Hag: AC 5, HD\r\n3+1, #At 1 claw, Dam\r\n1d6, Mv 30',\r\nMl 8",
        "> **Mud Hag** (1d4): *AC* 5, *HD* 3\\*, *ML* 8",
        "### Mud Hag\n*Damp and bitter.*\n\n**AC** 5 [14], **HD** 3, **ML** 8",
        "Mud Hag\nNo. Enc.: 1d6\nArmor Class: 5\nHit Dice: 3 (turn as 4 HD)\nMorale: 8\nHoard Class: VI",
        "Mud Hag\nArmour Class 5 [14]\nHit Dice 3 (13hp)\nSaving Throws D12 W13 P14\nMorale 8",
        "Mud Hag\nArmor Class:\t5\tNo. Appearing:\t1-2\nHit Dice:\t3\tMorale:\t8",
        "# Mud Hag\n\n| Armour Class | 5 [14] |\n|---|---|\n| Hit Dice | 3 |\n| Morale | 8 |",
        "| Monster | HD | AC | ML |\n|---|---|---|---|\n| Mud Hag | 3 | 5 | 8 |",
        "Mud Hag: AC as chain, 3 HD, morale 8",
        "Mud Hag has AC 5 and 3 HD, ML 8.",
    ],
)
def test_one_monster_in_many_forms(imported, text):
    assert imported(text)[0] == [("Mud Hag", 3, 4, 8)]


@pytest.mark.parametrize(
    ("dice", "skill"),
    [("3+1**", 3), ("1-1", 1), ("1–1", 1), ("½", 0), ("1/2", 0), ("1d4 hp", 0), ("12", 12), ("2d8", 2)],
)
def test_hit_dice(imported, dice, skill):
    monsters, said = imported(f"Thing: AC 9, HD {dice}, ML 7")
    assert monsters == [("Thing", skill, 0, 7)]
    assert "warning" not in said


@pytest.mark.parametrize(
    ("armour", "scale", "defense"),
    [
        ("7", "descending", 2),
        ("−2", "descending", 11),
        ("14", "ascending", 4),
        ("15", "bfrpg", 4),
        ("8", "ascending", -2),
    ],
)
def test_scales(imported, armour, scale, defense):
    monsters, said = imported(f"Thing: AC {armour}, HD 1", f"--ac {scale}")
    assert monsters == [("Thing", 1, defense, None)]
    assert f"Read 1 monster, with armour class on the {scale} scale" in said


def test_a_lone_high_armour_class_needs_its_scale(run):
    said = run(f"import - --system {DWAIT}", 1, input="\nThing: AC 14, HD 1").stderr
    assert said.startswith("<stdin>:2:1: error")
    assert all(each in said for each in ("descending gives -5", "ascending gives 4", "bfrpg gives 3"))


def test_a_column_for_each_variety(imported):
    text = "Stoat\n\tLesser\tDire\nArmor Class:\t7\t5\nHit Dice:\t1\t4\nMorale:\t7\t9"
    assert imported(text)[0] == [("Stoat, Lesser", 1, 2, 7), ("Stoat, Dire", 4, 4, 9)]


def test_nothing_is_dropped_or_guessed_in_silence(imported):
    monsters, said = imported(
        "Hound: AC 4, HD 3 to 7, ML 9\n\nPorter: AC 7, hp 6, ML 7\n\nMist: AC 2, HD lots"
    )
    assert monsters == [("Hound", 3, 5, 9)]
    assert [line.split(":")[1] for line in said.splitlines() if "warning" in line] == ["1", "3", "5"]


def test_prose_is_not_a_monster(run):
    text = "The spell fells creatures of HD 4 or less. Those in the pit have AC 2 worse than usual."
    assert "[nothing-found]" in run(f"import - --system {DWAIT}", 1, input=text).stderr


def test_repeats_merge_and_namesakes_part(imported):
    monsters, _ = imported("Guard: AC 5, HD 1\n\nGuard: AC 5, HD 1\n\nGuard: AC 5, HD 2")
    assert [each[:2] for each in monsters] == [("Guard", 1), ("Guard 2", 2)]


def test_a_bundled_namesake_lends_no_numbers(imported):
    assert imported("Goblin: HD 4, AC 1")[0] == [("Goblin", 4, 8, None)]


@pytest.mark.parametrize(
    ("line", "slams"),
    [
        ("Fog Giant: AC 4, HD 8", 2),
        ("Giant Snail: AC 4, HD 8, Dam 1d6", 1),
        ("Snail, Giant: AC 4, HD 8, Dam 1d6", 1),
        ("Ram: AC 4, HD 8, Dam 2d8", 2),
        ("Cat: AC 4, HD 8, Dam 1d8/1d8/1d8", 1),
    ],
)
def test_heavy_blows(imported, line, slams):
    assert imported(line, keys=["slams_per_hit"])[0] == [(slams,)]


def test_dungeon_gits(imported):
    text = "Imp, DS6, HP 3\nBrute DS8, HP8\nShade DS 7\n"
    monsters, said = imported(text, keys=("name", "ds", "hp"), system=GITS)
    assert monsters == [("Imp", 6, 3), ("Brute", 8, 8)]
    assert '<stdin>:3:1: warning: "Shade" was not imported' in said


@pytest.mark.parametrize(
    ("text", "gives"),
    [
        ("**Fen Lurker**: AC4[15],HD6+1*,2×root(1d8),MV60',F6,ML10,C,XP700", [["Fen Lurker", 6, 5, 10]]),
        (
            "An **ash wife** (HD2 AC6 1d6) and 3 **rooks** (HD1 AC8 1d3) wait.",
            [["Ash Wife", 2, 3, None], ["Rooks", 1, 1, None]],
        ),
        ("Tin Mage: HD 5 AC 9 1d4 M5 MV 12 ML 7 XP 500", [["Tin Mage", 5, 0, 7]]),
        (
            "Soot Dog, 3 HD\nArmor Class: 6\nHit Dice: 3*\nNo. of Attacks: 1 bite\nMorale: 8",
            [["Soot Dog", 3, 3, 8]],
        ),
        ("2 **well boys** from hut 3 or 4 (HD 1 AC 7 1d6 ML 6) hide.", [["Well Boys", 1, 2, 6]]),
        ("The jar holds 2 Cop-\nper Eels: AC 5, HD 1, Mo-\nrale 7.", [["Copper Eels", 1, 4, 7]]),
        (
            "# Midge\n\n| AC | 7 [12] |\n| --- | --- |\n| Hit Dice | 1hp |\n| Morale | 5 |",
            [["Midge", 0, 2, 5]],
        ),
        (
            "Hobs (4): Init +2; Atk fork +1 melee (1d4); AC 7; HD\n3d8; hp 9 each; Act 1d20.",
            [["Hobs", 3, 2, None]],
        ),
    ],
)
def test_no_value_comes_from_the_next_field_or_monster(run, text, gives):
    found = yaml.safe_load(run(f"import - --system {DWAIT}", input=text).stdout)["bestiary"]
    assert [[each.get(key) for key in ("name", "skill", "defense", "morale")] for each in found] == gives


def test_import_to_cards_is_the_whole_conversion(run):
    line = "Mud Hag: AC 5, HD 3, Att 1 claw (1d6), ML 8"
    text = run(f"import - --system {DWAIT}", input=line).stdout
    assert f"# {line}" in text
    run("cards -", input=text)
    assert all(
        each in reading.text("output/cards.pdf")
        for each in ("Mud Hag", "Hit or sway it 14 or by Skill 13", "Claw")
    )


def test_output_is_overwritten_only_by_force(run):
    Path("out.yaml").write_text("mine")
    run(f"import - --system {DWAIT} -o out.yaml", 1, input="Imp: AC 5, HD 1")
    assert Path("out.yaml").read_text() == "mine"


_SCRAPS = [
    "AC",
    "HD",
    "ML",
    "DS",
    "HP",
    "Att",
    "Name",
    "Hit Dice:",
    "Imp",
    "5",
    "14",
    "[14]",
    "1-1",
    "½",
    "1d6",
    "99999",
]
_SCRAPS += [*" ,;:.()|*#-\"'\t", "\n", "\n\n", " ", "\0", "龍", "²", "Imp: AC 5, HD 1, DS 5, HP 2"]
scraps = st.lists(st.sampled_from(_SCRAPS), min_size=1, max_size=25).map("".join)
in_a_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def converted(text, system):
    Path("in.txt").write_text(text, "utf-8")
    with suppress(ProblemError):
        return convert([Path("in.txt")], Path(), Choices(game_named(system)), Problems())[0]


@settings(in_a_folder, max_examples=300)
@given(scraps | st.text(max_size=60), st.sampled_from(SYSTEMS))
def test_any_text_is_refused_or_gives_content_that_passes_check(text, system):
    if written := converted(text, system):
        Path("out.yaml").write_text(written, "utf-8")
        assert yaml.safe_load(written)["system"] == system
        assert [each for each in printgen.check("out.yaml") if each.severity == "error"] == []


def work(text):
    """Calls made: a count of effort that no busy machine can change."""
    total = 0

    def count(frame, event, argument):
        nonlocal total
        total += 1

    sys.setprofile(count)
    try:
        converted(text, DWAIT)
    finally:
        sys.setprofile(None)
    return total


@settings(in_a_folder, max_examples=25)
@given(scraps)
def test_work_grows_in_line_with_the_text(text):
    converted("Imp 龍: AC 5, HD 1", DWAIT)  # what is loaded once is no part of the count
    times = 1500 // len(text) + 1
    assert work(text * 4 * times) < 5.5 * work(text * times)


@pytest.mark.parametrize(
    ("numbers", "defense", "morale", "warning"),
    [
        ("AAC 15, ML 7-9", 5, 7, 'its morale "7-9" is a range, so the lowest was taken'),
        ("AC 5 [14], ML 15", 4, None, 'its morale "15" is not from 2 to 12'),
        ("AC 5 [12], ML 8", 4, 8, 'the halves of its armour class "5 [12]" disagree'),
        ("AC 3-5, ML 8", 4, 8, 'its armour class "3-5" is a range, so the weakest was taken'),
        ("AC varies, ML 8", None, 8, 'its armour class "varies" cannot be read'),
    ],
)
def test_a_number_that_is_in_doubt_is_named(imported, numbers, defense, morale, warning):
    monsters, said = imported(f"Mud Hag: HD 2, {numbers}", "--ac descending")
    assert monsters == [("Mud Hag", 2, defense, morale)] and warning in said


def test_a_name_that_no_font_has_is_kept_only_when_asked_for(run):
    block = "龍: AC 5 [14], HD 2, ML 8"
    assert "pass --any-script" in run(f"import - --system {DWAIT}", 1, input=block).stderr
    kept = run(f"import - --system {DWAIT} --any-script", input=block)
    assert "name: 龍" in kept.stdout and "or load a font that has it" in kept.stderr
