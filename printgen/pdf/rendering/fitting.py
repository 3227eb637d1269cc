"""Gets all of a side's text onto paper: shrinks it, and then runs it on to titled continuations."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from printgen.pdf.rendering import box_tree, emblems, galley
from printgen.pdf.rendering.folio_spaces import folio_spaces_in
from printgen.pdf.rendering.galley import Strip
from printgen.pdf.rendering.marks import Marks
from printgen.pdf.rendering.sides import Design, Facts, Side
from printgen.pdf.rendering.stamps import Stamps
from printgen.pdf.rendering.typesetter import Typesetter, article
from printgen.support.paper import PX

STEP = 0.5


@dataclass
class Fitted:
    """One page of a fitted side: a WeasyPrint page, and what is drawn over it."""

    page: Any
    marks: Marks
    poured: Any = None  # a page of text that runs on, for the gap in this one
    strips: list[tuple[Strip, float, float]] = field(default_factory=list)  # each with its left and top
    is_slice: bool = False  # of a galley, whose page is its one strip

    def add(self, strip: Strip, left: float, top: float) -> None:
        """Puts a strip of a galley on this page."""
        self.strips.append((strip, left, top))
        self.marks.shift, self.marks.drop = left, top - strip.top
        self.marks.find(strip.box)

    @property
    def facts(self) -> Facts:
        facts = Facts(self.marks.blanks, self.marks.links, self.marks.folio_spaces)
        if not self.is_slice:
            return facts
        _, top, bottom, lead, bond, head = self.strips[0][0]
        return facts._replace(height=max(bottom - top, 0.1) * PX, lead=lead * PX, bond=bond, head=head)


def _credit(side: Side) -> str:
    credit = f"<p class=credit>{escape(side.credit)}</p>" if side.credit else ""
    return f"<!--stamp-->{credit}<!--/stamp-->" if credit and "<!--stamp-->" in side.html else credit


def smaller(design: Design, size: float, fill: float) -> float:
    """Returns the next size of type to try.

    Text takes room as the square of its size at most, so no size that might fit is skipped.
    """
    return max(min(size - STEP, math.ceil(size / math.sqrt(max(fill, 1)) / STEP) * STEP), design.least)


def _fill(pages: Sequence[Any]) -> float:
    """Returns how many pages' worth there is. Room left where a block would not break does not count."""
    area = box_tree.page_box(pages[0])
    return float(sum(box_tree.content_bottom(page) - area.content_box_y() for page in pages) / area.height)


