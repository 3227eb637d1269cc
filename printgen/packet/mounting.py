"""Mounts the pieces of each part on a gathering of leaves."""

from collections.abc import Sequence

from printgen.adventure.adventure import Adventure
from printgen.model.parts import Mounting, Part
from printgen.packet.contents import Contents, furniture_of, grid_of
from printgen.packet.pieces.gm import are_sign_ups_halved
from printgen.packet.pieces.piece import Piece
from printgen.pdf.imposition import layout, leaves, standees
from printgen.pdf.imposition.binding import Gathering
from printgen.pdf.imposition.layout import Leaf, alone
from printgen.pdf.rendering.sides import Proof, Proofs
from printgen.support.options import PrintOptions


def mounting_of(part: Part, adventure: Adventure) -> Mounting:
    """Returns how a part goes on the paper, with these options."""
    if part.name == "sign-up":
        return "half" if are_sign_ups_halved(adventure) else "leaf"
    return "leaf" if part.mounting == "half" and adventure.options.sheet_size == "full" else part.mounting


def _cutouts(part: Part, piece: Piece, proofs: Proofs, options: PrintOptions) -> list[Leaf]:
    """Makes a piece's cutouts. Each continuation is cut out by itself, with a back of its own."""
    back = alone(proofs[piece.back][0], at=piece.at) if piece.back else None
    cutouts = []
    for front in (alone(proof, piece.label, piece.at) for proof in proofs[piece.front]):
        if part.mounting == "standee":
            cutouts.append(Leaf(standees.standee(front)))
        elif back and part.mounting == "tent":
            cutouts.append(Leaf(layout.tent(front, back)))
        elif back and options.backs == "fold":
            cutouts.append(Leaf(layout.folded(front, back)))
        else:
            cutouts.append(Leaf(front, back))
    return cutouts * piece.copies


def cutouts_of(part: Part, pieces: Sequence[Piece], proofs: Proofs, options: PrintOptions) -> list[Leaf]:
    """Returns each thing to be cut out, once for each copy."""
    return [cutout for piece in pieces for cutout in _cutouts(part, piece, proofs, options)]


def _leaves(
    part: Part, pieces: Sequence[Piece], proofs: Proofs, adventure: Adventure, furniture: Proof | None
) -> list[Leaf]:
    options = adventure.options
    cutouts = cutouts_of(part, pieces, proofs, options)
    mounting, fills_page = mounting_of(part, adventure), pieces[0].fills_page
    if not options.impose:
        return [
            Leaf(layout.for_print_shop(front), back and layout.for_print_shop(back))
            for front, back in cutouts
        ]
    if grid := grid_of(part, pieces[0], options):
        cutouts += cutouts[:1] * (-len(cutouts) % len(grid.cells) if fills_page else 0)
        return leaves.on_grid(grid, cutouts, options.flip, options.back_offset, furniture)
    if mounting == "standee" and furniture:
        return standees.on_leaves([front for front, _ in cutouts], options.paper, furniture)
    if mounting in ("half", "tent"):
        cutouts *= 2 if fills_page else 1
        return leaves.in_halves([front for front, _ in cutouts], side_by_side=mounting == "half")
    return cutouts


def mount(adventure: Adventure, contents: Contents, proofs: Proofs) -> dict[Part, Gathering]:
    """Puts each part's pieces on leaves. Raises `Mistake`."""
    gatherings = {}
    for part, pieces in contents.items():
        side = furniture_of(adventure, part, pieces)
        own = _leaves(part, pieces, proofs, adventure, proofs[side][0] if side else None)
        is_a_page = part.mounting == "page"
        unit = "page" if is_a_page else "leaf"
        called = "screen panel" if part.name == "screen" else f"{part.name} {unit}"
        gatherings[part] = Gathering(part.title, own, shares_leaves=is_a_page, called=called)
    return gatherings
