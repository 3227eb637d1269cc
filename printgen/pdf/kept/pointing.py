"""Says what a point of our paper is on a kept page: its spot there, and the line of text at it."""

from contextlib import closing
from typing import NamedTuple

import numpy
import pypdfium2

from printgen.pdf.imposition.layout import Layout, Placement, Point
from printgen.support.paper import turned_spot
from printgen.support.pdf_page import turn_upright, view_matrix
from printgen.support.pictures.pdf import PDFIUM

NEAR = 5  # points, from a letter
LONGEST_LINE = 200  # letters


class Pointed(NamedTuple):
    """A place on a kept page. If it has words, the spot is where their line starts."""

    page: int  # from 1
    spot: Point
    words: str


def _on_the_page(placed: Placement, point: Point) -> Point:
    """Undoes the matrix that cut the page, giving the page's own coordinates."""
    a, b, c, d, e, f = placed.proof.cut_by
    across, up = point[0] - placed.rect.x, placed.rect.bottom - point[1]
    x, y = numpy.linalg.solve([[a, c], [b, d]], [across - e, up - f])
    return float(x), float(y)


def _line_at(text: pypdfium2.PdfTextPage, point: Point) -> tuple[Point, str]:
    index = text.get_index(*point, NEAR, NEAR)
    if index is None or index < 0:
        return point, ""
    first = index
    while first and index - first < LONGEST_LINE and text.get_text_range(first - 1, 1) not in "\r\n":
        first -= 1
    left, bottom, right, top = text.get_charbox(first, loose=True)
    words = text.get_text_range(first, min(LONGEST_LINE, text.count_chars() - first)).splitlines()[0]
    return ((left + right) / 2, (bottom + top) / 2), " ".join(filter(str.isprintable, words.split()))


def pointed_at(layout: Layout, point: Point) -> Pointed | None:
    """Returns what is at a point of our page, if a kept page is."""
    kept = (each for each in layout.placements if each.proof.cut_by and each.rect.nearest(point) == point)
    if not (placed := next(kept, None)):
        return None
    with PDFIUM, pypdfium2.PdfDocument(placed.proof.pdf) as pdf, closing(pdf[placed.proof.page]) as page:
        with closing(page.get_textpage()) as text:
            start, words = _line_at(text, _on_the_page(placed, point))
        turn = turn_upright(page)
        (x, y), (width, height) = view_matrix(page).on_point(*start), page.get_size()
    # That was the middle of the first letter.
    spot = turned_spot(((x - NEAR / 2 if words else x) / width, y / height), -turn)
    across, down = (round(min(max(each, 0), 1), 3) for each in spot)
    return Pointed(placed.proof.page + 1, (across, down), words)
