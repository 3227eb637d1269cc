"""Opens the PDF whose pages are kept, so that whatever is wrong with it is said before anything is set."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import pikepdf
import pypdfium2

from printgen.adventure.loading.entries.reader import Reader
from printgen.model.kept_pages import KeptPages, ModulePdf, PageSpan
from printgen.support import limits
from printgen.support.pdf_layers import bytes_of, clear_hidden_layers
from printgen.support.pictures.pdf import PDFIUM
from printgen.support.problems import Mistake, counted, first_few, quoted

MOST_NAMED = 8  # pages, in a warning
_AGAIN = "download or export it again"
_REMARKS = {"/FreeText", "/Highlight", "/Underline", "/Squiggly", "/StrikeOut", "/Stamp", "/Caret"}
_REMARKS |= {"/Ink", "/Line", "/PolyLine", "/Polygon", "/Square", "/Circle"}


class _Opened(NamedTuple):
    """`data` is the file as it prints. It is the same object while the file is, so that it is hashed once."""

    data: bytes
    pages: int
    damaged: frozenset[int]
    with_lost_remarks: frozenset[int]


def _is_damaged(page: pikepdf.Page) -> bool:
    contents = page.obj.get("/Contents", pikepdf.Array())
    try:
        for stream in contents if isinstance(contents, pikepdf.Array) else [contents]:
            stream.read_bytes()
    except (pikepdf.PdfError, AttributeError):
        return True
    return False


def _marks_on(page: pikepdf.Page) -> list[pikepdf.Object]:
    marks = page.obj.get("/Annots")
    found = marks.as_list() if isinstance(marks, pikepdf.Array) else ()
    return [each for each in found if isinstance(each, pikepdf.Dictionary)]


def _has_lost_remarks(page: pikepdf.Page) -> bool:
    """A remark that has no drawing of its own is one that each viewer draws in its own way."""
    return any(str(each.get("/Subtype")) in _REMARKS and "/AP" not in each for each in _marks_on(page))


def _flatten(pdf: pikepdf.Pdf) -> bool:
    """Makes stamps, remarks and filled fields part of their pages. Returns whether there were any."""
    links = [[each for each in _marks_on(page) if each.get("/Subtype") == "/Link"] for page in pdf.pages]
    if sum(map(len, links)) == sum(len(_marks_on(page)) for page in pdf.pages):
        return False
    pdf.generate_appearance_streams()
    pdf.flatten_annotations("print")
    for page, own in zip(pdf.pages, links, strict=True):
        page.obj.Annots = pikepdf.Array(own)
    return True


@lru_cache(maxsize=1)
def _opened(data: bytes) -> _Opened:
    """One library measures the pages and the other copies them, so both must make the same of it."""
    if b"%PDF" not in data[:1024]:
        raise Mistake("is not a PDF", "name the module's PDF, or export it as one", "bad-pages")
    # What is left of a download that was cut short can often be pieced together, with parts missing.
    has_its_end = b"%%EOF" in data[-2048:]
    try:
        with pikepdf.open(BytesIO(data), attempt_recovery=has_its_end) as pdf:
            if (count := len(pdf.pages)) > limits.MODULE_PAGES:
                cause = f"has {count:,} pages, and the most is {limits.MODULE_PAGES}"
                raise Mistake(cause, "save the part that you need as a PDF of its own", "limit")
            damaged = frozenset(number for number, page in enumerate(pdf.pages, 1) if _is_damaged(page))
            has_layers = not damaged and clear_hidden_layers(pdf)
            lost = frozenset(number for number, page in enumerate(pdf.pages, 1) if _has_lost_remarks(page))
            if _flatten(pdf) or has_layers:
                data = bytes_of(pdf)
        with PDFIUM, pypdfium2.PdfDocument(data) as shown:
            is_sound = 0 < count == len(shown) and all(map(shown.get_page_size, range(count)))
    except pikepdf.PasswordError:
        raise Mistake("needs a password", "save a copy without one", "bad-pages") from None
    except (pikepdf.PdfError, pypdfium2.PdfiumError):
        is_sound = False
    if not is_sound:
        raise Mistake("is damaged", _AGAIN, "bad-pages")
    return _Opened(data, count, damaged, lost)


def _chosen(spans: Sequence[PageSpan], count: int) -> tuple[int, ...]:
    chosen: set[int] = set()
    for first, last in spans or [PageSpan(1, None)]:
        if (last or first) > count:
            cause = f"has page {last or first}, but the PDF has {counted(count, 'page')}"
            raise Mistake(cause, "count from 1 in the file, whatever is printed on its pages", "bad-page")
        chosen.update(range(first, (last or count) + 1))
    return tuple(sorted(chosen))


def open_module_pdf(reader: Reader, asked: KeptPages) -> ModulePdf | None:
    """Opens and checks the PDF. Returns None once its problem is reported."""
    problems, at, name = reader.problems, asked.source.of("file"), quoted(asked.file)
    path, opened, kept = None, None, None
    with problems.catching(at):
        path = reader.file(asked.file, at)
    with problems.catching(at, name):
        opened = path and _opened(reader.inputs.read(path, limits.MODULE_BYTES))
    with problems.catching(asked.source.of("only"), "`only`"):
        kept = opened and _chosen(asked.only, opened.pages)
    if not (opened and kept):
        return None
    if damaged := opened.damaged.intersection(kept):
        cause = f"page {min(damaged)} of {name} is damaged"
        problems.error(at, "bad-pages", cause, f"{_AGAIN}, or leave that page out with `only`")
    if lost := sorted(opened.with_lost_remarks.intersection(kept)):
        pages = first_few([f"page {number}" for number in lost], MOST_NAMED)
        cause = f"remarks or highlights on {pages} of {name} are saved in a way that cannot be printed here"
        problems.warning(at, "bad-pages", cause, "print it to a new PDF from your viewer, and use that")
    return ModulePdf(opened.data, kept)
