"""Sets the run sheet. Its tables are measured first, and the map takes the room that they leave."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.book.frames import BookPage
from printgen.packet.book.run_sheet.charts import Chart, charts
from printgen.packet.book.run_sheet.tables import TITLE, Tables
from printgen.packet.book.slices import BlockSlice, check_fit, placement_of, render_blocks, slices_of
from printgen.packet.pieces import designs
from printgen.pdf import columns
from printgen.pdf.columns import NEVER, Slice
from printgen.pdf.imposition.pagination import Placed, paginate
from printgen.pdf.rendering.sides import Facts, Proof, Proofs, Render, Side
from printgen.support.paper import Size

ONE_PAGE_UP_TO = 20  # rooms
ROOMY_UP_TO = 12
SHORT_TABLE = 0.25  # of the page's height
SMALLER_TEXTS = (8.0, designs.LEAST_TEXT)
ASIDE = 0.36  # of the page's width, beside the map
LETTERS_ASIDE, ROWS_ASIDE = 600, 12  # a longer wandering table goes under the rooms
USUAL_MAP, TALLEST_MAP = 0.38, 0.8  # of the page's height
MAP_GAP = 6.0
NEARLY_AS_LARGE = 0.7

_Pages = list[list[Placed[BlockSlice]]]


@dataclass(frozen=True)
class RunSheet:
    """Its pages. What needs no measuring is `late`, so that it can be rendered along with the book."""

    placed: _Pages = field(default_factory=list)
    late: Sequence[tuple[int, Placed[Block]]] = ()  # each with its page

    @property
    def waiting(self) -> list[Side]:
        """The sides that have yet to be rendered."""
        return [placed.content.side for _, placed in self.late]

    def pages(self, proofs: Proofs, render: Render) -> list[BookPage]:
        """Returns its pages, with the map in its place."""
        render_blocks([placed.content for _, placed in self.late], proofs, render)
        pages = [[placement_of(*each) for each in page] for page in self.placed]
        for number, (block, x, top) in self.late:
            slices = [each for each, _ in slices_of([block], proofs)]
            pages[number] += (placement_of(each.content, x, top + y) for each, y in columns.stacked(slices))
        return [BookPage(page, TITLE) for page in pages]


class _Sheet:
    """The run sheet in one size of type."""

    def __init__(self, book: Blocks, text: float, proofs: Proofs, render: Render, *, is_roomy: bool) -> None:
        options, tables = book.adventure.options, Tables(book)
        self._proofs, self._render, self._is_roomy = proofs, render, is_roomy
        self.area, self._count = designs.book_area(options)
        width = self.area.width
        span, column, aside = (
            designs.run_sheet(options, each, text, is_roomy=is_roomy)
            for each in (width, book.column.size.width, width * ASIDE)
        )
        self._span, self._aside_at = span, width * (1 - ASIDE)
        self.charts, narrower = charts(book, width), charts(book, self._aside_at - designs.BOOK_GUTTER)
        self._asides: list[Block] = []
        below = [*tables.wanderers(column), *tables.turns(column)]
        if below and self._count > 1 and self._loses_little(narrower):
            rows = [row.text for table in tables.wandering for row in table.rows]
            is_short = len(rows) <= ROWS_ASIDE and len("".join(rows)) <= LETTERS_ASIDE
            self._asides = [*(tables.wanderers(aside) if is_short else ()), *tables.turns(aside)]
            below = [] if is_short else list(tables.wanderers(column))
        if self._asides:
            self.charts = narrower
        self._title = tables.title(span)
        self._rest = [*tables.rooms(span), *below, *tables.cast_and_party(column)]
        render_blocks([self._title, *self._asides, *self._rest], proofs, render)

    def _loses_little(self, narrower: Sequence[Chart]) -> bool:
        """Whether the map would be nearly as large with a column beside it."""
        tallest = USUAL_MAP * self.area.height
        heights = [
            next((chart.size.height for chart in each if chart.size.height <= tallest), 0)
            for each in (narrower, self.charts)
        ]
        return heights[0] > NEARLY_AS_LARGE * heights[1]

    def _slices(self, blocks: Sequence[Block]) -> list[tuple[Slice[BlockSlice], bool]]:
        """A table may break between any two rows, unless it is short and there is room to spare."""
        found = []
        for each, spans in slices_of(blocks, self._proofs):
            height = sum(proof.size.height for proof in self._proofs[each.content.block.side])
            is_short = height < SHORT_TABLE * self.area.height
            stays_whole = self._is_roomy and is_short and not each.content.is_first
            found.append((each if each.bond == NEVER else replace(each, bond=int(stays_whole)), spans))
        return found

    def _with_a_band(self, height: float) -> tuple[_Pages, BlockSlice]:
        """Leaves room under the title for the map, and for what stands beside it."""
        height = max(height, columns.height_of([each for each, _ in self._slices(self._asides)]))
        band = BlockSlice(Proof(b"", 0, Size(self.area.width, height + MAP_GAP), 0, Facts()), self._title)
        slices = [*self._slices([self._title]), (Slice(band, band.proof.size.height), True)]
        slices += self._slices(self._rest)
        return paginate(slices, self.area, self._count, designs.BOOK_GUTTER), band

    def is_one_page(self, chart: Chart | None) -> bool:
        return len(self._with_a_band(chart.size.height if chart else 0)[0]) == 1

    def plan(self, chart: Chart | None) -> RunSheet:
        pages, band = self._with_a_band(chart.size.height if chart else 0)
        [(number, place)] = [
            (n, each) for n, page in enumerate(pages) for each in page if each.content is band
        ]
        top, late = place.y + MAP_GAP, []
        asides = [each for each, _ in self._slices(self._asides)]
        beside = columns.stacked(asides) if asides else ()
        index = pages[number].index(place)
        pages[number][index : index + 1] = (
            Placed(each.content, place.x + self._aside_at, top + y) for each, y in beside
        )
        if chart:
            design = replace(self._span, size=Size(chart.size.width, self.area.height))
            block = Block(Side(design, f"<div class=chart>{chart.markup()}</div>", "The map"), is_a_map=True)
            spare = band.proof.size.height - MAP_GAP - chart.size.height
            late.append((number, Placed(block, place.x, top + spare / 2)))
        for page in pages:
            check_fit(page, self.area)
        return RunSheet(pages, late)


def _up_to(sheet: _Sheet, share: float) -> list[Chart]:
    return [chart for chart in sheet.charts if chart.size.height <= share * sheet.area.height]


def run_sheet(book: Blocks, proofs: Proofs, render: Render) -> RunSheet:
    """Sets the run sheet.

    To keep a few rooms on one page the map gives way, then the type, and at last the map goes.
    """
    options, rooms = book.adventure.options, len(book.adventure.rooms)
    text = designs.LARGE_TEXT if options.large_print else designs.RUN_SHEET_TEXT
    ways = [(text, True)] if rooms <= ROOMY_UP_TO else []
    ways.append((text, False))
    # Neither large print nor a booklet can keep to one page.
    if rooms <= ONE_PAGE_UP_TO and designs.book_area(options)[1] > 1:
        ways += ((smaller, False) for smaller in SMALLER_TEXTS)
    sheets = {}
    for size, is_roomy in ways:
        sheet = sheets[size] = _Sheet(book, size, proofs, render, is_roomy=is_roomy)
        wanted: Sequence[Chart | None] = _up_to(sheet, TALLEST_MAP) or [None]
        if is_roomy:
            wanted = wanted[: max(len(wanted) * 2 // 3, 1)]
        for chart in wanted:
            if sheet.is_one_page(chart):
                return sheet.plan(chart)
    if len(sheets) > 1:
        for sheet in sheets.values():
            if sheet.is_one_page(None):
                return sheet.plan(None)
    sheet = sheets[text]
    fitting = _up_to(sheet, USUAL_MAP)[:1] or _up_to(sheet, TALLEST_MAP)[-1:]
    return sheet.plan(fitting[0] if fitting else None)
