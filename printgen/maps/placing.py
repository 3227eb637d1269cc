"""Puts one floor's rooms where their exits say, with none on top of another."""

from collections.abc import Iterator, Sequence
from itertools import count, product
from math import sqrt

from printgen.maps.axis import Axis
from printgen.maps.floors import Neighbours, neighbours
from printgen.maps.plan import SIDES, STEPS, Cell, Link, MappedRoom, axis_across, reverse
from printgen.maps.sketching import Step, sketch

GAP = 2  # squares between two rooms
CLEAR = 3  # between two that are not joined, so that a passage can go by
PLOT = 5  # squares from one plot of a sketch to the next, to begin with
LONGEST_SEARCH = 20  # squares from where a room would be, for a place that is true to its exits


def _apart(room: MappedRoom, later: MappedRoom, axis: int, gap: int) -> int:
    """Returns how far one's middle square is from the other's, with that gap between them."""
    return room.size[axis] - room.size[axis] // 2 + gap + later.size[axis] // 2


def _clashes(
    rooms: Sequence[MappedRoom], joined: set[tuple[int, int]]
) -> Iterator[tuple[MappedRoom, MappedRoom]]:
    across = sorted(rooms, key=lambda room: room.corner)
    for index, room in enumerate(across):
        for other in across[index + 1 :]:
            if room.gap_to(other, 0) >= CLEAR:
                break
            if room.is_within(GAP if (room.number, other.number) in joined else CLEAR, other):
                yield room, other


def _part(pair: tuple[MappedRoom, MappedRoom], axes: Sequence[Axis]) -> None:
    """Parts two rooms whichever way moves them least. One way always can: they are not in line both ways."""
    moves = sorted(
        (_apart(room, later, axis, CLEAR) - later.middle[axis] + room.middle[axis], axis, room, later)
        for axis in (0, 1)
        for room, later in (pair, pair[::-1])
    )
    for _, axis, room, later in moves:
        if axes[axis].part(room.number, later.number, _apart(room, later, axis, CLEAR)):
            return
    raise AssertionError("two rooms are in line both ways")


def _keep_directions(rooms: dict[int, MappedRoom], steps: list[Step], axes: Sequence[Axis]) -> None:
    for (start, end, way), axis in product(steps, (0, 1)):
        room, later = (start, end) if way[axis] > 0 else (end, start)
        distance = _apart(rooms[room], rooms[later], axis, GAP) if way[axis] else 0
        axes[axis].pull(room, later, distance)
        if way[axis]:
            axes[axis].part(room, later, distance)


def _line_up(steps: list[Step], axes: Sequence[Axis]) -> None:
    """Puts rooms in line for straight passages, of which each wall can have one."""
    used_walls = set[tuple[int, Cell]]()
    for start, end, way in steps:
        walls, axis = {(start, way), (end, reverse(way))}, axis_across(way)
        if way not in SIDES or walls & used_walls:
            continue
        # Two rooms cannot share both a row and a column.
        if axes[1 - axis].are_apart(axes[axis].in_line_with(start, end)):
            axes[axis].align(start, end)
            used_walls |= walls


def _arranged(
    rooms: dict[int, MappedRoom], plots: dict[int, Cell], steps: list[Step], beside: Neighbours
) -> list[MappedRoom]:
    axes = [Axis({number: plot[axis] * PLOT for number, plot in plots.items()}) for axis in (0, 1)]
    _keep_directions(rooms, steps, axes)
    _line_up(steps, axes)
    joined = {(number, other) for number in plots for other, _ in beside[number]}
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


def _groups(
    rooms: Sequence[MappedRoom], links: Sequence[Link], beside: Neighbours
) -> Iterator[list[MappedRoom]]:
    """Lays out each group of joined rooms by itself."""
    left = {room.number: room for room in rooms}
    while left:
        plots, chosen = sketch(next(iter(left)), beside)
        own = [link for link in links if link.start in plots]
        has_loops = len(own) >= len(plots)
        if chosen and has_loops:
            from printgen.maps.relaxing import relaxed  # NumPy is slow to import

            plots, chosen = relaxed(list(plots), own)
        stated = [
            (link.start, link.end, STEPS[link.direction])
            for link in own
            if link.end is not None and link.direction in STEPS
        ]
        yield _arranged({number: left.pop(number) for number in plots}, plots, stated + chosen, beside)


def _shelved(groups: Sequence[list[MappedRoom]]) -> Iterator[MappedRoom]:
    """Sets the groups out in rows, as near a square as they allow."""
    width = sqrt(sum((room.size[0] + CLEAR) * (room.size[1] + CLEAR) for group in groups for room in group))
    x = y = bottom = 0
    for group in groups:
        left, top = (min(room.corner[axis] for room in group) for axis in (0, 1))
        if x > width:
            x, y = 0, bottom + CLEAR
        moved = [room.moved(x - left, y - top) for room in group]
        x = max(room.corner[0] + room.size[0] for room in moved) + CLEAR + 1
        bottom = max(bottom, *(room.corner[1] + room.size[1] for room in moved))
        yield from moved


def _untrue_exits(room: MappedRoom, placed: dict[int, MappedRoom], beside: Neighbours) -> int:
    rooms = placed | {room.number: room}
    links = (link for other, link in beside[room.number] if other in placed)
    return sum(
        not rooms[link.start].has_towards(link.direction, rooms[link.end])
        for link in links
        if link.end is not None
    )


def _ring(reach: int) -> list[Cell]:
    return sorted({(x, sign * (reach - abs(x))) for x in range(-reach, reach + 1) for sign in (-1, 1)})


def _nearest_free(
    room: MappedRoom, placed: dict[int, MappedRoom], beside: Neighbours, corridors: Sequence[MappedRoom]
) -> MappedRoom:
    """Moves a room to the nearest free place, or to one a little further that is truer to its exits."""
    best, fewest_untrue = None, 0
    for reach in count():
        near = [other for other in (*placed.values(), *corridors) if room.is_within(reach + GAP, other)]
        for moved in (room.moved(*offset) for offset in _ring(reach)):
            if any(moved.is_within(GAP, other) for other in near):
                continue
            untrue = _untrue_exits(moved, placed, beside)
            if best is None or untrue < fewest_untrue:
                best, fewest_untrue = moved, untrue
        if best and (fewest_untrue == 0 or reach > LONGEST_SEARCH):
            return best
    raise AssertionError("there is always room")


def place(
    rooms: Sequence[MappedRoom], links: Sequence[Link], corridors: Sequence[Cell] = ()
) -> list[MappedRoom]:
    """Gives each room its corner.

    `links` join rooms of this floor. Pinned rooms stay, and the rest keep their places beside them.
    """
    beside = neighbours(links)
    placed = {room.number: room for room in rooms if room.is_pinned}
    if len(placed) == len(rooms):
        return list(rooms)
    unpinned = {room.number: room for room in _shelved(list(_groups(rooms, links, beside)))}
    if not placed:
        return sorted(unpinned.values())
    order, squares = list(placed), [MappedRoom(-1, "", (1, 1), corner=cell) for cell in corridors]
    for number in order:
        others = [other for other, _ in beside[number]]
        is_last_of_its_group = number == order[-1] and set(others) <= placed.keys()
        if is_last_of_its_group:
            others = [other for other in unpinned if other not in placed][:1]
        shift = [placed[number].corner[axis] - unpinned[number].corner[axis] for axis in (0, 1)]
        for other in others:
            if other not in placed:
                placed[other] = _nearest_free(unpinned[other].moved(*shift), placed, beside, squares)
                order.append(other)
    return sorted(placed.values())
