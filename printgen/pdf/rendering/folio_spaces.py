"""Room for a page number, which is filled in once the book's pages are known.

So a room is set once, and stays in the cache however the pages round it move.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from printgen.pdf.rendering.sides import folio_mark
from printgen.support.paper import PX

_SPACE = re.compile(r'src="(folio:(\w+)/([\d.]+)/([\d.]+))"')
_DESCENT = 0.3  # of the text font, and so of a number's proof


@dataclass(frozen=True)
class FolioSpace:
    """It acts as a picture for WeasyPrint. It stands on the line, one pixel high."""

    name: str
    width: float
    text: float

    def get_intrinsic_size(self, *_: object) -> tuple[float, float, None]:
        """Tells WeasyPrint how much room to leave."""
        return self.width / PX, 1, None

    def draw(self, stream: Any, *_: object) -> None:
        """Leaves a mark, where the number will be drawn."""
        stream.transform(a=1 / PX, d=-1 / PX, f=1 + _DESCENT * self.text / PX)
        stream.stream.append(folio_mark(self.name))


def folio_spaces_in(html: str) -> Iterator[tuple[str, FolioSpace]]:
    """Yields each folio space in some markup, by its address."""
    for url, name, width, text in _SPACE.findall(html):
        yield url, FolioSpace(name, float(width), float(text))
