"""The GM's book: its blocks are set one column wide, packed onto pages, and then told their page numbers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.wording import Forecasts
from printgen.maps.layout import lay_out
from printgen.packet.book import front_matter
from printgen.packet.book.appendices import Appendices, appendices, appendices_of
from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.book.frames import BookPage, Listable, contents, numbered, rooms_head
from printgen.packet.book.front_matter import PrintLine
from printgen.packet.book.run_sheet.arranging import RunSheet, run_sheet
from printgen.packet.book.slices import BlockSlice, check_fit, placement_of, render_blocks, slices_of
from printgen.packet.book.story import chapters, story, targets
from printgen.packet.pieces import designs
from printgen.pdf.imposition.layout import Layout
from printgen.pdf.imposition.pagination import MOSTLY_BLANK, Placed, paginate
from printgen.pdf.rendering.sides import Proofs, Render, Side

CONTENTS_PAST = 6  # pages, besides the run sheet
# To guess how wide the page numbers will be. The page is of Letter paper.
LETTERS_A_PAGE, SQUARE_EMS_A_PAGE = 3_000, 4_000
LETTERS_AN_ENTRY = 400  # for a room's or a monster's heading, numbers and tracks
WIDE_LETTERS = 1.2  # times the plain look's

PrintList = Callable[[int], Sequence[PrintLine]]  # of a book of so many pages after its cover


def _with_spanning_headings(blocks: Sequence[Block], book: Blocks) -> list[Block]:
    """A heading goes with what it heads."""
    changed = list(blocks)
    for index in reversed(range(len(blocks) - 1)):
        if changed[index].heads_next and changed[index + 1].spans:
            side = replace(changed[index].side, design=book.span)
            changed[index] = replace(changed[index], spans=True, side=side)
    return changed


def _guess_digits(adventure: Adventure) -> int:
    (area, _), column = designs.book_area(adventure.options), designs.galley(adventure.options)
    size = area.width * area.height / column.text**2 / column.letter_width / SQUARE_EMS_A_PAGE
    values = (value for entry in chapters(adventure) for _, value in entry)
    letters = sum(len(value) for value in values if isinstance(value, str))
    letters += LETTERS_AN_ENTRY * (len(adventure.rooms) + len(adventure.bestiary))
    kept = len(adventure.module_pdf.kept) if adventure.module_pdf else 0
    return len(str(int(3 + kept + letters / (LETTERS_A_PAGE * size))))


def _map_head(adventure: Adventure, block: Block) -> str:
    return f"Map: {block.floor}" if len(lay_out(adventure.dungeon)) > 1 else "Map"


def _headed(adventure: Adventure, pages: Iterable[Sequence[Placed[BlockSlice]]]) -> Iterator[BookPage]:
    """A page's running head is its rooms, or else its chapter."""
    chapter = ""
    for page in pages:
        blocks = [each.block for each, *_ in page]
        starting = [block.label for block in blocks if block.label and block.level == 1 and not block.key]
        words = starting[0] if starting else chapter
        if blocks and all(block.floor for block in blocks):
            words = _map_head(adventure, blocks[0])
        words = rooms_head([block.key for block in blocks if block.key]) or words
        yield BookPage([placement_of(*each) for each in page], words)
        chapter = starting[-1] if starting else chapter


