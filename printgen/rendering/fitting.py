"""Gets all of a side's text onto paper: shrinks it, and then runs it on to titled continuations."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from printgen.paper import MM, PX
from printgen.rendering import box_tree
from printgen.rendering.marks import Marks
from printgen.rendering.sides import Design, Side
from printgen.rendering.stamps import Stamps
from printgen.rendering.typesetter import Typesetter, article

STEP = 0.5
COLUMN_GAP = 7 * MM


@dataclass
class Fitted:
    """One page of a fitted side: a WeasyPrint page, and any columns that are drawn over it."""

    page: Any
    marks: Marks
    columns: list[tuple[Any, float]] = field(default_factory=list)  # each with how far right it goes


def _credit(side: Side) -> str:
    credit = f"<p class=credit>{escape(side.credit)}</p>" if side.credit else ""
    return f"<!--stamp-->{credit}<!--/stamp-->" if credit and side.design.kind == "card" else credit


def _smaller(design: Design, size: float, fill: float) -> float:
    """Text takes room as the square of its size at most, so no size that might fit is skipped."""
    return max(min(size - STEP, math.ceil(size / math.sqrt(max(fill, 1)) / STEP) * STEP), design.least)


def _fill(pages: Sequence[Any]) -> float:
    """How many pages' worth there is, roughly."""
    last = box_tree.page_box(pages[-1])
    return len(pages) - 1 + float((box_tree.content_bottom(pages[-1]) - last.content_box_y()) / last.height)


