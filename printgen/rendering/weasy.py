"""WeasyPrint, imported only when there is something to render, with a plain message if it cannot be."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO

from printgen.problems import NOWHERE, refusal
from printgen.rendering.quick_import import quickly

# Without HarfBuzz's subsetter, fonts would carry the time of day.
os.environ.setdefault("SOURCE_DATE_EPOCH", "0")

try:
    with redirect_stdout(StringIO()), quickly():
        from weasyprint import CSS, HTML, draw
        from weasyprint.formatting_structure import boxes
        from weasyprint.layout import inline, preferred
        from weasyprint.text.ffi import fontconfig
        from weasyprint.text.fonts import FontConfiguration
        from weasyprint.urls import URLFetcher, URLFetcherResponse
except OSError as error:
    # The first sentence names the library and says why it would not load.
    said = " ".join(str(error).partition(".  Additionally")[0].split())
    raise refusal(
        NOWHERE,
        "no-pango",
        f"printing needs the Pango library, which is not installed or cannot be loaded ({said})",
        "on Debian or Ubuntu run `sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0`, "
        "on macOS `brew install weasyprint`, "
        "and if need be set DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib, "
        "and on Windows, in MSYS2, `pacman -S mingw-w64-ucrt-x86_64-pango`, "
        r"and if need be set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin",
    ) from None

__all__ = [
    "CSS",
    "HTML",
    "FontConfiguration",
    "URLFetcher",
    "URLFetcherResponse",
    "boxes",
    "complaints",
    "draw",
    "fontconfig",
    "inline",
    "preferred",
]


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.heard.append(record.getMessage())


@contextmanager
def complaints() -> Iterator[list[str]]:
    """WeasyPrint only logs a missing picture or glyph, and writes the PDF all the same."""
    logger, listener = logging.getLogger("weasyprint"), _Listener()
    logger.addHandler(listener)
    try:
        yield listener.heard
    finally:
        logger.removeHandler(listener)
