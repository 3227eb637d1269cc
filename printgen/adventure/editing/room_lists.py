"""Writes the lists of a room again, in Markdown or in YAML."""

import re
from collections.abc import Collection, Sequence

from yaml import Node

from printgen.adventure.editing.revising import with_value
from printgen.adventure.editing.splicing import Splice
from printgen.adventure.editing.typescript import TypedEntry, Typescript
from printgen.model.names import name_key, plural, singulars
from printgen.model.pages import Group


def worded(group: Group, names: Collection[str]) -> str:
    """`4 Skeletons (asleep)`, unless the plural would be taken for another of the `names`."""
    name, many = group.monster.name, plural(group.monster.name)
    namesakes = {name_key(each) for each in (many, *singulars(many))} & set(map(name_key, names))
    is_plural = str(group.number) != "1" and namesakes == {name_key(name)}
    return f"{group.number} {many if is_plural else name}" + (f" ({group.note})" if group.note else "")


def with_list(script: Typescript, room: TypedEntry, key: str, items: Sequence[str], above: int) -> Typescript:
    """A list that the room lacks goes above the line `above`. An empty one is taken out."""
    if isinstance(room.source, Node):
        return with_value(script, room.source, key, list(items) or None)
    line = f"{key.capitalize()}: {', '.join(items)}\n"
    stretches = script.fields_of(room, key)
    if not stretches:
        return script.after(Splice(script.offset(above), script.offset(above), line)) if items else script
    for stretch in reversed(stretches[1:] if items else stretches):
        script = script.after(script.without_lines(stretch.start + 1, stretch.end))
    if not items:
        return script
    start, end = script.offset(stretches[0].start + 1), script.offset(stretches[0].end + 1)
    label = re.match(rf"(?i)[\s*_+-]*{key}[*_]*:[*_]* (?=\S)", script.text[start:end])
    return script.after(Splice(start, end, f"{label[0]}{', '.join(items)}\n" if label else line))
