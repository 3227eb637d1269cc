"""What many cards or sheets share is laid out once, and stamped on each.

A template puts `<!--stamp-->` and `<!--/stamp-->` round blocks that look the same whatever is beside them.
In the side, each run of such blocks becomes one picture, which replays their drawings.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any, NamedTuple

from printgen.pdf.rendering import box_tree
from printgen.pdf.rendering.lettering import restyle_letters
from printgen.pdf.rendering.marks import Marks
from printgen.pdf.rendering.recording import Recording, joined, play
from printgen.pdf.rendering.sides import Blank, Design
from printgen.pdf.rendering.typesetter import Typesetter, article
from printgen.support.paper import PX

_STAMP = re.compile(r"<!--stamp-->(.*?)<!--/stamp-->", re.DOTALL)
_RUN = re.compile(r"<!--stamp-->.*?<!--/stamp-->(?!\s*<!--stamp-->)", re.DOTALL)
_NO_STAMP = re.compile(r"<img|<svg|data-link")
MOST_KEPT = 1000


class Stamp(NamedTuple):
    """Some blocks, drawn from their own top left corner. Lengths are in CSS pixels."""

    width: float
    height: float
    recording: Recording
    blanks: list[Blank]


@dataclass(frozen=True)
class StampRun:
    """Stamps, one under another. They act as a picture for WeasyPrint, by the last two methods."""

    stamps: list[Stamp]

    def blanks(self) -> Iterator[Blank]:
        """Yields where a player may write, from the top of the first stamp."""
        top = 0.0
        for stamp in self.stamps:
            yield from (
                blank._replace(rect=blank.rect._replace(y=blank.rect.y + top)) for blank in stamp.blanks
            )
            top += stamp.height * PX

    def get_intrinsic_size(self, *_: object) -> tuple[float, float, None]:
        """Tells WeasyPrint how much room to leave."""
        height = sum(stamp.height for stamp in self.stamps)
        return max(*(stamp.width for stamp in self.stamps), 0.01), max(height, 0.01), None

    def draw(self, stream: Any, *_: object) -> None:
        """Replays each stamp."""
        for stamp in self.stamps:
            play(stamp.recording, stream)
            stream.stream.append(b"1 0 0 1 0 %.3f cm" % stamp.height)


def _stamp(side: Any, typesetter: Typesetter) -> Stamp | None:
    """What cannot be drawn whole is left to its side, so that the fault is that side's."""
    left, top = side.content_box_x(), side.content_box_y()
    marks = Marks(typesetter.look)
    marks.shift, marks.drop = -left, -top
    marks.find(side)

    def paint(stream: Any) -> None:
        with stream.stacked():
            # Ink-saver may have left the pen hollow.
            stream.stream.append(b"0 Tr")
            stream.transform(e=-left, f=-top)
            box_tree.paint(side, stream)
        restyle_letters(stream, typesetter.look)

    text = typesetter.recorder.record(paint)
    if any(font.missing for _, font in text.fonts):
        return None
    behind, over = marks.recordings(typesetter.ornaments)
    width = max((box.border_box_x() + box.border_width() - left for box in side.children), default=0)
    return Stamp(width, side.height, joined(behind, text, over), marks.blanks)


class Stamps:
    """The stamps of one batch."""

    def __init__(self, typesetter: Typesetter, design: Design) -> None:
        self._typesetter, self._design = typesetter, design
        self._kept = typesetter.stamps.setdefault(design, {})
        if len(self._kept) > MOST_KEPT:
            self._kept.clear()
        self.pictures: dict[str, Any] = {}  # by URL; WeasyPrint adds the real ones, so each is opened once

    def stamped(self, sides: list[tuple[float, str]]) -> list[str]:
        """Returns each side's markup, with pictures in place of the blocks that it shares."""
        # A GM's stylesheet may make any block depend on its neighbours.
        if self._typesetter.look.style.css:
            return [html for _, html in sides]
        blocks = dict.fromkeys((size, block) for size, html in sides for block in _STAMP.findall(html))
        if new := [block for block in blocks if block not in self._kept and not _NO_STAMP.search(block[1])]:
            self._make(new)
        return [self._with_pictures(size, html) for size, html in sides]

    def _with_pictures(self, size: float, html: str) -> str:
        def picture(run: re.Match[str]) -> str:
            stamps = [self._kept.get((size, block)) for block in _STAMP.findall(run[0])]
            if None in stamps:
                return run[0]
            url = f"stamp:{len(self.pictures)}"
            self.pictures[url] = StampRun(list(filter(None, stamps)))
            return f"<img src={url}>"

        return _RUN.sub(picture, html)

    def _make(self, blocks: list[tuple[float, str]]) -> None:
        """A block that would not fit a side by itself makes no stamp."""
        design = self._design
        body = "".join(article(design, size, html) for size, html in blocks)
        # All on one long page, as a page costs more than most stamps do.
        rules = (
            f"@page{{size:{design.size.width}pt 1000000pt;margin:{design.margin}pt}}"
            "article{break-before:auto;display:flow-root}"
        )
        page = self._typesetter.lay_out(design, body, rules).pages[0]
        for block, side in zip(blocks, chain(box_tree.articles(page), repeat(None)), strict=False):
            self._kept[block] = None
            if side and box_tree.fits_alone(side, design.inner.height / PX):
                self._kept[block] = _stamp(side, self._typesetter)
