"""A stack of laid-out pages in, the bytes of a PDF out. The same stack always gives the same bytes."""

from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Pdf

from printgen.files.ownership import MAKER
from printgen.imposition.binding import Stack
from printgen.imposition.fields import Fields
from printgen.imposition.layout import Layout, Placement, carry
from printgen.rendering.sides import Proof

_TURNS = {0: "1 0 0 1", 90: "0 -1 1 0", 180: "-1 0 0 -1", 270: "0 1 -1 0"}
_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


class _Stencils:
    """Each proof goes into the file once, as a Form XObject, however often it is placed."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._sources: dict[bytes, tuple[Pdf, list[pikepdf.Page]]] = {}
        self._copied: dict[Proof, Object] = {}

    def of(self, proof: Proof) -> Object:
        if proof not in self._copied:
            if proof.pdf not in self._sources:
                source = Pdf.open(BytesIO(proof.pdf))
                self._sources[proof.pdf] = source, list(source.pages)
            page = self._sources[proof.pdf][1][proof.page].obj
            # The page's own stream, so that it is not unpacked and repacked. The MediaBox keeps the bleed.
            stream = page.Contents
            stream.Type, stream.Subtype = Name.XObject, Name.Form
            stream.BBox, stream.Resources = page.MediaBox, page.Resources
            self._copied[proof] = self._pdf.copy_foreign(stream)
        return self._copied[proof]


def _draw(placement: Placement, name: str, height: float) -> str:
    proof, rect, turn, clip, *_ = placement
    x, y = carry((0, proof.size.height), rect, turn)
    clipping = f"{clip.x:.3f} {height - clip.bottom:.3f} {clip.width:.3f} {clip.height:.3f} re W n "
    return f"q {clipping if proof.bleed else ''}{_TURNS[turn]} {x:.3f} {height - y:.3f} cm {name} Do Q"


def _add_page(pdf: Pdf, stencils: _Stencils, side: Layout) -> pikepdf.Page:
    width, height = side.size
    names = {f"/P{number}": placement for number, placement in enumerate(side.placements)}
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
        # An empty stream would be marked as compressed, and some printers reject that.
        Contents=pdf.make_stream("\n".join(drawing or ["q Q"]).encode()),
    )
    if trim := side.trim:
        page.TrimBox = [
            round(edge, 3) for edge in (trim.x, height - trim.bottom, trim.right, height - trim.y)
        ]
        page.BleedBox = page.MediaBox
    added = pikepdf.Page(pdf.make_indirect(page))
    pdf.pages.append(added)
    return added


def _add_outline(pdf: Pdf, stack: Stack, pages: list[pikepdf.Page]) -> None:
    ends = [start for _, start in stack.starts[1:]] + [len(pages)]
    with pdf.open_outline() as outline:
        for (title, start), end in zip(stack.starts, ends, strict=True):
            firsts: dict[str, int] = {}
            for number in range(start, end):
                for placement in stack.pages[number].placements:
                    firsts.setdefault(placement.label, number)
            item = OutlineItem(title, Array([pages[start].obj, Name.Fit]))
            item.children += [
                OutlineItem(label, Array([pages[number].obj, Name.Fit]))
                for label, number in firsts.items()
                if label not in ("", title)
            ]
            item.is_closed = len(stack.starts) > 1
            outline.root.append(item)


def write_pdf(stack: Stack, title: str, language: str, flip: str, *, fillable: bool = False) -> bytes:
    with Pdf.new() as pdf:
        stencils = _Stencils(pdf)
        pages = [_add_page(pdf, stencils, side) for side in stack.pages]
        if fillable:
            fields = Fields(pdf)
            for page, side in zip(pages, stack.pages, strict=True):
                fields.add(page, side)
        _add_outline(pdf, stack, pages)
        pdf.docinfo.Title, pdf.docinfo.Creator, pdf.Root.Lang = title, MAKER, language
        pdf.Root.ViewerPreferences = Dictionary(
            PrintScaling=Name("/None"),
            Duplex=Name(_DUPLEX[flip] if stack.two_sided else "/Simplex"),
            DisplayDocTitle=True,
        )
        saved = BytesIO()
        pdf.save(
            saved,
            deterministic_id=True,
            min_version="1.7",
            object_stream_mode=pikepdf.ObjectStreamMode.generate,
        )
    return saved.getvalue()
