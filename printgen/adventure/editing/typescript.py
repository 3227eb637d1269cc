"""The text of one of the GM's files, and the places in it where something can be put."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from yaml import MappingNode, Node, SequenceNode

from printgen.adventure.editing.splicing import (
    Splice,
    documents_in,
    end_of,
    field_of,
    line_end,
    spliced,
    start_of,
    with_entry,
    words_of,
)
from printgen.adventure.loading.syntax.markdown_tree import FRONT_MATTER, Reading, reading_of
from printgen.adventure.loading.syntax.nodes import Items, Keys
from printgen.adventure.loading.syntax.room_lines import Stretch
from printgen.model.pages import Room
from printgen.support.files.reading import MARKDOWN
from printgen.support.problems import Mistake, Position
from printgen.support.prose.documents import MarkdownBlock, read_blocks


class TypedEntry(NamedTuple):
    """An entry as the text has it now, which may not be sound enough to load."""

    file: str
    line: int
    key: str
    name: str
    has_exits: bool
    source: Node | Keys  # in YAML, or under a heading

    @property
    def title(self) -> str:
        return f"{self.key}. {self.name}" if self.key else self.name


@dataclass
class Typescript:
    """One file's text. Its lines end in a newline alone, and count from 1."""

    file: str
    text: str

    @property
    def is_markdown(self) -> bool:
        return self.file.lower().endswith(MARKDOWN)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]

    def offset(self, line: int) -> int:
        """Returns where a line starts."""
        return min(self._starts[min(max(line, 1), len(self._starts)) - 1], len(self.text))

    def line_at(self, offset: int) -> int:
        """Returns the line that holds a place."""
        return bisect_right(self._starts, offset)

    def after(self, *splices: Splice) -> "Typescript":
        """Returns the file as these splices leave it."""
        return Typescript(self.file, spliced(self.text, splices))

    def without_lines(self, first: int, last: int) -> Splice:
        """Takes out those lines, and an empty one with them if they stood between two."""
        start, end = self.offset(first), self.offset(last + 1)
        if self.text[:start].endswith("\n\n") and self.text[end : end + 1] in ("", "\n"):
            start -= 1
        return Splice(start, end, "")

    def without_fields(self, fields: Sequence[Stretch]) -> "Typescript":
        """Returns the file without those lines of Markdown. It works from the end, so that places hold."""
        script = self
        for field in reversed(fields):
            script = script.after(script.without_lines(field.start + 1, field.end))
        return script

    def span_of(self, field: Stretch) -> tuple[int, int]:
        """Returns where a field's lines start and end."""
        return self.offset(field.start + 1), self.offset(field.end + 1)

    @property
    def fields(self) -> Sequence[Stretch]:
        """Returns the fields that are lines of Markdown."""
        return self._reading.fields

    def fields_of(self, room: TypedEntry, key: str) -> list[Stretch]:
        """Returns a room's lines of Markdown for one key."""
        return [each for each in self._reading.rooms_fields.get(room.line, ()) if each.key == key]

    @cached_property
    def blocks(self) -> list[MarkdownBlock]:
        """Returns the blocks of a Markdown file that follow its settings."""
        front = FRONT_MATTER.match(self.text)
        first = front[0].count("\n") + 1 if front else 0
        return list(read_blocks("\n".join(self._reading.lines[first:]), first)) if self.is_markdown else []

    @cached_property
    def _reading(self) -> Reading:
        return reading_of(self.text if self.is_markdown else "")

    def _under_headings(self, section: str) -> Iterator[TypedEntry]:
        records = self._reading.body.get(section)
        if not isinstance(records, Items):
            return
        for record in records:
            assert isinstance(record, Keys)
            key = record.text("key") or ""
            name = record.text("name") or record.text("title") or ""
            yield TypedEntry(self.file, record.at.line or 1, key, name, bool(record.get("exits")), record)

    def _in_yaml(self, section: str) -> Iterator[TypedEntry]:
        for entry, _ in self.entries(section):
            key, name, title, exits = (field_of(entry, each) for each in ("key", "name", "title", "exits"))
            line, words = self.line_at(start_of(entry)), words_of(name or title or entry)
            has_exits = bool(exits and exits.value)
            yield TypedEntry(self.file, line, words_of(key), words, has_exits, entry)

    def typed(self, section: str) -> list[TypedEntry]:
        """Returns a section's entries in order. YAML that cannot be read is passed over."""
        found = list(self._under_headings(section))
        with suppress(Mistake):
            found += self._in_yaml(section)
        return sorted(found, key=lambda each: each.line)

    def as_typed(self, room: Room, among: Sequence[TypedEntry] = ()) -> TypedEntry:
        """Finds a room that was loaded from this very text. Raises `Mistake`."""
        for entry in among or self.typed("encounters"):
            if isinstance(entry.source, Node):
                if self.is_at(entry.source, room.source.at):
                    return entry
            elif entry.line == room.source.at.line:
                return entry
        raise Mistake("this room is not written out here", "change it in the text")

    def _yaml(self) -> Iterator[tuple[int, int]]:
        if not self.is_markdown:
            yield 0, len(self.text)
        elif front := FRONT_MATTER.match(self.text):
            yield front.span(1)
        for block in self.blocks:
            if block.language == "printgen":
                yield self.offset(block.start + 2), self.offset(block.start + 2 + block.text.count("\n"))

    @property
    def yaml_text(self) -> str:
        return "\n".join(self.text[start:end] for start, end in self._yaml())

    def has_yaml_at(self, line: int) -> bool:
        """Whether the line is in the settings or in a `printgen` block."""
        return any(start <= self.offset(line) < end for start, end in self._yaml())

    @cached_property
    def roots(self) -> list[MappingNode]:
        """Returns the file's YAML documents. Raises `Mistake`."""
        return [root for part in self._yaml() for root in documents_in(self.text, *part)]

    def entries(self, section: str) -> list[tuple[Node, Node]]:
        """Returns each entry that is written as YAML, and the list that it is in."""
        found: list[tuple[Node, Node]] = []
        for listed in (field_of(root, section) for root in self.roots):
            if isinstance(listed, SequenceNode):
                found += [(entry, listed) for entry in listed.value]
            elif isinstance(listed, MappingNode):
                found.append((listed, listed))
        return found

    def entry_at(self, section: str, at: Position) -> tuple[Node, Node] | None:
        """Finds the entry that was loaded from that place, and its list."""
        return next((each for each in self.entries(section) if self.is_at(each[0], at)), None)

    def is_at(self, node: Node, at: Position) -> bool:
        """Whether the place is inside the node."""
        return start_of(node) <= self.offset(at.line or 1) + (at.column or 1) - 1 <= end_of(node)

    def covers(self, node: Node, line: int) -> bool:
        """Whether any of the node is on that line."""
        return start_of(node) < self.offset(line + 1) and self.offset(line) <= end_of(node)

    def heading_of(self, entry: TypedEntry) -> MarkdownBlock | None:
        """Returns the entry's heading, or None for an entry in YAML."""
        headings = (each for each in self.blocks if each.kind == "heading")
        return next((each for each in headings if each.start == entry.line - 1), None)

    def holds(self, entry: TypedEntry, line: int) -> bool:
        """Whether the line is one of the entry's."""
        if isinstance(entry.source, Node):
            return self.covers(entry.source, line)
        end = self.end_of_entry(entry)
        return entry.line <= line and (self.offset(line) < end or end == len(self.text))

    def end_of_entry(self, entry: TypedEntry) -> int:
        """Returns where an entry under a heading ends. A room's last fields may follow its handout."""
        assert isinstance(entry.source, Keys)
        fields = (node if isinstance(node, Items) else [node] for node in entry.source.values())
        last_line = max(node.at.line or 1 for nodes in fields for node in nodes)
        headings = (self.heading_over(line) for line in (entry.line, last_line))
        ends = (self.end_of(heading, with_subsections=True) for heading in headings if heading)
        return max(ends, default=len(self.text))

    def end_of(self, heading: MarkdownBlock, *, with_subsections: bool) -> int:
        """Returns where the text under a heading ends."""
        for later in (each for each in self.blocks if each.kind == "heading" and each.start > heading.start):
            if later.level <= heading.level or not with_subsections:
                return self.offset(later.start + 1)
        return len(self.text)

    def heading_over(self, line: int) -> MarkdownBlock | None:
        """Returns the last heading at or above that line."""
        above = (each for each in reversed(self.blocks) if each.kind == "heading" and each.start < line)
        return next(above, None)

    def after_paragraph(self, line: int) -> int:
        """Returns the end of the block at this line, which is never in the settings or inside a field."""
        if not self.blocks:
            return len(self.text)
        last = max(sum(each.start < line for each in self.blocks) - 1, 0)
        while last + 1 < len(self.blocks) and self.blocks[last + 1].start in self._reading.attached:
            last += 1
        return self.offset(self.blocks[last].end + 1)

    def with_paragraphs(self, at: int, words: str) -> Splice:
        """Puts words after the text before `at`, with blank lines round them."""
        end = line_end(self.text, len(self.text[:at].rstrip()))
        following = re.match(r"\n[ \t]*\n|\n?\Z", self.text[end:])
        is_parted = following and end < len(self.text)
        return Splice(end, end, f"\n\n{words}" if is_parted else f"\n\n{words}\n")

    def with_entry(self, section: str, lines: Sequence[str]) -> Splice:
        """Puts an entry after the last of its kind, or else in a document of its own, since lists join."""
        holding = [root for root in self.roots if field_of(root, section)]
        if not holding and not self.is_markdown:
            holding = self.roots
        if holding and (splice := with_entry(self.text, holding[-1], section, lines)):
            return splice
        entry = "\n".join([f"{section}:", *lines])
        if self.is_markdown:
            entry = f"```printgen\n{entry}\n```"
        elif self.roots:
            entry = f"---\n{entry}"
        return self.with_paragraphs(len(self.text), entry)
