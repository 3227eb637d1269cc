"""What helps a GM find things: contents, running heads, folios and the page numbers of references."""

from collections.abc import Iterator, Sequence

from printgen.adventure.adventure import Adventure
from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.pieces import designs
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Side

LINES_A_BLOCK = 40
LONGEST_HEAD = 70  # letters


def contents(book: Blocks, blocks: Sequence[Block]) -> Iterator[Block]:
    """Lists the sections, tables and rooms. The appendices have just their headings."""
    entries = [
        block
        for block in blocks
        if block.label and block.level < 3 and block.anchor.startswith(("section", "table", "room"))
    ]
    at = book.adventure.packet.source.at
    place = {"heads_next": True, "anchor": "contents", "label": "Contents"}
    yield from book.make("heading", "Contents", at, place, level=1, words="Contents")
    for start in range(0, len(entries), LINES_A_BLOCK):
        yield from book.make("contents", "Contents", at, entries=entries[start : start + LINES_A_BLOCK])


def _clipped(words: str) -> str:
    """A running head only repeats what is printed whole elsewhere."""
    if len(words) <= LONGEST_HEAD:
        return words
    return words[:LONGEST_HEAD].rsplit(" ", 1)[0] + " …"


def head(adventure: Adventure, keys: Sequence[str], chapter: str, folio: int) -> Side:
    """The paper, with the rooms that are on it, or else the chapter."""
    keys = list(dict.fromkeys(keys))
    words = chapter
    if keys:
        words = f"Room {keys[0]}" if len(keys) == 1 else f"Rooms {keys[0]}–{keys[-1]}"
    design = designs.book_head(adventure.options)
    html = fill(adventure, "book/head", design, words=_clipped(words), is_left=folio % 2 == 0)
    return Side(design, html, "A running head")


def foot(adventure: Adventure, folio: int) -> Side:
    design, (area, _) = designs.book_foot(adventure.options), designs.book_area(adventure.options)
    title = _clipped(adventure.packet.title or adventure.system.title)
    is_left = folio % 2 == 0
    html = fill(adventure, "book/foot", design, title=title, folio=folio, margin=area.x, is_left=is_left)
    return Side(design, html, "The foot of a page")


def page_number(adventure: Adventure, kind: str, number: int, digits: int) -> Side:
    html = f"<p class=in-text>(p. {number})</p>" if kind == "p" else f"<p>{number}</p>"
    return Side(designs.page_number(adventure.options, kind, digits), html, "A page number")
