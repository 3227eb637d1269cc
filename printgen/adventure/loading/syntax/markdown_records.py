"""An entry that is typed under a Markdown heading, as the keys that its YAML would have had.

Only the whole adventure can tell whether a line such as `- Monster: a thing of smoke` is a field. So the
entry keeps its lines, and `entries/loose_lines.py` has it made again with some of them as text.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printgen.adventure.loading.syntax.labels import LISTS, REMARKS
from printgen.adventure.loading.syntax.nodes import Items, Keys, Node, Text
from printgen.adventure.loading.syntax.room_lines import Stretch, items_of, remarks_of
from printgen.adventure.loading.syntax.yaml_tree import tidied
from printgen.support.problems import Position
from printgen.support.prose.documents import read_blocks


class MarkdownFile(NamedTuple):
    """Its lines count from 0."""

    name: str
    lines: list[str]

    def at(self, line: int) -> Position:
        """Returns the start of a line, as a message gives it."""
        return Position(self.name, line + 1, 1)

    def text(self, words: str, line: int, end: int = 0) -> Text:
        """Returns words as a node that stands on those lines."""
        return Text(tidied(words), self.at(line), self.lines[line : max(end, line + 1)])

    def items(self, key: str, line: int, typed: str) -> list[Text]:
        """Parts a field's text into the items of its list."""
        return [self.text(item, line) for item in (items_of if key in LISTS else remarks_of)(typed)]


class Excerpt(NamedTuple):
    """Some of an entry's text. It has an `end` if it is just its lines, and so may be read again."""

    line: int
    text: str
    end: int = 0


@dataclass(eq=False)
class OpenEntry:
    """A room, a handout, a section or a table, as it is gathered."""

    file: MarkdownFile
    section: str
    level: int
    heading: Keys
    texts: dict[str, list[Excerpt]] = field(default_factory=lambda: defaultdict(list))
    fields: list[Stretch] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # about lines that could not be read
    end: int = 0
    is_loose: bool = False  # its heading is not as the manual has it, so its fields may be mere text
    rank_as_a_section: int = 0  # of a room that is one only by its fields
    after_room: "OpenEntry | None" = None  # a handout's: the room that it is in, or that it follows
    is_in_that_room: bool = False

    @property
    def prose_key(self) -> str:
        return "notes" if self.section == "encounters" else "text"

    def _joined(self, parts: Sequence[Excerpt]) -> Text:
        last = parts[-1].line + parts[-1].text.count("\n") + 1
        return self.file.text("\n\n".join(part.text for part in parts), parts[0].line, max(self.end, last))

    def _with_lines(self, prose: Sequence[Excerpt], lines: Collection[Stretch]) -> Iterator[Excerpt]:
        """A sentence may run from a line that proved to be text on to the next."""
        spans: list[list[int]] = []
        for passage in sorted([*prose, *(Excerpt(each.start, "", each.end) for each in lines)]):
            if not passage.end:
                yield passage
            elif spans and spans[-1][1] >= passage.line:
                spans[-1][1] = max(passage.end, spans[-1][1])
            else:
                spans.append([passage.line, passage.end])
        for start, end in spans:
            typed = "\n".join(self.file.lines[start:end])
            for block in read_blocks(typed, start, keeps_breaks=self.section == "handouts"):
                yield Excerpt(block.start, block.text)

    def _node(self, key: str, parts: Sequence[Excerpt]) -> Node:
        if key not in (*LISTS, *REMARKS):
            return self._joined(parts)
        items = (item for part in parts for item in self.file.items(key, part.line, part.text))
        return Items(self.file.at(parts[0].line), items)

    def record(self, as_text: Collection[Stretch] = ()) -> "UnderAHeading":
        """Returns its keys. Any fields that are wanted `as_text` go back into its prose."""
        texts = defaultdict(list, {key: list(parts) for key, parts in self.texts.items()})
        for stretch in self.fields:
            if stretch not in as_text:
                texts[stretch.key].append(Excerpt(stretch.start, stretch.text))
        if as_text:
            texts[self.prose_key] = list(self._with_lines(texts[self.prose_key], as_text))
        record = UnderAHeading(self.heading.at, **self.heading)
        record.update({key: self._node(key, sorted(parts)) for key, parts in texts.items() if parts})
        record.entry, record.doubts = self, list(self.doubts)
        record.loose = {each.key for each in self.fields if not each.is_exact and each not in as_text}
        return record

    def as_a_section(self) -> Keys:
        """Returns a room's heading and all its lines as a section's."""
        aloud = [passage._replace(text="") for passage in self.texts.get("read_aloud", ())]
        passages = sorted(self._with_lines([*self.texts.get("notes", ()), *aloud], self.fields))
        level = Text(str(self.rank_as_a_section), self.heading.at)
        return Keys(self.heading.at, title=self.heading["name"], level=level, text=self._joined(passages))


class UnderAHeading(Keys):
    """An entry's keys, with what they were made from."""

    entry: OpenEntry
    doubts: list[str]
    loose: set[str]  # the keys whose lines are not as the manual has them
