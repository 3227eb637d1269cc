"""`packet.rooms`: only the rooms in play, with only what is theirs."""

import json
from pathlib import Path

import pytest
from weasyprint import HTML

import printgen
from printgen.adventure.in_play.room_spans import as_typed, rooms_in_play
from printgen.model.pages import Room
from tests import reading
from tests.making import DWAIT, complaints, write

STORY = """---
system: dwait
gear: [{name: Moon Key, notes: Shines.}, {name: Sun Key, notes: Burns.}]
bestiary: [{name: Hermit, npc: true}]
---
# The Keep

Wandering: yes

| d2 | Prowlers |
|---|---|
| 1 | 1d4 wolves |
| 2 | Rain |

## 1. Gate
Beyond lies the [[Vault]], in room [[3]].

Monsters: 2 Giant Rats
Treasure: Moon Key
Exits: west outside, east 2

## 2. Hall
Monsters: Orc
Exits: east 3 (locked)

## 3. Vault
Gold.

| d2 | Vaultfinds |
|---|---|
| 1 | A [[Mimic]] |
| 2 | Dust |

Monsters: Ogre, Orc, Wolf, Rat
Treasure: Sun Key
Exits: south 4

## 4. Crypt
Monsters: Ghoul
"""
KEYS = ["1", "2", "2a", "3", "6d-g", "A", "B", "1", "2", "", "101", "102"]
ROOMS = [Room(key=key, name="Dust, and ashes" if not key else f"Hall {n}") for n, key in enumerate(KEYS)]


@pytest.fixture
def story():
    Path("a.md").write_text(STORY)


@pytest.mark.parametrize(
    ("typed", "chosen"),
    [
        ("3,2a", [2, 3]),
        ("2a – A", [2, 3, 4, 5]),
        ("6d-g", [4]),
        ("3-6D-G; room b", [3, 4, 6]),
        ("1-2", [0, 1, 7, 8]),
        ("dust, and ashes, 101,102", [9, 10, 11]),
        ("Hall 2 to Hall 4", [2, 3, 4]),
        ("3 A and B", [3, 5, 6]),
        ("101-", [10, 11]),
    ],
)
def test_rooms_are_named_as_people_type_them(typed, chosen):
    assert rooms_in_play(ROOMS, [typed]) == chosen


def test_any_choice_can_be_written_and_read_back():
    for bits in range(1, 2 ** len(ROOMS), 7):
        chosen = [number for number in range(len(ROOMS)) if bits >> number & 1]
        assert rooms_in_play(ROOMS, as_typed(ROOMS, chosen)) == chosen


@pytest.mark.parametrize(
    ("typed", "said"), [("1-9", 'no room: "9"'), ("2-1", "backwards"), ("Gaet", '"Gate"?'), (",", "no room")]
)
def test_a_wrong_choice_is_an_error_at_its_line(problems, typed, said):
    rooms = "encounters: [{key: 1, name: Gate}, {key: 2}]"
    [(line, severity, code, message)] = problems(f"system: dwait\npacket:\n  rooms: '{typed}'\n{rooms}")
    assert (line, severity, code) == (3, "error", "unknown-room") and said in message


def test_the_other_rooms_leave_with_all_that_only_they_name(run, story):
    assert complaints(run("build a.md --rooms 1-2 --standees")) == ""
    book, cards = (reading.text(f"output/the-keep/{name}.pdf") for name in ("gm", "cards"))
    assert [each for each in ("Gold.", "Crypt", "Vaultfinds") if each in book] == []
    assert "East, locked: 3, not in play" in book and "Beyond lies the Vault, in room 3." in book
    assert all(each in cards for each in ("Giant Rat", "Orc", "Wolf", "Hermit", "Moon Key"))
    assert cards.count("Rat") == cards.count("Giant Rat")
    packet = reading.text("output/the-keep/packet.pdf")
    assert [each for each in ("Ogre", "Ghoul", "Mimic", "Sun Key") if each in packet] == []


def test_the_map_keeps_its_shape_and_has_a_stub(run):
    def places(rooms):
        Path("a.md").write_text(
            STORY.replace("system: dwait", f"system: dwait\npacket: {{rooms: '{rooms}'}}")
        )
        [floor] = json.loads(run("map a.md --json -o m.svg").stdout.splitlines()[0])["floors"]
        return floor["rooms"]

    whole = places("1-4")
    assert places("2, 4") == [whole[1], whole[3]]
    assert Path("m.svg").read_text().count(">to 3<") == 2


def test_the_flag_wins_and_python_takes_it_too(run, story):
    Path("b.yaml").write_text("packet: {rooms: [1], include: [encounters]}")
    run("book a.md b.yaml --rooms 4 -o b.pdf")
    assert "Crypt" in reading.text("b.pdf") and "Gate" not in reading.text("b.pdf")
    adventure = printgen.load(["a.md", "b.yaml"])
    text = reading.text(printgen.render(adventure, rooms=[2, "Crypt"], minutes=120)["gm.pdf"])
    assert "Hall" in text and "0:20" in text and "Gate" not in text
    with pytest.raises(printgen.ProblemError, match="names no room"):
        printgen.render(adventure, rooms="7")


def test_kept_pages_leave_unless_a_room_in_play_runs_on_to_them(run):
    pages = ["<p>1. First", "<p>Runs on.<p style='margin-top: 9cm'>2. Second", "<p>3. Third", "<p>A plan"]
    style = "@page {size: letter; margin: 1in; @top-left {content: 'Running head'}} p {margin: 0}"
    html = "".join(f"<div style='break-before: page'>{page}</div>" for page in pages)
    Path("m.pdf").write_bytes(HTML(string=f"<style>{style} body {{margin: 0}}</style>{html}").write_pdf())
    spots = {1: 0.1, 2: 0.44, 3: 0.1}
    rooms = [{"key": key, "page": key, "spot": [0.118, down]} for key, down in spots.items()]
    write(DWAIT, packet={"pages": "m.pdf"}, encounters=rooms)

    def printed(typed):
        run(f"book a.yaml -o b.pdf --rooms {typed}")
        return [each for each in ("First", "Second", "Third", "A plan") if each in reading.text("b.pdf")]

    assert printed("1") == ["First", "Second", "A plan"]
    assert printed("2") == ["Second", "A plan"]
    assert printed("3") == ["Third", "A plan"]
