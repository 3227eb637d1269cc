"""Digs passages between placed rooms: short, square, round other rooms, and crossing only at need."""

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush

from printgen.maps.plan import SIDES, STEPS, Cell, Room, next_to

# What each costs, in squares of passage.
TURN, BESIDE, OFF_CENTRE, WRONG_WALL, BRIDGE, SHARED = 2, 2, 0.6, 5, 30, 200
MARGIN = 5
HASTE = 0.2  # a search that has tried a thousand squares minds its length this much less
FAR = 100  # squares; between rooms further apart, any way will do
MOST_DOORS = 12  # a room with more exits than this, or than its walls can hold, has passages that fork
UNFORKED = 3  # squares at the far end of such a passage, kept for its door
State = tuple[Cell, Cell]  # a square, and the way that it was entered


def _doorways(room: Room, way: Cell | None) -> Iterator[tuple[float, Cell, Cell]]:
    """Each square at its walls: what a door there costs, and the way out."""
    inside = set(room.cells)
    for cell in room.cells:
        for side in (side for side in SIDES if next_to(cell, side) not in inside):
            across = int(side[1] == 0)
            off = abs(cell[across] - room.middle[across]) * OFF_CENTRE * (1 if room.shape == "rect" else 3)
            yield off + WRONG_WALL * bool(way and side[0] * way[0] + side[1] * way[1] <= 0), cell, side


def is_hub(room: Room, exits: int) -> bool:
    return exits > min(2 * sum(room.size), MOST_DOORS)


class Ground:
    """One floor, and what has been dug in it."""

    def __init__(self, rooms: Sequence[Room], corridors: Sequence[Cell] = ()) -> None:
        self._rooms = {cell: room.number for room in rooms for cell in room.cells}
        self._beside = {next_to(cell, side) for cell in (*self._rooms, *corridors) for side in SIDES}
        self._dug: dict[Cell, Cell | None] = dict.fromkeys(corridors)  # the way across, if it may be bridged
        # By hub: the squares that a fork may start from, and the way to each.
        self._trunks: dict[int, dict[Cell, tuple[Cell, ...]]] = {}
        self._bounds = [
            range(
                min(cell[axis] for cell in self._rooms) - MARGIN,
                max(cell[axis] for cell in self._rooms) + MARGIN + 1,
            )
            for axis in (0, 1)
        ]

    def _cost(self, cell: Cell, side: Cell) -> float:
        if cell not in self._dug:
            return 1 + BESIDE * (cell in self._beside)
        return BRIDGE if self._dug[cell] == (abs(side[0]), abs(side[1])) else SHARED

    def _dig(self, path: Sequence[Cell], *, is_stub: bool = False) -> tuple[Cell, ...]:
        for before, cell, after in zip(path, path[1:], [*path[2:], path[-1]], strict=False):
            if cell not in self._rooms:
                is_plain = not is_stub and before not in self._rooms and after not in self._rooms
                across = {(2, 0): (0, 1), (0, 2): (1, 0)}.get(
                    (abs(after[0] - before[0]), abs(after[1] - before[1]))
                )
                self._dug[cell] = across if is_plain and cell not in self._dug else None
                self._beside.update(next_to(cell, side) for side in SIDES)
        return tuple(path)

    def stub(self, room: Room, direction: str) -> tuple[Cell, ...]:
        """Two squares that lead off the floor; fewer, if there is no room for them."""

        def option(cost: float, cell: Cell, side: Cell) -> tuple[float, list[Cell]]:
            ahead = [next_to(cell, side, steps) for steps in (1, 2, 3, 4)]
            free = [*(each in self._rooms or each in self._dug for each in ahead), True].index(True)
            return cost + (SHARED, 20, 4, 2, 0)[free], [cell, *ahead[: min(free, 2)]]

        return self._dig(
            min(option(*each) for each in _doorways(room, STEPS.get(direction)))[1], is_stub=True
        )

    def branch(self, hub: Room, end: Room, direction: str) -> tuple[tuple[Cell, ...], int]:
        """A passage that may fork from the hub's others; and how many squares it shares with them."""
        trunks = self._trunks.setdefault(hub.number, {})
        path = self.passage(hub, end, direction, list(trunks))
        shared = trunks[path[0]] if path and path[0] in trunks else path[:1]
        path = shared + path[1:]
        for index in range(len(shared), len(path) - UNFORKED):
            trunks[path[index]] = path[: index + 1]
        return path, len(shared) - 1

    def passage(self, start: Room, end: Room, direction: str, forks: Sequence[Cell] = ()) -> tuple[Cell, ...]:
        """The cheapest, by A*. Empty if a room is walled in by pinned ones."""
        way = STEPS.get(direction) if start.has_towards(direction, end) else None
        arrivals = {
            (cell, (-x, -y)): cost for cost, cell, (x, y) in _doorways(end, way and (-way[0], -way[1]))
        }
        (left, top), (width, height) = end.corner, end.size

        def estimate(cell: Cell) -> int:
            return max(left - cell[0], 0, cell[0] - left - width + 1) + max(
                top - cell[1], 0, cell[1] - top - height + 1
            )

        starts = [*_doorways(start, way), *((TURN, cell, side) for cell in forks for side in SIDES)]
        hurry, haste = (2, 0.0) if estimate(start.middle) > FAR else (1, HASTE)
        came: dict[State, State | None] = {}
        waiting: list[tuple[float, float, State, State | None]] = [
            (cost + estimate(cell) * hurry, cost, (cell, side), None) for cost, cell, side in starts
        ]
        heapify(waiting)
        while waiting:
            _, spent, state, previous = heappop(waiting)
            if state in came:
                continue
            came[state], (cell, heading) = previous, state
            if self._rooms.get(cell) == end.number:
                path = [cell]
                while previous:
                    path.append(previous[0])
                    previous = came[previous]
                return self._dig(path[::-1])
            for side in SIDES if previous else (heading,):
                ahead, turn = (
                    next_to(cell, side),
                    (side != heading) * (SHARED if cell in self._dug else TURN),
                )
                if (ahead, side) in arrivals:
                    cost = spent + turn + arrivals[ahead, side]
                elif (
                    ahead in self._rooms
                    or ahead[0] not in self._bounds[0]
                    or ahead[1] not in self._bounds[1]
                    or side == (-heading[0], -heading[1])
                ):
                    continue
                else:
                    cost = spent + turn + self._cost(ahead, side)
                if (ahead, side) not in came:
                    heappush(
                        waiting,
                        (
                            cost + estimate(ahead) * (hurry + haste * (len(came) // 1000)),
                            cost,
                            (ahead, side),
                            state,
                        ),
                    )
        return ()
