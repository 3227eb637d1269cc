"""The GM's maps in the book: each floor before its rooms."""

import json
from collections.abc import Iterator
from html import escape

from markupsafe import Markup

from printgen.maps.drawing import Drawing
from printgen.maps.plan import Floor
from printgen.maps.sheets import sheets, square_in
from printgen.packet.book.blocks import USUAL_PICTURE, Block, Blocks
from printgen.packet.pieces.look import font_of
from printgen.packet.pieces.maps import pen_for
from printgen.pdf.rendering.sides import Side
from printgen.support.paper import Size

SQUARE = 11  # points, where there is room
COLUMN_SQUARE = 0.8  # of the keys' type; any smaller, and the map takes the page's width


def linked(book: Blocks, drawing: Drawing) -> str:
    """Returns its markup, in which each room is a link."""
    rooms = book.adventure.rooms
    anchors = {rooms[number].target.anchor: rect for number, rect in drawing.rooms.items()}
    links = [
        [f"#{anchor}", *(round(each, 2) for each in rect)]
        for anchor, rect in anchors.items()
        if anchor in book.anchors
    ]
    return f'<div data-links="{escape(json.dumps(links))}">{drawing.svg(font_of(book.adventure))}</div>'


def _side(book: Blocks, plan: Floor, drawing: Drawing, caption: str, *, spans: bool) -> Side:
    html = f"<p class=continued>{escape(caption)}</p>" if caption else ""
    html += linked(book, drawing)
    at = book.adventure.rooms[plan.rooms[0].number].source.at
    return Side(book.span if spans else book.column, Markup(f"<div class=map>{html}</div>"), "The map", at=at)


def floor_map(book: Blocks, plan: Floor, *, is_named: bool) -> Iterator[Block]:
    """Yields a floor's map, in one block or as tiles."""
    pen, column = pen_for(book.adventure, SQUARE), book.column.size
    room = Size(column.width, column.height * USUAL_PICTURE)
    spans = square_in(plan, room, pen) < COLUMN_SQUARE * pen.text
    if spans:
        # Room is left for a heading and a caption.
        room = Size(book.span.size.width, column.height - 9 * book.column.text)
    drawings = sheets(plan, room, pen)
    title = plan.name if is_named else "Map"
    for number, drawing in enumerate(drawings, 1):
        words = [plan.name] if is_named else []
        if len(drawings) > 1:
            words.append(f"map {number} of {len(drawings)}")
        side = _side(book, plan, drawing, ", ".join(filter(None, words)), spans=spans)
        label = title if number == 1 else ""
        is_wide = spans and book.span != book.column
        yield Block(side, spans=is_wide, label=label, level=2, floor=plan.name, is_a_map=True)
