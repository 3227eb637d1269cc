"""Encounters in, floors out. No room's text is read, so no edit of it moves the map."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from printgen import limits
from printgen.mapping.digging import Ground
from printgen.mapping.floors import DESCENT, on_floors
from printgen.mapping.placing import place
from printgen.mapping.plan import Floor, Link, Passage, Room
from printgen.model.exits import OPPOSITE, OUTSIDE
from printgen.model.pages import Encounter

USUAL_SIZES = ((4, 3), (5, 4), (3, 3), (4, 4), (5, 3), (3, 4), (5, 5), (4, 5))


class Dungeon(NamedTuple):
    """All that a map is made from."""

    rooms: tuple[Room, ...]
    links: tuple[Link, ...]


def _room(number: int, room: Encounter) -> Room:
    width, height = room.size or USUAL_SIZES[crc32(room.key.encode()) % len(USUAL_SIZES)]
    if room.shape == "round" and not room.size:
        width = height = max(width, height)
    return Room(
        number,
        room.key or room.name,
        (width, height),
        room.shape,
        room.at or (0, 0),
        room.at is not None,
        room.floor,
    )


def dungeon_of(encounters: Sequence[Encounter]) -> Dungeon:
    """It has no rooms unless one has an exit or is pinned."""
    links, awaited = [], Counter[Link]()
    for number, room in enumerate(encounters):
        for way in room.exits:
            link = Link(number, way.room, way.direction, way.kind)
            if awaited[link]:
                awaited[link] -= 1
                continue
            links.append(link)
            if way.room is not None and way.kind != "one-way":
                awaited[Link(way.room, number, OPPOSITE.get(way.direction, ""), way.kind)] += 1
    joined = {number for link in links for number in link[:2]}
    rooms = [_room(n, room) for n, room in enumerate(encounters) if room.key or room.at or n in joined]
    return Dungeon(tuple(rooms) if links or any(room.is_pinned for room in rooms) else (), tuple(links))


def _on_one_floor(rooms: Sequence[Room], links: Sequence[Link]) -> list[Link]:
    here = {room.number for room in rooms}
    return [link for link in links if link.start in here and link.end in here]


@lru_cache(maxsize=8)
def placed(dungeon: Dungeon) -> tuple[Floor, ...]:
    """With no passages yet."""
    floors = on_floors(*dungeon) if len(dungeon.rooms) <= limits.MAP_ROOMS else {}
    return tuple(
        Floor(name, tuple(place(rooms, _on_one_floor(rooms, dungeon.links))))
        for name, rooms in floors.items()
    )


def _passages(floor: Floor, dungeon: Dungeon) -> Iterator[Passage]:
    ground, rooms = Ground(floor.rooms), {room.number: room for room in floor.rooms}
    keys: dict[int | None, str] = {None: OUTSIDE} | {room.number: room.key for room in dungeon.rooms}
    pairs = [
        (rooms[link.start], rooms[link.end], link)
        for link in dungeon.links
        if link.start in rooms and link.end in rooms
    ]
    leaving = [link for link in dungeon.links if (link.start in rooms) != (link.end in rooms)]
    # Straight and short ones first; and secret ones last, so that no other bends round them.
    for start, end, link in sorted(
        pairs,
        key=lambda each: (
            each[2].kind == "secret",
            sum(abs(each[0].middle[axis] - each[1].middle[axis]) for axis in (0, 1)),
        ),
    ):
        if path := ground.passage(start, end, link.direction):
            yield Passage(link, path)
        else:
            yield Passage(link, ground.stub(start, link.direction), end.key)
    for link in leaving:
        if link.start not in rooms and link.end is not None:
            if link.kind == "one-way":
                continue
            link = Link(link.end, link.start, OPPOSITE.get(link.direction, ""), link.kind)
        is_stair = link.kind == "open" and (link.direction in DESCENT or link.end is not None)
        path = ground.stub(rooms[link.start], link.direction)
        yield Passage(link._replace(kind="stairs") if is_stair else link, path, keys[link.end])


@lru_cache(maxsize=8)
def lay_out(dungeon: Dungeon) -> tuple[Floor, ...]:
    return tuple(replace(floor, passages=tuple(_passages(floor, dungeon))) for floor in placed(dungeon))
