"""Puts one floor's rooms where their exits say, with none on top of another."""

from collections.abc import Iterator, Sequence
from itertools import count, product
from math import dist, hypot, sqrt

from printgen.maps.axis import Axis
from printgen.maps.floors import neighbours
from printgen.maps.plan import SIDES, STEPS, Cell, Link, Room, next_to

GAP = 2  # squares between two rooms
CLEAR = 3  # between two that are not joined, so that a passage can go by
Step = tuple[int, int, Cell]  # a room, another, and which way that lies
Neighbours = dict[int, list[tuple[int, Link]]]


def _way(link: Link, start: int) -> Cell | None:
    step = STEPS.get(link.direction)
    return step if step is None or link.start == start else (-step[0], -step[1])


def _beside_another(slots: dict[int, Cell], near: Cell) -> tuple[int, Cell]:
    """For a hub that has no free side: the room, and the side of it, where the nearest free place is."""
    taken = set(slots.values())
    free = [(room, side) for room in slots for side in SIDES if next_to(slots[room], side) not in taken]
    return min(free, key=lambda each: dist(next_to(slots[each[0]], each[1]), near))


def _sketch(first: int, beside: Neighbours) -> tuple[dict[int, Cell], list[Step]]:
    """All that is joined to one room, on a coarse grid; and a way for each exit that states none."""
    slots, chosen, order = {first: (0, 0)}, [], [first]

    def awkwardness(room: int, slot: Cell) -> float:
        taken = set(slots.values())
        reach = sum(
            abs(slots[each][0] - slot[0]) + abs(slots[each][1] - slot[1])
            for each, _ in beside[room]
            if each in slots
        )
        crowding = sum((slot[0] + x, slot[1] + y) in taken for x, y in SIDES) * len(beside[room])
        return (
            100 * (slot in taken) + 3 * reach + 0.3 * crowding + 0.5 * hypot(slot[0] - 1, 1.2 * (slot[1] - 1))
        )

    for room in order:
        x, y = slots[room]
        for other, link in sorted(beside[room], key=lambda each: each[1].direction not in STEPS):
            if other not in slots:
                way = _way(link, room)
                if way is None and {(x + dx, y + dy) for dx, dy in STEPS.values()} <= set(slots.values()):
                    host, way = _beside_another(slots, (x, y))
                    chosen.append((host, other, way))
                    slots[other] = next_to(slots[host], way)
                    order.append(other)
                    continue
                if way is None:
                    _, way = min(
                        (awkwardness(other, (x + dx, y + dy)), (dx, dy)) for dx, dy in STEPS.values()
                    )
                    chosen.append((room, other, way))
                slots[other] = x + way[0], y + way[1]
                order.append(other)
    return slots, chosen


def _apart(room: Room, later: Room, axis: int, gap: int) -> int:
    """From one's middle square to the other's."""
    return room.size[axis] - room.size[axis] // 2 + gap + later.size[axis] // 2


def _clashes(rooms: Sequence[Room], joined: set[tuple[int, int]]) -> Iterator[tuple[Room, Room]]:
    across = sorted(rooms, key=lambda room: room.corner)
    for index, room in enumerate(across):
        for other in across[index + 1 :]:
            if room.gap_to(other, 0) >= CLEAR:
                break
            if room.is_within(GAP if (room.number, other.number) in joined else CLEAR, other):
                yield room, other


def _part(pair: tuple[Room, Room], axes: Sequence[Axis]) -> None:
    """Whichever way moves them least. One always can, as they are not in line both ways."""
    moves = sorted(
        (_apart(room, later, axis, CLEAR) - later.middle[axis] + room.middle[axis], axis, room, later)
        for axis in (0, 1)
        for room, later in (pair, pair[::-1])
    )
    for _, axis, room, later in moves:
        if axes[axis].part(room.number, later.number, _apart(room, later, axis, CLEAR)):
            return
    raise AssertionError("two rooms are in line both ways")


