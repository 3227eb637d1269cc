"""A generator's `starting_kit`: tables of gear, from each of which every random pregen draws once."""

import re

from printgen.adventure.loading.entries.gear import GearList
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node, Null, Text
from printgen.model.gear import Carried
from printgen.model.generator import KitTable
from printgen.model.names import split_list
from printgen.support import limits
from printgen.support.problems import Mistake, quoted

_ROLLS = re.compile(r"(\d{1,4})(?: ?(?:[-–—]|to) ?(\d{1,4}))?")

Rows = list[tuple[Carried, ...]]


def _row(gear: GearList, node: Node) -> tuple[Carried, ...]:
    is_nothing = isinstance(node, Null) or (
        isinstance(node, Text) and node.lower() in ("nothing", "none", "-")
    )
    return () if is_nothing else gear.lines(node)


def _faces(typed: str, first: int) -> int:
    """How many faces of the die a row has. Raises `Mistake`."""
    found = _ROLLS.fullmatch(typed.strip())
    if not found or int(found[1]) != first or not first <= int(found[2] or first) <= limits.ENTRIES:
        cause = f"this row is for {quoted(typed)}, but the next roll is {first}"
        raise Mistake(cause, f"number the rows in order with no gap, as in `{first}-{first + 2}: Rope`")
    return int(found[2] or first) - first + 1


def _rows(reader: Reader, gear: GearList, node: Node) -> Rows:
    """A list has an even chance of each, and numbered rows are for a die."""
    if not isinstance(node, Keys) or not any(_ROLLS.fullmatch(key.strip()) for key in node):
        return [_row(gear, item) for item in reader.items(node, "starting_kit", split_list)]
    rows: Rows = []
    with reader.problems.catching(node.at):
        for typed, row in node.items():
            rows += [_row(gear, row)] * _faces(typed, len(rows) + 1)
    return rows


def read_kit(reader: Reader, gear: GearList, node: Node | None) -> tuple[KitTable, ...]:
    """Returns its tables, in the order that they are drawn from."""
    if node is None or isinstance(node, Null):
        return ()
    if not isinstance(node, Keys):
        mend = "name each draw, as in `starting_kit: {Light: Torch, Weapon: [Axe, Bow]}`"
        reader.problems.error(node.at, "wrong-type", "`starting_kit` must have names and tables", mend)
        return ()
    return tuple(KitTable(str(name), tuple(_rows(reader, gear, table))) for name, table in node.items())
