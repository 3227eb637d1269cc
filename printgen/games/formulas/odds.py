"""The exact odds of a formula. Where a roll would give a number, an icepool die gives all that it could."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Any

import icepool

from printgen.games.formulas.terms import Branch, Formula, Scope, Value
from printgen.games.formulas.working import Working
from printgen.support import limits
from printgen.support.problems import Mistake

Ways = Mapping[int, int]  # each result, and in how many equally likely ways it comes
SUMS_A_CASE = 10  # adding dice up is so much quicker than any other step


@lru_cache(maxsize=256)
def _total(number: int, sides: int, keep: int) -> Any:
    die = icepool.d(sides)
    if keep > 0:
        return die.highest(number, keep)
    if keep < 0:
        return die.lowest(number, -keep)
    return number @ die


class _AllRolls(Working):
    """Counts each step's cases before it takes it, so that a vast formula is refused at once."""

    _cases = 0

    def _spend(self, cases: int) -> None:
        self._cases += cases
        if self._cases > limits.ODDS_CASES:
            cause = f"has over {limits.ODDS_CASES:,} cases to go through for its odds"
            raise Mistake(cause, "use fewer dice, or smaller ones", "limit")

    def throw(self, number: int, sides: int, keep: int) -> Any:
        sums = (number - 1) * number * sides**2 // 2
        self._spend(sums * max(abs(keep), 1) // SUMS_A_CASE)
        return _total(number, sides, keep)

    def apply(self, function: Callable[..., Any], values: Sequence[Any]) -> Any:
        dice = [value for value in values if isinstance(value, icepool.Die)]
        if not dice:
            return function(*values)
        self._spend(prod(map(len, dice)))
        return icepool.map(function, *values, star=False)

    def choose(self, condition: Any, branch: Branch) -> Any:
        if not isinstance(condition, icepool.Die):
            return super().choose(condition, branch)
        answers = self.apply(bool, [condition])
        results = {answer: Working.choose(self, answer, branch) for answer in answers}
        if any(result is None for result in results.values()):
            return None
        return self.apply(results.get, [answers])


@lru_cache(maxsize=8192)
def _ways(formula: Formula, values: tuple[Value, ...]) -> Ways | None:
    result = _AllRolls(dict(zip(formula.names, values, strict=True))).result(formula)
    if result is None:
        return None
    return {int(outcome): ways for outcome, ways in icepool.Die([result]).simplify().items()}


def ways_of(formula: Formula, scope: Scope) -> Ways | None:
    """Returns each result, and in how many ways it comes.

    None if it needs a number that was not given. Raises `ProblemError`.
    """
    return _ways(formula, tuple(map(scope.get, formula.names)))


def mean_of(ways: Ways) -> Fraction:
    """Returns the mean result. Of a question, this is the chance of a yes."""
    return Fraction(sum(result * count for result, count in ways.items()), sum(ways.values()))