def _arranged(
    rooms: dict[int, Room], slots: dict[int, Cell], steps: list[Step], beside: Neighbours
) -> list[Room]:
    axes = [Axis({number: slot[axis] * 5 for number, slot in slots.items()}) for axis in (0, 1)]
    for (start, end, way), axis in product(steps, (0, 1)):
        room, later = (start, end) if way[axis] > 0 else (end, start)
        distance = _apart(rooms[room], rooms[later], axis, GAP) if way[axis] else 0
        axes[axis].pull(room, later, distance)
        if way[axis]:
            axes[axis].part(room, later, distance)
    used = set[tuple[int, Cell]]()
    for start, end, way in steps:
        # One wall has one straight passage, and two rooms cannot share both a row and a column.
        walls, axis = {(start, way), (end, (-way[0], -way[1]))}, int(way[1] == 0)
        if (
            way in SIDES
            and not walls & used
            and axes[1 - axis].are_apart(axes[axis].in_line_with(start, end))
        ):
            axes[axis].align(start, end)
            used |= walls
    joined = {(number, other) for number in slots for other, _ in beside[number]}
    while True:
        for each in axes:
            each.settle()
        placed = [
            room._replace(corner=(axes[0][number] - room.size[0] // 2, axes[1][number] - room.size[1] // 2))
            for number, room in rooms.items()
        ]
        if not (clashes := list(_clashes(placed, joined))):
            return placed
        for pair in clashes:
            _part(pair, axes)


def _groups(rooms: Sequence[Room], links: Sequence[Link], beside: Neighbours) -> Iterator[list[Room]]:
    """Rooms that are joined to each other, each group laid out by itself."""
    left = {room.number: room for room in rooms}
    while left:
        slots, chosen = _sketch(next(iter(left)), beside)
        own = [link for link in links if link.start in slots]
        if chosen and len(own) >= len(slots):
            from printgen.maps.relaxing import relaxed

            slots, chosen = relaxed(list(slots), own)
        stated = [
            (link.start, link.end, STEPS[link.direction])
            for link in own
            if link.end is not None and link.direction in STEPS
        ]
        yield _arranged({number: left.pop(number) for number in slots}, slots, stated + chosen, beside)


def _shelved(groups: Sequence[list[Room]]) -> Iterator[Room]:
    width = sqrt(sum((room.size[0] + CLEAR) * (room.size[1] + CLEAR) for group in groups for room in group))
    x = y = bottom = 0
    for group in groups:
        left, top = (min(room.corner[axis] for room in group) for axis in (0, 1))
        x, y = (0, bottom + CLEAR) if x > width else (x, y)
        moved = [
            room._replace(corner=(room.corner[0] - left + x, room.corner[1] - top + y)) for room in group
        ]
        x = max(room.corner[0] + room.size[0] for room in moved) + CLEAR + 1
        bottom = max(bottom, *(room.corner[1] + room.size[1] for room in moved))
        yield from moved


def _nearest_free(room: Room, placed: dict[int, Room], beside: Neighbours, corridors: Sequence[Room]) -> Room:
    """Looking a little further for a place that is true to its exits."""
    best: tuple[int, Room] | None = None
    for reach in count():
        near = [other for other in (*placed.values(), *corridors) if room.is_within(reach + GAP, other)]
        ring = [(x, y) for x in range(-reach, reach + 1) for y in {abs(x) - reach, reach - abs(x)}]
        for x, y in sorted(ring):
            moved = room._replace(corner=(room.corner[0] + x, room.corner[1] + y))
            if not any(moved.is_within(GAP, other) for other in near):
                pairs = (
                    (link, (moved, placed[other]) if link.end == other else (placed[other], moved))
                    for other, link in beside[room.number]
                    if other in placed
                )
                untrue = sum(not start.has_towards(link.direction, end) for link, (start, end) in pairs)
                best = best if best and best[0] <= untrue else (untrue, moved)
        if best and (best[0] == 0 or reach > 20):
            return best[1]
    raise AssertionError("there is always room")


def place(rooms: Sequence[Room], links: Sequence[Link], corridors: Sequence[Cell] = ()) -> list[Room]:
    """`links` join rooms of this floor. Pinned rooms stay, and the rest keep their places beside them."""
    beside = neighbours(links)
    placed = {room.number: room for room in rooms if room.is_pinned}
    if len(placed) == len(rooms):
        return list(rooms)
    free = {room.number: room for room in _shelved(list(_groups(rooms, links, beside)))}
    if not placed:
        return sorted(free.values())
    order, squares = list(placed), [Room(-1, "", (1, 1), corner=cell) for cell in corridors]
    for number in order:
        others = [other for other, _ in beside[number]]
        if number == order[-1] and set(others) <= placed.keys():
            others = [other for other in free if other not in placed][:1]
        for other in (other for other in others if other not in placed):
            x, y = (
                free[other].corner[axis] - free[number].corner[axis] + placed[number].corner[axis]
                for axis in (0, 1)
            )
            placed[other] = _nearest_free(free[other]._replace(corner=(x, y)), placed, beside, squares)
            order.append(other)
    return sorted(placed.values())
