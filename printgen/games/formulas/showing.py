"""Writes a formula as a player would say it, with all that is known worked out: "2d6 + 3".

A name that is not in the scope is shown by its label, so a blank sheet says "2d6 + Nerve".
"""

from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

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
    has_dice,
    terms_in,
)
from printgen.games.formulas.working import Working, check_dice
from printgen.support.problems import Mistake, listed
from printgen.support.words import word

Labels = Mapping[str, str]
_SIGNS = {"*": "×", "/": "÷", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}


class _Grip(IntEnum):
    """How tightly some words hold together. Inside anything tighter, they need brackets."""

    CHOICE = 0
    COMPARISON = 1
    SUM = 2
    PRODUCT = 3
    WORD = 4


class _Shown(NamedTuple):
    text: str
    grip: _Grip


class _NotGiven(Exception):
    """Part of the formula has no value, and so nor has the whole."""


def figures(number: int) -> str:
    """Returns a number with a printer's minus sign."""
    return str(int(number)).replace("-", "−")


def signed(number: int) -> str:
    """Returns `+2` or `−2`."""
    return f"{number:+}".replace("-", "−")


def shown(formula: Formula, scope: Scope, labels: Mapping[str, str] = {}) -> str | None:
    """Words a formula. None if it needs a number that was not given. Raises `ProblemError`."""
    try:
        return _Showing(scope, labels).whole(formula.term)
    except _NotGiven:
        return None
    except Mistake as mistake:
        raise formula.failure(mistake, scope) from None


