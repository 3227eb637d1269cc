"""Ornaments, tick boxes and spare writing lines, drawn straight into the page.

A box for each hit point would cost more to lay out than the rest of a card. So a track is hidden
text, one icon-font em to a box, which wraps and breaks like any other; and we draw where it fell.
"""

import json
import math
from typing import Any, Self

from printgen.pdf.rendering import box_tree
from printgen.pdf.rendering.folio_spaces import FolioSpace
from printgen.pdf.rendering.ornaments import Ornament, Ornaments
from printgen.pdf.rendering.recording import Recording, joined
from printgen.pdf.rendering.sides import Blank, Look
from printgen.pdf.rendering.weasy import boxes
from printgen.support.paper import MM, PX, Rect
from printgen.support.prose.findings import TICKED_BOX

BOX_SHARE = 0.86  # of its em; the rest parts it from the next
GROUP_GAP = 0.5  # the icon font's space
LINE_WIDTH = 0.4 / PX


def _colour(box: Any, side: str) -> str:
    colour = box.style[side]
    red, green, blue = (box.style["color"] if colour == "currentcolor" else colour).to("srgb").coordinates
    return f"{red:.3f} {green:.3f} {blue:.3f}"


def _tick(left: float, top: float, side: float) -> str:
    points = ((0.2, 0.5), (0.42, 0.76), (0.82, 0.22))
    start, turn, end = (f"{left + side * x:.2f} {top + side * y:.2f}" for x, y in points)
    return f"{side / 8:.2f} w 1 J 1 j {start} m {turn} l {end} l S"


class Marks:
    """What to draw over a page, and where a player may write on it."""

    def __init__(self, look: Look) -> None:
        self.line_pitch = float(dict(look.variables)["line"].removesuffix("mm")) * MM / PX
        self.weight = 0.5 if look.ink_saver else 1  # of its strokes, as a share of the usual
        self.shift = self.drop = 0.0  # how far right, and down, the boxes in hand are moved
        self.ornaments: list[Ornament] = []  # behind the text
        self.ticks: list[Ornament] = []  # over it
        self.drawing: list[str] = []
        self.blanks: list[Blank] = []
        self.links: list[tuple[str, Rect]] = []
        self.folio_spaces: list[str] = []

    def _rect(self, x: float, y: float, width: float, height: float) -> Rect:
        return Rect(*(round(side * PX, 2) for side in (x + self.shift, y + self.drop, width, height)))

    def _blank(self, name: str | None, is_box: bool, *sides: float) -> None:
        if name:
            self.blanks.append(Blank(name, is_box, self._rect(*sides)))

    def _ornament(self, name: str, x: float, y: float, width: float, height: float) -> Ornament:
        return Ornament(name, x + self.shift, y + self.drop, width, height)

    def _stamped_blanks(self, box: Any) -> None:
        for name, is_box, (x, y, width, height) in box.replacement.blanks():
            corner = box.content_box_x() + x / PX, box.content_box_y() + y / PX
            self._blank(name, is_box, *corner, width / PX, height / PX)

    def recordings(self, ornaments: Ornaments) -> tuple[Recording, Recording]:
        """Returns what goes behind the text, and what goes over it."""
        lines = Recording(f"q {' '.join(self.drawing)} Q".encode() if self.drawing else b"")
        return ornaments.drawn(self.ornaments), joined(ornaments.drawn(self.ticks), lines)

    def find(self, side: Any) -> Self:
        """Notes the ornaments, tracks, writing room, links and folio spaces in a side's box."""
        for box in box_tree.walk(side):
            data = box.element.attrib if box.element is not None else {}
            name = data.get("data-blank")
            if isinstance(box, boxes.TextBox):
                if box.style["visibility"] == "hidden" and box_tree.has_class(box, "track"):
                    self._track(box, name)
            elif isinstance(box, boxes.LineBox) or box.element_tag != getattr(box.element, "tag", None):
                continue
            elif "data-ornament" in data:
                place = box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height()
                self.ornaments.append(self._ornament(data["data-ornament"], *place))
            elif data.get("src", "").startswith("stamp:"):
                self._stamped_blanks(box)
            elif "data-link" in data:
                # A link that starts a new line leaves an empty box on the one before.
                if box.width > box.style["font_size"] / 3:
                    self.links.append((data["data-link"], self._rect(*box.hit_area())))
            elif "data-links" in data:
                # Places in a drawing, in points from its corner.
                for to, x, y, width, height in json.loads(data["data-links"]):
                    corner = box.content_box_x() + x / PX, box.content_box_y() + y / PX
                    self.links.append((to, self._rect(*corner, width / PX, height / PX)))
            elif "data-lines" in data:
                self._short_lines(box, int(data["data-lines"]))
            elif isinstance(getattr(box, "replacement", None), FolioSpace):
                self.folio_spaces.append(box.replacement.name)
            elif name and isinstance(box, boxes.BlockContainerBox) and not box_tree.has_class(box, "track"):
                self._writing_room(box, name)
        return self

    def _short_lines(self, box: Any, count: int) -> None:
        """Draws writing lines in a box: in one row, or in two if there are over four."""
        rows = 1 if count <= 4 else 2
        across = math.ceil(count / rows)
        pitch, gap = box.width / across, box.style["font_size"] * 0.6
        self.drawing.append(f"{_colour(box, 'border_bottom_color')} rg")
        for row, place in (divmod(number, across) for number in range(count)):
            x = box.content_box_x() + place * pitch + self.shift
            y = box.content_box_y() + (row + 1) * box.height / rows - 1 + self.drop
            self.drawing.append(f"{x:.2f} {y:.2f} {pitch - gap:.2f} {LINE_WIDTH * self.weight:.2f} re f")

    def _writing_room(self, box: Any, name: str) -> None:
        """Notes as a blank what is left of the box, to the right of its printed label."""
        if box_tree.has_class(box, "spare"):
            return
        printed = [
            text for text in box_tree.walk(box) if isinstance(text, boxes.TextBox) and text.text.strip()
        ]
        left = max((text.position_x + text.width + 3 for text in printed), default=box.content_box_x())
        width = box.content_box_x() + box.width - left
        if width > 12:
            self._blank(name, False, left, box.padding_box_y() + 1, width, box.padding_height() - 2)

    def _track(self, text: Any, name: str | None) -> None:
        em = text.style["font_size"]
        side, x = em * BOX_SHARE, text.position_x + 0.5
        y = text.position_y + (text.height - side) / 2
        for char in text.text:
            if not char.isspace():
                self.ticks.append(self._ornament("tick-box", x, y, side, side))
                self._blank(name, True, x, y, side, side)
            if char == TICKED_BOX:
                self.drawing.append(
                    f"{_colour(text, 'color')} RG {_tick(x + self.shift, y + self.drop, side)}"
                )
            x += em * (GROUP_GAP if char.isspace() else 1)

    def rule(self, spare: Any, top: float, room: float) -> None:
        """Draws writing lines down `room`, as wide as `spare` and in its colour."""
        left = spare.content_box_x()
        # Filled, as WeasyPrint's borders are: on a screen, a stroke as thin would look heavier.
        self.drawing.append(f"{_colour(spare, 'border_bottom_color')} rg")
        for number in range(1, int((room - 2) / self.line_pitch) + 1):
            y, thickness = top + number * self.line_pitch, LINE_WIDTH * self.weight
            self.drawing.append(f"{left + self.shift:.2f} {y:.2f} {spare.width:.2f} {thickness:.2f} re f")
            name = spare.element.get("data-blank")
            self._blank(name, False, left, y - self.line_pitch + 1, spare.width, self.line_pitch - 2)
