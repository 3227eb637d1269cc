"""One thing to keep, hand over or cut out."""

from dataclasses import dataclass

from printgen.pdf.rendering.sides import Side
from printgen.support.problems import Position


@dataclass(frozen=True, eq=False)
class Piece:
    """A card, a sheet, a handout: its sides as markup, and how many are wanted."""

    label: str
    front: Side
    back: Side | None = None
    copies: int = 1
    fills_page: bool = False  # repeat it until its last leaf is full
    is_written_on: bool = False  # so each run needs its own, though its part comes once

    @property
    def sides(self) -> list[Side]:
        return [self.front, self.back] if self.back else [self.front]

    @property
    def at(self) -> Position:
        """The piece's place in the source."""
        return self.front.at
