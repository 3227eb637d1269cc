"""Writes a stack of laid-out pages as a PDF. The same stack always gives the same bytes."""

import zlib
from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name, Object, Pdf

from printgen.pdf.imposition.binding import Stack, as_fed
from printgen.pdf.imposition.borrowing import Lender
from printgen.pdf.imposition.layout import TURNS, Layout, Placement, carry, pdf_edges
from printgen.pdf.imposition.navigation import add_links, add_outline
from printgen.pdf.rendering.sides import Proof, folio_mark
from printgen.support.files.ownership import DIGEST, MAKER, NO_DIGEST, with_digest

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}
SIMPLEX = "/Simplex"
BY_HAND = "/PrintgenBackOrder"


def _packed(pdf: Pdf, drawing: bytes, **keys: Any) -> Object:
    """Packs a stream lightly: at qpdf's own level, a book's rooms take a third of a rebuild."""
    return pdf.make_stream(zlib.compress(drawing, 1), Filter=Name.FlateDecode, **keys)


class _Stencils:
    """Each proof goes into the file once, as a Form XObject, however often it is placed."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._sources: dict[bytes, tuple[Pdf, list[pikepdf.Page]]] = {}
        self._lenders: dict[bytes, Lender] = {}
        self._copied: dict[Proof, Object] = {}

    def _cut_out(self, proof: Proof) -> Object:
        if proof.pdf not in self._lenders:
            self._lenders[proof.pdf] = Lender(proof.pdf, self._pdf)
        resources = Dictionary(XObject=Dictionary(Kept=self._lenders[proof.pdf].form_of(proof.page)))
        drawing = " ".join(f"{each:.5f}" for each in proof.cut_by) + " cm /Kept Do"
        edges = [0, 0, *(round(side, 3) for side in proof.size)]
        return _packed(
            self._pdf, drawing.encode(), Type=Name.XObject, Subtype=Name.Form, BBox=edges, Resources=resources
        )

    def of(self, proof: Proof) -> Object:
        if proof.cut_by:
            return self._cut_out(proof)
        if proof not in self._copied:
            if proof.pdf not in self._sources:
                source = Pdf.open(BytesIO(proof.pdf))
                self._sources[proof.pdf] = source, list(source.pages)
            page = self._sources[proof.pdf][1][proof.page].obj
            # The page's own stream, so that it is not unpacked and repacked. The MediaBox keeps the bleed.
            stream = page.Contents
            stream.Type, stream.Subtype = Name.XObject, Name.Form
            stream.BBox, stream.Resources = page.MediaBox, page.Resources
            copied = self._pdf.copy_foreign(stream)
            if proof.inserts:
                copied = self._filled(copied, stream.read_bytes(), proof)
            self._copied[proof] = copied
        return self._copied[proof]

    def _filled(self, stencil: Object, drawing: bytes, proof: Proof) -> Object:
        """Draws each page number where its folio space is, so that it is read in its place."""
        resources = Dictionary(dict(stencil.Resources.items()))
        resources.XObject = Dictionary(dict(resources.XObject.items()) if "/XObject" in resources else {})
        for name, number in proof.inserts.items():
            resources.XObject[f"/{name}"] = self.of(number)
            drawing = drawing.replace(folio_mark(name), f"/{name} Do".encode())
        return _packed(
            self._pdf, drawing, Type=Name.XObject, Subtype=Name.Form, BBox=stencil.BBox, Resources=resources
        )


def _draw(placement: Placement, name: str, height: float) -> str:
    proof, rect, turn, clip, *_ = placement
    x, y = carry((0, proof.size.height), rect, turn)
    matrix = " ".join(map(str, TURNS[turn]))
    clipping = f"{clip.x:.3f} {height - clip.bottom:.3f} {clip.width:.3f} {clip.height:.3f} re W n "
    return f"q {clipping if proof.bleed else ''}{matrix} {x:.3f} {height - y:.3f} cm {name} Do Q"


def _page(pdf: Pdf, stencils: _Stencils, side: Layout) -> pikepdf.Page:
    width, height = side.size
    names = {f"/P{number}": placed for number, placed in enumerate(side.placements) if placed.proof.pdf}
    drawing = [_draw(placement, name, height) for name, placement in names.items()]
    for (x0, y0), (x1, y1), dashed in side.lines:
        dashes = "[1.5 1.5]" if dashed else "[]"
        drawing.append(f"0 G 0.3 w {dashes} 0 d {x0:.3f} {height - y0:.3f} m {x1:.3f} {height - y1:.3f} l S")
    page = Dictionary(
        Type=Name.Page,
        MediaBox=[0, 0, round(width, 3), round(height, 3)],
        Resources=Dictionary(
            XObject={name: stencils.of(placement.proof) for name, placement in names.items()}
        ),
        # Some printers reject an empty stream.
        Contents=_packed(pdf, "\n".join(drawing or ["q Q"]).encode()),
    )
    if side.trim:
        page.TrimBox = pdf_edges(side.trim, height, digits=3)
        page.BleedBox = page.MediaBox
    return pikepdf.Page(pdf.make_indirect(page))


def write_pdf(stack: Stack, title: str, language: str, flip: str, *, fillable: bool = False) -> bytes:
    """Returns the file, with its outline, its links and its digest."""
    with Pdf.new() as pdf:
        stencils = _Stencils(pdf)
        pages = [_page(pdf, stencils, side) for side in stack.pages]
        for place in as_fed(len(pages), stack.by_hand):
            pdf.pages.append(pages[place])
        if stack.by_hand:
            pdf.docinfo[BY_HAND] = stack.by_hand
        if fillable:
            from printgen.pdf.imposition.fields import Fields

            fields = Fields(pdf)
            for page, side in zip(pages, stack.pages, strict=True):
                fields.add(page, side)
        add_outline(pdf, stack, pages)
        add_links(pdf, stack, pages)
        pdf.docinfo.Title, pdf.docinfo.Creator, pdf.Root.Lang = title, MAKER, language
        pdf.Root.ViewerPreferences = Dictionary(
            PrintScaling=Name("/None"),
            Duplex=Name(_DUPLEX[flip] if stack.two_sided and not stack.by_hand else SIMPLEX),
            DisplayDocTitle=True,
        )
        # The one in the trailer can be filled in afterwards. The other outlives a viewer's saving.
        pdf.trailer[DIGEST], pdf.docinfo[DIGEST] = NO_DIGEST, "in the trailer"
        saved = BytesIO()
        pdf.save(
            saved,
            deterministic_id=True,
            min_version="1.7",
            object_stream_mode=pikepdf.ObjectStreamMode.generate,
        )
    return with_digest(saved.getvalue())
