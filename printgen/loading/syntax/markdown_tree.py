"""An adventure in Markdown in, the nodes that its YAML would have given out. It never guesses."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from printgen.loading.syntax import yaml_tree
from printgen.loading.syntax.nodes import Items, Keys, ListOrProse, Node, Text
from printgen.model.names import keyword, split_list
from printgen.problems import Position, Problems
from printgen.prose.documents import Block, read_blocks
from printgen.prose.markdown import plain_words
from printgen.prose.tables import cells_of

FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
KEY = r"-?[A-Z]{0,3}-?\d{1,4}(?:[.-]\d{1,3})?[A-Z]?"
ROOM = re.compile(rf"(?:room\s+)?({KEY})[.:](?:\s+(.*)|$)", re.IGNORECASE)
HANDOUT = re.compile(r"handout\s*:\s*(.*)", re.IGNORECASE)
DIE = re.compile(r"\d{0,2}d(?:\d{1,4}|%)(?:[+-]\d+)?", re.IGNORECASE)
FIELD = re.compile(
    r" {0,3}(\*{0,3}|_{1,3})"
    r"(monsters|allies|bystanders|exits|treasure|image|notes|read[ _-]aloud|size|shape|at|floor)"
    r"(?:\1\s*:|\s*:\1)\s*(.*)",
    re.IGNORECASE,
)
_MAY_BE_PROSE = ("allies", "bystanders")  # in files from before these were fields
_LISTS = ("monsters", "exits", *_MAY_BE_PROSE)
_BULLET = re.compile(r"\s*[-+*]\s+(.*)")
_ENDS_A_FIELD = re.compile(r"\s*(?:$|[>|]|#{1,6}\s|```|[-+*]\s)")


@dataclass
class _Open:
    """A room, a handout or a section whose end has not been reached."""

    section: str
    level: int
    record: Keys
    texts: dict[str, list[tuple[int, str]]] = field(default_factory=dict)  # each with its line, from 0
    typed: dict[str, list[Block]] = field(default_factory=dict)  # fields that may prove to be prose

    def add(self, key: str, line: int, text: str) -> None:
        self.texts.setdefault(key, []).append((line, text))


class _Reader:
    """Takes a file's blocks one by one."""

    def __init__(self, name: str, lines: list[str], problems: Problems) -> None:
        self.name, self.lines, self.problems = name, lines, problems
        self.documents: list[Node] = []
        self.body = Keys(self.at(0))
        self.entries: list[_Open] = []
        self.within: list[_Open] = []  # rooms and handouts, outermost first
        self.section: _Open | None = None

    def at(self, line: int) -> Position:
        return Position(self.name, line + 1, 1)

    def text(self, words: str, line: int, end: int = 0) -> Text:
        return Text(yaml_tree.tidied(words), self.at(line), self.lines[line : max(end, line + 1)])

    def yaml(self, text: str, line: int) -> bool:
        documents = yaml_tree.parse(("\n" * line + text).encode(), self.name, self.problems)
        self.documents += documents or ()
        return documents is not None

    def _begin(self, section: str, level: int, line: int, /, **fields: str) -> _Open:
        record = Keys(self.at(line), **{key: self.text(value, line) for key, value in fields.items()})
        self.entries.append(_Open(section, level, record))
        return self.entries[-1]

    def heading(self, block: Block, rank: int) -> None:
        words = plain_words(block.text)
        # An escaped mark, as in `1\.`, is how a section's title may start with a number.
        typed = "" if re.match(r"[^.:]*\\[.:]", block.text) else words
        self.within = [entry for entry in self.within if entry.level < block.level]
        if room := ROOM.fullmatch(typed):
            name = room[2] or f"Room {room[1]}"
            self.within.append(self._begin("encounters", block.level, block.start, key=room[1], name=name))
        elif handout := HANDOUT.fullmatch(typed):
            self.within.append(self._begin("handouts", block.level, block.start, title=handout[1]))
        elif self.within:
            self.prose(f"{'#' * block.level} {block.text}", block.start)
        else:
            self.section = self._begin("gm_pages", block.level, block.start, title=words, level=str(rank))

    def prose(self, text: str, line: int) -> None:
        if self.within:
            entry = self.within[-1]
            entry.add("notes" if entry.section == "encounters" else "text", line, text)
        else:
            self.section = self.section or self._begin("gm_pages", 0, line)
            self.section.add("text", line, text)

    def roll_table(self, block: Block) -> None:
        (die, *titles), _, *rows = map(cells_of, block.text.split("\n"))
        ranges = Items(self.at(block.start))
        for line, (roll, *cells) in enumerate(rows, block.start + 2):
            row = Keys(self.at(line))
            row[self.text(plain_words(roll), line)] = self.text(" · ".join(filter(None, cells)), line)
            ranges.append(row)
        owner = self.within[-1] if self.within else self.section
        named = owner and (owner.record.text("title") or owner.record.text("name"))
        title = plain_words(" · ".join(filter(None, titles))) or named or "Table"
        self._begin("roll_tables", 0, block.start, title=title, die=plain_words(die)).record["rows"] = ranges
        # What follows it is printed after it.
        self.section = None

    def take(self, block: Block) -> None:
        inner = self.within[-1] if self.within else None
        is_room = inner is not None and inner.section == "encounters"
        is_handout = inner is not None and not is_room
        if (
            block.kind == "table"
            and not is_handout
            and DIE.fullmatch(plain_words(cells_of(block.text.split("\n")[0])[0]))
        ):
            self.roll_table(block)
        elif block.kind == "quote" and inner and is_room and "notes" not in inner.texts:
            inner.add("read_aloud", block.start, re.sub(r"(?m)^ {0,3}> ?", "", block.text))
        else:
            self.prose(block.text, block.start)

    def room_text(self, start: int, end: int) -> None:
        """The lines between two headings. In a room, some of them may set its fields."""
        room = self.within[-1] if self.within and self.within[-1].section == "encounters" else None
        if self.within and not room:
            start = self._map_line(self.within[-1], start, end)
        parts = (
            list(_fields(self.lines, start, end)) if room else [("", start, "\n".join(self.lines[start:end]))]
        )
        for place, (key, line, text) in enumerate(parts):
            if room and key:
                room.add(key, line, text)
                if key in _MAY_BE_PROSE:
                    typed = "\n".join(self.lines[line : parts[place + 1][1]])
                    room.typed.setdefault(key, []).extend(read_blocks(typed, line))
            else:
                for block in read_blocks(text, line):
                    self.take(block)

    def _map_line(self, handout: _Open, start: int, end: int) -> int:
        """A handout's first line may be `Map: true`. Returns where its text starts."""
        line = next((line for line in range(start, end) if self.lines[line].strip()), start)
        found = re.fullmatch(r"(?i)\**map\**:\** *(.+)", self.lines[line].strip()) if line < end else None
        if not found or handout.texts:
            return start
        handout.add("map", line, found[1])
        return line + 1

    def _joined(self, parts: Sequence[tuple[int, str]], end: int) -> Text:
        last = parts[-1][0] + parts[-1][1].count("\n") + 1
        return self.text("\n\n".join(text for _, text in parts), parts[0][0], max(end, last))

    def _notes_with(self, room: _Open, end: int, keys: frozenset[str]) -> Text:
        notes = dict(room.texts.get("notes", ()))
        for block in sorted(
            (block for key in keys for block in room.typed[key]), key=lambda block: -block.start
        ):
            # Its sentence may run on to the next line.
            runs_on = block.end in notes and not _ENDS_A_FIELD.match(notes[block.end])
            notes[block.start] = f"{block.text} {notes.pop(block.end)}" if runs_on else block.text
        return self._joined(sorted(notes.items()), end)

    def finish(self) -> list[Node]:
        ends = [(entry.record.at.line or 1) - 1 for entry in self.entries[1:]] + [len(self.lines)]
        for entry, end in zip(self.entries, ends, strict=False):
            for key, parts in entry.texts.items():
                if key in _LISTS:
                    entry.record[key] = items = (ListOrProse if key in entry.typed else Items)(
                        self.at(parts[0][0])
                    )
                    if isinstance(items, ListOrProse):
                        items.notes_with = partial(self._notes_with, entry, end)
                    items += (self.text(item, line) for line, text in parts for item in _items(text))
                else:
                    entry.record[key] = self._joined(parts, end)
            section = self.body.setdefault(entry.section, Items(entry.record.at))
            assert isinstance(section, Items)
            section.append(entry.record)
        return [*self.documents, self.body]


