"""Says whether a kept page starts with the end of what was on the page before."""

import re
from collections.abc import Iterator
from contextlib import closing

import pypdfium2

from printgen.model.kept_pages import is_read_before
from printgen.pdf.imposition.layout import Point
from printgen.support.paper import turned_spot
from printgen.support.pdf_page import turn_upright, view_matrix
from printgen.support.pictures.pdf import PDFIUM

SAME_LINE = 0.012  # of a page's height
HEAD, FOOT = 0.12, 0.9  # of a page's height: outside these, words that other pages have too are furniture


def _lines(page: pypdfium2.PdfPage) -> Iterator[tuple[Point, str]]:
    """Yields where each run of text starts, and its letters. A folio has none."""
    matrix, (width, height) = view_matrix(page), page.get_size()
    with closing(page.get_textpage()) as text:
        for rect in map(text.get_rect, range(text.count_rects())):
            left, top, _, bottom = matrix.on_rect(*rect)
            if letters := re.sub(r"[\W\d]", "", text.get_text_bounded(*rect)):
                yield (left / width, (top + bottom) / 2 / height), letters


def runs_on(data: bytes, number: int, heading: Point) -> bool:
    """Whether words stand above a page's first room.

    `heading` is the spot of the page's first room. A scan is taken to.
    """
    with PDFIUM, pypdfium2.PdfDocument(data) as pdf:
        furniture = set[str]()
        for other in {number - 3, number - 2, number, number + 1} & set(range(len(pdf))):
            with closing(pdf[other]) as page:
                turn_upright(page)
                furniture |= {letters for (_, y), letters in _lines(page) if not HEAD < y < FOOT}
        with closing(pdf[number - 1]) as page:
            x, y = turned_spot(heading, turn_upright(page))
            lines = list(_lines(page))
    body = [spot for spot, letters in lines if HEAD < spot[1] < FOOT or letters not in furniture]
    return not lines or any(is_read_before(spot, (x, y - SAME_LINE)) for spot in body)
