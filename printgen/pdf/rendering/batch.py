"""Renders sides of one design as the pages of one PDF."""

import struct
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from printgen.pdf.rendering import box_tree
from printgen.pdf.rendering.fitting import Fitted, Fitter
from printgen.pdf.rendering.lettering import restyle_letters
from printgen.pdf.rendering.ornaments import Ornament
from printgen.pdf.rendering.panels import PanelFitter
from printgen.pdf.rendering.recording import Recording, joined, play
from printgen.pdf.rendering.sides import Batch, Design, Side
from printgen.pdf.rendering.typesetter import Typesetter
from printgen.pdf.rendering.weasy import complaints
from printgen.support.paper import PX

OVERHANG = 4  # pixels by which an italic letter may lean out of its column
FRAME_UNITS = 10  # of a frame's SVG, from its edge to the text


def _frame(design: Design) -> list[Ornament]:
    if not design.frame:
        return []
    inset = (design.margin - design.frame) / PX
    width, height = (side / PX - 2 * inset for side in design.size)
    return [Ornament("frame", inset, inset, width, height, scale=design.frame / PX / FRAME_UNITS)]


def _page(fitted: Fitted, typesetter: Typesetter, frame: Recording, heard: list[str]) -> Any:
    """A WeasyPrint page that also paints its ornaments, strips and marks."""
    pages = [] if fitted.is_slice else list(filter(None, [fitted.page, fitted.poured]))
    behind, over = fitted.marks.recordings(typesetter.ornaments)

    def paint(stream: Any, scale: float) -> None:
        with complaints() as said, stream.stacked():
            stream.transform(a=scale, d=scale)
            if pages:
                box_tree.paint_paper(pages[0], stream)
            play(joined(frame, behind), stream)
            for page in pages:
                box_tree.paint_page(page, stream)
            for strip, left, top in fitted.strips:
                with stream.stacked():
                    stream.transform(e=left, f=top - strip.top)
                    width = strip.box.width + 2 * OVERHANG
                    stream.rectangle(-OVERHANG, strip.top, width, strip.bottom - strip.top)
                    stream.clip()
                    stream.end()
                    box_tree.paint(strip.box, stream)
            restyle_letters(stream, typesetter.look)
            play(over, stream)
        heard.extend(said)

    page = copy(fitted.page)
    page.paint = paint
    if fitted.is_slice:
        page.height, page.bleed = fitted.facts.height / PX, page.bleed | {"left": OVERHANG, "right": OVERHANG}
    page.bookmarks, page.links, page.anchors = [], [], {}
    return page


def _undate_fonts(document: Any, pdf: Any) -> None:
    """fontTools writes the time of day into a font that it has cut, and so into two checksums."""
    for each in pdf.objects:
        if "Length1" in getattr(each, "extra", ()):
            font = bytearray(each.stream[0])
            entry = font.index(b"head")
            (head,) = struct.unpack_from(">I", font, entry + 8)
            for start, length in ((entry + 4, 4), (head + 8, 4), (head + 28, 8)):
                font[start : start + length] = bytes(length)
            each.stream[0] = bytes(font)


def _fitter(typesetter: Typesetter, design: Design) -> Fitter:
    return (PanelFitter if design.columns else Fitter)(typesetter, design)


def _condense(sides: Sequence[Side], fitted: list[list[Fitted]], typesetter: Typesetter) -> None:
    """What a look's face leaves unprinted, or runs on to a continuation, is tried in the narrowest face."""
    design = sides[0].design
    too_long = [
        number
        for number, pages in enumerate(fitted)
        if not pages or (len(pages) > 1 and design.overflow == "continue")
    ]
    if too_long and typesetter.may_condense:
        condensed = _fitter(typesetter, replace(design, is_condensed=True))
        again = condensed.fit([sides[each] for each in too_long])
        for number, pages in zip(too_long, again, strict=True):
            if len(pages) == 1 or not fitted[number]:
                fitted[number] = pages


def render_batch(sides: Sequence[Side], typesetter: Typesetter) -> Batch:
    """Fits the sides, writes their pages, and notes what could not be printed whole."""
    look, design = typesetter.fetcher.look, sides[0].design
    fitter = _fitter(typesetter, design)
    with complaints() as in_layout:
        fitted = fitter.fit(sides)
        _condense(sides, fitted, typesetter)
    heard: list[list[str]] = [[] for _ in sides]
    frame = typesetter.ornaments.drawn(_frame(design))
    pages = [
        _page(page, typesetter, frame, said) for own, said in zip(fitted, heard, strict=True) for page in own
    ]
    # All that is left to say by then is that HarfBuzz's faster subsetter is missing.
    with complaints():
        pdf = fitter.document.copy(pages).write_pdf(finisher=_undate_fonts) if pages else b""

    warnings = list(typesetter.css_warnings)
    for said in in_layout:
        named = [digest for digest in look.pictures if digest in said]
        blamed = [
            own for side, own in zip(sides, heard, strict=True) if any(each in side.html for each in named)
        ]
        for complained in blamed or [warnings]:
            complained.append(said)
    faults = []
    for number, side in enumerate(sides):
        if not fitted[number]:
            faults.append((number, "does-not-fit", fitter.wide_tables.get(side, "")))
        for said in heard[number]:
            faults.append((number, "missing-glyph" if ".notdef" in said else "bad-picture", said))
    return Batch(pdf, [[page.facts for page in own] for own in fitted], warnings, faults)
