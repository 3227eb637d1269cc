"""Shares the paper between a kept page and its notes: arithmetic alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from printgen.pdf.columns import NOTE_GAP, Slice
from printgen.pdf.imposition.pagination import Frame, Placed, paginate
from printgen.support.paper import Rect, Size

T = TypeVar("T")

RULE_GAP = 6.0  # on each side of the rule between the page and its notes
_ALIKE, _ROUNDING = 0.005, 1e-9  # of scales


class Bounds(NamedTuple):
    """What a kept page asks for."""

    size: Size  # once it is trimmed
    least: float  # scale
    most: float
    margin: float = 0  # at its left, for tags
    has_notes_at_left: bool = False


@dataclass(frozen=True)
class Arrangement(Generic[T]):
    """Where a kept page goes, and its notes if they share its paper."""

    frame: Frame
    scale: float
    rect: Rect
    room: Rect  # that is the page's, and so may have tags in it
    notes: Sequence[Placed[Slice[T]]] = ()
    rule: Rect | None = None  # between the two, with no thickness

    @property
    def is_beside(self) -> bool:
        """Whether its notes are beside the page, and not under it."""
        return self.rule is not None and not self.rule.width


def columns_in(frame: Frame, width: float) -> int:
    """Counts the columns of notes that fit across a frame."""
    return max(int((frame.area.width + NOTE_GAP + 0.01) // (width + NOTE_GAP)), 1)


def _in(room: Rect, frame: Frame, page: Bounds) -> Arrangement[T]:
    """Tags give up their margin before the text gives up its size."""
    width, height = page.size
    margin = min(page.margin, max(room.width - page.least * width, 0))
    scale = min((room.width - margin) / width, room.height / height, page.most)
    left = room.x + max((room.width - scale * width) / 2, margin)
    return Arrangement(frame, scale, Rect(left, room.y, scale * width, scale * height), room)


def _largest(ways: Sequence[Arrangement[T]], page: Bounds) -> Arrangement[T]:
    """Our head and foot give way only if the text would be too small."""
    ways = [way for way in ways if way.scale >= page.least - _ROUNDING and not way.frame.is_slim] or ways
    best = max(way.scale for way in ways)
    return next(way for way in ways if way.scale >= best - _ALIKE)


def by_itself(page: Bounds, frames: Sequence[Frame]) -> Arrangement[T]:
    """Returns the way that leaves a page with no notes largest."""
    return _largest([_in(frame.area, frame, page) for frame in frames], page)


def in_columns(
    notes: Sequence[Slice[T]], area: Rect, count: int, width: float
) -> list[list[Placed[Slice[T]]]]:
    """Returns pages of notes, in columns that reach across the area."""
    gap = (area.width - count * width) / (count - 1) if count > 1 else 0

    def wrapped(each: Slice[T]) -> Slice[Slice[T]]:
        return Slice(each, each.height, each.lead, each.bond, tuple(map(wrapped, each.heads)))

    return paginate([(wrapped(each), False) for each in notes], area, count, gap)


def reach(placed: Sequence[Placed[Slice[T]]]) -> float:
    """Returns how far down the notes come."""
    return max(top + each.height for each, _, top in placed)


def _on_one_page(notes: Sequence[Slice[T]], area: Rect, count: int, width: float) -> list[Placed[Slice[T]]]:
    """Returns nothing unless they all fit."""
    if sum(each.height - each.lead for each in notes) > count * area.height:
        return []
    first, *more = in_columns(notes, area, count, width)
    return [] if more or reach(first) > area.bottom + 0.1 else first


def _beside(page: Bounds, frame: Frame, notes: Sequence[Slice[T]], width: float) -> Iterator[Arrangement[T]]:
    area = frame.area
    for count in range(1, columns_in(frame, width)):
        taken = count * (width + NOTE_GAP) - NOTE_GAP
        room, margin = area._replace(width=area.width - taken - 2 * RULE_GAP), area._replace(width=taken)
        if page.has_notes_at_left:
            room, x = room._replace(x=margin.right + 2 * RULE_GAP), margin.right + RULE_GAP
        else:
            margin, x = margin._replace(x=area.right - taken), room.right + RULE_GAP
        if placed := _on_one_page(notes, margin, count, width):
            way: Arrangement[T] = _in(room, frame, page)
            yield replace(way, notes=placed, rule=area._replace(x=x, width=0))
            return


def _under(page: Bounds, frame: Frame, notes: Sequence[Slice[T]], width: float) -> Iterator[Arrangement[T]]:
    area = frame.area
    spare = area._replace(height=area.height - page.least * page.size.height - 2 * RULE_GAP)
    if placed := _on_one_page(notes, spare, columns_in(frame, width), width):
        room = area._replace(height=area.bottom - reach(placed) - 2 * RULE_GAP)
        way: Arrangement[T] = _in(room, frame, page)
        y = way.rect.bottom + RULE_GAP
        moved = [each._replace(y=each.y - area.y + y + RULE_GAP) for each in placed]
        room = room._replace(height=way.rect.height)
        yield replace(way, room=room, notes=moved, rule=area._replace(y=y, height=0))


def with_notes(
    page: Bounds, frames: Sequence[Frame], notes: Sequence[Slice[T]], width: float
) -> Arrangement[T] | None:
    """Returns whichever way leaves the page largest, or None if none leaves it large enough."""
    ways = [
        way
        for frame in frames
        for way in (*_beside(page, frame, notes, width), *_under(page, frame, notes, width))
        if way.scale >= page.least - _ROUNDING
    ]
    return _largest(ways, page) if ways else None
