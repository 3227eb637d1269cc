"""Markdown as people type it: what is plain is read, and what nearly is gets a warning."""

from pathlib import Path

import pytest

import printgen
from tests import reading

FRONT = "---\nsystem: dwait\n---\n# T\n"
GHOULS_AND_WIGHT = {"Ghoul": "2", "Wight": "1"}


def read(body):
    """Its rooms; and the line, within the body, and message of each warning."""
    Path("a.md").write_text(FRONT + body, "utf-8")
    problems = printgen.check("a.md")
    assert [each for each in problems if each.severity == "error"] == []
    return printgen.stats("a.md")["encounters"], [(each.line - 4, each.message) for each in problems]


def book(run):
    run("book a.md -o book.pdf")
    return reading.text("book.pdf")


@pytest.mark.parametrize(
    "typed",
    [
        "- **Monsters:** 2 Ghouls, Wight",
        "* Monsters: 2 Ghouls, Wight",
        "1. Monsters: 2 Ghouls, Wight",
        "\tMonsters: 2 Ghouls, Wight",
        "Monster: 2 Ghouls, Wight",
        "Monster(s): 2 Ghouls, Wight",
        "Enemies: 2 Ghouls, Wight",
        "**Monsters: 2 Ghouls, Wight**",
        "**Monsters** 2 Ghouls, Wight",
        "**Monsters.** 2 Ghouls, Wight",
        "Monsters – 2 Ghouls, Wight",
        "Monsters - 2 Ghouls, Wight",
        "Monsters：2 Ghouls, Wight",
        "Monsters 2 Ghouls, Wight",
        "Monsters:\n2 Ghouls\nWight",
        "Monsters: 2 Ghouls\nWight",
        "Monsters:\n\n2 Ghouls, Wight",
        "Monsters:\n\n- 2 Ghouls\n\n- Wight",
        "Monsters:\n1. 2 Ghouls\n2. Wight",
        "Monsters: 2 Ghouls\n- Wight",
        "- Monsters:\n  - 2 Ghouls\n  - Wight\n- Smell: bad",
        "### Monsters\n- 2 Ghouls\n- Wight",
        "### Monsters\n\n2 Ghouls and a wight.",
        "Monsters: 2 Ghouls, Wight\n---",
        "Wet.\nMonsters: 2 Ghouls, Wight\n===",
        "Wet.\n---\nMonsters: 2 Ghouls, Wight",
        "Monsters: two ghouls and\na wight",
        "Monsters: Ghouls (2) & the Wight",
        "Monsters: a pair of ghouls, and one wight",
    ],
)
def test_a_fight_is_read(typed):
    rooms, warnings = read(f"## 1. Hall\nDark.\n\n{typed}\n\nDamp.\n## 2. Nave\n")
    assert ([room["monsters"] for room in rooms], warnings) == ([GHOULS_AND_WIGHT, {}], [])


@pytest.mark.parametrize(
    "typed",
    [
        "- **Exits:** north 2 (locked)",
        "Exit: 2 (north, locked)",
        "Exits: 2 (locked) (N)",
        "Exits: 2 (a locked door in the north wall, locked)",
        "Exits: 2 (locked,\nto the north)",
        "Exits: north 2 (locked)\n---",
    ],
)
def test_an_exit_is_read(typed):
    rooms, warnings = read(f"## 1. Hall\n{typed}\n## 2. Nave\n")
    assert (rooms[1]["exits"], warnings) == ([{"to": "1", "direction": "south", "kind": "locked"}], [])


@pytest.mark.parametrize(
    ("heading", "key", "name"),
    [
        ("Room 3 – Font", "3", "Font"),
        ("Room 3", "3", "Room 3"),
        ("Area 3: Font", "3", "Font"),
        ("–1A. Font", "-1A", "Font"),
        ("3) Font", "3", "Font"),
        ("(3) Font", "3", "Font"),
        ("3 — Font", "3", "Font"),
        ("3.Font", "3", "Font"),
        ("Room 3 Font", "3", "Font"),
    ],
)
def test_a_heading_is_a_room(heading, key, name):
    rooms, warnings = read(f"## 1. Hall\n## {heading}\nMonsters: Troll\n")
    assert (rooms[1]["key"], rooms[1]["name"], rooms[1]["monsters"], warnings) == (
        key,
        name,
        {"Troll": "1"},
        [],
    )


