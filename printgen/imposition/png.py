"""One rendered proof as a picture, for online play."""

from collections.abc import Mapping
from io import BytesIO

from PIL.PngImagePlugin import PngInfo

from printgen import limits
from printgen.paper import INCH
from printgen.pictures.pdf import draw_page
from printgen.problems import Mistake
from printgen.rendering.sides import Proof


def draw_proof(proof: Proof, dpi: int, marks: Mapping[str, str]) -> bytes:
    """At its trim size, with its bleed if it has any."""
    width, height = (round((side + 2 * proof.bleed) / INCH * dpi) for side in proof.size)
    if width * height > limits.PICTURE_PIXELS:
        raise Mistake(f"a picture of {width} by {height} dots is too large", "lower --dpi", "limit")
    # PDFium rounds sizes up, so a hair less gives the true number of dots.
    picture = draw_page(proof.pdf, proof.page, dpi / INCH - 1e-6).crop((0, 0, width, height))
    saved, text = BytesIO(), PngInfo()
    for key, value in marks.items():
        text.add_text(key, value)
    picture.save(saved, "PNG", dpi=(dpi, dpi), pnginfo=text)
    return saved.getvalue()
