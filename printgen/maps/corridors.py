"""Makes passages of the corridors that the content draws. Each exit takes the shortest way along them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from heapq import heapify, heappop, heappush
from itertools import pairwise

from printgen.maps.plan import SIDES, STEPS, Cell, Link, MappedRoom, Passage, Square, next_to
from printgen.model.corridors import Corridor

# What each costs, in squares.
SECRET_DOOR, OTHER_KIND, OTHER_DIRECTION = 1_000_000, 1_000, 100
Route = tuple[int, Cell | None]  # to a square: how far it is, and the square before it


def squares_of(corridors: Sequence[Corridor]) -> tuple[Square, ...]:
    """Returns each square that the corridors cover, with what stands in it."""
    squares = [Square(cell, floor=each.floor) for each in corridors for cell in each.cells]
    # Doors last, and secret ones last of all, so that no other entry for the square hides them.
    doors = [Square(each.at, each.kind, each.down, each.floor) for each in corridors if each.kind]
    return (*squares, *sorted(doors, key=lambda door: door.kind == "secret"))


def _path(routes: dict[Cell, Route], last: Cell) -> tuple[Cell, ...]:
    path = [last]
    while before := routes[path[-1]][1]:
        path.append(before)
    return tuple(reversed(path))


class Corridors:
    """One floor's corridors, and the steps along them that a passage has taken so far."""

    def __init__(self, rooms: Sequence[MappedRoom], squares: Sequence[Square]) -> None:
        self._rooms = {room.number: room for room in rooms if room.is_pinned and squares}
        self._room_at = {cell: room.number for room in self._rooms.values() for cell in room.cells}
        self._squares = {each.cell: each for each in squares if each.cell not in self._room_at}
        self._from_any_room = self._routes(self._room_at)
        self._from_room: dict[int, dict[Cell, Route]] = {}
        self._walked: set[frozenset[Cell]] = set()
        self._ways_out = [
            cell for cell, square in self._squares.items() if square.kind and len(self._beside(cell)) == 1
        ]

    @property
    def cells(self) -> list[Cell]:
        """The squares that are joined to a room."""
        return [cell for cell in self._squares if cell in self._from_any_room]

    def _beside(self, cell: Cell) -> list[Cell]:
        around = (next_to(cell, side) for side in SIDES)
        return [each for each in around if each in self._squares or each in self._room_at]

    def _routes(self, starts: Iterable[Cell]) -> dict[Cell, Route]:
        """Finds a route to each square of corridor within reach, and one step into the rooms beyond."""
        routes: dict[Cell, Route] = dict.fromkeys(starts, (0, None))
        waiting = [(1, each, cell) for cell in routes for each in self._beside(cell) if each in self._squares]
        heapify(waiting)
        while waiting:
            far, cell, before = heappop(waiting)
            if cell in routes:
                continue
            if cell in self._squares:
                if self._squares[cell].kind == "secret":
                    far += SECRET_DOOR
                for each in self._beside(cell):
                    heappush(waiting, (far + 1, each, cell))
            routes[cell] = far, before
        return routes

    def _routes_from(self, room: int) -> dict[Cell, Route]:
        if room not in self._from_room:
            self._from_room[room] = self._routes(self._rooms[room].cells) if room in self._rooms else {}
        return self._from_room[room]

    def _doors(self, path: Sequence[Cell]) -> tuple[Square, ...]:
        return tuple(
            self._squares[cell] for cell in path if cell in self._squares and self._squares[cell].kind
        )

    def _passage(self, link: Link, path: tuple[Cell, ...], leads_to: str | None = None) -> Passage:
        self._walked.update(map(frozenset, pairwise(path)))
        is_dead_end = not leads_to and path[-1] not in self._room_at
        return Passage(link, path, leads_to, True, is_dead_end, self._doors(path))

    def between(self, link: Link) -> Passage | None:
        """Returns the best way along the corridors for an exit, if there is one."""
        routes = self._routes_from(link.start)
        arrivals = [cell for cell in routes if link.end is not None and self._room_at.get(cell) == link.end]
        if not arrivals:
            return None

        def awkwardness(cell: Cell) -> tuple[bool, bool, int]:
            """Two rooms may have a plain way between them and a secret one."""
            far, before = routes[cell]
            is_secret = far > SECRET_DOOR
            return is_secret != (link.kind == "secret"), frozenset((cell, before)) in self._walked, far

        return self._passage(link, _path(routes, min(arrivals, key=awkwardness)))

    def way_out(self, link: Link, leads_to: str) -> Passage | None:
        """Leads an exit to the dead end that is most like it, of those that have a door or stairs."""
        routes, step = self._routes_from(link.start), STEPS.get(link.direction, (0, 0))
        free = [cell for cell in self._ways_out if cell in routes]
        if not free:
            return None
        centre = self._rooms[link.start].centre

        def awkwardness(cell: Cell) -> int:
            kinds = {door.kind for door in self._doors(_path(routes, cell))}
            is_that_way = all((cell[axis] - centre[axis]) * step[axis] >= 0 for axis in (0, 1))
            is_that_kind = not kinds.isdisjoint((link.kind, *link.also))
            far = routes[cell][0] % SECRET_DOOR if link.kind == "secret" else routes[cell][0]
            return far + (0 if is_that_kind else OTHER_KIND) + (0 if is_that_way else OTHER_DIRECTION)

        chosen = min(free, key=awkwardness)
        self._ways_out.remove(chosen)
        return self._passage(link, _path(routes, chosen), leads_to)

    def unused(self) -> Iterator[Passage]:
        """Yields the loops and dead ends that no exit has taken, each from its nearest room."""
        routes = self._from_any_room
        for cell in sorted(self.cells, key=lambda cell: -routes[cell][0]):
            for other in self._beside(cell):
                if frozenset((cell, other)) in self._walked:
                    continue
                path = _path(routes, cell)
                if other != path[-2]:
                    path += _path(routes, other)[::-1]
                start = self._room_at[path[0]]
                is_secret = any(door.kind == "secret" for door in self._doors(path))
                end = self._room_at.get(path[-1], start)
                link = Link(start, end, "", "secret" if is_secret else "open")
                yield replace(self._passage(link, path), is_spare=True)
