"""Finds the blocks that must keep their lines and spaces, such as a map that is drawn in letters."""

import re
from textwrap import dedent

from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.readers.tidying import HAS_STATS
from printgen.support.problems import Position

DRAWN = 0.6  # of a block's lines, if it is a drawing with no fence round it
MOST_LINES, LONGEST_LINE = 60, 120  # of words; any more are prose that was only set in a typewriter's face
_A_RULE = re.compile(r"\s*(\S)(?: ?\1)*\s*")
_KEYED = re.compile(r"(?m)^\s*(?:#+ )?\d{1,3}[a-z]?[.):] +\w")


def drawn_share(text: str) -> float:
    """Returns the share of its lines that are mostly signs. A rule across the page is no drawing."""
    lines = [line for line in text.split("\n") if line.strip() and not _A_RULE.fullmatch(line)]
    drawn = sum(len(re.findall(r"[^\w\s]|_", line)) >= len(re.findall(r"[^\W_]", line)) for line in lines)
    return drawn / max(len(lines), 1)


def is_verbatim(text: str) -> bool:
    """A module may also fence its stat blocks, its lists or all of itself. Those are read as any text is."""
    if HAS_STATS.search(text):
        return drawn_share(text) >= 0.7
    lines = text.strip("\n").split("\n")
    is_prose = len(lines) > MOST_LINES or max(map(len, lines)) > LONGEST_LINE or len(_KEYED.findall(text)) > 1
    return bool(text.strip()) and (drawn_share(text) >= 0.3 or not is_prose)


def verbatim(text: str, at: Position) -> Paragraph:
    """It counts as a picture, so that no step looks for rooms or monsters in it."""
    return Paragraph("picture", at=at, fenced=dedent(text.expandtabs()).strip("\n"))
