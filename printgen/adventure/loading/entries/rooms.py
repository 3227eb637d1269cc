"""Rooms: who is in each, and what can be carried off."""

from collections.abc import Sequence

from printgen.adventure.loading.entries.bestiary import Bestiary
from printgen.adventure.loading.entries.exits import with_exits
from printgen.adventure.loading.entries.groups import read_groups
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.entries.treasure import Loot
from printgen.adventure.loading.syntax.markdown_records import UnderAHeading
from printgen.adventure.loading.syntax.nodes import Node, Text
from printgen.model.pages import SIDES, Room, stand_in_name
from printgen.support.mends import Mend
from printgen.support.problems import counted


def _warn_of_drafts(reader: Reader, drafts: Sequence[Room]) -> None:
    if drafts:
        cause = f"nobody has proofread {counted(len(drafts), 'room')}, so no verdict is printed there"
        words = "read each against the module"
        mend = Mend(
            words, in_a_terminal=f"{words} in `printgen edit`, or by hand and then run `printgen accept`"
        )
        reader.problems.warning(drafts[0].source.at, "draft", cause, mend)


def read_rooms(reader: Reader, nodes: Sequence[Node], bestiary: Bestiary, loot: Loot) -> tuple[Room, ...]:
    """Returns those that are sound, with their exits, and reports the rest."""
    rooms, exits = [], []
    for node in nodes:
        if (record := reader.record(Room, node, bare="name")) is None:
            continue
        if not record.text("name") and (key := record.text("key")):
            record["name"] = Text(stand_in_name(key.strip()), key.at)
        groups = {side: read_groups(reader, record.get(side), side, bestiary) for side in SIDES}
        treasure = loot.read(record.get("treasure"))
        size = str(record.text("size") or "")
        if room := reader.entry(Room, record, **groups, treasure=treasure, exits=(), typed_size=size):
            if isinstance(node, UnderAHeading):
                loose = frozenset(node.loose | {"key"} if node.entry.is_loose else node.loose)
                doubts = (*room.to_check, *node.doubts)
                room = room.model_copy(update={"loose": loose, "to_check": doubts})
            rooms.append(room)
            exits.append(record.get("exits"))
    _warn_of_drafts(reader, [room for room in rooms if room.draft])
    # An exit may lead to a room that could not be read.
    return with_exits(reader, rooms, exits) if len(rooms) == len(nodes) else tuple(rooms)
