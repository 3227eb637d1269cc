"""Where the parts of a sheet go. Rolls stand beside gear, and the room that they leave is used."""

from typing import NamedTuple

from printgen.games.views.pregens import SheetView
from printgen.model.creatures import Pregen
from printgen.pdf.rendering.sides import Design
from printgen.support.paper import MM

WIDE_EMS = 27
LEAST_PORTRAIT = 34 * MM
PORTRAIT_EMS, BLANK_PORTRAIT_EMS = 9, 5.5  # a blank sheet needs the room more
LONGEST_HOOK = 260  # letters, beside the portrait
# Two columns cannot run on to another sheet, so they are only for what will fit on this one.
MOST_ROLLS, MOST_LINES, MOST_BLANK_LINES = 8, 14, 9
# Heights, in writing lines.
ROLL, LIST, HEADING, LETTERS_A_LINE = 1.4, 2.2, 1.6, 70


class SheetPlan(NamedTuple):
    """Where the parts of one sheet go."""

    portrait: float  # its width, in points
    is_hook_beside: bool
    roll_columns: int  # 0 if they are beside the gear
    gear_columns: int
    are_lists_under_rolls: bool = False
    is_bond_under_rolls: bool = False


def _portrait(view: SheetView, design: Design) -> float:
    side = max(PORTRAIT_EMS * design.text, LEAST_PORTRAIT)
    if view.is_blank:
        side = BLANK_PORTRAIT_EMS * design.text
    return round(min(side, 0.4 * design.inner.width), 1)


def plan_of(pregen: Pregen, view: SheetView, design: Design) -> SheetPlan:
    """Chooses the arrangement that suits what this sheet holds."""
    is_hook_beside = len(pregen.hook) < LONGEST_HOOK and "\n" not in pregen.hook
    pack, portrait = view.pack, _portrait(view, design)
    if design.plain_ems <= WIDE_EMS:
        return SheetPlan(portrait, is_hook_beside, roll_columns=1, gear_columns=2)
    most_lines = MOST_BLANK_LINES if view.is_blank else MOST_LINES
    if not 0 < len(view.rolls) <= MOST_ROLLS or len(pack.lines) > most_lines:
        return SheetPlan(portrait, is_hook_beside, roll_columns=2, gear_columns=4 if view.is_blank else 2)
    room = len(pack.lines) + (pack.purse is not None) + bool(pack.note) - ROLL * len(view.rolls)
    for_lists = sum(LIST + (0 if each.words else each.lines) for each in view.lists)
    lists_fit = for_lists <= room + 1
    if lists_fit:
        room -= for_lists
    bond_fits = is_hook_beside and HEADING + design.letter_width * len(pregen.bond) / LETTERS_A_LINE <= room
    return SheetPlan(
        portrait, is_hook_beside, 0, 1, are_lists_under_rolls=lists_fit, is_bond_under_rolls=bond_fits
    )
