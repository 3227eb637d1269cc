"""Finds a broken or oversized picture before anything is rendered."""

import re
import warnings
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from printgen import limits
from printgen.files import read_bytes
from printgen.problems import Mistake, quoted

_OUTSIDE = re.compile(r"""url\(\s*(?!['"]?\s*(?:#|data:))([^)]{1,200})|@import\s+([^;]{1,200})""")


def open_picture(path: Path) -> str:
    """A digest of the picture's bytes. Raises `Mistake`."""
    name = quoted(path.name)
    try:
        data = read_bytes(path, limits.PICTURE_BYTES)
    except Mistake as mistake:
        raise Mistake(f"{name}: {mistake.cause}", mistake.mend, mistake.code) from None
    (_check_svg if path.suffix.lower() == ".svg" else _check_raster)(data, name)
    return sha256(data).hexdigest()


def _broken(name: str) -> Mistake:
    return Mistake(
        f"{name} is not a sound PNG, JPEG or SVG", "open it and save it again as one", "bad-picture"
    )


def _check_raster(data: bytes, name: str) -> None:
    from PIL import Image, ImageFile

    # Importing WeasyPrint turns this on, and half a picture would then pass for a whole one.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    too_big = Mistake(f"{name} has over {limits.PICTURE_PIXELS:,} pixels", "scale it down", "limit")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=["PNG", "JPEG"]) as image,
        ):
            if image.width * image.height <= limits.PICTURE_PIXELS:
                image.draft(None, (64, 64))
                image.load()
                return
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, SyntaxError, ValueError):
        raise _broken(name) from None
    raise too_big


def _links(element: ElementTree.Element) -> list[str]:
    return [value.strip() for key, value in element.attrib.items() if key.rpartition("}")[2] == "href"]


def _check_svg(data: bytes, name: str) -> None:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise _broken(name) from None
    if root.tag.rpartition("}")[2] != "svg":
        raise _broken(name)
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        styles = " ".join([*element.attrib.values(), element.text or "" if tag == "style" else ""])
        outside = [link for link in _links(element) if tag != "a" and not link.startswith(("#", "data:"))]
        outside += [found[1] or found[2] for found in _OUTSIDE.finditer(styles)]
        if outside:
            cause = f"{name} links to {quoted(outside[0])}, which is not part of it"
            raise Mistake(cause, "embed that in the SVG, or export a PNG", "outside-folder")
    _check_svg_size(root, name)


def _check_svg_size(root: ElementTree.Element, name: str) -> None:
    """`use` can multiply a small file as YAML's aliases can."""
    by_link = {f"#{element.get('id')}": element for element in root.iter()}
    waiting, seen = [(root, 1)], 0
    while waiting:
        element, depth = waiting.pop()
        seen += 1
        if seen > limits.SVG_ELEMENTS or depth > 5 * limits.NESTING:
            cause = f"{name} has over {limits.SVG_ELEMENTS:,} shapes, or is nested too deep"
            raise Mistake(cause, "export it as a PNG", "limit")
        links = _links(element) if element.tag.endswith("use") else []
        waiting += [
            (inner, depth + 1) for inner in (*element, *(by_link[to] for to in links if to in by_link))
        ]
