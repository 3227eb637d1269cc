"""The GM's book: its blocks are set one column wide, packed onto pages, and then told their page numbers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from printgen.adventure.adventure import Adventure
from printgen.maps.layout import lay_out
from printgen.maps.plan import Floor
from printgen.packet.book.appendices import appendices, appendices_of
from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.book.frames import contents, foot, head, page_number
from printgen.packet.book.maps import small_map
from printgen.packet.book.story import chapters, story, targets
from printgen.packet.pieces import designs
from printgen.pdf.columns import NEVER, Slice
from printgen.pdf.imposition.layout import Layout, Placement, alone
from printgen.pdf.imposition.pagination import Placed, paginate
from printgen.pdf.rendering.sides import Proof, Proofs, Render
from printgen.support.paper import Rect
from printgen.support.problems import quoted, refusal

CONTENTS_PAST = 6  # pages
SMALL_MAPS_UP_TO = 80  # rooms on a floor; each small map has the book paginated again
LETTERS_A_PAGE = 3_000  # of Letter paper, to guess how wide the page numbers will be


class _Set(NamedTuple):
    """One slice of a block, as it was set."""

    proof: Proof
    block: Block
    is_first: bool = False
    order: int = 0


_Pages = list[list[Placed[_Set]]]


def _slices(blocks: Sequence[Block], proofs: Proofs) -> Iterator[tuple[Slice[_Set], bool]]:
    for order, block in enumerate(blocks):
        own = [
            Slice(_Set(each, block, number == 0, order), each.size.height, each.facts.lead, each.facts.bond)
            for number, each in enumerate(proofs[block.side])
        ]
        heads = proofs.get(block.continued, []) if block.continued else []
        continued = [Slice(_Set(proof, block), proof.size.height) for proof in heads]
        if order and blocks[order - 1].heads_next:
            own[0] = replace(own[0], bond=NEVER)
        yield own[0], block.spans
        for each in own[1:]:
            repeated = []
            if each.content.proof.facts.head is not None:
                table_head = own[each.content.proof.facts.head]
                repeated.append(replace(table_head, content=_Set(table_head.content.proof, block)))
            yield replace(each, heads=(*continued, *repeated)), block.spans


def _with_spanning_headings(blocks: Sequence[Block], book: Blocks) -> list[Block]:
    """A heading goes with what it heads."""
    changed = list(blocks)
    for index in reversed(range(len(blocks) - 1)):
        if changed[index].heads_next and changed[index + 1].spans:
            side = replace(changed[index].side, design=book.span)
            changed[index] = replace(changed[index], spans=True, side=side)
    return changed


def _set(blocks: Sequence[Block], proofs: Proofs, book: Blocks, render: Render) -> _Pages:
    """Adds to `proofs` whatever has yet to be rendered."""
    proofs |= render(block.side for block in blocks if block.side not in proofs)
    long = [block.continued for block in blocks if block.continued and len(proofs[block.side]) > 1]
    proofs |= render(side for side in long if side not in proofs)
    area, count = designs.book_area(book.adventure.options)
    pages = paginate(list(_slices(blocks, proofs)), area, count, designs.BOOK_GUTTER)
    for (proof, block, *_), _, top in (placed for page in pages for placed in page):
        if top + proof.size.height > area.bottom + 1:
            cause = f"part of {quoted(block.side.title)} is taller than a page of the book, and cannot be cut"
            raise refusal(block.side.at, "does-not-fit", cause, "make it smaller, or choose larger paper")
    return pages


def _tightened(block: Block, proofs: Proofs, room: float) -> Block:
    """A room of just over half a column, set to take half: with less leading, and if need be smaller."""
    halves, design = 2 * sum(proof.size.height for proof in proofs[block.side]) / room, block.side.design
    if block.room is None or not block.key or not 0.99 < halves <= 1.17:
        return block
    text = design.text if halves <= 1.05 else max(design.text - 0.5, design.least)
    tight = replace(design, kind=f"tight {design.kind}", text=text)
    return replace(block, side=replace(block.side, design=tight))


def _packed(blocks: list[Block], proofs: Proofs, book: Blocks, render: Render) -> tuple[list[Block], _Pages]:
    """Rooms are never split to fill a column. Where that leaves pages half empty, they are set tighter."""
    area, pages = designs.book_area(book.adventure.options)[0], _set(blocks, proofs, book, render)
    reaches = [max(top + each.proof.size.height for each, _, top in page) - area.y for page in pages[:-1]]
    if sum(reach < area.height * 2 / 3 for reach in reaches) > len(reaches) / 10:
        tighter = [_tightened(block, proofs, area.height) for block in blocks]
        if len(fewer := _set(tighter, proofs, book, render)) < len(pages):
            return tighter, fewer
    return blocks, pages


def _spreads(pages: _Pages, first: int) -> list[list[_Set]]:
    """Returns what starts on each pair of facing pages."""
    pairs = groupby(enumerate(pages, first), key=lambda each: each[0] // 2)
    return [[each for _, page in pair for each, *_ in page if each.is_first] for _, pair in pairs]


def _with_small_maps(
    blocks: list[Block], pages: _Pages, first: int, book: Blocks, paged: Callable[[list[Block]], _Pages]
) -> _Pages:
    """Puts a small map before the first room of each spread that has no map of its floor."""
    floors = [plan for plan in lay_out(book.adventure.dungeon) if 1 < len(plan.rooms) <= SMALL_MAPS_UP_TO]
    floor_of: dict[int | None, Floor] = {room.number: plan for plan in floors for room in plan.rooms}
    blanks, added, blocks = cache(lambda plan: small_map(book, plan, ())), dict[int, Floor](), list(blocks)
    spread = 0
    while floors and spread < len(spreads := _spreads(pages, first)):
        shown = {each.block.floor for each in spreads[spread]}
        rooms = (each for each in spreads[spread] if each.block.room in floor_of)
        if lost := next((each for each in rooms if floor_of[each.block.room].name not in shown), None):
            added[lost.order] = floor_of[lost.block.room]
            blocks.insert(lost.order, blanks(added[lost.order]))
            pages = paged(blocks)
        spread += 1
    for each_spread in _spreads(pages, first):
        marked = {each.block.room for each in each_spread if each.block.room is not None}
        for order in {each.order for each in each_spread} & added.keys():
            blocks[order] = small_map(book, added[order], marked)
    return paged(blocks) if added else pages


def _guess_digits(adventure: Adventure) -> int:
    area, _ = designs.book_area(adventure.options)
    size = area.width * area.height / designs.galley(adventure.options).text ** 2 / 4000
    values = (value for entry in chapters(adventure) for _, value in entry)
    letters = sum(len(value) for value in values if isinstance(value, str))
    letters += 400 * (len(adventure.encounters) + len(adventure.bestiary))
    return len(str(int(2 + letters / (LETTERS_A_PAGE * size))))


def book_pages(adventure: Adventure, render: Render, first: int) -> list[Layout]:
    """The pages after the cover. `first` is the number of the first of them."""
    entries, packet, digits = chapters(adventure), adventure.packet, _guess_digits(adventure)
    listed = appendices_of(adventure, has_story=bool(entries))
    anchors = {target.anchor for entry in entries for target in targets(entry)}
    anchors |= {target.anchor for target in listed.targets}
    proofs: Proofs = {}
    while True:
        book = Blocks(adventure, anchors, digits)
        blocks = _with_spanning_headings([*story(book), *appendices(book, listed)], book)
        blocks, pages = _packed(blocks, proofs, book, render)
        is_long = first + len(pages) - 1 > CONTENTS_PAST
        if blocks and packet.has("contents") and (is_long or packet.names("contents")):
            blocks = [*contents(book, blocks), *blocks]
            pages = _set(blocks, proofs, book, render)
        if packet.has("map"):
            paged = partial(_set, proofs=proofs, book=book, render=render)
            pages = _with_small_maps(blocks, pages, first, book, paged)
        if len(str(first + len(pages) - 1)) <= digits:
            return _numbered(adventure, pages, first, digits, render)
        digits += 1


def _map_head(adventure: Adventure, block: Block) -> str:
    return f"Map: {block.floor}" if len(lay_out(adventure.dungeon)) > 1 else "Map"


def _numbered(
    adventure: Adventure, pages: Sequence[Sequence[Placed[_Set]]], first: int, digits: int, render: Render
) -> list[Layout]:
    """Gives each page its running head and its folio, and fills in every reference."""
    folios = dict(enumerate(pages, first))
    page_of = {
        each.block.anchor: folio for folio, page in folios.items() for each, *_ in page if each.is_first
    }
    slots = {slot for page in pages for each, *_ in page for slot in each.proof.facts.slots}
    numbers = {slot: page_number(adventure, slot[0], page_of[slot[1:]], digits) for slot in sorted(slots)}
    frames, chapter = {}, ""
    for folio, page in folios.items():
        blocks = [each.block for each, *_ in page]
        starting = [block.label for block in blocks if block.label and block.level == 1 and not block.key]
        words = starting[0] if starting else chapter
        if all(block.floor for block in blocks):
            words = _map_head(adventure, blocks[0])
        keys = [block.key for block in blocks if block.key]
        frames[folio] = head(adventure, keys, words, folio), foot(adventure, folio)
        chapter = starting[-1] if starting else chapter
    in_order = sorted(numbers.values(), key=lambda side: side.html)
    proofs = render([*in_order, *(side for pair in frames.values() for side in pair)])

    def placement(placed: Placed[_Set]) -> Placement:
        (proof, block, is_first, order), x, y = placed
        if proof.facts.slots:
            proof = replace(proof, inserts={slot: proofs[numbers[slot]][0] for slot in proof.facts.slots})
        rect = Rect(x, y, *proof.size)
        label, anchor = (block.label, block.anchor) if is_first else ("", "")
        return Placement(proof, rect, 0, rect, label, block.side.at, anchor, block.level, order)

    layouts = []
    for folio, page in folios.items():
        paper, [bottom] = alone(proofs[frames[folio][0]][0]), proofs[frames[folio][1]]
        rect = Rect(0, paper.size.height - bottom.size.height, *bottom.size)
        placements = (*paper.placements, *map(placement, page), Placement(bottom, rect, 0, rect))
        layouts.append(replace(paper, placements=placements))
    return layouts
