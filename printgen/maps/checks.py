"""Finds what is wrong with a map that the exits themselves do not show."""

from collections.abc import Sequence
from itertools import combinations

from printgen.maps.corridors import Corridors
from printgen.maps.layout import dungeon_of, lay_out, placed
from printgen.maps.plan import Dungeon, Floor
from printgen.maps.players import behind_secret_doors
from printgen.model.corridors import Corridor
from printgen.model.names import name_key
from printgen.model.pages import Page, Room
from printgen.support import limits
from printgen.support.problems import Mistake, Problems, Severity, listed, quoted


def _check_floor(floor: Floor, dungeon: Dungeon, rooms: Sequence[Room], problems: Problems) -> None:
    for room, other in combinations([room for room in floor.rooms if room.is_pinned], 2):
        if room.is_within(0, other):
            cause = f"rooms {room.key} and {other.key} are pinned on top of each other"
            loose = rooms[room.number].loose | rooms[other.number].loose
            severity: Severity = "warning" if loose & {"at", "size"} else "error"
            problems.add(severity, rooms[other.number].source.at, "map", cause, "change `at` or `size`")
    mapped = {room.number: room for room in floor.rooms}
    for link in dungeon.links:
        if link.start not in mapped or link.end not in mapped:
            continue
        start, end = mapped[link.start], mapped[link.end]
        if not start.has_towards(link.direction, end):
            cause = f"on the map, room {end.key} cannot be {link.direction} of room {start.key}"
            mend = "change or drop this direction, one that goes against it, or an `at`"
            problems.warning(rooms[link.start].source.at, "map", cause, mend)


def _check_corridors(corridors: Sequence[Corridor], floors: Sequence[Floor], problems: Problems) -> None:
    joined = {name_key(floor.name): set(Corridors(floor.rooms, floor.corridors).cells) for floor in floors}
    anywhere = set().union(*joined.values())
    for corridor in corridors:
        cells = joined.get(name_key(corridor.floor), set()) if corridor.floor else anywhere
        if cells.isdisjoint(corridor.cells):
            cause = "this corridor is under a room, or leads to none that is pinned, so it is not drawn"
            problems.warning(corridor.source.at, "map", cause, "change its `at` or `floor`, or the room's")


def _check_secret_doors(dungeon: Dungeon, rooms: Sequence[Room], problems: Problems) -> None:
    for link in behind_secret_doors(lay_out(dungeon)):
        room = rooms[link.start]
        way = next(way for way in room.exits if way.room == link.end)
        cause = (
            f"the corridor from {room.key} to {way.to} has a secret door, so the players' map leaves it out"
        )
        problems.warning(way.source.at, "map", cause, "add (secret) to the exit, or change the door's `kind`")


def check_map(rooms: Sequence[Room], corridors: Sequence[Corridor], problems: Problems) -> None:
    """Reports rooms that overlap, directions that cannot be kept, and corridors that lead nowhere."""
    dungeon = dungeon_of(rooms, corridors)
    if len(dungeon.rooms) > limits.MAP_ROOMS:
        cause = f"a map has at most {limits.MAP_ROOMS} rooms, so none is drawn"
        problems.warning(rooms[limits.MAP_ROOMS].source.at, "limit", cause, "split the adventure")
    for floor in placed(dungeon):
        _check_floor(floor, dungeon, rooms, problems)
    if corridors and not problems.failed:
        _check_corridors(corridors, placed(dungeon), problems)
        _check_secret_doors(dungeon, rooms, problems)


def check_which_map(which: bool | str, dungeon: Dungeon) -> None:
    """Raises `Mistake` unless a handout can be of that."""
    names = [floor.name for floor in placed(dungeon)]
    if not names:
        raise Mistake("there is no map to hand out", "give the rooms `exits`", "map")
    if isinstance(which, str) and name_key(which) not in map(name_key, names):
        raise Mistake(
            f"there is no floor {quoted(which)}", f"use true, or {listed(map(quoted, names))}", "map"
        )


def check_map_pages(
    dungeon: Dungeon, handouts: Sequence[Page], sections: Sequence[Page], problems: Problems
) -> None:
    """Reports each page that asks for a map that it cannot have."""
    for page in handouts:
        if page.map:
            with problems.catching(page.source.of("map")):
                check_which_map(page.map, dungeon)
    for page in sections:
        if page.map:
            mend = "take it out: the book has the GM's map"
            problems.error(page.source.at, "map", "only a handout has `map`", mend)
