"""`maybe`, `to_check` and `rulings`; rooms with a `Key:` line; and the classic monsters."""

import json
from pathlib import Path

import pytest

import printgen
from printgen.adventure.loading.entries import classics
from tests import reading
from tests.making import DWAIT, GITS, SYSTEMS, codes, complaints, monster, stats, write

FRONT = "---\nsystem: dwait\npregens: [{class: Thief, skill: 3}]\n---\n# T\n"


def read(body):
    """Its stats; and each problem's line within the body, and its code."""
    Path("a.md").write_text(FRONT + body, "utf-8")
    return printgen.stats("a.md"), [(each.line - 5, each.code) for each in printgen.check("a.md")]


def test_each_doubt_is_a_warning_at_its_own_line():
    found, problems = read(
        "To check: Is it *level 3*?\n## 5. Choir\nMaybe: 4 Skeletons\nTo check: A fight, or not?\nTo "
        "check: Sure?\n"
        "Rulings:\n- One, two.\n- Three."
    )
    assert problems == [(1, "to-check"), (4, "to-check"), (5, "to-check")]
    assert found["packet"] == {"title": "T", "level": 1, "to_check": ["Is it *level 3*?"]}
    [room] = found["encounters"]
    assert (room["monsters"], room["maybe"]) == ({}, {"Skeleton": "4"})
    assert room["to_check"] == ["A fight, or not?", "Sure?"]
    assert room["rulings"] == ["One, two.", "Three."]


def test_doubts_print_for_the_gm_alone(run):
    Path("a.md").write_text(
        FRONT
        + "To check: PACKETDOUBT\n## 1. Hall\nMonsters: Thing\nTo check: ROOMDOUBT\nRulings: ROOMRULING\n"
        "### Handout: Letter\nDear all.\n\nTo check: LETTERDOUBT\n"
    )
    thing = monster(DWAIT, to_check="MONSTERDOUBT", rulings=["CARDRULING"])
    write(DWAIT, bestiary=[thing], gear=[{"name": "Orb", "notes": "Glows.", "to_check": ["GEARDOUBT"]}])
    files = {Path(file).name: reading.text(file) for file in run("build a.md a.yaml").stdout.split()}
    cover, front, *book = reading.pages("output/t/gm.pdf")
    assert "DOUBT" not in cover
    assert "PACKETDOUBT" in front
    assert "4 more questions" in front
    for word in ("ROOMDOUBT", "LETTERDOUBT", "MONSTERDOUBT", "GEARDOUBT", "ROOMRULING", "CARDRULING"):
        assert word in " ".join(book)
    assert "CARDRULING" in files["cards.pdf"]
    assert {name for name, text in files.items() if "DOUBT" in text} == {"gm.pdf", "packet.pdf"}


def test_a_room_in_doubt_has_numbers_and_no_verdict(run):
    read("## 1. Hall\nMonsters: Kobold\nTo check: More?")
    run("book a.md")
    assert "Easy" not in reading.text("output/book.pdf") + run("odds a.md").stdout
    assert json.loads(run("odds a.md --json").stdout)["encounters"][0]["win"] > 0.9


def test_maybe_is_no_doubt_and_is_left_out_of_the_forecast(run):
    assert read("## 1. Hall\nMonsters: Kobold\nMaybe: 3 Trolls")[1] == []
    run("book a.md")
    assert "3 × Troll maybe" in reading.text("output/book.pdf")
    assert json.loads(run("odds a.md --json").stdout)["encounters"][0]["win"] > 0.9


@pytest.mark.parametrize(
    ("words", "warnings"), [("they would rather talk", []), ("2 Ghuols", [(2, "unknown-name")])]
)
def test_maybe_may_be_prose(run, words, warnings):
    found, problems = read(f"## 1. Hall\nMaybe: {words}")
    assert (problems, "maybe" in found["encounters"][0]) == (warnings, False)
    run("book a.md")
    assert f"Maybe: {words}" in reading.text("output/book.pdf")


@pytest.mark.parametrize(
    ("body", "rooms"),
    [
        ("## Yard\nKey: A", [("A", "Yard")]),
        ("## A. Yard\nMud.\n\n**Key:** A", [("A", "Yard")]),
        ("## Room IV\nKey: IV", [("IV", "Room IV")]),
        ("## Cells\nKey: 6d-g", [("6d-g", "Cells")]),
        ("## Yard\nKey: none", [(None, "Yard")]),
        ("## Yard\nMonsters: 2 Goblins\n## Well\nExits: Yard", [(None, "Yard"), (None, "Well")]),
        ("## 1. Hall\n### Ambush\nMonsters: 2 Goblins", [("1", "Hall")]),
        ("## 1. Hall\nKey: B", [("1", "Hall")]),
        ("## A. Yard", []),
        ("## Yard\nKey: under the mat", []),
        ("## Yard\nMonsters: whatever you like", []),
        ("## Yard\nMonsters: none", []),
    ],
)
def test_what_makes_a_heading_a_room(body, rooms):
    assert [(room["key"], room["name"]) for room in read(body)[0]["encounters"]] == rooms


def test_a_nameless_room_prints_as_its_key(run):
    assert stats(DWAIT, encounters=[{"key": 3, "notes": "Dust."}])["encounters"][0]["name"] == "Room 3"
    run("book a.yaml")
    assert "3 Dust." in reading.text("output/book.pdf")
    assert codes(DWAIT, encounters=[{"notes": "Dust."}]) == ["missing-key"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_classic_fits_its_card(run, system):
    names = [line.partition(",")[0] for line in classics.FILE.read_text("utf-8").splitlines()[1:]]
    assert len(names) == 138
    assert complaints(run(f"cards {write(system, bestiary=names)} --backs none")) == ""


def test_classics_are_converted_for_each_game():
    room = [{"name": "Lair", "monsters": "2 Wyverns, Halfling"}]
    wyvern, _ = stats(DWAIT, encounters=room)["bestiary"]
    assert [wyvern[key] for key in ("skill", "defense", "morale", "slams_per_hit")] == [7, 7, 9, 2]
    assert wyvern["rulings"] == ["Save vs. poison: d20 + Skill, 17 or more."]
    assert [(each["ds"], each["hp"]) for each in stats(GITS, encounters=room)["bestiary"]] == [
        (13, 20),
        (6, 3),
    ]


def test_a_classic_changes_no_monster_of_the_gms():
    own = [
        {"name": "Lich", "skill": 2},
        {"name": "Roc", "based_on": "Roc", "morale": 2},
        {"name": "Pixy", "skill": 4},
    ]
    found = stats(DWAIT, bestiary=own, encounters=[{"name": "Glade", "monsters": "2 Pixies"}])
    lich, roc, _ = found["bestiary"]
    assert (lich["defense"], lich["trick"], roc["skill"], roc["morale"]) == (None, None, 6, 2)
    assert found["encounters"][0]["monsters"] == {"Pixy": "2"}
    assert "Lich" not in [each["name"] for each in printgen.stats(system=DWAIT)["bestiary"]]
