"""The size, margins and type size of each kind of piece. Each size is laid out for itself, not scaled."""

import math
import textwrap
from dataclasses import replace
from functools import lru_cache

from printgen.packet.pieces.titles import title_width
from printgen.pdf.columns import NOTE_GAP
from printgen.pdf.imposition.grid import MARGIN
from printgen.pdf.imposition.pagination import Frame
from printgen.pdf.rendering.sides import Design, Overflow
from printgen.support.options import PrintOptions
from printgen.support.paper import BOOKMARK, CARDS, INCH, MM, PAPERS, Rect, Size

BODY_TEXT = 8.5
LEAST_TEXT = 7.0
LARGE_TEXT, LARGE_SHEET_TEXT = 12.0, 16.0
CARD_FRAME, PAPER_FRAME = 2.1 * MM, 6 * MM  # from the edge
WIDEST_FRAME = 5 * MM  # from the text
LARGE_PRINT_MARGIN_MM = 9
RULER_MM = 50
LEAST_COLUMN_EMS = 20  # on the screen
BOOK_TEXT = 9.5
RUN_SHEET_TEXT = 9.0
BOOK_GUTTER = 6 * MM
TWO_COLUMNS_FROM = 175 * MM  # of a page's width
NOTE_EMS = 15  # the least width of a note beside a kept page
KEPT_MARGIN, SLIM_MARGIN = 7 * MM, 5 * MM
# Three rows of the medium, two of the large, or a huge and a medium, fill a leaf of Letter paper.
STANDEE_INCHES = {"small": (1, 1), "medium": (1, 1.18), "large": (1.5, 1.75), "huge": (2, 2.36)}
STANDEE_PICTURE_EMS = 3  # the least height of its picture, with the gap below
CAPTION_EMS = 26
HANDOUT_LETTER_EMS, HANDOUT_LINE_EMS = 0.5, 1.5
LEAST_HANDOUT_LINE = 18  # letters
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
    margin = margin_mm * MM
    # A frame keeps clear of a cut, and of the edge of the paper, where no printer reaches.
    frame = margin - CARD_FRAME if kind in ("card", "bookmark") else min(margin - PAPER_FRAME, WIDEST_FRAME)
    text = max(text, least)
    return Design(kind, kind, size, margin, text, least, overflow, bleed, frame=frame, look=options.look)


def _strip(options: PrintOptions, kind: str, size: Size, text: float, least: float, batch: int) -> Design:
    """A part of a page of the book. It has no margin, and a column has no end."""
    overflow: Overflow = "galley" if "column" in kind else "refuse"
    return Design(kind, "book", size, 0, text, least, overflow, batch=batch, look=options.look)


def card(options: PrintOptions) -> Design:
    """The front of a monster's or an item's card."""
    design = _design(options, "card", options.card_size, 4, (CARDS["poker"], BODY_TEXT), "continue")
    return replace(design, batch=18)


def card_back(options: PrintOptions) -> Design:
    """The back of a card. Its frame stands further in, as a back is seldom just behind its front."""
    return replace(card(options), kind="card-back", overflow="refuse", batch=48, frame=1.5 * MM)


def bookmark(options: PrintOptions) -> Design:
    """Either side of the bookmark."""
    return _design(options, "bookmark", options.bookmark_size, 4, (BOOKMARK, BODY_TEXT), "refuse")


def sheet(options: PrintOptions) -> Design:
    """A character sheet, on half the paper or all of it."""
    size, margin = (options.paper.halved, 9) if options.sheet_size == "half" else (options.paper, 11)
    design = replace(_design(options, "sheet", size, margin, (_LETTER.halved, 9.5), "continue"), batch=12)
    if not options.large_print:
        return design
    text = max(design.text, LARGE_SHEET_TEXT)
    return replace(design, kind="sheet large-print", text=text, least=LARGE_SHEET_TEXT, overflow="flow")


def tent(options: PrintOptions) -> Design:
    """One face of a name tent."""
    size, usual = (Size(paper.width, paper.height / 4) for paper in (options.paper, _LETTER))
    return replace(_design(options, "tent", size, 9, (usual, 11.5), "refuse"), batch=16)


