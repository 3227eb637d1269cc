"""The fixed words of the templates and the views, and those that a game or an adventure has instead.

The fixed ones stand in one list, `templates/words.yaml`. As in gettext, a job says which translation is in
force while it prints, so loading, messages and JSON always have the words as they were written.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, cached_property

import yaml

from printgen.support import bundled
from printgen.support.problems import capitalised

LIST = bundled.TEMPLATES / "words.yaml"
BLANK = re.compile(r"\{(\w+)(:,)?\}")


@cache
def fixed_words() -> dict[str, str]:
    """Returns each fixed word in English, by its key."""
    listed: dict[str, str] = yaml.load(LIST.read_bytes(), yaml.CSafeLoader)
    return listed


def _forms(term: str, other: str) -> Iterator[tuple[str, str]]:
    """`Knots: Ropes` also makes "a knot" "a rope"."""
    numbers = [(term, other)]
    if term.endswith("s") and other.endswith("s"):
        numbers.append((term[:-1], other[:-1]))
    elif not term.endswith("s") and not term.isupper():
        numbers.append((f"{term}s", other if other.endswith("s") else f"{other}s"))
    for old, new in numbers:
        yield old, new
        if not old.isupper():
            yield capitalised(old), capitalised(new)
            yield old.lower(), new if new.isupper() else new.lower()


@dataclass(frozen=True, eq=False)
class Translation:
    """Other words for whole phrases. The game's `terms` change inside its other text too."""

    phrases: Mapping[str, str] = field(default_factory=dict)
    terms: Collection[str] = ()

    @cached_property
    def _in_prose(self) -> dict[str, str]:
        """A term that is not changed is listed too, so that no other is found inside it."""
        changed = {term: self.phrases[term] for term in self.terms if term in self.phrases}
        forms = {old: new for pair in changed.items() for old, new in reversed(list(_forms(*pair)))}
        return ({term: term for term in self.terms} | forms | changed) if changed else {}

    @cached_property
    def _any_term(self) -> re.Pattern[str]:
        longest_first = sorted(self._in_prose, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def with_terms(self, text: str) -> str:
        """Returns the text with the game's terms changed."""
        return self._any_term.sub(lambda found: self._in_prose[found[0]], text) if self._in_prose else text


AS_WRITTEN = Translation()
_IN_FORCE = ContextVar("translation", default=AS_WRITTEN)


def translation() -> Translation:
    """Returns the one that is in force."""
    return _IN_FORCE.get()


@contextmanager
def translating(into: Translation) -> Iterator[None]:
    """Puts a translation in force for this thread."""
    token = _IN_FORCE.set(into)
    try:
        yield
    finally:
        _IN_FORCE.reset(token)


def reworded(text: str) -> str:
    """Returns what to print for one of a game's own labels or lines."""
    into = translation()
    return into.phrases.get(text) or into.with_terms(text)


def word(key: str, **values: object) -> str:
    """Returns a fixed word, translated.

    `values` fill in its braces. Where the list has `key_1` too, that is for a `count` of one.
    """
    if values.get("count") == 1 and f"{key}_1" in fixed_words():
        key = f"{key}_1"
    text = fixed_words()[key]
    text = translation().phrases.get(text, text)
    return BLANK.sub(lambda blank: format(values[blank[1]], "," if blank[2] else ""), text)
