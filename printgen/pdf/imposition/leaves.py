"""Places pieces on leaves of paper, with each back behind its own front."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.pdf.imposition.grid import Grid, crop_marks, ruler_place
from printgen.pdf.imposition.layout import Guide, Layout, Leaf, Point, alone, compose
from printgen.pdf.rendering.sides import Proof
from printgen.support.mends import Fix, Mend
from printgen.support.paper import MM, Rect, Size
from printgen.support.problems import Mistake

# Text stands 3 mm inside a cut, so a back may hang this far off the page and lose nothing.
OVERHANG = 2.5 * MM
CUT_GUIDE = (4 * MM, 8 * MM)  # from the paper's edge


def on_grid(grid: Grid, pieces: Sequence[Leaf], flip: str, offset: Point, ruler: Proof | None) -> list[Leaf]:
    """Fills leaves with pieces, and adds their crop marks, their backs and a ruler."""
    leaves = []
    for start in range(0, len(pieces), len(grid.cells)):
        placed = list(zip(pieces[start : start + len(grid.cells)], grid.cells, strict=False))
        fronts = compose(grid.paper, [(piece.front, cell, grid.turn) for piece, cell in placed])
        marks = crop_marks(grid, len(placed), folds=fronts.lines)
        front = replace(fronts, lines=tuple(marks))
        if ruler and (place := ruler_place(grid, ruler.size, marks)):
            front = compose(grid.paper, [(front, front.rect, 0), (alone(ruler), *place)])
        backs = [(piece.back, cell) for piece, cell in placed if piece.back]
        leaves.append(Leaf(front, _behind(grid, backs, marks, flip, offset) if backs else None))
    return leaves


def _behind(
    grid: Grid, backs: Sequence[tuple[Layout, Rect]], marks: Sequence[Guide], flip: str, offset: Point
) -> Layout:
    """Turned on its long edge, a leaf is mirrored left to right, and so is the way that a piece is turned."""
    width = grid.paper.width
    mirrored = compose(
        grid.paper,
        [(back, cell._replace(x=width - cell.right), -grid.turn % 360) for back, cell in backs],
        [Guide((width - x0, y0), (width - x1, y1), dashed) for (x0, y0), (x1, y1), dashed in marks],
    )
    side = shifted(mirrored, offset, 180 if flip == "short" else 0)
    page = side.rect.grown(OVERHANG)
    for _, rect, *_ in side.placements:
        if rect.x < page.x or rect.y < page.y or rect.right > page.right or rect.bottom > page.bottom:
            mend = Mend(
                "make it smaller, or fold the backs",
                in_a_terminal="check it with `printgen calibrate`, or use --backs fold",
                fixes=(Fix("option", "backs", "fold"),),
            )
            raise Mistake("the back offset pushes the backs off the paper", mend, "back-offset")
    return side


def shifted(side: Layout, offset: Point, turn: int = 0) -> Layout:
    """Returns a side that is turned, and then moved by the back offset."""
    return compose(side.size, [(side, Rect(*offset, *side.size), turn)])


def in_halves(pieces: Sequence[Layout], *, side_by_side: bool) -> list[Leaf]:
    """Places pieces that are each half the paper, with a short guide at each end of the cut."""
    leaves = []
    for start in range(0, len(pieces), 2):
        width, height = pieces[start].size
        paper = Size(2 * width, height) if side_by_side else Size(width, 2 * height)
        halves = [Rect(0, 0, width, height), Rect(paper.width - width, paper.height - height, width, height)]
        length = height if side_by_side else width
        spans = (CUT_GUIDE, (length - CUT_GUIDE[1], length - CUT_GUIDE[0]))
        guides = [
            Guide((width, a), (width, b)) if side_by_side else Guide((a, height), (b, height))
            for a, b in spans
        ]
        parts = [(piece, half, 0) for piece, half in zip(pieces[start : start + 2], halves, strict=False)]
        leaves.append(Leaf(compose(paper, parts, guides)))
    return leaves
