"""Finds the doubts that are no room's, and takes them out once they have been read."""

from collections.abc import Iterator
from typing import NamedTuple

from yaml import MappingNode, Node, SequenceNode

from printgen.adventure.editing.revising import with_value
from printgen.adventure.editing.splicing import field_of, name_of, scalars_in, words_of
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.syntax.room_lines import Stretch, remarks_of

KEY = "to_check"


class Doubt(NamedTuple):
    """One question, in Markdown."""

    text: str
    about: str = ""  # the name of its monster, item or pregen


def _holders(node: Node) -> Iterator[Node]:
    if field_of(node, KEY):
        yield node
    if isinstance(node, MappingNode):
        for key, value in node.value:
            if words_of(key) != "encounters":
                yield from _holders(value)
    elif isinstance(node, SequenceNode):
        for item in node.value:
            yield from _holders(item)


def _in_yaml(script: Typescript) -> list[Node]:
    return [holder for root in script.roots for holder in _holders(root)]


def _in_markdown(script: Typescript) -> list[Stretch]:
    of_rooms = {each for room in script.typed("encounters") for each in script.fields_of(room, KEY)}
    return [each for each in script.fields if each.key == KEY and each not in of_rooms]


def doubts_outside_rooms(script: Typescript) -> Iterator[Doubt]:
    """Yields those of the packet and of the cast. Raises `Mistake`."""
    for stretch in _in_markdown(script):
        yield from map(Doubt, remarks_of(stretch.text))
    for holder in _in_yaml(script):
        texts = map(words_of, scalars_in(field_of(holder, KEY) or holder))
        yield from (Doubt(text, name_of(holder)) for text in texts if text)


def without_doubts_outside_rooms(script: Typescript) -> Typescript:
    """Takes out those of the packet and of the cast."""
    script = script.without_fields(_in_markdown(script))
    # Each change moves the others, so they are found afresh.
    while holders := _in_yaml(script):
        script = with_value(script, holders[0], KEY, None)
    return script
