"""A PDF's text layer as lines of Markdown, in the order that it was set."""

import ctypes
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from itertools import groupby, islice, pairwise
from math import hypot
from statistics import median

import pypdfium2
from pypdfium2 import raw

from printgen.importing.readers.manuscript import Lines, Manuscript, as_markdown
from printgen.support import limits
from printgen.support.pictures.pdf import PDFIUM
from printgen.support.problems import Mistake

MARGIN = 0.1  # of a page's height, where running heads and folios stand
HEADING_SIZE = 1.15  # times the body's
SMALLEST_PICTURE = 200  # dots
MOST_SHAPES = 200  # on a page; any more are a map
_NOT_PROSE = re.compile(r"(?:Room |Area )?[A-Z]?\d+(?:[-–]\d+)?[A-Za-z]?[.:)]?(?: [A-Z]|$)|\d?d\d+ [A-Z]")
_BOLD = re.compile(r"bold|black|heavy|demi|-med(?!ium)|-bd|CMBX", re.IGNORECASE)
_ITALIC = re.compile(r"ital|obli|[a-z-]It(?:a|$)|CMTI", re.IGNORECASE)
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\u2010": "-"})


@dataclass
class _SetLine:
    """A line as it stands on its page."""

    words: list[tuple[str, str]]  # each with the stars that its font calls for
    size: float
    baseline: float
    page: int
    in_margin: bool
    right: float
    box: int = 0  # which drawn box it stands in, if any

    @property
    def plain(self) -> str:
        return " ".join(word for word, _ in self.words)

    @property
    def marked(self) -> str:
        runs = groupby(self.words, key=lambda word: word[1])
        return " ".join(stars + as_markdown(" ".join(word for word, _ in run)) + stars for stars, run in runs)


def _stars(text: pypdfium2.PdfTextPage, index: int) -> str:
    """Tells bold and italic by the font's name, since the weight that a PDF states is often wrong."""
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    font = name.value.decode("latin-1")
    bold = "**" if _BOLD.search(font) else ""
    return f"{bold}*" if _ITALIC.search(font) else bold


def _lines(page: pypdfium2.PdfPage, number: int) -> Iterator[_SetLine]:
    with closing(page.get_textpage()) as text:
        codes = (raw.FPDFText_GetUnicode(text, index) for index in range(text.count_chars()))
        letters = "".join(chr(code) if code < 0x110000 else " " for code in codes)
        _, bottom, _, top = page.get_bbox()
        # PDFium marks a hyphen at a line's end with \x02, and gives no break after it.
        for line in re.finditer(r"[^\s\x02][^\r\n\x02]*\x02?", letters):
            words = [
                (
                    word[0].replace("\x02", "-").translate(_LIGATURES),
                    _stars(text, line.start() + word.start()),
                )
                for word in re.finditer(r"\S+", line[0])
            ]
            last, matrix = line.start() + len(line[0].rstrip("\x02 ")) - 1, raw.FS_MATRIX()
            x, y = ctypes.c_double(), ctypes.c_double()
            raw.FPDFText_GetMatrix(text, last, matrix)
            raw.FPDFText_GetCharOrigin(text, last, x, y)
            size = raw.FPDFText_GetFontSize(text, last) * hypot(matrix.c, matrix.d)
            in_margin = min(y.value - bottom, top - y.value) < MARGIN * (top - bottom)
            yield _SetLine(words, round(size, 1), y.value, number, in_margin, x.value)


def _mark_boxes(page: pypdfium2.PdfPage, lines: list[_SetLine]) -> None:
    """A frame or a tint round a few lines of prose. One round a table or a whole room is passed over."""
    shapes = islice(page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1), MOST_SHAPES)
    for number, (left, bottom, right, top) in enumerate((shape.get_bounds() for shape in shapes), 1):
        if right - left > 72 and 14 < top - bottom < page.get_height() / 2:
            inside = [line for line in lines if left < line.right < right and bottom < line.baseline < top]
            is_prose = not any(_NOT_PROSE.match(line.plain) for line in inside)
            if inside and is_prose and inside[-1].plain.rstrip('"”)').endswith((".", "!", "?", "…")):
                for line in inside:
                    line.box = line.box or number


def _pictures(page: pypdfium2.PdfPage, seen: set[bytes], *, has_text: bool) -> Iterator[bytes]:
    """Finds the pictures, but not ornaments (small or repeated), nor the paper behind the text."""
    for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        left, bottom, right, top = picture.get_bounds()
        is_behind = has_text and (right - left) * (top - bottom) > 0.9 * page.get_width() * page.get_height()
        if is_behind or min(picture.get_px_size()) < SMALLEST_PICTURE:
            continue
        if (mark := sha256(picture.get_data()).digest()) not in seen:
            seen.add(mark)
            # One that cannot be taken out is left empty, which is a warning later.
            file = BytesIO()
            with suppress(pypdfium2.PdfiumError, ValueError, OSError):
                picture.extract(file)
            yield file.getvalue()


