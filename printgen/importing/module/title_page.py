"""What a module says of itself: its title, author, licence, level and contents."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from printgen.importing.module.rooms.keys import candidates_in
from printgen.importing.module.topics import Topic, titled
from printgen.importing.module.vocabulary import SECTIONS
from printgen.importing.readers.manuscript import Paragraph
from printgen.support import limits
from printgen.support.problems import NOWHERE

OPENING = 12  # paragraphs
LONG_LICENCE = 600  # letters
_NAME = r"((?:[A-Z]\.\s?)*[\w'’-]+(?: (?:[A-Z]\.|[A-Z][\w'’-]*|and|&|van|von|de)(?![\w:]))*)"
_KIND = "(?:adventure|dungeon|module|one-shot|scenario)"
_WRITER = re.compile(
    r"(?i:\b(?:(?:written|designed|created)(?: (?:and|&) \w+)?|writing|text|words) by:?|^(?:author"
    rf"|writing|writer)s?:) {_NAME}"
)
_BY = re.compile(rf"(?i:^\W*|[.|–—-] |\b{_KIND}\b[^.]{{0,60}}? )(?i:by):? (?=[A-Z]){_NAME}")
_BY_IN_A_TITLE = re.compile(r"(?i)(?:\s[-–—|]+\s.*?|,)?\s+by:? (?-i:(?=[A-Z])(?!The\b|Night\b|Fire\b))")
_LICENCE = re.compile(
    r"\bCC[ -](?:BY(?:[ -](?:NC|SA|ND))*|0)(?:[ -]\d\.\d)?|\bCC0\b(?: \d\.\d)?"
    r"|Creative Commons?[\w –-]{0,60}\d\.\d(?: International| Unported)?"
    r"|creativecommons\.org/licenses/(?P<terms>[a-z-]+)/(?P<version>\d\.\d)"
    r"|(?i:Open Game Licen[cs]e(?: v(?:ersion )?\d\.\da?)?)"
    r"|ORC Licen[cs]e|(?i:all rights reserved|public domain(?=\.))"
)
_LICENCE_HEADING = re.compile(
    r"(?i)\W*(?:the )?(?:open game |orc )?(?:licen[cs](?:e|ing)|legal(?: notices?| stuff)?|ogl)\b.{0,20}"
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_CARDINALS = "one two three four five six seven eight nine ten"
_SPELT = {word: number for words in (_ORDINALS, _CARDINALS) for number, word in enumerate(words.split(), 1)}
_ONE = rf"(\d{{1,2}}|{'|'.join(_SPELT)})(?:st|nd|rd|th)?\b"
_SPAN = rf"{_ONE}(?:[ -]*(?:[-–—/]|to|through|thru|and|or)[ -]*{_ONE})?"
_PARTY = r"(?:characters?|PCs?|part(?:y|ies)|adventurers|players|heroes|gits)"
_LEVELS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?:for|{_PARTY}|suggested|recommended)(?: of| at| from| around| about)*(?: experience"
        rf"| average)? (?:levels?|lvls?\.?):? ?{_SPAN}",
        rf"\b(?:levels?|lvl\.?) ?{_SPAN}\+? (?:[\w/&-]+ ){{0,2}}(?:{_PARTY}|adventure|module|one-shot)",
        rf"\b{_SPAN}[ -](?:level|lvl) (?:[\w/&-]+ ){{0,2}}(?:{_PARTY}|adventure|module|one-shot)",
        rf"\b(?:{_PARTY}(?: of| at| from)?|for)(?: about| around| the)? {_SPAN}[ -]levels?\b",
        rf"(?:^|[(|,] ?)(?:level: ?|(?:levels|lvls?\.?):? ?){_SPAN}",
    )
]


def without_contents(paragraphs: Sequence[Paragraph], dropped: Counter[str]) -> list[Paragraph]:
    """The book makes its own."""
    kept, is_inside = [], False
    for paragraph in paragraphs:
        is_a_line = re.search(r"\b\d{1,3}\.?$", paragraph.all_text) or (
            paragraph.words and paragraph.words.is_all("link")
        )
        if re.fullmatch(r"(?i)(?:table of )?contents:?", paragraph.text):
            is_inside = True
            dropped["tables of contents, which the book makes anew"] += 1
        elif not ((is_inside and is_a_line) or re.search(r"(?:\. ?){5}\s*\d+$", paragraph.text[-80:])):
            is_inside = is_inside and paragraph.kind == "picture"
            kept.append(paragraph)
    return kept


def take_licence(paragraphs: list[Paragraph]) -> Topic | None:
    """Takes a licence's text out, to be set at the end."""
    taken, kept, level = list[Paragraph](), [], 0
    for paragraph in paragraphs:
        if paragraph.kind == "heading" and _LICENCE_HEADING.fullmatch(paragraph.text):
            level = paragraph.level
            taken += [replace(paragraph, kind="text")] if len(paragraph.text) > 12 else []
            continue
        is_a_clause = level and re.search(
            r"(?i)licen[cs]e|copyright|definitions|contribut|product identity|^\d+\.", paragraph.text
        )
        if paragraph.kind == "picture" or (
            paragraph.kind == "heading" and not (is_a_clause and paragraph.level > level)
        ):
            level = 0
        is_the_ogl = len(paragraph.text) > LONG_LICENCE and paragraph.text.count("Open Game Content") > 1
        if level or is_the_ogl:
            taken.append(
                replace(paragraph, kind="text" if paragraph.kind == "heading" else paragraph.kind, box=None)
            )
        else:
            kept.append(paragraph)
    paragraphs[:] = kept
    return Topic("Licence", 1, NOWHERE, paragraphs=taken) if taken else None


