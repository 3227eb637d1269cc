"""Dice as GMs write them: `3`, `d6`, `2d4+1`, `d66`."""

import re
from dataclasses import dataclass, field

from printgen.support.problems import Mistake, quoted

_DICE = re.compile(r"(\d{0,3})d(\d{1,4}|%)([+-]\d{1,4})?|(\d{1,6})(?:\.0+)?")


@dataclass(frozen=True)
class Dice:
    """Some dice and a number. With no dice, it is just that number."""

    count: int
    sides: int
    plus: int = 0
    says_one: bool = field(default=False, compare=False)  # typed as 1d6, not d6

    @classmethod
    def read(cls, text: str) -> "Dice":
        match = _DICE.fullmatch(re.sub(r"\s*([+-])\s*", r"\1", text.strip().lower()))
        if match and match[4]:
            return cls(0, 0, int(match[4]))
        if match:
            sides = int(match[2].replace("%", "100"))
            dice = cls(int(match[1] or 1), sides, int(match[3] or 0), says_one=bool(match[1]))
            if dice.count and dice.sides:
                return dice
        raise Mistake(f"{quoted(text)} is not a number or dice", "write it like 3, d6 or 2d4+1")

    @property
    def most(self) -> int:
        return self.count * self.sides + self.plus

    @property
    def usual(self) -> int:
        """The mean, rounded up."""
        return (self.count * (self.sides + 1) + 1) // 2 + self.plus

    @property
    def results(self) -> list[int]:
        """Returns all that a roll table must cover. A d66 is two d6, read as tens and units."""
        if self == Dice(1, 66):
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        return list(range(self.count + self.plus, self.most + 1))

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        count = self.count if self.count > 1 or self.says_one else ""
        return f"{count}d{self.sides}{f'{self.plus:+}' if self.plus else ''}"
