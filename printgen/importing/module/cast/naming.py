"""Finds the name of a stat block that stands in running text, by weighing each phrase before it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from printgen.importing.module.rooms.keys import lead_in
from printgen.importing.module.phrases import (
    Chunk,
    chunks_of,
    is_a_creature,
    is_plural,
    number_of,
    sentences_of,
)
from printgen.importing.module.vocabulary import MOODS, PLACES, SECTIONS, among
from printgen.importing.readers.styled import Styled
from printgen.importing.stat_blocks.naming import in_title_case

SURE = 3.5  # a score
LOOK_BACK = 400  # letters
LONGEST_NAME = 3  # words, of a description
# What may stand between a name and its numbers.
_BETWEEN = re.compile(
    r"(?i)(?:[\s:,;=–—(\[-]|\[[^\[\]]{0,30}\]|\([^()]{0,40}\)|\b(?:with|has|have|each|stats?"
    r"|[x×] ?\d+)\b)*(?:[(\[][^()\[\].]{0,40})?"
)
_PROPER = r"[A-Z][\w'’-]+(?: [A-Z][\w'’-]+){0,2}"


@dataclass(frozen=True)
class Naming:
    """A name, and where its phrase stands."""

    name: str
    start: int
    end: int
    count: str = ""
    score: float = SURE


def _trimmed(chunk: Chunk, text: str, is_known: frozenset[str], *, is_next_to_it: bool) -> Chunk:
    """Keeps the words that make a name: its capitals, or its noun and an adjective or two."""
    words = chunk.words
    nouns = [
        place
        for place, word in enumerate(words)
        if is_a_creature(word[0]) or among(word[0], is_known) or (place and word[0][0].isupper())
    ]
    if nouns and not is_next_to_it:
        words = words[: nouns[-1] + 1]
    capitals = [word for word in words if word[0][0].isupper()]
    if capitals and words[-1] in capitals:
        words = words[words.index(capitals[0]) :]
    elif capitals and not _opens_a_sentence(text, capitals[0].start()):
        words = words[words.index(capitals[0]) :][: LONGEST_NAME + 1]
    else:
        words = words[-LONGEST_NAME:]
    while len(words) > 1 and (
        words[0][0].lower() in MOODS
        or words[0][0].endswith(("ly", "-headed", "-armed", "-like", "-sized"))
        and words[0][0].islower()
    ):
        words = words[1:]
    return Chunk(words)


def _opens_a_sentence(text: str, start: int) -> bool:
    return bool(re.search(r"(?:^|[.!?:] )\W*\Z", text[max(start - 6, 0) : start])) and (
        start < 6 or "." in text[start - 6 : start] or ":" in text[start - 6 : start]
    )


def _weighed(words: Styled, floor: int, anchor: int, known: frozenset[str]) -> Iterator[Naming]:
    text, start = words.text, max(floor, anchor - LOOK_BACK)
    spans = [(start + a, start + b) for a, b in sentences_of(text[start:anchor].rstrip(" ([")) if b > a]
    for age, (first, last) in enumerate(reversed(spans[-3:])):
        for place, whole in enumerate(chunks_of(text, first, last)):
            is_next_to_it = bool(_BETWEEN.fullmatch(text, whole.end, anchor))
            is_in_brackets = text.count("(", first, whole.start) > text.count(")", first, whole.start)
            is_an_aside = is_in_brackets and ")" in text[whole.end : anchor]
            chunk = _trimmed(whole, text, known, is_next_to_it=is_next_to_it)
            number, head = number_of(text, chunk.start, chunk.end), chunk.words[-1][0]
            is_a_noun = is_a_creature(head) or among(head, known)
            score = (
                3.5 * (is_next_to_it and not is_in_brackets)
                + 3 * is_a_noun
                + 3 * (words.faces[chunk.end - 1].bold and not words.is_all("bold"))
                + 1.5 * bool(number.count)
                + 1.5 * (head[0].isupper() and not _opens_a_sentence(text, chunk.start))
                + 1 * (place == 0)
                - 1.5
                * bool(
                    re.search(
                        r"\b(?:of|for|like|to|from|in)(?: \w+ and)?(?: \w+)? \Z",
                        text[max(first, number.start - 30) : number.start],
                    )
                    and not number.count
                )
                - 2.5 * among(head, PLACES) * (not is_a_noun)
                - 6 * is_an_aside
                - 2 * age
            )
            yield Naming(text[chunk.start : chunk.end], chunk.start, chunk.end, number.count, score)


def _by_its_own_name(found: Naming, text: str, floor: int, anchor: int) -> Naming:
    """`Nettle, an orc` is Nettle, and so is `an orc named Nettle`. One of several names is not."""
    start = number_of(text, found.start, found.end).start
    before = text[max(floor, start - 60) : start]
    if not is_plural(found.name) and (
        proper := re.search(rf"({_PROPER})(?:,| is| \()(?: the)? ?\Z|({_PROPER}) the \Z", before)
    ):
        name = proper[1] or proper[2]
        opening = start - len(before) + proper.start()
        if (found.count == "1" or "the" in proper[0]) and not _is_common(name):
            return replace(found, name=name, start=opening, count="1")
    if named := re.match(
        rf",? (?:named|called) ({_PROPER})(?!, [A-Z]\w+(?:,| or| [A-Z])| or |\w)", text[found.end : anchor]
    ):
        return replace(found, name=named[1], end=found.end + named.end(), count="1")
    return found


def _is_common(name: str) -> bool:
    return not next(chunks_of(name, 0, len(name)), None) or among(name.split()[-1], PLACES)


def name_after(text: str, start: int, end: int) -> Naming | None:
    """Reads `three HD 4 ogres`, where the Hit Dice stand from `start` to `end`."""
    chunk = next(chunks_of(text, end, min(end + 50, len(text))), None)
    number = number_of(text, start, start)
    if not chunk or text[end : chunk.start].strip() or not (number.count or text[:start].endswith(" ")):
        return None
    nouns = [word for word in chunk.words if is_a_creature(word[0]) or is_plural(word[0])]
    last = nouns[0] if nouns and number.count != "1" else chunk.words[:LONGEST_NAME][-1]
    return Naming(text[chunk.start : last.end()], chunk.start, last.end(), number.count)


def name_before(words: Styled, floor: int, anchor: int, known: frozenset[str]) -> Naming | None:
    """`anchor` is where the numbers start, and `floor` where the last block's ended. `known` has more nouns."""
    text = words.text
    best = max(_weighed(words, floor, anchor, known), key=lambda each: (each.score, each.start), default=None)
    label, rest, is_set_off = lead_in(words) if not floor else ("", words, False)
    is_next_to_it = best and _BETWEEN.fullmatch(text, best.end, anchor) and best.end > len(text) - len(rest)
    is_a_label = (
        label
        and (is_set_off or text[len(label) : len(label) + 1] != ".")
        and len(text) - len(rest) <= anchor + 1
    )
    if (
        is_a_label
        and not is_next_to_it
        and not SECTIONS.match(label)
        and not among(label.split()[-1], PLACES)
    ):
        found = re.fullmatch(r"(?:\S*\d\S* )?(.+?)(?: ?\(.*| [x×] ?\d+)?", label)
        assert found
        start = text.find(found[1])
        return Naming(
            found[1], start, start + len(found[1]), number_of(text, start, start + len(found[1])).count
        )
    if not best:
        return None
    best = _by_its_own_name(best, text, floor, anchor)
    if title := re.match(r"(?: (?:of|the)(?: the)? [A-Z][\w'’-]+)+", text[best.end : anchor]):
        best = replace(best, name=best.name + title[0], end=best.end + title.end())
    elif kind := re.search(
        rf"({_PROPER}) (?:of|the)(?: the)? \Z", text[max(floor, best.start - 50) : best.start]
    ):
        if (
            best.name[0].isupper()
            and not _is_common(kind[1])
            and not _opens_a_sentence(text, best.start - len(kind[0]))
            or best.start == len(kind[0])
            and best.name[0].isupper()
        ):
            best = replace(best, name=kind[0] + best.name, start=best.start - len(kind[0]))
    return best


def as_a_name(words: str) -> str:
    name = " ".join(words.split())
    return in_title_case(name[:1].upper() + (name[1:].lower() if name.isupper() else name[1:]))
