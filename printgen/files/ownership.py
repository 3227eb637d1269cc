"""Tells the files that printgen made from the GM's own."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

MAKER = "printgen"
_PICTURE_NAME = re.compile(r"\d{2,}(?:-[^\W_]+)*\.png")


def picture_marks(kind: str, name: str) -> dict[str, str]:
    """What a PNG of ours says of itself. A copy under another name is the GM's."""
    return {"Software": MAKER, "Title": f"{kind}/{name}"}


def is_ours(path: Path) -> bool:
    """Whether a file that is about to be replaced is printgen's earlier output."""
    if path.suffix.lower() == ".pdf":
        return _is_our_pdf(path)
    facts = _picture_facts(path)
    if facts is None:
        return False
    # Version 1.0 left no mark. Other programs nearly always leave one.
    return facts.get("Software") == MAKER or facts.keys() <= {"dpi", "mode"}


def stale_pictures(folder: Path, kind: str, wanted: Collection[Path]) -> list[Path]:
    """The pictures of this kind that an earlier run left in the folder."""

    def is_stale(path: Path) -> bool:
        facts = _picture_facts(path) or {}
        from_1_0 = folder.name == kind and facts.keys() == {"dpi", "mode"} and facts["mode"] == "RGB"
        return from_1_0 or picture_marks(kind, path.name).items() <= facts.items()

    return [path for path in sorted(folder.glob("*.png")) if path not in wanted and is_stale(path)]


def _is_our_pdf(path: Path) -> bool:
    import pikepdf

    try:
        with pikepdf.open(path) as pdf:
            # A viewer that saves a GM's notes into our PDF adds one of these.
            saved_since = "/Producer" in pdf.docinfo or "/ModDate" in pdf.docinfo
            return pdf.docinfo.get("/Creator") == MAKER and not saved_since
    except (pikepdf.PdfError, pikepdf.PasswordError, OSError):
        return False


def _picture_facts(path: Path) -> dict[Any, Any] | None:
    """None unless it is a PNG, named as ours are."""
    from PIL.PngImagePlugin import PngImageFile

    if not _PICTURE_NAME.fullmatch(path.name):
        return None
    try:
        with PngImageFile(path) as image:
            return image.info | {"mode": image.mode}
    except (OSError, SyntaxError, ValueError):
        return None
