"""Gathers the blocks of a Markdown file into rooms, handouts, sections and tables."""

import re

from printgen.adventure.loading.syntax import labels, markdown_slips, yaml_tree
from printgen.adventure.loading.syntax.labels import HANDOUT, LISTS, NO_KEY, ROOM, Label, RoomHeading
from printgen.adventure.loading.syntax.markdown_records import Excerpt, MarkdownFile, OpenEntry
from printgen.adventure.loading.syntax.markdown_tables import TypedTable, is_a_roll_table
from printgen.adventure.loading.syntax.nodes import Items, Keys, Node, Text
from printgen.adventure.loading.syntax.room_lines import Stretch, stretches
from printgen.model.fields import FLAG
from printgen.model.pages import stand_in_name
from printgen.support.problems import Mistake, Problems
from printgen.support.prose.documents import MarkdownBlock, read_blocks
from printgen.support.prose.fences import fenced
from printgen.support.prose.markdown import escaped, plain_words

# Even typed as the manual has them, these start many a line of prose.
_MAY_BE_PROSE = ("maybe", "allies", "bystanders", *labels.PLACES, *labels.OF_THE_SLOT)
_MAP_LINE = re.compile(r"(?i)(?:[-+*] +)?\**map\**:\** *(.+)")


class Gatherer:
    """Takes a file's blocks one by one."""

    def __init__(self, name: str, lines: list[str], problems: Problems) -> None:
        self.file, self.lines, self.problems = MarkdownFile(name, lines), lines, problems
        self.is_whole = True
        self.attached: set[int] = set()
        self.fields: list[Stretch] = []
        self.numbers_are_rooms = False  # whether `1) Hall` is a room in this file
        self.once_headings: set[int] = set()  # lines that a rule under them had made headings
        self.rates: dict[int, Text] = {}  # of wandering tables, by their first lines
        self.documents: list[Node] = []
        self.body = Keys(self.file.at(0))
        self.entries: list[OpenEntry] = []
        self.within: list[OpenEntry] = []  # rooms and handouts, outermost first
        self.section: OpenEntry | None = None

    def yaml(self, text: str, line: int) -> None:
        """Takes the settings, or a `printgen` block, which starts on that line."""
        documents = yaml_tree.parse(("\n" * line + text).encode(), self.file.name, self.problems)
        self.documents += documents or ()
        self.is_whole &= documents is not None

    def _begin(self, section: str, level: int, line: int, /, **fields: str) -> OpenEntry:
        heading = Keys(
            self.file.at(line), **{key: self.file.text(each, line) for key, each in fields.items()}
        )
        self.entries.append(OpenEntry(self.file, section, level, heading))
        return self.entries[-1]

    def warn(self, line: int, slip: Mistake | None) -> None:
        """Reports a slip on that line, if there is one."""
        if slip:
            self.problems.mistake(self.file.at(line), slip, "warning")

    @property
    def room(self) -> OpenEntry | None:
        """The room that is being gathered, unless a handout inside it is."""
        return self.within[-1] if self.within and self.within[-1].section == "encounters" else None

    @property
    def handout(self) -> OpenEntry | None:
        """The handout that is being gathered."""
        return self.within[-1] if self.within and not self.room else None

    def _nearly_a_room(self, block: MarkdownBlock) -> RoomHeading | None:
        room = None if "\\" in block.text else labels.nearly_a_room(plain_words(block.text))
        if room and not (room.is_plain or self.numbers_are_rooms):
            self.warn(block.start, markdown_slips.numbered_heading(room, block.text))
            return None
        return room

    def _begin_room(self, block: MarkdownBlock, key: str, name: str | None) -> OpenEntry:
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
        """Whether it has monsters or exits."""
        lines = filter(markdown_slips.in_no_room, self.lines[block.end : end])
        return any(not re.search(r"(?i):[*_ ]*none\W*$", line) for line in lines)

    def heading(self, block: MarkdownBlock, rank: int, end: int) -> None:
        """Begins whatever the heading is of. `end` is the line of the next heading."""
        words = plain_words(block.text)
        # An escaped mark, as in `1\.`, is how a section's title may start with a number.
        typed = "" if re.match(r"[^.:]*\\[.:]", block.text) else words
        last_room = self.room or (self.handout and self.handout.after_room)
        self.within = [entry for entry in self.within if entry.level < block.level]
        if room := ROOM.fullmatch(typed):
            self._begin_room(block, room[1], room[2])
        elif handout := HANDOUT.fullmatch(typed):
            entry = self._begin("handouts", block.level, block.start, title=handout[1])
            entry.after_room, entry.is_in_that_room = self.room or last_room, bool(self.room)
            self.within.append(entry)
        elif self._keyed_below(block, end):
            return
        elif near := self._nearly_a_room(block):
            self._begin_room(block, near.key, near.name).is_loose = True
        elif words and not self.within and self._has_fields_below(block, end):
            entry = self._begin_room(block, "", words)
            entry.is_loose, entry.rank_as_a_section = True, rank
        else:
            self.warn(block.start, markdown_slips.nearly_a_handout(typed))
            if self._ends_the_handout(f"# {block.text}"):
                self._leave_handout(block.start)
            if self.within:
                self.prose(Excerpt(block.start, f"{'#' * block.level} {block.text}"))
            else:
                self.section = self._begin("gm_pages", block.level, block.start, title=words, level=str(rank))

    def heads_a_list(self, block: MarkdownBlock) -> bool:
        """`### Monsters` in a room is read as `Monsters:` is."""
        is_in_room = self.room is not None and self.room.level < block.level
        label = labels.read_label(block.text)
        if not is_in_room or not label or label.key not in ("monsters", "exits"):
            return False
        return label.is_marked or not label.value

    def fence(self, block: MarkdownBlock) -> None:
        """Takes a fenced block of text."""
        if slip := markdown_slips.open_fence(block, self.lines):
            self.warn(block.start, slip)
            # It may have swallowed the rest of the adventure.
            self.within = [entry for entry in self.within if entry.section == "encounters"]
            self.prose(Excerpt(block.start, re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", block.text.strip())))
        else:
            self.prose(Excerpt(block.start, fenced(block.text)))

    def prose(self, passage: Excerpt) -> None:
        """Adds to the text of the room, handout or section in hand."""
        if self.within:
            entry = self.within[-1]
        else:
            entry = self.section = self.section or self._begin("gm_pages", 0, passage.line)
        entry.texts[entry.prose_key].append(passage)

    def roll_table(self, block: MarkdownBlock) -> None:
        """Begins a roll table."""
        table, owner = TypedTable(block), self.within[-1] if self.within else self.section
        named = owner and (owner.heading.text("title") or owner.heading.text("name"))
        title = table.title or named or "Table"
        heading = self._begin("roll_tables", 0, block.start, title=title, die=table.die).heading
        heading["rows"] = table.rows(self.file)
        if block.start in self.rates:
            heading["wandering"] = self.rates[block.start]
        # What follows it is printed after it.
        self.section = None

    def take(self, block: MarkdownBlock) -> None:
        """Takes a paragraph, a list, a quotation or a table."""
        if not self.handout and is_a_roll_table(block):
            self.roll_table(block)
        elif block.kind == "quote" and self.room and not self._has_notes(self.room):
            self.attached.add(block.start)
            aloud = re.sub(r"(?m)^ {0,3}> ?", "", block.text)
            self.room.texts["read_aloud"].append(Excerpt(block.start, aloud, block.end))
        else:
            self.prose(Excerpt(block.start, block.text, block.end))

    @staticmethod
    def _has_notes(room: OpenEntry) -> bool:
        return "notes" in room.texts or any(each.key == "notes" for each in room.fields)

    def between_headings(self, start: int, end: int) -> None:
        """Takes the lines from one heading or fence to the next."""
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
        """Sets a key under `packet`, unless it is set. Returns its value."""
        packet = self.body.setdefault("packet", Keys(node.at))
        assert isinstance(packet, Keys)
        return packet.setdefault(key, node)

    def _take_doubts(self, start: int, end: int) -> None:
        """Takes them out of a section or a handout, so that no player reads one."""
        room = self.handout and self.handout.after_room
        for part in list(stretches(self.lines, start, end, lambda _, label: label.key == "to_check")):
            if not part.key:
                continue
            self.fields.append(part)
            if room:
                room.fields.append(part._replace(is_exact=True))
            else:
                doubts = self.set_for_packet(part.key, Items(self.file.at(part.start)))
                assert isinstance(doubts, Items)
                doubts += self.file.items(part.key, part.start, part.text)
            self.lines[part.start : part.end] = [""] * (part.end - part.start)

    def _take_rates(self, start: int, end: int) -> None:
        """Takes out each `Wandering:` line that stands next to a roll table, for that table."""
        if self.handout:
            return
        for line in range(start, end):
            if not (found := labels.WANDERING.fullmatch(self.lines[line])):
                continue
            without = "\n".join([*self.lines[start:line], "", *self.lines[line + 1 : end]])
            blocks = list(read_blocks(without, start))
            below = next((block for block in blocks if block.start > line), None)
            above = next((block for block in reversed(blocks) if block.start < line), None)
            # The nearer has it.
            if below and above and line + 1 - above.end < below.start - line:
                below, above = above, below
            if table := next((each for each in (below, above) if each and is_a_roll_table(each)), None):
                self.rates[table.start] = self.file.text(plain_words(found[1]), line)
                self.lines[line] = ""

    def _take_lines(self, start: int, end: int) -> None:
        self._take_rates(start, end)
        for block in read_blocks("\n".join(self.lines[start:end]), start, keeps_breaks=bool(self.handout)):
            self.take(block)

    def _may_be_a_field(self, line: int, label: Label) -> bool:
        """`Spare: two torches` and `Draft: a cold one` are prose. So is `Spare: no`, which prints nothing."""
        if label.key == "summary":
            return bool(label.value)
        if label.key == "minutes":
            return any(map(str.isdigit, label.value))
        if label.key == "spare":
            gist = labels.gist_of(label.key, label.value)
            return bool(gist and FLAG.read(gist))
        if label.key == "draft":
            return bool(label.value) and not labels.fault_in(label.key, label.value)
        if label.key == "floor" and labels.describes_a_floor(label.value):
            self.warn(line, markdown_slips.floor_as_text(self.lines))
            return False
        return True

    def _take_field(self, room: OpenEntry, part: Stretch) -> None:
        may_be_prose = room.is_loose or part.start in self.once_headings or part.key in _MAY_BE_PROSE
        part = part._replace(is_exact=part.key == "to_check" or (part.is_exact and not may_be_prose))
        gist = labels.gist_of(part.key, part.text) if part.key in ("minutes", "spare") else ""
        if gist and gist != part.text:
            # Its other words are printed.
            self._take_lines(part.start, part.end)
            part = part._replace(text=gist)
        self.fields.append(part)
        room.fields.append(part)

    def _room_text(self, room: OpenEntry, start: int, end: int) -> None:
        for line, slip in markdown_slips.in_a_room(self.lines, start, end):
            self.warn(line, slip)
            room.doubts.append(escaped(markdown_slips.as_a_doubt(slip)))
        parts = list(stretches(self.lines, start, end, self._may_be_a_field))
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

    def _ends_the_handout(self, line: str) -> bool:
        """Whether the line is the GM's, and there is a room to give it to."""
        return bool(self.handout and self.handout.after_room) and labels.is_for_the_gm(line)

    def _leave_handout(self, line: int) -> None:
        room = self.within.pop().after_room
        assert room
        self.within = [*(entry for entry in self.within if entry.level < room.level), room]
        room.is_loose = True
        self.warn(line, markdown_slips.left_the_handout(str(room.heading["key"])))

    def _handout_text(self, handout: OpenEntry, start: int, end: int) -> int:
        """Returns where it stops: at the end, or at the first line that is for the GM."""
        stop = next((line for line in range(start, end) if self._ends_the_handout(self.lines[line])), end)
        for line in range(start, stop):
            self.warn(line, markdown_slips.in_a_handout(self.lines[line]))
            if found := _MAP_LINE.fullmatch(self.lines[line].strip()):
                is_first = not (handout.texts or handout.fields or "".join(self.lines[start:line]).strip())
                is_exact = is_first and not labels.BULLET.match(found[0])
                is_marked = found[1].lower() in ("true", "yes")
                self._take_lines(start, line)
                handout.fields.append(Stretch("map", line, line + 1, found[1], is_exact, is_marked))
                start = line + 1
        self._take_lines(start, stop)
        if stop < end:
            self._leave_handout(stop)
        return stop

    def finish(self) -> list[Node]:
        """Returns the file's YAML documents, and then its Markdown as one more."""
        ends = [(entry.heading.at.line or 1) - 1 for entry in self.entries[1:]] + [len(self.lines)]
        for entry, end in zip(self.entries, ends, strict=False):
            entry.end = end
            section = self.body.setdefault(entry.section, Items(entry.heading.at))
            assert isinstance(section, Items)
            section.append(entry.record())
        return [*self.documents, self.body]
