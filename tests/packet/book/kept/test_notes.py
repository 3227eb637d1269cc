"""Notes share the paper with a kept page if they can, and never cover it."""

import re
from pathlib import Path

import pytest

from tests import reading
from tests.making import GITS, monster, words, write
from tests.packet.book.kept.sheets import column, full, made, ours, room, theirs

TALL = column("w", 72, 760, 400, 730)
TWO_COLUMNS = column("l", 72, 760, 190, 730) + column("r", 288, 760, 190, 730)


def test_notes_go_beside_a_tall_page_in_the_order_of_the_rooms(keep):
    keep(made(TALL), [room(1), room(2, monsters=""), room(3, spot=(0.118, 0.6), notes="Bring *cake*.")])
    [first], [third] = ours("Hall1"), ours("Hall3")
    assert min(first.x, third.x) > max(each.x for each in theirs()) + 4
    assert not ours("Hall2") and ours("Bring cake.")
    assert abs(third.y - reading.find(theirs(), "w31a")[0].y) < 5


def test_notes_go_under_a_short_page_which_is_then_larger(keep):
    keep(made(column("w", 40, 750, 530, 400)), [room(1), room(2, spot=(0.07, 0.3))])
    assert ours("Hall1")[0].y == ours("Hall2")[0].y > max(each.y for each in theirs()) + 4
    assert theirs()[0].size > 11


@pytest.mark.parametrize(
    ("size", "typed", "flags"), [(8, 5, ""), (11, 900, ""), (11, 5, "--large-print")], ids=str
)
def test_notes_with_no_room_follow_whole_on_pages_of_their_own(keep, size, typed, flags):
    keep(
        made(full("w", margin=50, size=size), full("next")),
        [room(1, notes=" ".join(words(typed, "n")))],
        flags,
    )
    first, *rest = reading.pages("b.pdf")
    assert "n0x" not in first and theirs()[0].size >= size
    notes = rest[int(re.search(r"notes on page (\d+)", first)[1]) - 2 :]
    assert "Notes on the module’s page 1" in notes[0]
    # Short notes wait for others, so as to fill a page.
    assert ("next0a" in rest[0]) == (typed < 100)
    assert set(words(typed, "n")) <= set(" ".join(notes).split())
    assert ("1", len(rest) - len(notes) + 1) in reading.links("b.pdf")[0]


@pytest.mark.parametrize(("flags", "runs"), [("", 1), ("", 2), ("--booklet", 1), ("--large-print", 2)])
def test_tracks_of_any_length_fit_a_note(run, flags, runs):
    Path("m.pdf").write_bytes(made(TALL))
    cast = [monster(GITS, f"Beast{hp}", hp=hp) for hp in range(6, 19)]
    rooms = [room(each["hp"], monsters=f"4 {each['name']}") for each in cast]
    packet = {"pages": "m.pdf", "runs": runs, "include": ["encounters"]}
    write(GITS, packet=packet, encounters=rooms, bestiary=cast)
    run(f"book a.yaml -o b.pdf {flags}")
    assert all(f"4 × {each['name']}" in reading.text("b.pdf") for each in cast)


def test_a_tag_stands_on_blank_paper_by_its_heading(keep):
    spots = {7: (0.118, 0.3), 8: (0.47, 0.5), 9: (0.3, 0.7)}
    keep(made(TWO_COLUMNS), [room(key, spot=spot) for key, spot in spots.items()])
    letters = theirs()
    edge = max(each.x for each in letters)
    for key, start in ((7, "l14a"), (8, "r26a")):
        [tag], [line] = (
            (each for each in ours(str(key)) if each.x < edge and each.y > 15),
            reading.find(letters, start),
        )
        assert 2 < line.x - tag.x < 6 and abs(line.y - tag.y) < 3
        assert min(abs(each.x - tag.x) for each in letters) > 2.2
    assert len([to for under, to in reading.links("b.pdf")[0] if under in ("7", "8", "9")]) == 3


def test_with_no_blank_paper_the_heading_itself_is_the_link(keep):
    keep(made(TALL), [room(7, spot=(0.3, 0.5))])
    assert all(each.x > theirs()[-1].x or each.y < 15 for each in ours("7"))
    assert [under for under, _ in reading.links("b.pdf")[0] if "---" in under]


def test_a_spot_is_of_the_page_as_it_is_shown(keep):
    keep(made(f"0 1 -1 0 612 0 cm {full('w', (792, 612))}"), [room(7, spot=(0.135, 0.91))])
    [line] = reading.find(theirs(), "w0a")
    assert [each for each in ours("7") if 2 < line.x - each.x < 6 and abs(line.y - each.y) < 3]


def test_references_and_the_outline_give_our_pages(keep):
    rooms = [room(1, page=3), room(2, page=2, monsters=""), room(3, page=None, spot=None, notes="See [[2]].")]
    keep(made(*[full("w")] * 3), rooms, gm_pages=[{"title": "Afterword", "text": "The end."}])
    assert {"1. Hall1": 2, "2. Hall2": 1, "Afterword": 3, "3. Hall3": 3}.items() <= reading.whole_outline(
        "b.pdf"
    ).items()
    assert "See 2 (p. 2)" in reading.pages("b.pdf")[3] and "1 (p. 3)" in reading.text("b.pdf")


def test_a_monster_has_its_numbers_by_its_stat_block_unless_a_room_there_has(keep):
    cast = [monster("dwait", name, page=1, spot=[0.118, 0.8]) for name in ("Newt", "Eft")]
    keep(made(TALL), [room(1, monsters="Eft")], bestiary=[*cast, {"name": "Olm", "based_on": "Newt"}])
    [newt] = ours("Newt")
    assert abs(newt.y - reading.find(theirs(), "w43a")[0].y) < 5
    assert len(ours("Eft")) == 1 and not ours("Olm")