def _without_running_heads(lines: list[_SetLine], body: float, manuscript: Manuscript) -> list[_SetLine]:
    def pattern(line: _SetLine) -> tuple[str, int]:
        return " ".join(sorted(re.findall(r"[^\W\d]+", line.plain.lower()))), round(line.baseline / 4)

    pages = defaultdict(set)
    for line in lines:
        pages[pattern(line)].add(line.page)

    def runs(line: _SetLine) -> bool:
        is_folio = re.fullmatch(r"(?i)\W*(?:page )?\d{1,3}(?: ?(?:of|/) ?\d+)?\W*", line.plain)
        # Two pages' last lines may well be the same stat line, but body text is set at the body's size.
        often = 2 if line.size < body else max(2, min(lines[-1].page // 2, 6))
        is_small = line.size < 1.4 * body
        return line.in_margin and bool(is_folio or (is_small and len(pages[pattern(line)]) >= often))

    # A head that names its chapter may come only once, but it stands where the others do.
    places = {(line.size, round(line.baseline)) for line in lines if runs(line) and line.size != body}
    kept = [line for line in lines if not runs(line) and (line.size, round(line.baseline)) not in places]
    manuscript.dropped["running heads and folios"] += len(lines) - len(kept)
    return kept


def _without_drop_caps(lines: list[_SetLine], body: float) -> list[_SetLine]:
    for letter, line in pairwise(lines):
        if letter.size > 1.5 * body and re.fullmatch("[A-Z]", letter.plain) and line.plain[0].islower():
            line.words[0], letter.words = (letter.plain + line.words[0][0], line.words[0][1]), []
    return [line for line in lines if line.words]


def _as_markdown(lines: list[_SetLine], body: float) -> Iterator[tuple[int, str]]:
    """Yields each line's page and text, with an empty line where there is a gap."""
    steps = [a.baseline - b.baseline for a, b in pairwise(lines) if a.size == b.size == body]
    leading = median([step for step in steps if step > 0] or [1.2 * body])
    sizes = sorted({line.size for line in lines if line.size >= HEADING_SIZE * body}, reverse=True)
    for size, run in groupby(lines, key=lambda line: line.size):
        above, heading = None, ""
        for line in run:
            step = above.baseline - line.baseline if above and above.page == line.page else 0
            if size in sizes:
                if heading and not 0 < step < 1.5 * size:
                    yield line.page, heading
                    heading = ""
                heading = f"{heading or '#' * min(sizes.index(size) + 1, 6)} {as_markdown(line.plain)}"
            else:
                if step > 1.2 * leading * max(size / body, 1):
                    yield line.page, ""
                yield line.page, f"> {line.marked}" if line.box else line.marked
            above = line
        if above and heading:
            yield above.page, heading


def _read_pages(data: bytes, manuscript: Manuscript) -> tuple[list[_SetLine], dict[int, list[str]]]:
    lines: list[_SetLine] = []
    pictures, seen = defaultdict[int, list[str]](list), set[bytes]()
    with PDFIUM, pypdfium2.PdfDocument(data) as pdf:
        if len(pdf) > limits.MODULE_PAGES:
            cause = f"this PDF has {len(pdf):,} pages, and the most is {limits.MODULE_PAGES}"
            raise Mistake(cause, "import a part of it at a time", "limit")
        for number in range(1, len(pdf) + 1):
            with closing(pdf[number - 1]) as page:
                found = list(_lines(page, number))
                _mark_boxes(page, found)
                lines += found
                manuscript.dropped["pages with no text layer, which are kept as pictures"] += not found
                for picture in _pictures(page, seen, has_text=bool(found)) if lines or number < 3 else ():
                    kind = "jpg" if picture.startswith(b"\xff\xd8") else "png"
                    pictures[number].append(f"page-{number}-{len(pictures[number]) + 1}.{kind}")
                    manuscript.pictures[pictures[number][-1]] = picture
    return lines, pictures


def read_pdf(data: bytes, manuscript: Manuscript) -> Lines:
    try:
        lines, pictures = _read_pages(data, manuscript)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise Mistake("this PDF needs a password", "save a copy without one", "bad-module") from None
        raise Mistake("this PDF is damaged", "download or export it again", "bad-module") from None
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.words)
    if sizes.total() < 2 * len(manuscript.pictures) + 3:
        cause = "this PDF has no text layer, so it is probably a scan"
        raise Mistake(cause, "run it through OCR first, or find a copy with text", "bad-module")
    body = sizes.most_common(1)[0][0] or 1
    lines = _without_running_heads(_without_drop_caps(lines, body), body, manuscript)
    texts: list[tuple[int, str]] = []
    for page, text in _as_markdown(lines, body):
        # A page's pictures wait for the end of a paragraph.
        for earlier in [each for each in pictures if each < page and (not text or text.startswith("#"))]:
            texts += ((earlier, f"![]({name})") for name in pictures.pop(earlier))
        texts.append((page, text))
    texts += ((page, f"![]({name})") for page, names in pictures.items() for name in names)
    manuscript.pages = {number: page for number, (page, _) in enumerate(texts, 1)}
    return [(number, text) for number, (_, text) in enumerate(texts, 1)]
