"""Reads corridors, and finds what is wrong with a map that the exits themselves do not show."""

from collections.abc import Sequence
from itertools import combinations

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Node
from printgen.maps.corridors import Corridors
from printgen.maps.layout import lay_out, placed
from printgen.maps.plan import Floor
from printgen.maps.players import behind_secret_doors, for_players
from printgen.model.corridors import Corridor
from printgen.model.names import name_key
from printgen.support import limits
from printgen.support.problems import Problems, listed, quoted


def read_corridors(reader: Reader, nodes: Sequence[Node]) -> tuple[Corridor, ...]:
    corridors, squares = [], 0
    for corridor in filter(None, (reader.entry(Corridor, reader.record(Corridor, node)) for node in nodes)):
        (x, y), (last_x, last_y) = corridor.at, corridor.to or corridor.at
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


def _check_corridors(adventure: Adventure, floors: Sequence[Floor], problems: Problems) -> None:
    joined = {name_key(floor.name): set(Corridors(floor.rooms, floor.corridors).cells) for floor in floors}
    anywhere = set().union(*joined.values())
    for corridor in adventure.corridors:
        cells = joined.get(name_key(corridor.floor), set()) if corridor.floor else anywhere
        if cells.isdisjoint(corridor.cells):
            cause = "this corridor is under a room, or leads to none that is pinned, so it is not drawn"
            problems.warning(corridor.source.at, "map", cause, "change its `at` or `floor`, or the room's")
    for link in behind_secret_doors(lay_out(adventure.dungeon)):
        room = adventure.encounters[link.start]
        way = next(way for way in room.exits if way.room == link.end)
        cause = (
            f"the corridor from {room.key} to {way.to} has a secret door, so the players' map leaves it out"
        )
        problems.warning(way.source.at, "map", cause, "add (secret) to the exit, or change the door's `kind`")


def check_map(adventure: Adventure, problems: Problems) -> None:
    dungeon, encounters = adventure.dungeon, adventure.encounters
    if len(dungeon.rooms) > limits.MAP_ROOMS:
        cause = f"a map has at most {limits.MAP_ROOMS} rooms, so none is drawn"
        problems.warning(encounters[limits.MAP_ROOMS].source.at, "limit", cause, "split the adventure")
    floors = placed(dungeon)
    for floor in floors:
        rooms = {room.number: room for room in floor.rooms}
        for room, other in combinations([room for room in floor.rooms if room.is_pinned], 2):
            if room.is_within(0, other):
                cause = f"rooms {room.key} and {other.key} are pinned on top of each other"
                problems.error(encounters[other.number].source.at, "map", cause, "change `at` or `size`")
        for link in (link for link in dungeon.links if link.start in rooms):
            start, end = rooms[link.start], rooms.get(link.end)  # type: ignore[arg-type]
            if end and not start.has_towards(link.direction, end):
                cause = f"on the map, room {end.key} cannot be {link.direction} of room {start.key}"
                problems.warning(
                    encounters[link.start].source.at,
                    "map",
                    cause,
                    "change or drop this direction, one that goes against it, or an `at`",
                )
    if adventure.corridors and not problems.failed:
        _check_corridors(adventure, floors, problems)
    names = [floor.name for floor in floors]
    for page in (page for page in adventure.handouts if page.map):
        at = page.source.fields.get("map", page.source.at)
        if not names:
            problems.error(at, "map", "there is no map to hand out", "give the rooms `exits`")
        elif isinstance(page.map, str) and name_key(page.map) not in map(name_key, names):
            problems.error(
                at,
                "map",
                f"there is no floor {quoted(page.map)}",
                f"use true, or {listed(map(quoted, names))}",
            )
        elif isinstance(page.map, str) and not any(
            name_key(floor.gm_name) == name_key(page.map) for floor in for_players(dungeon)
        ):
            cause = f"every room of {quoted(page.map)} is behind a secret, so this handout is not printed"
            problems.warning(at, "map", cause, "hand out another floor, or give this one a plain way in")
    for page in (page for page in adventure.gm_pages if page.map):
        problems.error(
            page.source.at, "map", "only a handout has `map`", "take it out: the book has the GM's map"
        )
