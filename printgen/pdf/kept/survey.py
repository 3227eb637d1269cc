"""Measures the pages of a module's PDF. Places are in points from the top left, with the text upright."""

import ctypes
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from math import hypot
from statistics import median
from typing import NamedTuple

import numpy
import pypdfium2
from pypdfium2 import raw

from printgen.model.kept_pages import ModulePdf
from printgen.pdf.kept.ink import Dots, Ink, trim_of
from printgen.support.paper import Rect, Size
from printgen.support.pdf_page import Area, Shape, shapes_of, trim_box_of, turn_upright, view_matrix
from printgen.support.pictures.pdf import PDFIUM

MOST_DOTS = 1_300  # along a page's longer side; up to that, a dot is a point
SAMPLE = 300  # letters of a page, that tell the size of its text
FEWEST_LETTERS = 60  # any fewer are a title or a map's labels, and no body text
SMALL_SHARE = 0.3  # of the letters, that may be smaller than the body's
MOST_LINKS = 2_000  # on a page
LEAST_GUTTER = 5  # points
BACKGROUND = 0.6  # of a page: a picture so large is its paper
_SAFE_ADDRESS = re.compile(r"(?i)https?://|mailto:")


class PageLink(NamedTuple):
    """A link on a page."""

    to: str | int  # an address, or a page
    rect: Rect


@dataclass(frozen=True, eq=False)
class Survey:
    """What is known of one page."""

    number: int  # from 1
    size: Size
    turn: int  # clockwise, from the page as it is shown
    matrix: tuple[float, ...]  # from the page's own coordinates to ours
    text: float  # the size of its body text, or 0
    trim: Rect  # all but its blank margins
    halves: tuple[Rect, ...]  # likewise, if it can be cut in two as a spread
    ink: Ink
    links: Sequence[PageLink]


def _rect(area: Area) -> Rect:
    return Rect(area.left, area.top, area.width, area.height)


def _body_text(page: pypdfium2.PdfPage) -> float:
    matrix, sizes, extents = raw.FS_MATRIX(), [], []
    with closing(page.get_textpage()) as text_page:
        letters = text_page.count_chars()
        for index in range(0, letters, letters // SAMPLE + 1):
            if not raw.FPDFText_IsGenerated(text_page.raw, index):
                raw.FPDFText_GetMatrix(text_page.raw, index, matrix)
                sizes.append(abs(raw.FPDFText_GetFontSize(text_page.raw, index)) * hypot(matrix.c, matrix.d))
                left, bottom, right, top = text_page.get_charbox(index)
                extents.append(max(right - left, top - bottom))
    if len(sizes) < FEWEST_LETTERS:
        return 0
    size = float(sorted(sizes)[int(len(sizes) * SMALL_SHARE)])
    # A Type 3 font has a scale of its own, so its size says nothing of how large its letters are.
    return size if 2 * size > median(extents) else 0


def _target(pdf: pypdfium2.PdfDocument, link: object) -> str | int:
    """Returns nothing for a link that would run a script or open a file."""
    action = raw.FPDFLink_GetAction(link)
    kind = raw.FPDFAction_GetType(action) if action else raw.PDFACTION_GOTO
    if kind == raw.PDFACTION_GOTO and (destination := raw.FPDFLink_GetDest(pdf, link)):
        return int(raw.FPDFDest_GetDestPageIndex(pdf, destination)) + 1
    if kind != raw.PDFACTION_URI:
        return ""
    typed = ctypes.create_string_buffer(raw.FPDFAction_GetURIPath(pdf, action, None, 0))
    raw.FPDFAction_GetURIPath(pdf, action, typed, len(typed))
    address = re.sub(r"(?i)^(?=www\.)", "http://", typed.value.decode(errors="replace").strip())
    return address if _SAFE_ADDRESS.match(address) else ""


def _links(pdf: pypdfium2.PdfDocument, page: pypdfium2.PdfPage) -> Iterator[PageLink]:
    place, link, edges, to_view = ctypes.c_int(), raw.FPDF_LINK(), raw.FS_RECTF(), view_matrix(page)
    while raw.FPDFLink_Enumerate(page, place, link):
        if (to := _target(pdf, link)) and raw.FPDFLink_GetAnnotRect(link, edges):
            area = Area(*to_view.on_rect(edges.left, edges.bottom, edges.right, edges.top))
            yield PageLink(to, _rect(area))


def _solids(shapes: Sequence[Shape], size: Size) -> Iterator[Rect]:
    """Yields words and pictures, but no picture that has words on it."""
    words = [shape.area for shape in shapes if shape.kind == raw.FPDF_PAGEOBJ_TEXT]
    yield from map(_rect, words)
    for area in (shape.area for shape in shapes if shape.kind == raw.FPDF_PAGEOBJ_IMAGE):
        is_paper = area.size > BACKGROUND * size.width * size.height
        if not is_paper and not any(map(area.holds, words[:SAMPLE])):
            yield _rect(area)


def _fold(ink: Ink, shapes: Sequence[Shape], size: Size) -> float | None:
    """Returns where a spread can be cut: down a gutter, or through a picture but no word at its middle."""
    middle = size.width / 2
    gutters = ink.gutters(Rect(0.3 * size.width, 0, 0.4 * size.width, size.height), LEAST_GUTTER)
    if gutters:
        return min(((left + right) / 2 for left, right in gutters), key=lambda x: abs(x - middle))
    words = [shape.area for shape in shapes if shape.kind == raw.FPDF_PAGEOBJ_TEXT]
    is_crossed = any(area.left < middle < area.right for area in words)
    return middle if words and not is_crossed else None


def _halves(dots: Dots, ink: Ink, shapes: Sequence[Shape], size: Size, box: Rect) -> tuple[Rect, ...]:
    fold = _fold(ink, shapes, size) if size.width > size.height else None
    if fold is None:
        return ()
    sides = Rect(0, 0, fold, size.height), Rect(fold, 0, size.width - fold, size.height)
    return tuple(trim_of(dots, ink.dot, side.within(box)) for side in sides)


def _survey(pdf: pypdfium2.PdfDocument, number: int) -> Survey:
    with closing(pdf[number - 1]) as page:
        turn = turn_upright(page)
        size, shapes = Size(*page.get_size()), shapes_of(page)
        dot = max(max(size) / MOST_DOTS, 1)
        with closing(page.render(scale=1 / dot, grayscale=True, limit_image_cache=True)) as bitmap:
            dots = numpy.array(bitmap.to_pil().convert("L"))
        ink, box = Ink.of(dots, dot, _solids(shapes, size)), _rect(trim_box_of(page))
        return Survey(
            number,
            size,
            turn,
            matrix=view_matrix(page).get(),
            text=_body_text(page),
            trim=trim_of(dots, dot, box),
            halves=_halves(dots, ink, shapes, size, box),
            ink=ink,
            links=list(islice(_links(pdf, page), MOST_LINKS)),
        )


@lru_cache(maxsize=1)
def surveys_of(module: ModulePdf) -> list[Survey]:
    """Measures each kept page.

    The last PDF's are remembered, since the editor and `--watch` set it again at every change.
    """
    surveys = []
    for number in module.kept:
        # PDFium keeps all that it has unpacked until the file is closed.
        with PDFIUM, pypdfium2.PdfDocument(module.data) as pdf:
            surveys.append(_survey(pdf, number))
    return surveys
