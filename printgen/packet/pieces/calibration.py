"""Pieces that test the printer: the ruler in the margin, and the calibration leaf."""

from printgen.adventure.adventure import Adventure
from printgen.packet.pieces import designs
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Side
from printgen.support.options import offset_in_words

REACH_MM = 10  # of each scale, either side of 0


def ruler(adventure: Adventure) -> Side:
    """Returns the ruler that shows whether a page was printed at true size."""
    design, length = designs.ruler(adventure.options), designs.RULER_MM
    html = fill(adventure, "ruler", design, length=length, ticks=range(0, length + 1, 10))
    return Side(design, html, "The ruler")


def calibration(adventure: Adventure) -> list[Piece]:
    """Returns the leaf that tests a printer.

    A cross on the front and scales on the back, so that what is read is what `--back-offset` takes.

    If the printer puts backs 2 mm too far right, the back's scale is 2 mm right of the cross, which therefore
    reads -2: the very move that undoes it. Backs by hand take two leaves, to show their order.
    """
    design, options = designs.calibration(adventure.options), adventure.options
    offset = offset_in_words(options.back_offset)
    values = {"ticks": range(-REACH_MM, REACH_MM + 1), "printer": options, "offset": offset}

    def side(template: str, leaf: int) -> Side:
        return Side(design, fill(adventure, template, design, leaf=leaf, **values), "The calibration page")

    leaves = (1, 2) if options.is_turned_by_hand else (1,)
    return [Piece("", side("calibration-front", leaf), side("calibration-back", leaf)) for leaf in leaves]
