"""Reads a PDF's pages, one after another, into a manuscript."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from io import BytesIO
from itertools import pairwise
from statistics import median

import pikepdf
import pypdfium2
from pypdfium2 import raw

from printgen.importing.readers.manuscript import Manuscript, Paragraph, PlacedLine, check_length
from printgen.importing.readers.pdf.figures import drawn, figures_of
from printgen.importing.readers.pdf.furniture import (
    FoundPage,
    drop_labels,
    drop_running_heads,
    join_drop_capitals,
)
from printgen.importing.readers.pdf.mending import whole_lines
from printgen.importing.readers.pdf.order import stanzas_of
from printgen.importing.readers.pdf.scraps import Scrap, scraps_of
from printgen.importing.readers.pdf.stanzas import HEADING_SIZE, House, set_out
from printgen.importing.readers.wrapping import TypedLine, has_ended, paragraphs_of
from printgen.support import limits
from printgen.support.mends import Mend
from printgen.support.paper import MM, turned_spot
from printgen.support.pdf_layers import bytes_of, clear_hidden_layers
from printgen.support.pdf_page import Area, shapes_of, trim_box_of, turn_upright
from printgen.support.pictures.pdf import PDFIUM
from printgen.support.problems import Mistake

MOST_RULES = 400  # on a page; any more are a map's
SHORTEST_RULE = 15  # points
SMALL_PRINT = 6.5  # points
SHORT_MODULE = 2  # pages; in one of these, a picture behind the text is likely to be its map


def _pages(pdf: pypdfium2.PdfDocument) -> Iterator[FoundPage]:
    if len(pdf) > limits.MODULE_PAGES:
        cause = f"this PDF has {len(pdf):,} pages, and the most is {limits.MODULE_PAGES}"
        raise Mistake(cause, "import a part of it at a time", "limit")
    letters = 0
    for number in range(1, len(pdf) + 1):
        with closing(pdf[number - 1]) as page:
            turn = turn_upright(page)
            area, shapes = Area(0, 0, *page.get_size()), shapes_of(page)
            trimmed = trim_box_of(page)
            scraps = [scrap for scrap in whole_lines(scraps_of(page, shapes)) if trimmed.holds(scrap.area)]
            paths = (shape.area for shape in shapes if shape.kind == raw.FPDF_PAGEOBJ_PATH)
            rules = [each for each in paths if each.width > SHORTEST_RULE]
            figures = figures_of(shapes, stanzas_of(scraps), area)
            yield FoundPage(number, area, scraps, rules[:MOST_RULES], figures, turn)
        letters += sum(len(scrap.words) for scrap in scraps)
        check_length(letters)


def _house(pages: Sequence[FoundPage]) -> House:
    letters: Counter[float] = Counter()
    for scrap in (scrap for page in pages for scrap in page.scraps):
        letters[scrap.size] += len(scrap.words)
    # A licence may have more letters than the adventure.
    body = max(letters, key=lambda size: letters[size] / (10 if size < SMALL_PRINT else 1)) or 1
    pairs = (pair for page in pages for pair in pairwise(page.scraps) if pair[0].size == pair[1].size == body)
    within_sentences = ((b.baseline - a.baseline) / body for a, b in pairs if b.words.text[0].islower())
    steps = [step for step in within_sentences if 0.8 < step < 2.2]
    sizes = [size for size in letters if size >= HEADING_SIZE * body]
    return House(body, median(steps or [1.25]), sorted(sizes, reverse=True))


def _drop_ornaments(pages: Sequence[FoundPage]) -> int:
    """Takes out what comes on page after page, and the paper or the tint behind the text."""
    uses, seen, dropped = Counter(figure.mark for page in pages for figure in page.figures), set(), 0
    for page in pages:
        for figure in list(page.figures):
            is_paper = figure.is_behind_text and not figure.is_drawn and len(pages) > SHORT_MODULE
            if uses[figure.mark] > 2 or figure.mark in seen or is_paper:
                page.figures.remove(figure)
                dropped += 1
            seen.add(figure.mark)
    return dropped


def _pictures(
    pdf: pypdfium2.PdfDocument, page: FoundPage, manuscript: Manuscript
) -> Iterator[tuple[Area, TypedLine]]:
    is_a_cover = page.number == 1 and len(pdf) > SHORT_MODULE and len(page.scraps) < 20
    for number, figure in enumerate(page.figures, 1):
        with closing(pdf[page.number - 1]) as pdf_page:
            data, suffix = drawn(pdf_page, figure, [scrap.area for scrap in page.scraps])
        stem = "cover" if is_a_cover and number == 1 else f"page-{page.number}-{number}"
        if figure.is_a_map:
            stem += "-map"
        manuscript.pictures[f"{stem}.{suffix}"] = data
        picture = Paragraph("picture", address=f"{stem}.{suffix}", width=f"{round(figure.area.width / MM)}mm")
        yield figure.area, TypedLine(picture, True)


def _placed(scrap: Scrap, page: FoundPage) -> PlacedLine:
    middle = (scrap.area.top + scrap.area.bottom) / 2
    spot = turned_spot((scrap.area.left / page.area.width, middle / page.area.height), -page.turn)
    across, down = (round(min(max(each, 0), 1), 3) for each in spot)
    return PlacedLine(scrap.words.text, page.number, (across, down))


def _is_over(picture: Area, line: Area) -> bool:
    return picture.bottom <= line.bottom and picture.left < line.right and line.left < picture.right


def _typed_lines(
    pdf: pypdfium2.PdfDocument, pages: Sequence[FoundPage], house: House, manuscript: Manuscript
) -> Iterator[TypedLine]:
    manuscript.pages, waiting, above = {}, list[TypedLine](), ""
    for page in pages:
        pictures = list(_pictures(pdf, page, manuscript))
        placed = list(set_out(page, house))
        for number, each in enumerate(placed, len(manuscript.pages) + 1):
            manuscript.lines[number] = [_placed(scrap, page) for scrap in each.starts]
        for line in [*(each.typed for each in placed), *(line for _, line in pictures)]:
            line.paragraph.at = manuscript.at(len(manuscript.pages) + 1)
            line.paragraph.is_adrift = page.is_scattered
            manuscript.pages[len(manuscript.pages) + 1] = page.number
        for line, area, _ in placed:
            over = [(place, picture) for place, picture in pictures if _is_over(place, area)]
            pictures = [each for each in pictures if each not in over]
            waiting += (picture for _, picture in over)
            # A picture waits for the end of a paragraph.
            if line.paragraph.kind != "text" or (has_ended(above) and not line.paragraph.is_tight):
                yield from waiting
                waiting = []
            yield line
            above = line.paragraph.text
        waiting += (picture for _, picture in pictures)
    yield from waiting


def _read(pdf: pypdfium2.PdfDocument, manuscript: Manuscript, may_be_a_scan: bool) -> None:
    pages = list(_pages(pdf))
    text = " ".join(scrap.words.text for page in pages for scrap in page.scraps)
    spelt = Counter(re.findall(r"\w+", text.lower()))
    if spelt.total() < 2 * len(pages) + 1:
        if may_be_a_scan:
            return
        cause = "this PDF has no text layer, so it is probably a scan"
        words = "run it through OCR first, or print it as it is"
        mend = Mend(f"{words} by keeping its pages", in_a_terminal=f"{words} with --keep-pages")
        raise Mistake(cause, mend, "bad-module")
    house, dropped = _house(pages), manuscript.dropped
    dropped["ornaments and backgrounds"] += _drop_ornaments(pages)
    dropped["running heads and folios"] += drop_running_heads(pages, house.body)
    for page in pages:
        join_drop_capitals(page, spelt)
        dropped["labels, which stay on their pictures"] += drop_labels(page)
    manuscript.paragraphs = list(paragraphs_of(list(_typed_lines(pdf, pages, house, manuscript))))


def read_pdf(data: bytes, manuscript: Manuscript, *, may_be_a_scan: bool) -> None:
    """Adds the PDF's paragraphs to the manuscript. Hidden layers are not read."""
    # PDFium says below what is wrong with a file that cannot be opened.
    with suppress(pikepdf.PdfError, pikepdf.PasswordError), pikepdf.open(BytesIO(data)) as layered:
        if clear_hidden_layers(layered):
            data = bytes_of(layered)
    try:
        with PDFIUM, pypdfium2.PdfDocument(data) as pdf:
            _read(pdf, manuscript, may_be_a_scan)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise Mistake("this PDF needs a password", "save a copy without one", "bad-module") from None
        raise Mistake("this PDF is damaged", "download or export it again", "bad-module") from None
