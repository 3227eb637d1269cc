"""What a module says of itself: its title, its author and its level."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from printgen.importing.english.phrases import SPELT
from printgen.importing.english.vocabulary import SECTIONS, VERBS
from printgen.importing.module.rooms.keys import candidates_in
from printgen.importing.module.topics import titled
from printgen.importing.readers.manuscript import BOLD_HEADING, Paragraph
from printgen.support import limits

OPENING = 12  # paragraphs
LONGEST_LINE = 2000  # letters of a paragraph, that are searched
_NAME = r"((?:[A-Z]\.\s?)*[\w'’-]+(?: (?:[A-Z]\.|[A-Z][\w'’-]*|[“\"]\w+[”\"]|and|&|van|von|de)(?![\w:]))*)"
_KIND = "(?:adventure|dungeon|module|one-shot|scenario)"
_WRITER = re.compile(
    r"(?i:\b(?:(?:written|designed|created)(?: (?:and|&) \w+)?|writing|text|words) by:?"
    rf"|^(?:author|writing|writer|credit)s?(?: ?(?:/|&|and) ?\w+)?:(?:[^.]{{0,40}}? by)?) {_NAME}"
)
_BY = re.compile(rf"(?i:^\W*|[.|–—-] |\b{_KIND}\b[^.]{{0,60}}? )(?i:by):? (?=[A-Z]){_NAME}")
_OF_A_LICENCE = re.compile(r"(?i)creative ?commons|\bCC[ -]?BY\b|©|\bcopyright\b")
_NO_PERSON = (
    r"(?!Creative|CC\b|Wizards|Licen[cs]|The\b|This\b|All\b|Released|Version|One Page|Notice)(?=[A-Z])"
)
_HOLDER = re.compile(rf"(?:\b[Bb]y:?|(?:©|\([Cc]\)|Copyright)(?: ?©)?(?: ?\d{{4}},?)?) {_NO_PERSON}{_NAME}")
_SIGNED = re.compile(rf"^{_NO_PERSON}{_NAME},? \d{{4}}\b")
_BY_IN_A_TITLE = re.compile(r"(?i)(?:\s[-–—|]+\s.*?|,)?\s+by:? (?-i:(?=[A-Z])(?!The\b|Night\b|Fire\b))")
_TRANSCRIBERS_HEADING = re.compile(r"(?i)(?:\W*(?:header|title))+\W*")
_NO_TITLE = re.compile(r"(?i)\W*(?:(?:level|chapter|part) \w+|\w+ column|(?:\w+ )?(?:areas|rooms|key))\W*")
_SUBTITLE = re.compile(rf"(?i)\b{_KIND}\b.*(?:\bfor\b|\.$)|\blevels? \d.\d|https?:")
_TITLE_LABEL = re.compile(r"(?i)\W?title\b(?!/)\W+(?=\w)")

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_SPELT = SPELT | {word: number for number, word in enumerate(_ORDINALS.split(), 1)}
_ONE = rf"(\d{{1,2}}|{'|'.join(_SPELT)})(?:st|nd|rd|th)?\b"
_SPAN = rf"{_ONE}(?:[ -]*(?:[-–—/]|to|through|thru|and|or)[ -]*{_ONE})?"
_PARTY = r"(?:characters?|PCs?|part(?:y|ies)|adventurers|players|heroes|gits)"
_LEVELS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?:for|{_PARTY}|suggested|recommended)(?: of| at| from| around| about)*"
        rf"(?: experience| average)? (?:levels?|lvls?\.?):? ?{_SPAN}",
        rf"\b(?:levels?|lvl\.?) ?{_SPAN}\+? (?:[\w/&-]+ ){{0,2}}(?:{_PARTY}|adventure|module|one-shot)",
        rf"\b{_SPAN}[ -](?:level|lvl) (?:[\w/&-]+ ){{0,2}}(?:{_PARTY}|adventure|module|one-shot)",
        rf"\b(?:{_PARTY}(?: of| at| from)?|for)(?: about| around| the)? {_SPAN}[ -]levels?\b",
        rf"(?:^|[(|,] ?)(?:level: ?|(?:levels|lvls?\.?):? ?){_SPAN}",
    )
]


def without_contents(paragraphs: Sequence[Paragraph], dropped: Counter[str]) -> list[Paragraph]:
    """The book makes its own table of contents."""
    kept, is_inside = [], False
    for paragraph in paragraphs:
        is_an_entry = re.search(r"\b\d{1,3}\.?$", paragraph.all_text) or paragraph.words.is_all("link")
        has_leaders = re.search(r"(?:\. ?){5}\s*\d+$", paragraph.text[-80:])
        if re.fullmatch(r"(?i)(?:table of )?contents:?", paragraph.text):
            is_inside = True
            dropped["tables of contents, which the book makes anew"] += 1
        elif not ((is_inside and is_an_entry) or has_leaders):
            is_inside = is_inside and paragraph.kind == "picture"
            kept.append(paragraph)
    return kept


def _title_line(paragraphs: Sequence[Paragraph]) -> Paragraph | None:
    opening = [each for each in paragraphs[:OPENING] if each.kind != "picture"]
    if labelled := [each for each in opening[:4] if _TITLE_LABEL.match(each.text)]:
        return labelled[0]
    # A transcriber may have put the title under a heading of their own.
    if opening and _TRANSCRIBERS_HEADING.fullmatch(opening[0].text):
        opening = opening[1:]
    if not opening:
        return None
    first, first_part = opening[0], opening[0].text.partition(" | ")[0]
    is_bare = len(first_part) < 60 and first_part[-1:].isalpha() and VERBS.isdisjoint(first_part.split()[1:])
    lines = [first] if is_bare or 0 < first.words.lead("bold") < 80 else []
    uses = Counter(each.level for each in paragraphs)
    for heading in (each for each in opening[:3] if each.kind == "heading" and not each.text.endswith(":")):
        # One that is set like many others is a section's, unless it comes first.
        if heading is first or uses[heading.level] < 3 or not lines:
            lines.append(heading)
    lines = [each for each in lines if not _NO_TITLE.fullmatch(each.text)]
    lines.sort(key=lambda each: each.level or BOLD_HEADING)
    titles = (each for each in lines if not (SECTIONS.match(each.text) or any(candidates_in([each]))))
    return next(titles, None)


def _title_span(line: Paragraph) -> tuple[int, int]:
    start, end = 0, len(line.text)
    if label := _TITLE_LABEL.match(line.text):
        start = label.end()
    elif line.kind != "heading":
        end = line.words.lead("bold") or len(line.text.partition(" | ")[0])
    by = _BY_IN_A_TITLE.search(line.text, start, end + len(" by: X"))
    return start, min(end, by.start()) if by else end


def _demote_bylines(paragraphs: Sequence[Paragraph]) -> None:
    for paragraph in paragraphs:
        if paragraph.kind != "heading":
            continue
        if _SUBTITLE.search(paragraph.text) or _BY.match(paragraph.text):
            paragraph.kind, paragraph.level = "text", 0


def take_title(paragraphs: list[Paragraph], stated: str, file: Path) -> str:
    """A line that only gives the title is taken out. What follows the title on that line stays."""
    if line := _title_line(paragraphs):
        start, end = _title_span(line)
        title = titled(line.text[start:end].strip(" .:~-–—"))
        if title and stated.lower() in ("", title.lower()) and len(title) < limits.NAME_LETTERS:
            place, rest = paragraphs.index(line), line.words[end:].stripped(" ,|-–—")
            if any(map(str.isalnum, rest.text)):
                paragraphs[place] = replace(line, kind="text", level=0, words=rest.without("bold"))
            else:
                del paragraphs[place]
            _demote_bylines(paragraphs[place : place + 3])
            paragraphs[:place] = (
                each for each in paragraphs[:place] if not _TRANSCRIBERS_HEADING.fullmatch(each.text)
            )
            return title
    after_its_file = titled(re.sub(r"[\s_-]+", " ", file.stem).strip().upper())
    return stated[: limits.NAME_LETTERS] or after_its_file or "Adventure"


def read_author(paragraphs: Sequence[Paragraph], licence: Sequence[Paragraph]) -> str:
    """Failing a byline, the line that gives the licence often says whose the module is."""
    lines = [paragraph.text[:LONGEST_LINE] for paragraph in paragraphs]
    own_words = [each.text for each in licence[:3] if "Open Game" not in each.text]
    notices = [line for line in (*lines, *own_words) if _OF_A_LICENCE.search(line)]
    searches = (
        (_WRITER, lines[: 5 * OPENING] + lines[-OPENING:]),
        (_BY, lines[:OPENING] + lines[-3:]),
        (_HOLDER, notices),
        (_SIGNED, [*notices, *lines[-2:]]),
    )
    for pattern, where in searches:
        for found in filter(None, map(pattern.search, where)):
            return titled(found[1])
    return ""


def read_level(title: str, paragraphs: Sequence[Paragraph], stated: Mapping[str, str]) -> int | None:
    """Returns the middle of the levels that it says it is for."""
    lines = [f"level: {stated.get('level') or stated.get('levels')}", title, stated.get("description", "")]
    lines += (each.all_text[:LONGEST_LINE] for each in [*paragraphs[: 5 * OPENING], *paragraphs[-OPENING:]])
    for line in lines:
        for span in filter(None, (pattern.search(line) for pattern in _LEVELS)):
            low, high = (_SPELT.get(end.lower()) or int(end) for end in (span[1], span[2] or span[1]))
            return max((low + high) // 2, 1)
    return None
