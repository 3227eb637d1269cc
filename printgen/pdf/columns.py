"""Slices of text into columns: arithmetic alone, for the book's pages and the screen's panels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

NEVER = 99  # the bond between a heading and what it heads
NOTE_GAP = 10.0  # between two columns of notes for a kept page
_ROUNDING = 0.01


@dataclass(frozen=True)
class Slice(Generic[T]):
    """Text between two places where a column might end."""

    content: T
    height: float
    lead: float = 0  # the space at its top, which the top of a column drops
    bond: int = 0  # how much it is against ending a column just above it
    heads: tuple["Slice[T]", ...] = ()  # what stands above it, if a column starts with it
    may_move: bool = False  # it starts a block that stays whole, and can be read out of order


Clump = Sequence[Slice[T]]  # slices that stay together


def headed(slices: Clump[T]) -> list[Slice[T]]:
    """Returns the slices as they stand at the top of a column, under their heads."""
    return [*slices[0].heads, *slices] if slices else []


def height_of(slices: Clump[T]) -> float:
    """Returns how tall the slices are at the top of a column."""
    column = headed(slices)
    return sum(each.height for each in column) - column[0].lead if column else 0


def in_clumps(slices: Clump[T], room: float, bond: int = 0) -> Iterator[Clump[T]]:
    """Parts slices at every weakest bond. A stronger one gives way only in a clump taller than `room`."""
    starts = [index for index, each in enumerate(slices) if index == 0 or each.bond <= bond]
    for start, end in zip(starts, [*starts[1:], len(slices)], strict=False):
        clump = slices[start:end]
        if len(clump) > 1 and height_of(clump) > room + _ROUNDING:
            yield from in_clumps(clump, room, min(each.bond for each in clump[1:]))
        else:
            yield clump


def fill(clumps: Sequence[Clump[T]], room: float, count: int) -> tuple[list[list[Slice[T]]], int]:
    """Returns up to `count` columns, each as full as it goes, and how many clumps they hold."""
    columns: list[list[Slice[T]]] = []
    used = room
    for taken, clump in enumerate(clumps):
        used += sum(each.height for each in clump)
        if used > room + _ROUNDING or not columns:
            used = height_of(clump)
            if len(columns) == count or used > room + _ROUNDING:
                return columns, taken
            columns.append([])
        columns[-1] += clump
    return columns, len(clumps)


def balanced(clumps: Sequence[Clump[T]], room: float, count: int) -> list[list[Slice[T]]]:
    """The shortest columns that hold them all. They must fit `room`."""
    low, high = 0.0, room
    while high - low > 0.5:
        middle = (low + high) / 2
        low, high = (low, middle) if fill(clumps, middle, count)[1] == len(clumps) else (middle, high)
    return fill(clumps, high, count)[0]


def stacked(column: Clump[T], room: float = 0, stretch: float = 0) -> Iterator[tuple[Slice[T], float]]:
    """Yields each slice and its top. Gaps between clumps grow to fill `room`, by `stretch` times at most."""
    slices = headed(column)
    gaps = sum(each.lead for each in slices[1:] if not each.bond)
    more = min(max(room - height_of(column), 0) / gaps, stretch) if gaps else 0
    top = -slices[0].lead
    for index, each in enumerate(slices):
        if index and not each.bond:
            top += each.lead * more
        yield each, top
        top += each.height
