"""Makes standees, and packs those of several sizes onto leaves so that neighbours share a cut."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from printgen.pdf.imposition.grid import MARGIN
from printgen.pdf.imposition.layout import Guide, Layout, Leaf, alone, compose
from printgen.pdf.rendering.sides import Proof
from printgen.support.paper import Rect, Size
from printgen.support.problems import Mistake

OPEN_LEAVES = 3  # only so many of the last are searched for a gap
_ROUNDING = 0.01


def standee(face: Layout) -> Layout:
    """Two faces head to head, each with a flap at its foot. Folded out, the flaps are a square base."""
    width, height = face.size
    flap = width / 2
    # Its bleed may not cross a fold.
    clipped = (each._replace(clip=each.clip._replace(y=0, height=height)) for each in face.placements)
    face = replace(face, placements=tuple(clipped))
    faces = [(face, Rect(0, flap, width, height), 180), (face, Rect(0, flap + height, width, height), 0)]
    folds = (Guide((0, y), (width, y), dashed=True) for y in (flap, flap + height, flap + 2 * height))
    return compose(Size(width, 2 * (height + flap)), faces, folds)


@dataclass
class _Packing:
    """One leaf. Each gap is bounded by straight cuts."""

    gaps: list[Rect]
    placed: list[tuple[Layout, Rect]] = field(default_factory=list)

    def take(self, piece: Layout) -> bool:
        width, height = piece.size
        fitting = (gap for gap in self.gaps if min(gap.width - width, gap.height - height) > -_ROUNDING)
        if not (gap := min(fitting, key=lambda gap: (gap.y, gap.x), default=None)):
            return False
        self.gaps.remove(gap)
        self.gaps.append(Rect(gap.x + width, gap.y, gap.width - width, height))
        self.gaps.append(Rect(gap.x, gap.y + height, gap.width, gap.height - height))
        self.placed.append((piece, Rect(gap.x, gap.y, width, height)))
        return True


def _joined(edges: Iterable[tuple[float, float, float]]) -> list[tuple[float, float, float]]:
    """An edge is where it lies, and where it starts and ends. Those that touch become one."""
    lines: list[tuple[float, float, float]] = []
    for at, start, end in sorted((round(at, 2), start, end) for at, start, end in edges):
        if lines and lines[-1][0] == at and start <= lines[-1][2] + _ROUNDING:
            lines[-1] = at, lines[-1][1], max(lines[-1][2], end)
        else:
            lines.append((at, start, end))
    return lines


def _cuts(rects: Sequence[Rect]) -> Iterator[Guide]:
    for y, left, right in _joined((y, each.x, each.right) for each in rects for y in (each.y, each.bottom)):
        yield Guide((left, y), (right, y))
    for x, top, bottom in _joined((x, each.y, each.bottom) for each in rects for x in (each.x, each.right)):
        yield Guide((x, top), (x, bottom))


def on_leaves(pieces: Sequence[Layout], paper: Size, caption: Proof) -> list[Leaf]:
    """Packs standees onto leaves, the tallest first. Raises `Mistake`."""
    head = Rect(MARGIN, MARGIN, *caption.size)
    area = Rect(MARGIN, head.bottom, paper.width - 2 * MARGIN, paper.height - MARGIN - head.bottom)
    packings: list[_Packing] = []
    for piece in sorted(pieces, key=lambda piece: -piece.size.height):
        if any(packing.take(piece) for packing in packings[-OPEN_LEAVES:]):
            continue
        packings.append(_Packing([area]))
        if not packings[-1].take(piece):
            cause = f"the standees are too large: one of {piece.size} does not fit paper of {paper}"
            raise Mistake(cause, "choose larger paper, or give that monster a smaller `size`", "too-big")
    leaves = []
    for packing in packings:
        parts = [(alone(caption), head, 0), *((piece, rect, 0) for piece, rect in packing.placed)]
        leaves.append(Leaf(compose(paper, parts, _cuts([rect for _, rect in packing.placed]))))
    return leaves
