"""The GM's own look, once its stylesheet has been checked."""

from dataclasses import dataclass
from pathlib import Path

from printgen.problems import NOWHERE, Position

BUNDLED_FAMILY = "Alegreya Sans"
COLOUR_VARIABLES = ("accent", "ink", "faint", "rule", "tint", "background", "back-background")
FONT_VARIABLES = ("font", "heading-font")


@dataclass(frozen=True)
class Style:
    css: str = ""
    path: Path | None = None
    at: Position = NOWHERE
    variables: tuple[tuple[str, str], ...] = ()
    families: tuple[str, ...] = ()
    fonts: tuple[Path, ...] = ()
    # Each file that the stylesheet names, with a digest of its bytes.
    files: tuple[tuple[Path, str], ...] = ()
