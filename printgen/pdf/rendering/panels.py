"""Pours a side into balanced columns, in type as large as its one page allows."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from printgen.pdf import columns
from printgen.pdf.columns import Slice
from printgen.pdf.rendering import galley
from printgen.pdf.rendering.fitting import STEP, Fitted, Fitter, smaller
from printgen.pdf.rendering.galley import Strip
from printgen.pdf.rendering.marks import Marks
from printgen.pdf.rendering.sides import COLUMN_GAP, Side
from printgen.support.paper import PX

FULL = 0.92  # of its columns: a panel so full needs no larger type
STRETCH = 1.5  # how much the gaps between headings may grow


class PanelFitter(Fitter):
    """Fits sides whose design has columns."""

    def fit(self, sides: Sequence[Side]) -> list[list[Fitted]]:
        """Returns each panel's pages."""
        return [self._panel(side) for side in sides]

    def _panel(self, side: Side) -> list[Fitted]:
        design, size = self._design, self._design.text
        pages, fullness = self._poured(side, size)
        if len(pages) == 1:
            larger = min(size * math.sqrt(FULL / max(fullness, 0.01)) // STEP * STEP, design.most)
            while larger > size and len(grown := self._poured(side, larger)[0]) != 1:
                larger -= 2 * STEP
            return grown if larger > size else pages
        while len(pages) != 1 and size > design.least:
            size = smaller(design, size, fullness)
            pages, fullness = self._poured(side, size)
        return pages

    def _poured(self, side: Side, size: float) -> tuple[list[Fitted], float]:
        """Returns a side's pages (none, if it cannot be set whole), and how many panels it would fill."""
        design, frames = self._design, self._frames(side, size)
        width = design.column_width
        [box] = self._galleys([side], size, width) if frames else [None]
        if box is None:
            return [], 1
        gaps = [self._gap(frame) for frame in frames]
        room = min(gap.height for gap in gaps)
        clumps = list(columns.in_clumps(list(_slices(galley.strips(box, room))), room))
        pages: list[Fitted] = []
        while clumps or not pages:
            page = min(len(pages), 1)
            filled, taken = columns.fill(clumps, gaps[page].height, design.columns)
            if clumps and not taken:
                return [], 1
            if taken == len(clumps):
                filled = columns.balanced(clumps, gaps[page].height, design.columns)
            pages.append(self._framed(frames[page], gaps[page], filled, width))
            clumps = clumps[taken:]
        return pages, box.height / (gaps[0].height * design.columns)

    def _framed(self, frame: Any, gap: Any, filled: list[list[Slice[Strip]]], width: float) -> Fitted:
        fitted = Fitted(frame, Marks(self._look))
        for place, column in enumerate(filled):
            left = (self._design.margin + place * (width + COLUMN_GAP)) / PX
            for each, top in columns.stacked(column, gap.height, STRETCH):
                fitted.add(each.content, left, gap.content_box_y() + top)
        return fitted


def _slices(strips: list[Strip]) -> Iterator[Slice[Strip]]:
    plain = [Slice(strip, strip.bottom - strip.top, strip.lead, strip.bond) for strip in strips]
    for each in plain:
        yield each if each.content.head is None else replace(each, heads=(plain[each.content.head],))
