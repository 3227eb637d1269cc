"""The map that players may see. What is secret is taken out before anything is drawn."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from printgen.mapping.layout import Dungeon, lay_out
from printgen.mapping.plan import Floor, Link

_LOOKS_LIKE = {"locked": "door", "one-way": "open"}


def _reached(starts: Iterable[int], links: Iterable[Link]) -> set[int]:
    onward = defaultdict(list)
    for start, end, _, kind in links:
        if end is not None:
            onward[start].append(end)
            onward[end] += [] if kind == "one-way" else [start]
    waiting = list(starts)
    seen = set(waiting)
    for number in waiting:
        waiting += set(onward[number]) - seen
        seen.update(onward[number])
    return seen


def _known(dungeon: Dungeon) -> set[int]:
    plain = [link for link in dungeon.links if link.kind != "secret"]
    starts = [link.start for link in plain if link.end is None and link.kind != "one-way"]
    hidden_ways_in = [link.start for link in dungeon.links if link.end is None and link.kind == "secret"]
    # With no entrance, the party starts in the first room. So it does in any part that stands apart.
    found = _reached([*starts, *hidden_ways_in] if starts else [], dungeon.links)
    for room in (room for room in dungeon.rooms if room.number not in found):
        starts.append(room.number)
        found |= _reached([room.number], dungeon.links)
    return _reached(starts, plain)


def for_players(dungeon: Dungeon) -> Iterator[Floor]:
    known = _known(dungeon)
    for floor in lay_out(dungeon):
        rooms = tuple(room for room in floor.rooms if room.number in known)
        passages = tuple(
            replace(way, link=way.link._replace(kind=_LOOKS_LIKE.get(way.link.kind, way.link.kind)))
            for way in floor.passages
            if way.link.kind != "secret" and {way.link.start, way.link.end} <= {*known, None}
        )
        if rooms:
            yield Floor(floor.name, rooms, passages, is_for_players=True)