class _Showing:
    """One walk over a formula's terms."""

    def __init__(self, scope: Scope, labels: Labels) -> None:
        self._scope, self._labels = scope, labels

    def _has_labels(self, term: Term) -> bool:
        return any(isinstance(each, Variable) and each.name not in self._scope for each in terms_in(term))

    def _is_known(self, term: Term) -> bool:
        return not has_dice(term) and not self._has_labels(term)

    def _number(self, term: Term) -> int:
        value = Working(self._scope).value(term)
        if value is None:
            raise _NotGiven
        return int(value)

    def _settled(self, term: Term) -> Term:
        """Follows each branch whose condition is known, and each `pick` whose place is."""
        if isinstance(term, Operation) and term.sign == "pick" and self._is_known(term.operands[0]):
            place, *choices = term.operands
            return self._settled(choices[min(max(self._number(place), 1), len(choices)) - 1])
        while isinstance(term, Branch) and self._is_known(term.condition):
            term = term.then if self._number(term.condition) else term.otherwise
        return term

    def _inside(self, term: Term, grip: _Grip) -> str:
        words = self.words(term)
        return words.text if words.grip >= grip else f"({words.text})"

    def whole(self, term: Term) -> str:
        """A floor or a ceiling on it all is said last. Among labels, a floor of 0 goes without saying."""
        match term:
            case Operation("min" | "max" as sign, (a, b)) if self._is_known(a) != self._is_known(b):
                limit, rest = (a, b) if self._is_known(a) else (b, a)
                if sign == "max" and self._has_labels(rest) and self._number(limit) == 0:
                    return self.words(rest).text
                bound = word("at_most" if sign == "min" else "at_least", number=self.words(limit).text)
                return f"{self.words(rest).text}, {bound}"
        return self.words(term).text

    def words(self, term: Term) -> _Shown:
        term = self._settled(term)
        if isinstance(term, Constant) or self._is_known(term):
            return _Shown(figures(self._number(term)), _Grip.WORD)
        match term:
            case Variable():
                return _Shown(self._labels.get(term.name, term.name.replace("_", " ")), _Grip.WORD)
            case Throw():
                return self._throw(term)
            case Comparison():
                first, *others = (self._inside(each, _Grip.SUM) for each in term.operands)
                for sign, other in zip(term.signs, others, strict=True):
                    first += f" {_SIGNS.get(sign, sign)} {other}"
                return _Shown(first, _Grip.COMPARISON)
            case Branch():
                then, condition, otherwise = (self._inside(each, _Grip.COMPARISON) for each in term)
                text = word("if_else", then=then, condition=condition, otherwise=otherwise)
                return _Shown(text, _Grip.CHOICE)
            case Operation():
                return self._operation(term)

    def _throw(self, throw: Throw) -> _Shown:
        if throw.typed:
            return _Shown(throw.typed, _Grip.WORD)
        number, sides = self.words(throw.number).text, self.words(throw.sides).text
        if self._has_labels(throw) and throw.number == Constant(1):
            return _Shown(word("die_of", what=sides), _Grip.WORD)
        if self._has_labels(throw):
            number, sides = (each if each.isdecimal() else f"({each})" for each in (number, sides))
        else:
            check_dice(self._number(throw.number), self._number(throw.sides))
            number = str(max(self._number(throw.number), 0))
        return _Shown(f"d{sides}" if throw.number == Constant(1) else f"{number}d{sides}", _Grip.WORD)

    def _operation(self, term: Operation) -> _Shown:
        match term:
            case Operation("+" | "-"):
                return self._sum(term)
            case Operation("*" | "/" as sign, (left, right)):
                if sign == "/" and self._is_known(right):
                    self._number(Operation("/", (Constant(0), right)))  # no sheet says to divide by zero
                text = f"{self._inside(left, _Grip.PRODUCT)} {_SIGNS[sign]} {self._inside(right, _Grip.WORD)}"
                return _Shown(text, _Grip.PRODUCT)
            case Operation("and" | "or" as sign, operands):
                parts = (self._inside(each, _Grip.COMPARISON) for each in operands)
                return _Shown(f" {word(sign)} ".join(parts), _Grip.CHOICE)
            case Operation("not", (operand,)):
                return _Shown(f"{word('not')} {self._inside(operand, _Grip.WORD)}", _Grip.CHOICE)
            case Operation("pick", (place, *choices)):
                each = listed((self._inside(choice, _Grip.SUM) for choice in choices), word("or"))
                return _Shown(word("pick", choices=each, place=self._inside(place, _Grip.SUM)), _Grip.CHOICE)
            # Games are full of `max(0, a - b)`, and it has a plain name.
            case Operation("max", (Constant(0), Operation("-", pair)) | (Operation("-", pair), Constant(0))):
                if not has_dice(term):
                    amount, allowed = (self._inside(each, _Grip.PRODUCT) for each in pair)
                    return _Shown(word("any_over", amount=amount, allowed=allowed), _Grip.CHOICE)
        inside = ", ".join(self.words(each).text for each in term.operands)
        return _Shown(f"{term.sign}({inside})", _Grip.WORD)

    def _addends(self, term: Term, sign: int) -> Iterator[tuple[int, Term]]:
        match self._settled(term):
            case Operation("+" | "-" as between, (left, right)):
                yield from self._addends(left, sign)
                yield from self._addends(right, sign if between == "+" else -sign)
            case other:
                yield sign, other

    def _sum(self, term: Operation) -> _Shown:
        """All its known numbers become one, which follows the dice."""
        addends = list(self._addends(term, 1))
        known, parts = [], []
        for sign, addend in addends:
            if self._is_known(addend):
                known.append(sign * self._number(addend))
            else:
                parts.append((sign, self._inside(addend, _Grip.PRODUCT)))
        total = sum(known)
        # "2d6 + 0" tells a player that nothing was forgotten. Beside a label, 0 is only noise.
        if total or (known and not self._has_labels(term)):
            was_first = total > 0 and self._is_known(addends[0][1]) and not has_dice(term)
            place = 0 if was_first or (parts and parts[0][0] < 0) else len(parts)
            parts.insert(place, (-1 if total < 0 else 1, str(abs(total))))
        text = "".join(f" {'+' if sign > 0 else '−'} {words}" for sign, words in parts)
        return _Shown(f"−{text[3:]}" if text.startswith(" − ") else text[3:] or "0", _Grip.SUM)
