"""Gives a floor its shapes: the ground that can be walked on, and the hatching in the rock round it."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, pi, sin, tau
from random import Random

import numpy
import shapely
from shapely import LineString, Polygon, box
from shapely.geometry.base import BaseGeometry

from printgen.maps.plan import Floor, MappedRoom, Passage

PASSAGE_WIDTH = 0.84  # so that two side by side keep their own walls
HATCH_PITCH = 0.58  # squares from one bundle of strokes to the next
HATCH_REACH = 0.62  # squares into the rock
ROUND_CORNERS = 64
Point = tuple[float, float]


def _cave_reach(angle: float, bays: int, phase: float, luck: Random) -> float:
    """A cave's wall lies between an oval and its box, with bays and a rough edge."""
    squarish = (abs(cos(angle)) ** 3 + abs(sin(angle)) ** 3) ** (-1 / 3)
    return float(squarish * (0.9 + 0.06 * sin(bays * angle + phase) + luck.uniform(-0.04, 0.04)))


def room_shape(room: MappedRoom) -> BaseGeometry:
    """Returns its floor: a rectangle, a round or a cave."""
    (x, y), (width, height) = room.centre, room.size
    if room.shape == "rect":
        # A hair smaller, so that a room that touches it keeps the wall between.
        walls = box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        return walls.buffer(-0.01, join_style="mitre")
    luck = Random(width * 7 + sum(room.corner))
    bays, phase = luck.randint(3, 5), luck.uniform(0, tau)
    corners = ROUND_CORNERS if room.shape == "round" else max(12, 3 * (width + height))
    points = []
    for angle in (tau * step / corners for step in range(corners)):
        reach = _cave_reach(angle, bays, phase, luck) if room.shape == "cave" else 1
        points.append((x + reach * cos(angle) * width / 2, y + reach * sin(angle) * height / 2))
    return Polygon(points)


def middle_line(way: Passage) -> list[Point]:
    """Returns the middle of each of a passage's squares."""
    return [(x + 0.5, y + 0.5) for x, y in way.path]


def _passage_shape(way: Passage, rooms: dict[int, MappedRoom]) -> BaseGeometry:
    line = middle_line(way)
    for number in (way.link.start, way.link.end if way.ends_in_a_room else None):
        # A wall that curves is further in than the edge of its squares.
        if number is not None and rooms[number].shape != "rect" and len(line) > 1:
            (x, y), (centre_x, centre_y) = line[0], rooms[number].centre
            line = [(centre_x, centre_y), (x, centre_y) if x == line[1][0] else (centre_x, y), *line]
        line.reverse()
    if len(line) == 1:
        line.append(line[0])
    return LineString(line).buffer(PASSAGE_WIDTH / 2, cap_style="square", join_style="mitre")


@lru_cache(maxsize=16)
def walkable(floor: Floor) -> BaseGeometry:
    """Returns a floor's rooms and passages as one shape."""
    rooms = {room.number: room for room in floor.rooms}
    shapes = [*map(room_shape, floor.rooms), *(_passage_shape(way, rooms) for way in floor.passages)]
    return shapely.union_all(shapes).simplify(0.002)


@lru_cache(maxsize=16)
def hatching(floor: Floor) -> list[tuple[Point, Point]]:
    """Returns the strokes in the rock round a floor.

    Strokes come in bundles, on a lattice. Each depends on its place alone, so none hints at a secret.
    """
    ground = walkable(floor)
    rock = ground.buffer(HATCH_REACH, quad_segs=2).difference(ground.buffer(-0.12))
    squares = {cell for room in floor.rooms for cell in room.cells}
    squares |= {cell for way in floor.passages for cell in way.path}
    near = {
        (round(x / HATCH_PITCH) + across, round(y / HATCH_PITCH) + down)
        for x, y in squares
        for across in range(-2, 4)
        for down in range(-2, 4)
    }
    lattice = numpy.array(sorted(near))
    inside = shapely.contains_xy(rock, *(lattice.T * HATCH_PITCH))
    return [stroke for column, row in lattice[inside].tolist() for stroke in _bundle(column, row)]


def _bundle(column: int, row: int) -> Iterator[tuple[Point, Point]]:
    luck = Random(column * 7919 + row)
    # Neighbours lie across each other, as a pen would put them.
    angle = pi / 2 * ((column + row) % 2) + luck.uniform(0.1, 1.3)
    x, y = (each * HATCH_PITCH + luck.uniform(-0.05, 0.05) for each in (column, row))
    for offset in (-0.17, 0, 0.17):
        half = luck.uniform(0.22, 0.31)
        mid_x, mid_y = x - offset * sin(angle), y + offset * cos(angle)
        yield (
            (mid_x - half * cos(angle), mid_y - half * sin(angle)),
            (mid_x + half * cos(angle), mid_y + half * sin(angle)),
        )
