"""A module as rooms and sections, each with its paragraphs."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from printgen.adventure.loading.syntax.labels import ROOM
from printgen.importing.found import Found
from printgen.importing.readers.manuscript import Lines
from printgen.support.problems import Position
from printgen.support.prose.documents import read_blocks
from printgen.support.prose.markdown import plain_words

_CALLOUT = re.compile(r"> ?\[!([\w-]+)\][-+]?[ \t]*(.*)")
_ALOUD = re.compile(r"(?i)read|aloud|quote|cite|box|desc|flavou?r|player")
_SAYS_ALOUD = re.compile(r"(?i)[*_]*(?:read[ -](?:aloud|out)|boxed text)[*_]*:[*_]*\s*(?=\S)")
_OPENS_IN_ITALIC = re.compile(r"(?s)\*([^*\s][^*]{40,}[.!?])\* +(\S.*)")
_BACK_MATTER = re.compile(r"(?i)appendix|conclusion|aftermath|credits|bestiary|new (?:monsters|magic|items)")
_ITALIC = re.compile(r"(?:[*_](?=[^*_\s])[^*_]+[*_]\s?)+")
_IN_CONTENTS = re.compile(
    r"\s*(?:[-*+]|\d+\.)?\s*\[.*\]\(#.*\)\s*|.*(?:\. ?){4}\s*\d+\W*|.{1,70}\s\d{1,3}\W*|"
)


@dataclass
class Paragraph:
    """Also a list, a table, a heading, a box, or the place where a stat block or an item stood."""

    kind: str
    text: str
    at: Position
    level: int = 0
    found: list[Found] = field(default_factory=list)
    count: str = ""


@dataclass
class Topic:
    """A room or a section, up to the next of either."""

    title: str
    level: int
    at: Position
    key: str = ""
    paragraphs: list[Paragraph] = field(default_factory=list)
    monsters: dict[str, str] = field(default_factory=dict)  # how many of each
    exits: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)  # its others, by their labels

    @property
    def heading(self) -> str:
        return f"{self.key}. {self.title}".strip() if self.key else self.title


def unquoted(text: str) -> str:
    return re.sub(r"(?m)^ {0,3}> ?", "", text).strip()


def _quoted(text: str) -> str:
    return re.sub(r"(?m)^", "> ", text)


def read_paragraphs(lines: Lines, file: str) -> Iterator[Paragraph]:
    # A callout's title is a paragraph of its own.
    lines = [
        each for line in lines for each in ([line, (line[0], ">")] if _CALLOUT.match(line[1]) else [line])
    ]
    for block in read_blocks("\n".join(text for _, text in lines)):
        at, kind, text = Position(file, lines[block.start][0], 1), block.kind, block.text
        if callout := _CALLOUT.match(text):
            title, rest = callout[2].strip("* "), unquoted(text[callout.end() :])
            is_aloud = _ALOUD.search(callout[1]) or _ALOUD.match(title)
            text = f"**{title}**\n\n{rest}" if title and not _ALOUD.match(title) else rest
            kind = "item" if "item" in callout[1].lower() else "quote" if is_aloud else "paragraph"
            text = _quoted(text) if kind == "quote" else text
        elif kind == "paragraph" and (label := _SAYS_ALOUD.match(text)):
            kind, text = "quote", _quoted(text[label.end() :])
        elif kind == "paragraph":
            # A PDF's emphasis stops and starts again at each line's end.
            text = re.sub(r"(?<=[^\s*])(\*{1,3}) \1(?=[^\s*])", " ", text)
        if kind != "rule" and text.strip("> \n"):
            yield Paragraph("paragraph" if kind == "fence" else kind, text, at, block.level)


def gather(paragraphs: Iterable[Paragraph], dropped: Counter[str]) -> list[Topic]:
    """The first part has no title, and holds what comes before any heading."""
    parts, headings = [Topic("", 0, Position())], Counter[str]()
    for each in paragraphs:
        part = parts[-1]
        room = ROOM.fullmatch(each.text) if each.kind == "heading" else None
        if room:
            # Each level of a dungeon may have its "1. Stairs".
            headings[each.text.lower()] += 1
            times = headings[each.text.lower()]
            again = f" ({times})" if times > 1 else ""
            parts.append(Topic(f"{room[2] or ''}{again}".strip(), each.level, each.at, room[1]))
        elif each.kind == "heading" and not (part.key and each.level > part.level):
            parts.append(Topic(each.text, each.level, each.at))
        elif each.kind == "heading" and _BACK_MATTER.match(each.text):
            parts.append(Topic(each.text, part.level, each.at))
        elif part.key and len(each.text) > 40 and _ITALIC.fullmatch(each.text):
            part.paragraphs.append(Paragraph("quote", _quoted(re.sub("[*_]", "", each.text)), each.at))
        elif part.key and not part.paragraphs and (opening := _OPENS_IN_ITALIC.fullmatch(each.text)):
            part.paragraphs += [
                Paragraph("quote", _quoted(opening[1]), each.at),
                replace(each, text=opening[2]),
            ]
        else:
            part.paragraphs.append(each)
    kept = [part for part in parts if not _is_contents(part)]
    dropped["tables of contents, which the book makes anew"] += len(parts) - len(kept)
    return kept


def _is_contents(part: Topic) -> bool:
    lines = (line for each in part.paragraphs for line in each.text.split("\n"))
    is_named = plain_words(part.title).lower() in ("contents", "table of contents")
    return is_named and all(map(_IN_CONTENTS.fullmatch, lines))
