"""Finds the name of a stat block that stands in running text, by weighing each phrase before it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from printgen.importing.english.phrases import (
    Chunk,
    chunks_of,
    is_a_monster,
    is_plural,
    number_of,
    sentences_of,
)
from printgen.importing.english.titles import cleaned, in_title_case, lead_in
from printgen.importing.english.vocabulary import ADVENTURERS, MOODS, PLACES, SECTIONS, among, is_a_doing
from printgen.importing.styled import Styled

LIKELY, SURE = 3, 3.5  # scores
PLAINLY_A_NAME = 5  # the score that outweighs a paragraph's label
LOOK_BACK = 400  # letters
SENTENCES_BACK = 3
LONGEST_NAME = 3  # words, of a description
# What may stand between a name and its numbers.
_BETWEEN = re.compile(
    r"(?i)(?:[\s:,;=–—(\[-]|\[[^\[\]]{0,30}\]|\([^()]{0,40}\)|\b(?:with|has|have|each|stats?|[x×] ?\d+)\b)*"
    r"(?:[(\[][^()\[\].]{0,40})?"
)
_PROPER = r"[A-Z][\w'’-]+(?: [A-Z][\w'’-]+){0,2}"
_CHOICE_OF_NAMES = re.compile(
    rf",? (?:named|called) {_PROPER}(?:, {_PROPER})*,? or [A-Z][^.:()]{{1,30}}\W*\Z"
)
_KIND_NAMED = re.compile(r"(?i:\b(?:an?|the)) ((?:[\w-]+,? ){1,3}(?:named|called) )\Z")
_IS_AN_OBJECT = re.compile(r"\b(?:of|for|like|to|from|in)(?: \w+ and)?(?: \w+)? \Z")
_VERB_ENDINGS = ("ed", "ly", "een", "own", "ound", "ing")
_ASIDES = ("ly", "-headed", "-armed", "-like", "-sized")  # endings of words that describe, and do not name


@dataclass(frozen=True)
class Naming:
    """A name, and where its phrase stands."""

    name: str
    start: int
    end: int
    count: str = ""
    score: float = SURE

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


def _opens_a_sentence(text: str, start: int) -> bool:
    before = text[max(start - 6, 0) : start]
    return bool(re.search(r"[.!?:] \W*\Z", before) or (start < 6 and not re.search(r"\w", before)))


def _is_a_noun(word: str, known: frozenset[str]) -> bool:
    return is_a_monster(word) or among(word, known)


def _trimmed(chunk: Chunk, text: str, known: frozenset[str], *, is_next_to_it: bool) -> Chunk:
    """Keeps the words that make a name: its capitals, or its noun and an adjective or two."""
    words = [word for word in chunk.words if word[0].lower() not in ("stat", "stats")] or chunk.words
    nouns = [
        word for word in words if _is_a_noun(word[0], known) or (word is not words[0] and word[0].istitle())
    ]
    if nouns and not is_next_to_it:
        words = words[: words.index(nouns[-1]) + 1]
    capitals = [word for word in words if word[0][0].isupper()]
    if capitals and words[-1] in capitals:
        words = words[words.index(capitals[0]) :]
    elif capitals and not _opens_a_sentence(text, capitals[0].start()):
        words = words[words.index(capitals[0]) :][: LONGEST_NAME + 1]
    else:
        words = words[-LONGEST_NAME:]
    while len(words) > 1:
        first = words[0][0]
        if first.lower() not in MOODS and not (first.islower() and first.endswith(_ASIDES)):
            break
        words = words[1:]
    return Chunk(words)


def _weighed(
    words: Styled, sentence: tuple[int, int], anchor: int, known: frozenset[str]
) -> Iterator[Naming]:
    """Yields each phrase of one sentence, with its score as the name of the numbers at `anchor`."""
    text, (first, last) = words.text, sentence
    for place, whole in enumerate(chunks_of(text, first, last)):
        is_next_to_it = bool(_BETWEEN.fullmatch(text, whole.end, anchor))
        is_in_brackets = text.count("(", first, whole.start) > text.count(")", first, whole.start)
        chunk = _trimmed(whole, text, known, is_next_to_it=is_next_to_it)
        number, head = number_of(text, chunk.start, chunk.end), chunk.words[-1][0]
        is_a_noun = _is_a_noun(head, known)
        is_an_object = _IS_AN_OBJECT.search(text[max(first, number.start - 30) : number.start])
        signs = (
            (2 if is_in_brackets else 3, is_next_to_it),
            (0.5, is_next_to_it and (is_plural(head) or head[0].isupper())),
            (3, is_a_noun),
            (3, words.faces[chunk.end - 1].bold and not words.is_all("bold")),
            (1.5, number.count),
            (1.5, head[0].isupper() and not _opens_a_sentence(text, chunk.start)),
            (1.5, number.count not in ("", "1") and is_plural(head) and not is_a_noun),
            (1, place == 0),
            (-2, head.islower() and head.endswith(_VERB_ENDINGS) and not is_a_noun),
            (-1.5, is_an_object and not number.count),
            (-2.5, among(head, PLACES) and not is_a_noun),
            (-6, is_in_brackets and ")" in text[whole.end : anchor]),
        )
        score = sum(points for points, holds in signs if holds)
        yield Naming(text[chunk.start : chunk.end], chunk.start, chunk.end, number.count, score)


def _best_phrase(words: Styled, floor: int, anchor: int, known: frozenset[str]) -> Naming | None:
    start = max(floor, anchor - LOOK_BACK)
    spans = sentences_of(words.text[start:anchor].rstrip(" (["))
    sentences = [(start + first, start + last) for first, last in spans if last > first]
    phrases = [
        replace(phrase, score=phrase.score - 2 * age)
        for age, sentence in enumerate(reversed(sentences[-SENTENCES_BACK:]))
        for phrase in _weighed(words, sentence, anchor, known)
    ]
    names = [each for each in phrases if cleaned(each.name)]
    return max(names, key=lambda each: (each.score, each.start), default=None)


def _is_common(name: str) -> bool:
    return not next(chunks_of(name, 0, len(name)), None) or among(name.split()[-1], PLACES)


def _by_its_own_name(found: Naming, text: str, floor: int, anchor: int) -> Naming:
    """`Nettle, an orc` is Nettle, and so is `an orc named Nettle`."""
    start = number_of(text, found.start, found.end).start
    before = text[max(floor, start - 60) : start]
    before = re.sub(r".*\b(?:Lair|Home|Tomb|Den|Hall|Cave) of ", "", before)
    proper = re.search(
        rf"({_PROPER}(?: of {_PROPER})?)(?:,| is| \((?:\d+\w\w)?)(?: the)? ?\Z|({_PROPER}) the \Z", before
    )
    is_a_kind = found.count == "1" or found.name.islower() or (proper and proper[0].endswith((" the ", "(")))
    if proper and is_a_kind and not is_plural(found.name):
        name = proper[1] or proper[2]
        if not _is_common(name):
            return replace(found, name=name, start=start - len(before) + proper.start(), count="1")
    if kind := _KIND_NAMED.search(text[max(floor, found.start - 60) : found.start]):
        return replace(found, start=found.start - len(kind[1]), count="1")
    if named := re.match(rf",? (?:named|called) ({_PROPER})(?!\w)", text[found.end : anchor]):
        return replace(found, name=named[1], end=found.end + named.end(), count="1")
    return found


def _label(words: Styled, anchor: int) -> tuple[Naming, int] | None:
    """Reads `3. Cave Crabs: …`. Also returns where the rest of the paragraph starts."""
    number = re.match(r"(?:\d{1,3}(?:-\d{1,3})?[.)] )?", words.text)
    assert number
    label, rest, is_set_off = lead_in(words[number.end() :])
    rest_start = len(words) - len(rest)
    is_a_sentence = not is_set_off and words.text[number.end() + len(label) :].startswith(".")
    if not label or is_a_sentence or not -1 <= anchor - rest_start <= LOOK_BACK:
        return None
    if SECTIONS.match(label) or among(label.split()[-1], PLACES):
        return None
    name = re.sub(r"^(?:[\dd+x×-]+|An?) | ?\(.*| [x×] ?\d+$| [Ss]tats$", "", label) or label
    start = words.text.find(name)
    end = start + len(name)
    return Naming(name, start, end, number_of(words.text, start, end).count), rest_start


def name_before(words: Styled, floor: int, anchor: int, known: frozenset[str]) -> Naming | None:
    """`anchor` is where the numbers start, and `floor` where the last block's ended."""
    text = words.text
    start = max(floor, anchor - LOOK_BACK)
    if choice := _CHOICE_OF_NAMES.search(text[start:anchor]):
        anchor = start + choice.start()
    best = _best_phrase(words, floor, anchor, known)
    if not floor and (labelled := _label(words, anchor)):
        label, rest_start = labelled
        is_next_to_it = best and best.end > rest_start and _BETWEEN.fullmatch(text, best.end, anchor)
        is_plain = best and is_next_to_it and (best.score >= PLAINLY_A_NAME or best.name[0].isupper())
        # A label such as `LATER:` names no monster, and the words after it do.
        has_a_noun = best and best.end > rest_start and _is_a_noun(best.name.split()[-1], known)
        is_a_monsters = any(_is_a_noun(word, known) for word in label.name.split())
        says_their_class = best and is_a_monsters and among(best.name.split()[-1], ADVENTURERS)
        if says_their_class or (not is_plain and (is_a_monsters or not has_a_noun)):
            return label
    if not best:
        return None
    return _by_its_own_name(best, text, floor, anchor)


