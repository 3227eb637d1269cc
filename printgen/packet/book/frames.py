"""What helps a GM find things: contents, running heads, folios and the page numbers of references."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple, Protocol

from printgen.adventure.adventure import Adventure
from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.pieces import designs
from printgen.packet.pieces.templates import fill
from printgen.pdf.imposition.layout import Layout, Placement, alone
from printgen.pdf.imposition.pagination import Frame
from printgen.pdf.rendering.sides import Render, Side
from printgen.support.paper import Rect
from printgen.support.words import word

LINES_A_BLOCK = 40
LONGEST_HEAD = 70  # letters
LETTER_OF_A_HEAD = 0.65  # ems


class BookPage(NamedTuple):
    """A page that has yet to be numbered."""

    placements: Sequence[Placement]
    head: str
    source: str = ""  # which of the module's pages it has
    frame: Frame | None = None  # if it is not the book's usual one
    rule: Rect | None = None
    is_kept: bool = False
    notes: str = ""  # the anchor of a kept page's notes, if they are on another

    @property
    def reach(self) -> float:
        """How far down the page its blocks come."""
        return max((placed.rect.bottom for placed in self.placements), default=0)


class Listable(Protocol):
    """What may have a line in the contents."""

    @property
    def label(self) -> str: ...
    @property
    def level(self) -> int: ...
    @property
    def anchor(self) -> str: ...


def contents(book: Blocks, blocks: Sequence[Listable]) -> Iterator[Block]:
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


def _clipped(words: str, ems: float) -> str:
    """A running head only repeats what is printed whole elsewhere."""
    most = min(LONGEST_HEAD, int(ems / LETTER_OF_A_HEAD))
    if len(words) <= most:
        return words
    return words[:most].rsplit(" ", 1)[0] + " …"


def rooms_head(keys: Sequence[str]) -> str:
    """Returns the running head of a page that has these rooms."""
    keys = list(dict.fromkeys(keys))
    if len(keys) < 2:
        return f"Room {keys[0]}" if keys else ""
    return f"Rooms {keys[0]}–{keys[-1]}"


def _head_and_foot(adventure: Adventure, page: BookPage, folio: int) -> Iterator[Side]:
    """The head is the whole paper. A slim frame has its folio there, and no foot."""
    options, is_left = adventure.options, folio % 2 == 0
    frame = page.frame or designs.book_frame(options)
    design = designs.book_head(options, frame)
    ems = design.plain_ems
    values = {"words": _clipped(page.head, ems), "page": page, "folio": folio if frame.is_slim else None}
    yield Side(design, fill(adventure, "book/head", design, is_left=is_left, **values), "A running head")
    if not frame.is_slim:
        design = designs.book_foot(options, frame.size.width)
        title = _clipped(adventure.packet.title or adventure.game.title, ems)
        html = fill(
            adventure, "book/foot", design, title=title, folio=folio, margin=frame.area.x, is_left=is_left
        )
        yield Side(design, html, "The foot of a page")


def _page_number(adventure: Adventure, kind: str, number: int, digits: int) -> Side:
    html = f"<p class=in-text>(p. {number})</p>" if kind == "p" else f"<p>{number}</p>"
    return Side(designs.page_number(adventure.options, kind, digits), html, "A page number")


def numbered(
    adventure: Adventure, pages: Sequence[BookPage], first: int, digits: int, render: Render
) -> list[Layout]:
    """Gives each page its running head and its folio, and fills in every reference."""
    folios = dict(enumerate(pages, first))
    page_of = {placed.anchor: folio for folio, page in folios.items() for placed in page.placements}
    folio_spaces = {
        space for page in pages for placed in page.placements for space in placed.proof.facts.folio_spaces
    }
    numbers = {
        space: _page_number(adventure, space[0], page_of[space[1:]], digits) for space in sorted(folio_spaces)
    }
    for folio, page in folios.items():
        if page.notes:
            words = [page.head, word("notes_on_page", page=page_of[page.notes])]
            folios[folio] = page._replace(head=" · ".join(filter(None, words)))
    frames = [list(_head_and_foot(adventure, page, folio)) for folio, page in folios.items()]
    in_order = sorted(numbers.values(), key=lambda side: side.html)
    proofs, orders = render([*in_order, *(side for sides in frames for side in sides)]), count()

    def filled(placed: Placement) -> Placement:
        proof = placed.proof
        if proof.facts.folio_spaces:
            proof = replace(
                proof, inserts={space: proofs[numbers[space]][0] for space in proof.facts.folio_spaces}
            )
        return placed._replace(proof=proof, order=next(orders))

    layouts = []
    for page, (head, *feet) in zip(pages, frames, strict=True):
        paper = alone(proofs[head][0])
        placements = [*paper.placements, *map(filled, page.placements)]
        for [foot] in map(proofs.__getitem__, feet):
            rect = Rect(0, paper.size.height - foot.size.height, *foot.size)
            placements.append(Placement(foot, rect, 0, rect))
        layouts.append(Layout(paper.size, tuple(placements)))
    return layouts
