"""Lays out rooms as floors. Of a room's text only its exits are read, so no other edit moves the map."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from zlib import crc32

from printgen.maps.corridors import Corridors, squares_of
from printgen.maps.digging import Ground, is_hub
from printgen.maps.floors import DESCENT, on_floors
from printgen.maps.in_play import cut_down
from printgen.maps.placing import place
from printgen.maps.plain_sight import is_doubtful
from printgen.maps.plan import Dungeon, Floor, Link, MappedRoom, Passage, steps_between
from printgen.maps.secrets import is_known, known_rooms
from printgen.model.corridors import Corridor
from printgen.model.exits import OPPOSITE, OUTSIDE
from printgen.model.names import name_key
from printgen.model.pages import Room
from printgen.support import limits

STOUTEST_FIRST = ("secret", "locked", "portcullis", "door", "stairs", "one-way", "open")
USUAL_SIZES = ((4, 3), (5, 4), (3, 3), (4, 4), (5, 3), (3, 4), (5, 5), (4, 5))


def _room(number: int, room: Room) -> MappedRoom:
    width, height = room.size or USUAL_SIZES[crc32(room.key.encode()) % len(USUAL_SIZES)]
    if room.shape == "round" and not room.size:
        width = height = max(width, height)
    key, corner, is_pinned = room.key or room.name, room.at or (0, 0), room.at is not None
    return MappedRoom(number, key, (width, height), room.shape, corner, is_pinned, room.floor)


def _turned(link: Link, end: int) -> Link:
    """Returns the link as it is seen from that end."""
    return link._replace(start=end, end=link.start, direction=OPPOSITE.get(link.direction, ""))


def dungeon_of(rooms: Sequence[Room], corridors: Sequence[Corridor] = ()) -> Dungeon:
    """Returns all that a map needs of these rooms.

    The dungeon has no rooms unless one has an exit or is pinned.
    """
    links: list[Link] = []
    awaited = defaultdict[Link, list[int]](list)  # the places of those whose other ends are still to come
    for number, room in enumerate(rooms):
        for way in room.exits:
            # The two ends may name the same kinds in another order.
            kind, *also = sorted({way.kind, *way.also}, key=STOUTEST_FIRST.index)
            link = Link(number, way.room, way.direction, kind, tuple(also))
            if awaited[link]:
                place = awaited[link].pop(0)
            else:
                place = len(links)
                links.append(link)
                if way.room is not None and not link.is_one_way:
                    awaited[_turned(link, way.room)].append(place)
            if is_doubtful(way):
                links[place] = links[place]._replace(is_doubtful=True)
    joined = {number for link in links for number in (link.start, link.end)}
    mapped = [_room(n, room) for n, room in enumerate(rooms) if room.key or room.at or n in joined]
    if not links and not any(room.is_pinned for room in mapped):
        return Dungeon((), ())
    return Dungeon(tuple(mapped), tuple(links), squares_of(corridors))


def _on_one_floor(rooms: Sequence[MappedRoom], links: Sequence[Link]) -> list[Link]:
    here = {room.number for room in rooms}
    return [link for link in links if link.start in here and link.end in here]


@lru_cache(maxsize=8)
def placed(dungeon: Dungeon) -> tuple[Floor, ...]:
    """Returns the floors with their rooms in place, and no passages yet."""
    by_name = on_floors(dungeon.rooms, dungeon.links) if len(dungeon.rooms) <= limits.MAP_ROOMS else {}
    with_pins = (name for name, rooms in by_name.items() if any(room.is_pinned for room in rooms))
    first_pinned = next(with_pins, "")
    floors = []
    for name, rooms in by_name.items():
        own = [each for each in dungeon.corridors if name_key(each.floor or first_pinned) == name_key(name)]
        rooms = place(rooms, _on_one_floor(rooms, dungeon.links), [square.cell for square in own])
        floors.append(Floor(name, tuple(rooms), corridors=tuple(own)))
    return tuple(floors)


def _links_of(floor: Floor, dungeon: Dungeon) -> Iterator[Link]:
    """Yields the links that touch a floor, each turned to start in one of its rooms."""
    here = {room.number for room in floor.rooms}
    for link in dungeon.links:
        if link.start not in here:
            if link.end is None or link.end not in here or link.is_one_way:
                continue
            link = _turned(link, link.end)
        is_stair = link.end not in here and (link.direction in DESCENT or link.end is not None)
        yield link._replace(kind="stairs") if is_stair and link.kind == "open" else link


def _dug(ground: Ground, link: Link, start: MappedRoom, end: MappedRoom, hubs: set[int]) -> Passage | None:
    if end.number in hubs and start.number not in hubs and not link.is_one_way:
        link, start, end = _turned(link, end.number), end, start
    if start.number in hubs:
        path, shared = ground.branch(start, end, link.direction)
        return Passage(link, path, shared=shared) if path else None
    path = ground.passage(start, end, link.direction)
    return Passage(link, path) if path else None


def _passages(floor: Floor, dungeon: Dungeon, known: set[int]) -> Iterator[Passage]:
    rooms = {room.number: room for room in floor.rooms}
    keys: dict[int | None, str] = {None: OUTSIDE} | {room.number: room.key for room in dungeon.rooms}
    corridors = Corridors(floor.rooms, floor.corridors)
    ground = Ground(floor.rooms, corridors.cells)

    def order_of_digging(link: Link) -> tuple[bool, bool, int]:
        """What players may see comes first, so that none of it bends round a secret. Short ones are next."""
        is_secret = not is_known(link, known)
        if link.end is None or link.end not in rooms:
            return is_secret, True, 0
        return is_secret, False, steps_between(rooms[link.start].middle, rooms[link.end].middle)

    links = sorted(_links_of(floor, dungeon), key=order_of_digging)
    exits = Counter(number for link in links for number in (link.start, link.end))
    hubs = {room.number for room in floor.rooms if is_hub(room, exits[room.number])}
    for link in links:
        if link.end is None or link.end not in rooms:
            passage = corridors.way_out(link, keys[link.end])
        else:
            passage = corridors.between(link) or _dug(ground, link, rooms[link.start], rooms[link.end], hubs)
        yield passage or Passage(link, ground.stub(rooms[link.start], link.direction), keys[link.end])
    yield from corridors.unused()


@lru_cache(maxsize=8)
def lay_out(dungeon: Dungeon) -> tuple[Floor, ...]:
    """Places the rooms of each floor, and digs their passages."""
    if dungeon.in_play is not None:
        return cut_down(lay_out(dungeon._replace(in_play=None)), dungeon.in_play)
    known = known_rooms(dungeon.rooms, dungeon.links)
    return tuple(
        Floor(floor.name, floor.rooms, tuple(_passages(floor, dungeon, known))) for floor in placed(dungeon)
    )
