"""Tells the files that printgen made from the GM's own."""

import re
from collections.abc import Collection
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from pikepdf import Pdf
    from PIL.Image import Image

MAKER = "printgen"
DIGEST, NO_DIGEST = "/PrintgenDigest", "0" * 64
_DIGEST_IN_A_PDF = re.compile(DIGEST.encode() + rb" ?\(([0-9a-f]{64})\)")
_PICTURE_NAME = re.compile(r"\d{2,}(?:-[^\W_]+)*\.png")

Standing = Literal["ours", "changed", "not ours"]


def picture_marks(kind: str, name: str) -> dict[str, str]:
    """Returns what a PNG of ours says of itself. A copy under another name is the GM's."""
    return {"Software": MAKER, "Title": f"{kind}/{name}"}


def dots_digest(picture: "Image") -> str:
    return sha256(picture.tobytes()).hexdigest()


def with_digest(pdf: bytes) -> bytes:
    """Chrome and Firefox leave no mark on a form that they save, so a PDF has a digest of its bytes."""
    *_, place = _DIGEST_IN_A_PDF.finditer(pdf)
    before, after = pdf[: place.start(1)], pdf[place.end(1) :]
    return before + sha256(before + after).hexdigest().encode() + after


def standing_of(path: Path) -> Standing:
    """Whether a file that is about to be replaced is printgen's earlier output, just as it was made."""
    if path.suffix.lower() == ".pdf":
        return _pdf_standing(path)
    facts = _picture_facts(path)
    # Version 1.0 left no mark. Other programs nearly always leave one.
    if facts is None or not (facts.get("Software") == MAKER or facts.keys() <= {"dpi", "mode"}):
        return "not ours"
    return "changed" if "Digest" in facts and facts["Digest"] != _digest_of_dots_in(path) else "ours"


def stale_pictures(folder: Path, kind: str, wanted: Collection[Path]) -> list[Path]:
    """The pictures of this kind that an earlier run left in the folder."""

    def is_stale(path: Path) -> bool:
        facts = _picture_facts(path) or {}
        from_1_0 = folder.name == kind and facts.keys() == {"dpi", "mode"} and facts["mode"] == "RGB"
        return from_1_0 or picture_marks(kind, path.name).items() <= facts.items()

    return [path for path in sorted(folder.glob("*.png")) if path not in wanted and is_stale(path)]


def _has_been_written_on(pdf: "Pdf") -> bool:
    marks = [mark for page in pdf.pages for mark in page.obj.get("/Annots", ())]
    form = pdf.Root.get("/AcroForm")
    fields = [*marks, *(form.get("/Fields", ()) if form is not None else ())]
    is_filled = any(str(field.get(key, "")) not in ("", "/Off") for field in fields for key in ("/V", "/AS"))
    return is_filled or any(mark.get("/Subtype") not in ("/Link", "/Widget") for mark in marks)


def _pdf_standing(path: Path) -> Standing:
    import pikepdf

    try:
        data = path.read_bytes()
        if _DIGEST_IN_A_PDF.search(data):
            return "ours" if with_digest(data) == data else "changed"
        with pikepdf.open(BytesIO(data)) as pdf:
            if pdf.docinfo.get("/Creator") != MAKER:
                return "not ours"
            # Releases with no digest left none of these, and added nothing to a file's end.
            was_saved = any(key in pdf.docinfo for key in ("/Producer", "/ModDate", DIGEST))
            was_added_to = bool(data.partition(b"\n%%EOF")[2].strip())
            return "changed" if was_saved or was_added_to or _has_been_written_on(pdf) else "ours"
    except (pikepdf.PdfError, pikepdf.PasswordError, OSError, AttributeError, TypeError):
        return "not ours"


def _digest_of_dots_in(path: Path) -> str:
    from PIL.PngImagePlugin import PngImageFile

    try:
        with PngImageFile(path) as image:
            return dots_digest(image)
    except (OSError, SyntaxError, ValueError):
        return ""


def _picture_facts(path: Path) -> dict[Any, Any] | None:
    """Returns None unless the file is a PNG, named as ours are."""
    from PIL.PngImagePlugin import PngImageFile

    if not _PICTURE_NAME.fullmatch(path.name):
        return None
    try:
        with PngImageFile(path) as image:
            return image.info | {"mode": image.mode}
    except (OSError, SyntaxError, ValueError):
        return None
