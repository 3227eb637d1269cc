"""Where a page has ink, and where it has blank paper."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor

import numpy
from numpy.typing import NDArray

from printgen.support.paper import Rect

Dots = NDArray[numpy.uint8]  # greys, by row
Mask = NDArray[numpy.bool_]

WHITE = 250
FAINTEST = 3  # shades from the paper's own; whatever differs by more is never trimmed
GRAIN_OF_WHITE, GRAIN_OF_TINT = 10, 24  # shades by which blank paper may vary, as a scan's does
TRIM_OF_WHITE, TRIM_OF_TINT = 2, 14  # points of margin that are left


def _differs(dots: Dots, paper: float, by: int) -> Mask:
    return (dots < paper - by) | (dots > paper + by)


def trim_of(dots: Dots, dot: float, page: Rect) -> Rect:
    """Returns the part of `page` that is not blank margin. `dot` is the side of one, in points."""
    left, top = floor(page.x / dot), floor(page.y / dot)
    # The last dot may hang over the page's edge.
    part = dots[top : max(int(page.bottom / dot), top + 1), left : max(int(page.right / dot), left + 1)]
    paper = float(numpy.median(numpy.concatenate([part[0], part[-1], part[:, 0], part[:, -1]])))
    marked = _differs(part, paper, FAINTEST)
    # A lone faint dot is dust, or something invisible that was smoothed.
    is_lone = numpy.outer(marked.sum(axis=1) == 1, marked.sum(axis=0) == 1)
    marked &= ~is_lone
    columns, rows = numpy.flatnonzero(marked.any(axis=0)), numpy.flatnonzero(marked.any(axis=1))
    if not len(rows):
        return page
    edges = left + columns[0], top + rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0]
    inked = Rect(*(float(edge * dot) for edge in edges))
    return inked.grown(TRIM_OF_WHITE if paper >= WHITE else TRIM_OF_TINT).within(page)


@dataclass(frozen=True, eq=False)
class Ink:
    """A bit for each dot of a page, set on or next to a word or a picture."""

    bits: Dots
    across: int  # dots
    dot: float  # points

    @classmethod
    def of(cls, dots: Dots, dot: float, solids: Iterable[Rect]) -> "Ink":
        """Finds the ink in a picture of a page.

        `solids` count as ink all over, though they may have white in them.
        """
        paper = float(numpy.median(dots[::4, ::4]))
        inked = _differs(dots, paper, GRAIN_OF_WHITE if paper >= WHITE else GRAIN_OF_TINT)
        for solid in solids:
            left, top = max(floor(solid.x / dot), 0), max(floor(solid.y / dot), 0)
            inked[top : max(ceil(solid.bottom / dot), 0), left : max(ceil(solid.right / dot), 0)] = True
        spread = numpy.pad(inked, 1)
        spread = spread[:-2] | spread[1:-1] | spread[2:]
        spread = spread[:, :-2] | spread[:, 1:-1] | spread[:, 2:]
        return cls(numpy.packbits(spread, axis=1), dots.shape[1], dot)

    def at(self, xs: NDArray[numpy.float64], ys: NDArray[numpy.float64]) -> Mask:
        """Returns a row for each of `ys`. A place off the page takes after the nearest on it."""
        rows = numpy.clip(ys // self.dot, 0, len(self.bits) - 1).astype(int)
        columns = numpy.clip(xs // self.dot, 0, self.across - 1).astype(int)
        return numpy.unpackbits(self.bits[rows], axis=1)[:, columns].astype(bool)

    def gutters(self, part: Rect, least: float) -> list[tuple[float, float]]:
        """Returns the sides of each blank strip, `least` wide or more, that runs down all of `part`."""
        xs, ys = numpy.arange(part.x, part.right, self.dot), numpy.arange(part.y, part.bottom, self.dot)
        is_blank = ~self.at(xs, ys).any(axis=0)
        changes = numpy.flatnonzero(numpy.diff(numpy.pad(is_blank, 1)))
        strips = (part.x + changes * self.dot).reshape(-1, 2)
        return [(float(left), float(right)) for left, right in strips if right - left >= least]
