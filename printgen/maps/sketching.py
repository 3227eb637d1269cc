"""Sketches joined rooms on a coarse grid, one to a plot, and chooses a way for each exit that states none."""

from math import dist, hypot

from printgen.maps.floors import Neighbours
from printgen.maps.plan import SIDES, STEPS, Cell, Link, next_to, reverse, steps_between

Step = tuple[int, int, Cell]  # a room, another, and which way that lies

# What counts against a plot.
TAKEN = 100
FAR_FROM_NEIGHBOUR = 3  # for each step
CROWDED = 0.3  # for each taken plot beside it, and each exit that needs one
OUTLYING = 0.5  # for each step from the middle
MIDDLE = (1, 1)  # south-east of the first room, so that the map reads from the top left
TALL = 1.2  # a step north or south counts this much more, since a wide map suits the page


def _way(link: Link, start: int) -> Cell | None:
    step = STEPS.get(link.direction)
    return step if step is None or link.start == start else reverse(step)


def _awkwardness(room: int, plot: Cell, plots: dict[int, Cell], beside: Neighbours) -> float:
    taken = set(plots.values())
    reach = sum(steps_between(plots[other], plot) for other, _ in beside[room] if other in plots)
    crowding = sum(next_to(plot, side) in taken for side in SIDES) * len(beside[room])
    from_the_middle = hypot(plot[0] - MIDDLE[0], TALL * (plot[1] - MIDDLE[1]))
    overlap = TAKEN if plot in taken else 0
    return overlap + FAR_FROM_NEIGHBOUR * reach + CROWDED * crowding + OUTLYING * from_the_middle


def _step_to(new: int, room: int, plots: dict[int, Cell], beside: Neighbours) -> Step:
    """Chooses where a new room goes: beside `room`, or, if that is hemmed in, beside one near it."""
    here, taken = plots[room], set(plots.values())
    if any(next_to(here, way) not in taken for way in STEPS.values()):
        _, way = min((_awkwardness(new, next_to(here, way), plots, beside), way) for way in STEPS.values())
        return room, new, way
    free = [(host, new, side) for host in plots for side in SIDES if next_to(plots[host], side) not in taken]
    return min(free, key=lambda step: dist(next_to(plots[step[0]], step[2]), here))


def sketch(first: int, beside: Neighbours) -> tuple[dict[int, Cell], list[Step]]:
    """Returns a plot for each room that is joined to the first, and the ways that had to be chosen."""
    plots, chosen, order = {first: (0, 0)}, [], [first]
    for room in order:
        stated_first = sorted(beside[room], key=lambda each: each[1].direction not in STEPS)
        for other, link in stated_first:
            if other in plots:
                continue
            host, way = room, _way(link, room)
            if way is None:
                host, _, way = step = _step_to(other, room, plots, beside)
                chosen.append(step)
            plots[other] = next_to(plots[host], way)
            order.append(other)
    return plots, chosen
