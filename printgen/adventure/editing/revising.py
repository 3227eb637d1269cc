"""Gives one field of a GM's YAML a new value, by the smallest splice that reads back as it should."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from yaml import CollectionNode, MappingNode, Node, ScalarNode, SequenceNode

from printgen.adventure.editing.splicing import (
    ALIAS,
    Splice,
    appended,
    column_of,
    comments_in,
    end_of,
    field_of,
    line_end,
    start_of,
    words_of,
)
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.syntax import writing
from printgen.model.names import keyword
from printgen.support.problems import Mistake

Value = Any  # text, or lists and dictionaries of it
_NULL = "tag:yaml.org,2002:null"


def value_of(node: Node, changed: tuple[Node, Value] | None = None) -> Value:
    """Returns a node as plain values.

    With `changed`, it is what the value would be if that node had another.
    """
    if changed and node is changed[0]:
        return changed[1]
    if isinstance(node, MappingNode):
        return {words_of(key): value_of(each, changed) for key, each in node.value}
    if isinstance(node, SequenceNode):
        return [value_of(each, changed) for each in node.value]
    return "" if node.tag == _NULL else node.value


def _unquoted(value: Value) -> object:
    """Loading takes every scalar as text, so numbers need no quotes."""
    if isinstance(value, dict):
        return {key: _unquoted(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_unquoted(each) for each in value]
    if re.fullmatch(r"0|-?[1-9]\d{0,14}", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)


def spellings(value: Value, indent: int = 0) -> Iterator[str]:
    """Yields ways to type it, plainest first. Not all will do everywhere."""
    if isinstance(value, str) and "\n" in value:
        lines = (f"{' ' * (indent + 2)}{line}".rstrip() for line in value.split("\n"))
        yield "\n".join(["|-", *lines])
    yield writing.inline(_unquoted(value))
    yield writing.inline(_unquoted(value), in_brackets=True)


def _key_start(mapping: Node) -> int:
    return start_of(mapping.value[-1][0]) if mapping.value else start_of(mapping)


def _without(text: str, collection: CollectionNode, index: int) -> Splice:
    """Takes out one item, or one field. Its comments stay."""
    pairs = [each if isinstance(each, tuple) else (each, each) for each in collection.value]
    (first, last), is_last = pairs[index], index == len(pairs) - 1
    start, end = start_of(first), end_of(last)
    if collection.flow_style:
        if is_last:
            return Splice(end_of(pairs[index - 1][1]) if index else start, end, "")
        return Splice(start, end + len(re.split(r"[^\s,]", text[end:], maxsplit=1)[0]), "")
    if isinstance(collection, SequenceNode):
        start = text.rfind("-", 0, start)
    if len(pairs) == 1:
        return Splice(start, end, "[]" if isinstance(collection, SequenceNode) else "{}")
    line_start, stop = start - column_of(text, start), line_end(text, end)
    if comments := [*comments_in(text, last), *re.findall("#.*", text[end:stop])]:
        return Splice(start, stop, " ".join(comments))
    if text[line_start:start].strip():
        # It follows its entry's dash, and so now does what was under it.
        return Splice(start, len(text) - len(text[stop:].lstrip()), "")
    return Splice(line_start, min(stop + 1, len(text)), "")


def _whole(text: str, node: Node, value: Value, indent: int) -> Iterator[Splice]:
    start, end = start_of(node), end_of(node)
    anchor = "".join(re.findall(r"\A&\S+\s+", text[start:end]))
    comments = "".join(f"  {each}" for each in comments_in(text, node))
    is_under_its_key = isinstance(node, CollectionNode) and not node.flow_style
    colon = len(text[:start].rstrip())
    if is_under_its_key and text[:colon].endswith(":") and not anchor:
        start = colon
    space = "" if text[start - 1].isspace() or text[start - 1] in "[{" else " "
    for typed in spellings(value, indent):
        head, newline, rest = typed.partition("\n")
        yield Splice(start, end, f"{space}{anchor}{head}{comments}{newline}{rest}")


def _in_a_list(text: str, node: SequenceNode, value: list[Value]) -> Iterator[Splice]:
    old = value_of(node)
    first = next((n for n, (a, b) in enumerate(zip(old, value, strict=False)) if a != b), None)
    first = min(len(old), len(value)) if first is None else first
    if len(value) == len(old) + 1 and first == len(old):
        yield from (appended(text, node, typed) for typed in spellings(value[-1]))
    elif len(value) == len(old) - 1:
        yield _without(text, node, first)
    elif first < len(old) == len(value):
        item = node.value[first]
        yield from _splices(text, item, value[first], column_of(text, start_of(item)))


def _in_a_mapping(text: str, node: MappingNode, value: dict[str, Value]) -> Iterator[Splice]:
    old, indent = value_of(node), column_of(text, _key_start(node))
    for index, (key, each) in enumerate(node.value):
        if key.value not in value:
            yield _without(text, node, index)
        elif value[key.value] != old[key.value]:
            yield from _splices(text, each, value[key.value], indent)
    for key in value.keys() - old.keys():
        yield from (appended(text, node, f"{key}: {typed}") for typed in spellings(value[key], 0))


def _splices(text: str, node: Node, value: Value, indent: int) -> Iterator[Splice]:
    """Yields those that might do it, smallest first."""
    if isinstance(node, SequenceNode) and isinstance(value, list):
        yield from _in_a_list(text, node, value)
    if isinstance(node, MappingNode) and isinstance(value, dict):
        yield from _in_a_mapping(text, node, value)
    yield from _whole(text, node, value, indent)


def revision(script: Typescript, node: Node, value: Value) -> Splice:
    """Returns the splice that gives the node this value, and changes no other. Raises `Mistake`."""
    wanted = [value_of(root, (node, value)) for root in script.roots]
    for splice in _splices(script.text, node, value, column_of(script.text, start_of(node))):
        with suppress(Mistake):
            if [value_of(root) for root in script.after(splice).roots] == wanted:
                return splice
    raise Mistake("this is typed in a way that only you can change", "change it in the text")


def _fields_of(entry: Node) -> Value:
    return {"name": entry.value} if isinstance(entry, ScalarNode) else value_of(entry)


def _fields_with(entry: Node, key: str, value: Value) -> Value:
    old = field_of(entry, keyword(key))
    if entry.tag == ALIAS or (old and old.tag == ALIAS):
        raise Mistake("this is not written out here", "change it where it is")
    fields = _fields_of(entry)
    typed_key = next((each for each in fields if keyword(each) == keyword(key)), key)
    fields[typed_key] = value
    if value in ("", None):
        del fields[typed_key]
    return fields


def field_revision(script: Typescript, entry: Node, key: str, value: Value) -> Splice:
    """Gives a field of an entry a new value. The entry may be just a name. Raises `Mistake`."""
    return revision(script, entry, _fields_with(entry, key, value))


def with_value(script: Typescript, entry: Node, key: str, value: Value) -> Typescript:
    """Returns the file with that field set. An empty value takes the field out."""
    fields = _fields_with(entry, key, value)
    if fields == _fields_of(entry):
        return script
    return script.after(revision(script, entry, fields))
