"""Reads `words`, in a game and in an adventure: what to print in place of a fixed word or a game's own."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from printgen.adventure.loading.syntax.nodes import Keys, Node, Null, Text
from printgen.games.formulas.wording import Wording
from printgen.games.game import Game
from printgen.games.phrases import phrases_of, terms_of
from printgen.games.views.scores import RULING
from printgen.model.fields import LINE
from printgen.model.names import did_you_mean, name_key, nearest
from printgen.model.pages import Rule
from printgen.support.mends import Mend
from printgen.support.problems import (
    NOWHERE,
    Mistake,
    ProblemError,
    Problems,
    capitalised,
    listed,
    quoted,
    said_of,
)
from printgen.support.words import AS_WRITTEN, Translation, fixed_words

_BRACES = re.compile(r"\{[^{}]*\}")


def _loosely(text: str) -> str:
    """As it might be copied from a page."""
    return name_key(text.replace(RULING, "")).replace("armor", "armour").rstrip(".:")


def _in_the_manner_of(phrase: str, typed: str, other: str) -> str:
    """With `gear: equipo`, "Gear" keeps its capital."""
    if phrase[:1].isupper() and typed[:1].islower():
        other = capitalised(other)
    elif phrase[:1].islower() and typed[:1].isupper() and not other.isupper():
        other = other[:1].lower() + other[1:]
    if phrase.endswith(".") and not typed.endswith(".") and not other.endswith((".", "!", "?", "…", RULING)):
        return f"{other}."
    return other


class Phrasebook:
    """The phrases that one game prints, by the ways that a GM might type them."""

    def __init__(self, game: Game, titles: Iterable[str] = ()) -> None:
        self.known = list(dict.fromkeys([*phrases_of(game.rules), *titles, *fixed_words().values()]))
        self._typed = defaultdict[str, list[str]](list)
        for phrase in self.known:
            for form in {phrase, *self._as_printed(game, phrase)}:
                self._typed[_loosely(form)].append(phrase)

    @staticmethod
    def _as_printed(game: Game, phrase: str) -> Iterator[str]:
        """`Need {target}.` is also "Need 10."."""
        with suppress(Mistake, ProblemError):
            wording = Wording.read(phrase, NOWHERE)
            if all(
                name in game.numbers and not each.has_dice for each in wording.formulas for name in each.names
            ):
                yield wording.filled(game.numbers)

    def _check_braces(self, phrase: str, other: str) -> None:
        """Raises `Mistake`."""
        allowed = _BRACES.findall(phrase)
        strange = [each for each in _BRACES.findall(other) if each not in allowed]
        if strange or re.search("[{}]", _BRACES.sub("", other)):
            if allowed:
                mend = f"keep {listed(allowed, 'and')} as written, and have no other"
            else:
                mend = "take them out"
            raise Mistake(f"the words for {quoted(phrase)} have braces that nothing fills in", mend)

    def _unknown(self, typed: str) -> Mistake:
        listing = Mend("type it as it is printed in English", in_a_terminal="`printgen words` lists what is")
        guess = did_you_mean(typed, nearest(typed, self.known, cutoff=0.75))
        cause = f"{quoted(typed)} is no fixed word, and no label of the game"
        return Mistake(cause, guess or listing, "unknown-word")

    def read(self, nodes: Iterable[Node], problems: Problems) -> dict[str, str]:
        """Returns the other words for each phrase.

        A later entry stands over an earlier, and one for the very phrase over one that is only like it.
        """
        alike, exact = dict[str, str](), dict[str, str]()
        for node in nodes:
            if not isinstance(node, Keys):
                mend = "write it like `words: {Gear: Kit}`"
                problems.error(node.at, "wrong-type", "`words` must pair each word with another", mend)
                continue
            for typed, value in node.items():
                phrases = self._typed.get(_loosely(typed), [])
                if not phrases:
                    problems.mistake(node.place_of(typed), self._unknown(typed), "warning")
                if isinstance(value, Null) or (isinstance(value, Text) and not value.strip()):
                    continue
                with problems.catching(value.at):
                    with said_of(f"what is given for {quoted(typed)}"):
                        other = str(LINE.read(value))
                    for phrase in phrases:
                        if phrase == typed or typed not in phrases:
                            self._check_braces(phrase, other)
                        elif _BRACES.findall(phrase) != _BRACES.findall(typed):
                            continue
                        found = exact if phrase == typed else alike
                        found[phrase] = _in_the_manner_of(phrase, typed, other)
        return alike | exact


def translation_of(
    game: Game, rules: Iterable[Rule], the_games: Sequence[Node], own: Sequence[Node], problems: Problems
) -> Translation:
    """Returns the words in force. The adventure's `own` words stand over the game's."""
    if not (the_games or own):
        return AS_WRITTEN
    phrasebook = _phrasebook(game, tuple(rule.title for rule in rules if rule.title))
    phrases = phrasebook.read(the_games, problems) | phrasebook.read(own, problems)
    return _translation(game, tuple(phrases.items()))


# The editor loads at every key, and what is worked out in print is remembered by its translation.
_phrasebook = lru_cache(maxsize=8)(Phrasebook)


@lru_cache(maxsize=8)
def _translation(game: Game, phrases: tuple[tuple[str, str], ...]) -> Translation:
    return Translation(dict(phrases), terms_of(game.rules))
