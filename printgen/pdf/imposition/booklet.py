"""Places half-size pages on leaves to fold and staple."""

from collections.abc import Sequence

from printgen.pdf.imposition.layout import Layout, Leaf, Point, compose, upright_paper
from printgen.pdf.imposition.leaves import shifted
from printgen.support.paper import Rect, Size


def padded(pages: Sequence[Layout]) -> list[Layout]:
    """Adds blank pages, up to a multiple of the four that a folded leaf has."""
    upright = list(map(upright_paper, pages))
    return upright + [Layout(upright[0].size)] * (-len(pages) % 4)


def booklet(pages: Sequence[Layout], flip: str, offset: Point) -> list[Leaf]:
    """Returns the leaves.

    The outermost leaf is first. A page turns about the fold, which runs with the short edge.
    """
    pages = padded(pages)
    width, height = pages[0].size

    def spread(left: Layout, right: Layout) -> Layout:
        halves = [(left, left.rect, 0), (right, Rect(width, 0, width, height), 0)]
        return compose(Size(2 * width, height), halves)

    # The offset is measured on upright paper, and these leaves lie with their top at its left.
    across = (-offset[1], offset[0])
    return [
        Leaf(
            spread(pages[-1 - first], pages[first]),
            shifted(spread(pages[first + 1], pages[-2 - first]), across, 180 if flip == "long" else 0),
        )
        for first in range(0, len(pages) // 2, 2)
    ]
