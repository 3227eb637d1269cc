"""The map alone, as PDF, SVG or PNG."""

from collections.abc import Sequence
from dataclasses import replace
from math import isqrt
from pathlib import Path

from printgen.adventure.adventure import Adventure
from printgen.maps.drawing import Drawing, draw, frame_of, legend, stacked, words
from printgen.maps.plan import Floor
from printgen.model.pages import Page
from printgen.packet.pieces.look import font_of
from printgen.packet.pieces.maps import map_pages, pen_for
from printgen.packet.printout import Printout
from printgen.pdf.imposition.binding import Gathering, bind
from printgen.pdf.imposition.layout import Leaf, alone
from printgen.pdf.rendering.sides import Render
from printgen.support.files.ownership import marked_png, marked_svg
from printgen.support.paper import Size
from printgen.support.pictures.picture import Picture
from printgen.support.pictures.svg import draw_svg

SQUARE = 18  # points: a quarter of an inch
DOTS_A_SQUARE = 70  # what virtual tabletops expect
MOST_DOTS = 30_000_000


def map_pdf(adventure: Adventure, floors: Sequence[Floor], render: Render) -> bytes:
    """Returns a PDF with a page, or several, for each floor."""
    page = Page.model_construct(title=adventure.packet.title, map=True, source=adventure.packet.source)
    sides = [piece.front for piece in map_pages(adventure, floors, page)]
    proofs, printout = render(sides), Printout()
    leaves = [Leaf(alone(proof)) for side in sides for proof in proofs[side]]
    printout.add_pdf("map", bind([Gathering("Map", leaves)]), adventure, "map")
    return next(iter(printout.files.values()))


def _drawing(adventure: Adventure, floors: Sequence[Floor]) -> Drawing:
    """Every floor, on one grid."""
    pen, parts = replace(pen_for(adventure, SQUARE), text=12), []
    width = SQUARE * max(8, *(frame_of(plan).width for plan in floors))
    for plan in floors:
        if len(floors) > 1:
            parts.append(Drawing(Size(width, SQUARE), words(plan.name, 4, 10, 14, 'font-weight="700"'), {}))
        parts += [draw(plan, frame_of(plan), pen), legend(plan, width, 9)]
    whole = stacked(parts, width, grid=SQUARE)
    paper = f'<rect width="{width:g}" height="{whole.size.height:g}" fill="#fff"/>'
    return replace(whole, shapes=paper + whole.shapes)


def map_svg(adventure: Adventure, floors: Sequence[Floor]) -> bytes:
    """Returns one drawing of every floor."""
    return marked_svg(_drawing(adventure, floors).svg(font_of(adventure)))


def map_png(adventure: Adventure, floors: Sequence[Floor], name: str) -> bytes:
    """Returns one picture of every floor, on a grid of whole dots."""
    drawing = _drawing(adventure, floors)
    across, down = (round(side / SQUARE) for side in drawing.size)
    dots = max(min(DOTS_A_SQUARE, isqrt(MOST_DOTS // (across * down))), 1)
    picture = Picture(Path("map.svg"), "", "svg", drawing.size, drawing.svg(font_of(adventure)).encode())
    image = draw_svg(picture, Size(across * dots, down * dots), {}).convert("RGB")
    return marked_png(image, "map", name, dots)
