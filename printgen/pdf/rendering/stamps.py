"""What many cards share is laid out once, and stamped on each.

A template puts `<!--stamp-->` and `<!--/stamp-->` round one block that looks the same whatever is beside
it. In the card, that block becomes a picture of the same size, which replays the block's drawing.
"""

import re
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

from printgen.pdf.rendering import box_tree
from printgen.pdf.rendering.marks import Marks
from printgen.pdf.rendering.sides import Design
from printgen.pdf.rendering.typesetter import Typesetter, article
from printgen.support.paper import PX

_STAMP = re.compile(r"\s*<!--stamp-->(.*?)<!--/stamp-->\s*", re.DOTALL)
_COPIED_STYLES = ("float", "position", "clear", "break_before", "break_after")
MOST_KEPT = 1000


@dataclass
class Stamp:
    """A stamp acts as a picture for WeasyPrint, by these two methods."""

    side: Any  # the box of a side that holds only this block
    marks: Marks
    drawing: list[bytes] | None = None

    @property
    def box(self) -> Any:
        return self.side.children[0]

    def get_intrinsic_size(self, *_: object) -> tuple[float, float, None]:
        return self.box.border_width(), self.box.border_height(), None

    def draw(self, stream: Any, *_: object) -> None:
        if self.drawing is None:
            once = stream.clone()
            once.transform(e=-self.box.border_box_x(), f=-self.box.border_box_y())
            box_tree.paint(self.side, once)
            self.drawing = [*once.stream, " ".join(self.marks.drawing).encode()]
        stream.stream += self.drawing

    @property
    def role(self) -> str:
        """An emblem must still be found when it is a stamp."""
        return " stamped-emblem" if box_tree.has_class(self.box, "emblem") else ""

    @property
    def css(self) -> str:
        """Puts the picture where the block would have been."""
        sides = ("top", "right", "bottom", "left")
        margins = " ".join(f"{getattr(self.box, f'margin_{side}')}px" for side in sides)
        copied = "".join(f"{key.replace('_', '-')}:{self.box.style[key]};" for key in _COPIED_STYLES)
        return f"display:block;object-fit:fill;{copied}margin:{margins}"


class Stamps:
    """The stamps of one batch, whose pages share their fonts."""

    def __init__(self, typesetter: Typesetter, design: Design) -> None:
        self._typesetter, self._design = typesetter, design
        self._names: dict[tuple[float, str], str] = {}
        self._rules: dict[str, int] = {}
        self.pictures: dict[str, Any] = {}  # by URL; WeasyPrint adds the real ones, so each is opened once

    @property
    def css(self) -> str:
        return "".join(f".stamp-{number}{{{rule}}}" for rule, number in self._rules.items())

    def stamped(self, sides: list[tuple[float, str]]) -> list[str]:
        """Returns each side's markup, with pictures in place of the blocks that it shares."""
        # A GM's stylesheet may make any block depend on its neighbours.
        if not self._typesetter.look.style.css:
            blocks = dict.fromkeys((size, block) for size, html in sides for block in _STAMP.findall(html))
            self._make([block for block in blocks if block not in self._names])
        return [self._with_pictures(size, html) for size, html in sides]

    def _with_pictures(self, size: float, html: str) -> str:
        return _STAMP.sub(lambda found: self._names.get((size, found[1]), found[0]), html)

    def _make(self, blocks: list[tuple[float, str]]) -> None:
        design, kept = self._design, self._typesetter.stamps
        if len(kept) > MOST_KEPT:
            kept.clear()
        if new := [block for block in blocks if (design, *block) not in kept]:
            body = "".join(article(design, size, html, number) for number, (size, html) in enumerate(new))
            # All on one long page, as a page costs more than most stamps do.
            rules = (
                f"@page{{size:{design.size.width}pt 1000000pt;margin:{design.margin}pt}}"
                "article{break-before:auto;display:flow-root}"
            )
            page = self._typesetter.lay_out(design, body, rules).pages[0]
            for block, side in zip(new, chain(box_tree.articles(page), repeat(None)), strict=False):
                fits = side and box_tree.fits_alone(side, design.inner.height / PX)
                kept[design, *block] = side if fits else None
        for block in blocks:
            if side := kept[design, *block]:
                stamp = Stamp(side, Marks(self._typesetter.look))
                stamp.marks.find(side)
                url, rule = f"stamp:{len(self.pictures)}", self._rules.setdefault(stamp.css, len(self._rules))
                self.pictures[url], self._names[block] = (
                    stamp,
                    f'<img class="stamp-{rule}{stamp.role}" src={url}>',
                )
