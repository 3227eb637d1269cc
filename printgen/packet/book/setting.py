"""The GM's book: its blocks are set one column wide, packed onto pages, and then told their page numbers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby

from printgen.adventure.adventure import Adventure
from printgen.maps.layout import lay_out
from printgen.maps.plan import Floor
from printgen.packet.book.appendices import Appendices, appendices, appendices_of
from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.book.frames import BookPage, contents, numbered, rooms_head
from printgen.packet.book.maps import small_map
from printgen.packet.book.run_sheet.setting import RunSheet, run_sheet
from printgen.packet.book.slices import BlockSlice, check_fit, placement_of, render_blocks, slices_of
from printgen.packet.book.story import chapters, story, targets
from printgen.packet.pieces import designs
from printgen.pdf.imposition.layout import Layout
from printgen.pdf.imposition.pagination import Placed, paginate
from printgen.pdf.rendering.sides import Proofs, Render, Side

CONTENTS_PAST = 6  # pages, besides the run sheet
SMALL_MAPS_UP_TO = 80  # rooms on a floor; each small map has the book paginated again
LETTERS_A_PAGE = 3_000  # of Letter paper, to guess how wide the page numbers will be


_Pages = list[list[Placed[BlockSlice]]]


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
    render_blocks(blocks, proofs, render)
    area, count = designs.book_area(book.adventure.options)
    pages = paginate(list(slices_of(blocks, proofs)), area, count, designs.BOOK_GUTTER)
    for page in pages:
        check_fit(page, area)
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


def _spreads(pages: _Pages, first: int) -> list[list[BlockSlice]]:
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
    kept = len(adventure.module_pdf.kept) if adventure.module_pdf else 0
    return len(str(int(2 + kept + letters / (LETTERS_A_PAGE * size))))


def _map_head(adventure: Adventure, block: Block) -> str:
    return f"Map: {block.floor}" if len(lay_out(adventure.dungeon)) > 1 else "Map"


def _headed(adventure: Adventure, pages: _Pages) -> Iterator[BookPage]:
    """A page's running head is its rooms, or else its chapter."""
    chapter = ""
    for page in pages:
        blocks = [each.block for each, *_ in page]
        starting = [block.label for block in blocks if block.label and block.level == 1 and not block.key]
        words = starting[0] if starting else chapter
        if all(block.floor for block in blocks):
            words = _map_head(adventure, blocks[0])
        words = rooms_head([block.key for block in blocks if block.key]) or words
        yield BookPage([placement_of(*each) for each in page], words)
        chapter = starting[-1] if starting else chapter


def _has_contents(adventure: Adventure, pages: int) -> bool:
    packet = adventure.packet
    return packet.has("contents") and (pages > CONTENTS_PAST or packet.names("contents"))


def _flowing(
    book: Blocks, listed: Appendices, first: int, proofs: Proofs, render: Render, *, may_have_contents: bool
) -> tuple[list[Block], list[BookPage]]:
    """Sets the story and the appendices."""
    adventure = book.adventure
    blocks = _with_spanning_headings([*story(book), *appendices(book, listed)], book)
    blocks, pages = _packed(blocks, proofs, book, render)
    length = first + len(pages) - (2 if adventure.has_run_sheet else 1)
    if blocks and may_have_contents and _has_contents(adventure, length):
        blocks = [*contents(book, blocks), *blocks]
        pages = _set(blocks, proofs, book, render)
    if adventure.packet.has("map"):
        paged = partial(_set, proofs=proofs, book=book, render=render)
        pages = _with_small_maps(blocks, pages, first, book, paged)
    return blocks, list(_headed(adventure, pages))


def _round_kept_pages(
    book: Blocks, listed: Appendices, first: int, proofs: Proofs, render: Render
) -> list[BookPage]:
    """The contents come before the module's pages, and all else after."""
    from printgen.packet.book.kept.notes import notes_by_page
    from printgen.packet.book.kept.pages import kept_pages

    margin = book.in_the_margin()
    notes = notes_by_page(margin)
    kept = kept_pages(margin, notes, proofs, render)
    blocks, after = _flowing(book, listed, first + len(kept), proofs, render, may_have_contents=False)
    rooms = [note for on_a_page in notes.values() for note in on_a_page]
    if not (any(note.anchor for note in rooms) and _has_contents(book.adventure, len(kept))):
        return [*kept, *after]
    front = _set(list(contents(book, [*rooms, *blocks])), proofs, book, render)
    return [*_headed(book.adventure, front), *kept, *after]


def _along_with(waiting: list[Side], render: Render, sides: Iterable[Side]) -> Proofs:
    """Renders what is waiting with the first sides to come, so that the cores can share them."""
    both = [*sides, *waiting]
    waiting.clear()
    return render(both)


def book_pages(adventure: Adventure, render: Render, first: int) -> list[Layout]:
    """The pages after the cover. `first` is the number of the first of them."""
    entries, digits = chapters(adventure), _guess_digits(adventure)
    listed = appendices_of(adventure, has_story=bool(entries) or adventure.keeps_pages)
    anchors = {target.anchor for entry in entries for target in targets(entry)}
    anchors |= {target.anchor for target in listed.targets}
    proofs: Proofs = {}
    while True:
        book = Blocks(adventure, anchors, digits)
        sheet = run_sheet(book, proofs, render) if adventure.has_run_sheet else RunSheet()
        along, after = partial(_along_with, sheet.waiting, render), first + len(sheet.placed)
        if adventure.keeps_pages:
            pages = _round_kept_pages(book, listed, after, proofs, along)
        else:
            _, pages = _flowing(book, listed, after, proofs, along, may_have_contents=True)
        pages = [*sheet.pages(proofs, render), *pages]
        if len(str(first + len(pages) - 1)) <= digits:
            return numbered(adventure, pages, first, digits, render)
        digits += 1
