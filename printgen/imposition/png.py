"""One rendered face as a picture, for online play."""

from collections.abc import Iterator, Sequence
from io import BytesIO

import pypdfium2

from printgen import limits
from printgen.paper import INCH
from printgen.problems import Mistake
from printgen.rendering.piece import Face


def draw_faces(faces: Sequence[Face], dpi: int) -> Iterator[bytes]:
    """Each at its trim size, with its bleed if it has any."""
    for face in faces:
        width, height = (round((side + 2 * face.bleed) / INCH * dpi) for side in face.size)
        if width * height > limits.PICTURE_PIXELS:
            raise Mistake(f"a picture of {width} by {height} dots is too large", "lower --dpi", "limit")
        with pypdfium2.PdfDocument(face.pdf) as pdf:
            # PDFium rounds sizes up, so a hair less gives the true number of dots.
            picture = pdf[face.page].render(scale=dpi / INCH - 1e-6).to_pil().crop((0, 0, width, height))
        saved = BytesIO()
        picture.save(saved, "PNG", dpi=(dpi, dpi))
        yield saved.getvalue()
