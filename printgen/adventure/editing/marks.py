"""Finds an entry again after its file has changed, so that a form never writes into another's."""

from collections.abc import Sequence
from zlib import crc32

from yaml import Node

from printgen.adventure.editing.revising import value_of
from printgen.adventure.editing.splicing import field_of, name_of, words_of
from printgen.model.names import name_key


def _digest(value: object) -> str:
    return f"{crc32(repr(value).encode()):08x}"


def _name(entry: Node) -> str:
    return name_key(name_of(entry))


def _facts(entries: Sequence[Node], index: int) -> list[str]:
    """Its name, all its fields, and who the others are."""
    name = _name(entries[index])
    others = [_name(each) or words_of(field_of(each, "class")) for each in entries]
    del others[index]
    return [name and _digest(name), _digest(value_of(entries[index])), _digest(others)]


def mark_of(entries: Sequence[Node], index: int) -> str:
    """Returns what to know an entry by."""
    return "-".join([str(index), *_facts(entries, index)])


def marked(entries: Sequence[Node], mark: str) -> int | None:
    """Finds the entry that has a mark.

    It is the one that is unchanged, or has its name, or has its place among the same others.
    """
    was_at, name, fields, others = [*mark.split("-"), "", "", ""][:4]
    index = int(was_at) if was_at.isdecimal() and len(was_at) < 10 else 0
    nearest_first = sorted(range(len(entries)), key=lambda place: abs(place - index))
    if index < len(entries) and _facts(entries, index)[::2] == [name, others]:
        return index
    unchanged = (place for place in nearest_first if _digest(value_of(entries[place])) == fields)
    named = (place for place in nearest_first if _digest(_name(entries[place])) == name)
    found = next(unchanged, next(named, None))
    if found is None and index < len(entries) and _facts(entries, index)[2] == others:
        return index
    return found
