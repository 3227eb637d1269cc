"""Proofs placed on a surface, as pure geometry. Points, from the top left; turns are clockwise degrees."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from printgen.pdf.rendering.sides import Proof
from printgen.support.paper import Rect, Size
from printgen.support.problems import NOWHERE, Position

Point = tuple[float, float]


class Guide(NamedTuple):
    """A mark to cut at, or, if dashed, to fold at."""

    start: Point
    end: Point
    dashed: bool = False


class Placement(NamedTuple):
    """A proof, and where it goes."""

    proof: Proof
    rect: Rect  # its trim
    turn: int
    clip: Rect  # how far its bleed may reach
    label: str = ""  # whose it is, for the outline and for form fields
    at: Position = NOWHERE  # where it was typed
    anchor: str = ""  # the name by which links find it
    level: int = 1  # in the outline
    order: int = 0  # likewise


@dataclass(frozen=True)
class Layout:
    """One side of a leaf of paper, or of a thing to be cut from one."""

    size: Size
    placements: tuple[Placement, ...] = ()
    lines: tuple[Guide, ...] = ()
    trim: Rect | None = None  # for a print shop

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, *self.size)


class Leaf(NamedTuple):
    """A sheet of paper, or a thing to be cut from one."""

    front: Layout
    back: Layout | None = None


def alone(proof: Proof, label: str = "", at: Position = NOWHERE) -> Layout:
    """Returns a surface that holds just one proof."""
    rect = Rect(0, 0, *proof.size)
    return Layout(proof.size, (Placement(proof, rect, 0, rect.grown(proof.bleed), label, at),))


# As the matrix of a PDF, for each turn clockwise.
TURNS = {0: (1, 0, 0, 1), 90: (0, -1, 1, 0), 180: (-1, 0, 0, -1), 270: (0, 1, -1, 0)}


def carry(point: Point, into: Rect, turn: int) -> Point:
    """Returns where a point of something lands when that is turned and put `into` a rectangle."""
    x, y = point
    return {
        0: (into.x + x, into.y + y),
        90: (into.right - y, into.y + x),
        180: (into.right - x, into.bottom - y),
        270: (into.x + y, into.bottom - x),
    }[turn]


def carry_rect(rect: Rect, into: Rect, turn: int) -> Rect:
    """As `carry`, for a rectangle."""
    (x0, y0), (x1, y1) = carry((rect.x, rect.y), into, turn), carry((rect.right, rect.bottom), into, turn)
    return Rect(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))


def pdf_edges(rect: Rect, page_height: float, digits: int = 2) -> list[float]:
    """Returns a rectangle as a PDF has it, measured up from the foot of the page."""
    edges = rect.x, page_height - rect.bottom, rect.right, page_height - rect.y
    return [round(edge, digits) for edge in edges]


def compose(size: Size, parts: Iterable[tuple[Layout, Rect, int]], lines: Iterable[Guide] = ()) -> Layout:
    """A surface of `size` with each part turned and put into its rectangle."""
    placements, all_lines = [], list(lines)
    for part, into, turn in parts:
        for placed in part.placements:
            rect, clip = carry_rect(placed.rect, into, turn), carry_rect(placed.clip, into, turn)
            placements.append(placed._replace(rect=rect, clip=clip, turn=(placed.turn + turn) % 360))
        for start, end, dashed in part.lines:
            all_lines.append(Guide(carry(start, into, turn), carry(end, into, turn), dashed))
    return Layout(size, tuple(placements), tuple(all_lines))


def upright_paper(side: Layout) -> Layout:
    """A landscape side, turned so that its top is at the left of a portrait page."""
    if side.size.width <= side.size.height:
        return side
    return compose(side.size.turned, [(side, Rect(0, 0, *side.size.turned), 270)])


def _joined(first: Layout, second: Layout, *, tent: bool) -> Layout:
    width, height = first.size
    size = Size(width, 2 * height) if tent else Size(2 * width, height)
    fold = Guide((0, height), (width, height), True) if tent else Guide((width, 0), (width, height), True)
    beside = Rect(*fold.start, width, height)
    both = compose(size, [(first, first.rect, 180 if tent else 0), (second, beside, 0)], [fold])
    # Neither half's bleed may cross the fold.
    one, two = both.placements
    bleed = one.proof.bleed
    if tent:
        one_clip = one.clip._replace(height=height + bleed)
        two_clip = two.clip._replace(y=height, height=height + bleed)
    else:
        one_clip = one.clip._replace(width=width + bleed)
        two_clip = two.clip._replace(x=width, width=width + bleed)
    return Layout(size, (one._replace(clip=one_clip), two._replace(clip=two_clip)), both.lines)


def folded(front: Layout, back: Layout) -> Layout:
    """Puts two sides side by side, to be folded back to back."""
    return _joined(front, back, tent=False)


def tent(outward: Layout, inward: Layout) -> Layout:
    """Puts two sides head to head, so that both stand upright when the fold is the ridge."""
    return _joined(inward, outward, tent=True)


def for_print_shop(piece: Layout) -> Layout:
    """Returns a piece on a page of its own, with its bleed round it."""
    bleed = piece.placements[0].proof.bleed if piece.placements else 0
    size = Size(piece.size.width + 2 * bleed, piece.size.height + 2 * bleed)
    trim = Rect(bleed, bleed, *piece.size)
    page = compose(size, [(piece, trim, 0)])
    return Layout(size, page.placements, page.lines, trim)
