"""How a fight is likely to go, and the plain word for it."""

import math
from dataclasses import dataclass, replace

from printgen.games.formulas.wording import percent
from printgen.support.problems import counted

# The standard error of a chance is then 0.25 points at worst: a whole point is four of them.
FIGHTS = 40_000
# Fewer are fought where they would take more blows than this: about a second's worth.
MOST_BLOWS = 16_000_000
# The first of these that a forecast's chance of winning reaches is its word.
VERDICTS = ((0.9, "Fair"), (0.65, "Risky"), (0.3, "Dangerous"), (0.0, "Deadly"))
# A fight that is nearly always won is still judged by whether someone goes down.
EASY_IF_DOWN_UNDER, RISKY_IF_DOWN = 0.15, 0.75
HARDNESS = {word: rank for rank, word in enumerate(("Easy", *(word for _, word in VERDICTS), "Stalemate"))}
DOUBT = 3.5  # standard errors


def _uncertain(chance: float) -> str:
    """A simulation never shows that something is certain, so this never reads 0% or 100%."""
    return percent(min(max(chance, 0.001), 0.999))


@dataclass(frozen=True)
class Forecast:
    """The outcome of many fights. Chances run from 0 to 1."""

    win: float
    any_down: float
    rounds: int | None  # the median, if most fights end
    endless: float  # the chance that it never ends
    fights: int = FIGHTS

    @property
    def error(self) -> float:
        """The standard error of its chances, at worst."""
        return 0.5 / math.sqrt(self.fights)

    @property
    def is_clear_cut(self) -> bool:
        """Whether more fights would all but surely give the same verdict."""

        def moved(chance: float, sign: int) -> float:
            error = math.sqrt(chance * (1 - chance) / self.fights) + 1 / self.fights
            return min(max(chance + sign * DOUBT * error, 0), 1)

        def with_luck(luck: int) -> Forecast:
            any_down, endless = moved(self.any_down, -luck), moved(self.endless, -luck)
            return replace(self, win=moved(self.win, luck), any_down=any_down, endless=endless)

        return with_luck(-1).verdict == self.verdict == with_luck(1).verdict

    @property
    def brief(self) -> str:
        """Words the odds for one line of the book."""
        win, down, endless = map(_uncertain, (self.win, self.any_down, self.endless))
        words = f"Won {win}; someone goes down in {down}"
        if self.endless:
            words += f"; never ends in {endless}"
        return words + (f" (±{100 * self.error:.0f})." if self.error >= 0.005 else ".")

    @property
    def summary(self) -> str:
        """Words the odds at length, for `odds`."""
        win, down, endless = map(_uncertain, (self.win, self.any_down, self.endless))
        parts = [f"The party wins {win}", f"someone goes down {down}"]
        if self.rounds:
            parts.append(f"usually {counted(self.rounds, 'round')}")
        if self.endless:
            parts.append(f"it never ends {endless}")
        if self.fights < FIGHTS:
            parts.append(f"standard error {100 * self.error:.1f} points, from {self.fights:,} fights")
        return " · ".join(parts)

    @property
    def verdict(self) -> str:
        """The one word for it."""
        if self.endless >= 0.5:
            return "Stalemate"
        if self.win >= VERDICTS[0][0] and self.any_down < EASY_IF_DOWN_UNDER:
            return "Easy"
        if self.win >= VERDICTS[0][0] and self.any_down >= RISKY_IF_DOWN:
            return "Risky"
        return next(word for least, word in VERDICTS if self.win >= least)
