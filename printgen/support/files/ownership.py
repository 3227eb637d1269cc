"""Tells the files that printgen made from the GM's own. Only one that bears our mark, unchanged, is ours."""

import re
from collections.abc import Collection
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from PIL.Image import Image

MAKER = "printgen"
DIGEST, NO_DIGEST = "/PrintgenDigest", "0" * 64
_DIGEST_IN_A_FILE = re.compile(DIGEST.encode() + rb" ?\(([0-9a-f]{64})\)")
_UNREADABLE = (OSError, SyntaxError, ValueError)

Standing = Literal["ours", "changed", "not ours"]


def with_digest(data: bytes) -> bytes:
    """Fills in a file's digest of its own bytes.

    Chrome and Firefox leave no mark on a form that they save, so a PDF has a digest of its bytes.
    """
    *_, place = _DIGEST_IN_A_FILE.finditer(data)
    before, after = data[: place.start(1)], data[place.end(1) :]
    return before + sha256(before + after).hexdigest().encode() + after


def marked_svg(svg: str) -> bytes:
    """Returns an SVG's bytes, with our mark."""
    return with_digest(f"{svg}\n<!-- {DIGEST} ({NO_DIGEST}) -->\n".encode())


def marked_png(picture: "Image", kind: str, name: str, dpi: int) -> bytes:
    """Returns a PNG's bytes, with our mark.

    The mark has the file's name, so that a copy under another is the GM's.
    """
    from PIL.PngImagePlugin import PngInfo

    saved, marks = BytesIO(), PngInfo()
    marks.add_text("Software", MAKER)
    marks.add_text("Title", f"{kind}/{name}")
    marks.add_text("Digest", sha256(picture.tobytes()).hexdigest())
    # Type on white paper packs no smaller at the slower levels.
    picture.save(saved, "PNG", dpi=(dpi, dpi), pnginfo=marks, compress_level=2)
    return saved.getvalue()


def _kind_of_png(path: Path) -> str:
    """Returns the kind of piece that our mark says it shows, or nothing if it has no such mark."""
    from PIL.PngImagePlugin import PngImageFile

    try:
        with PngImageFile(path) as image:
            marks = image.info
    except _UNREADABLE:
        return ""
    kind, _, name = str(marks.get("Title", "")).partition("/")
    return kind if marks.get("Software") == MAKER and name == path.name and "Digest" in marks else ""


def _has_its_dots(path: Path) -> bool:
    from PIL.PngImagePlugin import PngImageFile

    try:
        with PngImageFile(path) as image:
            return bool(image.info["Digest"] == sha256(image.tobytes()).hexdigest())
    except _UNREADABLE:
        return False


def standing_of(path: Path) -> Standing:
    """Whether a file that is about to be replaced is printgen's earlier output, just as it was made."""
    if path.suffix.lower() == ".png":
        if not _kind_of_png(path):
            return "not ours"
        return "ours" if _has_its_dots(path) else "changed"
    try:
        data = path.read_bytes()
    except OSError:
        return "not ours"
    if not _DIGEST_IN_A_FILE.search(data):
        return "not ours"
    return "ours" if with_digest(data) == data else "changed"


def stale_pictures(folder: Path, kind: str, wanted: Collection[Path]) -> list[Path]:
    """The pictures of this kind that an earlier run left in the folder."""
    return [
        path for path in sorted(folder.glob("*.png")) if path not in wanted and _kind_of_png(path) == kind
    ]
