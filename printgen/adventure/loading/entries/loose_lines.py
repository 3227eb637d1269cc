"""Decides of each Markdown line that is nearly a field. One that cannot be read prints, and is a doubt."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from printgen.adventure.loading.entries.bestiary import Bestiary
from printgen.adventure.loading.entries.exits import Destinations, check_exits
from printgen.adventure.loading.entries.groups import check_monsters, seems_to_be_monsters
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax import labels, markdown_slips
from printgen.adventure.loading.syntax.markdown_records import OpenEntry, UnderAHeading
from printgen.adventure.loading.syntax.nodes import Items, Keys, Node, Text
from printgen.adventure.loading.syntax.room_lines import Stretch
from printgen.model.entry import Source
from printgen.model.names import keyword
from printgen.model.pages import SIDES, Room
from printgen.support.mends import Mend
from printgen.support.problems import Mistake, Problems
from printgen.support.prose.markdown import escaped

_ONE_VALUE = ("image", "size", "shape", "at", "floor", "minutes", "spare", "draft", "map", *labels.PLACES)

# Is given a line, and those of its key that are read already. Raises `Mistake` if the line cannot be read.
Check = Callable[[Stretch, Sequence[Stretch]], None]
Faults = dict[Stretch, Mistake | None]  # a line that is text only because of its neighbour has none


def _faults(entry: OpenEntry, check: Check) -> Faults:
    faults: Faults = {}
    read = [line for line in entry.fields if line.is_exact]
    for above, line in zip([None, *entry.fields], entry.fields, strict=False):
        if line.is_exact:
            continue
        if line.follows and above in faults:
            faults[line] = None
            continue
        try:
            rivals = [other for other in read if other.key == line.key]
            if rivals and line.key in _ONE_VALUE:
                raise Mistake(f"line {rivals[0].start + 1} gives that too", "keep one", "duplicate-key")
            check(line, rivals)
            read.append(line)
        except Mistake as mistake:
            faults[line] = mistake
            # A label with nothing left under it is text as well.
            if line.follows and above and not above.text:
                faults[above] = None
    return faults


def _warn(entry: OpenEntry, line: Stretch, fault: Mistake, problems: Problems) -> str:
    """Returns the doubt that goes in the book."""
    noun = "room" if entry.section == "encounters" else "handout"
    field = line.key.replace("_", " ")
    cause = f"this looks like the {noun}'s {field}, but is printed as text, since {fault.cause}"
    mend = fault.mend if isinstance(fault.mend, Mend) else Mend(fault.mend)
    mend = replace(mend, words=f"{mend.words.rstrip('.')} ({markdown_slips.OR_ESCAPE})")
    problems.warning(entry.file.at(line.start), fault.code, cause, mend)
    return escaped(f"The line of {field} was not read, since {fault.cause}.")


def with_its_map(node: Node, check: Callable[[str], None], problems: Problems) -> Node:
    """Returns a handout. `check` raises `Mistake` if there is no such map."""
    if not isinstance(node, UnderAHeading):
        return node
    faults = _faults(node.entry, lambda line, _: check(line.text))
    for line, fault in faults.items():
        if fault and line.is_marked:
            _warn(node.entry, line, fault, problems)
    return node.entry.record(faults) if faults else node


def _as_a_destination(node: Node) -> Room:
    """Returns as much of a room as an exit needs to find it."""
    fields = node.items() if isinstance(node, Keys) else [("name", node)]
    said = {keyword(str(key)): " ".join(value.split()) for key, value in fields if isinstance(value, Text)}
    is_loose = isinstance(node, UnderAHeading) and node.entry.is_loose
    return Room.model_construct(
        key=said.get("key", ""),
        name=said.get("name", ""),
        source=Source(node.at),
        loose={"key"} if is_loose else (),
    )


class LooseLines:
    """Those of an adventure's rooms."""

    def __init__(self, reader: Reader, bestiary: Bestiary, *, keeps_pages: bool) -> None:
        self._reader, self._bestiary, self._keeps_pages = reader, bestiary, keeps_pages

    def _items(self, entry: OpenEntry, lines: Sequence[Stretch]) -> Items:
        items = (item for line in lines for item in entry.file.items(line.key, line.start, line.text))
        return Items(entry.heading.at, items)

    def _check(
        self, entry: OpenEntry, rooms: Destinations, here: int, line: Stretch, rivals: Sequence[Stretch]
    ) -> None:
        if line.key in SIDES:
            if line.key == "maybe" and line.text.lower().strip(".") in ("", "none"):
                raise Mistake("it names no one", "take it out")
            check_monsters(self._reader, self._items(entry, [*rivals, line]), line.key, self._bestiary)
        elif line.key == "exits":
            check_exits(self._items(entry, [line]), rooms, here)
        elif line.key == "image":
            at = entry.file.at(line.start)
            self._reader.picture_at(self._reader.file(line.text, at), at)
        elif line.key in labels.PLACES and not self._keeps_pages:
            raise Mistake("no pages are kept", "take it out")
        elif fault := labels.fault_in(line.key, line.text):
            raise Mistake(f"`{line.key}` {fault.cause}", fault.mend, "label")

    def _was_surely_meant(self, entry: OpenEntry, line: Stretch) -> bool:
        """`Monsters lurk here` and `Maybe: the miller lies` are plain sentences."""
        if line.key in labels.PLACES:
            return self._keeps_pages
        if line.key in SIDES and (line.key == "maybe" or not line.is_marked):
            return seems_to_be_monsters(self._reader, self._items(entry, [line]), self._bestiary)
        return line.is_marked

    def _faults_of_each(self, nodes: Sequence[Node]) -> list[Faults]:
        rooms = Destinations([_as_a_destination(node) for node in nodes])
        return [
            _faults(node.entry, partial(self._check, node.entry, rooms, here))
            if isinstance(node, UnderAHeading)
            else {}
            for here, node in enumerate(nodes)
        ]

    def _is_a_section(self, entry: OpenEntry, faults: Faults) -> bool:
        """A heading with no key is a room only if some monsters or exits under it are known, or misspelt."""
        if not entry.rank_as_a_section or any(line.key == "to_check" for line in entry.fields):
            return False
        for line in entry.fields:
            if line.key in ("monsters", "exits") and line.text and line not in faults:
                return False
            if line.key == "monsters" and seems_to_be_monsters(
                self._reader, self._items(entry, [line]), self._bestiary
            ):
                return False
        return True

    def _settled(self, room: UnderAHeading, faults: Faults) -> UnderAHeading:
        settled = room.entry.record(faults)
        for line, fault in faults.items():
            if fault and self._was_surely_meant(room.entry, line):
                settled.doubts.append(_warn(room.entry, line, fault, self._reader.problems))
        return settled

    def rooms_and_sections(self, nodes: Sequence[Node]) -> tuple[list[Node], list[Node]]:
        """Returns the rooms, and as sections, those that prove to be none."""
        if not any(isinstance(node, UnderAHeading) and node.loose for node in nodes):
            return list(nodes), []
        rooms, sections, all_faults = list[Node](), list[Node](), self._faults_of_each(nodes)
        for node, faults in zip(nodes, all_faults, strict=True):
            if isinstance(node, UnderAHeading) and self._is_a_section(node.entry, faults):
                sections.append(node.entry.as_a_section())
                for line in node.entry.fields:
                    if slip := markdown_slips.in_no_room(node.entry.file.lines[line.start]):
                        self._reader.problems.mistake(node.entry.file.at(line.start), slip, "warning")
            else:
                rooms.append(node)
        # An exit may have led to one of those.
        all_faults = self._faults_of_each(rooms) if sections else all_faults
        settled = [
            self._settled(room, faults) if faults and isinstance(room, UnderAHeading) else room
            for room, faults in zip(rooms, all_faults, strict=True)
        ]
        return settled, sections
