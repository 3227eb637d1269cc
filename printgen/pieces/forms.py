"""The size, margins and type size of each kind of piece. Each size is laid out for itself, not scaled."""

from dataclasses import dataclass, replace
from functools import cached_property

from printgen.options import PrintOptions
from printgen.paper import BOOKMARK, CARDS, MM, PAPERS, Size
from printgen.rendering.piece import Form, Overflow

BODY_TEXT = 8.5
LEAST_TEXT = 7.0
LARGE_TEXT = 12.0
LARGE_PRINT_MARGIN_MM = 9
RULER_MM = 50
_LETTER = PAPERS["letter"]


@dataclass(frozen=True)
class Forms:
    options: PrintOptions

    def _form(
        self,
        kind: str,
        stylesheet: str,
        size: Size,
        margin_mm: float,
        design: tuple[Size, float],
        overflow: Overflow,
    ) -> Form:
        """`design` is a size, and the type that suits it. Other sizes get type in step, within reason."""
        options, (usual, text) = self.options, design
        ratio = min(size.width / usual.width, size.height / usual.height)
        text = min(max(round(2 * text * ratio) / 2, BODY_TEXT), 1.5 * text)
        least = LARGE_TEXT if options.large_print else LEAST_TEXT
        if options.large_print and stylesheet in ("page", "panel"):
            margin_mm = LARGE_PRINT_MARGIN_MM
        # On the paper, only pieces with a cut on every side have room to bleed.
        bleeds = stylesheet in ("card", "bookmark") or not options.impose
        return Form(
            kind, stylesheet, size, margin_mm * MM, max(text, least), least, overflow, options.bleed * bleeds
        )

    @cached_property
    def card(self) -> Form:
        form = self._form("card", "card", self.options.card_size, 4, (CARDS["poker"], BODY_TEXT), "continue")
        return replace(form, batch=24)

    @cached_property
    def card_back(self) -> Form:
        return replace(self.card, kind="card-back", overflow="refuse", batch=48)

    @cached_property
    def bookmark(self) -> Form:
        return self._form(
            "bookmark", "bookmark", self.options.bookmark_size, 4, (BOOKMARK, BODY_TEXT), "refuse"
        )

    @cached_property
    def bookmark_back(self) -> Form:
        return replace(self.bookmark, kind="bookmark-back")

    @cached_property
    def sheet(self) -> Form:
        paper, half = self.options.paper, self.options.sheet_size == "half"
        size = Size(paper.height / 2, paper.width) if half else paper
        design = (Size(_LETTER.height / 2, _LETTER.width), 9.5)
        return replace(self._form("sheet", "sheet", size, 9 if half else 13, design, "continue"), batch=4)

    @cached_property
    def tent(self) -> Form:
        size = Size(self.options.paper.width, self.options.paper.height / 4)
        design = (Size(_LETTER.width, _LETTER.height / 4), 11.5)
        return replace(self._form("tent", "tent", size, 8, design, "refuse"), batch=16)

    @cached_property
    def panel(self) -> Form:
        wide = self.options.screen_layout == "landscape"
        size, usual = (self.options.paper.turned, _LETTER.turned) if wide else (self.options.paper, _LETTER)
        # Large print cannot be three panels, and that is no fault of the GM's.
        form = self._form(
            "panel", "panel", size, 11, (usual, 11), "flow" if self.options.large_print else "continue"
        )
        return replace(form, columns=max(min(int(form.inner.width / (20 * form.text)), 3 if wide else 2), 1))

    @cached_property
    def page(self) -> Form:
        """A page that should be one page: the cover, a sign-up sheet, the roster."""
        overflow: Overflow = "flow" if self.options.large_print else "continue"
        return self._form("page", "page", self.options.paper, 15, (_LETTER, 11), overflow)

    @cached_property
    def pages(self) -> Form:
        """As many pages as it takes."""
        return replace(self.page, overflow="flow", columns=1)

    @cached_property
    def handout(self) -> Form:
        return replace(self.pages, kind="page handout", text=self.page.text + 4)

    @cached_property
    def ruler(self) -> Form:
        text = LARGE_TEXT if self.options.large_print else LEAST_TEXT
        return Form("ruler", "ruler", Size(RULER_MM * MM + 1, text + 1.6 * MM), 0, text, text, "refuse")

    @cached_property
    def calibration(self) -> Form:
        return replace(
            self.page, kind="calibration", stylesheet="calibration", margin=0, overflow="refuse", bleed=0
        )
