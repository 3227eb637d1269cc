"""A look's frames, windows and tick boxes. Each is drawn once in a batch, and stamped wherever it stands.

An ornament is an SVG, stretched to its place. One with no `viewBox` keeps the size of its lines and corners,
and places them by percentages. Lengths here are CSS pixels.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple
from xml.etree import ElementTree

from printgen.pdf.rendering.sides import Look
from printgen.pdf.rendering.weasy import SVGImage

REACH = 0.25  # of its longer side, by which one may stand out of its place
_FILL = re.compile(r' fill="[^"]*"')


class Ornament(NamedTuple):
    """One of a look's, and where it stands."""

    name: str
    x: float
    y: float
    width: float
    height: float
    scale: float = 1  # of its lines and corners


class Ornaments:
    """Those of one batch."""

    def __init__(self, look: Look) -> None:
        self._look, self._svgs = look, dict(look.ornaments)
        self._forms: dict[tuple[str, float, float], str] = {}

    def _form(self, stream: Any, name: str, width: float, height: float) -> str:
        """Returns the name of the Form XObject that draws it."""
        if (name, width, height) not in self._forms:
            svg = self._look.filled_in(self._svgs[name])
            if self._look.ink_saver:
                svg = _FILL.sub(' fill="none"', svg)
            reach = REACH * max(width, height)
            form = stream.add_group(-reach, -reach, width + 2 * reach, height + 2 * reach)
            # A transparency group is slow to print, and nothing here is transparent.
            del form.extra["Group"]
            SVGImage(ElementTree.fromstring(svg), None, None, None).draw(form, width, height, None)
            self._forms[name, width, height] = form.id
        return self._forms[name, width, height]

    def drawing(self, stream: Any, ornaments: Iterable[Ornament]) -> bytes:
        """Those that the look lacks are left out."""
        operations = []
        for name, x, y, width, height, scale in ornaments:
            if name in self._svgs:
                form = self._form(stream, name, round(width / scale, 1), round(height / scale, 1))
                operations.append(f"q {scale:.3g} 0 0 {scale:.3g} {x:.2f} {y:.2f} cm /{form} Do Q")
        return " ".join(operations).encode()
