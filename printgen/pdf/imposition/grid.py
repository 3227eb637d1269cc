"""How many pieces fit the paper, where they go, and where to cut."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.pdf.imposition.layout import Guide
from printgen.support.mends import Fix, Mend
from printgen.support.paper import MM, PAPERS, Rect, Size
from printgen.support.problems import Mistake, listed

MARGIN = 5 * MM
MARK_GAP = 1 * MM
MARK_LENGTH = 3.5 * MM
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Grid:
    """The places for pieces of one size on a leaf."""

    paper: Size
    cells: tuple[Rect, ...]  # the trim of each piece, in reading order
    turn: int
    bleed: float

    def block(self, count: int) -> Rect:
        """Returns what the first `count` pieces cover, bleed and all."""
        used = self.cells[:count]
        right, bottom = max(cell.right for cell in used), max(cell.bottom for cell in used)
        return Rect(used[0].x, used[0].y, right - used[0].x, bottom - used[0].y).grown(self.bleed)


def _cells(paper: Size, piece: Size, bleed: float) -> tuple[Rect, ...]:
    pitch = Size(piece.width + 2 * bleed, piece.height + 2 * bleed)
    columns, rows = (
        int((side - 2 * MARGIN + _ROUNDING) // step) for side, step in zip(paper, pitch, strict=True)
    )
    left = (paper.width - columns * pitch.width) / 2 + bleed
    top = (paper.height - rows * pitch.height) / 2 + bleed
    return tuple(
        Rect(left + column * pitch.width, top + row * pitch.height, *piece)
        for row in range(rows)
        for column in range(columns)
    )


def work_out_grid(paper: Size, piece: Size, bleed: float = 0) -> Grid:
    """The most that fit inside the margin, turned if that fits more. Raises `Mistake` if none does."""
    upright, turned = _cells(paper, piece, bleed), _cells(paper, piece.turned, bleed)
    if not upright and not turned:
        room = Size(*(side - 2 * MARGIN - 2 * bleed for side in paper))
        papers = [name for name, size in PAPERS.items() if _cells(size, piece.portrait, bleed)]
        mend = Mend(f"the most that fits is {room}")
        if papers:
            fix = Fix("option", "paper", papers[0])
            mend = Mend(mend.words, in_a_terminal=f"{mend}, or use --paper {listed(papers)}", fixes=(fix,))
        raise Mistake(f"a piece of {piece} does not fit paper of {paper}", mend, "too-big")
    return Grid(paper, turned, 270, bleed) if len(turned) > len(upright) else Grid(paper, upright, 0, bleed)


def crop_marks(grid: Grid, count: int, folds: Sequence[Guide] = ()) -> list[Guide]:
    """Marks outside the block of pieces, in line with each cut. A fold's are dashed."""
    block, used = grid.block(count).grown(MARK_GAP), grid.cells[:count]
    across = {round(x, 3): False for cell in used for x in (cell.x, cell.right)}
    down = {round(y, 3): False for cell in used for y in (cell.y, cell.bottom)}
    for (x0, y0), (x1, _), _ in folds:
        if abs(x0 - x1) < _ROUNDING:
            across[round(x0, 3)] = True
        else:
            down[round(y0, 3)] = True
    marks = []
    for x, dashed in across.items():
        marks += [Guide((x, y), (x, y + MARK_LENGTH), dashed) for y in (block.y - MARK_LENGTH, block.bottom)]
    for y, dashed in down.items():
        marks += [Guide((x, y), (x + MARK_LENGTH, y), dashed) for x in (block.x - MARK_LENGTH, block.right)]
    return marks


def ruler_place(grid: Grid, ruler: Size, marks: Sequence[Guide]) -> tuple[Rect, int] | None:
    """A place and a turn for the ruler: inside the margin, and clear of pieces and marks."""
    block, paper = grid.block(len(grid.cells)).grown(MARK_GAP / 2), grid.paper
    first = grid.cells[0]
    places = [
        (Rect(x, paper.height - MARGIN - ruler.height, *ruler), 0)
        for x in ((paper.width - ruler.width) / 2, first.x + (first.width - ruler.width) / 2, first.x + MM)
    ] + [
        (Rect(MARGIN, y, *ruler.turned), 90)
        for y in ((paper.height - ruler.width) / 2, first.y + (first.height - ruler.width) / 2, first.y + MM)
    ]
    taken = [block] + [Rect(x0, y0, x1 - x0, y1 - y0).grown(MARK_GAP / 2) for (x0, y0), (x1, y1), _ in marks]
    for rect, turn in places:
        to_edge = min(rect.x, rect.y, paper.width - rect.right, paper.height - rect.bottom)
        if to_edge >= MARGIN - _ROUNDING and not any(map(rect.overlaps, taken)):
            return rect, turn
    return None
