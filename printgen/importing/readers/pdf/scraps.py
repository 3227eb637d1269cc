"""The scraps of text on one page. Places are in points from the top left, as shown."""

import ctypes
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, repeat
from math import hypot
from statistics import median

import pypdfium2
from pypdfium2 import raw

from printgen.importing.styled import Face, Styled
from printgen.support.pdf_page import Area, Shape, view_matrix

WIDE_GAP = 0.95  # ems: more than justified text leaves between words
NO_GAP = 0.06  # ems: less than any space
SHORTEST_EDGE = 8  # points: a drawn line that is taller parts the words on its two sides
MOST_EDGES = 200  # each word is tried against every one, and a drawn map has thousands
_BOLD = re.compile(r"(?i)bold|black|heavy|demi|-med(?!ium)|-bd|CMBX|SFBX|[a-z]-B$")
_ITALIC = re.compile(r"(?i)ital|obli|[a-z-]It(?:a|$)|CMTI|SFTI")
_SPELT_OUT = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\u2010": "-", "\x02": "-", "\ufffe": "-"}
)
MARKER = re.compile(r"[^\w]|\(?(?:\d{1,3}[a-z]?|[A-Za-z])[.)]")


@dataclass(eq=False)
class Scrap:
    """Words that stand together on one line."""

    words: Styled
    area: Area  # from the baseline up to the height of a capital
    size: float
    number: int  # in the order of the file
    is_turned: bool = False

    @property
    def baseline(self) -> float:
        return self.area.bottom


@cache
def _face(font: bytes) -> Face:
    """Goes by the font's name, since the weight that a PDF states is often wrong."""
    name = font.decode("latin-1")
    return Face(bool(_BOLD.search(name)), bool(_ITALIC.search(name)))


def _letters(text_page: pypdfium2.PdfTextPage) -> str:
    """Asks for them one by one, so that each keeps the index by which PDFium knows it."""
    codes = map(raw.FPDFText_GetUnicode, repeat(text_page.raw), range(text_page.count_chars()))
    return "".join([chr(code) if code <= sys.maxunicode else " " for code in codes])


def _words(page: pypdfium2.PdfPage) -> Iterator[Scrap]:
    a, b, c, d, e, f = view_matrix(page).get()
    x, y, last, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF(), raw.FS_MATRIX()
    font = ctypes.create_string_buffer(128)
    with closing(page.get_textpage()) as text_page:
        text = text_page.raw
        letters = _letters(text_page)
        # PDFium marks a hyphen at a line's end with \x02, and gives no break after it.
        for number, word in enumerate(re.finditer(r"[^ \t\r\n\xa0\x02]+\x02?", letters)):
            first = word.start()
            raw.FPDFText_GetCharOrigin(text, first, x, y)
            raw.FPDFText_GetLooseCharBox(text, word.end() - 1, last)
            raw.FPDFText_GetMatrix(text, first, matrix)
            raw.FPDFText_GetFontInfo(text, first, font, len(font), None)
            size = round(raw.FPDFText_GetFontSize(text, first) * hypot(matrix.c, matrix.d), 1)
            left, baseline = a * x.value + c * y.value + e, b * x.value + d * y.value + f
            right = max(a * last.left + c * last.top + e, a * last.right + c * last.bottom + e, left)
            # An italic f may lean right over the space after it, so the word ends where that starts.
            if letters.startswith("f ", word.end() - 1) and not raw.FPDFText_IsGenerated(text, word.end()):
                raw.FPDFText_GetCharOrigin(text, word.end(), x, y)
                right = max(min(right, a * x.value + c * y.value + e), left)
            across, down = a * matrix.a + c * matrix.b, b * matrix.a + d * matrix.b
            words = Styled.of(word[0].translate(_SPELT_OUT), _face(font.value))
            area = Area(left, baseline - 0.7 * size, right, baseline)
            yield Scrap(words, area, size, number, is_turned=abs(down) > 0.2 * across)


def _usual_space(line: Sequence[Scrap]) -> float:
    return max((word.area.left - last.area.right for last, word in pairwise(line[-8:])), default=line[0].size)


def _goes_on(line: Sequence[Scrap], word: Scrap, upright_edges: Sequence[Area]) -> bool:
    last = line[-1]
    size, gap = max(last.size, word.size), word.area.left - last.area.right
    if last.is_turned or word.is_turned:
        return last.is_turned and word.is_turned
    is_on_another_line = abs(word.baseline - last.baseline) > 0.45 * size or gap < -size
    if is_on_another_line or size > 2 * min(last.size, word.size):
        return False
    if len(line) == 1 and MARKER.fullmatch(last.words.text):
        return gap < 4 * size
    if gap <= 0.3 * size:
        return True
    if MARKER.fullmatch(word.words.text) and gap > 2 * _usual_space(line):
        return False  # it is the next column's
    between = Area(last.area.right, last.area.top, word.area.left, last.baseline)
    is_ruled_off = any(
        edge.top < between.top < edge.bottom and between.left < edge.left < between.right
        for edge in upright_edges
    )
    return gap < WIDE_GAP * size and not is_ruled_off


def _spelt_out(line: Sequence[Scrap]) -> Styled:
    """Joins a line's words. Where letters are placed one by one, PDFium has taken each for a word."""
    gaps = [word.area.left - last.area.right for last, word in pairwise(line)]
    letters = sum(len(word.words.text) == 1 and word.words.text.isalpha() for word in line)
    if line[0].is_turned or not gaps or (letters < 3 and min(gaps) > NO_GAP * line[0].size):
        return Styled.joined((word.words for word in line), " ")
    is_spaced_out = letters >= 3 and letters > len(line) / 3 and min(gaps) > NO_GAP * line[0].size
    widest_within = median(gaps) + 0.14 * line[0].size if is_spaced_out else NO_GAP * line[0].size
    words = [[line[0].words]]
    for gap, word in zip(gaps, line[1:], strict=True):
        if gap > widest_within:
            words.append([])
        words[-1].append(word.words)
    return Styled.joined(map(Styled.joined, words), " ")


def scraps_of(page: pypdfium2.PdfPage, shapes: Sequence[Shape]) -> list[Scrap]:
    """Joins a page's words into scraps, which a wide space or a drawn edge ends."""
    paths = [shape.area for shape in shapes if shape.kind == raw.FPDF_PAGEOBJ_PATH]
    edges = [area for area in paths if area.height > SHORTEST_EDGE][:MOST_EDGES]
    lines: list[list[Scrap]] = []
    for word in _words(page):
        if lines and _goes_on(lines[-1], word, edges):
            lines[-1].append(word)
        else:
            lines.append([word])
    scraps = []
    for line in lines:
        usual = max(line, key=lambda word: len(word.words))
        area = usual.area._replace(left=line[0].area.left, right=max(word.area.right for word in line))
        scraps.append(Scrap(_spelt_out(line), area, usual.size, line[0].number, usual.is_turned))
    return scraps
