"""Sets each kept page on ours, with its tags and its notes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.book.frames import BookPage, rooms_head
from printgen.packet.book.kept.notes import Note, notes_by_page
from printgen.packet.book.kept.windows import Window, windows
from printgen.packet.book.slices import BlockSlice, check_fit, placement_of, render_blocks, slices_of
from printgen.packet.pieces import designs
from printgen.pdf.columns import Slice
from printgen.pdf.imposition.layout import Placement, Point
from printgen.pdf.imposition.pagination import MOSTLY_BLANK, Placed
from printgen.pdf.kept.arranging import Arrangement, by_itself, columns_in, in_columns, with_notes
from printgen.pdf.kept.cutting import TAG_GAP, Cutting
from printgen.pdf.rendering.sides import Facts, Proof, Proofs, Render
from printgen.support.paper import Rect, Size
from printgen.support.problems import NOWHERE
from printgen.support.words import word

NEAR_THE_EDGE = 20  # points of the module's: a tag for a heading so near needs room in the margin
HEADING = Size(70, 11)  # as much of a heading as is a link, where no tag fits
_Notes = Sequence[Placed[Slice[BlockSlice]]]

# These search a page's ink. The editor sets every page again at each key, and all but one are as they were.
_blank_place = lru_cache(maxsize=1024)(Cutting.blank_place)
_passage = lru_cache(maxsize=1024)(Cutting.passage)


def _mark(rect: Rect, leads_to: str = "") -> Placement:
    """Prints nothing, but can be found and clicked."""
    size = Size(rect.width, rect.height)
    links = [(f"#{leads_to}", Rect(0, 0, *size))] if leads_to else []
    return Placement(Proof(b"", 0, size, 0, Facts(links=links)), rect, 0, rect)


def _level_with_headings(placed: _Notes, tops: dict[str, float], area: Rect) -> _Notes:
    """Moves a column of notes down to their headings, if those run straight down the page."""
    notes = [list(group) for _, group in groupby(placed, lambda each: each.content.content.order)]
    wanted = [tops.get(note[0].content.content.block.anchor) for note in notes]
    is_one_column = len({each.x for each in placed}) == 1
    if not is_one_column or any(lower < upper for upper, lower in pairwise(filter(None, wanted))):
        return placed
    spare = area.bottom - placed[-1].y - placed[-1].content.height
    moved, drop = list[Placed[Slice[BlockSlice]]](), 0.0
    for note, top in zip(notes, wanted, strict=True):
        if top:
            drop = min(max(drop, top - note[0].y - note[0].content.lead - HEADING.height / 2), spare)
        moved += (each._replace(y=each.y + drop) for each in note)
    return moved


class _KeptSetter:
    """Sets the kept pages of one book."""

    def __init__(self, book: Blocks, proofs: Proofs) -> None:
        assert book.adventure.module_pdf
        self.book, self.proofs, self.pdf = book, proofs, book.adventure.module_pdf
        self.anchors = {number: f"page{number}" for number in self.pdf.kept}

    def _margin_for_tags(self, window: Window, notes: Sequence[Note]) -> float:
        widths = [
            note.tag.design.size.width + TAG_GAP + 1
            for note in notes
            if note.tag
            and note.entry.spot
            and window.point(note.entry.spot)[0] < window.rect.x + NEAR_THE_EDGE
        ]
        return max(widths, default=0)

    def _tags(self, cutting: Cutting, room: Rect, headings: dict[Note, Point]) -> Iterator[Placement]:
        taken: list[Rect] = []
        for note, (x, y) in headings.items():
            if not note.tag:
                continue
            [proof], leads_to = self.proofs[note.tag], note.blocks[0].anchor
            if rect := _blank_place(cutting, (x, y), proof.size, room, tuple(taken)):
                taken.append(rect)
                yield Placement(proof, rect, 0, rect, at=note.entry.source.at)
            yield _mark(rect or Rect(x, y - HEADING.height / 2, *HEADING).within(room), leads_to)

    def _rooms(
        self, cutting: Cutting, notes: Sequence[Note], headings: dict[Note, Point]
    ) -> Iterator[Placement]:
        """Marks each one's own part of the page, for the outline, for references and for the editor."""
        for note in notes:
            rect = cutting.rect._replace(height=0)
            if note in headings:
                rect = _passage(cutting, headings[note], tuple(headings.values()))
            if note.anchor:
                yield _mark(rect)._replace(label=note.label, at=note.entry.source.at, anchor=note.anchor)

    def _page(self, window: Window, way: Arrangement[BlockSlice], notes: Sequence[Note]) -> BookPage:
        cutting, number = Cutting(window.survey, window.rect, way.rect), window.survey.number
        spots = ((note, note.entry.spot) for note in notes)
        headings = {
            note: way.rect.nearest(cutting.on_paper(window.point(spot))) for note, spot in spots if spot
        }
        placed = way.notes
        if way.is_beside:
            tops = {note.blocks[0].anchor: y for note, (_, y) in headings.items() if note.blocks}
            placed = _level_with_headings(placed, tops, way.frame.area)
        anchor = "" if window.half == "right" else self.anchors[number]
        placements = [
            Placement(cutting.proof(self.pdf.data, self.anchors), way.rect, 0, way.rect, anchor=anchor),
            *self._rooms(cutting, notes, headings),
            *self._tags(cutting, way.room, headings),
            *(placement_of(each.content, x, y) for each, x, y in placed),
        ]
        head = rooms_head([note.key for note in notes if note.key])
        elsewhere = [] if placed else [note.blocks[0].anchor for note in notes if note.blocks]
        return BookPage(placements, head, window.title, way.frame, way.rule, True, "".join(elsewhere[:1]))

    def pages_of_notes(self, blocks: Sequence[Block]) -> list[BookPage]:
        frame, width = designs.kept_frames(self.book.adventure.options)[0], self.book.column.size.width
        slices, pages = [each for each, _ in slices_of(blocks, self.proofs)], []
        for page in in_columns(slices, frame.area, columns_in(frame, width), width):
            placed = [Placed(each.content, x, y) for each, x, y in page]
            check_fit(placed, frame.area)
            head = rooms_head([each.block.key for each, *_ in placed if each.block.key])
            pages.append(BookPage([placement_of(*each) for each in placed], head, word("notes"), frame))
        return pages

    def page(self, window: Window, notes: Sequence[Note]) -> BookPage:
        blocks = [block for note in notes for block in note.blocks]
        slices = [each for each, _ in slices_of(blocks, self.proofs)]
        bounds = window.bounds._replace(margin=self._margin_for_tags(window, notes))
        shared = None
        if slices and not self.book.adventure.options.large_print:
            shared = with_notes(bounds, window.frames, slices, self.book.column.size.width)
        return self._page(window, shared or by_itself(bounds, window.frames), notes)


