"""The GM's own look, once its stylesheet has been checked."""

from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

from printgen.support.fonts import FontFile
from printgen.support.pictures.picture import Picture
from printgen.support.problems import NOWHERE, Position

COLOUR_VARIABLES = ("accent", "ink", "faint", "rule", "tint", "background", "back-background")
FONT_VARIABLES = ("font", "heading-font")


class FontFace(NamedTuple):
    """A font as the stylesheet loads it."""

    family: str
    bold: bool
    italic: bool
    url: str
    file: FontFile


@dataclass(frozen=True)
class Style:
    """A stylesheet, with the fonts and pictures that it loads."""

    css: str = ""
    path: Path | None = None
    at: Position = NOWHERE
    variables: tuple[tuple[str, str], ...] = ()
    faces: tuple[FontFace, ...] = ()
    files: tuple[tuple[str, FontFile | Picture], ...] = ()  # all that it names, by whole, unquoted URL

    @property
    def families(self) -> list[str]:
        return list(dict.fromkeys(face.family for face in self.faces))

    @property
    def fonts(self) -> list[FontFile]:
        return [face.file for face in self.faces]

    @property
    def imitations(self) -> list[tuple[FontFace, FontFace]]:
        """Returns each bold or italic that a family lacks, and the face to make it from."""
        made = []
        for family, bold, italic in product(self.families, (False, True), (False, True)):
            kin = [face for face in self.faces if face.family == family]
            plainer = [face for face in kin if face.bold <= bold and face.italic <= italic]
            base = max(plainer, key=lambda face: face.bold + face.italic, default=None)
            if base and (base.bold, base.italic) != (bold, italic):
                made.append((base._replace(bold=bold, italic=italic), base))
        return made
