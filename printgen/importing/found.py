"""What an import was asked for, and what it has found."""

from dataclasses import dataclass
from typing import Any

from printgen.loading.nodes import Keys
from printgen.problems import Position
from printgen.systems.protocol import System


@dataclass(frozen=True)
class Choices:
    system: System[Any, Any]
    ac: str | None = None
    section: str | None = None
    encoding: str = "utf-8"
    any_script: bool = False


@dataclass
class Found:
    """One entry. Its values point at the line or cell that they came from."""

    section: str
    record: Keys
    source: str = ""  # kept as a comment
    scale: str = ""  # of its armour class


@dataclass(frozen=True)
class Sheet:
    """Rows of cells. A row's number is its line, in a text file."""

    file: str
    name: str
    rows: list[tuple[int, list[Any]]]

    def at(self, row: int, column: int = 0) -> Position:
        # Until problems are shown, the sheet's name rides along with the file's.
        return Position(f"{self.file}\0{self.name}", row, column + 1)