def _headed_notes(book: Blocks, window: Window, notes: Sequence[Note]) -> Iterator[Block]:
    title = f"Notes on t{window.title[1:]}"
    yield from book.make("heading", title, NOWHERE, {"heads_next": True}, level=3, words=title)
    yield from (block for note in notes for block in note.blocks)


def kept_pages(book: Blocks, proofs: Proofs, render: Render) -> tuple[list[BookPage], list[Note]]:
    """Returns the pages, and the notes on their rooms. `book` sets blocks for the margin.

    Notes that do not fit beside their page wait for others, until together they are worth a page.
    """
    notes, area = notes_by_page(book), designs.book_area(book.adventure.options)[0]
    every = [note for on_a_page in notes.values() for note in on_a_page]
    render_blocks([block for note in every for block in note.blocks], proofs, render)
    proofs |= render(note.tag for note in every if note.tag)
    setter, pages, waiting = _KeptSetter(book, proofs), list[BookPage](), list[Block]()
    for window in windows(book.adventure):
        own = [note for note in notes.get(window.survey.number, ()) if window.has(note.entry.spot)]
        pages.append(setter.page(window, own))
        if pages[-1].notes:
            waiting += _headed_notes(book, window, own)
            render_blocks(waiting, proofs, render)
            if (theirs := setter.pages_of_notes(waiting))[-1].reach > area.y + MOSTLY_BLANK * area.height:
                pages, waiting = [*pages, *theirs], []
    return [*pages, *setter.pages_of_notes(waiting)], every