def _items(text: str) -> list[str]:
    """A list may be dressed as a sentence: `[[Ogre]], **2 Goblins**.`"""
    plain = re.sub(r"(?m)\[\[|\]\]|\*\*|^\s*[-+*]\s+", "", text).strip().removesuffix(".")
    return [] if plain.lower() == "none" else split_list(plain)


def _fields(lines: Sequence[str], start: int, end: int) -> Iterator[tuple[str, int, str]]:
    """Each field's key, line and text; and, with no key, the text between them."""
    line = start
    while line < end:
        if not (found := FIELD.fullmatch(lines[line])):
            line += 1
            continue
        yield "", start, "\n".join(lines[start:line])
        key, value, first, line = keyword(found[2]), found[3].strip(), line, line + 1
        if not value:
            line += line + 1 < end and not lines[line].strip() and bool(_BULLET.match(lines[line + 1]))
            while line < end and _BULLET.match(lines[line]):
                value, line = f"{value}\n{lines[line].strip()}".strip(), line + 1
        while line < end and not _ENDS_A_FIELD.match(lines[line]) and not FIELD.fullmatch(lines[line]):
            # A list wraps only after a comma; what else follows it is the room's own text.
            if (
                key in (*_LISTS, "image", "size", "shape", "at", "floor")
                and value
                and not value.endswith((",", ";"))
            ):
                break
            value, line = f"{value} {lines[line].strip()}".strip(), line + 1
        yield key, first, value
        start = line
    yield "", start, "\n".join(lines[start:end])