def take_title(paragraphs: list[Paragraph], stated: str, file: Path) -> str:
    """A line that only gives the title is taken out. What follows the title on that line stays."""
    opening = [each for each in paragraphs[:OPENING] if each.kind != "picture"]
    labelled = [each for each in opening[:4] if re.match(r"(?i)\W?title\b\W+\w", each.text)]
    headings = [each for each in opening[:3] if each.kind == "heading" and not SECTIONS.match(each.text)]
    first = opening[0] if opening else None
    is_a_bare_title = first and (
        0 < first.words.lead("bold") < 80 or (len(first.text) < 60 and first.text[-1:].isalpha())
    )
    line = next(
        iter(
            [
                *labelled,
                *sorted(headings, key=lambda each: each.level)[:1],
                *([first] if is_a_bare_title and first else []),
            ]
        ),
        None,
    )
    if line and (line in labelled or not (SECTIONS.match(line.text) or any(candidates_in([line])))):
        label = re.match(r"(?i)(?:\W?title\b\W+)?", line.text)
        assert label
        start, end = label.end(), len(line.text)
        if line.kind != "heading" and not start:
            end = line.words.lead("bold") or end
        if by := _BY_IN_A_TITLE.search(line.text, start, min(end + 8, len(line.text))):
            end = min(end, by.start())
        title = titled(line.text[start:end].strip(" .:~"))
        if title and stated.lower() in ("", title.lower()) and len(title) < limits.NAME_LETTERS:
            rest = line.words[end:].stripped(" ,|-–—")
            place = paragraphs.index(line)
            paragraphs[place : place + 1] = (
                [replace(line, kind="text", level=0, words=rest.without("bold"))]
                if any(map(str.isalnum, rest.text))
                else []
            )
            _demote_bylines(paragraphs[place : place + 3])
            return title
    return stated[: limits.NAME_LETTERS] or re.sub(r"[\s_-]+", " ", file.stem).strip().title() or "Adventure"


def _demote_bylines(paragraphs: Sequence[Paragraph]) -> None:
    for paragraph in paragraphs:
        if paragraph.kind == "heading" and (
            _BY.match(paragraph.text)
            or re.search(rf"(?i)\b{_KIND}\b.*(?:\bfor\b|\.$)|\blevels? \d.\d", paragraph.text)
        ):
            paragraph.kind, paragraph.level = "text", 0


def _first(pattern: re.Pattern[str], lines: Sequence[str]) -> re.Match[str] | None:
    return next(filter(None, map(pattern.search, lines)), None)


def read_credits(
    paragraphs: Sequence[Paragraph], licence: Topic | None, stated: Mapping[str, str]
) -> dict[str, str]:
    """Returns the `packet` keys for the cover."""
    lines = [paragraph.text[:2000] for paragraph in paragraphs]
    author = (
        _first(_WRITER, lines[: 5 * OPENING] + lines[-OPENING:])
        or _first(_BY, lines[:OPENING])
        or _first(_BY, lines[-3:])
    )
    # Within a licence's text, a copyright line is someone else's.
    inside = (
        [each.text[:2000].replace("All Rights Reserved", "") for each in licence.paragraphs[:3]]
        if licence
        else []
    )
    terms = _first(_LICENCE, lines + inside)
    named = terms and (
        f"CC {terms['terms'].upper()} {terms['version']}" if terms["terms"] else titled(terms[0])
    )
    cover = {
        "author": stated.get("author") or stated.get("authors") or (titled(author[1]) if author else ""),
        "pitch": stated.get("description", ""),
        "credits": stated.get("license")
        or stated.get("licence")
        or (terms[0] if terms and terms[0].startswith("CC") else named or ""),
    }
    return {key: " ".join(value.split())[: limits.LINE_LETTERS] for key, value in cover.items() if value}


def read_level(title: str, paragraphs: Sequence[Paragraph], stated: Mapping[str, str]) -> int | None:
    """Returns the middle of the levels that it says it is for."""
    lines = [f"level: {stated.get('level') or stated.get('levels')}", title, stated.get("description", "")]
    lines += (each.all_text[:2000] for each in [*paragraphs[: 5 * OPENING], *paragraphs[-OPENING:]])
    for line in lines:
        for span in filter(None, (pattern.search(line) for pattern in _LEVELS)):
            low, high = (_SPELT.get(end.lower()) or int(end) for end in (span[1], span[2] or span[1]))
            return max((low + high) // 2, 1)
    return None
