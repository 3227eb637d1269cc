"""Dice as GMs write them: `3`, `d6`, `2d4+1`, `d66`."""

import re
from dataclasses import dataclass, field

from printgen.support.problems import Mistake, quoted

_DICE = re.compile(r"(\d{0,3})d(\d{1,4}|%)([+-]\d{1,4})?|(\d{1,6})(?:\.0+)?")


_ROLL = re.compile(
    r"(?:(?P<up_to>≤|<=|up to)|(?P<from>≥|>=))? ?(?P<low>\d{1,4})\.? ?"
    r"(?:(?:[-–—−]|to|\.\.) ?(?P<high>\d{1,4})"
    r"|(?P<or_less>[-–−]|(?:or|and) (?:less|lower|under|below))"
    r"|(?P<or_more>\+|(?:or|and) (?:more|higher|over|above|up)))?"
)


@dataclass(frozen=True)
class Dice:
    """Some dice and a number. With no dice, it is just that number."""

    count: int
    sides: int
    plus: int = 0
    says_one: bool = field(default=False, compare=False)  # typed as 1d6, not d6

    @classmethod
    def read(cls, text: str) -> "Dice":
        """Reads dice as they are typed. Raises `Mistake`."""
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

    def spans_in(self, typed: str) -> list[range]:
        """Reads the results of a table's row: `3`, `2-5`, `3, 5`, `9+`, `5 or less`. Raises `Mistake`."""
        spans = []
        for part in re.split(r" ?(?:[,;/&]|\b(?:or|and) (?=\d)) ?", " ".join(typed.lower().split())):
            if not (found := _ROLL.fullmatch(part)):
                raise Mistake(f"{quoted(typed)} is not a roll", "write it like 3, 2-5 or 9+", "table-range")
            low, high = (
                100 if end == "00" else int(end) for end in (found["low"], found["high"] or found["low"])
            )
            if found["or_less"] or found["up_to"]:
                low = min(self.results[0], high)
            if found["or_more"] or found["from"]:
                high = max(self.most, low)
            spans.append(range(low, high + 1))
        return spans

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        count = self.count if self.count > 1 or self.says_one else ""
        return f"{count}d{self.sides}{f'{self.plus:+}' if self.plus else ''}"
