"""What a module says of itself: its title, author, licence and level."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from printgen.importing.module.parts import Topic
from printgen.importing.text import read_line
from printgen.support import limits
from printgen.support.prose.markdown import plain_words

OPENING = 12  # paragraphs
_NAME = r"((?:[A-Z]\.\s?)*[\w'’-]+(?: (?:[A-Z]\.|[A-Z][\w'’-]*|and|&|van|von|de))*)"
_KIND = "(?:adventure|dungeon|module|one-shot|scenario)"
_WRITER = re.compile(
    rf"(?i:\b(?:written(?: and \w+)?|writing|text|words) by:?|^(?:author|writing|writer)s?:) {_NAME}"
)
_BY = re.compile(rf"(?i:^|\b{_KIND}\b[^.]{{0,60}}? )[Bb]y (?=[A-Z]){_NAME}")
_LICENCE = re.compile(
    r"\bCC[ -](?:BY(?:[ -](?:NC|SA|ND))*|0)(?:[ -]\d\.\d)?|\bCC0\b|Open Game Licen[cs]e(?: v?\d\.\da?)?"
    r"|Creative Commons[\w -]{0,60}\d\.\d(?: International| Unported)?"
    r"|ORC Licen[cs]e|(?i:all rights reserved)"
)
_SPAN = r"(\d{1,2})(?:st|nd|rd|th)?(?:[ -]*(?:-|to|through|and|or)[ -]*(\d{1,2})(?:st|nd|rd|th)?)?"
_LEVELS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?:for|characters?|PCs|party|adventurers)(?: of| at)? levels?:? {_SPAN}",
        rf"\blevels? {_SPAN} (?:characters|PCs|party|adventure)",
        rf"\b(?=\d+(?:st|nd|rd|th)\b){_SPAN}[ -]level (?:characters|PCs|party|adventure)",
        rf"\b(?:characters|PCs|adventurers) of {_SPAN} level",
        rf"^levels?: ?{_SPAN}",
    )
]


def take_title(parts: list[Topic], stated: str, file: Path) -> str:
    """A heading that only gives the title is taken out, and its text opens the book."""
    first = parts[1] if len(parts) > 1 and len(parts[0].paragraphs) < 2 and not parts[1].key else None
    words = plain_words(first.title) if first else ""
    is_a_section = re.fullmatch(r"(?i)introduction|background|overview|credits|rooms|hooks?", words)
    if first and not is_a_section and stated.lower() in ("", words.lower()):
        parts[0].paragraphs += parts.pop(1).paragraphs
        return words
    return stated[: limits.NAME_LETTERS] or re.sub(r"[\s_-]+", " ", file.stem).strip().title() or "Adventure"


def read_credits(parts: Sequence[Topic], stated: Mapping[str, str]) -> tuple[dict[str, str], int | None]:
    """The `packet` keys for the cover; and the middle of its levels, if it names any."""
    texts = [each.text for part in parts if not part.key for each in part.paragraphs]
    texts += (each.text for each in parts[-1].paragraphs[-2:])
    lines = [read_line(0, line[:2000]).text for text in texts for line in text.split("\n")]

    def first(pattern: re.Pattern[str], among: Sequence[str]) -> re.Match[str] | None:
        return next(filter(None, map(pattern.search, among)), None)

    author, licence = first(_WRITER, lines) or first(_BY, lines[:OPENING]), first(_LICENCE, lines)
    cover = {
        "author": stated.get("author") or stated.get("authors") or (author[1] if author else ""),
        "pitch": stated.get("description", ""),
        "credits": stated.get("license") or stated.get("licence") or (licence[0] if licence else ""),
    }
    opening = [f"level: {stated.get('level') or stated.get('levels')}", cover["pitch"], *lines[: 5 * OPENING]]
    span = next(filter(None, (first(pattern, opening) for pattern in _LEVELS)), None)
    level = (int(span[1]) + int(span[2] or span[1])) // 2 if span else None
    return {key: " ".join(value.split()) for key, value in cover.items() if value}, level
