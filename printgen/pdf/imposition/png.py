"""A proof or a page as a picture, for online play and for the editor."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from printgen.pdf.imposition.binding import Gathering, bind
from printgen.pdf.imposition.layout import Layout, Leaf
from printgen.pdf.imposition.pdf import write_pdf
from printgen.pdf.rendering.sides import Facts, Proof
from printgen.support import limits
from printgen.support.files.ownership import marked_png
from printgen.support.mends import Mend
from printgen.support.paper import INCH
from printgen.support.pictures.pdf import draw_page
from printgen.support.problems import Mistake

MOST_THREADS = 4


def draw_proofs(proofs: Mapping[str, Proof], dpi: int, kind: str) -> dict[str, bytes]:
    """Returns a PNG for each file's name. Packing one takes far longer than drawing it, and needs no lock."""
    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as threads:
        pngs = threads.map(lambda name: _draw_proof(proofs[name], dpi, kind, name), proofs)
        return dict(zip(proofs, pngs, strict=True))


def _draw_proof(proof: Proof, dpi: int, kind: str, name: str) -> bytes:
    """Draws a proof at its trim size, with any bleed, for the file `name` among the pictures of a `kind`."""
    width, height = (round((side + 2 * proof.bleed) / INCH * dpi) for side in proof.size)
    if width * height > limits.PICTURE_PIXELS:
        mend = Mend("lower `dpi`", in_a_terminal="lower --dpi")
        raise Mistake(f"a picture of {width} by {height} dots is too large", mend, "limit")
    # PDFium rounds sizes up, so a hair less gives the true number of dots.
    picture = draw_page(proof.pdf, proof.page, dpi / INCH - 1e-6).crop((0, 0, width, height))
    return marked_png(picture, kind, name, dpi)


def page_alone(page: Layout) -> Proof:
    """A laid-out page, as one proof."""
    return Proof(write_pdf(bind([Gathering("", [Leaf(page)])]), "", "en", "long"), 0, page.size, 0, Facts())


def draw_layout(page: Layout, width: int) -> Image.Image:
    """Draws a page for a screen, so many dots across."""
    return draw_page(page_alone(page).pdf, 0, width / page.size.width).convert("RGB")
