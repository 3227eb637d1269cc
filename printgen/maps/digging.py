"""Digs passages between placed rooms: short, square, round other rooms, and crossing only at need."""

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from printgen.maps.plan import SIDES, STEPS, Cell, MappedRoom, axis_across, next_to, reverse

# What each costs, in squares of passage.
TURN = 2
BESIDE = 2  # running along a room or another passage
OFF_CENTRE = 0.6  # for each square that a door is from the middle of its wall
CURVED_WALL = 3  # times as much
WRONG_WALL = 5  # a door that does not face the exit's direction
BRIDGE = 30
SHARED = 200  # a square that another passage has
CRAMPED = {0: SHARED, 1: 20, 2: 4, 3: 2, 4: 0}  # a way off the floor, by the free squares ahead of it

MARGIN = 5  # squares round the outermost rooms, in which passages may run
STUB = 2  # squares of a way off the floor
HASTE, HASTE_EVERY = 0.2, 1000  # after each so many squares, a search minds its length this much less
FAR = 100  # squares; between rooms further apart, any way will do
MOST_DOORS = 12  # a room with more exits than this, or than its walls can hold, has passages that fork
UNFORKED = 3  # squares at the far end of such a passage, kept for its door

Pose = tuple[Cell, Cell]  # a square, and the way that it was entered


class Doorway(NamedTuple):
    """A square at a room's wall, the way out of it, and what a door there costs."""

    cost: float
    cell: Cell
    side: Cell


def _doorways(room: MappedRoom, way: Cell | None) -> Iterator[Doorway]:
    inside = set(room.cells)
    for cell in room.cells:
        for side in SIDES:
            if next_to(cell, side) in inside:
                continue
            axis = axis_across(side)
            cost = abs(cell[axis] - room.middle[axis]) * OFF_CENTRE
            if room.shape != "rect":
                cost *= CURVED_WALL
            if way and side[0] * way[0] + side[1] * way[1] <= 0:
                cost += WRONG_WALL
            yield Doorway(cost, cell, side)


def is_hub(room: MappedRoom, exits: int) -> bool:
    """Whether a room has so many exits that its passages must fork."""
    return exits > min(2 * sum(room.size), MOST_DOORS)


def _way_across(before: Cell, after: Cell) -> Cell | None:
    """Returns the way that a bridge would cross the square between these two, or None at a bend."""
    if abs(after[0] - before[0]) == 2:
        return 0, 1
    if abs(after[1] - before[1]) == 2:
        return 1, 0
    return None


def _path_to(last: Pose, came_from: dict[Pose, Pose | None]) -> list[Cell]:
    poses = [last]
    while previous := came_from[poses[-1]]:
        poses.append(previous)
    return [cell for cell, _ in reversed(poses)]


