"""A kept page as it lies on our paper: its proof, and the blank places on it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy
from numpy.lib.stride_tricks import sliding_window_view

from printgen.pdf.imposition.layout import Point
from printgen.pdf.kept.ink import Mask
from printgen.pdf.kept.survey import Survey
from printgen.pdf.rendering.sides import Facts, Proof
from printgen.support.paper import Rect, Size

TAG_GAP = 2  # points, between a tag and its heading
# How far a tag may stray from its place at the left of its heading, in points, and what each step costs.
LEFT, RIGHT, UP_OR_DOWN = 26, 230, 12
STEP_LEFT, STEP_RIGHT, STEP_UP_OR_DOWN = 1, 0.4, 6
LEAST_GUTTER, LEAST_COLUMN = 6, 70  # points


@dataclass(frozen=True)
class Cutting:
    """The part `window` of a page, scaled to fill `rect`."""

    survey: Survey
    window: Rect
    rect: Rect

    @property
    def scale(self) -> float:
        return self.rect.width / self.window.width

    def on_paper(self, point: Point) -> Point:
        """Returns where a point of the module's page is on ours."""
        x, y = point
        return self.rect.x + (x - self.window.x) * self.scale, self.rect.y + (y - self.window.y) * self.scale

    def on_page(self, point: Point) -> Point:
        """Returns where a point of ours is on the module's page."""
        x, y = point
        return self.window.x + (x - self.rect.x) / self.scale, self.window.y + (y - self.rect.y) / self.scale

    def proof(self, pdf: bytes, anchors: dict[int, str]) -> Proof:
        """Returns it as a proof, with its links. `anchors` are those of the kept pages, by their numbers."""
        window, scale, links = self.window, self.scale, []
        for to, rect in self.survey.links:
            address = to if isinstance(to, str) else f"#{anchors.get(to, '')}"
            if rect.overlaps(window):
                x, y, width, height = rect.within(window)
                sides = x - window.x, y - window.y, width, height
                links.append((address, Rect(*(scale * side for side in sides))))
        a, b, c, d, e, f = self.survey.matrix
        # A proof, like any PDF, measures up from its foot.
        matrix = tuple(scale * each for each in (a, -b, c, -d, e - window.x, window.bottom - f))
        size = Size(self.rect.width, self.rect.height)
        return Proof(pdf, self.survey.number - 1, size, 0, Facts(links=links), cut_by=matrix)

    def blank_place(self, heading: Point, tag: Size, room: Rect, taken: Sequence[Rect]) -> Rect | None:
        """Returns the blank paper that is nearest to the start of a heading, inside `room`."""
        ideal = Rect(heading[0] - TAG_GAP - tag.width, heading[1] - tag.height / 2, *tag)
        reach = Rect(ideal.x - LEFT, ideal.y - UP_OR_DOWN, LEFT + RIGHT, tag.height + 2 * UP_OR_DOWN)
        near = reach.within(room)
        xs, ys = numpy.arange(near.x, near.right), numpy.arange(near.y, near.bottom)
        across, down = int(tag.width) + 2, int(tag.height) + 2
        if len(xs) < across or len(ys) < down:
            return None

        def under(rect: Rect) -> Mask:
            return numpy.outer((rect.y <= ys) & (ys <= rect.bottom), (rect.x <= xs) & (xs <= rect.right))

        left, top = self.on_page((near.x, near.y))
        inked = self.survey.ink.at(left + (xs - near.x) / self.scale, top + (ys - near.y) / self.scale)
        inked &= under(self.rect)
        for other in filter(near.overlaps, taken):
            inked |= under(other.grown(1))
        strips = numpy.asarray(sliding_window_view(inked, down, axis=0).any(axis=2))
        rows, columns = numpy.nonzero(~sliding_window_view(strips, across, axis=1).any(axis=2))
        if not len(rows):
            return None
        aside = xs[columns] - ideal.x
        costs = numpy.where(aside < 0, -STEP_LEFT * aside, STEP_RIGHT * aside)
        best = numpy.argmin(costs + STEP_UP_OR_DOWN * abs(ys[rows] - ideal.y))
        return Rect(float(xs[columns[best]]), float(ys[rows[best]]), *tag)

    def passage(self, heading: Point, others: Sequence[Point]) -> Rect:
        """Returns what seems to be a heading's own: its column, down to the next heading."""
        (x, y), half_a_line = heading, 6 * self.scale
        below = (top for left, top in others if abs(left - x) < LEAST_COLUMN and top > y + half_a_line)
        bottom = min(below, default=self.rect.bottom + half_a_line)
        whole = Rect(x - half_a_line, y - half_a_line, self.rect.width, bottom - y).within(self.rect)
        left, top = self.on_page((whole.x + LEAST_COLUMN, whole.y))
        rest = Rect(left, top, (whole.width - LEAST_COLUMN) / self.scale, whole.height / self.scale)
        for gutter, _ in self.survey.ink.gutters(rest, LEAST_GUTTER)[:1]:
            return whole._replace(width=self.on_paper((gutter, 0))[0] - whole.x)
        return whole
