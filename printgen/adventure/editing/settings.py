"""Sets one of the keys under `packet:`, in whichever file has it."""

import re
from collections.abc import Collection, Sequence

from yaml import MappingNode, Node

from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.revising import Value, value_of, with_value
from printgen.adventure.editing.splicing import field_of, start_of
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.in_play.room_spans import as_typed
from printgen.model.names import split_list
from printgen.model.pages import Room
from printgen.support.problems import Mistake


def _change(script: Typescript, key: str) -> Change:
    packets = (field_of(root, "packet") for root in script.roots)
    node = next(filter(None, (field_of(packet, key) or packet for packet in packets if packet)), None)
    return Change(script.file, script.text, script.line_at(start_of(node)) if node else 1)


def typed_setting(scripts: Sequence[Typescript], key: str) -> Node | None:
    """Finds a key under `packet:`, in any file."""
    packets = (field_of(root, "packet") for script in scripts for root in script.roots)
    return next(filter(None, (field_of(packet, key) for packet in packets if packet)), None)


def with_rooms_in_play(scripts: Sequence[Typescript], rooms: Sequence[str]) -> list[Change]:
    """Where only some rooms are in play, these keys or names join them."""
    node = typed_setting(scripts, "rooms")
    if not (chosen := node and value_of(node)):
        return []
    if isinstance(chosen, str):
        if not any(re.search("[,;]", room) for room in rooms):
            return [with_setting(scripts, "rooms", ", ".join([chosen, *rooms]))]
        chosen = split_list(chosen)
    return [with_setting(scripts, "rooms", [*chosen, *rooms])]


def with_rooms_chosen(
    scripts: Sequence[Typescript], rooms: Sequence[Room], chosen: Collection[int]
) -> Change:
    """Sets `packet.rooms`. With all of them in play, `rooms` is taken out."""
    items = as_typed(rooms, chosen) if len(chosen) < len(rooms) else []
    has_commas = any(re.search("[,;]", item) for item in items)
    return with_setting(scripts, "rooms", items if has_commas else ", ".join(items))


def with_setting(scripts: Sequence[Typescript], key: str, value: Value) -> Change:
    """Sets a key under `packet:`. An empty value takes the key out. Raises `Mistake`."""
    roots = [(script, root) for script in scripts for root in script.roots]
    packets = [
        (script, node) for script, root in roots if isinstance(node := field_of(root, "packet"), MappingNode)
    ]
    if holders := [each for each in packets if field_of(each[1], key)] or packets:
        script, packet = holders[0]
        return _change(with_value(script, packet, key, value), key)
    if not roots:
        raise Mistake("this adventure has no settings to add to", f"type `packet:` and `{key}:` at its top")
    script, root = roots[0]
    return _change(with_value(script, root, "packet", {key: value}) if value else script, key)