class Ground:
    """One floor, and what has been dug in it."""

    def __init__(self, rooms: Sequence[MappedRoom], corridors: Sequence[Cell] = ()) -> None:
        self._rooms = {cell: room.number for room in rooms for cell in room.cells}
        self._beside = {next_to(cell, side) for cell in (*self._rooms, *corridors) for side in SIDES}
        self._dug: dict[Cell, Cell | None] = dict.fromkeys(corridors)  # the way across, if it may be bridged
        # By hub: the squares that a fork may start from, and the way to each.
        self._trunks: dict[int, dict[Cell, tuple[Cell, ...]]] = {}
        self._columns, self._rows = (
            range(min(along) - MARGIN, max(along) + MARGIN + 1) for along in zip(*self._rooms, strict=True)
        )

    def _may_dig(self, cell: Cell) -> bool:
        return cell not in self._rooms and cell[0] in self._columns and cell[1] in self._rows

    def _cost_to_enter(self, cell: Cell, side: Cell) -> float:
        if cell in self._dug:
            is_straight_across = self._dug[cell] == (abs(side[0]), abs(side[1]))
            return BRIDGE if is_straight_across else SHARED
        return 1 + BESIDE if cell in self._beside else 1

    def _dig(self, path: Sequence[Cell], *, is_stub: bool = False) -> tuple[Cell, ...]:
        for before, cell, after in zip(path, path[1:], [*path[2:], path[-1]], strict=False):
            if cell in self._rooms:
                continue
            is_at_a_door = before in self._rooms or after in self._rooms
            may_be_bridged = not (is_stub or is_at_a_door or cell in self._dug)
            self._dug[cell] = _way_across(before, after) if may_be_bridged else None
            self._beside.update(next_to(cell, side) for side in SIDES)
        return tuple(path)

    def _free_ahead(self, doorway: Doorway) -> list[Cell]:
        free = []
        for steps in range(1, max(CRAMPED) + 1):
            cell = next_to(doorway.cell, doorway.side, steps)
            if cell in self._rooms or cell in self._dug:
                break
            free.append(cell)
        return free

    def stub(self, room: MappedRoom, direction: str) -> tuple[Cell, ...]:
        """Digs the few squares that lead off the floor; fewer, if there is no room for them."""
        options = []
        for doorway in _doorways(room, STEPS.get(direction)):
            free = self._free_ahead(doorway)
            options.append((doorway.cost + CRAMPED[len(free)], [doorway.cell, *free[:STUB]]))
        _, path = min(options)
        return self._dig(path, is_stub=True)

    def branch(self, hub: MappedRoom, end: MappedRoom, direction: str) -> tuple[tuple[Cell, ...], int]:
        """Digs a passage that may fork from the hub's others. Returns it, and how many squares it shares."""
        trunks = self._trunks.setdefault(hub.number, {})
        path = self.passage(hub, end, direction, list(trunks))
        shared = trunks[path[0]] if path and path[0] in trunks else path[:1]
        path = shared + path[1:]
        for index in range(len(shared), len(path) - UNFORKED):
            trunks[path[index]] = path[: index + 1]
        return path, len(shared) - 1

    def _moves(
        self, pose: Pose, arrivals: dict[Pose, float], *, is_first: bool
    ) -> Iterator[tuple[Pose, int, float]]:
        """Yields each next pose, with the cost of turning to it and of entering it."""
        cell, heading = pose
        for side in (heading,) if is_first else SIDES:
            ahead, turning = next_to(cell, side), 0
            if side != heading:
                turning = SHARED if cell in self._dug else TURN
            if (ahead, side) in arrivals:
                yield (ahead, side), turning, arrivals[ahead, side]
            elif self._may_dig(ahead) and side != reverse(heading):
                yield (ahead, side), turning, self._cost_to_enter(ahead, side)

    def passage(
        self, start: MappedRoom, end: MappedRoom, direction: str, forks: Sequence[Cell] = ()
    ) -> tuple[Cell, ...]:
        """Digs the cheapest passage, found by A*. It is empty if a room is walled in by pinned ones."""
        way = STEPS.get(direction) if start.has_towards(direction, end) else None
        way_back = reverse(way) if way else None
        arrivals = {(cell, reverse(side)): cost for cost, cell, side in _doorways(end, way_back)}
        starts = [*_doorways(start, way), *(Doorway(TURN, cell, side) for cell in forks for side in SIDES)]
        # The more that the distance left weighs, the quicker the search is, and the less thorough.
        weight, haste = (2, 0.0) if end.steps_from(start.middle) > FAR else (1, HASTE)
        came_from: dict[Pose, Pose | None] = {}
        waiting: list[tuple[float, float, Pose, Pose | None]] = [
            (cost + end.steps_from(cell) * weight, cost, (cell, side), None) for cost, cell, side in starts
        ]
        heapify(waiting)
        while waiting:
            _, spent, pose, previous = heappop(waiting)
            if pose in came_from:
                continue
            came_from[pose] = previous
            if self._rooms.get(pose[0]) == end.number:
                return self._dig(_path_to(pose, came_from))
            weight_now = weight + haste * (len(came_from) // HASTE_EVERY)
            for ahead, turning, entering in self._moves(pose, arrivals, is_first=previous is None):
                if ahead not in came_from:
                    cost = spent + turning + entering
                    heappush(waiting, (cost + end.steps_from(ahead[0]) * weight_now, cost, ahead, pose))
        return ()
