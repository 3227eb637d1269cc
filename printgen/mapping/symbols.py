"""The signs for exits, as SVG. Each is drawn in one square, for a passage that runs from left to right."""

from collections import Counter
from collections.abc import Iterator

from printgen.mapping.floors import DESCENT
from printgen.mapping.outline import middle_line
from printgen.mapping.plan import Floor, Passage

_DOOR = '<path d="M0 -.42V.42"/><path d="M-.15 -.29H.15V.29H-.15Z" fill="{}"/>'
SIGNS = {
    "door": _DOOR.format("#fff"),
    "locked": _DOOR.format("#000"),
    "secret": '<path d="M.19 -.2C.05 -.36 -.22 -.3 -.19 -.13C-.16 .01 .17 -.02 .2 .13'
    'C.23 .31 -.07 .36 -.2 .2" stroke-width=".1"/>',
    "portcullis": "".join(f'<circle cy="{y}" r=".05" fill="#000"/>' for y in (-0.25, 0, 0.25)),
    "stairs": '<path d="M-.38 -.38V.38M-.13 -.31V.31M.12 -.23V.23M.37 -.14V.14"/>',
    "one-way": '<path d="M-.35 0H.1"/><path d="M.03 -.18L.35 0L.03 .18Z" fill="#000"/>',
    "bridge": '<path d="M-.5 -.42H.5M-.5 .42H.5" stroke-width=".14"/>',
}
NAMES = {
    "locked": "Locked door",
    "secret": "Secret door",
    "stairs": "Stairs, narrowing down",
    "one-way": "One way",
}
_TURNS = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}
Sign = tuple[str, float, float, int]  # its kind, its place and how far it is turned


def drawn(kind: str, x: float, y: float, turn: int) -> str:
    turn = 0 if kind == "secret" else turn
    return f'<g transform="translate({x:g} {y:g}) rotate({turn})">{SIGNS[kind]}</g>'


def _turn(way: Passage, index: int) -> int:
    (x, y), (next_x, next_y) = way.path[index - 1 : index + 1]
    return _TURNS[next_x - x, next_y - y]


def _signs_in(way: Passage) -> Iterator[Sign]:
    line, link = middle_line(way), way.link
    if len(line) < 2:
        yield from [(link.kind, *line[0], 0)] if link.kind in SIGNS else []
        return
    steps = range(1, len(way.cells) + 1)
    straight = [
        index for index in steps if index + 1 == len(line) or _turn(way, index) == _turn(way, index + 1)
    ]
    if link.kind not in ("open", "stairs"):
        # Rooms that touch have their door in the wall.
        x, y = (
            line[straight[0]] if straight else ((line[0][0] + line[1][0]) / 2, (line[0][1] + line[1][1]) / 2)
        )
        yield link.kind, x, y, _turn(way, straight.pop(0) if straight else 1)
    if link.kind == "stairs" or link.direction in DESCENT:
        for index in straight[-1:] or [1]:
            yield "stairs", *line[index], (_turn(way, index) + 180 * (link.direction == "up")) % 360


def signs(floor: Floor) -> list[Sign]:
    found, dug = list[Sign](), Counter[tuple[int, int]]()
    for way in floor.passages:
        found += _signs_in(way)
        found += (
            ("bridge", x + 0.5, y + 0.5, _turn(way, index))
            for index, (x, y) in enumerate(way.cells, 1)
            if dug[x, y]
        )
        dug.update(way.cells)
    return found
