"""Works out where rooms stand along one axis: some in line, and some at least so far apart."""

from collections import defaultdict
from collections.abc import Iterable
from graphlib import TopologicalSorter
from statistics import median_low

SWEEPS = 2  # each goes from the last line to the first, and back


class Axis:
    """An axis takes demands in turn, and refuses any that cannot be met along with the earlier ones."""

    def __init__(self, places: dict[int, int]) -> None:
        self._line = {room: room for room in places}  # rooms in one line move together
        self._places = dict(places)
        self._after: dict[int, dict[int, int]] = defaultdict(dict)
        self._pulls: list[tuple[int, int, int]] = []

    def __getitem__(self, room: int) -> int:
        return self._places[self._line[room]]

    def _precedes(self, line: int, other: int) -> bool:
        waiting, seen = [line], {line}
        while waiting and other not in seen:
            fresh = self._after[waiting.pop()].keys() - seen
            seen |= fresh
            waiting += fresh
        return other in seen

    def part(self, room: int, later: int, distance: int) -> bool:
        """Demands that `later` stand at least so far after `room`. Returns whether it can."""
        line, other = self._line[room], self._line[later]
        if self._precedes(other, line):
            return False
        self._after[line][other] = max(distance, self._after[line].get(other, 0))
        return True

    def in_line_with(self, *rooms: int) -> list[int]:
        """Returns all the rooms that move with these."""
        lines = {self._line[room] for room in rooms}
        return [room for room, line in self._line.items() if line in lines]

    def are_apart(self, rooms: Iterable[int]) -> bool:
        """Whether no two of these rooms are in line."""
        lines = [self._line[room] for room in rooms]
        return len(set(lines)) == len(lines)

    def align(self, room: int, other: int) -> None:
        """Puts two rooms in line, unless one must stand after the other."""
        kept, gone = self._line[room], self._line[other]
        if self._precedes(kept, gone) or self._precedes(gone, kept):
            return
        self._line = {each: kept if line == gone else line for each, line in self._line.items()}
        for line, distance in self._after.pop(gone, {}).items():
            self._after[kept][line] = max(distance, self._after[kept].get(line, 0))
        for later in self._after.values():
            if gone in later:
                later[kept] = max(later.pop(gone), later.get(kept, 0))

    def pull(self, room: int, other: int, distance: int) -> None:
        """Asks, without demanding, that `other` stand just so far after `room`."""
        self._pulls.append((room, other, distance))

    def settle(self) -> None:
        """Meets every demand, and then moves each line as near to its pulls as the demands allow."""
        before: dict[int, dict[int, int]] = {line: {} for line in self._line.values()}
        for line, later in self._after.items():
            for other, distance in later.items():
                before[other][line] = distance
        pulls = defaultdict(list)
        for room, other, distance in self._pulls:
            if self._line[room] != self._line[other]:
                pulls[self._line[room]].append((self._line[other], -distance))
                pulls[self._line[other]].append((self._line[room], distance))
        order, places = list(TopologicalSorter(before).static_order()), self._places
        for line in order:
            places[line] = max([places[line], *(places[each] + gap for each, gap in before[line].items())])
        for _ in range(SWEEPS):
            for line in (*reversed(order), *order):
                wishes = [places[each] + distance for each, distance in pulls[line]]
                wanted = median_low(wishes) if wishes else places[line]
                latest = min((places[each] - gap for each, gap in self._after[line].items()), default=wanted)
                earliest = (places[each] + gap for each, gap in before[line].items())
                places[line] = max([min(wanted, latest), *earliest])
