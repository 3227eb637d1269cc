"""Seeded chance, and lists to deal from."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, TypeVar

T = TypeVar("T")


class Luck:
    """Seeded chance. It uses only `random()`, the one method whose stream Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def below(self, number: int) -> int:
        """Returns a whole number from 0 up to, but never, this one."""
        return int(self._random() * number)

    def die(self, sides: int) -> int:
        """Rolls one die."""
        return 1 + self.below(sides)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """Returns the items in a random order."""
        return sorted(items, key=lambda _: self._random())


class Deck(Generic[T]):
    """Deals every item once before any is dealt again. It starts with just those that are `left`."""

    def __init__(self, items: Sequence[T], left: Sequence[T], luck: Luck) -> None:
        self.items, self._luck = items, luck
        self._left = luck.shuffled(left)
        self.repeated = False

    def deal(self, wanted: Callable[[T], bool] = lambda _: True) -> T | None:
        """The next item that is wanted, or None if the whole list has none."""
        for fresh in (False, True):
            left = self._luck.shuffled(self.items) if fresh else self._left
            for index in reversed(range(len(left))):
                if wanted(left[index]):
                    self._left = left
                    self.repeated |= fresh
                    return left.pop(index)
        return None

    def deal_unused(self, wanted: Callable[[T], bool]) -> T | None:
        """Deals as `deal` does, but never an item that has been dealt since the last shuffle."""
        return self.deal(wanted) if any(map(wanted, self._left)) else None
