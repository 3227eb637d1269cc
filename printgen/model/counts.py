"""How many of a creature there are: `3`, `1d6`, `1 per player`, `1 per 2 players`."""

import math
import re
from dataclasses import dataclass

from printgen.model.dice import Dice
from printgen.problems import Mistake, quoted

_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4"}
_WORD = "|".join(_WORDS)
NUMBER = r"\d*d\d+(?:\+\d+)?|\d+"
NUMBER_OR_WORD = f"{NUMBER}|{_WORD}"
PER_PLAYER = rf"(?:per|for each|for every|each|/) ?(?:([1-9]\d?|{_WORD}) )?(?:player|pc|character)s?"


@dataclass(frozen=True)
class Count:
    """So many; or, if `per` is not 0, so many for each `per` players."""

    dice: Dice
    per: int = 0

    @classmethod
    def read(cls, text: str) -> "Count":
        typed = " ".join(text.lower().split())
        if match := re.fullmatch(rf"({NUMBER_OR_WORD}) ?{PER_PLAYER}", typed):
            number, per = (_WORDS.get(word, word) for word in match.groups("1"))
            return cls(Dice.read(number), int(per))
        try:
            return cls(Dice.read(text))
        except Mistake:
            mend = "write it like 3, 2d4+1, 1 per player or 1 per 2 players"
            raise Mistake(f"{quoted(text)} is not a number or dice", mend) from None

    def _for_table(self, number: int, players: int) -> int:
        return math.ceil(number * players / self.per) if self.per else number

    def usual(self, players: int) -> int:
        return self._for_table(self.dice.usual, players)

    def most(self, players: int) -> int:
        return self._for_table(self.dice.most, players)

    def __str__(self) -> str:
        if not self.per:
            return str(self.dice)
        return f"{self.dice} per {'player' if self.per == 1 else f'{self.per} players'}"
