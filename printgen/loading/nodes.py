"""YAML as typed: text, lists and keys, each knowing where it stands."""

from collections.abc import Sequence

from printgen.problems import Position


class Text(str):
    __slots__ = ("at", "lines")
    at: Position
    lines: Sequence[str]  # of the file, where the text takes more than one

    def __new__(cls, value: str, at: Position, lines: Sequence[str] = ()) -> "Text":
        text = super().__new__(cls, value)
        text.at, text.lines = at, lines
        return text


class Null:
    """A key with no value. It clears a field that would be inherited."""

    def __init__(self, at: Position) -> None:
        self.at = at


class Items(list["Node"]):
    def __init__(self, at: Position) -> None:
        self.at = at


class Keys(dict[str, "Node"]):
    def __init__(self, at: Position, /, **values: "Node") -> None:
        super().__init__(values)
        self.at = at

    def place_of(self, key: str) -> Position:
        return key.at if isinstance(key, Text) else self.at

    def text(self, key: str) -> Text | None:
        value = self.get(key)
        return value if isinstance(value, Text) and value.strip() else None


Node = Text | Null | Items | Keys
