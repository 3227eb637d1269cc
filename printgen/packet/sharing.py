"""In the whole packet, what is left over of two parts goes on one leaf, if they are cut out alike."""

from collections.abc import Iterator
from dataclasses import replace

from printgen.adventure.adventure import Adventure
from printgen.model.parts import Part
from printgen.packet.contents import Contents, grid_of
from printgen.packet.mounting import cutouts_of, mounting_of
from printgen.pdf.imposition import leaves
from printgen.pdf.imposition.binding import Gathering
from printgen.pdf.imposition.grid import MARK_GAP, MARK_LENGTH
from printgen.pdf.imposition.layout import Layout, Leaf, compose, upright_paper
from printgen.pdf.rendering.sides import Proofs

# Each mounting that may fill up the last leaf of another.
_GOES_WITH = {"tent": "half", "grid": "grid"}


def _left_over(
    part: Part, adventure: Adventure, contents: Contents, proofs: Proofs, own: Gathering
) -> Leaf | None:
    """Returns its last leaf, with the pieces at the end that another part's would leave empty."""
    options, pieces = adventure.options, contents[part]
    if not (grid := grid_of(part, pieces[0], options)):
        return own.leaves[-1]
    cutouts = cutouts_of(part, pieces, proofs, options)
    if not (count := len(cutouts) % len(grid.cells)):
        return None
    top = grid.cells[-count].y
    lowest_rows = replace(grid, cells=tuple(cell for cell in grid.cells if cell.y >= top))
    return leaves.on_grid(lowest_rows, cutouts[-count:], options.flip, options.back_offset, None)[0]


def _are_apart(one: Layout, other: Layout, gap: float) -> bool:
    pairs = ((first.clip, second.clip) for first in one.placements for second in other.placements)
    return not any(first.grown(gap).overlaps(second) for first, second in pairs)


def _joined(one: Leaf, other: Leaf, gap: float) -> Leaf | None:
    fronts = [upright_paper(leaf.front) for leaf in (one, other)]
    backs = [leaf.back for leaf in (one, other) if leaf.back]
    if not _are_apart(fronts[0], fronts[1], gap):
        return None
    front, back = (
        compose(fronts[0].size, [(each, each.rect, 0) for each in side]) for side in (fronts, backs)
    )
    return Leaf(front, back if backs else None)


def _pairs(parts: list[Part], adventure: Adventure) -> Iterator[tuple[Part, Part]]:
    """Only what is handed to players, or is as small as a card, shares a leaf."""
    small = [part for part in parts if part.file != "gm"]
    for place, first in enumerate(small):
        for second in small[place + 1 :]:
            if _GOES_WITH.get(mounting_of(second, adventure)) == mounting_of(first, adventure):
                yield first, second


def sharing_leaves(
    mounted: dict[Part, Gathering], adventure: Adventure, contents: Contents, proofs: Proofs
) -> list[Gathering]:
    """Returns the packet's gatherings, with last leaves joined where they can be."""
    if not adventure.options.impose:
        return list(mounted.values())
    gatherings = dict(mounted)
    for first, second in _pairs(list(contents), adventure):
        host, guest = gatherings[first], gatherings[second]
        left_over = _left_over(second, adventure, contents, proofs, guest)
        # Both have crop marks in the gap. Halves may touch.
        gap = 2 * (MARK_GAP + MARK_LENGTH) if second.mounting == "grid" else -1
        if left_over and (leaf := _joined(host.leaves[-1], left_over, gap)):
            gatherings[first] = replace(host, leaves=[*host.leaves[:-1], leaf])
            gatherings[second] = replace(guest, leaves=guest.leaves[:-1])
    return [gathering for gathering in gatherings.values() if gathering.leaves]