def name_after(text: str, start: int, end: int) -> Naming | None:
    """Reads `three HD 4 ogres`, where the Hit Dice stand from `start` to `end`."""
    chunk = next(chunks_of(text, end, min(end + 50, len(text))), None)
    number = number_of(text, start, start)
    if not chunk or not (number.count or text[:start].endswith(" ")):
        return None
    # In `two 3 HD mill hags`, the first word was taken for a verb.
    skipped = text[end : chunk.start].strip()
    if skipped and not (number.count and is_a_doing(skipped)):
        return None
    nouns = [word for word in chunk.words if is_a_monster(word[0]) or is_plural(word[0])]
    if number.count == "1":
        # After `a`, a word in -s is a verb.
        nouns = [*takewhile(lambda word: not is_plural(word[0]), chunk.words[:LONGEST_NAME])][-1:]
    last = nouns[0] if nouns else chunk.words[:LONGEST_NAME][-1]
    if not (number.count or is_a_monster(last[0])) or chunk.words[0][0] in ("monster", "creature"):
        return None
    first = text.index(skipped, end) if skipped else chunk.start
    return Naming(text[first : last.end()], first, last.end(), number.count)


def as_a_name(words: str) -> str:
    """Some words as a card would be titled."""
    name = " ".join(words.split())
    rest = name[1:].lower() if name.isupper() else name[1:]
    return in_title_case(name[:1].upper() + rest)
