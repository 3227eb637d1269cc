"""Print options, and how each is typed. Flags, variables and `packet:` keys share these readers."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from printgen.support import looks
from printgen.support.paper import (
    BOOKMARK,
    CARDS,
    LARGE_PRINT_BOOKMARK,
    LARGE_PRINT_CARD,
    MM,
    PAPERS,
    UNITS,
    Size,
)
from printgen.support.problems import Mistake, listed, quoted

_NUMBER = r"(\d{1,5}(?:[.,]\d*)?|\.\d+)"
_UNIT = r'(mm|cm|inches|inch|in|"|pt)'
_TIME = re.compile(
    r"(?:(?P<hours>\d{1,2}(?:[.,]\d+)?) ?(?::|h(?:ours?|rs?)?) ?)?"
    r"(?:(?P<minutes>\d{1,9}) ?(?:m(?:in(?:ute)?s?)?)?)?"
)
MOST_MINUTES = 1_440
MOST_BLEED_MM = 10
MOST_OFFSET_MM = 20
LONGEST_SIDE_MM = 1200


@dataclass(frozen=True)
class PrintOptions:
    """How to print, with every choice made."""

    look: str = looks.USUAL
    paper: Size = PAPERS["letter"]
    card_size: Size = CARDS["poker"]
    bookmark_size: Size = BOOKMARK
    sheet_size: str = "half"
    screen_layout: str = "landscape"
    backs: str = "duplex"
    flip: str = "long"
    back_order: str = "same"
    back_offset: tuple[float, float] = (0.0, 0.0)
    bleed: float = 0.0
    ink_saver: bool = False
    large_print: bool = False
    booklet: bool = False
    impose: bool = True
    format: str = "pdf"
    dpi: int = 300

    @property
    def has_true_backs(self) -> bool:
        """Whether backs are printed behind their fronts."""
        return self.backs in ("duplex", "by-hand")

    @property
    def is_turned_by_hand(self) -> bool:
        """A print shop gets each back after its front, whatever the GM's own printer does."""
        return self.backs == "by-hand" and self.impose


class Request(NamedTuple):
    """What a command such as `cards` is asked for."""

    file: str
    copies: int | None = None
    only: Sequence[str] = ()
    blank: bool = False
    fillable: bool = False


def read_minutes(text: str) -> int:
    """Reads `210`, `210 min`, `3h30`, `3:30` or `3.5 hours`."""
    found = _TIME.fullmatch(" ".join(text.lower().split()).removesuffix("."))
    if not found or not found[0]:
        raise Mistake(f"{quoted(text)} is not a length of time", "write it like 15, or 3h30")
    minutes = round(60 * float((found["hours"] or "0").replace(",", "."))) + int(found["minutes"] or 0)
    if not 0 < minutes <= MOST_MINUTES:
        raise Mistake(f"it cannot be {minutes:,} minutes", f"use a number from 1 to {MOST_MINUTES:,}")
    return minutes


def settle(typed: Mapping[str, Any]) -> PrintOptions:
    """Fills in the defaults. None is no choice. Large print changes only the sizes that nobody chose."""
    chosen = {key: value for key, value in typed.items() if value is not None}
    if chosen.get("large_print"):
        larger = {"card_size": LARGE_PRINT_CARD, "bookmark_size": LARGE_PRINT_BOOKMARK, "sheet_size": "full"}
        chosen = larger | chosen
    return PrintOptions(**chosen)


