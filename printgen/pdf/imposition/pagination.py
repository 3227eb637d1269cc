"""Packs the slices of a book into pages of columns. What spans the page cuts across them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from printgen.pdf import columns
from printgen.pdf.columns import Clump, Slice
from printgen.support.paper import Rect, Size

T = TypeVar("T")

BAND_GAP = 10.0  # between columns, and what spans them
STRETCH = 0.6  # how much the gaps of a full page may grow, to bring its columns level
HOLE, MOSTLY_BLANK = 0.42, 0.48  # of a column's height, left empty
FLOAT_GAP = 0.2  # of a page's height: rather than leave more empty, a picture waits for the next page
_AHEAD = 400  # more clumps than any page holds
_JUMP = 4  # how many blocks one may come before, to fill a column
_EVENED = 3  # pages


class Frame(NamedTuple):
    """The paper, and the part of it that is inside the head and the foot."""

    size: Size
    area: Rect
    is_slim: bool = False  # with one line at its head, and no foot


class Placed(NamedTuple, Generic[T]):
    """A slice's content, and its top left corner."""

    content: T
    x: float
    y: float


@dataclass(frozen=True)
class _Banded(Generic[T]):
    """Slices that stay together."""

    slices: Clump[T]
    spans: bool
    floats: bool  # a lone picture or table, which may wait for the top of the next page


class _Page(NamedTuple, Generic[T]):
    """As many clumps as fit."""

    placed: list[Placed[T]]
    taken: int
    reach: float
    hole: float  # the most that is left empty under any column


def _clumps(slices: Sequence[tuple[Slice[T], bool]], room: float) -> Iterator[_Banded[T]]:
    for spans, group in groupby(slices, key=lambda each: each[1]):
        clumps = list(columns.in_clumps([each for each, _ in group], room))
        yield from (_Banded(clump, spans, spans and len(clumps) == len(clump) == 1) for clump in clumps)


def _shortest(filled: Sequence[Clump[T]], count: int) -> float:
    return min(map(columns.height_of, filled)) if len(filled) == count else 0


def _filled(band: Sequence[Clump[T]], room: float, count: int) -> tuple[list[list[Slice[T]]], int]:
    """Rather than leave a column half empty, a block runs on to the next. It never so runs past its page."""
    filled, fitted = columns.fill(band, room, count)
    if fitted == len(band):
        filled = columns.balanced(band, room, count)
    if count == 1 or fitted == len(band) or room - _shortest(filled, count) < HOLE * room:
        return filled, fitted
    parts = [part for clump in band[:fitted] for part in columns.in_clumps(clump, room, bond=1)]
    for clump in band[fitted:]:
        more = [*parts, *columns.in_clumps(clump, room, bond=1)]
        if columns.fill(more, room, count)[1] < len(more):
            break
        parts, fitted = more, fitted + 1
    return columns.balanced(parts, room, count), fitted


def _page(clumps: Sequence[_Banded[T]], area: Rect, count: int, gap: float, top: float) -> _Page[T]:
    placed: list[Placed[T]] = []
    taken, reach, hole = 0, top, area.height
    pitch = (area.width + gap) / count
    for spans, group in groupby(clumps, key=lambda clump: clump.spans):
        band, room = [clump.slices for clump in group], area.bottom - top
        across = 1 if spans else count
        filled, fitted = _filled(band, room, across)
        if not fitted and top == area.y:
            # Taller than any page, so that the caller can say so.
            filled, fitted = [list(band[0])], 1
        for place, column in enumerate(filled):
            stacked = columns.stacked(column, room if fitted < len(band) else 0, STRETCH)
            placed += (Placed(each.content, area.x + place * pitch, top + y) for each, y in stacked)
        if fitted:
            reach, hole = top + max(map(columns.height_of, filled)), room - _shortest(filled, across)
        taken, top = taken + fitted, reach + BAND_GAP
        if fitted < len(band):
            break
    return _Page(placed, taken, reach, hole)


def _fullest(ahead: list[_Banded[T]], area: Rect, count: int, gap: float, top: float) -> _Page[T]:
    """Changes the order of the clumps `ahead`, if the next in order would leave a hole."""
    page = _page(ahead, area, count, gap, top)
    leaves_a_gap = area.bottom - page.reach > FLOAT_GAP * area.height
    if leaves_a_gap and page.taken < len(ahead) - 1 and ahead[page.taken].floats:
        waiting = ahead.pop(page.taken)
        page = _page(ahead, area, count, gap, top)
        ahead.insert(page.taken, waiting)
    for later in range(page.taken + 1, min(page.taken + 1 + _JUMP, len(ahead))):
        may_move = all(clump.slices[0].may_move for clump in ahead[page.taken : later + 1])
        if page.hole < MOSTLY_BLANK * area.height or not may_move:
            break
        tried = _page([*ahead[: page.taken], ahead[later], ahead[page.taken]], area, count, gap, top)
        if tried.taken == page.taken + 1:
            ahead.insert(page.taken, ahead.pop(later))
            page = tried
    return page


def _pages(
    clumps: list[_Banded[T]], area: Rect, count: int, gap: float, top: float
) -> Iterator[tuple[_Page[T], list[_Banded[T]]]]:
    """Yields each page, with its clumps."""
    while clumps:
        ahead = clumps[:_AHEAD]
        page = _fullest(ahead, area, count, gap, top)
        yield page, ahead[: page.taken]
        clumps, top = ahead[page.taken :] + clumps[_AHEAD:], area.y


def _evened(
    last: Sequence[_Page[T]], clumps: list[_Banded[T]], area: Rect, count: int, gap: float, top: float
) -> list[_Page[T]]:
    """Shortens the last few pages a little, until the very last is not mostly blank."""
    best, least_hole = list(last), max(page.hole for page in last)
    for step in range(1, 10):
        cut = step * area.height / 20
        pages = [page for page, _ in _pages(clumps, area._replace(height=area.height - cut), count, gap, top)]
        if len(pages) != len(last) or least_hole < MOSTLY_BLANK * area.height:
            break
        if (hole := cut + max(page.hole for page in pages)) < least_hole:
            best, least_hole = pages, hole
    return best


def paginate(
    slices: Sequence[tuple[Slice[T], bool]], area: Rect, count: int, gap: float, under: float | None = None
) -> list[list[Placed[T]]]:
    """Returns each page's slices in reading order. Each is given with whether it spans the page.

    With `under`, they are a text that is read on: it starts under that height, and its last pages are evened.
    """
    top = under + 2 * BAND_GAP if under else area.y
    made = list(_pages(list(_clumps(slices, area.height)), area, count, gap, top))
    pages = [page for page, _ in made]
    start = max(len(pages) - _EVENED, 0)
    if under is not None and len(pages) - start > 1 and pages[-1].hole > MOSTLY_BLANK * area.height:
        clumps = [clump for _, own in made[start:] for clump in own]
        pages[start:] = _evened(pages[start:], clumps, area, count, gap, area.y if start else top)
    return [page.placed for page in pages]
