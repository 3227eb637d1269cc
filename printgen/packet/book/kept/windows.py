"""Which part of a module's page goes on each of ours, and how small it may be."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.adventure.adventure import Adventure
from printgen.packet.pieces import designs
from printgen.pdf.imposition.layout import Point
from printgen.pdf.imposition.pagination import Frame
from printgen.pdf.kept.arranging import Bounds, by_itself
from printgen.pdf.kept.survey import Survey, surveys_of
from printgen.support.options import PrintOptions
from printgen.support.paper import Rect, Size, turned_spot
from printgen.support.problems import Problems, counted

LEAST_BODY = 7.5  # points
USUAL_BODY = 10.0  # is assumed of a scan
MOST_ENLARGED = 1.25  # times the scale at which its whole sheet fits, so that a few lines do not fill a page
NOTICED = 0.97  # of the least scale


@dataclass(frozen=True, eq=False)
class Window:
    """A page without its blank margins, or one half of a spread."""

    survey: Survey
    rect: Rect
    frames: tuple[Frame, ...]  # that it may go in
    bounds: Bounds
    half: str = ""  # left or right

    @property
    def title(self) -> str:
        return f"The module’s page {self.survey.number}" + (f", {self.half}" if self.half else "")

    @property
    def largest(self) -> float:
        """The scale at which it fits a page with no notes."""
        return by_itself(self.bounds, self.frames).scale

    def point(self, spot: Point) -> Point:
        """Returns where a `spot` is, once the page is upright."""
        across, down = turned_spot(spot, self.survey.turn)
        return across * self.survey.size.width, down * self.survey.size.height

    def has(self, spot: Point | None) -> bool:
        """Whether a spot is in it. A spread's left half has whatever has no spot."""
        if not self.half:
            return True
        left, right = self.survey.halves
        is_at_right = spot is not None and self.point(spot)[0] > (left.right + right.x) / 2
        return is_at_right == (self.half == "right")


def _least_scale(survey: Survey) -> float:
    return min(LEAST_BODY / (survey.text or USUAL_BODY), 1)


def _window(survey: Survey, rect: Rect, options: PrintOptions, half: str = "") -> Window:
    sheet = Size(survey.size.width / 2, survey.size.height) if half else survey.size
    frames = designs.kept_frames(options, may_lie=sheet.width > sheet.height)
    fits = max(min(paper.width / sheet.width, paper.height / sheet.height) for paper, *_ in frames)
    least = _least_scale(survey) if survey.text else _least_scale(survey) * min(fits, 1)
    # The other half of a spread is clipped, and a search still finds it. So it hangs off the paper.
    bounds = Bounds(
        Size(*rect[2:]), least, max(MOST_ENLARGED * fits, least), has_notes_at_left=half == "left"
    )
    return Window(survey, rect, frames, bounds, half)


def windows(adventure: Adventure) -> Iterator[Window]:
    """Yields one for each kept page. A spread is cut in two only if its text would otherwise be too small."""
    assert adventure.module_pdf
    for survey in surveys_of(adventure.module_pdf):
        whole = _window(survey, survey.trim, adventure.options)
        if survey.halves and whole.largest < NOTICED * _least_scale(survey):
            for rect, half in zip(survey.halves, ("left", "right"), strict=True):
                yield _window(survey, rect, adventure.options, half)
        else:
            yield whole


def warn_of_kept_pages(adventure: Adventure, problems: Problems) -> None:
    """Says what the print options cannot do for the module's own pages."""
    at, options = adventure.packet.source.of("pages"), adventure.options
    if options.ink_saver:
        cause = "ink-saver leaves the module's own pages as they are"
        problems.warning(at, "kept-ink", cause, "to save ink on those too, print in grey or in draft")
    sizes = {
        each.survey.number: each.survey.text * each.largest
        for each in windows(adventure)
        if each.survey.text and each.largest < NOTICED * each.bounds.least
    }
    if sizes:
        worst = min(sizes, key=sizes.__getitem__)
        cause = f"the text of the module's page {worst} shrinks to {sizes[worst]:.1f} pt"
        if len(sizes) > 1:
            cause += f", and that of {counted(len(sizes) - 1, 'other')} to under {LEAST_BODY} pt"
        mend = "choose larger paper" + (", or no booklet" if options.booklet else "")
        problems.warning(at, "small-text", cause, mend)
