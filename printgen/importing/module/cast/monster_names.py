"""Knows what the words for monsters mean in one module, and finds them in text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from printgen.importing.english.phrases import is_a_monster
from printgen.importing.english.vocabulary import LITTLE_WORDS, PEOPLE, WORD, among
from printgen.model.names import name_key, singulars

LONGEST_NAME = 5  # words
# Other words for bundled monsters.
_ALSO = {
    "specter": "Spectre",
    "trog": "Troglodyte",
    "lizardfolk": "Lizard Man",
    "doppleganger": "Doppelganger",
    "efreet": "Efreeti",
    "djinn": "Djinni",
    "griffin": "Griffon",
    "gryphon": "Griffon",
    "yellow mould": "Yellow Mold",
    "brown bear": "Grizzly Bear",
    "animated statue": "Living Statue",
}
_ROLES = frozenset(["guard", "guardian", "cultist", "bandit", "acolyte", "pirate", "cub", "pup"])
_LARGE = re.compile(r"(?i)\b(?:huge|large|enormous|gigantic|monstrous|massive|giant)\b(?: [\w-]+)? \Z")


class Meaning(NamedTuple):
    """The monsters that a name may stand for."""

    names: tuple[str, ...]  # none, for a monster that has no stats
    source: Literal["own", "bundled", "likeness", "unknown"]
    is_in_part: bool = False  # as `slug` is of Giant Slug


class Named(NamedTuple):
    """A monster's name, where it stands in a text."""

    start: int
    end: int
    meaning: Meaning


def _key(name: str) -> str:
    return re.sub(r"^the |[ -]", "", name_key(name).replace("grey", "gray"))


def _without_owning(words: str) -> str:
    return words.removesuffix("'s").removesuffix("’s")


def _short_forms(name: str) -> Iterator[str]:
    """A Brine Eel may be called an eel, an Orc War Leader a war leader, and `Byss (Sea Wyrm)` a wyrm."""
    stem, _, bracket = name.removesuffix(")").partition(" (")
    words = re.split(r" (?:of|the) ", stem)[0].split()
    for start, word in enumerate(words):
        if word.lower() not in LITTLE_WORDS:
            yield " ".join(words[start:])
    if bracket.istitle():
        yield bracket


class MonsterNames:
    """The module's own monsters come before the bundled ones."""

    def __init__(self, own: Iterable[str], bundled: Iterable[str]) -> None:
        self._bundled = {_key(name): name for name in bundled}
        self._bundled |= {_key(word): name for word, name in _ALSO.items() if _key(name) in self._bundled}
        self._own: dict[str, list[str]] = defaultdict(list)
        self._short: dict[str, list[str]] = defaultdict(list)
        for name in own:
            self._own[_key(name.partition(" (")[0])].append(name)
            for form in _short_forms(name):
                self._short[_key(form)].append(name)
        self._keys = {*self._bundled, *self._own, *self._short} - {""}
        self._starts = {key[:end] for key in self._keys for end in range(1, len(key) + 1)}
        self._starters: dict[str, bool] = {}
        self._meanings: dict[str, Meaning | None] = {}

    def bundled(self, words: str) -> str:
        """The name of the game's own monster that these words mean, if any."""
        keys = map(_key, (words, *singulars(words)))
        return next((self._bundled[key] for key in keys if key in self._bundled), "")

    def meaning(self, words: str) -> Meaning | None:
        """Which monsters these words may mean in this module."""
        if words not in self._meanings:
            self._meanings[words] = self._meaning(words)
        return self._meanings[words]

    def _meaning(self, words: str) -> Meaning | None:
        keys = [key for key in map(_key, (words, *singulars(words))) if key in self._keys]
        for key in keys:
            if key in self._own:
                return Meaning(tuple(self._own[key]), "own")
        bundled = self.bundled(words) if keys else ""
        for key in keys:
            names = self._short.get(key)
            # Beside a Giant Rat or an Orc Chief, a rat is still a rat.
            names = [name for name in names or () if not (bundled and self.bundled(name.partition(" (")[0]))]
            if names:
                return Meaning(tuple(names), "own", is_in_part=True)
        return Meaning((bundled,), "bundled") if bundled else None

    def _likeness(self, text: str, word: re.Match[str]) -> Meaning:
        """A spider that is worth counting is likely to be a Giant Spider."""
        if name := self.bundled(f"giant {word[0]}"):
            is_said = _LARGE.search(text[max(word.start() - 30, 0) : word.start()])
            return Meaning((name,), "bundled" if is_said else "likeness", is_in_part=True)
        return Meaning((), "unknown")

    def _may_start_a_name(self, words: str) -> bool:
        if words not in self._starters:
            is_unbroken = words.lower() != "the" and not re.search(r"[^\w '’-]", words)
            bare = _without_owning(words)
            forms = map(_key, (bare, *singulars(bare)))
            self._starters[words] = is_unbroken and not self._starts.isdisjoint(forms)
        return self._starters[words]

    def _longest_at(self, text: str, words: Sequence[re.Match[str]]) -> Named | None:
        """Returns the longest name that starts with the first of `words`."""
        start, longest = words[0].start(), None
        for last in words:
            if not self._may_start_a_name(text[start : last.end()]):
                break
            typed = _without_owning(text[start : last.end()])
            if meaning := self.meaning(typed):
                longest = Named(start, start + len(typed), meaning)
        if not longest and is_a_monster(words[0][0]):
            return Named(start, words[0].end(), self._likeness(text, words[0]))
        return longest

    def find(self, text: str) -> Iterator[Named]:
        """Each naming of a monster, taking the longest where two overlap."""
        words, done = list(WORD.finditer(text)), 0
        for index, word in enumerate(words):
            if word.start() < done:
                continue
            if found := self._longest_at(text, words[index : index + LONGEST_NAME]):
                done = found.end
                yield found


def is_a_role(word: str) -> bool:
    """In `goblin warriors`, the second word says only what the first does."""
    return among(word, PEOPLE) or among(word, _ROLES)
