"""Proposes rooms: every paragraph that starts with something like a key."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printgen.importing.module.vocabulary import DOINGS, LITTLE_WORDS, WORD, among, names_a_place
from printgen.importing.readers.manuscript import BOLD_HEADING, Paragraph
from printgen.importing.readers.numbering import numeral
from printgen.importing.readers.styled import Styled
from printgen.importing.readers.tidying import HAS_STATS

LONGEST_NAME = 7  # words
_NUMBER = r"(?:[A-Z]{1,3}-?)?\d{1,4}(?:[.–-]\d{1,3})?(?:[A-Za-z](?:[–-][A-Za-z])?)?"
KEY = rf"(?:{_NUMBER}|[IVX]{{2,6}}|[A-Z](?:[–-][A-Z])?)"
_WORD = r"(?i:room|area|location|hex|cave|cavern|cell|chamber|tower|zone|site|scene|encounter)"
_OPENING = re.compile(
    rf"(?:(?P<word>{_WORD})s? ?)?[#(\[]?(?P<key>{_NUMBER}(?:(?:, ?| ?[&/+] ?| and ){_NUMBER}(?=[.:)] "
    rf"|, ?\d| [&a]))*|{KEY}|(?P<small>[a-z]))"
    r"(?P<mark> ?[.:)\]]+(?!\d)[.:]?(?: ?[-–—]+(?= ))?| ?[-–—=|]+(?=\s|[A-Z][a-z]))?(?:\s+|$|(?<=[.:)\]–—-]))"
)
_AFTER_ITS_NAME = re.compile(rf"(?P<name>\D.{{0,80}}?) [(\[](?:{_WORD} |#)?(?P<key>{KEY})[)\]]:?")
_NAME_ENDS = re.compile(
    r"(?<!\bSt)(?<!\bMr)[.:!](?:[”\"]?\s+|$)(?:[-–—]+ )?|\s[-–—]+\s|\s?[–—]\s?(?=[A-Z])|\s(?=\[)"
)
_ROMAN = {numeral(number, "upperRoman"): number for number in range(1, 40)}
_VERBS = frozenset(
    [
        "is",
        "are",
        "was",
        "were",
        "has",
        "have",
        "will",
        "can",
        "you",
        "there",
        "this",
        "it",
        "contains",
        "leads",
        "if",
    ]
)


class Place(NamedTuple):
    """Where a key stands in one way of counting."""

    series: str  # its prefix, or `letters` or `roman`
    number: int
    second: int = 0  # in `2.3`, or the end of a span such as `6-8`
    suffix: str = ""

    def follows(self, other: "Place") -> bool:
        is_within = self.number == other.number and self > other
        return is_within or self.number == other.number + 1 or 0 < other.second == self.number - 1


@dataclass(eq=False)
class Candidate:
    """A paragraph that may start a room."""

    index: int
    paragraph: Paragraph
    key: str
    name: str
    rest: Styled  # of the paragraph, after its key and its name
    form: str = ""
    word: str = ""  # such as Room, before its key
    is_set_off: bool = False  # its name, by bold or capitals

    @property
    def places(self) -> list[Place]:
        """`I` and `V` may be letters or numerals."""
        key = self.key.replace("–", "-")
        if found := re.match(r"([A-Z]*)-?(\d+)(?:\D{1,5}?(\d+))*([A-Za-z]?)", key):
            return [Place(found[1], int(found[2]), int(found[3] or 0), found[4].lower())]
        places = [Place("roman", _ROMAN[key])] if key in _ROMAN else []
        if len(key) == 1 or key[1] == "-":
            first, last = (ord(letter.upper()) - ord("A") + 1 for letter in (key[0], key[-1]))
            places.append(
                Place("letters" if key.isupper() else "small letters", first, last if last > first else 0)
            )
        return places


def is_a_name(text: str) -> bool:
    """A name is short, and is no sentence."""
    words = WORD.findall(re.sub(r"\(.*?\)|\[.*?\]", "", text))
    if not 0 < len(words) <= LONGEST_NAME or words[0].islower():
        return False
    small = [word for word in words[1:] if word.islower()]
    has_a_verb = any(word in _VERBS for word in small) or words[0] in ("If", "There", "This", "You", "When")
    return not has_a_verb and not any(among(word, DOINGS) and not names_a_place(word) for word in small)


def lead_in(words: Styled) -> tuple[str, Styled, bool]:
    """Returns the name that a paragraph starts with, the rest of it, and whether the name is set off."""
    if bold := words.lead("bold"):
        name, rest = words.text[:bold], words[bold:]
        is_closed = re.search(r"[.:!?–—-]\W{0,2}$", name) or re.match(
            r"[.:]|\s*(?:[-–—(\[A-Z\d]|$)", rest.text
        )
        if brackets := re.search(r" \[| \(.{25,}", name):
            name, rest = name[: brackets.start()], words[brackets.start() :]
        if is_closed and (is_a_name(name) or name.isupper()):
            return name.strip(" .:-–—"), rest[len(rest) - len(rest.text.lstrip(" .:-–—")) :], True
    if end := _NAME_ENDS.search(words.text[:90]):
        name = words.text[: end.start()]
        small = [word for word in WORD.findall(name)[1:] if word.islower() and word not in LITTLE_WORDS]
        is_a_label = end[0][0] not in ".!" and len(name.split()) <= 5
        is_a_fragment = (
            names_a_place(name)
            and len(name.split()) <= 3
            and not re.match(r"An? |\d", name)
            and "," not in name
        )
        if name.isupper() and len(name) > 2:
            return name, words[end.end() :], True
        if is_a_name(name) and (is_a_label or is_a_fragment or (not small and end.end() < len(words))):
            return name, words[end.end() :], False
    return "", words, False


def _candidate(index: int, paragraph: Paragraph) -> Candidate | None:
    words, is_a_heading = paragraph.words, paragraph.kind == "heading"
    form = f"heading {paragraph.level}" if is_a_heading and paragraph.level < BOLD_HEADING else "plain"
    if form == "plain" and (is_a_heading or words.lead("bold")):
        form = "bold"
    if not (found := _OPENING.match(words.text)):
        if is_a_heading and (found := _AFTER_ITS_NAME.fullmatch(words.text)):
            return Candidate(index, paragraph, found["key"], found["name"], Styled(), form, is_set_off=True)
        return None
    key, rest = found["key"], words[found.end() :]
    is_bold_alone = 0 < words.lead("bold") <= found.end()
    if not (found["mark"] or found["word"] or is_bold_alone):
        # `A hole`, `2 orcs` and `D6 rumours` start with no key.
        is_a_die = re.fullmatch(r"\d?[dD]\d+", key)
        if not key[-1].isdigit() and not key[0].isdigit() or is_a_die or rest.text[:1].islower():
            return None
    if (
        found["word"]
        and not found["mark"]
        and rest.text[:1].islower()
        and not names_a_place(rest.text[:60])
        and " is " not in f" {rest.text[:10]}"
    ):
        return None
    is_a_count = not (found["mark"] or found["word"] or is_bold_alone) and HAS_STATS.search(rest.text[:40])
    if is_a_count or (found["small"] and not found["mark"]):
        return None
    if not (found["mark"] or found["word"] or is_a_heading):
        form += " unmarked"
    name, rest, is_set_off = lead_in(rest)
    if is_a_heading and not name and len(rest.text.split()) <= 12:
        name, rest = rest.text.strip(" .:"), Styled()
    elif is_a_heading and name and len(rest) < 40:
        name, rest = words.text[found.end() :].strip(" .:"), Styled()
    elif not name and rest.text and is_a_name(rest.text) and rest.text.istitle():
        name, rest = rest.text.strip(" .:"), Styled()
    if paragraph.depth > 1:
        form += f" {paragraph.depth} deep"
    return Candidate(
        index,
        paragraph,
        key.replace("–", "-"),
        name,
        rest,
        form,
        found["word"] or "",
        is_set_off or is_a_heading,
    )


def candidates_in(paragraphs: Sequence[Paragraph]) -> Iterator[Candidate]:
    for index, paragraph in enumerate(paragraphs):
        if paragraph.kind != "picture" and (candidate := _candidate(index, paragraph)) and candidate.places:
            yield candidate
