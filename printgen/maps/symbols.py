"""Chooses and places the signs for exits. Each is drawn in one square, as if its passage ran east."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from printgen.maps.floors import DESCENT
from printgen.maps.outline import middle_line
from printgen.maps.plan import STEPS, Floor, Passage

_DOOR = '<path d="M0 -.42V.42"/><path d="M-.15 -.29H.15V.29H-.15Z" fill="{}"/>'
SIGNS = {
    "archway": '<path d="M-.1 -.42H.1V-.24H-.1ZM-.1 .42H.1V.24H-.1Z" fill="#000"/>',
    "door": _DOOR.format("#fff"),
    "locked": _DOOR.format("#000"),
    "secret": '<path d="M.19 -.2C.05 -.36 -.22 -.3 -.19 -.13C-.16 .01 .17 -.02 .2 .13'
    'C.23 .31 -.07 .36 -.2 .2" stroke-width=".1"/>',
    "portcullis": "".join(f'<circle cy="{y}" r=".05" fill="#000"/>' for y in (-0.25, 0, 0.25)),
    "stairs": '<path d="M-.38 -.38V.38M-.13 -.31V.31M.12 -.23V.23M.37 -.14V.14"/>',
    "one-way": '<path d="M-.35 0H.1"/><path d="M.03 -.18L.35 0L.03 .18Z" fill="#000"/>',
    "bridge": '<path d="M-.5 -.42H.5M-.5 .42H.5" stroke-width=".14"/>',
}
_TURNS = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


class Sign(NamedTuple):
    """A sign in its place, turned by so many degrees."""

    kind: str
    x: float
    y: float
    turn: int


def drawn(sign: Sign) -> str:
    """Returns a sign's SVG."""
    turn = 0 if sign.kind == "secret" else sign.turn  # it is a letter
    return f'<g transform="translate({sign.x:g} {sign.y:g}) rotate({turn})">{SIGNS[sign.kind]}</g>'


def _turn(way: Passage, index: int) -> int:
    (x, y), (next_x, next_y) = way.path[index - 1 : index + 1]
    return _TURNS[next_x - x, next_y - y]


def _kinds(way: Passage) -> list[str]:
    """Lists what a passage needs signs for. A secret door and a locked one are doors already."""
    kinds = [way.link.kind, *way.link.also]
    if way.link.direction in DESCENT:
        kinds.append("stairs")
    if "secret" in kinds or "locked" in kinds:
        kinds = [kind for kind in kinds if kind != "door"]
    return [kind for kind in dict.fromkeys(kinds) if kind in SIGNS]


def _stairs_turn(way: Passage, index: int) -> int:
    turn = _turn(way, index)
    return (turn + 180) % 360 if way.link.direction == "up" else turn


def _signs_in(way: Passage, kinds: list[str]) -> Iterator[Sign]:
    """Places doors from a passage's start and stairs from its end, in straight squares while they last."""
    if not kinds:
        return
    line, taken = middle_line(way), {door.cell for door in way.doors}
    if len(line) < 2:
        yield Sign(kinds[0], *line[0], 0)
        return
    straight = [
        index
        for index, cell in enumerate(way.cells, 1)
        if cell not in taken and (index + 1 == len(line) or _turn(way, index) == _turn(way, index + 1))
    ]
    if way.shared is not None:
        # Past its forks.
        straight = [index for index in reversed(straight) if index > way.shared][: len(kinds)]
    if "stairs" in kinds:
        index = straight.pop() if straight else 1
        yield Sign("stairs", *line[index], _stairs_turn(way, index))
    for order, kind in enumerate(kind for kind in kinds if kind != "stairs"):
        if straight:
            index = straight.pop(0)
            yield Sign(kind, *line[index], _turn(way, index))
        else:
            # Rooms that touch have their door in the wall, and any other sign before it.
            index = len(line) - 1 if way.shared else 1
            along = 0.5 - 0.6 * order
            (x, y), (next_x, next_y) = line[index - 1 : index + 1]
            yield Sign(kind, x + along * (next_x - x), y + along * (next_y - y), _turn(way, index))


def _doors_in(way: Passage) -> Iterator[Sign]:
    for door in way.doors:
        if door.kind in SIGNS:
            turn = _TURNS[STEPS[door.down]] if door.down else _turn(way, way.path.index(door.cell))
            yield Sign(door.kind, door.cell[0] + 0.5, door.cell[1] + 0.5, turn)


@lru_cache(maxsize=16)
def signs(floor: Floor) -> list[Sign]:
    """Returns all of a floor's doors, stairs and bridges."""
    found, dug = list[Sign](), Counter[tuple[int, int]]()
    # Corridors share their squares at a fork, so each door is drawn once, and none is a bridge.
    doors = {(sign.x, sign.y): sign for way in reversed(floor.passages) for sign in _doors_in(way)}
    for way in floor.passages:
        if not way.is_corridor:
            continue
        shown = {door.kind for door in way.doors}
        if shown & {"secret", "locked"}:
            shown.add("door")
        found += _signs_in(way, [kind for kind in _kinds(way) if kind not in shown])
    for way in floor.passages:
        if way.is_corridor:
            continue
        found += _signs_in(way, _kinds(way))
        found += (
            Sign("bridge", x + 0.5, y + 0.5, _turn(way, index))
            for index, (x, y) in enumerate(way.cells, 1)
            if dug[x, y] and index > (way.shared or 0)
        )
        dug.update(way.cells)
    return [*doors.values(), *found]