def standee(options: PrintOptions, size: str, name: str) -> Design:
    """One face of it. It is taller than usual if the name needs that, even in the smallest type."""
    width, height = (inches * INCH for inches in STANDEE_INCHES[size])
    least, margin = LARGE_TEXT if options.large_print else LEAST_TEXT, 1.2 * MM
    text = max(round(BODY_TEXT * (width / INCH) ** 0.5 * 2) / 2, least)
    # A line's letters may be wider than the name's on average.
    measured = title_width(name, options.look) / max(len(name), 1) + 0.1
    letter_ems = max(0.75 if name.isupper() else 0.6, measured)
    lines = len(textwrap.wrap(f"{name} 00", int((width - 2 * margin) / (letter_ems * least))))
    height = max(height, 2 * margin + (STANDEE_PICTURE_EMS + 1.2 * lines) * least)
    design = Design("standee", "standee", Size(width, height), margin, text, least, "refuse")
    return replace(design, bleed=0.0 if options.impose else options.bleed, batch=48, look=options.look)


def standee_caption(options: PrintOptions) -> Design:
    """The line at the head of a leaf of standees."""
    text = LARGE_TEXT if options.large_print else BODY_TEXT
    size = Size(options.paper.width - 2 * MARGIN, 1.2 * text + 11)
    if size.width < CAPTION_EMS * text:
        size = Size(size.width, 2 * size.height)
    return Design("standee-caption", "standee", size, 0, text, text, "refuse")


def panel(options: PrintOptions) -> Design:
    """One panel of the screen, in as many columns as suit it."""
    wide = options.screen_layout == "landscape"
    size, usual = (options.paper.turned, _LETTER.turned) if wide else (options.paper, _LETTER)
    design = _design(options, "panel", size, 11, (usual, 11), "continue")
    # Wide letters are set smaller, where they may be.
    ems = min(design.ems, design.plain_ems * design.text / design.least)
    columns = min(int(ems / LEAST_COLUMN_EMS), 3 if wide else 2)
    return replace(design, columns=max(columns, 1), most=round(1.5 * design.text))


def page(options: PrintOptions, *, is_halved: bool = False) -> Design:
    """A page that should be one page: a sign-up sheet, the roster."""
    if is_halved:
        return _design(options, "page", options.paper.halved, 10, (_LETTER.halved, 9.5), "continue")
    return _design(options, "page", options.paper, 15, (_LETTER, 11), "continue")


def handout(options: PrintOptions, words: str = "", *, lying: bool = False) -> Design:
    """A page for the players.

    Its type is as large as will fill the page with so many `words`, and keep the longest whole.
    """
    usual = page(options)
    design = replace(usual, size=usual.size.turned if lying else usual.size)
    letter, (width, height) = HANDOUT_LETTER_EMS * design.letter_width, design.inner
    filling = math.sqrt(width * height / (letter * HANDOUT_LINE_EMS * (len(words) + 1)))
    whole = width / (letter * max(*map(len, words.split() or [""]), LEAST_HANDOUT_LINE))
    most = max(math.floor(min(filling, whole)), design.text)
    return replace(design, kind="page handout", overflow="flow", least=design.text, most=most)


@lru_cache(maxsize=8)
def _book_page(options: PrintOptions) -> Design:
    size = options.paper.halved if options.booklet else options.paper
    margin = 13 if size.width > TWO_COLUMNS_FROM else 11
    design = _design(options, "page", size, margin, (_LETTER, BOOK_TEXT), "flow")
    return replace(design, text=max(design.text, BOOK_TEXT), margin=margin * MM, frame=0)


def cover(options: PrintOptions) -> Design:
    """The book's cover."""
    design = _book_page(options)
    text = design.text + 1 if design.size.width > TWO_COLUMNS_FROM else design.text
    margin = design.margin + 3 * MM
    return replace(design, kind="page cover", text=text, margin=margin, frame=margin - PAPER_FRAME - 3 * MM)


def book_area(options: PrintOptions) -> tuple[Rect, int]:
    """Returns where the text of a page goes, and in how many columns."""
    design = _book_page(options)
    top = 6 * MM + 2.3 * design.text
    height = design.size.height - top - book_foot(options, design.size.width).size.height
    count = 2 if design.size.width > TWO_COLUMNS_FROM and not options.large_print else 1
    return Rect(design.margin, top, design.inner.width, height), count


