"""What a game is handed when it rolls pregens, and what it hands back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from printgen.model.gear import Carried

T = TypeVar("T")

FIGHTER, EXPERT = ROLES = ("fighter", "expert")


class Luck:
    """Seeded chance. It uses only `random()`, the one method whose stream Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def below(self, number: int) -> int:
        return int(self._random() * number)

    def die(self, sides: int) -> int:
        return 1 + self.below(sides)

    def shuffled(self, items: Sequence[T]) -> list[T]:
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


@dataclass(frozen=True)
class Roller:
    """All that a game may draw on for one party."""

    luck: Luck
    level: int
    house_rules: frozenset[str]
    listed: Callable[[str], Carried]  # gear by name, with the GM's changes
    decks: Mapping[str, Deck[Any]]  # each of the generator's lists, by its key
    extras: Sequence[Sequence[Carried]]  # for each pregen: its odd possession, and perhaps the party's light
    too_few: Callable[[str], None]  # reports that a list had to repeat
    party: Sequence[Any]  # those who are there already


@dataclass(frozen=True)
class Recruit:
    """The game's own choices for one pregen."""

    fields: dict[str, Any]
    gear: list[Carried]
