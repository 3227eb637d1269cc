"""The club that hands out the bookmarks, and the QR code of its address."""

from functools import lru_cache
from typing import Annotated

from printgen.model.entry import Entry, Image, about
from printgen.model.fields import Line, Name, parsed
from printgen.support.paper import MM, Size
from printgen.support.problems import Mistake, quoted

# A square of the code is then over four dots of a 200 dpi picture.
LEAST_SQUARE = 0.55 * MM
USUAL_SQUARE = 0.8 * MM
QUIET_SQUARES = 4  # the blank border that scanners need
BOOKMARK_MARGINS = 13 * MM
BOOKMARK_SHARE = 0.25  # of its height
MOST_BYTES = 1000  # far more than any bookmark holds


def _address(text: str) -> str:
    if len(text.split()) > 1:
        raise Mistake(f"{quoted(text)} has a space in it", "give just the address, and put words in `text`")
    if len(text.encode()) > MOST_BYTES:
        raise Mistake("it is too long to scan", "use a shorter address", "limit")
    return text.strip()


class Club(Entry):
    """Who runs the game, for the bookmark's back and the sign-up sheet."""

    noun = "club"

    name: Name = about("The club's name.")
    text: Line = about("A line, such as when and where it meets.")
    logo: Image = about("A picture's file, found beside this file.", None)
    url: Annotated[str, parsed(_address)] = about("An address, printed as text and as a QR code.")

    def missing(self) -> list[str]:
        """A club needs something to print."""
        return [] if self.name or self.text or self.logo or self.url else ["name"]


@lru_cache(maxsize=8)
def qr_code(url: str) -> tuple[tuple[int, ...], ...]:
    """Returns rows of squares, 1 for black, with the border."""
    import segno

    code = segno.make_qr(url, error="m", encoding="utf-8")
    return tuple(map(tuple, code.matrix_iter(border=QUIET_SQUARES)))


def room_for_code(bookmark: Size) -> float:
    """Returns the longest side that a QR code may have on such a bookmark."""
    return min(bookmark.width - BOOKMARK_MARGINS, bookmark.height * BOOKMARK_SHARE)
