"""How the book's text runs through its columns and pages."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from PIL import Image

from printgen.pdf.columns import NEVER, Slice
from printgen.pdf.imposition.booklet import booklet
from printgen.pdf.imposition.layout import Guide, Layout
from printgen.pdf.imposition.pagination import paginate
from printgen.support.paper import Rect, Size
from tests import reading
from tests.making import DWAIT, GITS, SAMPLES, SYSTEMS, git, words, write

BOOK = "output/book.pdf"
WORD = re.compile(r"[a-z]\d+[a-z]\d+x")
MIDDLE = 215.9 / 2


def paragraphs(stem, *lengths):
    return "\n\n".join(
        " ".join(words(length, f"{stem}{chr(97 + n % 26)}")) for n, length in enumerate(lengths)
    )


def columns_of(path):
    """The text of each column, left then right."""
    return [
        "".join(each.text for each in page if 14 < each.y < 264 and (each.x > MIDDLE) == right)
        for page in reading.letters(path)[1:]
        for right in (False, True)
    ]


def column_ends(path):
    return [
        max((at.y for at in page if at.y < 264 and (at.x > MIDDLE) == right), default=0)
        for page in reading.letters(path)[1:]
        for right in (False, True)
    ]


@settings(
    max_examples=6, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(
    st.lists(st.lists(st.integers(1, 260), min_size=1, max_size=4), min_size=2, max_size=14),
    st.randoms(use_true_random=False),
    st.sampled_from(["", "--paper a4", "--paper a5", "--large-print"]),
)
def test_every_word_is_printed_once_in_order_and_every_reference_is_true(run, lengths, random, options):
    targets = [random.randrange(len(lengths)) for _ in lengths]
    rooms = [
        {
            "key": f"K{n}",
            "name": f"Place{n}z",
            "notes": paragraphs(f"r{n}", *own) + f" See [[K{targets[n]}]].",
        }
        for n, own in enumerate(lengths)
    ]
    write(GITS, encounters=rooms, packet={"exclude": ["contents", "run-sheet"]})
    assert run(f"book a.yaml {options}").stderr == ""
    pages = reading.pages(BOOK)
    # A room may come a little early, to fill a column.
    order = list(dict.fromkeys(int(key) for key in re.findall(r"K(\d+) Place", " ".join(pages))))
    assert len(order) == len(rooms) and all(key - place <= 4 for place, key in enumerate(order))
    assert WORD.findall(" ".join(pages)) == WORD.findall(" ".join(rooms[key]["notes"] for key in order))
    targets = [targets[key] for key in order]
    assert all(WORD.search(page) or "(p." in page for page in pages[1:])
    starts = [
        next(n for n, page in enumerate(pages, 1) if f"K{room} Place{room}z" in page) for room in targets
    ]
    assert re.findall(r"K(\d+) ?\(p\. (\d+)\)", " ".join(pages)) == [
        (str(room), str(page)) for room, page in zip(targets, starts, strict=True)
    ]
    assert [to + 1 for page in reading.links(BOOK) for _, to in page] == starts


@given(
    st.lists(st.tuples(st.integers(5, 90), st.sampled_from([0, 0, 1, 2, NEVER]), st.booleans()), min_size=1)
)
def test_pagination_places_every_slice_once_inside_its_page(given_slices):
    slices = [(Slice(n, height, 2, bond), spans) for n, (height, bond, spans) in enumerate(given_slices)]
    pages = paginate(slices, Rect(0, 0, 210, 300), 2, 10)
    assert sorted(placed.content for page in pages for placed in page) == list(range(len(slices)))
    for page in pages:
        boxes = [(x, y + 2, x + (210 if slices[n][1] else 100), y + slices[n][0].height) for n, x, y in page]
        assert boxes
        assert all(top >= -0.1 and bottom <= 300.1 for _, top, _, bottom in boxes)
        for number, one in enumerate(boxes):
            assert not any(
                one[0] < b[2] and b[0] < one[2] and one[1] < b[3] - 0.1 and b[1] < one[3] - 0.1
                for b in boxes[:number]
            )


def test_a_short_room_is_whole_and_a_longer_one_is_continued(run):
    rooms = [{"key": n, "name": f"Hall{n}", "notes": paragraphs(f"r{n}", 40, 40, 30)} for n in range(9)]
    rooms.append({"key": 9, "name": "Maze", "notes": paragraphs("r9", *[100] * 9)})
    run(f"book {write(GITS, encounters=rooms)}")
    columns = columns_of(BOOK)
    for n in range(9):
        assert [f"Hall{n}" in column for column in columns if f"r{n}" in column] == [True]
    first, *rest = [column for column in columns if "r9" in column]
    assert rest
    assert all(column.startswith("9. Maze (continued)") for column in rest)
    assert all(column.endswith("99x") for column in (first, *rest))


def test_a_long_table_breaks_between_rows_under_its_header(run):
    rows = "".join(f"| {n} | {' '.join(words(12, f't{n}a'))} |\n" for n in range(70))
    write(GITS, gm_pages=[{"title": "Rumours", "text": "| No | Saying |\n|-|-|\n" + rows}])
    run("book a.yaml")
    first, *rest = [column for column in columns_of(BOOK) if column]
    assert first.startswith("RumoursNoSaying")
    assert rest
    assert all(
        column.startswith("Rumours (continued)NoSaying") and column.endswith("a11x") for column in rest
    )


def test_no_heading_is_stranded_and_pages_are_full(run):
    text = "\n\n".join(f"## Head{n}z\n\n{paragraphs(f's{n}', 17 + 31 * n % 170)}" for n in range(40))
    run(f"book {write(DWAIT, gm_pages=[{'title': 'Lore', 'text': text}], packet={'exclude': 'contents'})}")
    assert not any(column.endswith("z") for column in columns_of(BOOK))
    assert min(column_ends(BOOK)[:-6]) > 200
    assert sum(len(page.split()) for page in reading.pages(BOOK)[1:-1]) > 500 * (len(reading.sizes(BOOK)) - 2)


@pytest.mark.parametrize("lengths", [(100, 100, 90), (60, 60, 60, 60, 60)], ids=str)
def test_rooms_of_just_over_half_a_column_leave_none_half_empty(run, lengths):
    rooms = [{"key": n, "name": f"Hall{n}", "notes": paragraphs(f"r{n}", *lengths)} for n in range(9)]
    run(f"book {write(GITS, encounters=rooms, packet={'exclude': 'run-sheet'})}")
    assert min(column_ends(BOOK)[:-2]) > 279.4 / 2
    assert WORD.findall(reading.text(BOOK)) == WORD.findall(" ".join(room["notes"] for room in rooms))


def test_wide_things_span_the_page(run):
    Image.new("RGB", (2000, 900), "blue").save("wide.png")
    table = "|".join(words(9, "Heading")) + "\n" + "-|" * 8 + "-"
    room = {
        "key": 1,
        "name": "Hall",
        "notes": f"Before.\n\n{table}",
        "image": {"file": "wide.png", "width": "40mm"},
    }
    write(DWAIT, gm_pages=[{"title": "Map", "text": "![The plan](wide.png)"}], encounters=[room])
    assert run("book a.yaml").stderr == ""
    blue = (reading.by_pdfium(BOOK, 2, 25.4) == (0, 0, 255)).all(axis=2).sum(axis=1)
    assert {round(width, -1) for width in blue if width} == {190, 40}
    page = reading.letters_on(BOOK, 2)
    assert reading.find(page, "Heading0x")[0].x < 30 < MIDDLE < reading.find(page, "Heading8x")[0].x
    assert reading.find(page, "Heading8x")[0].size == 9.5
    assert "The plan" in reading.text(BOOK)


def test_a_section_may_be_longer_than_other_text(run):
    typed = words(9000, "a1b")
    assert run(f"book {write(DWAIT, gm_pages=[{'text': ' '.join(typed)}])}").stderr == ""
    assert WORD.findall(reading.text(BOOK)) == typed


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_booklet_folds_into_order(run, flip):
    rooms = [{"key": n, "name": "Hall", "notes": paragraphs(f"r{n}", 300)} for n in range(5)]
    run(f"book {write(DWAIT, encounters=rooms)} --booklet --flip {flip}")
    assert reading.sizes(BOOK) == [(215.9, 279.4)] * 4
    halves = []
    for number, side in enumerate(reading.letters(BOOK)):
        # The pages lie with their tops at the left. Turned on its long edge, a leaf has them at the right.
        is_turned = flip == "long" and number % 2 == 1
        assert {at.angle for at in side} == {90 + 180 * is_turned}
        halves += [
            "".join(at.text for at in side if (at.y < 139.7) == (right != is_turned))
            for right in (False, True)
        ]
    in_order = [halves[n] for n in (1, 2, 5, 6, 7, 4, 3, 0)]
    assert "A one-shot" in in_order[0]
    assert list(dict.fromkeys(re.findall(r"r(\d)a", "".join(in_order)))) == list("01234")
    assert reading.is_sound(BOOK)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_samples_are_short(run, system, paper):
    run(f"build {SAMPLES[system]} --paper {paper} -o out")
    [gm] = Path("out").glob("*/gm.pdf")
    pages = reading.whole_outline(gm)
    assert len(reading.sizes(gm)) <= 10
    assert max(page for title, page in pages.items() if title[0].isdigit()) - pages["What is going on"] < 4


@pytest.mark.parametrize(
    "options", ["--booklet", "--paper a5", "--paper half-letter", "--booklet --large-print --ink-saver"]
)
def test_a_whole_packet_in_half_sizes(run, options):
    files = run(f"build {SAMPLES[DWAIT]} {options}").stdout.split()
    assert len(set(reading.sizes(files[0]))) == 1
    assert "The queen’s cell" in reading.text(files[1])


def test_the_screen_is_balanced_and_a_handout_fills_its_page(run):
    Image.new("RGB", (300, 200), "blue").save("it.png")
    write(
        GITS, pregens=[git()], handouts=[{"title": "Note", "text": " ".join(words(70))}, {"image": "it.png"}]
    )
    run("build a.yaml")
    run("screen a.yaml -o screen.pdf")
    for panel in reading.letters("screen.pdf")[:2]:
        assert all(max(at.y for at in panel if at.size > 6 and at.x // 93 == n) > 110 for n in range(3))
    assert max(at.y for at in reading.letters_on("output/a/handouts.pdf", 1)) > 180
    assert len(reading.rules("output/a/handouts.pdf", 1)) <= 1
    assert (reading.by_pdfium("output/a/handouts.pdf", 2) == (0, 0, 255)).all(axis=2).mean() > 0.6


def test_no_word_is_left_alone_above_its_paragraph(run):
    """WeasyPrint did so when a line was full just before a bold word."""
    lines = [
        f"Roll 2d6 when a side loses its first, and again at half{'.' * n} **Above it**, flee."
        for n in range(30)
    ]
    run(f"book {write(DWAIT, gm_pages=[{'text': (chr(10) * 2).join(lines)}])}")
    page = reading.letters_on(BOOK, 1)
    assert [at.y for at in reading.find(page, "Roll")] == [at.y for at in reading.find(page, "2d6")]


def test_the_back_offset_turns_with_a_booklets_leaves():
    page = Layout(Size(100, 200), lines=(Guide((10, 20), (30, 20)),))
    [leaf] = booklet([page] * 4, "short", (3, 5))
    assert [side.lines[0].start for side in leaf] == [(10, 20), (5, 23)]
