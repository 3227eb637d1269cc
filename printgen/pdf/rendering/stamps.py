"""What many cards or sheets share is laid out once, and stamped on each.

A template puts `<!--stamp-->` and `<!--/stamp-->` round blocks that look the same whatever is beside them.
In the side, each run of such blocks becomes one picture, which replays their drawings.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

from printgen.pdf.rendering import box_tree
from printgen.pdf.rendering.marks import Marks
from printgen.pdf.rendering.sides import Design
from printgen.pdf.rendering.typesetter import Typesetter, article
from printgen.support.paper import PX

_STAMP = re.compile(r"<!--stamp-->(.*?)<!--/stamp-->", re.DOTALL)
_RUN = re.compile(r"<!--stamp-->.*?<!--/stamp-->(?!\s*<!--stamp-->)", re.DOTALL)
MOST_KEPT = 1000


@dataclass(frozen=True, eq=False)
class Stamp:
    """The box of a side that holds only these blocks, and its marks."""

    side: Any
    marks: Marks

    @property
    def width(self) -> float:
        return float(max((box.border_width() for box in self.side.children), default=0))


@dataclass(frozen=True)
class StampRun:
    """Stamps, one under another. They act as a picture for WeasyPrint, by the last two methods."""

    stamps: list[Stamp]
    drawings: dict[Stamp, list[bytes]]  # of the whole batch, whose pages share their fonts

    def placed(self) -> Iterator[tuple[Stamp, float, float]]:
        """Yields each, with how far right and down its boxes must move to stand in the picture."""
        top = 0.0
        for stamp in self.stamps:
            yield stamp, -stamp.side.content_box_x(), top - stamp.side.content_box_y()
            top += stamp.side.height

    def get_intrinsic_size(self, *_: object) -> tuple[float, float, None]:
        height = sum(stamp.side.height for stamp in self.stamps)
        return max(stamp.width for stamp in self.stamps), max(height, 0.01), None

    def draw(self, stream: Any, *_: object) -> None:
        for stamp, right, down in self.placed():
            if stamp not in self.drawings:
                once = stream.clone()
                box_tree.paint(stamp.side, once)
                self.drawings[stamp] = once.stream
            stream.stream += [b"q 1 0 0 1 %.2f %.2f cm" % (right, down), *self.drawings[stamp], b"Q"]


class Stamps:
    """The stamps of one batch."""

    def __init__(self, typesetter: Typesetter, design: Design) -> None:
        self._typesetter, self._design = typesetter, design
        self._kept = typesetter.stamps.setdefault(design, {})
        if len(self._kept) > MOST_KEPT:
            self._kept.clear()
        self._drawings: dict[Stamp, list[bytes]] = {}
        self.pictures: dict[str, Any] = {}  # by URL; WeasyPrint adds the real ones, so each is opened once

    def stamped(self, sides: list[tuple[float, str]]) -> list[str]:
        """Returns each side's markup, with pictures in place of the blocks that it shares."""
        # A GM's stylesheet may make any block depend on its neighbours.
        if self._typesetter.look.style.css:
            return [html for _, html in sides]
        blocks = dict.fromkeys((size, block) for size, html in sides for block in _STAMP.findall(html))
        if new := [block for block in blocks if block not in self._kept]:
            self._make(new)
        return [self._with_pictures(size, html) for size, html in sides]

    def _with_pictures(self, size: float, html: str) -> str:
        def picture(run: re.Match[str]) -> str:
            stamps = [self._kept[size, block] for block in _STAMP.findall(run[0])]
            if not all(stamps):
                return run[0]
            url = f"stamp:{len(self.pictures)}"
            self.pictures[url] = StampRun(stamps, self._drawings)
            return f"<img class=stamp src={url}>"

        return _RUN.sub(picture, html)

    def _make(self, blocks: list[tuple[float, str]]) -> None:
        """A block that would not fit a side by itself makes no stamp."""
        design = self._design
        body = "".join(article(design, size, html, number) for number, (size, html) in enumerate(blocks))
        # All on one long page, as a page costs more than most stamps do.
        rules = (
            f"@page{{size:{design.size.width}pt 1000000pt;margin:{design.margin}pt}}"
            "article{break-before:auto;display:flow-root}"
        )
        page = self._typesetter.lay_out(design, body, rules).pages[0]
        for block, side in zip(blocks, chain(box_tree.articles(page), repeat(None)), strict=False):
            self._kept[block] = None
            if side and box_tree.fits_alone(side, design.inner.height / PX):
                self._kept[block] = Stamp(side, Marks(self._typesetter.look).find(side))
