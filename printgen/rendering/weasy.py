"""WeasyPrint, imported only when there is something to render, with a plain message if it cannot be."""

import ctypes.util
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from copy import copy
from io import StringIO
from typing import Any

from printgen.problems import NOWHERE, refusal


@contextmanager
def _swapped(module: object, name: str, stand_in: object) -> Iterator[None]:
    usual = getattr(module, name)
    setattr(module, name, stand_in)
    try:
        yield
    finally:
        setattr(module, name, usual)


# Without HarfBuzz's subsetter, fonts would carry the time of day.
os.environ.setdefault("SOURCE_DATE_EPOCH", "0")

try:
    # WeasyPrint tries each library's Windows names first, and for each miss Linux runs gcc and ld: 0.2 s.
    with (
        redirect_stdout(StringIO()),
        _swapped(ctypes.util, "find_library", lambda name: None)
        if sys.platform == "linux"
        else nullcontext(),
    ):
        from weasyprint import CSS, HTML
        from weasyprint.formatting_structure import boxes
        from weasyprint.layout import inline, preferred
        from weasyprint.text.fonts import FontConfiguration
        from weasyprint.text.line_break import split_first_line
        from weasyprint.urls import URLFetcher, URLFetcherResponse
except OSError:
    raise refusal(
        NOWHERE,
        "no-pango",
        "printing needs the Pango library, which is not installed",
        "on Debian or Ubuntu run `sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0`, "
        "on macOS `brew install weasyprint`, "
        "and on Windows, in MSYS2, `pacman -S mingw-w64-ucrt-x86_64-pango`",
    ) from None

__all__ = ["CSS", "HTML", "FontConfiguration", "URLFetcher", "URLFetcherResponse", "boxes", "complaints"]

PX = 0.75  # points in a CSS pixel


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


@contextmanager
def lines_measured_once() -> Iterator[None]:
    """Most lines of a card are those of the card before, and Pango need not be asked about them again."""
    known: dict[tuple[Any, ...], tuple[Any, Any]] = {}

    def split(text: str, style: Any, context: Any, *room: Any, **how: Any) -> tuple[Any, ...]:
        # A text's style is an anonymous one, which has all that it knows from its parent.
        owner = style.parent_style if style.specified is style else style
        key = (text, id(owner), *room, *how.items())
        if key not in known:
            known[key] = split_first_line(text, style, context, *room, **how), owner
        layout, *measures = known[key][0]
        return copy(layout), *measures

    with _swapped(inline, "split_first_line", split), _swapped(preferred, "split_first_line", split):
        yield
