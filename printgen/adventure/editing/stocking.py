"""Puts a monster into a room, in whichever way the room's monsters are written."""

import re

from yaml import CollectionNode, MappingNode, Node, SequenceNode

from printgen.adventure.editing.revising import field_revision
from printgen.adventure.editing.splicing import ALIAS, Splice, appended, field_of, words_of
from printgen.adventure.editing.typescript import TypedEntry, Typescript
from printgen.adventure.loading.syntax import writing
from printgen.adventure.loading.syntax.labels import FIELD
from printgen.adventure.loading.syntax.nodes import Items, Keys, Text
from printgen.model.counts import NUMBER_OR_WORD, PER_PLAYER
from printgen.model.names import name_key, plural, split_list
from printgen.support.problems import Mistake

_PLAIN_NAME = re.compile(r"[\w '’-]+(?: \([\w '’-]+\))?")  # nothing in it can part a list


def as_an_item(name: str) -> str:
    """Returns a name as a room's list can hold it."""
    return name if _PLAIN_NAME.fullmatch(name) else f"[[{name}]]"


def _listed(node: Node | None) -> list[str]:
    if isinstance(node, MappingNode):
        return [words_of(name) for name, _ in node.value]
    if isinstance(node, SequenceNode):
        return [name for item in node.value for name in _listed(item)]
    return split_list(words_of(node))


def _under_heading(room: Keys) -> list[Text]:
    monsters = room.get("monsters")
    return [item for item in monsters if isinstance(item, Text)] if isinstance(monsters, Items) else []


def is_in_room(name: str, room: TypedEntry) -> bool:
    """Whether the room's text lists that monster."""
    source = room.source
    items = _listed(field_of(source, "monsters")) if isinstance(source, Node) else _under_heading(source)
    number = rf"(?:{NUMBER_OR_WORD})(?: ?{PER_PLAYER})?"
    named = f"{re.escape(name_key(name))}|{re.escape(name_key(plural(name)))}"
    count_before, count_after = rf"{number} (?:[x×] )?", rf":? ?[(x×]* ?{number}\)?"
    phrase = rf"(?i)(?:^|, | and )(?:{count_before})?(?:{named})(?:{count_after})?(?:$|, | and )"
    return bool(re.search(phrase, name_key(", ".join(items))))


def is_in_bestiary(name: str, script: Typescript) -> bool:
    """Whether the file has an entry of that name."""
    return any(name_key(entry.name) == name_key(name) for entry in script.typed("bestiary"))


def _in_yaml(script: Typescript, room: Node, name: str, number: str) -> Splice:
    monsters, item = field_of(room, "monsters"), name if number == "1" else f"{number} {name}"
    if monsters and monsters.tag == ALIAS:
        raise Mistake("this room's monsters are not written out here", "add it where they are")
    if isinstance(monsters, CollectionNode):
        if isinstance(monsters, MappingNode):
            return appended(script.text, monsters, f"{writing.inline(name, in_brackets=True)}: {number}")
        return appended(script.text, monsters, writing.inline(item, in_brackets=True))
    line = words_of(monsters).strip()
    if line.lower() in ("", "~", "null", "none"):
        return field_revision(script, room, "monsters", {name: number})
    if _PLAIN_NAME.fullmatch(name):
        return field_revision(script, room, "monsters", f"{line}, {item}")
    return field_revision(script, room, "monsters", [*split_list(line), item])


def _is_a_whole_list(line: str) -> bool:
    field = FIELD.fullmatch(line)
    runs_on = line.endswith((",", ";", " and")) or line.count("(") > line.count(")")
    return bool(field and field[3].strip()) and not runs_on


def with_monster(script: Typescript, room: TypedEntry, name: str, number: str) -> Splice:
    """Adds to a room's monsters. Raises `Mistake`."""
    if isinstance(room.source, Node):
        return _in_yaml(script, room.source, name, number)
    typed = as_an_item(name) if number == "1" else f"{number} {as_an_item(name)}"
    if there := _under_heading(room.source):
        last = there[-1].at.line or 1
        start = script.offset(last)
        line = script.text[start : script.offset(last + 1)].rstrip()
        if _is_a_whole_list(line):
            end = start + len(line.removesuffix("."))
            return Splice(end, end, f", {typed}")
    heading = script.heading_of(room)
    assert heading
    return script.with_paragraphs(script.end_of(heading, with_subsections=False), f"Monsters: {typed}")
