"""Marking a heading as a room or not, and adding a room on a kept page."""

from pathlib import Path

import pytest

from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.headings import room_or_not
from printgen.adventure.editing.missed_rooms import Whereabouts, bare_offer, with_rooms
from printgen.support.problems import Mistake
from tests.packet.book.kept.sheets import full, made

TOP = "---\nsystem: dwait\n---\n# Title\n"


def rooms(game):
    return [(room.key, room.name) for room in game.adventure.rooms]


@pytest.mark.parametrize(
    ("heading", "room"),
    [
        ("## The yard", ("", "The yard")),
        ("## A. The yard", ("A", "The yard")),
        ("## IV) The yard", ("IV", "The yard")),
        ("## 3\\. The yard", ("3", "The yard")),
        ("## 3) The yard", ("3", "The yard")),
        ("The yard\n---", ("", "The yard")),
        ("## A yard", ("", "A yard")),
    ],
)
def test_a_section_becomes_a_room_and_a_section_again(game, heading, room):
    yard = game(a_md=f"{TOP}\n{heading}\nIt is muddy.\n\n## Ending\nThey leave.")
    yard.make(room_or_not(yard.script, 7))
    assert (rooms(yard), yard.adventure.rooms[0].notes, yard.complaints) == ([room], "It is muddy.", [])
    yard.make(room_or_not(yard.script, 7))
    assert (rooms(yard), yard.complaints) == ([], [])
    assert [page.text for page in yard.adventure.gm_pages] == ["It is muddy.", "They leave."]


def test_what_is_no_room_keeps_its_text_and_loses_its_fight_and_the_exits_to_it(game):
    story = game(
        a_md=f"{TOP}## 1. Hall\nExits: west outside, east 2 (locked), north 12\n\n"
        "## 2. Rumours\nThey say so.\n\nMonsters: Orc\nTo check: Is this a fight?\n\n## 12. Yard\n"
    )
    text = story.make(change := room_or_not(story.script, 9))
    assert "has lost `Monsters: Orc`" in change.remark
    assert text.endswith("Exits: west outside, north 12\n\n## 2\\. Rumours\nThey say so.\n\n## 12. Yard\n")
    assert (rooms(story), list(story.problems)) == ([("1", "Hall"), ("12", "Yard")], [])


@pytest.mark.parametrize(("line", "cause"), [(2, "not under a heading"), (6, "handout")])
def test_some_places_cannot_be_rooms(game, line, cause):
    with pytest.raises(Mistake, match=cause):
        room_or_not(game(a_md=f"{TOP}## Handout: A note\nIt reads.").script, line)


@pytest.fixture
def kept(game):
    Path("game").mkdir()
    Path("game/m.pdf").write_bytes(made(full("a"), full("b")))
    return game(
        a_md="---\nsystem: dwait\npacket: {pages: m.pdf}\n---\n# Title\n\n"
        "## 1. Hall\nPage: 1\nSpot: 0.1, 0.1\n\n## 4. Yard\nPage: 2\nSpot: 0.6, 0.2\n"
    )


def add(kept, page, spot, words):
    offer, script = bare_offer(Whereabouts(page=page, spot=spot), words), kept.script
    kept.make(Change(script.file, with_rooms(script, [offer], script.typed("encounters")).text, 1))


def test_rooms_with_no_key_have_names_of_their_own(kept):
    for down, words in enumerate(["", "", "The well", "The well", "Yard"], 3):
        add(kept, 2, (0.6, down / 10), words)
    names = ["A new room", "A new room 2", "The well", "The well 2", "Yard 2"]
    assert ([name for _, name in rooms(kept)[2:]], kept.complaints) == (names, [])


@pytest.mark.parametrize(
    ("page", "spot", "words", "place", "room"),
    [
        (1, (0.1, 0.5), "2. Crypt: The dead lie here.", 1, ("2", "Crypt")),
        (2, (0.1, 0.9), "B) The old well (dry)", 1, ("B", "The old well")),
        (2, (0.6, 0.5), "", 2, ("", "A new room")),
        (1, (0.1, 0.05), "1. Hall", 0, ("", "Hall 2")),
    ],
)
def test_a_missed_room_goes_in_where_it_is_read(kept, page, spot, words, place, room):
    add(kept, page, spot, words)
    added = kept.adventure.rooms[place]
    assert (rooms(kept)[place], added.page, added.spot, kept.complaints) == (room, page, spot, [])


def test_nothing_is_left_of_a_false_room_on_a_kept_page(kept):
    assert kept.make(room_or_not(kept.script, 8)).endswith("# Title\n\n## 4. Yard\nPage: 2\nSpot: 0.6, 0.2\n")
