"""YAML as typed: text, lists and keys, each knowing where it stands."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from printgen.support.problems import Mistake, Position

# What YAML took for a comment beside a value. It is a warning only if the value proves to be words.
Slip = tuple[Position, Mistake]


class Text(str):
    """A scalar, exactly as typed."""

    __slots__ = ("at", "lines", "slips")
    at: Position
    lines: Sequence[str]  # of the file, where the text takes more than one
    slips: Sequence[Slip]

    def __new__(cls, value: str, at: Position, lines: Sequence[str] = ()) -> "Text":
        text = super().__new__(cls, value)
        text.at, text.lines, text.slips = at, lines, ()
        return text

    def place_of(self, words: str) -> Position:
        """Returns where these words stand, in text that may run over many lines."""
        for below, line in enumerate(self.lines):
            if words in line:
                return Position(self.at.file, (self.at.line or 1) + below, line.index(words) + 1)
        return self.at


class Null:
    """A key with no value. It clears a field that would be inherited."""

    def __init__(self, at: Position) -> None:
        self.at = at
        self.slips: Sequence[Slip] = ()


class Items(list["Node"]):
    """A list."""

    def __init__(self, at: Position, items: Iterable["Node"] = ()) -> None:
        super().__init__(items)
        self.at = at


class Keys(dict[str, "Node"]):
    """A mapping."""

    def __init__(self, at: Position, /, **values: "Node") -> None:
        super().__init__(values)
        self.at = at

    def place_of(self, key: str) -> Position:
        """Returns where a key was typed."""
        return key.at if isinstance(key, Text) else self.at

    def text(self, key: str) -> Text | None:
        """Returns a key's value, if that is text and not blank."""
        value = self.get(key)
        return value if isinstance(value, Text) and value.strip() else None


Node = Text | Null | Items | Keys


def _node(value: Any, at: Position) -> Node:
    if isinstance(value, list):
        return Items(at, (_node(each, at) for each in value))
    if isinstance(value, Mapping):
        return as_record(value, at)
    return Null(at) if value is None else Text(str(value), at)


def as_record(fields: Mapping[str, Any], at: Position) -> Keys:
    """Returns plain values as if they had been typed at one place."""
    return Keys(at, **{key: _node(value, at) for key, value in fields.items()})
