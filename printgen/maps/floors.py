"""Sorts rooms onto floors, by their `floor` and by the exits that go up and down."""

from collections import defaultdict, deque
from collections.abc import Sequence

from printgen.maps.plan import Link, MappedRoom
from printgen.model.names import name_key

DESCENT = {"down": 1, "up": -1}
Neighbours = dict[int, list[tuple[int, Link]]]  # by room: each room that it is joined to, and by what


def neighbours(links: Sequence[Link]) -> Neighbours:
    """Returns each room's links, whichever way they run."""
    found = defaultdict(list)
    for link in links:
        if link.end is not None:
            found[link.start].append((link.end, link))
            found[link.end].append((link.start, link))
    return found


def depths_of(rooms: Sequence[MappedRoom], links: Sequence[Link]) -> dict[int, int]:
    """Works out how many floors down each room is."""
    beside = neighbours(links)
    depths: dict[int, int] = {}
    for first in rooms:
        waiting = deque([(first.number, 0)])
        while waiting:
            number, depth = waiting.pop()
            if number in depths:
                continue
            depths[number] = depth
            for other, link in beside[number]:
                descent = DESCENT.get(link.direction, 0)
                if not descent:
                    waiting.append((other, depth))
                else:
                    # These come last, so that a chute past one floor does not lift the one below it.
                    waiting.appendleft((other, depth + descent if link.start == number else depth - descent))
    return depths


def on_floors(rooms: Sequence[MappedRoom], links: Sequence[Link]) -> dict[str, list[MappedRoom]]:
    """Returns each floor's rooms under its name. Floors come in the order of their first rooms."""
    beside = neighbours(links)
    spellings = {name_key(room.floor): room.floor for room in reversed(rooms)}
    names = {room.number: spellings[name_key(room.floor)] for room in rooms if room.floor}
    spreading = list(names)
    for number in spreading:
        for other, link in beside[number]:
            if other not in names and link.direction not in DESCENT:
                names[other] = names[number]
                spreading.append(other)
    depths = depths_of(rooms, links)
    at_depth = {depths[number]: name for number, name in reversed(names.items())}
    floors = defaultdict(list)
    for room in rooms:
        depth = depths[room.number]
        usual = f"Level {depth - min(depths.values()) + 1}"
        floors[names.get(room.number) or at_depth.get(depth, usual)].append(room)
    return floors
