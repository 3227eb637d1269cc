"""Which rooms `--rooms` means, what leaves with the others, and which are skipped for time."""

from pathlib import Path

import pytest

from tests import reading
from tests.making import DWAIT, monster, write


def book(run, body, flags=""):
    Path("a.md").write_text(f"---\nsystem: dwait\n---\n# T\n\n{body}\n")
    run(f"book a.md -o b.pdf {flags}")
    return reading.text("b.pdf")


def test_whichever_field_names_a_thing_keeps_it(run):
    cast = [monster(DWAIT, "Witch", attacks=[{"name": "Raise", "text": "Calls up 1d4 Skeletons"}])]
    rooms = [
        {"key": 1, "monsters": "Witch (riding a Wolf)", "rulings": ["The Ogre comes for the Sun key."]},
        {"key": 2, "monsters": "Skeleton, Ogre, Wolf, Ghoul", "treasure": "Sun key"},
    ]
    write(DWAIT, bestiary=cast, gear=[{"name": "Sun key", "notes": "Warm."}], encounters=rooms)
    run("build a.yaml --rooms 1 --include cards,items")
    cards = reading.text("output/a/cards.pdf")
    taglines = ["Obeys its last order", "Carries a sack", "the decoy", "Warm.", "a funeral"]
    assert [each in cards for each in taglines] == [True, True, True, True, False]


def test_a_handout_leaves_with_its_room(run):
    body = (
        "## 1. Porch\nWet.\n\n## 2. Crypt\nDry.\n\n### Handout: Scrap\nZZcrypt\n\n## Handout: Letter\nZZall"
    )
    text = book(run, body, "--rooms 1")
    assert ("ZZcrypt" in text, "ZZall" in text) == (False, True)


@pytest.mark.parametrize(
    ("flags", "kept"),
    [
        ("--rooms 'Cellars: 3'", "d"),
        ("--rooms 'attic 2-3'", "ab"),
        ("--rooms 3", "bd"),
        ("--rooms 2 --rooms 4", "ace"),
    ],
)
def test_two_floors_that_have_one_key_are_told_apart(run, flags, kept):
    rooms = "## Attic\n### 2.\nZZa\n\n### 3.\nZZb\n\n## Cellars\n### 2.\nZZc\n\n### 3.\nZZd\n\n### 4.\nZZe"
    text = book(run, rooms, flags)
    assert "".join(each for each in "abcde" if f"ZZ{each}" in text) == kept
    run_sheet = reading.pages("b.pdf")[1].partition("Opening the game")[0]
    assert ("Attic" in run_sheet, "Cellars" in run_sheet) == ("a" in kept or "b" in kept, kept != "ab")


def test_a_bad_choice_of_rooms_is_the_flags_error(run):
    said = run(f"book {write(DWAIT, encounters=[{'key': 1}])} --rooms 9", 1).stderr
    assert "--rooms" in said and "a.yaml" not in said


@pytest.mark.parametrize(("over", "skipped"), [(1, '"Roof"'), (8, '"Nave"'), (31, '"Nave" and "Roof"')])
def test_as_few_spare_rooms_are_skipped_as_will_do(run, over, skipped):
    rooms = [{"name": "Loft", "minutes": 90}]
    rooms += (
        {"name": name, "minutes": minutes, "spare": True} for name, minutes in (("Nave", 30), ("Roof", 7))
    )
    write(DWAIT, packet={"minutes": 172 - over}, encounters=rooms)
    assert f"(spare: {skipped}, without which they fit)" in run("check a.yaml").output
