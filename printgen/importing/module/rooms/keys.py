"""Proposes rooms: every paragraph that starts with something like a key."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import starmap
from typing import NamedTuple

from printgen.importing.english.titles import bold_name, is_a_name, lead_in
from printgen.importing.english.vocabulary import names_a_place
from printgen.importing.readers.manuscript import BOLD_HEADING, Paragraph
from printgen.importing.readers.numbering import numeral
from printgen.importing.readers.tidying import HAS_STATS
from printgen.importing.styled import Styled

LONGEST_HEADING = 12  # words, of one that is all a room's name
_NUMBER = r"(?:[A-Z]{1,3}-?)?\d{1,4}(?:[.–-]\d{1,3})?(?:[A-Za-z](?:[–-][A-Za-z])?)?"
KEY = rf"(?:{_NUMBER}|[IVX]{{2,6}}|[A-Z](?:[–-][A-Z])?)"
_SEVERAL = rf"{_NUMBER}(?:(?:, ?| ?[&/+] ?| and ){_NUMBER}(?=[.:)] |, ?\d| [&a–—-]|[.:)]?$))*"
_WORD = r"(?i:room|rm\.?|area|location|hex|cave|cavern|cell|chamber|tower|zone|site|scene|encounter)"
_OPENING = re.compile(
    rf"(?:(?P<word>{_WORD})s?(?: |(?=[\d#])))?[#(\[]?"
    rf"(?P<key>(?:[-–−](?=\d{{1,2}}[A-Z]?[.:]))?{_SEVERAL}|{KEY}|(?P<small>[a-z]))"
    r"(?P<mark> ?[.:)\]]+(?!\d)[.:]?(?: ?[-–—]+(?= ))?| ?[-–—=|/>→]+(?=\s|[A-Z][a-z]))?"
    r"(?:\s+|$|(?<=[.:)\]–—-]))"
)
_AFTER_ITS_NAME = re.compile(rf"(?P<name>\D.{{0,80}}?) [(\[](?:{_WORD} |#)?(?P<key>{KEY})[)\]]:?")
_AT_ITS_KEY = re.compile(rf"(?:(?P<name>\D{{1,60}}?) )?(?i:at|in) (?P<key>{KEY})[.:]?")
_ROMAN = {numeral(number, "upperRoman"): number for number in range(1, 40)}


class Ordinal(NamedTuple):
    """Where a key stands in one way of counting."""

    series: str  # its prefix, or `letters`, `small letters` or `roman`
    number: int
    second: int = 0  # in `2.3`, or the end of a span such as `6-8`
    suffix: str = ""

    def follows(self, other: "Ordinal") -> bool:
        """Whether this key may come straight after the other: 4 after 3, or 3b after 3a."""
        is_within = self.number == other.number and self > other
        is_after_a_span = 0 < other.second == self.number - 1
        return is_within or is_after_a_span or self.number == other.number + 1


def ordinals_of(key: str) -> list[Ordinal]:
    """`I` and `V` may be letters or numerals."""
    key = key.replace("–", "-")
    if found := re.match(r"([A-Z]*)-?(\d+)(?:\D{1,5}?(\d+))*([A-Za-z]?)", key):
        return [Ordinal(found[1], int(found[2]), int(found[3] or 0), found[4].lower())]
    ordinals = [Ordinal("roman", _ROMAN[key])] if key in _ROMAN else []
    if len(key) == 1 or key[1] == "-":
        first, last = (ord(letter.upper()) - ord("A") + 1 for letter in (key[0], key[-1]))
        series = "letters" if key.isupper() else "small letters"
        ordinals.append(Ordinal(series, first, last if last > first else 0))
    return ordinals


@dataclass(eq=False)
class Candidate:
    """A paragraph that may start a room."""

    index: int
    paragraph: Paragraph
    key: str
    name: str
    rest: Styled  # of the paragraph, after its key and its name
    form: str = ""  # how it is set, such as `heading 2` or `bold`
    word: str = ""  # such as Room, before its key
    is_set_off: bool = False  # its name, by bold or capitals


def _is_a_key(opening: re.Match[str], rest: str, *, is_bold: bool) -> bool:
    """`A hole`, `2 orcs`, `D6 rumours` and `Room 4 has the key` start with no key."""
    key, goes_on = opening["key"], rest[:1].islower()
    if opening["mark"]:
        return True
    if opening["small"]:
        return False
    if opening["word"]:
        return not goes_on or names_a_place(rest[:60]) or " is " in f" {rest[:10]}"
    if is_bold:
        return True
    has_a_figure = key[0].isdigit() or key[-1].isdigit()
    is_a_die = re.fullmatch(r"\d?[dD]\d+", key)
    return has_a_figure and not (is_a_die or goes_on or HAS_STATS.search(rest[:40]))


def _form(paragraph: Paragraph, *, is_marked: bool) -> str:
    is_a_heading = paragraph.kind == "heading"
    if is_a_heading and paragraph.level < BOLD_HEADING:
        form = f"heading {paragraph.level}"
    else:
        form = "bold" if is_a_heading or paragraph.words.lead("bold") else "plain"
    if not is_marked and not is_a_heading:
        form += " unmarked"
    return f"{form} {paragraph.depth} deep" if paragraph.depth > 1 else form


def _name_and_rest(words: Styled, *, is_a_heading: bool) -> tuple[str, Styled, bool]:
    name, rest, is_set_off = lead_in(words)
    if is_a_heading:
        is_all_name = len(rest) < 40 if name else len(words.text.split()) <= LONGEST_HEADING
    else:
        is_all_name = not name and is_a_name(words.text) and words.text.istitle()
    if is_all_name:
        name, rest = words.text.strip(" .:"), Styled()
    return name, rest, is_set_off or is_a_heading


def _keyed_after_its_name(index: int, paragraph: Paragraph) -> Candidate | None:
    """Reads the heading `Loft (3)`, and the label `The alcove at B:`."""
    if paragraph.kind == "heading":
        label, rest = paragraph.text, Styled()
    else:
        label, rest = bold_name(paragraph.words) or ("", Styled())
    found = _AFTER_ITS_NAME.fullmatch(label) or _AT_ITS_KEY.fullmatch(label)
    if not found:
        return None
    name, key = found["name"] or "", found["key"]
    form = _form(paragraph, is_marked=True)
    if key.isdecimal() and name and not names_a_place(name):
        return None  # `Rats (5)` are five rats
    return Candidate(index, paragraph, key, name, rest, form, is_set_off=True)


def _candidate(index: int, paragraph: Paragraph) -> Candidate | None:
    words, is_a_heading = paragraph.words, paragraph.kind == "heading"
    opening = _OPENING.match(words.text)
    if not opening:
        return _keyed_after_its_name(index, paragraph)
    after = words[opening.end() :]
    is_a_diagram = len(after) > 3 and not any(map(str.isalpha, after.text))
    if is_a_diagram or not _is_a_key(opening, after.text, is_bold=0 < words.lead("bold") <= opening.end()):
        return None
    key, word = re.sub("[–−]", "-", opening["key"]), opening["word"] or ""
    name, rest, is_set_off = _name_and_rest(after, is_a_heading=is_a_heading)
    form = _form(paragraph, is_marked=bool(opening["mark"] or word))
    return Candidate(index, paragraph, key, name, rest, form, word, is_set_off)


def candidate_at(index: int, paragraph: Paragraph) -> Candidate | None:
    """The paragraph as a candidate, if it starts with a key."""
    candidate = _candidate(index, paragraph) if paragraph.kind != "picture" else None
    return candidate if candidate and ordinals_of(candidate.key) else None


def candidates_in(paragraphs: Sequence[Paragraph]) -> Iterator[Candidate]:
    """Every paragraph that starts with a key."""
    return filter(None, starmap(candidate_at, enumerate(paragraphs)))
