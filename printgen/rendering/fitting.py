"""Gets all of a piece's text onto paper: shrinks it, and then runs it on to titled continuations."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from printgen.paper import MM, PX
from printgen.rendering import box_tree
from printgen.rendering.marks import Marks
from printgen.rendering.piece import Form, Piece
from printgen.rendering.typesetter import Typesetter

STEP = 0.5
COLUMN_GAP = 7 * MM


@dataclass
class Leaf:
    """One page of a fitted piece: a WeasyPrint page, and any columns that are drawn over it."""

    page: Any
    marks: Marks
    columns: list[tuple[Any, float]] = field(default_factory=list)  # each with how far right it goes


def _article(piece: Piece, size: float, inside: str, number: int = 0) -> str:
    return f'<article data-size="{size}" class="{piece.form.kind}" data-n={number}>{inside}</article>'


def _credit(piece: Piece) -> str:
    return f"<p class=credit>{escape(piece.credit)}</p>" if piece.credit else ""


def _smaller(form: Form, size: float, fill: float) -> float:
    """Text takes room as the square of its size at most, so no size that might fit is skipped."""
    return max(min(size - STEP, math.ceil(size / math.sqrt(max(fill, 1)) / STEP) * STEP), form.least)


def _fill(pages: Sequence[Any]) -> float:
    """How many pages' worth there is, roughly."""
    last = box_tree.page_box(pages[-1])
    return len(pages) - 1 + float((box_tree.content_bottom(pages[-1]) - last.content_box_y()) / last.height)


def _by_piece(pages: Sequence[Any]) -> tuple[dict[int, list[Any]], set[int]]:
    """Each piece's pages; and the pieces to lay out again, since the one before ran on to their page."""
    own: dict[int, list[Any]] = {}
    crowded, last = set(), None
    for page in pages:
        box = box_tree.article(page)
        number = last if box is None else int(box.element.get("data-n"))
        if last is not None and number is not None and number != last and box_tree.has_leftovers(page):
            own[last].append(page)
            crowded.add(number)
        if number is not None:
            own.setdefault(number, []).append(page)
        last = number
    return own, crowded


