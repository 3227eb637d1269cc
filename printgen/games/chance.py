"""Exact chances, in the terms that every game's fights share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property


@dataclass(frozen=True)
class Blow:
    """One attack: the harm done by each of its equally likely rolls."""

    harms: tuple[int, ...]

    @classmethod
    def of(cls, harms: Iterable[int]) -> "Blow":
        return cls(tuple(max(harm, 0) for harm in harms))

    @cached_property
    def chance(self) -> Fraction:
        """The chance of doing any harm at all."""
        return Fraction(len(self.harms) - self.harms.count(0), len(self.harms))

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(self.harms), len(self.harms))

    @property
    def landed(self) -> dict[int, Fraction]:
        """The chance of each amount of harm, given that there is some."""
        ways = Counter(harm for harm in self.harms if harm)
        return {harm: Fraction(count, ways.total()) for harm, count in ways.items()}


@dataclass(frozen=True)
class Matchup:
    """A pregen against a monster. Endurance is the harm that puts one down: HP, or slams."""

    dealt: Blow
    taken: Blow
    pregen_endurance: int
    monster_endurance: int


def percent(chance: Fraction | float) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    rounded = int(100 * chance + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"
