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
from printgen.support.pictures.pdf import PDFIUM
from printgen.support.problems import Mistake, counted, quoted

_AGAIN = "download or export it again"


class _Opened(NamedTuple):
    """`data` is the same object for as long as the file stays the same, so that its hash is taken once."""

    data: bytes
    pages: int
    damaged: frozenset[int]


def _is_damaged(page: pikepdf.Page) -> bool:
    contents = page.obj.get("/Contents", pikepdf.Array())
    try:
        for stream in contents if isinstance(contents, pikepdf.Array) else [contents]:
            stream.read_bytes()
    except (pikepdf.PdfError, AttributeError):
        return True
    return False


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
        with PDFIUM, pypdfium2.PdfDocument(data) as shown:
            is_sound = 0 < count == len(shown) and all(map(shown.get_page_size, range(count)))
    except pikepdf.PasswordError:
        raise Mistake("needs a password", "save a copy without one", "bad-pages") from None
    except (pikepdf.PdfError, pypdfium2.PdfiumError):
        is_sound = False
    if not is_sound:
        raise Mistake("is damaged", _AGAIN, "bad-pages")
    return _Opened(data, count, damaged)


def _chosen(spans: Sequence[PageSpan], count: int) -> tuple[int, ...]:
    chosen: set[int] = set()
    for first, last in spans or [PageSpan(1, None)]:
        if (last or first) > count:
            cause = f"has page {last or first}, but the PDF has {counted(count, 'page')}"
            raise Mistake(cause, "count from 1 in the file, whatever is printed on its pages", "bad-page")
        chosen.update(range(first, (last or count) + 1))
    return tuple(sorted(chosen))


def open_module_pdf(reader: Reader, asked: KeptPages) -> ModulePdf | None:
    """Returns None once its problem is reported."""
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
    return ModulePdf(opened.data, kept)
