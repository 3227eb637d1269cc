"""Tells apart rooms that have one key, as on two floors that each start from 1."""

from collections import Counter
from collections.abc import Iterator, Sequence

from printgen.adventure.loading.entries.catalogue import duplicate_name
from printgen.adventure.loading.entries.reader import Reader
from printgen.maps.layout import dungeon_of, placed
from printgen.model.names import name_key
from printgen.model.pages import Page, Room
from printgen.support.problems import Severity


def _by_the_map(rooms: Sequence[Room]) -> Iterator[str]:
    floors = {room.number: floor.name for floor in placed(dungeon_of(rooms)) for room in floor.rooms}
    yield from (floors.get(number, "") for number in range(len(rooms)))


def _as_typed(rooms: Sequence[Room]) -> Iterator[str]:
    floor = ""
    for room in rooms:
        floor = room.floor or floor
        yield floor


def _by_section(rooms: Sequence[Room], sections: Sequence[Page]) -> Iterator[str]:
    places = [(page.source.in_order, page.title) for page in sections if page.source.in_order]
    for room in rooms:
        yield max((each for each in places if each[0] < room.source.in_order), default=((), ""))[1]


def _by_counting(rooms: Sequence[Room]) -> Iterator[str]:
    """A room that has another's name too is more likely to have been pasted twice, so it gets no floor."""
    level, seen, titles = 1, set[str](), Counter(name_key(room.title) for room in rooms)
    for room in rooms:
        if room.key and name_key(room.key) in seen:
            level, seen = level + 1, set()
        seen.add(name_key(room.key))
        yield f"Level {level}" if titles[name_key(room.title)] == 1 else ""


def check_names(reader: Reader, rooms: Sequence[Room]) -> None:
    """Reports rooms that nothing tells apart.

    Two rooms may both be "Empty cell" if their keys or their floors tell them apart.
    """
    seen: dict[str, Room] = {}
    for room in rooms:
        identity = name_key(f"{room.key} {room.name} {room.on_floor}")
        if (first := seen.setdefault(identity, room)) is not room:
            severity: Severity = "warning" if "key" in first.loose | room.loose else "error"
            duplicate_name(reader, room.name, room.source.at, first.source.at, severity)


def with_floors(rooms: Sequence[Room], sections: Sequence[Page]) -> tuple[Room, ...]:
    """Gives each twin its `on_floor`, by the first way of naming floors that parts them all."""
    uses = Counter(name_key(room.key) for room in rooms if room.key)
    twins = [number for number, room in enumerate(rooms) if uses[name_key(room.key)] > 1]
    if not twins:
        return tuple(rooms)
    told_apart = list(rooms)
    for way in (_as_typed(rooms), _by_section(rooms, sections), _by_the_map(rooms), _by_counting(rooms)):
        floors = list(way)
        places = {(name_key(rooms[number].key), floors[number]) for number in twins if floors[number]}
        if len(places) == len(twins):
            for number in twins:
                told_apart[number] = rooms[number].model_copy(update={"on_floor": floors[number]})
            break
    return tuple(told_apart)
