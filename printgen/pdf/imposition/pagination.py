"""Packs the slices of a book into pages of columns. What spans the page cuts across them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from printgen.pdf import columns
from printgen.pdf.columns import Run, Slice
from printgen.support.paper import Rect, Size

T = TypeVar("T")

BAND_GAP = 10.0  # between columns, and what spans them
STRETCH = 0.6  # how much the gaps of a full page may grow, to bring its columns level
_AHEAD = 400  # more runs than any page holds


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
class _Run(Generic[T]):
    """Slices that stay together."""

    slices: Run[T]
    spans: bool
    floats: bool  # a lone picture or table, which may wait for the top of the next page


def _runs(slices: Sequence[tuple[Slice[T], bool]], room: float) -> Iterator[_Run[T]]:
    for spans, group in groupby(slices, key=lambda each: each[1]):
        runs = list(columns.in_runs([each for each, _ in group], room))
        yield from (_Run(run, spans, spans and len(runs) == len(run) == 1) for run in runs)


def _page(runs: Sequence[_Run[T]], area: Rect, count: int, gap: float) -> tuple[list[Placed[T]], int, float]:
    """Returns as many runs as fit, how many that is, and how far down they reach."""
    placed: list[Placed[T]] = []
    taken, top = 0, area.y
    pitch = (area.width + gap) / count
    for spans, group in groupby(runs, key=lambda run: run.spans):
        band, room = [run.slices for run in group], area.bottom - top
        across = 1 if spans else count
        filled, fitted = columns.fill(band, room, across)
        if not fitted and not taken:
            # Taller than any page, so that the caller can say so.
            filled, fitted = [list(band[0])], 1
        elif fitted == len(band):
            filled = columns.balanced(band, room, across)
        for place, column in enumerate(filled):
            stacked = columns.stacked(column, room if fitted < len(band) else 0, STRETCH)
            placed += (Placed(each.content, area.x + place * pitch, top + y) for each, y in stacked)
        taken += fitted
        top += max(map(columns.height_of, filled), default=0) + BAND_GAP
        if fitted < len(band):
            break
    return placed, taken, top


def paginate(
    slices: Sequence[tuple[Slice[T], bool]], area: Rect, count: int, gap: float
) -> list[list[Placed[T]]]:
    """Returns each page's slices in reading order. Each is given with whether it spans the page."""
    runs, pages = list(_runs(slices, area.height)), []
    while runs:
        ahead = runs[:_AHEAD]
        placed, taken, reach = _page(ahead, area, count, gap)
        waiting = []
        if taken < len(ahead) - 1 and ahead[taken].floats and area.bottom - reach > area.height / 5:
            waiting = [ahead.pop(taken)]
            placed, taken, _ = _page(ahead, area, count, gap)
        pages.append(placed)
        runs[:_AHEAD] = waiting + ahead[taken:]
    return pages
