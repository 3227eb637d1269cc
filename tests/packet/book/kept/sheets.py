"""PDFs to keep, drawn with no more than pikepdf. No two words are alike, so each can be looked for."""

from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from tests import reading

LETTER = (612, 792)
FONTS = Dictionary(F=Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Courier))


def column(stem, left, top, width, height, size=11):
    """A drawing of lines that fill a box, whose top is measured from the page's foot."""
    letters, lines = int(width / (0.6 * size)), range(int(height / (1.25 * size)))
    words = (
        f"{stem}{line}a".ljust(letters - len(f"{stem}{line}z"), "-") + f"{stem}{line}z" for line in lines
    )
    shown = " ".join(f"({each}) '" for each in words)
    return f"BT /F {size} Tf {1.25 * size} TL {left} {top} Td {shown} ET "


def full(stem, paper=LETTER, margin=72, size=11):
    return column(stem, margin, paper[1] - margin, paper[0] - 2 * margin, paper[1] - 2 * margin, size)


def made(*pages, finish=lambda pdf: None, **how):
    """Each page is its drawing, or that and its keys."""
    with pikepdf.new() as pdf:
        for each in pages:
            drawing, keys = (each, {}) if isinstance(each, str) else each
            page = pdf.add_blank_page(page_size=LETTER).obj
            page.Contents, page.Resources = pdf.make_stream(drawing.encode()), Dictionary(Font=FONTS)
            for key, value in keys.items():
                page[f"/{key}"] = value
        finish(pdf)
        saved = BytesIO()
        pdf.save(saved, **how)
    return saved.getvalue()


def room(key, page=1, spot=(0.118, 0.1), **fields):
    return {"key": key, "name": f"Hall{key}", "page": page, "spot": spot, "monsters": "2 Goblins", **fields}


def theirs(page=0):
    """The module's letters on a page of b.pdf."""
    return [each for each in reading.letters_on("b.pdf", page) if "Courier" in each.font]


def ours(word, page=0):
    return reading.find(
        [each for each in reading.letters_on("b.pdf", page) if "Courier" not in each.font], word
    )