@pytest.mark.parametrize(
    ("body", "line", "says"),
    [
        ("## 1. Hall\nMonster: a thing of smoke", 2, "printed as text, since there is no monster"),
        ("## 1. Hall\nMonsters:\n2 Ghouls\nWigth", 4, 'did you mean "Wight"'),
        ("## 1. Hall\n- Exits: north 9", 2, "no room"),
        ("## 1. Hall\nMonstres: Ogre", 2, "did you mean `Monsters:`"),
        ("## 1. Hall\nDark. Monsters: Ogre", 2, "does not start its line"),
        ("## 1. Hall\n> Dark.\n> Monsters: Ogre", 3, "does not start its line"),
        ("## 1. Hall\n| A | B |\n|-|-|\n| Monsters | Ogre |", 4, "does not start its line"),
        ("## 1. Hall\nMonsters:\n\nThere are a great many of them here.", 2, "no monsters follow"),
        ("## 1. Hall\n##2. Nave\nMonsters: Ogre", 2, "not a heading"),
        ("## 1. Hall\n\n**2. Nave**\nMonsters: Ogre", 3, "not a heading"),
        ("## The hall\nMonsters: Nobody much", 2, "in no room"),
        ("## 1) Hall\nDark.", 1, "not as a room"),
        ("## Handout 1: Letter\nDear all", 1, "not as a handout"),
        ("## Handout: Letter\nDear all\n<!-- a lie -->", 3, "printed only for you"),
        ("## Handout: Letter\nDear all\n\nMap: true", 4, "no map to hand out"),
        ("## 1. Hall\n```\nRunes\n## 2. Nave\nMonsters: Ogre", 2, "not closed"),
        ("## 1. Hall\n```\nRunes\n## 2. Nave\n```printgen\nbestiary: [Ogre]\n```", 2, "not closed"),
        ("## 1. A\nExit: north 2\n## 2. B\nExits: north 1", 4, "north at its other end"),
        ("## 1. A\nExits: 2 (north)\n## 2. B\nExits: north 1", 4, "north at its other end"),
    ],
)
def test_what_nearly_is_gets_a_warning(body, line, says):
    assert [found for found, message in read(body)[1] if says in message] == [line]


@pytest.mark.parametrize(
    "text",
    [
        "Monsters lurk here",
        "Exits are all blocked.",
        "Monastery: long gone",
        "- Size: huge",
        "At dawn: bells",
        "Monster\\: a thing of smoke",
        "Monsters: Ogre\nHe is asleep",
    ],
)
def test_prose_stays_prose(run, text):
    assert read(f"## 1. Hall\n{text}\n")[1] == []
    assert text.split("\n")[-1].replace("\\", "").removeprefix("- ") in book(run)


def test_a_line_that_is_given_up_is_printed_and_the_rest_are_read(run):
    rooms, _ = read("## 1. Hall\n- Monster: a thing of smoke\n- Exits: north 2\n## Room 2\nMonster: Ogre")
    assert [(room["monsters"], len(room["exits"])) for room in rooms] == [({}, 1), ({"Ogre": "1"}, 1)]
    assert "Monster: a thing of smoke" in book(run)


def test_a_real_error_is_still_an_error(run):
    piped = FRONT + "## 1. Hall\nMonster: Ogre\n## 2. Nave\nMonsters: Goblim"
    Path("a.md").write_text(piped)
    assert [(each.line, each.severity) for each in printgen.check("a.md")] == [(8, "error")]


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("2-8", "2d4"),
        ("1–6", "1d6"),
        ("2 to 5", "1d4+1"),
        ("3-18", "3d6"),
        ("Twelve", "12"),
        ("a dozen", "12"),
    ],
)
def test_a_count(typed, count):
    assert read(f"## 1. Hall\nMonsters: {typed} Goblins")[0][0]["monsters"] == {"Goblin": count}


@pytest.mark.parametrize("space", [" ", "\u00a0", "  "])
def test_a_sentence_of_monsters(space):
    rooms, said = read("## 1. Hall\nMonsters: " + "two goblins and an ogre".replace(" ", space))
    assert (rooms[0]["monsters"], said) == ({"Goblin": "2", "Ogre": "1"}, [])


def test_what_a_creature_is_doing_is_printed(run):
    rooms, _ = read(
        "## 1. A\nMonsters: 2 Goblins (asleep)\n## 2. B\nMonsters: 2 Orcs (drunk), Orc (on watch)"
    )
    assert [room["monsters"] for room in rooms] == [{"Goblin": "2"}, {"Orc": "3"}]
    text = book(run)
    assert "2 × Goblin asleep" in text
    assert "3 × Orc 2 drunk; 1 on watch" in text


@pytest.mark.parametrize(
    "typed", ["Goblins (asleep)", "the goblins", "some Goblins", "8-2 Goblins", "Orc (axxe)"]
)
def test_a_number_is_never_made_up(typed):
    own = "```printgen\nbestiary: [{name: Orc (axe), skill: 1}]\n```"
    Path("a.md").write_text(f"{FRONT}## 1. Hall\nMonsters: {typed}\n{own}")
    assert [each.severity for each in printgen.check("a.md")] == ["error"]


@pytest.mark.parametrize("typed", ["Grak, the Red, Salt and Pepper", "[[Grak, the Red]]; Salt and Pepper"])
def test_a_name_may_hold_a_comma_or_an_and(typed):
    own = "```printgen\nbestiary: [{name: 'Grak, the Red', skill: 1}, {name: Salt and Pepper, skill: 1}]\n```"
    assert list(read(f"## 1. Hall\nMonsters: {typed}\n{own}")[0][0]["monsters"]) == [
        "Grak, the Red",
        "Salt and Pepper",
    ]


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("Floor: pit trap, save or fall.", "Floor: pit trap, save or fall."),
        ("Floor: flagstones", "flagstones"),
        ("Size: 25 x 40 ft\nShape: round", "25 x 40 ft, round"),
    ],
)
def test_what_no_map_shows_is_printed_in_the_room(run, line, printed):
    assert read(f"## 1. Hall\n{line}")[1] == []
    assert printed in book(run)


def test_the_map_line_may_stand_lower_in_a_handout(run):
    assert read("## 1. Hall\nExits: north outside\n## Handout: Plan\nFound in a boot.\n\nMap: true")[1] == []
    run("build a.md")
    assert "Found in a boot. North" in reading.text("output/t/handouts.pdf")
