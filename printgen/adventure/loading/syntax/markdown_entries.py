"""Gathers the blocks of a Markdown file into rooms, handouts, sections and tables."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from printgen.adventure.loading.syntax import labels, markdown_slips, yaml_tree
from printgen.adventure.loading.syntax.labels import HANDOUT, LISTS, NO_KEY, REMARKS, ROOM, Label, RoomHeading
from printgen.adventure.loading.syntax.near_misses import Trial
from printgen.adventure.loading.syntax.nodes import Items, Keys, ListOrProse, Node, Text
from printgen.adventure.loading.syntax.room_lines import (
    ENDS_A_FIELD,
    Stretch,
    items_of,
    remarks_of,
    stretches,
)
from printgen.model.fields import FLAG
from printgen.model.pages import stand_in_name
from printgen.support.problems import Mistake, Position, Problems
from printgen.support.prose.documents import MarkdownBlock, read_blocks
from printgen.support.prose.markdown import plain_words
from printgen.support.prose.tables import cells_of

DIE = re.compile(r"\d{0,2}d(?:\d{1,4}|%)(?:[+-]\d+)?", re.IGNORECASE)
_MAY_BE_PROSE = ("maybe", "allies", "bystanders")  # in files from before these were fields
_MAP_LINE = re.compile(r"(?i)(?:[-+*] +)?\**map\**:\** *(.+)")


def _is_a_roll_table(block: MarkdownBlock) -> bool:
    first_cell = cells_of(block.text.partition("\n")[0])[0]
    return block.kind == "table" and bool(DIE.fullmatch(plain_words(first_cell)))


@dataclass
class _OpenEntry:
    """A room, a handout or a section whose end has not been reached."""

    section: str
    level: int
    record: Keys
    texts: dict[str, list[tuple[int, str]]] = field(default_factory=dict)  # each with its line, from 0
    typed: dict[str, list[MarkdownBlock]] = field(default_factory=dict)  # fields that may prove to be prose
    fields: list[Stretch] = field(default_factory=list)
    is_on_trial: bool = False  # so its fields are too
    after_room: "_OpenEntry | None" = None  # a handout's: the room that it is in, or that it follows

    def add(self, key: str, line: int, text: str) -> None:
        self.texts.setdefault(key, []).append((line, text))


class Gatherer:
    """Takes a file's blocks one by one."""

    def __init__(self, name: str, lines: list[str], problems: Problems, trial: Trial) -> None:
        self.name, self.lines, self.problems, self.trial = name, lines, problems, trial
        self.is_whole = True
        self.attached: set[int] = set()
        self.fields: list[Stretch] = []
        self.numbers_are_rooms = False  # whether `1) Hall` is a room in this file
        self.once_headings: set[int] = set()  # lines that a rule under them had made headings
        self.rates: dict[int, Text] = {}  # of wandering tables, by their first lines
        self.documents: list[Node] = []
        self.body = Keys(self.at(0))
        self.entries: list[_OpenEntry] = []
        self.within: list[_OpenEntry] = []  # rooms and handouts, outermost first
        self.section: _OpenEntry | None = None

    def at(self, line: int) -> Position:
        return Position(self.name, line + 1, 1)

    def text(self, words: str, line: int, end: int = 0) -> Text:
        return Text(yaml_tree.tidied(words), self.at(line), self.lines[line : max(end, line + 1)])

    def yaml(self, text: str, line: int) -> None:
        documents = yaml_tree.parse(("\n" * line + text).encode(), self.name, self.problems)
        self.documents += documents or ()
        self.is_whole &= documents is not None

    def _begin(self, section: str, level: int, line: int, /, **fields: str) -> _OpenEntry:
        record = Keys(self.at(line), **{key: self.text(value, line) for key, value in fields.items()})
        self.entries.append(_OpenEntry(section, level, record))
        return self.entries[-1]

    def warn(self, line: int, slip: Mistake | None) -> None:
        if slip:
            self.problems.mistake(self.at(line), slip, "warning")

    @property
    def room(self) -> _OpenEntry | None:
        return self.within[-1] if self.within and self.within[-1].section == "encounters" else None

    @property
    def handout(self) -> _OpenEntry | None:
        return self.within[-1] if self.within and not self.room else None

    def _nearly_a_room(self, block: MarkdownBlock) -> RoomHeading | None:
        room = None if "\\" in block.text else labels.nearly_a_room(plain_words(block.text))
        if not room:
            return None
        if not (room.is_plain or self.numbers_are_rooms):
            self.warn(block.start, markdown_slips.numbered_heading(room, block.text))
            return None
        mend = f"a room's heading starts `{room.key}.`"
        return room if self.trial.allows(self.at(block.start), "a room", mend) else None

    def _begin_room(self, block: MarkdownBlock, key: str, name: str | None) -> _OpenEntry:
        room = self._begin("encounters", block.level, block.start, key=key, name=name or stand_in_name(key))
        self.within.append(room)
        return room

    def _keyed_below(self, block: MarkdownBlock, end: int) -> bool:
        """Begins a room if a `Key:` line stands under the heading."""
        for line in range(block.end, end):
            if key := labels.stated_key(self.lines[line]):
                self.lines[line] = ""
                words = plain_words(block.text)
                if key.lower() == NO_KEY:
                    self._begin_room(block, "", words)
                else:
                    own_key = rf"(?i)^(?:(?:room|area) )?{re.escape(key)}(?:[.:)] +|[.:)]?$)"
                    self._begin_room(block, key, re.sub(own_key, "", words))
                return True
        return False

    def _has_fields_below(self, block: MarkdownBlock, end: int) -> bool:
        """Whether it has monsters or exits, none of which has proved unknown."""
        lines = [line for line in range(block.end, end) if markdown_slips.in_no_room(self.lines[line])]
        stated = [line for line in lines if not re.search(r"(?i):[*_ ]*none\W*$", self.lines[line])]
        return any(self.trial.allows(self.at(line)) for line in stated)

    def heading(self, block: MarkdownBlock, rank: int, end: int) -> None:
        """`end` is the line of the next heading."""
        words = plain_words(block.text)
        # An escaped mark, as in `1\.`, is how a section's title may start with a number.
        typed = "" if re.match(r"[^.:]*\\[.:]", block.text) else words
        last_room = self.room or (self.handout and self.handout.after_room)
        self.within = [entry for entry in self.within if entry.level < block.level]
        if room := ROOM.fullmatch(typed):
            self._begin_room(block, room[1], room[2])
        elif handout := HANDOUT.fullmatch(typed):
            outer_room = self.room
            self.within.append(self._begin("handouts", block.level, block.start, title=handout[1]))
            self.within[-1].after_room = outer_room or last_room
        elif self._keyed_below(block, end):
            return
        elif near := self._nearly_a_room(block):
            self._begin_room(block, near.key, near.name).is_on_trial = True
        elif words and not self.within and self._has_fields_below(block, end):
            self._begin_room(block, "", words).is_on_trial = True
        else:
            self.warn(block.start, markdown_slips.nearly_a_handout(typed))
            if self.handout and self._ends_the_handout(words):
                self._leave_handout(block.start)
            if self.within:
                self.prose(f"{'#' * block.level} {block.text}", block.start)
            else:
                self.section = self._begin("gm_pages", block.level, block.start, title=words, level=str(rank))

    def heads_a_list(self, block: MarkdownBlock) -> bool:
        """`### Monsters` in a room is read as `Monsters:` is."""
        is_in_room = self.room is not None and self.room.level < block.level
        label = labels.read_label(block.text)
        if not is_in_room or not label or label.key not in ("monsters", "exits"):
            return False
        return (label.is_marked or not label.value) and self.at(block.start) not in self.trial.as_text

    def fence(self, block: MarkdownBlock) -> None:
        if slip := markdown_slips.open_fence(block, self.lines):
            self.warn(block.start, slip)
            # It may have swallowed the rest of the adventure.
            self.within = [entry for entry in self.within if entry.section == "encounters"]
        self.prose(re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", block.text.strip()), block.start)

    def prose(self, text: str, line: int) -> None:
        if self.within:
            entry = self.within[-1]
            entry.add("notes" if entry.section == "encounters" else "text", line, text)
        else:
            self.section = self.section or self._begin("gm_pages", 0, line)
            self.section.add("text", line, text)

    def roll_table(self, block: MarkdownBlock) -> None:
        (die, *titles), _, *rows = map(cells_of, block.text.split("\n"))
        ranges = Items(self.at(block.start))
        for line, (roll, *cells) in enumerate(rows, block.start + 2):
            row = Keys(self.at(line))
            row[self.text(plain_words(roll), line)] = self.text(" · ".join(filter(None, cells)), line)
            ranges.append(row)
        owner = self.within[-1] if self.within else self.section
        named = owner and (owner.record.text("title") or owner.record.text("name"))
        title = plain_words(" · ".join(filter(None, titles))) or named or "Table"
        record = self._begin("roll_tables", 0, block.start, title=title, die=plain_words(die)).record
        record["rows"] = ranges
        if block.start in self.rates:
            record["wandering"] = self.rates[block.start]
        # What follows it is printed after it.
        self.section = None

    def take(self, block: MarkdownBlock) -> None:
        if _is_a_roll_table(block) and not self.handout:
            self.roll_table(block)
        elif block.kind == "quote" and self.room and "notes" not in self.room.texts:
            self.attached.add(block.start)
            self.room.add("read_aloud", block.start, re.sub(r"(?m)^ {0,3}> ?", "", block.text))
        else:
            self.prose(block.text, block.start)

    def between_headings(self, start: int, end: int) -> None:
        if not self.room:
            self._take_doubts(start, end)
        if self.handout:
            start = self._handout_text(self.handout, start, end)
        if self.room:
            self._room_text(self.room, start, end)
            return
        for line in range(start, end):
            self.warn(line, markdown_slips.in_no_room(self.lines[line]))
        self._take_lines(start, end)

    def set_for_packet(self, key: str, node: Node) -> Node:
        packet = self.body.setdefault("packet", Keys(node.at))
        assert isinstance(packet, Keys)
        return packet.setdefault(key, node)

    def _take_doubts(self, start: int, end: int) -> None:
        """Takes them out of a section or a handout, so that no player reads one."""
        room = self.handout and self.handout.after_room
        for part in list(stretches(self.lines, start, end, lambda _, label: label.key == "to_check")):
            if not part.key:
                continue
            self._take_field(room, part)
            if not room:
                doubts = self.set_for_packet(part.key, Items(self.at(part.start)))
                assert isinstance(doubts, Items)
                doubts += self._remarks(part.start, part.text)
            self.lines[part.start : part.end] = [""] * (part.end - part.start)

    def _take_field(self, room: _OpenEntry | None, part: Stretch) -> None:
        self.fields.append(part)
        if room:
            room.fields.append(part)
            room.add(part.key, part.start, part.text)

    def _remarks(self, line: int, text: str) -> list[Text]:
        return [self.text(remark, line) for remark in remarks_of(text)]

    def _take_rates(self, start: int, end: int) -> None:
        """Takes out each `Wandering:` line that stands next to a roll table, for that table."""
        for line in range(start, end) if not self.handout else ():
            if not (found := labels.WANDERING.fullmatch(self.lines[line])):
                continue
            without = "\n".join([*self.lines[start:line], "", *self.lines[line + 1 : end]])
            blocks = list(read_blocks(without, start))
            below = next((block for block in blocks if block.start > line), None)
            above = next((block for block in reversed(blocks) if block.start < line), None)
            # The nearer has it.
            if below and above and line + 1 - above.end < below.start - line:
                below, above = above, below
            if table := next((each for each in (below, above) if each and _is_a_roll_table(each)), None):
                self.rates[table.start], self.lines[line] = self.text(plain_words(found[1]), line), ""

    def _take_lines(self, start: int, end: int) -> None:
        self._take_rates(start, end)
        for block in read_blocks("\n".join(self.lines[start:end]), start):
            self.take(block)

    def _allows_a_place(self, line: int, label: Label) -> bool:
        self.trial.has_places = True
        if not self.trial.keeps_pages:
            return False
        if fault := labels.fault_in(label.key, label.value):
            self.warn(line, markdown_slips.value_as_text(label.key, fault))
        return not fault

    def _allows_of_the_slot(self, room: _OpenEntry, line: int, label: Label) -> bool:
        """`Spare: two torches` is prose. So is `Spare: no`, which would print nowhere."""
        if label.key == "summary":
            return bool(label.value) and self.trial.allows(self.at(line))
        if fault := labels.fault_in(label.key, label.value):
            if label.key == "minutes" and re.fullmatch(r"\S{0,6} ?\d.{0,14}", label.value):
                self.warn(line, markdown_slips.value_as_text(label.key, fault))
            return False
        prints = label.key == "minutes" or FLAG.read(label.value)
        return prints and self.trial.allows(
            self.at(line), f"the room's {label.key}", markdown_slips.OR_ESCAPE
        )

    def _allows(self, room: _OpenEntry, line: int, label: Label) -> bool:
        if label.key in labels.OF_THE_SLOT:
            return self._allows_of_the_slot(room, line, label)
        if label.key in labels.PLACES:
            return self._allows_a_place(line, label)
        is_a_description = label.key == "floor" and labels.describes_a_floor(label.value)
        if is_a_description and self.trial.allows(self.at(line)):
            self.warn(line, markdown_slips.floor_as_text(self.lines))
            return False
        if label.key == "to_check":
            return True
        if label.is_exact and not room.is_on_trial and line not in self.once_headings:
            return True
        seems = f"the room's {label.key.replace('_', ' ')}" if label.is_marked else ""
        return self.trial.allows(self.at(line), seems, markdown_slips.OR_ESCAPE)

    def _room_text(self, room: _OpenEntry, start: int, end: int) -> None:
        for line, slip in markdown_slips.in_a_room(self.lines, start, end):
            self.warn(line, slip)
        parts = list(stretches(self.lines, start, end, partial(self._allows, room)))
        for part, following in zip(parts, [*parts[1:], None], strict=True):
            if not part.key:
                self._take_lines(part.start, part.end)
                continue
            self._take_field(room, part)
            self.attached.update(range(part.start + 1, part.end))
            if following and following.key:
                self.attached.add(following.start)
            is_empty = part.key in LISTS and not part.text and not (following and following.key)
            if is_empty and part.key != "maybe":
                self.warn(part.start, markdown_slips.empty_list(part.key))
            if part.key in _MAY_BE_PROSE:
                typed = "\n".join(self.lines[part.start : part.end])
                room.typed.setdefault(part.key, []).extend(read_blocks(typed, part.start))

    def _ends_the_handout(self, line: str) -> bool:
        """Whether the line is the GM's, and there is a room to give it to."""
        return bool(self.handout and self.handout.after_room) and markdown_slips.is_the_gms(line)

    def _leave_handout(self, line: int) -> None:
        room = self.within.pop().after_room
        assert room
        self.within = [*(entry for entry in self.within if entry.level < room.level), room]
        room.is_on_trial = True
        self.warn(line, markdown_slips.left_the_handout(str(room.record["key"])))

    def _handout_text(self, handout: _OpenEntry, start: int, end: int) -> int:
        """Returns where it stops: at the end, or at the first line that is for the GM."""
        stop = next((line for line in range(start, end) if self._ends_the_handout(self.lines[line])), end)
        for line in range(start, stop):
            self.warn(line, markdown_slips.in_a_handout(self.lines[line]))
            found = _MAP_LINE.fullmatch(self.lines[line].strip())
            if not found or "map" in handout.texts:
                continue
            is_first = not handout.texts and not "".join(self.lines[start:line]).strip()
            seems = "the handout's map" if found[1].lower() in ("true", "yes") else ""
            is_exact = is_first and not labels.BULLET.match(found[0])
            if is_exact or self.trial.allows(self.at(line), seems, markdown_slips.OR_ESCAPE):
                self._take_lines(start, line)
                handout.add("map", line, found[1])
                start = line + 1
        self._take_lines(start, stop)
        if stop < end:
            self._leave_handout(stop)
        return stop

    def _joined(self, parts: Sequence[tuple[int, str]], end: int) -> Text:
        last = parts[-1][0] + parts[-1][1].count("\n") + 1
        return self.text("\n\n".join(text for _, text in parts), parts[0][0], max(end, last))

    def _notes_with(self, room: _OpenEntry, end: int, keys: frozenset[str]) -> Text:
        notes = dict(room.texts.get("notes", ()))
        blocks = [block for key in keys for block in room.typed[key]]
        for block in sorted(blocks, key=lambda block: -block.start):
            # Its sentence may run on to the next line.
            runs_on = block.end in notes and not ENDS_A_FIELD.match(notes[block.end])
            notes[block.start] = f"{block.text} {notes.pop(block.end)}" if runs_on else block.text
        return self._joined(sorted(notes.items()), end)

    def finish(self) -> list[Node]:
        ends = [(entry.record.at.line or 1) - 1 for entry in self.entries[1:]] + [len(self.lines)]
        for entry, end in zip(self.entries, ends, strict=False):
            for key, parts in entry.texts.items():
                if key in LISTS:
                    kind = ListOrProse if key in entry.typed else Items
                    entry.record[key] = items = kind(self.at(parts[0][0]))
                    if isinstance(items, ListOrProse):
                        items.notes_with = partial(self._notes_with, entry, end)
                    items += (self.text(item, line) for line, text in parts for item in items_of(text))
                elif key in REMARKS:
                    entry.record[key] = items = Items(self.at(parts[0][0]))
                    items += (remark for line, text in parts for remark in self._remarks(line, text))
                else:
                    entry.record[key] = self._joined(parts, end)
            section = self.body.setdefault(entry.section, Items(entry.record.at))
            assert isinstance(section, Items)
            section.append(entry.record)
        return [*self.documents, self.body]
