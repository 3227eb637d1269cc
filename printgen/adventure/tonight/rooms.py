"""Chooses the rooms for a slot: the way to the last, and then as many more as there is time for."""

from collections.abc import Collection, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from printgen.adventure.forecasts.lineup import fighting
from printgen.model.pages import Room

LEAST_SHARE = 1 / 3  # of fights, and of other rooms, where the adventure has as many


class Route(NamedTuple):
    """Some rooms in a row, that lead on from those already chosen. The better of two sorts first."""

    gaps: int  # steps that no exit makes
    spares: int
    secrets: int  # doors on the way
    minutes: int
    rooms: tuple[int, ...]


class Chooser:
    """The rooms of one adventure, by their places, and how long each takes."""

    def __init__(self, rooms: Sequence[Room], minutes: Sequence[int]) -> None:
        self._rooms, self._minutes = rooms, minutes
        self._is_a_fight = [bool(fighting(room.monsters)) for room in rooms]
        self.has_exits = any(way.room is not None for room in rooms for way in room.exits)
        # From each room: where to, whether across a gap, and whether by a secret door.
        self._steps = [
            [(way.room, False, way.kind == "secret") for way in room.exits if way.room is not None]
            for room in rooms
        ]
        outer = [number for number, room in enumerate(rooms) if any(way.room is None for way in room.exits)]
        # If only the last room has a way outside, that is the way out.
        self._entrance = next((number for number in outer if number < len(rooms) - 1), 0)
        self._steps[self._entrance] += [(number, True, False) for number in outer]
        for one, other in pairwise(range(len(rooms))):
            self._steps[one].append((other, True, False))
            self._steps[other].append((one, True, False))

    def _routes(self, chosen: Collection[int], *, is_hurried: bool = False) -> dict[int, Route]:
        """The best route to each other room. One who `is_hurried` minds neither spare rooms nor secrets."""
        if not self.has_exits:
            others = (number for number in range(len(self._rooms)) if number not in chosen)
            return {
                each: Route(0, self._rooms[each].spare, 0, self._minutes[each], (each,)) for each in others
            }
        waiting, best = sorted((Route(0, 0, 0, 0, ()), number) for number in chosen), dict[int, Route]()
        while waiting:
            route, here = heappop(waiting)
            if best.setdefault(here, route) is not route:
                continue
            for there, is_a_gap, is_secret in (step for step in self._steps[here] if step[0] not in best):
                further = Route(
                    route.gaps + is_a_gap,
                    0 if is_hurried else route.spares + self._rooms[there].spare,
                    0 if is_hurried else route.secrets + is_secret,
                    route.minutes + self._minutes[there],
                    (*route.rooms, there),
                )
                heappush(waiting, (further, there))
        return {number: route for number, route in best.items() if number not in chosen}

    def minutes_of(self, chosen: Collection[int]) -> int:
        """Returns how long these rooms take together."""
        return sum(self._minutes[number] for number in chosen)

    def way_to(self, kept: Collection[int], time: int) -> set[int]:
        """Joins the entrance to the rooms that are kept. If no way fits the time, this is the shortest."""
        for is_hurried in (False, True):
            chosen = {self._entrance}
            while lacking := set(kept) - chosen:
                routes = self._routes(chosen, is_hurried=is_hurried)
                chosen.update(min(routes[number] for number in lacking).rooms)
            if self.minutes_of(chosen) <= time:
                break
        return chosen

    def _lacks(self, chosen: Collection[int], *, fights: bool) -> bool:
        """Whether another room of the other kind would leave too few of this."""
        share = self._is_a_fight.count(fights) / len(self._rooms)
        count = sum(self._is_a_fight[number] == fights for number in chosen)
        return count < min(share, LEAST_SHARE) * (len(chosen) + 1)

    def _next(self, chosen: Collection[int], time: int, too_hard: Collection[int]) -> Route | None:
        """No spare room is played while another is left out, and no gap crossed while exits lead on."""
        routes = self._routes(chosen)
        needed = [route for number, route in routes.items() if not self._rooms[number].spare]
        needed = needed or list(routes.values())
        fewest_gaps = min((route.gaps for route in needed), default=0)
        lacking = [fights for fights in (True, False) if self._lacks(chosen, fights=fights)]

        def rank(route: Route) -> tuple[bool, int, bool, int, int]:
            room = route.rooms[-1]
            is_hard = any(each in too_hard for each in route.rooms)
            is_wanted = self._is_a_fight[room] in lacking
            return is_hard, route.spares, not is_wanted, route.minutes if self.has_exits else 0, room

        left = time - self.minutes_of(chosen)
        fitting = (route for route in needed if route.gaps == fewest_gaps and route.minutes <= left)
        return min(fitting, key=rank, default=None)

    def filled_up(self, way: Collection[int], time: int, too_hard: Collection[int] = ()) -> list[int]:
        """Adds rooms while they fit. Fights that are `too_hard` are the last to be added."""
        everything, chosen = range(len(self._rooms)), set(way)
        if self.minutes_of(everything) <= time:
            return list(everything)
        while route := self._next(chosen, time, too_hard):
            chosen.update(route.rooms)
        return sorted(chosen)

    def cut_off(self, chosen: Collection[int]) -> list[int]:
        """Returns those of these rooms to which no exits lead from the entrance, by way of the others."""
        reached = [self._entrance]
        for here in reached:
            ways = {there for there, is_a_gap, _ in self._steps[here] if not is_a_gap}
            reached += ways.intersection(chosen).difference(reached)
        return sorted(set(chosen) - set(reached)) if self.has_exits else []
