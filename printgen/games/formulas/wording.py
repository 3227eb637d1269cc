"""A game's own text, whose braces hold formulas.

`{target}` is a number, `{1d6 + base}` a roll, `{2d6 >= target}` a chance and `{average(2d6)}` a mean.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from printgen.games.formulas.parsing import parse
from printgen.games.formulas.showing import Labels, shown
from printgen.games.formulas.terms import Formula, Operation, Scope, Variable, is_question, substituted
from printgen.support.problems import NOWHERE, Mistake, Position, quoted
from printgen.support.words import Translation, reworded, translation

TO_WORK_OUT = "…"  # in place of odds that depend on what a player has yet to write in
_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_SO_MANY = re.compile(r"(\d+)( [^\W\d]+)\(s\)")


@dataclass(frozen=True, eq=False)
class Wording:
    """Words and formulas, in turn."""

    parts: tuple[str | Formula, ...]
    text: str = ""  # as it was typed. One that has been put into other words has none
    at: Position = NOWHERE

    @classmethod
    def read(cls, text: str, at: Position) -> "Wording":
        """Parts a text at its braces. Raises `Mistake`. `{{` and `}}` are braces that print."""
        parts: list[str | Formula] = []
        end = 0
        for found in _BRACES.finditer(text):
            parts.append(text[end : found.start()])
            end = found.end()
            try:
                parts.append(found[0][0] if found[1] is None else parse(found[1], at))
            except Mistake as mistake:
                cause = f"has {quoted(found[0])}, which {mistake.cause}"
                mend = f"{mistake.mend}; or double the braces, to print them"
                raise Mistake(cause, mend, mistake.code) from None
        return cls((*parts, text[end:]), text, at)

    @staticmethod
    def has_words(text: str) -> bool:
        """Whether there is more to it than braces, signs and a die's `d`."""
        return bool(re.search(r"[^\W\d]{2}", _BRACES.sub(" ", text)))

    @property
    def reworded(self) -> "Wording":
        """Returns it as the translation that is in force has it."""
        into = translation()
        return _translated(self, into) if self.text and into.phrases else self

    @property
    def formulas(self) -> list[Formula]:
        return [part for part in self.parts if isinstance(part, Formula)]

    def with_formula(self, name: str, meaning: Formula) -> "Wording":
        """This text, with a whole formula in place of one name."""
        parts = list(self.reworded.parts)
        for place, part in enumerate(parts):
            if isinstance(part, Formula):
                parts[place] = replace(part, term=substituted(part.term, name, meaning.term))
        return Wording(tuple(parts))

    def filled(self, scope: Scope, labels: Mapping[str, str] = {}) -> str:
        """Returns the text, worked out.

        Text about a number that was not given says nothing at all. Raises `ProblemError`.
        """
        text = ""
        for part in self.reworded.parts:
            if isinstance(part, str):
                text += part
            elif (words := _words_for(part, scope, labels)) is None:
                return ""
            else:
                text = _joined(text, words)
        return _SO_MANY.sub(_one_or_several, text)


@lru_cache(maxsize=1024)
def _translated(wording: Wording, into: Translation) -> Wording:
    if other := into.phrases.get(wording.text):
        return Wording(Wording.read(other, wording.at).parts)
    return Wording(tuple(into.with_terms(part) if isinstance(part, str) else part for part in wording.parts))


def percent(chance: Fraction | float) -> str:
    """Words a chance. Only what is impossible reads 0%, and only what is certain 100%."""
    rounded = int(100 * chance + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


def is_an_average(formula: Formula) -> bool:
    """Whether the whole of it is `average(…)`."""
    return isinstance(formula.term, Operation) and formula.term.sign == "average"


def _words_for(formula: Formula, scope: Scope, labels: Labels) -> str | None:
    term = formula.term
    if isinstance(term, Variable) and isinstance(words := scope.get(term.name), str):
        return reworded(words)
    is_a_chance = formula.has_dice and is_question(term)
    if not (is_a_chance or is_an_average(formula)):
        return shown(formula, scope, labels)
    if not all(name in scope for name in formula.names):
        return TO_WORK_OUT
    from printgen.games.formulas.odds import mean_of, ways_of  # icepool is slow to import

    if isinstance(term, Operation) and not is_a_chance:
        formula = replace(formula, term=term.operands[0])
    if (ways := ways_of(formula, scope)) is None:
        return None
    if is_a_chance:
        return percent(mean_of(ways))
    return f"{float(mean_of(ways)):.1f}".replace("-", "−")


def _joined(text: str, words: str) -> str:
    """`+{bonus}` is "−2" when the bonus is below 0, and `−{load}` is then "+2"."""
    if words.startswith("−") and text.endswith("+"):
        return text[:-1] + words
    if words.startswith("−") and text.endswith(("−", " -")):
        return f"{text[:-1]}+{words[1:]}"
    return text + words


def _one_or_several(found: re.Match[str]) -> str:
    """`1 wound(s)` is "1 wound"."""
    return found[1] + found[2] + ("" if found[1] == "1" else "s")
