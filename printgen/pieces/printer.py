"""Pieces that test the printer: the ruler in the margin, and the calibration leaf."""

from printgen.paper import MM
from printgen.pieces.forms import RULER_MM
from printgen.pieces.part import Item
from printgen.pieces.studio import Studio
from printgen.rendering.piece import Piece

REACH_MM = 10  # of each scale, either side of 0


def ruler(studio: Studio) -> Piece:
    form = studio.forms.ruler
    return Piece(
        form, studio.shared("ruler", form, length=RULER_MM, ticks=range(0, RULER_MM + 1, 10)), "The ruler"
    )


def calibration(studio: Studio) -> Item:
    """A cross on the front and scales on the back, so that what is read is what `--back-offset` takes.

    If the printer puts backs 2 mm too far right, the back's scale is 2 mm right of the cross, which
    therefore reads -2: the very move that undoes it.
    """
    form, options = studio.forms.calibration, studio.options
    values = {
        "ticks": range(-REACH_MM, REACH_MM + 1),
        "flip": options.flip,
        "offset": ",".join(f"{round(each / MM, 2):g}" for each in options.back_offset)
        * any(options.back_offset),
    }
    front, back = (
        Piece(form, studio.shared(f"calibration-{side}", form, **values), "The calibration page")
        for side in ("front", "back")
    )
    return Item("Calibration", front, back)