class Fitter:
    """Fits the sides of one batch."""

    def __init__(self, typesetter: Typesetter, design: Design) -> None:
        self._typesetter, self._design = typesetter, design
        self._look, self._stamps = typesetter.look, Stamps(typesetter, design)
        self.wide_tables: dict[Side, str] = {}  # the name of the table that keeps a side from fitting
        self.document: Any = None  # any one of those laid out, to write the chosen pages with

    def fit(self, sides: Sequence[Side]) -> list[list[Fitted]]:
        """Each side's pages. A side that cannot be printed whole has none."""
        design = self._design
        fitted = {} if design.columns else self._fit_on_one_page(sides)
        for number, side in enumerate(sides):
            if number not in fitted and design.overflow != "refuse":
                fitted[number] = self._pour(side, design.text if design.columns else design.least)
        return [fitted.get(number, []) for number in range(len(sides))]

    def _lay_out(self, body: str, page_rules: str = "") -> list[Any]:
        stamps = self._stamps
        self.document = self._typesetter.lay_out(self._design, body, page_rules, stamps.css, stamps.pictures)
        return list(self.document.pages)

    def _fit_on_one_page(self, sides: Sequence[Side]) -> dict[int, list[Fitted]]:
        """All are laid out together; then only those that failed, smaller."""
        design, fitted = self._design, {}
        sizes = dict.fromkeys(range(len(sides)), design.text)
        while sizes:
            insides = self._stamps.stamped(
                [(size, sides[n].html + _credit(sides[n])) for n, size in sizes.items()]
            )
            body = "".join(
                article(design, sizes[n], inside, n) for n, inside in zip(sizes, insides, strict=True)
            )
            pages, crowded = box_tree.pages_by_side(self._lay_out(body))
            for number in [number for number in sizes if number not in crowded]:
                size, own = sizes.pop(number), pages.get(number, [])
                if box_tree.is_one_page(own):
                    fitted[number] = [Fitted(own[0], self._spread(own[0], Marks(self._look)))]
                elif own and size > design.least:
                    sizes[number] = _smaller(design, size, _fill(own))
                else:
                    self.wide_tables[sides[number]] = box_tree.too_wide_table(own)
        return fitted

    def _spread(self, page: Any, marks: Marks) -> Marks:
        """Shares the room left over among the side's `spare` and `gap` boxes. Spare room is ruled."""
        side = box_tree.article(page)
        floor = box_tree.floor(page) - side.padding_bottom - side.border_bottom_width
        springs = [
            box for box in side.children if box_tree.has_class(box, "spare") or box_tree.has_class(box, "gap")
        ]
        share = max(floor - box_tree.content_bottom(page), 0) / max(len(springs), 1)
        pushed = 0.0
        for box in side.children:
            if pushed:
                box_tree.move_down(box, pushed)
            if box in springs:
                if box_tree.has_class(box, "spare"):
                    marks.rule(box, box.content_box_y(), box.height + share)
                box.height += share
                pushed += share
        marks.find(side)
        return marks

    def _frames(self, side: Side, size: float) -> list[Any]:
        """The first page and a continuation, each with an empty `gap` where the body goes."""
        continued = f"<p class=continued>{escape(side.title)} (continued)</p>"
        frames = self._lay_out(
            "".join(
                article(side.design, size, f"{head}<div class=gap></div>{_credit(side)}")
                for head in (side.head, continued)
            )
        )
        return [] if len(frames) != 2 or any(map(box_tree.spills, frames)) else frames

    def _column_rules(self, frames: list[Any], width: float) -> str:
        """CSS for pages as wide as a column, and as tall as the gap in their frame."""
        design, rules = self._design, []
        for frame in frames:
            self._spread(frame, Marks(self._look))
            gap = next(box for box in box_tree.article(frame).children if box_tree.has_class(box, "gap"))
            top = gap.content_box_y() * PX
            rules.append(f"margin:{top}pt 0 {design.size.height - top - gap.height * PX}pt")
        first = ",".join(f":nth({number + 1})" for number in range(design.columns or 1))
        return f"@page{{size:{width}pt {design.size.height}pt;{rules[1]}}}@page {first}{{{rules[0]}}}"

    def _pour(self, side: Side, size: float) -> list[Fitted]:
        """Each column is laid out as a page of its own, and then drawn into a frame."""
        design, across = self._design, self._design.columns or 1
        width = (design.inner.width + COLUMN_GAP) / across - COLUMN_GAP
        while True:
            frames = self._frames(side, size)
            columns = (
                self._lay_out(article(side.design, size, side.html), self._column_rules(frames, width))
                if frames
                else []
            )
            sound = bool(columns) and not any(map(box_tree.spills, columns))
            too_long = len(columns) > across and design.overflow != "flow"
            if (sound and not too_long) or size <= design.least:
                break
            size = _smaller(design, size, _fill(columns) / across if too_long else 1)
        if not sound or box_tree.loses_text(columns, self._typesetter.hidden):
            self.wide_tables[side] = box_tree.too_wide_table(columns)
            return []

        pages = []
        for start in range(0, len(columns), across):
            fitted = Fitted(frames[min(start, 1)], Marks(self._look))
            fitted.marks.find(box_tree.article(fitted.page))
            for place in range(across):
                fitted.marks.shift = (design.margin + place * (width + COLUMN_GAP)) / PX
                self._column(fitted, columns, start + place)
            pages.append(fitted)
        return pages

    def _column(self, fitted: Fitted, columns: list[Any], number: int) -> None:
        """Adds a column to the fitted. What it pages empty is ruled, if the side ends in spare room."""
        last = box_tree.article(columns[-1]).children[-1]
        ruled = box_tree.has_class(last, "spare")
        if number >= len(columns):
            top = box_tree.page_box(columns[-1]).content_box_y()
            if ruled:
                fitted.marks.rule(last, top, box_tree.floor(columns[-1]) - top)
            return
        column = columns[number]
        fitted.columns.append((column, fitted.marks.shift))
        if number == len(columns) - 1:
            self._spread(column, fitted.marks)
            return
        fitted.marks.find(box_tree.article(column))
        top = box_tree.content_bottom(column)
        if ruled and box_tree.floor(column) - top > 3 * fitted.marks.line_pitch:
            fitted.marks.rule(last, top, box_tree.floor(column) - top)
