"""What rendering is given, and what it gives back. Nothing here needs WeasyPrint."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from printgen.model.style import Style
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
    variables: tuple[tuple[str, str], ...]
    ink_saver: bool
    style: Style
    language: str
    # These two go by names that are in the markup, so they need no place in a cache key.
    pictures: Mapping[str, Picture] = field(compare=False, repr=False)
    tables: Mapping[str, tuple[str, Position]] = field(compare=False, repr=False)


class Blank(NamedTuple):
    """A place where a player writes: a line, or a box to tick."""

    name: str
    is_box: bool
    rect: Rect


class Facts(NamedTuple):
    """What is known of a rendered page, besides how it looks. The last four are of a galley's slice."""

    blanks: Sequence[Blank] = ()
    links: Sequence[tuple[str, Rect]] = ()  # to `#an-anchor`, or to an address
    slots: Sequence[str] = ()  # the page numbers that it has left room for
    height: float = 0
    lead: float = 0
    bond: int = 0
    head: int | None = None


def slot_mark(name: str) -> bytes:
    """Returns what stands in a page's drawing until that slot is filled."""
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
    inserts: Mapping[str, "Proof"] = field(default_factory=dict)  # what fills each slot
    cut_by: tuple[
        float, ...
    ] = ()  # of a page in someone else's PDF: the matrix that brings it into the proof


Proofs = dict[Side, list[Proof]]
Render = Callable[[Iterable[Side]], Proofs]  # a renderer, bound to one job's look and problems
