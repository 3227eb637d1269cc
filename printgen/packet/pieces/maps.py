"""Maps on pages of their own: the players' handout, and what `map` prints."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from markupsafe import Markup

from printgen.adventure.adventure import Adventure
from printgen.maps.drawing import Pen, frame_of
from printgen.maps.plan import Floor
from printgen.maps.sheets import sheets
from printgen.model.pages import Page
from printgen.packet.pieces import designs
from printgen.packet.pieces.gm import loose_pages
from printgen.packet.pieces.look import accent_of, font_of
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Side
from printgen.support.paper import INCH, Size
from printgen.support.words import word

KEY_TEXT = 7.5
WORDS_ABOVE = 600  # letters


def pen_for(adventure: Adventure, square: float) -> Pen:
    """Returns how the adventure's maps are drawn, at so many points a square."""
    options = adventure.options
    text = designs.LARGE_TEXT if options.large_print else KEY_TEXT
    return Pen(
        square, text, accent_of(adventure), is_hatched=not options.ink_saver, is_outlined=options.ink_saver
    )


def map_pages(adventure: Adventure, floors: Sequence[Floor], page: Page) -> Iterator[Piece]:
    """Yields the pages of each floor.

    `page` gives the title, and any words to go above the first. A picture or many words get a leaf.
    """
    text = page.text
    if page.image or "![" in text or len(text) > WORDS_ABOVE:
        yield from loose_pages(adventure, [page], "Map")
        text = ""
    for plan in floors:
        frame = frame_of(plan)
        design = designs.handout(adventure.options, lying=frame.width > 1.2 * frame.height)
        design = replace(design, most=0)
        room = Size(design.inner.width, design.inner.height * (0.7 if text else 0.97) - 8 * design.text)
        text_size = design.text if adventure.options.large_print else design.text - 2
        drawings = sheets(plan, room, replace(pen_for(adventure, INCH / 2), text=text_size))
        for number, drawing in enumerate(drawings, 1):
            title = ": ".join(filter(None, [page.title, plan.name if len(floors) > 1 else ""])) or word("map")
            if len(drawings) > 1:
                title = word("part_of_a_map", title=title, number=number, count=len(drawings))
            svg = Markup(drawing.svg(font_of(adventure)))
            html = fill(adventure, "map-page", design, title=title, text=text, drawing=svg)
            yield Piece(title, Side(design, html, title, at=page.source.at), copies=page.copies)
        text = ""
