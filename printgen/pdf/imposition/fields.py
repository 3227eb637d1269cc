"""Form fields over the places where a player would write."""

from collections import Counter

from pikepdf import Array, Dictionary, Name, Object, Page, Pdf

from printgen.pdf.imposition.field_font import field_font
from printgen.pdf.imposition.layout import TURNS, Layout, carry_rect, pdf_edges
from printgen.support.paper import Rect

_PRINTED = 4  # the annotation flag
_LETTERING = "/Text 0 Tf 0 g"  # size 0 has the viewer shrink long text, so that none is hidden


class Fields:
    """The form of one PDF."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._names: Counter[str] = Counter()
        self._taken: set[str] = set()
        # For the viewers that draw their own ticks.
        ticks = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.ZapfDingbats)
        fonts = Dictionary(Text=field_font(pdf), ZaDb=pdf.make_indirect(ticks))
        pdf.Root.AcroForm = Dictionary(Fields=Array(), DA=_LETTERING, DR=Dictionary(Font=fonts))

    def _unique(self, owner: str, blank: str) -> str:
        """Fields of one name share their value, and a full stop in a name means a parent field."""
        name = stem = f"{owner}: {blank}".replace(".", "")
        while name in self._taken:
            self._names[stem] += 1
            name = f"{stem} {self._names[stem] + 1}"
        self._taken.add(name)
        return name

    def _appearance(self, rect: Rect, turn: int, drawing: str = "") -> Object:
        """`rect` is the blank as it is read, before it is turned."""
        box = [0, 0, round(rect.width, 2), round(rect.height, 2)]
        return self._pdf.make_stream(
            drawing.encode(), Type=Name.XObject, Subtype=Name.Form, BBox=box, Matrix=[*TURNS[turn], 0, 0]
        )

    def add(self, page: Page, side: Layout) -> None:
        """Puts a field over each blank on one page."""
        widgets, height = [], side.size.height
        for placement in side.placements:
            blanks = placement.proof.facts.blanks
            for blank in sorted(blanks, key=lambda each: (round(each.rect.y), each.rect.x)):
                rect = carry_rect(blank.rect, placement.rect, placement.turn)
                widget = Dictionary(
                    Type=Name.Annot,
                    Subtype=Name.Widget,
                    T=self._unique(placement.label, blank.name),
                    TU=blank.name,
                    F=_PRINTED,
                    P=page.obj,
                    Rect=pdf_edges(rect, height),
                )
                if placement.turn:
                    # A PDF counts its turns anticlockwise.
                    widget.MK = Dictionary(R=360 - placement.turn)
                if blank.is_box:
                    self._tick_box(widget, blank.rect, placement.turn)
                else:
                    self._text_line(widget, blank.rect, placement.turn)
                widgets.append(self._pdf.make_indirect(widget))
        if widgets:
            page.obj.Annots = Array(widgets)
        self._pdf.Root.AcroForm.Fields.extend(widgets)

    def _tick_box(self, widget: Dictionary, rect: Rect, turn: int) -> None:
        near, far = f"{rect.width * 0.2:.2f}", f"{rect.width * 0.8:.2f}"
        cross = f"0 G 1.2 w 1 J {near} {near} m {far} {far} l {near} {far} m {far} {near} l S"
        widget.FT, widget.V, widget.AS = Name.Btn, Name.Off, Name.Off
        ticked, empty = self._appearance(rect, turn, cross), self._appearance(rect, turn)
        widget.AP = Dictionary(N=Dictionary(Yes=ticked, Off=empty))

    def _text_line(self, widget: Dictionary, rect: Rect, turn: int) -> None:
        widget.FT, widget.V, widget.DA = Name.Tx, "", _LETTERING
        widget.AP = Dictionary(N=self._appearance(rect, turn))
