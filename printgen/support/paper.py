"""Sizes of paper and of pieces. All lengths are in points."""

from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4
PX = 0.75  # a CSS pixel
UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}


class Size(NamedTuple):
    """A width and a height."""

    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def halved(self) -> "Size":
        """One of the two pages that a portrait leaf is cut or folded into."""
        return Size(self.height / 2, self.width)

    @property
    def portrait(self) -> "Size":
        return Size(min(self), max(self))

    def __str__(self) -> str:
        return f"{round(self.width / MM, 1):g}x{round(self.height / MM, 1):g}mm"


class Rect(NamedTuple):
    """Measured from the top left corner, as a page is read."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def overlaps(self, other: "Rect") -> bool:
        """Whether they share more than an edge."""
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def nearest(self, point: tuple[float, float]) -> tuple[float, float]:
        """Returns its point that is nearest to this one, which is the point itself if that is inside."""
        return min(max(point[0], self.x), self.right), min(max(point[1], self.y), self.bottom)

    def within(self, other: "Rect") -> "Rect":
        """Returns as much of it as is inside the other."""
        (x, y), (right, bottom) = other.nearest((self.x, self.y)), other.nearest((self.right, self.bottom))
        return Rect(x, y, right - x, bottom - y)

    def grown(self, by: float) -> "Rect":
        """Returns it with that much more on every side."""
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


def turned_spot(spot: tuple[float, float], turn: int) -> tuple[float, float]:
    """Returns where a spot, in fractions of a page, is once the page is turned clockwise."""
    x, y = spot
    return {0: (x, y), 90: (1 - y, x), 180: (1 - x, 1 - y), 270: (y, 1 - x)}[turn % 360]


def inches(width: float, height: float) -> Size:
    """Returns a size that is given in inches."""
    return Size(width * INCH, height * INCH)


PAPERS = {
    "letter": inches(8.5, 11),
    "a4": Size(210 * MM, 297 * MM),
    "legal": inches(8.5, 14),
    "a3": Size(297 * MM, 420 * MM),
    "tabloid": inches(11, 17),
    "a5": Size(148 * MM, 210 * MM),
    "half-letter": inches(5.5, 8.5),
}
CARDS = {
    "poker": inches(2.5, 3.5),
    "bridge": inches(2.25, 3.5),
    "tarot": inches(2.75, 4.75),
    "index": inches(3, 5),
}
BOOKMARK = inches(2, 6)
LARGE_PRINT_CARD = inches(3.5, 5)
LARGE_PRINT_BOOKMARK = inches(3, 9)
