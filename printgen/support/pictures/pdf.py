"""Pages of a PDF as dots."""

from pathlib import Path
from threading import Lock

import pypdfium2
from PIL import Image

from printgen.support.paper import PX, Size
from printgen.support.pictures.picture import broken
from printgen.support.problems import Mistake, quoted

PDFIUM = Lock()  # it may not be entered by two threads, even for different files


def page_sizes(path: Path, data: bytes) -> list[Size]:
    """Returns each page's size in CSS pixels. Raises `Mistake`."""
    try:
        with PDFIUM, pypdfium2.PdfDocument(data) as pdf:
            return [Size(*(side / PX for side in pdf.get_page_size(page))) for page in range(len(pdf) or 1)]
    except pypdfium2.PdfiumError as error:
        if "password" in str(error):
            mend = "save a copy without one, or export a PNG"
            raise Mistake(f"{quoted(path.name)} needs a password", mend, "bad-picture") from None
        raise broken(path) from None


def draw_page(data: bytes, page: int, dots_a_point: float) -> Image.Image:
    """Draws one page, counted from 0."""
    with PDFIUM, pypdfium2.PdfDocument(data) as pdf:
        pdf.init_forms()
        bitmap = pdf[page].render(scale=dots_a_point)
        drawn: Image.Image = bitmap.to_pil().copy()
        bitmap.close()
    return drawn