def _points(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * UNITS.get(unit, UNITS["in"])


def _size(text: str, named: Mapping[str, Size], example: str, least_mm: int) -> Size:
    typed = "".join(text.lower().split())
    for name, size in named.items():
        if name.replace("-", "") == re.sub("[-_]", "", typed):
            return size
    match = re.fullmatch(f"{_NUMBER}{_UNIT}?[x×]{_NUMBER}{_UNIT}", typed)
    if not match:
        choices = listed([*named, f"width x height with a unit, such as {example}"])
        raise Mistake(f"{quoted(text)} is not a size", f"use {choices}")
    size = Size(_points(match[1], match[2] or match[4]), _points(match[3], match[4]))
    if min(size) < least_mm * MM - 0.01 or max(size) > LONGEST_SIDE_MM * MM:
        mend = f"keep each side from {least_mm} to {LONGEST_SIDE_MM} mm"
        raise Mistake(f"{quoted(text)} is too small or too large", mend)
    return size


def read_paper(text: str) -> Size:
    """Reads a paper's name or size. It is always upright."""
    return _size(text, PAPERS, "8.5x13in", least_mm=70).portrait


def read_card_size(text: str) -> Size:
    """Reads a card's name or size."""
    return _size(text, CARDS, "63x88mm", least_mm=38)


def read_bookmark_size(text: str) -> Size:
    """Reads a bookmark's size."""
    return _size(text, {}, "2x6in", least_mm=20)


def read_bleed(text: str) -> float:
    """Reads a bleed, as points. Only 0 needs no unit."""
    match = re.fullmatch(f"{_NUMBER}{_UNIT}?", "".join(text.lower().split()))
    if not match or (not match[2] and _points(match[1], "pt")):
        mend = "give 0, or a number and a unit such as 3mm or 0.125in"
        raise Mistake(f"{quoted(text)} is not a length", mend)
    bleed = _points(match[1], match[2])
    if bleed > MOST_BLEED_MM * MM + 0.01:
        raise Mistake(f"{quoted(text)} is too wide a bleed", f"use {MOST_BLEED_MM}mm or less; 3mm is usual")
    return bleed


def read_length(text: str) -> float | None:
    """Reads a number and a unit, as points, or returns None."""
    match = re.fullmatch(f"{_NUMBER}{_UNIT}", "".join(text.lower().split()))
    return _points(match[1], match[2]) if match else None


def read_back_offset(text: str) -> tuple[float, float]:
    """Reads `X,Y` in millimetres, as points."""
    number = r"\s*([+-]?(?:\d{1,5}(?:\.\d*)?|\.\d+))\s*(?:mm)?\s*"
    match = re.fullmatch(f"{number}[,;]{number}", text.lower().replace("−", "-"))
    if not match:
        raise Mistake(f"{quoted(text)} is not an offset", "give two numbers in mm, right then down: 1.5,-0.5")
    right, down = float(match[1]), float(match[2])
    if max(abs(right), abs(down)) > MOST_OFFSET_MM:
        raise Mistake(f"{quoted(text)} is too far", f"keep each number within {MOST_OFFSET_MM} mm of 0")
    return right * MM, down * MM


def offset_in_words(offset: tuple[float, float]) -> str:
    """As it would be typed. It is empty if the backs are not moved."""
    return ",".join(f"{round(each / MM, 2):g}" for each in offset) if any(offset) else ""


READERS: dict[str, Callable[[str], Any]] = {
    "paper": read_paper,
    "card_size": read_card_size,
    "bookmark_size": read_bookmark_size,
    "back_offset": read_back_offset,
    "bleed": read_bleed,
}
CHOICES = {
    "look": looks.NAMES,
    "sheet_size": ("half", "full"),
    "screen_layout": ("landscape", "portrait"),
    "backs": ("duplex", "by-hand", "fold", "none"),
    "flip": ("long", "short"),
    "back_order": ("same", "reversed"),
    "format": ("pdf", "png"),
}
DPI_RANGE = (36, 1200)
HELP = {
    "look": "The fonts, frames and colours of every piece. The default is the game's, or else woodcut.",
    "paper": "letter (the default), a4, legal, a3, tabloid, a5, half-letter, or WxH with a unit.",
    "card_size": "poker (the default), bridge, tarot, index, or WxH with a unit.",
    "bookmark_size": "WxH with a unit. The default is 2x6in.",
    "sheet_size": "Character sheets on half the paper (the default) or all of it.",
    "screen_layout": "Which way up the GM screen's panels stand. The default is landscape.",
    "backs": "Behind the fronts, turned by the printer (the default) or by hand; beside them; or not at all.",
    "flip": "The edge on which the paper is turned. The default is long.",
    "back_order": "Of backs by hand: the same as the fronts' (the default), or reversed.",
    "back_offset": "X,Y in mm: move the backs right and down. `printgen calibrate` measures it.",
    "bleed": "Extra room round each cut piece, such as 3mm. The default is 0.",
    "ink_saver": "Black only, with no filled areas.",
    "large_print": "Larger pieces, with no text under 12 pt but credits, and none under 16 pt on sheets.",
    "booklet": "The GM's book at half the paper's size, to be folded and stapled.",
    "impose": "Arrange the pieces on paper (the default), or give a print shop one piece a page.",
    "format": "pdf (the default), or png for a picture of each piece.",
    "dpi": "Dots an inch for png. The default is 300.",
}
# The keys under `packet:` that a flag, or a keyword in Python, may overrule.
OVERRIDES = (
    *HELP,
    *("include", "exclude", "players", "seated", "runs", "fillable", "standees", "rooms", "minutes"),
)
