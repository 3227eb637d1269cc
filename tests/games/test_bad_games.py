"""A game that is wrong says where, why and how to mend it."""

from pathlib import Path

import pytest

import printgen
from tests.making import write

SOUND = (Path(__file__).parent.parent / "format_1" / "lamplighters" / "game.yaml").read_text("utf-8")


def changed(old, new):
    assert old in SOUND
    Path("g").mkdir(exist_ok=True)
    Path("g/game.yaml").write_text(SOUND.replace(old, new, 1), "utf-8")
    return SOUND[: SOUND.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("nerve + best_weapon", "nerv + best_weapon", "unknown-name", "did you mean `nerve`?"),
        ("Need {target}", "Need {targt}", "unknown-name", "did you mean `target`?"),
        ("monster_lasts: monster.grit", "monster_lasts: grit", "unknown-name", "`monster.grit`"),
        ("slots: 4 + nerve", "slots: 4 + slots", "circle", "`slots` needs `slots`"),
        ("strike: nerve + best_weapon", "strike: a\n    a: strike", "circle", "which needs `strike`"),
        ("strike: nerve + best_weapon", "strike: {is: max(nerve, 1)}", "formula", "cut this formula off"),
        ("Strike: 2d6 + strike", "Strike: 2d6 strike", "formula", "`Strike` is not a formula"),
        ("strike: nerve + best_weapon", "strike: nerve / (points - 5)", "formula", "divides by zero when"),
        ("threat: min(7 + hit_dice, 16)", "threat: 4 + 9 / hit_dice", "formula", "when hit_dice is 0"),
        ("pregen_deals: 1d4", "pregen_deals: 6 / (1d4 - 1)", "formula", "divides by zero"),
        ("strike: nerve + best_weapon", "strike: nerve + 1d4", "formula", "has dice, where none are rolled"),
        ("holds: nerve + wits", "holds: 1d6 + wits", "formula", "has dice"),
        ("pregen_lasts: pregen.grit", "pregen_lasts: 2d6", "formula", "has dice"),
        ("strike: nerve + best_weapon", "strike: average(2d6)", "formula", "an average"),
        ("    nerve: {min: 0", "    gear: {}\n    nerve: {min: 0", "bad-name", "`gear_score`"),
        (
            "    threat: {min: 4",
            "    size: {default: 1}\n    threat: {min: 4",
            "bad-name",
            "of every monster",
        ),
        ("    nerve: {min: 0", "    d6: {}\n    nerve: {min: 0", "bad-name", "cannot be a name"),
        ("slots: 4 + nerve", "wits: 4\n    slots: 4", "duplicate-name", "already the name of a stat"),
        ("  random:\n    nerve: 1d4", "  random:\n    nerve: 1d4 + 6", "random", "the limits of `"),
        ("nerve: 1d4", "nerve: wits", "circle", "has not been rolled yet"),
        ("nerve: 1d4", "nevre: 1d4", "unknown-name", "did you mean `nerve`?"),
        ("track: boxes", "track: box", "bad-value", "did you mean boxes?"),
        ("  rolls:", "  roles:", "unknown-key", "did you mean `rolls`?"),
        ("title: Lamplighters", "based_on: ../other", "bad-value", "dungeon-gits"),
        ("format: 1", "format: 2", "format", "upgrade printgen"),
        ("Strike: 2d6 + strike", "Strike: 5000d6", "limit", "at most 100 dice"),
        ("pregen_deals: 1d4", "pregen_deals: 90d900", "limit", "cases to go through"),
        ("strike: nerve + best_weapon", "strike: 99999 * 99999 * nerve", "limit", "goes past"),
        ("Strike: 2d6 + strike", "Strike: __import__('os').getpid()", "formula", "which no formula can"),
    ],
)
def test_each_mistake_has_its_line(old, new, code, words):
    line = changed(old, new)
    [problem] = printgen.check("g")
    assert (problem.file, problem.line, problem.severity) == (str(Path("g/game.yaml")), line, "error")
    assert problem.code == code and words in problem.message


