"""Properties of the pure layout code. Lengths here are points."""

from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from printgen.pdf.imposition.binding import Gathering, bind
from printgen.pdf.imposition.grid import work_out_grid
from printgen.pdf.imposition.layout import Leaf, alone, carry
from printgen.pdf.imposition.leaves import on_grid
from printgen.pdf.rendering.sides import Facts, Proof
from printgen.support.paper import BOOKMARK, CARDS, MM, PAPERS, Rect, Size
from printgen.support.problems import Mistake

SLACK = 1e-4
papers = st.sampled_from([size for size in PAPERS.values() if size.width > 200 * MM])
pieces = st.builds(Size, st.floats(38 * MM, 180 * MM), st.floats(38 * MM, 180 * MM))
bleeds = st.sampled_from([0, 1.5 * MM, 3 * MM, 10 * MM])
flips = st.sampled_from(["long", "short"])
offsets = st.tuples(st.floats(-5 * MM, 5 * MM), st.floats(-5 * MM, 5 * MM))


def proof(size, bleed=0.0, number=0):
    return Proof(b"", number, size, bleed, Facts())


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return across > -SLACK and down > -SLACK and max(across, down) > SLACK


def imposed(paper, size, bleed, count, flip="long", offset=(0, 0)):
    cards = [Leaf(*[alone(proof(size, bleed, number))] * 2) for number in range(count)]
    return on_grid(
        work_out_grid(paper, size, bleed), cards, flip, offset, proof(Size(50 * MM, 4 * MM), 0, -1)
    )


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_nine_poker_cards_or_five_bookmarks(paper):
    assert [len(work_out_grid(PAPERS[paper], size).cells) for size in (CARDS["poker"], BOOKMARK)] == [9, 5]


@given(papers, pieces, bleeds)
def test_the_grid_holds_the_most_that_fit_inside_the_margin(paper, size, bleed):
    def along(room, side):
        return sum(n * (side + 2 * bleed) <= room - 10 * MM + 1e-6 for n in range(1, 20))

    grid = work_out_grid(paper, size, bleed)
    assert len(grid.cells) == max(
        along(paper.width, w) * along(paper.height, h) for w, h in (size, size.turned)
    )
    for cell in grid.cells:
        assert sorted(cell[2:]) == sorted(size)
        assert (
            min(cell.x, cell.y, paper.width - cell.right, paper.height - cell.bottom) > 5 * MM + bleed - SLACK
        )
    for one, other in combinations(grid.cells, 2):
        assert not overlap(one.grown(bleed - 0.001), other.grown(bleed - 0.001))


def test_a_piece_too_big_names_what_would_fit():
    with pytest.raises(Mistake, match=r"200x287mm, or use --paper a3 or tabloid"):
        work_out_grid(PAPERS["a4"], Size(220 * MM, 300 * MM))


@given(papers, pieces, bleeds, st.integers(1, 12))
def test_marks_and_the_ruler_touch_no_piece(paper, size, bleed, count):
    for side in (side for leaf in imposed(paper, size, bleed, count) for side in leaf):
        marks = [
            Rect(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0)) for (x0, y0), (x1, y1), _ in side.lines
        ]
        assert marks
        assert not any(overlap(mark, each.clip) for mark in marks for each in side.placements)
        rulers = [each.rect for each in side.placements if each.proof.page < 0]
        assert not any(overlap(ruler, each.clip) for ruler in rulers for each in side.placements[:-1])


@settings(max_examples=200)
@given(papers, pieces, bleeds, st.integers(1, 12), flips, offsets)
def test_each_back_is_behind_its_front_and_upright(paper, size, bleed, count, flip, offset):
    def seen_through(point):
        x, y = point[0] - offset[0], point[1] - offset[1]
        return (paper.width - x, y) if flip == "long" else (x, paper.height - y)

    leaves = imposed(paper, size, bleed, count, flip, offset)
    assert sum(len(back.placements) for _, back in leaves) == count
    for front, back in leaves:
        for face_up, face_down in zip(front.placements, back.placements, strict=False):
            assert face_up.proof is face_down.proof
            # Turned over left to right, each corner of the back is behind the opposite one of its own row.
            for x, y in ((0, 0), (size.width, 0), (0, size.height)):
                behind = seen_through(carry((size.width - x, y), face_down.rect, face_down.turn))
                assert behind == pytest.approx(carry((x, y), face_up.rect, face_up.turn))


@given(st.lists(st.tuples(st.integers(1, 3), st.booleans(), st.booleans()), min_size=1, max_size=6))
def test_in_one_job_only_the_gms_own_pages_share_a_leaf(kinds):
    assume(not any(shares and backed for _, shares, backed in kinds))
    gatherings = []
    for number, (count, shares, backed) in enumerate(kinds):
        side = alone(proof(PAPERS["a4"] if backed else PAPERS["a4"].turned, 0, number))
        gatherings.append(Gathering("", [Leaf(side, side if backed else None)] * count, shares))
    stack = bind(gatherings, two_sided=True, portrait=True)
    assert {page.size for page in stack.pages} == {PAPERS["a4"]}
    for start in range(0, len(stack.pages), 2):
        owners = [each.proof.page for page in stack.pages[start : start + 2] for each in page.placements]
        if not all(kinds[owner][1] for owner in owners):
            assert owners == [owners[0]] * (1 + kinds[owners[0]][2])
            assert stack.pages[start].placements
