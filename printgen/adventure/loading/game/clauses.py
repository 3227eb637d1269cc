"""Reads a `game.yaml` as a `Definition`, by its fields' annotations.

Each thing is read from its layers: what the game that it is `based_on` says, and then what it says itself.
"""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Items, Keys, Node, Null, Text
from printgen.games.definition import Clause, Many, WithPlace
from printgen.model.entry import Source
from printgen.model.fields import NAME
from printgen.model.names import did_you_mean, keyword, nearest, split_list
from printgen.support import limits
from printgen.support.problems import Problems, listed, quoted

C = TypeVar("C", bound=Clause)
# What people call a key, and what it is called.
_MEANT = {"name": "title", "monsters": "monster", "pregens": "pregen", "character": "pregen", "formula": "is"}


def _fields(kind: type[Clause]) -> dict[str, dataclasses.Field[Any]]:
    """By their keys. `is` and `for` cannot be names in Python."""
    return {
        each.name.rstrip("_"): each
        for each in dataclasses.fields(kind)
        if each.name not in ("typed", "source")
    }


def _is_required(field: dataclasses.Field[Any]) -> bool:
    return field.default is dataclasses.MISSING and field.default_factory is dataclasses.MISSING


def _laid_over(layers: list[Node], node: Node) -> list[Node]:
    """A key with no value takes out all that lay beneath it."""
    return [] if isinstance(node, Null) else [*layers, node]


def cut_formulas(node: Node) -> Iterator[Text]:
    """Yields the formulas that YAML has cut short.

    In `{is: max(0, hp)}`, YAML ends the formula at the comma, and takes `hp)` for a key.
    """
    if isinstance(node, Keys):
        for value, after in pairwise(node.values()):
            if isinstance(value, Text) and isinstance(after, Null) and value.count("(") > value.count(")"):
                yield value
        for value in node.values():
            yield from cut_formulas(value)
    elif isinstance(node, Items):
        for item in node:
            yield from cut_formulas(item)


class ClauseReader:
    """Reports every mistake at its place. What it returns is whole only if it has reported no error."""

    def __init__(self, problems: Problems) -> None:
        self._problems, self._reader = problems, Reader(problems, {})

    def clause(self, kind: type[C], layers: Sequence[Node], typed: str = "") -> C | None:
        """Reads one clause from its layers. `typed` is its name, if it is in a mapping."""
        fields = _fields(kind)
        given: dict[str, list[Node]] = {}
        for layer in layers:
            if (record := self._record(kind, layer, typed)) is None:
                return None
            for key, node in record.items():
                given[key] = _laid_over(given.get(key, []), node)
        given = {key: nodes for key, nodes in given.items() if nodes}
        values = {}
        for key, nodes in given.items():
            subject = typed if typed and key == kind.bare else key
            values[fields[key].name] = self._value(fields[key].type, nodes, subject)
        at = layers[-1].at
        lacking = [
            key
            for key, field in fields.items()
            if _is_required(field) and values.get(field.name) in (None, {})
        ]
        for key in lacking:
            if key not in given or not given[key][-1]:
                self._reader.missing(
                    f"the {kind.noun} {quoted(typed)}" if typed else f"this {kind.noun}", at, key
                )
        if lacking:
            return None
        return kind(
            typed=str(typed), source=Source(at, {key: nodes[-1].at for key, nodes in given.items()}), **values
        )

    def _record(self, kind: type[Clause], node: Node, typed: str) -> Keys | None:
        if isinstance(node, Keys):
            return self._reader.known_keys(node, _fields(kind), kind.noun, _MEANT)
        if kind.bare:
            return Keys(node.at, **{kind.bare: node})
        subject = f"`{typed}`" if typed else f"this {kind.noun}"
        found = quoted(node) if isinstance(node, Text) else "a list"
        mend = f"write it as {{key: value}}, with keys such as {listed(list(_fields(kind))[-6:], 'and')}"
        self._problems.error(node.at, "wrong-type", f"{subject} must have keys, not be {found}", mend)
        return None

    def _value(self, annotation: Any, layers: Sequence[Node], subject: str) -> Any:
        if get_origin(annotation) is Mapping:
            return self.named(get_args(annotation)[1], layers, subject)
        if isinstance(annotation, UnionType):
            annotation = get_args(annotation)[0]
        if isinstance(annotation, type):
            return self.clause(annotation, layers)
        [mark], node = annotation.__metadata__, layers[-1]
        if isinstance(mark, Many):
            items = self._reader.items(node, subject, split_list if mark.on_one_line else None)
            return tuple(self._value(mark.each, [item], subject) for item in items)
        self._reader.check_words(node)
        with self._problems.catching(node.at, f"`{subject}`"):
            return mark.read(node, node.at) if isinstance(mark, WithPlace) else mark.read(node)
        return None

    def named(self, kind: type[C], layers: Sequence[Node], subject: str) -> dict[str, C]:
        """The clauses of a mapping, by their names."""
        entries: dict[str, tuple[str, list[Node]]] = {}
        for layer in layers:
            beneath = dict(entries)
            for typed, node in self._pairs(kind, layer, subject):
                name = keyword(typed)
                if entries.get(name) is not beneath.get(name):
                    self._problems.error(node.at, "duplicate-key", f"`{typed}` is given twice", "keep one")
                elif not isinstance(node, Null):
                    first, nodes = beneath.get(name, (typed, []))
                    entries[name] = first, [*nodes, node]
                elif name in beneath:
                    del entries[name]
                elif kind.bare or beneath or any(map(_is_required, _fields(kind).values())):
                    self._has_no_value(kind, typed, node, list(beneath))
                else:
                    entries[name] = typed, [Keys(node.at)]
        if len(entries) > limits.GAME_ENTRIES:
            cause = f"`{subject}` has {len(entries):,} entries"
            self._problems.error(layers[-1].at, "limit", cause, f"keep it to {limits.GAME_ENTRIES}")
            return {}
        clauses = {name: self.clause(kind, nodes, typed) for name, (typed, nodes) in entries.items()}
        return {name: clause for name, clause in clauses.items() if clause}

    def _pairs(self, kind: type[Clause], layer: Node, subject: str) -> Iterator[tuple[str, Node]]:
        """Stats that have only names may be a list."""
        if isinstance(layer, Keys):
            for typed, node in layer.items():
                with self._problems.catching(layer.place_of(typed), f"a name in `{subject}`"):
                    yield NAME.read(typed), node
            return
        items = self._reader.items(layer, subject, split_list)
        if kind.bare or not all(isinstance(item, Text) for item in items):
            mend = f"write each {kind.noun} on a line of its own under it, as `name: …`, with no dash"
            self._problems.error(layer.at, "wrong-type", f"`{subject}` must have names and values", mend)
        else:
            yield from ((str(item), Keys(item.at)) for item in items)

    def _has_no_value(self, kind: type[Clause], typed: str, node: Node, beneath: list[str]) -> None:
        cause = f"`{typed}` has no value"
        mend = "give it one; or, if a comma cut it off the text before it, put that whole text in quotes"
        if beneath:
            cause += f", so it would be taken out, but there is no such {kind.noun} to take out"
            if kind.bare:
                mend = "give it a value, or take this line out"
            else:
                mend = f"to add it, write `{typed}: {{}}`"
        self._problems.error(
            node.at, "bad-value", cause, did_you_mean(typed, nearest(typed, beneath)) or mend
        )
