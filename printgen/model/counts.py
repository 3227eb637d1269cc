"""How many of a creature there are: `3`, `three`, `1d6`, `2-8`, `1 per player`, `1 per 2 players`."""

import math
import re
from dataclasses import dataclass

from printgen.model.dice import Dice
from printgen.support.problems import Mistake, quoted

_IN_ORDER = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
SPELT_OUT = _IN_ORDER.split()
_WORDS = {word: str(number) for number, word in enumerate(SPELT_OUT, 1)}
_WORDS |= {"a pair of": "2", "a couple of": "2", "half a dozen": "6", "a dozen": "12", "an": "1", "a": "1"}
_WORD = "|".join(_WORDS)
NUMBER = r"\d*d\d+(?:\+\d+)?|\d+"
RANGE = r"(?:\d{1,3})(?: ?[-–—] ?| to )(?:\d{1,3})"
NUMBER_OR_WORD = f"{RANGE}|{NUMBER}|{_WORD}"
PER_PLAYER = rf"(?:per|for each|for every|each|/) ?(?:([1-9]\d?|{_WORD}) )?(?:player|pc|character)s?"

_DICE_AT_HAND = (4, 6, 8, 10, 12, 20, 3)


def _dice_for(least: int, most: int) -> Dice:
    """Old modules give a range, and mean the dice that roll it: 2-8 is 2d4, and 2-5 is 1d4+1."""
    if least >= most:
        raise Mistake("the range is backwards", "put the smaller number first")
    if least and most % least == 0 and most // least in _DICE_AT_HAND:
        return Dice(least, most // least, says_one=True)
    for count in range(1, 4):
        for sides in _DICE_AT_HAND:
            if count * (sides - 1) == most - least:
                return Dice(count, sides, least - count, says_one=True)
    return Dice(1, most - least + 1, least - 1, says_one=True)


def _dice(typed: str) -> Dice:
    if re.fullmatch(RANGE, typed):
        return _dice_for(*map(int, re.findall(r"\d+", typed)))
    return Dice.read(_WORDS.get(typed, typed))


@dataclass(frozen=True)
class Count:
    """A number of creatures, which is for each `per` players unless that is 0."""

    dice: Dice
    per: int = 0

    @classmethod
    def read(cls, text: str) -> "Count":
        """Reads a count as it is typed. Raises `Mistake`."""
        typed = " ".join(text.lower().split())
        try:
            if match := re.fullmatch(rf"({NUMBER_OR_WORD}) ?{PER_PLAYER}", typed):
                return cls(_dice(match[1]), _dice(match[2] or "1").plus)
            return cls(_dice(typed))
        except Mistake:
            mend = "write it like 3, 2d4+1, 1 per player or 1 per 2 players"
            raise Mistake(f"{quoted(text)} is not a number or dice", mend) from None

    def _for_table(self, number: int, players: int) -> int:
        return math.ceil(number * players / self.per) if self.per else number

    def usual(self, players: int) -> int:
        """Returns how many a table of that size meets on average, rounded up."""
        return self._for_table(self.dice.usual, players)

    def most(self, players: int) -> int:
        """Returns how many a table of that size could meet."""
        return self._for_table(self.dice.most, players)

    def __str__(self) -> str:
        if not self.per:
            return str(self.dice)
        return f"{self.dice} per {'player' if self.per == 1 else f'{self.per} players'}"
