"""Finds a broken or oversized picture before anything is rendered."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from printgen.support.fonts import FontFile
from printgen.support.pictures.picture import Picture
from printgen.support.problems import Mistake


def open_picture(path: Path, data: bytes, fonts: Sequence[FontFile] = ()) -> tuple[Picture, list[Mistake]]:
    """The picture, and a warning for each thing in it that cannot be drawn. Raises `Mistake`."""
    digest = sha256(data).hexdigest()
    if path.suffix.lower() == ".svg":
        from printgen.support.pictures.svg import open_svg

        return open_svg(path, digest, data, fonts)
    if data.startswith(b"%PDF"):
        from printgen.support.pictures.pdf import page_sizes

        return Picture(path, digest, "pdf", page_sizes(path, data)[0], data), []
    from printgen.support.pictures.raster import check_raster

    size, warnings = check_raster(path, data)
    return Picture(path, digest, "raster", size, data), warnings
