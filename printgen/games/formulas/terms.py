"""What a formula is made of. Nothing else can be in one, so a game from a stranger can only do sums."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from printgen.support.problems import Mistake, Position, ProblemError, listed, quoted, refusal

# None is a number that was not given. Words are only for text.
Value = int | str | None
Scope = Mapping[str, Value]


class Constant(NamedTuple):
    """`3`, `true` or `none`."""

    value: int | None


class Variable(NamedTuple):
    """`nerve`, or `monster.threat`."""

    name: str


class Throw(NamedTuple):
    """`2d6`, `4d6kh3` or `dice(wits, 6)`. Each is a roll of its own."""

    number: "Term"
    sides: "Term"
    keep: int = 0  # so many of the highest, or if negative, of the lowest; 0 keeps all
    typed: str = ""  # `d6` and `1d6` are each shown as they were written


class Operation(NamedTuple):
    """`a + b`, `not a` or `min(a, b)`."""

    sign: str
    operands: tuple["Term", ...]


class Comparison(NamedTuple):
    """`a < b`. It may be a chain, as `7 <= 2d6 <= 9` is, and the dice in that are rolled once."""

    signs: tuple[str, ...]
    operands: tuple["Term", ...]


class Branch(NamedTuple):
    """`a if condition else b`."""

    then: "Term"
    condition: "Term"
    otherwise: "Term"


Term = Constant | Variable | Throw | Operation | Comparison | Branch


def terms_in(term: Term) -> Iterator[Term]:
    """Yields the term and all that are inside it, as one would read them."""
    yield term
    inner: tuple[Term, ...] = ()
    match term:
        case Operation() | Comparison():
            inner = term.operands
        case Branch():
            inner = (term.then, term.condition, term.otherwise)
        case Throw():
            inner = (term.number, term.sides)
    for each in inner:
        yield from terms_in(each)


def substituted(term: Term, name: str, meaning: Term) -> Term:
    """The term, with another in place of one name."""
    match term:
        case Variable() if term.name == name:
            return meaning
        case Operation() | Comparison():
            return term._replace(operands=tuple(substituted(each, name, meaning) for each in term.operands))
        case Branch():
            return Branch(*(substituted(each, name, meaning) for each in term))
    return term


def has_dice(term: Term) -> bool:
    """Whether anything in the term is rolled."""
    return any(isinstance(each, Throw) for each in terms_in(term))


def is_question(term: Term) -> bool:
    """Whether it comes to yes or no."""
    if isinstance(term, Branch):
        return is_question(term.then) and is_question(term.otherwise)
    if isinstance(term, Operation):
        return term.sign in ("and", "or", "not", "given")
    return isinstance(term, Comparison)


@dataclass(frozen=True, eq=False)
class Formula:
    """A term that remembers how and where it was typed, since it may go wrong only with some pregen."""

    text: str
    term: Term
    at: Position

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Each name that it uses, once, in order."""
        return tuple(dict.fromkeys(each.name for each in terms_in(self.term) if isinstance(each, Variable)))

    @cached_property
    def has_dice(self) -> bool:
        return has_dice(self.term)

    def failure(self, mistake: Mistake, scope: Scope) -> ProblemError:
        """The error for a mistake in working it out, with the values that led there."""
        cause = f"{quoted(self.text)} {mistake.cause}"
        if values := [f"{name} is {scope[name]}" for name in self.names if scope.get(name) is not None]:
            cause += f" when {listed(values, 'and')}"
        return refusal(self.at, mistake.code, cause, mistake.mend)
