"""A part of the packet: things to print that go on the paper in the same way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from printgen.rendering.piece import Piece

# grid: cut out on every side. half: two to a leaf. tent: folded, two to a leaf.
# leaf: a whole leaf to itself. page: the GM's own, which may share a leaf.
Mounting = Literal["grid", "half", "tent", "leaf", "page"]


@dataclass(frozen=True)
class Item:
    label: str
    front: Piece
    back: Piece | None = None
    copies: int = 1


@dataclass(frozen=True)
class Part:
    title: str
    mounting: Mounting
    items: Sequence[Item]
    sets: int = 1
    fills_page: bool = False  # repeat it until the leaf is full

    @property
    def pieces(self) -> Iterator[Piece]:
        for item in self.items:
            yield from filter(None, (item.front, item.back))
