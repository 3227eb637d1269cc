"""Reads the corridors that the content draws."""

from collections.abc import Sequence

from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Node
from printgen.model.corridors import Corridor
from printgen.support import limits


def read_corridors(reader: Reader, nodes: Sequence[Node]) -> tuple[Corridor, ...]:
    """Returns those that are straight, and reports the rest."""
    corridors, squares = [], 0
    for corridor in reader.entries(Corridor, nodes):
        x, y = corridor.at
        last_x, last_y = corridor.to or corridor.at
        if x != last_x and y != last_y:
            cause = "this corridor's `at` and `to` are in neither one row nor one column"
            reader.problems.error(corridor.source.at, "map", cause, "give each straight run its own entry")
            continue
        squares += len(corridor.cells)
        if squares > limits.CORRIDOR_SQUARES:
            cause = f"there are over {limits.CORRIDOR_SQUARES:,} squares of corridor"
            reader.problems.error(corridor.source.at, "limit", cause, "split the adventure")
            return ()
        corridors.append(corridor)
    return tuple(corridors)
