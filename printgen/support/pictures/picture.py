"""A picture that has been opened and found sound."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from printgen.support.options import read_length
from printgen.support.paper import Size
from printgen.support.problems import NOWHERE, Mistake, Position, quoted

KINDS = "PNG, JPEG, WebP, AVIF, GIF, BMP, TIFF, HEIC, SVG or PDF"
_JPEG = (".jpg", ".jpeg", ".jfif", ".jpe", ".pjpeg")
_OTHER_RASTERS = (".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif")
SUFFIXES = (*_JPEG, *_OTHER_RASTERS, ".svg", ".pdf")


@dataclass(frozen=True)
class Picture:
    """A picture's bytes, and what layout needs to know of it."""

    path: Path
    digest: str
    kind: Literal["raster", "svg", "pdf"]
    size: Size  # upright, in CSS pixels
    data: bytes = field(compare=False, repr=False)
    sized: bool = True  # false of an SVG that has a shape, but takes whatever room it is given
    width: str | float = ""  # as the GM asks: `column`, `page`, or so many points
    page: int = 0  # of a PDF
    at: Position = field(default=NOWHERE, compare=False, repr=False)


def read_width(text: str) -> str | float:
    """Reads `column`, `page` or a length. Raises `Mistake`."""
    if text.strip().lower() in ("", "column", "page"):
        return text.strip().lower()
    if not (length := read_length(text)):
        mend = "use column, page, or a length such as 60mm"
        raise Mistake(f"{quoted(text)} is not a picture's width", mend)
    return length


def broken(path: Path) -> Mistake:
    """Returns the mistake for a picture that cannot be opened."""
    return Mistake(f"{quoted(path.name)} is not a sound {KINDS}", "open it and save it again", "bad-picture")
