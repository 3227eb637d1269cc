"""What rendering is given, and what it gives back. Nothing here needs WeasyPrint."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from printgen.model.style import Style
from printgen.support import looks
from printgen.support.paper import MM, Rect, Size
from printgen.support.pictures.picture import Picture
from printgen.support.problems import NOWHERE, Position

COLUMN_GAP = 7 * MM
# What to do with text that is too long at the smallest size. `flow` is for pages that are meant to run on.
# A `galley` has no end: its proofs are slices, for columns of its design's size.
Overflow = Literal["continue", "refuse", "flow", "galley"]


@dataclass(frozen=True)
class Design:
    """The size, margin and type that sides of one kind share. Lengths are in points."""

    kind: str  # its CSS class
    stylesheet: str
    size: Size
    margin: float
    text: float  # as designed
    least: float  # as far as it may shrink
    overflow: Overflow
    bleed: float = 0.0
    columns: int = 0  # if not 0, the body is poured into this many balanced columns
    most: float = 0.0  # as far as its type may grow to fill the page
    batch: int = 1  # about how many to render, and cache, together
    frame: float = 0.0  # if not 0, the look's frame stands so far outside the text
    look: str = looks.PLAIN  # by which to judge how wide its letters are
    is_condensed: bool = False  # its text is in the plain look's face, which is the narrowest

    @property
    def inner(self) -> Size:
        return Size(self.size.width - 2 * self.margin, self.size.height - 2 * self.margin)

    @property
    def column_width(self) -> float:
        return (self.inner.width + COLUMN_GAP) / (self.columns or 1) - COLUMN_GAP

    @property
    def ems(self) -> float:
        """Returns how wide it is, in its own type."""
        return self.inner.width / self.text

    @property
    def letter_width(self) -> float:
        """Returns how wide its letters are, as a multiple of the plain look's."""
        return float(looks.variable(self.look, "letter-width") or 1)

    @property
    def plain_ems(self) -> float:
        """Returns how wide a side would be that held as many letters in the plain look."""
        return self.ems / self.letter_width


@dataclass(frozen=True)
class Side:
    """The markup of a piece's front or back."""

    design: Design
    html: str
    title: str = ""  # heads its continuations
    credit: str = ""  # stands at the foot of each of its pages
    head: str = ""  # markup above the columns of its first page
    at: Position = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True)
class Look:
    """All that shapes a side, but for the side itself."""

    stylesheets: tuple[tuple[str, str], ...]  # the text of each of ours, by name
    ornaments: tuple[tuple[str, str], ...]  # and of each SVG
    variables: tuple[tuple[str, str], ...]
    ink_saver: bool
    style: Style
    language: str
    continued: str  # heads a side's further pages, with its `{title}`
    # These two go by names that are in the markup, so they need no place in a cache key.
    pictures: Mapping[str, Picture] = field(compare=False, repr=False)
    tables: Mapping[str, tuple[str, Position]] = field(compare=False, repr=False)

    def filled_in(self, source: str, **more: str) -> str:
        """WeasyPrint resolves `var()` anew for every box, and not at all in an SVG, so we do it first."""
        variables = dict(self.variables) | more
        return re.sub(r"var\(--([\w-]+)\)", lambda found: variables[found[1]], source)


class Blank(NamedTuple):
    """A place where a player writes: a line, or a box to tick."""

    name: str
    is_box: bool
    rect: Rect


class Facts(NamedTuple):
    """What is known of a rendered page, besides how it looks. The last four are of a galley's slice."""

    blanks: Sequence[Blank] = ()
    links: Sequence[tuple[str, Rect]] = ()  # to `#an-anchor`, or to an address
    folio_spaces: Sequence[str] = ()  # the page numbers that it has left room for
    height: float = 0
    lead: float = 0
    bond: int = 0
    head: int | None = None


def folio_mark(name: str) -> bytes:
    """Returns what stands in a page's drawing until that folio space is filled."""
    return f"/{name} MP".encode()


@dataclass(frozen=True)
class Batch:
    """Some sides of one design, rendered as the pages of one PDF."""

    pdf: bytes
    pages: list[list[Facts]]  # for each side
    css_warnings: list[str]
    faults: list[tuple[int, str, str]]  # which side, a problem's code, and its details


@dataclass(frozen=True, eq=False)
class Proof:
    """One rendered page of a side, at trim size. With no `pdf`, it only marks a place."""

    pdf: bytes
    page: int
    size: Size
    bleed: float
    facts: Facts
    inserts: Mapping[str, "Proof"] = field(default_factory=dict)  # what fills each folio space
    # Of a page in someone else's PDF: the matrix that brings it into the proof.
    cut_by: tuple[float, ...] = ()


Proofs = dict[Side, list[Proof]]
Render = Callable[[Iterable[Side]], Proofs]  # a renderer, bound to one job's look and problems
