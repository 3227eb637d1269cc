"""What stands on a page of someone else's PDF. Places are in points from the top left, as it is shown."""

import ctypes
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from math import atan2, degrees
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

SAMPLE = 100  # letters of a page, that tell which way up it is
MOST_OBJECTS = 20_000  # on a page


class Area(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, areas: Iterable["Area"]) -> "Area":
        """Returns the least area that holds them all."""
        lefts, tops, rights, bottoms = zip(*areas, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def size(self) -> float:
        return self.width * self.height

    def grown(self, margin: float) -> "Area":
        """Returns it with that much more on every side."""
        return Area(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def overlaps(self, other: "Area") -> bool:
        """Whether they share more than an edge."""
        is_across = self.left < other.right and other.left < self.right
        return is_across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Area") -> bool:
        """Whether the other's middle is inside it."""
        across, down = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left <= across <= self.right and self.top <= down <= self.bottom


class Shape(NamedTuple):
    """A path, an image or a run of text, as the page draws it."""

    kind: int
    area: Area
    detail: int  # a path's segments, or an image's dots across
    handle: Any


def view_matrix(page: pypdfium2.PdfPage) -> pypdfium2.PdfMatrix:
    """Returns the way from the page's own coordinates to ours."""
    left, bottom, right, top = page.get_bbox()
    by_turn = {
        0: (1, 0, 0, -1, -left, top),
        90: (0, 1, 1, 0, -bottom, -left),
        180: (-1, 0, 0, 1, right, -bottom),
        270: (0, -1, -1, 0, top, right),
    }
    return pypdfium2.PdfMatrix(*by_turn[page.get_rotation()])


def trim_box_of(page: pypdfium2.PdfPage) -> Area:
    """Returns what is left once a printer has cut off the crop marks and the bleed."""
    whole, box = Area(0, 0, *page.get_size()), page.get_trimbox(fallback_ok=False)
    area = Area(*view_matrix(page).on_rect(*box)) if box else whole
    inside = Area(*map(max, area[:2], whole[:2]), *map(min, area[2:], whole[2:]))
    is_plausible = inside.width > whole.width / 2 and inside.height > whole.height / 2
    return inside if is_plausible else whole


def turn_upright(page: pypdfium2.PdfPage) -> int:
    """Turns our copy of a page that is set on its side, to fit the paper. Returns how far, clockwise."""
    matrix, turns, as_shown = raw.FS_MATRIX(), Counter[int](), page.get_rotation()
    with closing(page.get_textpage()) as text_page:
        letters = text_page.count_chars()
        for index in range(0, letters, letters // SAMPLE + 1):
            if not raw.FPDFText_IsGenerated(text_page.raw, index):
                raw.FPDFText_GetMatrix(text_page.raw, index, matrix)
                turns[round(degrees(atan2(matrix.b, matrix.a)) / 90) % 4 * 90] += 1
    for turn, share in turns.most_common(1):
        if share > max(turns.total() * 0.7, SAMPLE / 2):
            page.set_rotation(turn)
    return int(page.get_rotation() - as_shown) % 360


def _shapes(page: pypdfium2.PdfPage, form: Any, to_view: pypdfium2.PdfMatrix, depth: int) -> Iterator[Shape]:
    for each in page.get_objects(form=form, max_depth=1):
        if each.type == raw.FPDF_PAGEOBJ_FORM and depth < 8:
            yield from _shapes(page, each, each.get_matrix().multiply(to_view), depth + 1)
            continue
        edges = [ctypes.c_float() for _ in range(4)]
        if raw.FPDFPageObj_GetBounds(each, *edges):
            is_image = each.type == raw.FPDF_PAGEOBJ_IMAGE
            detail = each.get_px_size()[0] if is_image else raw.FPDFPath_CountSegments(each)
            yield Shape(each.type, Area(*to_view.on_rect(*(edge.value for edge in edges))), detail, each)


def shapes_of(page: pypdfium2.PdfPage) -> list[Shape]:
    """Returns what the page draws, in order."""
    return list(islice(_shapes(page, None, view_matrix(page), 0), MOST_OBJECTS))
