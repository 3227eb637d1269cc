"""The size, margins and type size of each kind of piece. Each size is laid out for itself, not scaled."""

from dataclasses import replace

from printgen.options import PrintOptions
from printgen.paper import BOOKMARK, CARDS, MM, PAPERS, Size
from printgen.rendering.sides import Design, Overflow

BODY_TEXT = 8.5
LEAST_TEXT = 7.0
LARGE_TEXT = 12.0
LARGE_PRINT_MARGIN_MM = 9
RULER_MM = 50
_LETTER = PAPERS["letter"]


def _design(
    options: PrintOptions,
    kind: str,
    size: Size,
    margin_mm: float,
    usual: tuple[Size, float],
    overflow: Overflow,
) -> Design:
    """`usual` is a size, and the type that suits it. Other sizes get type in step, within reason."""
    usual_size, text = usual
    ratio = min(size.width / usual_size.width, size.height / usual_size.height)
    text = min(max(round(2 * text * ratio) / 2, BODY_TEXT), 1.5 * text)
    least = LARGE_TEXT if options.large_print else LEAST_TEXT
    if options.large_print and kind in ("page", "panel"):
        # Large print cannot keep to so many pages, and that is no fault of the GM's.
        margin_mm, overflow = LARGE_PRINT_MARGIN_MM, "flow"
    # On the paper, only pieces with a cut on every side have room to bleed.
    bleed = options.bleed if kind in ("card", "bookmark") or not options.impose else 0.0
    return Design(kind, kind, size, margin_mm * MM, max(text, least), least, overflow, bleed)


def card(options: PrintOptions) -> Design:
    return replace(
        _design(options, "card", options.card_size, 4, (CARDS["poker"], BODY_TEXT), "continue"), batch=18
    )


def card_back(options: PrintOptions) -> Design:
    return replace(card(options), kind="card-back", overflow="refuse", batch=48)


def bookmark(options: PrintOptions) -> Design:
    return _design(options, "bookmark", options.bookmark_size, 4, (BOOKMARK, BODY_TEXT), "refuse")


def sheet(options: PrintOptions) -> Design:
    size, margin = (options.paper.halved, 9) if options.sheet_size == "half" else (options.paper, 13)
    return replace(_design(options, "sheet", size, margin, (_LETTER.halved, 9.5), "continue"), batch=4)


def tent(options: PrintOptions) -> Design:
    size, usual = (Size(paper.width, paper.height / 4) for paper in (options.paper, _LETTER))
    return replace(_design(options, "tent", size, 8, (usual, 11.5), "refuse"), batch=16)


def panel(options: PrintOptions) -> Design:
    wide = options.screen_layout == "landscape"
    size, usual = (options.paper.turned, _LETTER.turned) if wide else (options.paper, _LETTER)
    design = _design(options, "panel", size, 11, (usual, 11), "continue")
    return replace(design, columns=max(min(int(design.ems / 20), 3 if wide else 2), 1))


def page(options: PrintOptions) -> Design:
    """A page that should be one page: the cover, a sign-up sheet, the roster."""
    return _design(options, "page", options.paper, 15, (_LETTER, 11), "continue")


def pages(options: PrintOptions) -> Design:
    """As many pages as it takes."""
    return replace(page(options), overflow="flow", columns=1)


def handout(options: PrintOptions) -> Design:
    return replace(pages(options), kind="page handout", text=page(options).text + 4)


def ruler(options: PrintOptions) -> Design:
    text = LARGE_TEXT if options.large_print else LEAST_TEXT
    return Design("ruler", "ruler", Size(RULER_MM * MM + 1, text + 1.6 * MM), 0, text, text, "refuse")


def calibration(options: PrintOptions) -> Design:
    return replace(
        page(options), kind="calibration", stylesheet="calibration", margin=0, overflow="refuse", bleed=0
    )
