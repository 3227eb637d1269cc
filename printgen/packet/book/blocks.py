"""Makes the blocks of one book: their links, their pictures, and whether they span the page."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from html import unescape
from typing import Any

from markupsafe import Markup

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.wording import Forecasts
from printgen.model.references import Target
from printgen.packet.pieces import designs
from printgen.packet.pieces.long_text import captioned, filled_in, picture_in
from printgen.packet.pieces.templates import markup
from printgen.pdf.rendering.sides import Design, Side
from printgen.support.paper import PX, Size
from printgen.support.pictures.picture import Picture
from printgen.support.problems import Position
from printgen.support.words import word

_TABLE = re.compile(r"<table data-table.*?</table>", re.DOTALL)
_WIDE = re.compile(r"<!--wide-->(.*?)<!--/wide-->", re.DOTALL)
LARGER = 1.5  # points
LETTER_WIDTH, CELL_PADDING = 0.48, 0.8  # in ems
LONGEST_CELL_LINE, LONGEST_UNBROKEN = 18, 20  # letters
LARGE_PICTURE, LYING = 1.4, 1.3  # its width, in columns and in its own heights
USUAL_PICTURE, TALL_PICTURE = 0.55, 0.8  # the most of a column's height that one takes


@dataclass(frozen=True)
class Block:
    """A heading, some text, a room, a table or a picture."""

    side: Side
    spans: bool = False
    heads_next: bool = False
    continued: Side | None = None  # heads the rest of it, if it is longer than a column
    anchor: str = ""
    label: str = ""  # for the outline and the contents
    level: int = 1
    key: str = ""  # a room's, for the running head
    room: int | None = None  # a room's place among the encounters
    floor: str = ""  # a map's
    is_a_map: bool = False
    may_move: bool = False  # it has a heading of its own, so it can come a little early to fill a column


def _table_ems(table: str) -> tuple[float, float]:
    """Returns how wide a table must be, and how wide it would like to be."""
    columns: dict[int, list[str]] = {}
    for row in table.split("<tr>")[1:]:
        for number, cell in enumerate(re.findall(r"<t[dh][ >].*?</t[dh]>", row, re.DOTALL)):
            columns.setdefault(number, []).append(unescape(re.sub(r"<[^>]*>", "", cell)))
    least = [max(map(len, " ".join(cells).split()), default=0) for cells in columns.values()]
    # No column needs more than a few words to a line.
    liked = [
        max(word, min(max(map(len, cells)) / 2, LONGEST_CELL_LINE))
        for word, cells in zip(least, columns.values(), strict=True)
    ]
    padding = len(columns) * CELL_PADDING
    return sum(least) * LETTER_WIDTH + padding, sum(liked) * LETTER_WIDTH + padding


class Blocks:
    """`anchors` are the places that this book has, and `digits` those of its last page number."""

    def __init__(
        self, adventure: Adventure, forecasts: Forecasts, anchors: Collection[str], digits: int
    ) -> None:
        self.adventure, self.forecasts, self.anchors, self._digits = adventure, forecasts, anchors, digits
        self.column, self.span = (designs.galley(adventure.options, spans=spans) for spans in (False, True))
        self._uses: Counter[str] = Counter()

    def in_the_margin(self) -> "Blocks":
        """Returns a maker of notes for kept pages, which shares this one's anchors."""
        margin = copy(self)
        margin.column = margin.span = designs.note(self.adventure.options)
        return margin

    def enlarged(self) -> "Blocks":
        """Returns a maker of blocks in larger type, for a page that has few."""
        larger = copy(self)
        larger.column, larger.span = (
            replace(each, text=each.text + LARGER) for each in (self.column, self.span)
        )
        return larger

    def anchor(self, target: Target) -> str:
        """Returns the anchor of a place that is being set.

        A second place of one name gets an anchor of its own.
        """
        self._uses[target.anchor] += 1
        uses = self._uses[target.anchor]
        return target.anchor if uses == 1 else f"{target.anchor}x{uses}"

    def page_of(self, anchor: str, kind: str = "p") -> Markup:
        """Returns room for "(p. 4)", or for the bare number."""
        number = designs.page_number(self.adventure.options, kind, self._digits)
        return Markup(f'<img src="folio:{kind}{anchor}/{number.size.width}/{number.text}">')

    def link(self, target: Target, words: str, after: str = "") -> Markup:
        """Returns words that lead to a place, with its page. `words` and `after` are markup."""
        if target.anchor not in self.anchors:
            return Markup(words + after)
        # The page stays with the last word, and with any full stop.
        start, _, last = ("", "", words) if "<" in words else words.rpartition(" ")
        start = f"<span class={target.kind}>{start}</span> " if start else ""
        page = f"<span class={target.kind}>{last}</span> {self.page_of(target.anchor)}{after}"
        page = f"<span class=whole>{page}</span>" if len(last) <= LONGEST_UNBROKEN else page
        return Markup(f'<a data-link="#{target.anchor}">{start}{page}</a>')

    def figure(self, picture: Picture, caption: str = "", *, is_main: bool = False) -> Markup:
        """Returns a picture's markup, a column or a page wide.

        A section's own picture is often a map, and takes the page if it is large. Another must be wide.
        """
        column, span = self.column.size, self.span.size
        is_large = not picture.sized or picture.size.width * PX > LARGE_PICTURE * column.width
        is_lying = picture.size.width >= LYING * picture.size.height
        is_wide = is_large and (is_lying or (is_main and picture.sized))
        if isinstance(picture.width, float):
            is_wide = picture.width > column.width
        elif picture.width:
            is_wide = picture.width == "page"
        may_be_tall = is_main and (picture.width or picture.size.height > picture.size.width)
        share = TALL_PICTURE if may_be_tall else USUAL_PICTURE
        room = Size(span.width if is_wide else column.width, column.height * share)
        html = captioned(picture_in(picture, room), caption)
        return Markup(f"<!--wide-->{html}<!--/wide-->" if is_wide and span != column else html)

    def _table(self, found: re.Match[str]) -> str:
        least, liked = _table_ems(found[0])
        table = found[0]
        if least > self.span.plain_ems:
            table = table.replace("<table", "<table class=cramped", 1)
        if max(least, liked) <= self.column.plain_ems or self.span == self.column:
            return table
        return f"<!--wide--><div class=prose>{_WIDE.sub(lambda inner: inner[1], table)}</div><!--/wide-->"

    def side(self, template: str, design: Design, title: str, at: Position, **values: Any) -> Side:
        """Fills in one of the book's templates."""
        html = markup(self.adventure, f"book/{template}", design, book=self, title=title, **values)
        span = self.span if design == self.column else None
        html = filled_in(html, self.adventure, design, self.link, self.figure, span)
        return Side(design, html, title, at=at)

    def make(
        self, template: str, title: str, at: Position, place: dict[str, Any] | None = None, **values: Any
    ) -> Iterator[Block]:
        """Makes one block, and one for any table or picture in it that is too wide for a column."""
        place = place or {}
        side = self.side(template, self.span if place.get("spans") else self.column, title, at, **values)
        html = _TABLE.sub(self._table, side.html)
        is_whole = template not in ("text", "heading", "contents") or "<table" in html
        continued = partial(self._continued, title, at) if is_whole and title else lambda design: None
        narrow = _WIDE.sub("", html)
        blocks = [
            Block(replace(side, design=self.span, html=wide), spans=True, continued=continued(self.span))
            for wide in _WIDE.findall(html)
        ]
        if not blocks or re.search(r"<img|>\s*[^<\s]", narrow):
            blocks.insert(0, Block(replace(side, html=narrow), continued=continued(side.design)))
        if len(blocks) > 1:
            place = place | {"may_move": False}
        yield replace(blocks[0], **place)
        yield from (replace(block, key=place.get("key", "")) for block in blocks[1:])

    def _continued(self, title: str, at: Position, design: Design) -> Side:
        html = Markup("<p class=continued>{}</p>").format(word("continued", title=title))
        return Side(design, html, title, at=at)
