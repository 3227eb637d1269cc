"""Writes the lists of a room again, in Markdown or in YAML."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from yaml import Node

from printgen.adventure.editing.revising import with_value
from printgen.adventure.editing.splicing import Splice
from printgen.adventure.editing.stocking import as_an_item
from printgen.adventure.editing.typescript import TypedEntry, Typescript
from printgen.model.names import name_key, plural, singulars
from printgen.model.pages import SIDES, Room


class Posting(NamedTuple):
    """Some of one monster, on one side of a room's fight."""

    name: str
    number: str
    side: str  # one of `SIDES`; or none, if it is not in the room
    note: str = ""

    def worded(self, names: Collection[str] = ()) -> str:
        """`4 Skeletons (asleep)`, unless the plural would be taken for another of the `names`."""
        many = plural(self.name)
        known = set(map(name_key, [*names, self.name]))
        namesakes = known.intersection(map(name_key, (many, *singulars(many))))
        is_plural = self.number != "1" and namesakes == {name_key(self.name)}
        words = many if is_plural and as_an_item(many) == many else as_an_item(self.name)
        return f"{self.number} {words}" + (f" ({self.note})" if self.note else "")


def placed_in(room: Room) -> list[Posting]:
    """Returns everyone in a room, side by side."""
    return [
        Posting(group.monster.name, str(group.number), side, group.note)
        for side in SIDES
        for group in getattr(room, side)
    ]


def in_brief(monsters: Sequence[Posting]) -> str:
    """Returns a room's monsters as one line."""
    return ", ".join(f"maybe {each.worded()}" if each.side == "maybe" else each.worded() for each in monsters)


def _new_line(script: Typescript, room: TypedEntry, line: str) -> Splice:
    """It goes with the room's other fields, or else at the end of its text."""
    keys = (*SIDES, "to_check", "draft", "page")
    if others := [each.start + 1 for key in keys for each in script.fields_of(room, key)]:
        return Splice(script.offset(min(others)), script.offset(min(others)), f"{line}\n")
    heading = script.heading_of(room)
    assert heading
    return script.with_paragraphs(script.end_of(heading, with_subsections=False), line)


def with_list(script: Typescript, room: TypedEntry, key: str, items: Sequence[str]) -> Typescript:
    """Writes one of a room's lists. An empty one is taken out."""
    if isinstance(room.source, Node):
        return with_value(script, room.source, key, list(items) or None)
    line = f"{key.capitalize()}: {', '.join(items)}"
    stretches = script.fields_of(room, key)
    if not items:
        return script.without_fields(stretches)
    if not stretches:
        return script.after(_new_line(script, room, line))
    script = script.without_fields(stretches[1:])
    start, end = script.span_of(stretches[0])
    label = re.match(rf"(?i)[\s*_+-]*{key}[*_]*:[*_]* (?=\S)", script.text[start:end])
    return script.after(Splice(start, end, f"{label[0]}{', '.join(items)}\n" if label else f"{line}\n"))
