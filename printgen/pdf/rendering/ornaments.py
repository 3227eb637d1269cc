"""A look's frames, windows and tick boxes. Each is drawn once, and stamped wherever it stands.

An ornament is an SVG, stretched to its place. One with no `viewBox` keeps the size of its lines and corners,
and places them by percentages. Lengths here are CSS pixels.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree import ElementTree

from printgen.pdf.rendering.recording import Recorder, Recording, XObject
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
    """Those of one look."""

    def __init__(self, look: Look) -> None:
        self._look, self._svgs = look, dict(look.ornaments)
        self._forms: dict[str, XObject] = {}

    def _form(self, name: str, width: float, height: float) -> XObject:
        svg = self._look.filled_in(self._svgs[name])
        if self._look.ink_saver:
            svg = _FILL.sub(' fill="none"', svg)
        picture, reach = SVGImage(ElementTree.fromstring(svg), None, None, None), REACH * max(width, height)
        recording = Recorder().record(lambda stream: picture.draw(stream, width, height, None))
        return XObject(recording, (-reach, -reach, width + 2 * reach, height + 2 * reach))

    def drawn(self, ornaments: Iterable[Ornament]) -> Recording:
        """Returns the drawing of those that the look has."""
        operations, forms = [], {}
        for name, x, y, width, height, scale in ornaments:
            if name in self._svgs:
                size = round(width / scale, 1), round(height / scale, 1)
                key = f"{name}-{size[0]}-{size[1]}"
                if key not in self._forms:
                    self._forms[key] = self._form(name, *size)
                forms[key] = self._forms[key]
                operations.append(f"q {scale:.3g} 0 0 {scale:.3g} {x:.2f} {y:.2f} cm /{key} Do Q")
        return Recording(" ".join(operations).encode(), forms=forms)
