"""Fold-over figures, and the bookmarks' last leaf."""

from itertools import pairwise
from pathlib import Path

import pytest

from tests import reading
from tests.making import DWAIT, GITS, git, monster, write


def letters(path):
    return [letter for page in reading.letters(path) for letter in page]


def test_as_many_as_the_largest_fight_needs_numbered_and_with_no_secret(run):
    rooms = [
        {"name": "Hall", "monsters": {"Imp": "1d4", "Rat": 30}, "maybe": {"Imp": 1}},
        {"name": "Yard", "monsters": {"Imp": 2, "Boss": 1}, "bystanders": {"Cook": 9}},
    ]
    cast = [monster(GITS, name, tagline="Secret", wants="Secret") for name in ("Imp", "Rat", "Boss", "Cook")]
    write(GITS, pregens=[git()], bestiary=cast, encounters=rooms)
    assert "30 Rats may be met at once, and only 12" in run("standees a.yaml -o s.pdf").stderr
    found = letters("s.pdf")
    counts = {name: len(reading.find(found, name)) for name in ("Ada", "Imp", "Rat", "Boss", "Cook")}
    assert counts == {"Ada": 2, "Imp": 10, "Rat": 24, "Boss": 2, "Cook": 18}
    text = "".join(letter.text for letter in found if not letter.text.isspace())
    assert all(f"Imp{number}" in text for number in range(1, 6)) and "Rat12" in text
    assert not any(secret in text for secret in ("Secret", "Boss1", "Imp6", "DS"))
    assert reading.is_sound("s.pdf")


@pytest.mark.parametrize(
    ("fields", "inches"),
    [({"skill": 0}, 1), ({"skill": 3}, 1), ({"skill": 4}, 1.5), ({"skill": 8}, 2), ({"size": "Huge"}, 2)],
)
def test_the_base_is_square_and_the_faces_stand_head_to_head(run, fields, inches):
    write(DWAIT, bestiary=[monster(DWAIT, "Troll", **fields)])
    run("standees a.yaml -o s.pdf")
    across = sorted((y, right - left) for left, y, right, bottom in reading.lines("s.pdf") if y == bottom)
    top, _, ridge, foot, end = (y for y, _ in across)
    assert [width for _, width in across] == pytest.approx([inches * 25.4] * 5, abs=0.1)
    assert (end - foot, ridge - top) == pytest.approx((inches * 12.7, end - ridge), abs=0.1)
    above, below = reading.find(letters("s.pdf"), "Troll")
    assert (above.angle, below.angle) == (180, 0) and ridge - above.y == pytest.approx(
        below.y - ridge, abs=0.1
    )


@pytest.mark.parametrize("flags", ["", "--paper a4", "--large-print --ink-saver"])
def test_neighbours_share_a_cut_and_all_are_on_the_paper(run, flags):
    cast = [monster(DWAIT, f"Beast {'long ' * number}{number}", skill=number) for number in range(6)]
    write(DWAIT, bestiary=cast, encounters=[{"name": "Pit", "monsters": {cast[1]["name"]: 12}}])
    run(f"standees a.yaml -o s.pdf {flags}")
    for page, (width, height) in enumerate(reading.sizes("s.pdf")):
        lines = reading.lines("s.pdf", page)
        assert all(min(x, y, width - right, height - bottom) > 4.9 for x, y, right, bottom in lines)
        upright = sorted({round(x, 1) for x, _, right, _ in lines if x == right})
        assert all(next_one - x > 12 for x, next_one in pairwise(upright))
    assert len(reading.find(letters("s.pdf"), "Beast")) == 2 * 17


@pytest.mark.parametrize("flags", ["", "--large-print"])
def test_a_long_name_makes_a_taller_figure(run, flags):
    names = [
        "Gullcorse",
        "Uplifted Evil Monkey",
        "MAMMOTH WORM OF WOMBWELL",
        "The " + "very " * 14 + "old one",
    ]
    cast = [monster(DWAIT, name, size="small") for name in names]
    write(DWAIT, bestiary=cast, encounters=[{"name": "Pit", "monsters": dict.fromkeys(names, 10)}])
    run(f"standees a.yaml -o s.pdf {flags}")
    found = letters("s.pdf")
    assert [len(reading.find(found, word)) for word in ("Gullcorse", "Monkey", "very")] == [20, 20, 280]


def test_they_are_in_the_packet_only_when_asked_for(run):
    def has_them(flags="", **packet):
        write(DWAIT, bestiary=["Orc"], packet={"include": ["cover", "cards"], **packet})
        run(f"build a.yaml {flags}")
        return Path("output/a/standees.pdf").exists()

    assert has_them("--standees") and "standees.pdf" in reading.pages("output/a/packet.pdf")[1]
    assert has_them(standees=True) and has_them("--include standees")
    assert has_them("--standees", exclude=["standees"])
    assert not (has_them() or has_them("--no-standees", standees=True))
    assert not has_them("--include cards", standees=True)


def test_a_started_leaf_of_bookmarks_is_filled(run):
    def fronts(players):
        write(DWAIT, packet={"players": players, "include": ["bookmark"]})
        run("build a.yaml --backs none")
        return [len(reading.find(page, "Puzzle")) for page in reading.letters("output/a/bookmark.pdf")]

    assert (fronts(5), fronts(6)) == ([5], [5, 5])
