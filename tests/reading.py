"""Reads finished PDFs, with none of printgen's own code. Lengths are in mm, from the top left."""

import math
import subprocess
from io import BytesIO
from typing import NamedTuple

import numpy
import pdfplumber
import pikepdf
import pypdfium2
from pdfminer.layout import LTChar, LTContainer
from PIL import Image, ImageFilter

MM = 72 / 25.4


class Letter(NamedTuple):
    text: str
    x: float
    y: float
    size: float  # in points
    angle: int  # in which the line runs, anticlockwise
    font: str
    colour: tuple[float, ...]


def pages(path):
    """The text of each page, on one line."""
    with pypdfium2.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def page_with(path, words):
    """The place of the last page that has them."""
    return max(place for place, page in enumerate(pages(path)) if words in page)


def text(path):
    return " ".join(pages(path))


def squeezed(path):
    """With no white space, for text that may have wrapped anywhere."""
    return text(path).replace(" ", "")


def sizes(path):
    with pikepdf.open(path) as pdf:
        return [tuple(round(float(side) / MM, 1) for side in list(page.MediaBox)[2:]) for page in pdf.pages]


def _chars(layout):
    """pdfminer's own, since pdfplumber takes half as long again to copy them."""
    for each in layout:
        if isinstance(each, LTChar):
            yield each
        elif isinstance(each, LTContainer):
            yield from _chars(each)


def _letter(char, page):
    a, b = char.matrix[:2]
    angle = round(math.degrees(math.atan2(b, a))) % 360
    size = char.width if angle % 180 else char.height
    left, top = page.mediabox[:2]
    middle = (left + (char.x0 + char.x1) / 2) / MM, (top + page.height - (char.y0 + char.y1) / 2) / MM
    ink = char.graphicstate.ncolor
    colour = ink if isinstance(ink, tuple) else (ink,)
    return Letter(char.get_text(), *middle, round(size, 2), angle, char.fontname, colour)


def _letters_of(page):
    return [_letter(char, page) for char in _chars(page.layout)]


def letters(path):
    """For each page."""
    with pdfplumber.open(path) as pdf:
        return list(map(_letters_of, pdf.pages))


def letters_on(path, page):
    with pdfplumber.open(path) as pdf:
        return _letters_of(pdf.pages[page])


def find(page_letters, word):
    """The first letter of each place where the word stands."""
    line = "".join(letter.text[:1] for letter in page_letters)
    return [page_letters[at] for at in range(len(line)) if line.startswith(word, at)]


def _drawn(path, page, kind, keep=bool):
    with pdfplumber.open(path) as pdf:
        shapes = filter(keep, getattr(pdf.pages[page], kind))
    return [tuple(shape[side] / MM for side in ("x0", "top", "x1", "bottom")) for shape in shapes]


def lines(path, page=0):
    return _drawn(path, page, "lines")


def rules(path, page=0):
    return [rect for rect in _drawn(path, page, "rects") if rect[3] - rect[1] < 0.2]


def tick_boxes(path, page=0):
    curves = _drawn(path, page, "curves", lambda shape: not shape["fill"])
    return [
        box for box in curves if 2 < box[2] - box[0] < 6 and abs(box[2] - box[0] - box[3] + box[1]) < 0.05
    ]


def outline(path):
    """The page on which each top entry starts."""
    with pikepdf.open(path) as pdf, pdf.open_outline() as entries:
        return {item.title: pikepdf.Page(item.destination[0]).index for item in entries.root}


def by_pdfium(path, page=0, dpi=50, kind=int):
    with pypdfium2.PdfDocument(path) as pdf:
        return numpy.array(pdf[page].render(scale=dpi / 72).to_pil().convert("RGB"), dtype=kind)


def by_poppler(path, page=0, dpi=50):
    command = ["pdftoppm", "-r", str(dpi), "-f", str(page + 1), "-l", str(page + 1), path]
    done = subprocess.run(command, capture_output=True, check=True)
    assert not done.stderr
    return numpy.array(Image.open(BytesIO(done.stdout)).convert("RGB"), dtype=int)


def difference(one, other, blur=2):
    """Of each dot, from 0 to 255, between two pictures that are both a little out of focus."""
    blurred = [
        numpy.array(Image.fromarray(each.astype("uint8")).filter(ImageFilter.GaussianBlur(blur)), dtype=int)
        for each in (one, other)
    ]
    return abs(blurred[0] - blurred[1])


def ink(path):
    """Cyan, magenta, yellow and black together, as a share of the paper. Greys take black alone."""
    shares = []
    for page in range(len(sizes(path))):
        red, green, blue = numpy.moveaxis(by_pdfium(path, page, 200, "uint8"), 2, 0)
        lightest = numpy.maximum(numpy.maximum(red, green), blue).mean() / 255
        shares.append(1 - lightest + 3 * lightest - (red.mean() + green.mean() + blue.mean()) / 255)
    return numpy.mean(shares)


def is_sound(path):
    ghostscript = ["gs", "-q", "-dBATCH", "-dNOPAUSE", "-dPDFSTOPONERROR", "-sDEVICE=nullpage", "-r20", path]
    qpdf, gs = (
        subprocess.run(each, capture_output=True, check=False)
        for each in (["qpdf", "--check", path], ghostscript)
    )
    return (qpdf.returncode, gs.returncode, gs.stdout + gs.stderr) == (0, 0, b"")


def links(path):
    """For each page: the words under each link, and the page or address that it leads to."""
    found = []
    with pikepdf.open(path) as pdf, pdfplumber.open(path) as plumbed:
        for page, seen in zip(pdf.pages, plumbed.pages, strict=True):
            found.append([])
            for link in page.get("/Annots", ()):
                left, bottom, right, top = map(float, link.Rect)
                under = [
                    char.get_text()
                    for char in _chars(seen.layout)
                    if left < (char.x0 + char.x1) / 2 < right and bottom < (char.y0 + char.y1) / 2 < top
                ]
                to = pikepdf.Page(link.Dest[0]).index if "/Dest" in link else str(link.A.URI)
                found[-1].append(("".join(under).strip(), to))
    return found


def whole_outline(path):
    """The page of every entry, however deep. Of two with one title, the first."""

    def walk(items):
        for item in items:
            yield item.title, pikepdf.Page(item.destination[0]).index
            yield from walk(item.children)

    with pikepdf.open(path) as pdf, pdf.open_outline() as entries:
        return dict(reversed(list(walk(entries.root))))