class Fitter:
    def __init__(self, typesetter: Typesetter, form: Form) -> None:
        self._typesetter, self._form = typesetter, form
        self._line_pitch = float(dict(typesetter.look.variables)["line"].removesuffix("mm")) * MM / PX
        self.wide_tables: dict[Piece, str] = {}  # the name of the table that keeps a piece from fitting
        self.document: Any = None  # any one of those laid out, to write the chosen pages with

    def fit(self, pieces: Sequence[Piece]) -> list[list[Leaf]]:
        """Each piece's pages. A piece that cannot be printed whole has none."""
        form = self._form
        fitted = {} if form.columns else self._fit_on_one_page(pieces)
        for number, piece in enumerate(pieces):
            if number not in fitted and form.overflow != "refuse":
                fitted[number] = self._pour(piece, form.text if form.columns else form.least)
        return [fitted.get(number, []) for number in range(len(pieces))]

    def _lay_out(self, body: str, page_rules: str = "") -> list[Any]:
        self.document = self._typesetter.lay_out(self._form, body, page_rules)
        return list(self.document.pages)

    def _fit_on_one_page(self, pieces: Sequence[Piece]) -> dict[int, list[Leaf]]:
        """All are laid out together; then only those that failed, smaller."""
        fitted, sizes = {}, dict.fromkeys(range(len(pieces)), self._form.text)
        while sizes:
            body = "".join(
                _article(pieces[n], size, pieces[n].head + pieces[n].html + _credit(pieces[n]), n)
                for n, size in sizes.items()
            )
            pages, crowded = _by_piece(self._lay_out(body))
            for number in [number for number in sizes if number not in crowded]:
                size, own = sizes.pop(number), pages.get(number, [])
                if len(own) == 1 and not box_tree.spills(own[0]):
                    fitted[number] = [Leaf(own[0], self._spread(own[0], self._marks()))]
                elif own and size > self._form.least:
                    sizes[number] = _smaller(self._form, size, _fill(own))
                else:
                    self.wide_tables[pieces[number]] = box_tree.too_wide_table(own)
        return fitted

    def _marks(self) -> Marks:
        return Marks(self._line_pitch, 0.5 if self._typesetter.look.ink_saver else 1)

    def _spread(self, page: Any, marks: Marks) -> Marks:
        """Shares the room left over among the piece's `spare` and `gap` boxes. Spare room is ruled."""
        piece = box_tree.article(page)
        floor = box_tree.floor(page) - piece.padding_bottom - piece.border_bottom_width
        springs = [
            box
            for box in piece.children
            if box_tree.has_class(box, "spare") or box_tree.has_class(box, "gap")
        ]
        share = max(floor - box_tree.content_bottom(page), 0) / max(len(springs), 1)
        pushed = 0.0
        for box in piece.children:
            if pushed:
                box_tree.move_down(box, pushed)
            if box in springs:
                if box_tree.has_class(box, "spare"):
                    marks.rule(box, box.content_box_y(), box.height + share)
                box.height += share
                pushed += share
        marks.find(page)
        return marks

    def _frames(self, piece: Piece, size: float) -> list[Any]:
        """The first page and a continuation, each with an empty `gap` where the body goes."""
        continued = f"<p class=continued>{escape(piece.title)} (continued)</p>"
        frames = self._lay_out(
            "".join(
                _article(piece, size, f"{head}<div class=gap></div>{_credit(piece)}")
                for head in (piece.head, continued)
            )
        )
        return [] if len(frames) != 2 or any(map(box_tree.spills, frames)) else frames

    def _column_rules(self, frames: list[Any], width: float) -> str:
        form, rules = self._form, []
        for frame in frames:
            self._spread(frame, self._marks())
            gap = next(box for box in box_tree.article(frame).children if box_tree.has_class(box, "gap"))
            top = gap.content_box_y() * PX
            rules.append(f"margin:{top}pt 0 {form.size.height - top - gap.height * PX}pt")
        first = ",".join(f":nth({number + 1})" for number in range(form.columns or 1))
        return f"@page{{size:{width}pt {form.size.height}pt;{rules[1]}}}@page {first}{{{rules[0]}}}"

    def _pour(self, piece: Piece, size: float) -> list[Leaf]:
        """Each column is laid out as a page of its own, and then drawn into a frame."""
        form, across = self._form, self._form.columns or 1
        width = (form.inner.width + COLUMN_GAP) / across - COLUMN_GAP
        while True:
            frames = self._frames(piece, size)
            columns = (
                self._lay_out(_article(piece, size, piece.html), self._column_rules(frames, width))
                if frames
                else []
            )
            sound = bool(columns) and not any(map(box_tree.spills, columns))
            too_long = len(columns) > across and form.overflow != "flow"
            if (sound and not too_long) or size <= form.least:
                break
            size = _smaller(form, size, _fill(columns) / across if too_long else 1)
        # A stylesheet may hide things on purpose.
        if not sound or ("display" not in self._typesetter.look.style.css and box_tree.loses_text(columns)):
            self.wide_tables[piece] = box_tree.too_wide_table(columns)
            return []

        leaves = []
        for start in range(0, len(columns), across):
            leaf = Leaf(frames[min(start, 1)], self._marks())
            leaf.marks.find(leaf.page)
            for place in range(across):
                leaf.marks.shift = (form.margin + place * (width + COLUMN_GAP)) / PX
                self._column(leaf, columns, start + place)
            leaves.append(leaf)
        return leaves

    def _column(self, leaf: Leaf, columns: list[Any], number: int) -> None:
        """Adds a column to the leaf. What it leaves empty is ruled, if the piece ends in spare room."""
        last = box_tree.article(columns[-1]).children[-1]
        ruled = box_tree.has_class(last, "spare")
        if number >= len(columns):
            top = box_tree.page_box(columns[-1]).content_box_y()
            if ruled:
                leaf.marks.rule(last, top, box_tree.floor(columns[-1]) - top)
            return
        column = columns[number]
        leaf.columns.append((column, leaf.marks.shift))
        if number == len(columns) - 1:
            self._spread(column, leaf.marks)
            return
        leaf.marks.find(column)
        top = box_tree.content_bottom(column)
        if ruled and box_tree.floor(column) - top > 3 * self._line_pitch:
            leaf.marks.rule(last, top, box_tree.floor(column) - top)
