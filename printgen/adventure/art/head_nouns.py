"""Finds what a name says that something is. That is its head noun: a Giant Biting Fly is a fly."""

import re
from collections.abc import Iterator, Sequence

from printgen.adventure.art.nouns import Noun, nouns_called, nouns_ending, words_of
from printgen.support import icons

LONGEST_NOUN = 3  # words, as in man at arms
_ARTICLES = {"a", "an", "the", "some"}
# What follows one of these only says more of the head.
_TAILS = set(
    "of in on at to by for from with without under that who which whose where when but is are was has".split()  # noqa: SIM905
)
_BREEDS = {"giant", "dire", "lesser", "greater", "large", "small", "huge", "normal"}
_TITLES = {"captain", "sergeant", "lieutenant", "commander"}
_TITLES |= {"doctor", "professor", "friar", "abbot", "bishop"}
_BRINGS_TO_LIFE = re.compile(r"\w{3,}(?:ing|ed)|giant|killer|sentient|hungry|empty|evil|possessed|clockwork")
_ALIVE = ("folk", "beast", "role", "rank", "crowd")
_KINDS = ("folk", "beast")


def _last_noun(words: Sequence[str], sorts: Sequence[str]) -> tuple[Noun | None, Sequence[str]]:
    """Returns the noun that the words end in, and the words before it."""
    for start in range(max(len(words) - LONGEST_NOUN, 0), len(words)):
        found = nouns_called(" ".join(words[start:]))
        if not found and start == len(words) - 1:
            found = nouns_ending(words[start])
        for sort in sorts:
            if noun := next((each for each in found if each.sort == sort), None):
                return noun, words[:start]
    return None, words


def _head_and_tail(words: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    for place, word in enumerate(words):
        is_in_a_noun = nouns_called(" ".join(words[max(place - 1, 0) : place + 2]))
        if place and word in _TAILS | _ARTICLES and not is_in_a_noun:
            return words[:place], words[place + 1 :] if word == "of" else ()
    return words, ()


def _kind_before(noun: Noun, before: Sequence[str]) -> Noun | None:
    """Returns the goblin of a Goblin War Chief."""
    sorts = ("folk",) if noun.sort == "role" else _KINDS
    for end in range(len(before), 0, -1):
        # Giant and Shadow are as often adjectives.
        if before[end - 1] in ("giant", "shadow", "dead", "spirit", "soul", "skull") and noun.sort == "role":
            continue
        if kind := _last_noun(before[:end], sorts)[0]:
            return kind
    return None


def _creature_in(words: Sequence[str]) -> Noun | None:
    head, tail = _head_and_tail(words)
    if not head:
        return None
    leading, _ = _last_noun(head[:1], ("title", "rank", "role"))
    # Captain Fox is no fox, though King Rat is a rat.
    if leading and len(head) > 1 and (leading.sort == "title" or head[0] in _TITLES):
        return _last_noun(head[1:], ("folk",))[0] or leading
    # A list may have lost the comma of `Fly, Giant`.
    if head[1:2] == ["giant"] and (beast := _last_noun(head[:1], ("beast",))[0]):
        return beast
    noun, before = _last_noun(head, _ALIVE)
    if noun is None:
        if leading and leading.sort == "rank" and leading.icons:
            return leading
        thing, before = _last_noun(head, ("thing",))
        return thing if not before or any(map(_BRINGS_TO_LIFE.fullmatch, before)) else None
    if noun.sort in _KINDS:
        return noun
    if head[-1] in ("man", "men", "woman", "folk", "people") and (kind := _last_noun(before, _KINDS)[0]):
        return kind
    if kind := _kind_before(noun, before):
        return kind
    if noun.icons:
        return noun
    return _creature_in(tail) or _last_noun(before, ("role",))[0]


def _phrases(name: str) -> Iterator[list[str]]:
    """Yields the likeliest first: the Cat of `Albus, the Cat`, but the Rat of `Rat, Giant`."""
    outside, brackets = re.sub(r"\(.*?\)", " ", name), re.findall(r"\((.*?)\)", name)
    pattern = r"(?i)[,:;–—]| - |(?<! of)(?<! in)(?<! from)(?<! with)(?= the )"
    first, *others = map(words_of, re.split(pattern, outside))
    others = list(filter(None, others))
    if others and others[0][0] not in _ARTICLES and (len(others[0]) == 1 or others[0][0] in _BREEDS):
        yield from ([*others[0], *first], *others)
    else:
        yield from (*others, first)
    yield from map(words_of, brackets)


def _without_article(words: Sequence[str]) -> Sequence[str]:
    return words[1:] if words and words[0] in _ARTICLES else words


def creature_named(name: str) -> Noun | None:
    """Returns the noun that a creature's name says it is, if we have that one."""
    return next(filter(None, (_creature_in(_without_article(each)) for each in _phrases(name))), None)


def _thing_in(words: Sequence[str], sorts: Sequence[str]) -> Noun | None:
    head, tail = _head_and_tail(words)
    noun, _ = _last_noun(head, ("measure", *sorts))
    if noun and noun.sort == "measure":
        return _thing_in(_without_article(tail), sorts)
    if noun or not head:
        return noun
    # An icon that is called Teapot is of a teapot.
    names = ("-".join(head[-2:]), head[-1], head[-1].removesuffix("s"))
    icon = next(filter(None, map(icons.named, names)), None)
    return Noun("thing", (icon,), icon) if icon else None


def thing_named(name: str, *, is_arms: bool = False) -> Noun | None:
    """Returns the noun that an item's name says it is.

    A Jade Frog shows a frog, but a weapon called Viper shows no snake.
    """
    found = (_thing_in(_without_article(each), ("thing", *_KINDS)) for each in _phrases(name))
    return next((noun for noun in found if noun and not (is_arms and noun.sort != "thing")), None)


def thing_described(notes: str) -> Noun | None:
    """Returns the noun of notes that start like `A brass key…`."""
    found = re.match(r"(?i)\W*(?:an?|this) ([^.;:!?(–—]*)", notes)
    if not found:
        return None
    for part in found[1].split(","):
        head, _ = _head_and_tail(words_of(part))
        noun, _ = _last_noun(head, ("thing",))
        if noun or head != words_of(part):
            return noun
    return None
