"""What is wrong with a map that the exits themselves do not show."""

from itertools import combinations

from printgen import limits
from printgen.adventure import Adventure
from printgen.mapping.layout import placed
from printgen.model.names import name_key
from printgen.problems import Problems, listed, quoted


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
    for page in (page for page in adventure.gm_pages if page.map):
        problems.error(
            page.source.at, "map", "only a handout has `map`", "take it out: the book has the GM's map"
        )
