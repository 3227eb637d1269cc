"""Works out which rooms a party can find without finding a secret."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from printgen.maps.plan import Link, MappedRoom


def _reached(starts: Iterable[int], links: Iterable[Link], *, either_way: bool = False) -> set[int]:
    onward = defaultdict(list)
    for link in links:
        if link.end is not None:
            onward[link.start].append(link.end)
            if either_way or not link.is_one_way:
                onward[link.end].append(link.start)
    waiting = list(starts)
    seen = set(waiting)
    for number in waiting:
        waiting += set(onward[number]) - seen
        seen.update(onward[number])
    return seen


def joined_to(room: int, links: Iterable[Link]) -> set[int]:
    """Returns the rooms that any exits join to this one."""
    return _reached([room], links, either_way=True)


def found_from(room: int, links: Iterable[Link]) -> set[int]:
    """Returns the rooms that can be reached from this one with no secret found."""
    return _reached([room], (link for link in links if not link.is_hidden))


def known_rooms(rooms: Sequence[MappedRoom], links: Sequence[Link]) -> set[int]:
    """Returns the rooms that a party can reach with no secret found."""
    plain = [link for link in links if not link.is_hidden]
    starts = [link.start for link in plain if link.end is None and not link.is_one_way]
    hidden_ways_in = [link.start for link in links if link.end is None and link.is_hidden]
    # With no entrance, the party starts in the first room. So it does in any part that stands wholly apart.
    joined = _reached([*starts, *hidden_ways_in] if starts else [], links, either_way=True)
    for room in rooms:
        if room.number not in joined:
            starts.append(room.number)
            joined |= joined_to(room.number, links)
    return _reached(starts, plain)


def is_known(link: Link, rooms: Collection[int]) -> bool:
    """Whether a link is in plain sight, between rooms that are known."""
    return not link.is_hidden and link.start in rooms and (link.end is None or link.end in rooms)
