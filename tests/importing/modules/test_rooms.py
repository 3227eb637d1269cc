"""Which paragraphs are rooms, and where each ends."""

import re
from pathlib import Path

import pytest

import printgen
from tests.importing.modules.office import png
from tests.importing.modules.results import (
    complaints,
    fights,
    headings,
    packets_doubts,
    written,
)

TEXTS = [
    "Chaff lies deep on the floor, and a hoist creaks over the hatch.",
    "Water runs down the walls, and pools in the north corner.",
    "Sacks are piled to the ceiling, and the door is barred.",
    "A bed and a chest stand against the east wall of this room.",
]
NAMES = ["Loft", "Cellar", "Store", "Bedroom"]


def key_of(form, keys):
    entries = zip(keys, NAMES, TEXTS, strict=False)
    return "\n\n".join(form.format(key=key, name=name, text=text) for key, name, text in entries)


@pytest.mark.parametrize(
    ("form", "keys"),
    [
        ("## {key}. {name}\n{text}", "1 2 2a 3"),
        ("**{key}) {name}:** {text}", "A B C D"),
        ("- **{key}: {name}.** {text}", "B1 B2 B3 B4"),
        ("{key}. {name} - {text}", "I II III IV"),
        ("### {name} ({key})\n{text}", "1 2 3 4"),
        ("**{name} at {key}:** {text}", "A B C D"),
        ("**{key}. {name}.** {text}", "4 3 2 1"),
        ("Area {key} – {name}\n\n{text}", "1 2 3-5 6"),
        ("**{key} {name}.** {text}", "0101 0102 0204 0305"),
        ("## {key} {name}\n{text}", "1.1 1.2 2.1 2.2"),
    ],
)
def test_rooms_however_they_are_keyed(take, form, keys):
    take(f"# Mill\n\n{key_of(form, keys.split())}")
    assert [(key.upper(), name) for key, name in headings()] == list(
        zip(keys.upper().split(), NAMES, strict=True)
    )
    assert complaints() == []


@pytest.mark.parametrize("form", ["## {name}\n{text}", "**{name}.** {text}", "- {name}: {text}"])
def test_rooms_that_have_only_names(take, form):
    take(
        f"# Mill\n\n## Background\nThe miller owes money to everyone.\n\n## Inside\n\n{key_of(form, '1234')}"
    )
    assert headings() == [(None, name) for name in NAMES]
    assert "told by their names" in packets_doubts()


def test_rooms_in_a_table_or_run_into_a_paragraph(take, run):
    take(
        "# Mill\n\n| Room | Name | Text |\n|-|-|-|\n"
        + key_of("| {key} | {name} | {text} |", "123").replace("\n\n", "\n")
    )
    assert headings() == list(zip("123", NAMES, strict=False))
    take("# Mill\n\n" + key_of("{key}. {name}: {text}", "123").replace("\n\n", " "), flags="--force")
    assert headings() == list(zip("123", NAMES, strict=False))


def test_other_numbered_lists_are_not_rooms(take):
    rumours = key_of("{key}. They say that {text}", "1234")
    riddle = "The door asks:\n\n1. What has a bed?\n2. What has a mouth?"
    key = key_of("**{key}. {name}.** {text}", "123").replace("corner.", f"corner.\n\n{riddle}")
    take(f"# Mill\n\n**Rumours (d4):**\n\n{rumours}\n\n{key}")
    assert headings() == list(zip("123", NAMES, strict=False))
    assert [each["die"] for each in printgen.stats("out")["roll_tables"]] == ["d4"]


def test_numbered_chapters_hold_rooms_and_each_may_count_from_one(take):
    level = key_of("### {key}. {name}\n{text} See room 3.", "123")
    take(f"# Mill\n\n## 1. The Old Mill\n\n{level}\n\n## 2. The New Mill\n\n{level}")
    assert [key for key, _ in headings()] == list("123123")
    assert re.findall(r"\[\[(.*?)\|room 3", written()) == ["3. Store"] * 2 + ["3. Store (The New Mill)"] * 2


def test_a_room_in_another_form_fills_its_gap_and_a_true_gap_is_a_doubt(take):
    take("# Mill\n\n" + key_of("## {key}. {name}\n{text}", "1235").replace("## 2. Cellar\n", "2) Cellar: "))
    assert [key for key, _ in headings()] == list("1235")
    assert "The keys skip 4." in packets_doubts()


def test_terse_rooms_among_other_items_of_a_list(take):
    notes = ["2 orcs.", "Empty.", "Locked.", "Dead end.", "A ghoul.", "Bedrolls."]
    items = [f"- **{key}:** {note}" for key, note in enumerate(notes, 1)]
    items[3:3] = ["- **Hallways:** 3 wolves wandering."]
    take("# Mill\n\n" + "\n".join(["- **Stairs:** Rats wandering.", *items]))
    assert fights() == {"1": {"Orc": "2"}, "2": {}, "3": {}, "4": {}, "5": {"Ghoul": "1"}, "6": {}}


@pytest.mark.parametrize("form", ["{}. {}", "[{}] {}", "{} > {}", "Rm. {}: {}", "> **{}.** {}\n"])
def test_a_modules_only_list_is_its_rooms_however_little_it_says_of_places(take, form):
    rumours = "".join(f"{key}. They say that a troll guards the door of the north cave.\n" for key in "1234")
    notes = ["Two goblins argue.", "A smell.", "A face asks why.", "Mushrooms."]
    key = "\n".join(form.format(*each) for each in enumerate(notes, 1))
    take(f"# Mill\n\n**Rumours**\n\n{rumours}\n**Inside**\n\n{key}")
    assert fights() == {"1": {"Goblin": "2"}, "2": {}, "3": {}, "4": {}}


def test_an_entrance_with_no_key_is_a_room_too(take):
    take("# Mill\n\n## The Entrance\nA gate hangs open.\n\n" + key_of("## {key}. {name}\n{text}", "12"))
    assert headings()[0] == (None, "The Entrance")


def test_what_follows_a_list_of_rooms_is_not_the_last_rooms(take):
    take("# Mill\n\n" + key_of("{key}. {name}: {text}", "1234") + "\n\nAt dusk, three wolves prowl.")
    assert fights()["4"] == {}


def test_finding_no_rooms_is_said_loudly(take):
    assert "[no-rooms]" in take("# Mill\n\nThe miller owes money to everyone.")
    assert packets_doubts().startswith("Where are the rooms?")


@pytest.mark.parametrize(
    ("second", "picture", "is_mapped"),
    [
        ("Stairs lead down to room 3.", "", True),
        ("It is damp.", "", False),
        ("Stairs lead down to #3.", "![](a.png)", False),
    ],
)
def test_exits_only_where_they_join_up_the_site_and_it_has_no_map(take, second, picture, is_mapped):
    Path("a.png").write_bytes(png())
    take(
        f"# Mill\n\n## 1. Loft\nA secret door leads east to room 2.\n\n## 2. Cellar\n{second}\n\n"
        f"## 3. Store\nSacks.\n\n{picture}"
    )
    assert re.findall("Exits: (.*)", written()) == ["east 2 (secret)", "down 3 (stairs)"] * is_mapped


def test_a_list_of_places_inside_a_room_is_the_rooms(take):
    doors = key_of("{key}. {name} door: {text}", "123")
    take("# Mill\n\n" + key_of("**{key}. {name}.** {text}", "ABC").replace("corner.", f"corner.\n\n{doors}"))
    assert [key for key, _ in headings()] == list("ABC")
