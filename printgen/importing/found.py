"""What an import was asked for, and what it has found."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from printgen.adventure.loading.syntax.nodes import Keys
from printgen.games.game import Game
from printgen.games.old_school.stat_lines import StatLines
from printgen.support.files.reading import Inputs
from printgen.support.problems import Position

# Until problems are shown, a sheet's name rides along with its file's, after a letter that no name has.
SHEET_MARK = "\0"


@dataclass(frozen=True)
class Choices:
    """The flags of an import."""

    game: Game
    ac: str | None = None
    section: str | None = None
    encoding: str = "utf-8"
    any_script: bool = False
    keep_pages: bool = False
    room_like: tuple[str, ...] = ()
    inputs: Inputs = field(default_factory=Inputs)

    @cached_property
    def stat_lines(self) -> StatLines:
        """How the game's stat blocks are read."""
        return StatLines(self.game)


@dataclass
class Found:
    """One entry. Its values point at the line or cell that they came from."""

    section: str
    record: Keys
    source: str = ""  # kept as a comment
    scale: str = ""  # of its armour class


@dataclass(frozen=True)
class NoValue:
    """A cell that should have a value, and has none."""

    what: str
    mend: str

    @classmethod
    def error(cls, shown: str) -> "NoValue":
        """For a cell that shows an error, such as `#REF!`."""
        return cls(f"the error {shown}" if shown else "an error", "mend its formula, or type its value")


@dataclass(frozen=True)
class Covered:
    """A cell that is merged into one to its left."""

    by: int  # that cell's column


@dataclass(frozen=True)
class Sheet:
    """Rows of cells. A row's number is its line, in a text file."""

    file: str
    name: str
    rows: list[tuple[int, list[Any]]]

    def at(self, row: int, column: int = 0) -> Position:
        """The place of a cell. Columns count from 0."""
        return Position(f"{self.file}{SHEET_MARK}{self.name}", row, column + 1)
