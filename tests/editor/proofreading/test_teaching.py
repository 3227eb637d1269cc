"""One paragraph that should have been a room, and all that are set like it."""

import pytest

from printgen.editor.proofreading import teaching
from printgen.support.problems import Mistake
from tests.importing.modules.results import words

TOP = "---\nsystem: dwait\n---\n# Mill\n\n## Background\n\nIt burned.\n\n## Inside\n\n"
ROOMS = {"Loft": "Two [[Goblin|goblins]] dice.", "Race": "Water runs.", "Sump": "An **ogre** sleeps."}
FIGHTS = [{"Goblin": "2"}, {}, {"Ogre": "1"}]
FORMS = {
    "### {name}\n\n{text}\n\n": "",
    "**{name}.** {text}\n\n": "",
    "- **{name}:** {text}\n": "",
    "{name} — {text}\n\n": "",
    "In the **{name}**, it is dark. {text}\n\n": "",
    "{key}. {name}: {text}\n": "123",
    "**{key}\\) {name}.** {text}\n\n": "123",
    "The {name} ({key}) is dark. {text}\n\n": "123",
}


def place_of(mill, words):
    line = next(n for n, line in enumerate(mill.text().split("\n"), 1) if words in line)
    return {"file": "a.md", "line": str(line)}


@pytest.mark.parametrize("form", FORMS)
def test_one_click_gives_every_room_with_its_fight_and_no_word_is_lost(reading, form):
    rooms = (form.format(key=key, name=name, text=text) for key, (name, text) in enumerate(ROOMS.items(), 1))
    mill = reading(a_md=(text := f"{TOP}{''.join(rooms)}\n## Conclusion\n\nIt ends.\n"))
    where = place_of(mill, "Race")
    assert [each.name for each in teaching.offers(mill.steps(**where), None)] == list(ROOMS)
    assert mill.answer("rooms", where=where, chosen=[0, 1, 2])["step"]["step"] == 0
    assert [(room["name"], room["draft"]) for room in mill.rooms] == [(name, True) for name in ROOMS]
    assert "".join(room["key"] or "" for room in mill.rooms) == FORMS[form]
    assert ([room["monsters"] for room in mill.rooms], mill.complaints) == (FIGHTS, [])
    assert words(text) <= words(mill.text())
    assert mill.text().count("\n\n\n") <= text.count("\n\n\n")
    assert all(line.count("**") % 2 == 0 for line in mill.text().splitlines())


def test_a_room_that_swallowed_the_others_gives_up_their_fights(reading):
    mill = reading(
        a_md=f"{TOP}## 1. Door\n\nA wolf howls.\n\n**Loft.** Two goblins dice.\n\n"
        "**Sump.** If it rains, an ogre wakes.\n\nMonsters: 1 Wolf, 2 Goblin, 1 Ogre\n"
        "To check: Is this a fight? “If it rains, an ogre wakes.”\nDraft: yes\n"
    )
    mill.answer("rooms", where=place_of(mill, "Loft"), chosen=[0, 1])
    assert [(room["monsters"], room["draft"], len(room.get("to_check", ()))) for room in mill.rooms] == [
        ({"Wolf": "1"}, True, 0),
        ({"Goblin": "2"}, True, 0),
        ({"Ogre": "1"}, True, 1),
    ]


def test_only_those_that_are_ticked_and_not_yet_rooms(reading):
    mill = reading(a_md=TOP + "".join(f"### {name}\n\n{text}\n\n" for name, text in ROOMS.items()))
    mill.answer("rooms", where=place_of(mill, "Loft"), chosen=[1])
    assert [room["name"] for room in mill.rooms] == ["Race"]
    assert [each.name for each in teaching.offers(mill.steps(**place_of(mill, "Race")), None)] == [
        "Loft",
        "Sump",
    ]


def test_the_settings_are_no_room(reading):
    with pytest.raises(Mistake, match="not in a paragraph"):
        teaching.offers(reading(a_md=TOP).steps(file="a.md", line="2"), None)
