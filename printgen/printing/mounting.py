"""A part and its rendered faces in, a section of leaves out."""

from collections.abc import Mapping

from printgen import limits
from printgen.imposition import layout, leaves
from printgen.imposition.binding import Section
from printgen.imposition.grid import Grid, work_out_grid
from printgen.imposition.layout import Leaf, alone
from printgen.options import PrintOptions
from printgen.paper import Size
from printgen.pieces.part import Part
from printgen.problems import Mistake
from printgen.rendering.piece import Face, Piece

Faces = Mapping[Piece, list[Face]]


def grid_for(part: Part, options: PrintOptions) -> Grid | None:
    if part.mounting != "grid" or not options.impose or options.format != "pdf":
        return None
    form = part.items[0].front.form
    size = Size(form.size.width * (2 if options.backs == "fold" else 1), form.size.height)
    return work_out_grid(options.paper, size, form.bleed)


def check_quantity(part: Part) -> None:
    count = part.sets * sum(item.copies for item in part.items)
    if count > limits.PIECES:
        cause = f"{part.title.lower()} would come to {count:,} pieces"
        raise Mistake(cause, f"print {limits.PIECES:,} or fewer at a time", "limit")


def _cutouts(part: Part, faces: Faces, options: PrintOptions) -> list[Leaf]:
    """Every piece of the part, copy by copy. Each continuation is a piece, with a back of its own."""
    cutouts: list[Leaf] = []
    for item in part.items:
        back = alone(faces[item.back][0]) if item.back else None
        own = []
        for front in (alone(face, item.label) for face in faces[item.front]):
            if back and part.mounting == "tent":
                own.append(Leaf(layout.tent(front, back)))
            elif back and options.backs == "fold":
                own.append(Leaf(layout.folded(front, back)))
            else:
                own.append(Leaf(front, back))
        cutouts += own * item.copies
    return cutouts * part.sets


def mount(part: Part, faces: Faces, options: PrintOptions, ruler: Face | None) -> Section:
    cutouts = _cutouts(part, faces, options)
    if not options.impose:
        paper = [
            Leaf(layout.for_print_shop(front), back and layout.for_print_shop(back))
            for front, back in cutouts
        ]
    elif grid := grid_for(part, options):
        cutouts *= len(grid.cells) if part.fills_page else 1
        paper = leaves.on_grid(grid, cutouts, options.flip, options.back_offset, ruler)
    elif part.mounting in ("half", "tent"):
        cutouts *= 2 if part.fills_page else 1
        paper = leaves.in_halves([front for front, _ in cutouts], side_by_side=part.mounting == "half")
    else:
        paper = cutouts
    return Section(part.title, paper, shares_leaves=part.mounting == "page")
