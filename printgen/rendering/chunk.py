"""Pieces of one form in, one PDF of their pages out."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from printgen.rendering.fitting import Fitter, Leaf
from printgen.rendering.lettering import restyle_letters
from printgen.rendering.piece import Chunk, Look, Piece
from printgen.rendering.repeats import lines_shaped_once
from printgen.rendering.typesetter import typesetter_for
from printgen.rendering.weasy import complaints


def _page(leaf: Leaf, look: Look, heard: list[str]) -> Any:
    """A WeasyPrint page that also paints the leaf's columns and marks."""

    def paint(stream: Any, scale: float) -> None:
        with complaints() as said:
            leaf.page.paint(stream, scale)
            for column, shift in leaf.columns:
                with stream.stacked():
                    stream.transform(e=shift * scale)
                    column.paint(stream, scale)
        heard.extend(said)
        restyle_letters(stream, look)
        stream.stream.append(f"q {scale} 0 0 {scale} 0 0 cm {' '.join(leaf.marks.drawing)} Q".encode())

    page = copy(leaf.page)
    page.paint = paint
    page.bookmarks, page.links, page.anchors = [], [], {}
    return page


def render_chunk(pieces: Sequence[Piece], look: Look) -> Chunk:
    typesetter = typesetter_for(look)
    fitter = Fitter(typesetter, pieces[0].form)
    with complaints() as in_layout:
        fitted = fitter.fit(pieces)
    heard: list[list[str]] = [[] for _ in pieces]
    pages = [_page(leaf, look, said) for leaves, said in zip(fitted, heard, strict=True) for leaf in leaves]
    # All that is left to say by then is that HarfBuzz's faster subsetter is missing.
    with complaints(), lines_shaped_once():
        pdf = fitter.document.copy(pages).write_pdf() if pages else b""

    warnings = list(typesetter.css_warnings)
    for said in in_layout:
        shown_in = [
            n for n, piece in enumerate(pieces) if any(d in said and d in piece.html for d in look.pictures)
        ]
        for number in shown_in:
            heard[number].append(said)
        if not shown_in:
            warnings.append(said)
    faults = [
        (number, "does-not-fit", fitter.wide_tables.get(pieces[number], ""))
        for number, leaves in enumerate(fitted)
        if not leaves
    ]
    for number, all_said in enumerate(heard):
        faults += [
            (number, "missing-glyph" if ".notdef" in said else "bad-picture", said) for said in all_said
        ]
    return Chunk(pdf, [[leaf.marks.blanks for leaf in leaves] for leaves in fitted], warnings, faults)
