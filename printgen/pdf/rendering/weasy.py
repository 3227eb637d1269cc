"""WeasyPrint, imported only when there is something to render, with a plain message if it cannot be."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO

from printgen.support.mends import Mend
from printgen.support.problems import NOWHERE, refusal

try:
    # It prints advice of its own before it fails.
    with redirect_stdout(StringIO()):
        import pydyf
        from weasyprint import CSS, HTML
        from weasyprint.css import get_all_computed_styles
        from weasyprint.draw import draw_background, draw_border, draw_stacking_context
        from weasyprint.formatting_structure import boxes
        from weasyprint.images import SVGImage
        from weasyprint.matrix import Matrix
        from weasyprint.pdf.stream import Stream
        from weasyprint.stacking import StackingContext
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
        Mend(
            "install it, or install printgen with pixi, as the README tells",
            in_a_terminal="start printgen with `pixi run edit`, which brings its own; or "
            "on Debian or Ubuntu run `sudo apt install libpango-1.0-0 libpangoft2-1.0-0 "
            "libharfbuzz-subset0`, on macOS `brew install weasyprint`, "
            "and if need be set DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib, "
            "and on Windows, in MSYS2, `pacman -S mingw-w64-ucrt-x86_64-pango`, "
            r"and if need be set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin",
        ),
    ) from None


class _Listener(logging.Handler):
    """Hears only its own thread."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []
        self._thread = threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if threading.get_ident() == self._thread:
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