def test_random_that_cannot_meet_a_check_names_it(run):
    changed("wits: points + level - 1 - nerve", "wits: 0")
    assert "most broke the check `points`" in run("pregens --system g", 1).stderr
    assert printgen.check(write("./g", pregens=[{"nerve": 1, "wits": 4}])) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [("strike: nerve + best_weapon", "strike: 6 / wits"), ("note: Need {target}.", "note: Need {6 / wits}.")],
)
def test_a_formula_that_fails_for_one_pregen_stops_check_and_build(run, old, new):
    line = changed(old, new)
    [problem] = printgen.check(write("./g", pregens=[{"nerve": 5, "wits": 0}]))
    assert problem.line == line and "when wits is 0" in problem.message
    run("build a.yaml", 1)
    assert not Path("output").exists()


def test_a_conversion_that_leaves_the_limits_is_blamed():
    line = changed("min(7 + hit_dice, 16)", "7 + hit_dice")
    assert [(each.line, each.severity) for each in printgen.check("g")] == [(line, "warning")]
    assert [(each.line, each.severity) for each in printgen.check(write("./g", bestiary=["Red Dragon"]))] == [
        (line, "error")
    ]


def test_a_game_reads_nothing_outside_its_folder():
    changed("format", "format")
    Path("secret.yaml").write_text("gear: [Hidden]")
    Path("secret.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    Path("g/bestiary.yaml").write_text("bestiary: [{name: It, threat: 5, image: ../secret.svg}]")
    assert [each.code for each in printgen.check(write("./g", bestiary=["It"]))] == ["outside-folder"]
    Path("g/bestiary.yaml").unlink()
    Path("g/gear.yaml").symlink_to("../secret.yaml")
    assert [each.code for each in printgen.check(write("./g"))] == ["outside-folder"]


@pytest.mark.parametrize(
    ("system", "words"),
    [("./gg", "did you mean ./g?"), ("tunel-goons", "did you mean tunnel-goons?"), (".", "no game in it")],
)
def test_a_game_that_is_not_there(system, words):
    changed("format", "format")
    [problem] = printgen.check(write(system))
    assert problem.line == 2 and words in problem.message


def test_taking_out_what_the_base_lacks():
    Path("g").mkdir()
    Path("g/game.yaml").write_text("game: g\nbased_on: dwait\npregen:\n  checks:\n    armor-stak:\n")
    [problem] = printgen.check("g")
    assert problem.line == 5 and "did you mean" in problem.message


def test_limits_that_nothing_could_keep():
    line = changed("{default: 1, min: 1, max: 3}", "{default: 4, min: 1, max: 3}")
    [problem] = printgen.check("g")
    assert problem.line == line and "over its `max` of 3" in problem.message


@pytest.mark.parametrize(("system", "number"), [("dwait", "chain"), ("dungeon-gits", "hero_dice")])
def test_a_number_that_breaks_a_bundled_game_is_blamed(system, number):
    Path("a.yaml").write_text(f"system: {system}\nnumbers:\n  target: 9\n  {number}: 500\n")
    [problem] = printgen.check("a.yaml")
    assert (problem.file, problem.line) == ("a.yaml", 4) and f"{system}/g" in problem.message


def test_taking_out_what_the_base_still_uses():
    Path("g").mkdir()
    Path("g/game.yaml").write_text("game: g\nbased_on: tunnel-goons\npregen:\n  stats:\n    erudite:\n")
    assert {(each.file, each.line) for each in printgen.check("g")} == {(str(Path("g/game.yaml")), 5)}


def test_a_block_that_lacks_what_the_game_needs_says_what_was_taken(run):
    changed("min(7 + hit_dice, 16)", "morale + damage")
    done = run("import - --system g", input="Husk: AC 7, HD 2")
    assert "threat: 10" in done.stdout and "its morale is not known, so 7 was taken" in done.stderr