def galley(options: PrintOptions, *, spans: bool = False) -> Design:
    """A column of the book, or the whole width of its page."""
    (area, count), usual = book_area(options), _book_page(options)
    width = area.width if spans else (area.width + BOOK_GUTTER) / count - BOOK_GUTTER
    return _strip(options, "book column", Size(width, area.height), usual.text, usual.least, batch=8)


def run_sheet(options: PrintOptions, width: float, text: float, *, is_roomy: bool) -> Design:
    """A column of the run sheet, or its whole width."""
    kind = "book column roomy run-sheet" if is_roomy else "book column run-sheet"
    return _strip(options, kind, Size(width, book_area(options)[0].height), text, text, batch=8)


def book_frame(options: PrintOptions) -> Frame:
    """Returns the book's paper, and where its text goes."""
    return Frame(_book_page(options).size, book_area(options)[0])


@lru_cache(maxsize=8)
def kept_frames(options: PrintOptions, *, may_lie: bool = False) -> tuple[Frame, ...]:
    """Returns the frames that a kept page may go in. The first is the usual one."""
    (upright, usual, _), text = book_frame(options), _book_page(options).text
    foot, slim_head = upright.height - usual.bottom, SLIM_MARGIN + 1.3 * text
    frames = []
    for size in (upright, upright.turned) if may_lie else (upright,):
        area = Rect(KEPT_MARGIN, usual.y, size.width - 2 * KEPT_MARGIN, size.height - usual.y - foot)
        slim = Rect(
            SLIM_MARGIN, slim_head, size.width - 2 * SLIM_MARGIN, size.height - slim_head - SLIM_MARGIN
        )
        frames += [Frame(size, area), Frame(size, slim, is_slim=True)]
    return tuple(frames)


def note(options: PrintOptions) -> Design:
    """A column beside a kept page. So many of them fill the width of an upright page."""
    area, text = kept_frames(options)[0].area, LARGE_TEXT if options.large_print else BODY_TEXT
    count = max((area.width + NOTE_GAP) // (NOTE_EMS * text + NOTE_GAP), 1)
    size = Size((area.width + NOTE_GAP) / count - NOTE_GAP, area.height)
    return _strip(options, "book column margin-note", size, text, text, batch=8)


def _ems_of(letter: str) -> float:
    """As wide as it may be, in any look."""
    if letter.isdigit():
        return 0.6
    return 0.9 if letter.isalpha() else 0.5


def tag(options: PrintOptions, key: str) -> Design:
    """The key that stands by a heading on a kept page."""
    padding = 0.7  # ems
    text = LARGE_TEXT if options.large_print else LEAST_TEXT
    ems = sum(map(_ems_of, key)) + padding
    return _strip(options, "tag", Size(ems * text, 1.3 * text), text, text, batch=64)


def book_head(options: PrintOptions, frame: Frame) -> Design:
    """The whole page, which has only its running head."""
    paper = replace(_book_page(options), size=frame.size, margin=frame.area.x)
    return replace(paper, kind="running-head", stylesheet="book", overflow="refuse", batch=16)


def book_foot(options: PrintOptions, width: float) -> Design:
    """The strip with a page's folio."""
    usual = _book_page(options)
    size = Size(width, 6 * MM + 1.9 * usual.text + 11)
    return _strip(options, "foot", size, usual.text, usual.least, batch=64)


@lru_cache(maxsize=32)
def page_number(options: PrintOptions, kind: str, digits: int) -> Design:
    """The space that a reference leaves: for "(p. 4)" if its kind is `p`, and else for the bare number."""
    usual = _book_page(options)
    text, ems = usual.text, usual.letter_width * (0.53 * digits + (1.6 if kind == "p" else 0.1))
    return _strip(options, "page-number", Size(round(text * ems, 2), 1.2 * text + 0.01), text, text, batch=64)


def ruler(options: PrintOptions) -> Design:
    """The ruler in the margin of a leaf of cards."""
    text = LARGE_TEXT if options.large_print else LEAST_TEXT
    return Design("ruler", "ruler", Size(RULER_MM * MM + 1, text + 1.6 * MM), 0, text, text, "refuse")


def calibration(options: PrintOptions) -> Design:
    """Either side of the calibration leaf."""
    bare = replace(page(options), margin=0, bleed=0, frame=0)
    return replace(bare, kind="calibration", stylesheet="calibration", overflow="refuse")