def parse(data: bytes, name: str, problems: Problems) -> list[Node] | None:
    """The file's documents, or None if it cannot be read."""
    text = yaml_tree.decode(data, name, problems)
    if text is None or not text.strip():
        return None if text is None else []
    text = re.sub("\r\n?", "\n", text)
    reader, is_whole, start = _Reader(name, text.split("\n"), problems), True, 0
    if front := FRONT_MATTER.match(text):
        is_whole, start = reader.yaml(front[1], text.count("\n", 0, front.start(1))), front[0].count("\n") + 1
    marks = [
        block
        for block in read_blocks("\n".join(reader.lines[start:]), start)
        if block.kind in ("heading", "fence")
    ]
    headings = [block for block in marks if block.kind == "heading"]
    title = (
        headings[0] if headings and all(other.level > headings[0].level for other in headings[1:]) else None
    )
    if (
        title
        and (ROOM.fullmatch(plain_words(title.text)) or HANDOUT.fullmatch(plain_words(title.text)))
        and "\\" not in title.text
    ):
        title = None
    ranks = sorted({block.level for block in headings if block is not title})
    for block in marks:
        reader.room_text(start, block.start)
        start = block.end
        if block is title:
            reader.body["packet"] = Keys(
                reader.at(block.start), title=reader.text(plain_words(block.text), block.start)
            )
        elif block.kind == "heading":
            reader.heading(block, min(ranks.index(block.level) + 1, 3))
        elif block.language == "printgen":
            is_whole &= reader.yaml(block.text, block.start + 1)
        else:
            reader.prose(re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", block.text.strip()), block.start)
    reader.room_text(start, len(reader.lines))
    return reader.finish() if is_whole else None
