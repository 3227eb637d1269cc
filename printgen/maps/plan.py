"""Defines a map's geometry: rooms, passages and floors, in squares, with y running south."""

from dataclasses import dataclass
from typing import Any, NamedTuple

Cell = tuple[int, int]
STEPS: dict[str, Cell] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
    "north-east": (1, -1),
    "south-east": (1, 1),
    "south-west": (-1, 1),
    "north-west": (-1, -1),
}
SIDES = tuple(STEPS.values())[:4]


def next_to(cell: Cell, side: Cell, steps: int = 1) -> Cell:
    """Returns the square that lies so many steps that way."""
    return cell[0] + side[0] * steps, cell[1] + side[1] * steps


def reverse(way: Cell) -> Cell:
    """Returns the opposite way."""
    return -way[0], -way[1]


def axis_across(side: Cell) -> int:
    """Returns the axis that a wall on that side runs along: 0 for x, and 1 for y."""
    return 1 if side[1] == 0 else 0


def steps_between(cell: Cell, other: Cell) -> int:
    """Counts the steps from one square to another, with no diagonals."""
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


class MappedRoom(NamedTuple):
    """A room on the map. Its `number` is its place among the adventure's."""

    number: int
    key: str
    size: Cell
    shape: str = "rect"
    corner: Cell = (0, 0)
    is_pinned: bool = False
    floor: str = ""

    @property
    def middle(self) -> Cell:
        """The square at its middle."""
        return self.corner[0] + self.size[0] // 2, self.corner[1] + self.size[1] // 2

    @property
    def centre(self) -> tuple[float, float]:
        """The point at its middle."""
        return self.corner[0] + self.size[0] / 2, self.corner[1] + self.size[1] / 2

    @property
    def cells(self) -> list[Cell]:
        (left, top), (width, height) = self.corner, self.size
        return [(x, y) for x in range(left, left + width) for y in range(top, top + height)]

    def moved(self, across: int, down: int) -> "MappedRoom":
        """Returns it so many squares further east and south."""
        return self._replace(corner=(self.corner[0] + across, self.corner[1] + down))

    def steps_from(self, cell: Cell) -> int:
        """Counts the steps from a square to the nearest of this room's, as if nothing were in the way."""
        (left, top), (width, height) = self.corner, self.size
        across = max(left - cell[0], 0, cell[0] - left - width + 1)
        down = max(top - cell[1], 0, cell[1] - top - height + 1)
        return across + down

    def gap_to(self, other: "MappedRoom", axis: int) -> int:
        """Counts the squares between them. The gap is less than 0 where the two overlap along that axis."""
        ends = (each.corner[axis] + each.size[axis] for each in (self, other))
        return max(self.corner[axis], other.corner[axis]) - min(ends)

    def is_within(self, gap: int, other: "MappedRoom") -> bool:
        """Whether fewer than so many squares part them, both ways."""
        return self.gap_to(other, 0) < gap and self.gap_to(other, 1) < gap

    def has_towards(self, direction: str, other: "MappedRoom") -> bool:
        """Whether the other room can be said to lie that way."""
        step = STEPS.get(direction, (0, 0))
        return all((other.centre[axis] - self.centre[axis]) * step[axis] > 0 for axis in (0, 1) if step[axis])


class Link(NamedTuple):
    """An exit, taken once for both its ends."""

    start: int
    end: int | None  # None for outside
    direction: str
    kind: str
    also: tuple[str, ...] = ()  # its other kinds
    is_doubtful: bool = False  # its note might mean that it is hidden

    @property
    def is_hidden(self) -> bool:
        """Whether it is kept off the players' map."""
        return self.kind == "secret" or self.is_doubtful

    @property
    def is_one_way(self) -> bool:
        return "one-way" in (self.kind, *self.also)


class Square(NamedTuple):
    """One square of a corridor that the content draws."""

    cell: Cell
    kind: str = ""  # what stands in it
    down: str = ""  # the way that its stairs go down
    floor: str = ""


class Dungeon(NamedTuple):
    """All that a map is made from."""

    rooms: tuple[MappedRoom, ...]
    links: tuple[Link, ...]
    corridors: tuple[Square, ...] = ()
    in_play: tuple[int, ...] | None = None  # the numbers of the rooms to draw, if not all


@dataclass(frozen=True)
class Passage:
    """A passage starts inside a room, and ends inside another unless it leaves the floor or is a dead end."""

    link: Link
    path: tuple[Cell, ...]
    leads_to: str | None = None  # if it leaves the floor: a room's key, or outside
    is_corridor: bool = False  # drawn by the content, and not dug by us
    is_dead_end: bool = False
    doors: tuple[Square, ...] = ()  # a corridor's, and its stairs
    is_spare: bool = False  # a corridor that no exit takes
    shared: int | None = None  # if it starts at a hub: how many of its first squares are another passage's

    @property
    def ends_in_a_room(self) -> bool:
        return not (self.leads_to or self.is_dead_end)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Its squares that are in no room."""
        return self.path[1:-1] if self.ends_in_a_room else self.path[1:]


@dataclass(frozen=True)
class Floor:
    """One sheet of the map."""

    name: str
    rooms: tuple[MappedRoom, ...]
    passages: tuple[Passage, ...] = ()
    is_for_players: bool = False
    corridors: tuple[Square, ...] = ()  # until they are made into passages

    def as_json(self) -> dict[str, Any]:
        """Returns what `map --json` prints of it."""
        keys = {room.number: room.key for room in self.rooms}
        names = ("key", "x", "y", "width", "height")
        return {
            "name": self.name,
            "rooms": [
                dict(zip(names, (room.key, *room.corner, *room.size), strict=True)) for room in self.rooms
            ],
            "passages": [
                {
                    "from": keys[way.link.start],
                    "to": keys[way.link.end if way.link.end in keys else way.link.start],
                    "cells": list(map(list, way.cells)),
                }
                for way in self.passages
                if way.link.end in keys or way.is_corridor
            ],
        }
