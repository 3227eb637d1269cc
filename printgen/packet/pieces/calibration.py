"""Pieces that test the printer: the ruler in the margin, and the calibration leaf."""

from printgen.adventure.adventure import Adventure
from printgen.packet.pieces import designs
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Side
from printgen.support.paper import MM

REACH_MM = 10  # of each scale, either side of 0


def ruler(adventure: Adventure) -> Side:
    design, length = designs.ruler(adventure.options), designs.RULER_MM
    html = fill(adventure, "ruler", design, length=length, ticks=range(0, length + 1, 10))
    return Side(design, html, "The ruler")


def calibration(adventure: Adventure) -> list[Side]:
    """A cross on the front and scales on the back, so that what is read is what `--back-offset` takes.

    If the printer puts backs 2 mm too far right, the back's scale is 2 mm right of the cross, which
    therefore reads -2: the very move that undoes it.
    """
    design, options = designs.calibration(adventure.options), adventure.options
    offset = ""
    if any(options.back_offset):
        offset = ",".join(f"{round(each / MM, 2):g}" for each in options.back_offset)
    values = {"ticks": range(-REACH_MM, REACH_MM + 1), "flip": options.flip, "offset": offset}
    return [
        Side(design, fill(adventure, template, design, **values), "The calibration page")
        for template in ("calibration-front", "calibration-back")
    ]
