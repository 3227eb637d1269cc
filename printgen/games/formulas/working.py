"""Works a formula out. Any dice in it are rolled by whoever asks."""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from printgen.games.formulas.terms import (
    Branch,
    Comparison,
    Constant,
    Formula,
    Operation,
    Scope,
    Term,
    Throw,
    Variable,
)
from printgen.support import limits
from printgen.support.problems import Mistake

Die = Callable[[int], int]  # rolls one die of so many sides


def within_limit(number: int) -> int:
    """Returns the number. Raises `Mistake` if it is too large."""
    if abs(number) > limits.RESULT:
        raise Mistake(f"goes past {limits.RESULT:,}", "use smaller numbers", "limit")
    return number


def check_dice(number: int, sides: int) -> None:
    """Raises `Mistake` unless these dice can be rolled."""
    if sides < 1:
        raise Mistake(f"has a die of {sides} sides", "give each die one side or more", "formula")
    if number > limits.DICE or sides > limits.SIDES:
        mend = f"roll at most {limits.DICE} dice at once, of at most {limits.SIDES:,} sides"
        raise Mistake("has too many dice, or too large a die", mend, "limit")


def _divided(number: int, divisor: int) -> int:
    if not divisor:
        raise Mistake("divides by zero", "divide by something else, such as `max(1, …)`", "formula")
    return number // divisor


def _picked(place: int, *choices: int) -> int:
    """A place before the first, or past the last, gives that end."""
    return choices[min(max(place, 1), len(choices)) - 1]


_OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": lambda a, b: within_limit(a + b),
    "-": lambda a, b: within_limit(a - b),
    "*": lambda a, b: within_limit(a * b),
    "/": _divided,
    "not": operator.not_,
    "min": min,
    "max": max,
    "abs": abs,
    "pick": _picked,
}
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def _holds(signs: Sequence[str], *values: int) -> bool:
    return all(_COMPARISONS[sign](a, b) for sign, (a, b) in zip(signs, pairwise(values), strict=True))


class Working:
    """One walk over a formula's terms. `odds` takes the same walk, with every roll at once.

    Whatever is made from a number that was not given is not given either.
    """

    def __init__(self, scope: Scope, die: Die | None = None) -> None:
        self._scope, self._die = scope, die

    def result(self, formula: Formula) -> Any:
        """Works a whole formula out. Raises `ProblemError`, at the formula's own line."""
        try:
            return self.value(formula.term)
        except Mistake as mistake:
            raise formula.failure(mistake, self._scope) from None

    def value(self, term: Term) -> Any:
        """Works one term out."""
        match term:
            case Variable():
                return self._scope.get(term.name)
            case Constant():
                return term.value
            case Operation():
                return self._operation(term)
            case Comparison():
                return self._applied(partial(_holds, term.signs), term.operands)
            case Branch():
                return self._branch(term)
            case Throw():
                return self._applied(partial(self._checked_throw, keep=term.keep), (term.number, term.sides))

    def _operation(self, term: Operation) -> Any:
        if term.sign == "given":
            return self.value(term.operands[0]) is not None
        if term.sign in ("and", "or"):
            return self._branch(_as_a_branch(term))
        return self._applied(_OPERATIONS[term.sign], term.operands)

    def _applied(self, function: Callable[..., Any], operands: Sequence[Term]) -> Any:
        values = list(map(self.value, operands))
        for value in values:
            if value is None:
                return None
        return self.apply(function, values)

    def _branch(self, branch: Branch) -> Any:
        condition = self.value(branch.condition)
        if condition is None:
            return None
        return self.choose(condition, branch)

    def _checked_throw(self, number: int, sides: int, keep: int) -> Any:
        check_dice(number, sides)
        if number < 1:
            return 0
        return self.throw(number, sides, keep)

    def apply(self, function: Callable[..., Any], values: Sequence[Any]) -> Any:
        """Does one step of arithmetic."""
        return function(*values)

    def choose(self, condition: Any, branch: Branch) -> Any:
        """Takes a branch. The way not taken is not worked out, so a condition can guard a division."""
        return self.value(branch.then if condition else branch.otherwise)

    def throw(self, number: int, sides: int, keep: int) -> Any:
        """Rolls some dice, and adds up those that are kept."""
        assert self._die, "loading lets dice stand only where they are rolled"
        faces = sorted(self._die(sides) for _ in range(number))
        if keep > 0:
            return sum(faces[-keep:])
        return sum(faces[: -keep or None])


def _as_a_branch(term: Operation) -> Branch:
    """`a and b` is `b if a else false`, and `a or b` is `true if a else b`."""
    first, *others = term.operands
    rest: Term = Constant(term.sign == "and")
    if others:
        rest = Operation(term.sign, tuple(others))
    if term.sign == "and":
        return Branch(rest, first, Constant(False))
    return Branch(Constant(True), first, rest)


def worked_out(formula: Formula, scope: Scope, die: Die | None = None) -> int | None:
    """Returns a formula's value, with `die` rolling any dice.

    Yes and no come to 1 and 0. Raises `ProblemError`.
    """
    value = Working(scope, die).result(formula)
    return None if value is None else int(value)
