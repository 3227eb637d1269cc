"""`Summary:`, `Minutes:`, `Spare:` and `Wandering:`, which an older file may have as prose."""

from pathlib import Path

import pytest

from printgen.jobs.job import Job

TABLE = "| d2 | Who |\n|---|---|\n| 1 | Rats |\n| 2 | Bats |"


def load(text):
    Path("a.md").write_text(f"---\nsystem: dwait\n---\n{text}\n")
    job = Job([Path("a.md")])
    return job.load(), [each.code for each in job.problems]


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("Summary: Wet boots", "summary", "Wet boots"),
        ("- **summary**: Wet boots", "summary", "Wet boots"),
        ("MINUTES : 15", "minutes", 15),
        ("**Minutes:** 15 min.", "minutes", 15),
        ("Minutes: 1h15", "minutes", 75),
        ("Spare: Yes", "spare", True),
        ("Spare: Yes.", "spare", True),
        ("- Minutes: 15.", "minutes", 15),
    ],
)
def test_each_is_a_field(line, key, value):
    adventure, codes = load(f"## 1. Hall\nDust.\n\n{line}")
    assert (getattr(adventure.rooms[0], key), adventure.rooms[0].notes, codes) == (
        value,
        "Dust.",
        [],
    )


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("Spare: two torches", []),
        ("Spare: no", []),
        ("Minutes: of the last meeting lie here.", []),
        ("Minutes: 99999", ["label"]),
        ("Wandering: is discouraged.", []),
    ],
)
def test_what_is_no_value_stays_prose(line, codes):
    adventure, found = load(f"## 1. Hall\n{line}")
    assert (adventure.rooms[0].notes, found) == (line, codes)


@pytest.mark.parametrize(
    ("line", "minutes", "spare"),
    [
        ("Minutes: 30-40", 40, False),
        ("Minutes: about 45", 45, False),
        ("Spare: yes, if they dawdle", None, True),
    ],
)
def test_a_value_that_is_hedged_is_read(line, minutes, spare):
    [room] = load(f"## 1. Hall\n{line}")[0].rooms
    assert (room.minutes, room.spare) == (minutes, spare)


@pytest.mark.parametrize(
    "text",
    [
        "Wandering: 1 in 6\n{}",
        "**wandering:** 1 in 6.\n\n{}",
        "{}\nWandering: 1 in 6",
        "{}\n\nWandering: 1 in 6",
    ],
)
def test_a_rate_stands_above_or_below_its_table(text):
    adventure, codes = load(
        f"## Wanderers\n{text.format(TABLE)}\n\nThen more.\n\n{TABLE.replace('Who', 'What')}"
    )
    assert [(table.wandering, len(table.rows)) for table in adventure.roll_tables] == [
        ("1 in 6", 2),
        (False, 2),
    ]
    assert codes == [] and not any("1 in 6" in page.text for page in adventure.gm_pages)
