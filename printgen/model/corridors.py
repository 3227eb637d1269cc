"""A corridor that the content draws, square for square."""

from typing import Annotated

from printgen.model.entry import Entry, about, needed
from printgen.model.fields import Name, one_of
from printgen.model.places import CORNER

STANDS_IN_A_CORRIDOR = ("open", "archway", "door", "locked", "secret", "portcullis", "stairs")


class Corridor(Entry):
    """A straight run of squares. Squares that touch are joined, to each other and to pinned rooms."""

    noun = "corridor"

    at: Annotated[tuple[int, int], CORNER] = needed("Its first square, such as [4, -2].")
    to: Annotated[tuple[int, int] | None, CORNER] = about("Its last square, in line with the first.", None)
    kind: Annotated[str, one_of(*STANDS_IN_A_CORRIDOR)] = about("What stands in its first square.")
    down: Annotated[str, one_of("north", "east", "south", "west")] = about("The way that stairs go down.")
    floor: Name = about("The name of its floor. Absent: the first that has a pinned room.")

    @property
    def cells(self) -> list[tuple[int, int]]:
        """All the squares that it covers."""
        (left, right), (top, bottom) = map(sorted, zip(self.at, self.to or self.at, strict=True))
        return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]
