"""Marking a heading as a room or not, and adding a room on a kept page."""

from pathlib import Path

import pytest

from printgen.adventure.editing.headings import room_on_a_page, room_or_not
from printgen.support.problems import Mistake
from tests.packet.book.kept.sheets import full, made

TOP = "---\nsystem: dwait\n---\n# Title\n"


def rooms(game):
    return [(room.key, room.name) for room in game.adventure.encounters]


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
    assert (rooms(yard), yard.adventure.encounters[0].notes, yard.complaints) == ([room], "It is muddy.", [])
    yard.make(room_or_not(yard.script, 7))
    assert (rooms(yard), yard.complaints) == ([], [])
    assert [page.text for page in yard.adventure.gm_pages] == ["It is muddy.", "They leave."]


def test_what_is_no_room_keeps_its_text_and_loses_its_fight_and_the_exits_to_it(game):
    story = game(
        a_md=f"{TOP}## 1. Hall\nExits: west outside, east 2 (locked), north 12\n\n"
        "## 2. Rumours\nThey say so.\n\nMonsters: Orc\nTo check: Is this a fight?\n\n## 12. Yard\n"
    )
    text = story.make(room_or_not(story.script, 9))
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


@pytest.mark.parametrize(
    ("page", "spot", "words", "place", "room"),
    [
        (1, (0.1, 0.5), "2. Crypt: The dead lie here.", 1, ("2", "Crypt")),
        (2, (0.1, 0.9), "B) The old well (dry)", 1, ("B", "The old well")),
        (2, (0.6, 0.5), "", 2, ("", "A new room")),
        (1, (0.1, 0.05), "1. Hall", 0, ("", "A new room")),
    ],
)
def test_a_missed_room_goes_in_where_it_is_read(kept, page, spot, words, place, room):
    kept.make(room_on_a_page(kept.script, page, spot, words, ["1", "4"]))
    added = kept.adventure.encounters[place]
    assert (rooms(kept)[place], added.page, added.spot, kept.complaints) == (room, page, spot, [])


def test_nothing_is_left_of_a_false_room_on_a_kept_page(kept):
    assert kept.make(room_or_not(kept.script, 8)).endswith("# Title\n\n## 4. Yard\nPage: 2\nSpot: 0.6, 0.2\n")
