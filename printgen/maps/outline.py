"""A floor's shapes: the ground that can be walked on, and the hatching in the rock round it."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, pi, sin, tau
from random import Random

import numpy
import shapely
from shapely import LineString, Polygon, box
from shapely.geometry.base import BaseGeometry

from printgen.maps.plan import Floor, Passage, Room

PASSAGE_WIDTH = 0.84  # so that two side by side keep their own walls
HATCH_PITCH, HATCH_REACH = 0.58, 0.62
Point = tuple[float, float]


def room_shape(room: Room) -> BaseGeometry:
    (x, y), (width, height), luck = room.centre, room.size, Random(room.size[0] * 7 + sum(room.corner))
    if room.shape == "rect":
        # A hair smaller, so that a room that touches it keeps the wall between.
        return box(x - width / 2, y - height / 2, x + width / 2, y + height / 2).buffer(
            -0.01, join_style="mitre"
        )
    corners, points = 64 if room.shape == "round" else max(12, 3 * (width + height)), []
    lobes, phase = luck.randint(3, 5), luck.uniform(0, tau)
    for angle in (tau * step / corners for step in range(corners)):
        reach = 1.0
        if room.shape == "cave":
            # Between an oval and its box, with bays and a rough edge.
            reach = (abs(cos(angle)) ** 3 + abs(sin(angle)) ** 3) ** (-1 / 3)
            reach *= 0.9 + 0.06 * sin(lobes * angle + phase) + luck.uniform(-0.04, 0.04)
        points.append((x + reach * cos(angle) * width / 2, y + reach * sin(angle) * height / 2))
    return Polygon(points)


def middle_line(way: Passage) -> list[Point]:
    return [(x + 0.5, y + 0.5) for x, y in way.path]


def _passage_shape(way: Passage, rooms: dict[int, Room]) -> BaseGeometry:
    line = middle_line(way)
    for number in (way.link.start, way.link.end if way.ends_in_a_room else None):
        # A wall that curves is further in than the edge of its squares.
        if number is not None and rooms[number].shape != "rect" and len(line) > 1:
            (x, y), (centre_x, centre_y) = line[0], rooms[number].centre
            line = [(centre_x, centre_y), (x, centre_y) if x == line[1][0] else (centre_x, y), *line]
        line.reverse()
    return LineString(line * 2 if len(line) < 2 else line).buffer(
        PASSAGE_WIDTH / 2, cap_style="square", join_style="mitre"
    )


@lru_cache(maxsize=16)
def walkable(floor: Floor) -> BaseGeometry:
    rooms = {room.number: room for room in floor.rooms}
    shapes = [*map(room_shape, floor.rooms), *(_passage_shape(way, rooms) for way in floor.passages)]
    return shapely.union_all(shapes).simplify(0.002)


@lru_cache(maxsize=16)
def hatching(floor: Floor) -> list[tuple[Point, Point]]:
    """Bundles of pen strokes on a lattice. Each depends on its place alone, so none hints at a secret."""
    ground = walkable(floor)
    rock = ground.buffer(HATCH_REACH, quad_segs=2).difference(ground.buffer(-0.12))
    squares = {cell for room in floor.rooms for cell in room.cells} | {
        cell for way in floor.passages for cell in way.path
    }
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
