"""Cuts a dungeon's floors down to the rooms in play. Those stay where the whole map has them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from printgen.maps.plan import Floor, Passage

STUB = 2  # squares


def _stub(way: Passage, leads_to: str, *, from_its_end: bool) -> Passage:
    path = (way.path[::-1] if from_its_end else way.path)[:-1][: STUB + 1]
    doors = tuple(door for door in way.doors if door.cell in path)
    return replace(way, path=path, leads_to=leads_to, doors=doors, shared=None)


def _passages(floor: Floor, places: Mapping[int, int]) -> Iterator[Passage]:
    keys = {room.number: room.key for room in floor.rooms}
    for way in floor.passages:
        start, end = way.link.start, way.link.end
        if start not in places and (end not in places or not way.ends_in_a_room or way.link.is_one_way):
            continue
        if way.ends_in_a_room and end is not None and not (start in places and end in places):
            if way.is_spare:
                continue
            from_its_end = start not in places
            start, end = (end, start) if from_its_end else (start, end)
            way = _stub(way, keys[end], from_its_end=from_its_end)
        new_end = None if end is None else places.get(end)
        yield replace(way, link=way.link._replace(start=places[start], end=new_end))


def cut_down(floors: Sequence[Floor], in_play: Sequence[int] | None) -> tuple[Floor, ...]:
    """Returns the floors with only the rooms in play.

    The rooms are numbered again, by their places among those in play.
    """
    if in_play is None:
        return tuple(floors)
    places, cut = {number: place for place, number in enumerate(in_play)}, []
    for floor in floors:
        rooms = tuple(
            room._replace(number=places[room.number]) for room in floor.rooms if room.number in places
        )
        if rooms:
            cut.append(replace(floor, rooms=rooms, passages=tuple(_passages(floor, places))))
    return tuple(cut)