class Fitter:
    """Fits the sides of one batch."""

    def __init__(self, typesetter: Typesetter, design: Design) -> None:
        self._typesetter, self._design = typesetter, design
        self._look, self._stamps = typesetter.look, Stamps(typesetter, design)
        self.wide_tables: dict[Side, str] = {}  # the name of the table that keeps a side from fitting
        self.document: Any = None  # any one of those laid out, to write the chosen pages with

    def fit(self, sides: Sequence[Side]) -> list[list[Fitted]]:
        """Returns each side's pages. A side that cannot be printed whole has none."""
        design = self._design
        if design.overflow == "galley":
            return self._sliced(sides)
        fitted = self._fit_on_one_page(sides)
        for number, side in enumerate(sides):
            if number not in fitted and design.overflow != "refuse":
                fitted[number] = self._pour(side, design.least)
        return [fitted.get(number, []) for number in range(len(sides))]

    def _loses_text(self, pages: list[Any]) -> bool:
        return box_tree.loses_text(pages, self._typesetter.hidden)

    def _galleys(self, sides: Sequence[Side], size: float, width: float) -> list[Any]:
        """The box of each, set as one long column; None for one that is not whole."""
        body = "".join(article(self._design, size, side.html, number) for number, side in enumerate(sides))
        self._stamps.pictures.update(folio_spaces_in(body))
        rules = f"@page{{size:{width}pt {galley.LENGTH}pt;margin:0}}article{{display:flow-root}}"
        pages, _ = box_tree.pages_by_side(self._lay_out(body, rules))
        found = []
        for number, side in enumerate(sides):
            own = pages.get(number, [])
            is_whole = box_tree.is_one_page(own) and not self._loses_text(own)
            found.append(box_tree.article(own[0]) if is_whole else None)
            self.wide_tables[side] = "" if is_whole else box_tree.too_wide_table(own)
        return found

    def _sliced(self, sides: Sequence[Side]) -> list[list[Fitted]]:
        """Each strip is a page. What is too wide is set smaller."""
        design, size = self._design, self._design.text
        set_whole: dict[Side, Any] = {}
        left = list(sides)
        while left and size >= design.least:
            set_whole.update(zip(left, self._galleys(left, size, design.size.width), strict=True))
            left = [side for side in left if not set_whole[side]]
            size -= STEP
        page, sliced = self.document.pages[0], []
        for box in map(set_whole.get, sides):
            strips = galley.strips(box, design.size.height / PX) if box else []
            sliced.append([Fitted(page, Marks(self._look), is_slice=True) for _ in strips])
            for fitted, strip in zip(sliced[-1], strips, strict=True):
                fitted.add(strip, 0, 0)
        return sliced

    def _lay_out(self, body: str, page_rules: str = "") -> list[Any]:
        self.document = self._typesetter.lay_out(self._design, body, page_rules, self._stamps.pictures)
        return list(self.document.pages)

    def _fit_on_one_page(self, sides: Sequence[Side]) -> dict[int, list[Fitted]]:
        """Lays all the sides out together, and then only those that failed, smaller."""
        design, fitted = self._design, {}
        sizes = dict.fromkeys(range(len(sides)), max(design.text, design.most))
        while sizes:
            wanted = [(size, sides[number].html + _credit(sides[number])) for number, size in sizes.items()]
            insides = dict(zip(sizes, self._stamps.stamped(wanted), strict=True))
            body = "".join(article(design, size, insides[number], number) for number, size in sizes.items())
            pages, crowded = box_tree.pages_by_side(self._lay_out(body))
            for number in [number for number in sizes if number not in crowded]:
                size, own = sizes.pop(number), pages.get(number, [])
                if box_tree.is_one_page(own) and not (design.overflow == "flow" and self._loses_text(own)):
                    fitted[number] = [Fitted(own[0], self._spread(own[0], Marks(self._look)))]
                elif own and size > design.least:
                    sizes[number] = smaller(design, size, _fill(own))
                else:
                    self.wide_tables[sides[number]] = box_tree.too_wide_table(own)
        return fitted

    def _spread(self, page: Any, marks: Marks) -> Marks:
        """Shares the room left over among the side's `spare` and `gap` boxes. Spare room is ruled."""
        side = box_tree.article(page)
        floor = box_tree.floor(page) - side.padding_bottom - side.border_bottom_width
        room = max(floor - box_tree.content_bottom(page), 0)
        place = next((box for box in side.children if box_tree.has_class(box, "for-the-emblem")), None)
        for_the_emblem = emblems.enlarge(side, place, room) if place else 0
        springs = [
            box for box in side.children if box_tree.has_class(box, "spare") or box_tree.has_class(box, "gap")
        ]
        share, pushed = (room - for_the_emblem) / max(len(springs), 1), 0.0
        for box in side.children:
            if pushed:
                box_tree.move_down(box, pushed)
            if box is place:
                pushed += for_the_emblem
            if box in springs:
                if box_tree.has_class(box, "spare"):
                    marks.rule(box, box.content_box_y(), box.height + share)
                box.height += share
                pushed += share
        return marks.find(side)

    def _frames(self, side: Side, size: float) -> list[Any]:
        """The first page and a continuation, each with an empty `gap` where the body goes."""
        continued = f"<p class=continued>{escape(self._look.continued.replace('{title}', side.title))}</p>"
        insides = (f"{head}<div class=gap></div>{_credit(side)}" for head in (side.head, continued))
        frames = self._lay_out("".join(article(side.design, size, inside) for inside in insides))
        return [] if len(frames) != 2 or any(map(box_tree.spills, frames)) else frames

    def _gap(self, frame: Any) -> Any:
        """Returns where a frame's body goes."""
        self._spread(frame, Marks(self._look))
        return next(box for box in box_tree.article(frame).children if box_tree.has_class(box, "gap"))

    def _pour(self, side: Side, size: float) -> list[Fitted]:
        """The text is laid out on pages as large as the gap in their frame, and then drawn into it."""
        design, frames = self._design, self._frames(side, size)
        if not frames:
            return []
        margins = []
        for gap in map(self._gap, frames):
            top = gap.content_box_y() * PX
            margins.append(f"margin:{top}pt {design.margin}pt {design.size.height - top - gap.height * PX}pt")
        paper = f"size:{design.size.width}pt {design.size.height}pt"
        rules = f"@page{{{paper};{margins[1]}}}@page :first{{{margins[0]}}}"
        bodies = self._lay_out(article(design, size, side.html), rules)
        if any(map(box_tree.spills, bodies)) or self._loses_text(bodies):
            self.wide_tables[side] = box_tree.too_wide_table(bodies)
            return []
        last = box_tree.article(bodies[-1]).children[-1]
        pages = [
            Fitted(frames[min(number, 1)], Marks(self._look), body) for number, body in enumerate(bodies)
        ]
        for page in pages[:-1]:
            page.marks.find(box_tree.article(page.poured))
            # What a break leaves empty is ruled, if the side ends in spare room.
            top = box_tree.content_bottom(page.poured)
            room = box_tree.floor(page.poured) - top
            if box_tree.has_class(last, "spare") and room > 3 * page.marks.line_pitch:
                page.marks.rule(last, top, room)
        self._spread(bodies[-1], pages[-1].marks)
        return pages