class _Setter:
    """Sets one book. `proofs` has all that has been rendered for it."""

    def __init__(self, book: Blocks, proofs: Proofs, render: Render) -> None:
        self._book, self._adventure, self._proofs, self._render = book, book.adventure, proofs, render
        self._area, self._columns = designs.book_area(book.adventure.options)
        self._waiting: list[Side] = []

    def _along(self, sides: Iterable[Side]) -> Proofs:
        """Renders what is waiting with the first sides to come, so that the cores can share them."""
        both, self._waiting = [*sides, *self._waiting], []
        return self._render(both)

    def _is_mostly_blank(self, page: BookPage) -> bool:
        return not page.is_kept and page.reach < self._area.y + MOSTLY_BLANK * self._area.height

    def _flowed(self, blocks: Sequence[Block], after: Sequence[BookPage] = ()) -> list[BookPage]:
        """Returns the pages `after`, and then the blocks. Those start on the last, if it is mostly blank."""
        render_blocks(blocks, self._proofs, self._along)
        shared = after[-1] if after and blocks and self._is_mostly_blank(after[-1]) else None
        slices = list(slices_of(blocks, self._proofs))
        under = shared.reach if shared else 0
        placed = paginate(slices, self._area, self._columns, designs.BOOK_GUTTER, under)
        for page in placed:
            check_fit(page, self._area)
        pages = list(_headed(self._adventure, placed))
        if not shared:
            return [*after, *pages]
        both = shared._replace(placements=[*shared.placements, *pages[0].placements])
        return [*after[:-1], both, *pages[1:]]

    def _contents(self, listed: Sequence[Listable], pages: int) -> list[Block]:
        packet = self._adventure.packet
        if listed and packet.has("contents") and (pages > CONTENTS_PAST or packet.names("contents")):
            return list(contents(self._book, listed))
        return []

    def _front(
        self, book: Blocks, blocks: Sequence[Block], print_list: PrintList, others: int
    ) -> list[BookPage]:
        """The list counts its own leaves, so it is taken to be one page, and set again if it is more."""
        guess = 1
        while True:
            listed = front_matter.what_to_print(book, print_list(guess + others))
            pages = self._flowed([*listed, *blocks])
            if len(pages) <= guess:
                return pages + [BookPage([], "")] * (guess - len(pages))
            guess = len(pages)

    def pages(self, listed: Appendices, print_list: PrintList | None) -> list[BookPage]:
        book, adventure = self._book, self._adventure
        # Where there is one column, the page is small or the type is large already.
        front = book
        if print_list and self._columns > 1 and book.column.letter_width < WIDE_LETTERS:
            front = book.enlarged()
        notices, small_print = list(front_matter.notices(front)), list(front_matter.small_print(front))
        packing = list(front_matter.what_to_pack(front)) if print_list else []
        sheet = run_sheet(book, self._proofs, self._render) if adventure.has_run_sheet else RunSheet()
        kept: list[BookPage] = []
        rooms: Sequence[Listable] = []
        if adventure.keeps_pages:
            from printgen.packet.book.kept.pages import kept_pages

            kept, rooms = kept_pages(book.in_the_margin(), self._proofs, self._render)
        blocks = _with_spanning_headings([*story(book), *appendices(book, listed)], book)
        self._waiting = sheet.waiting
        render_blocks([*blocks, *packing, *notices, *small_print], self._proofs, self._along)
        before = [*sheet.pages(self._proofs, self._render), *kept]
        body = self._flowed(blocks, before)
        length = len(kept) if kept else len(body) + adventure.packet.has("cover") - adventure.has_run_sheet
        listing = self._contents([*rooms, *blocks], length)
        if print_list:
            return (
                self._front(front, [*packing, *notices, *small_print, *listing], print_list, len(body)) + body
            )
        first = self._flowed([*notices, *listing]) if kept else []
        if first and not self._is_mostly_blank(first[-1]):
            return [*first, *self._flowed([*blocks, *small_print], before)]
        return self._flowed([*notices, *listing, *blocks, *small_print], before)


def book_pages(
    adventure: Adventure,
    forecasts: Forecasts,
    render: Render,
    first: int,
    print_list: PrintList | None = None,
) -> list[Layout]:
    """The pages after the cover. `first` is the number of the first of them."""
    entries, digits = chapters(adventure), _guess_digits(adventure)
    listed = appendices_of(adventure, has_story=bool(entries) or adventure.keeps_pages)
    anchors = {target.anchor for entry in entries for target in targets(entry)}
    anchors |= {target.anchor for target in listed.targets}
    proofs: Proofs = {}
    while True:
        book = Blocks(adventure, forecasts, anchors, digits)
        pages = _Setter(book, proofs, render).pages(listed, print_list)
        if len(str(first + len(pages) - 1)) <= digits:
            return numbered(adventure, pages, first, digits, render)
        digits += 1
