"""Finds the kept pages that hold only rooms which are not in play."""

from collections.abc import Collection, Sequence
from itertools import groupby

from printgen.model.kept_pages import ModulePdf
from printgen.model.pages import Room
from printgen.pdf.kept.running_on import runs_on


def pages_in_play(pdf: ModulePdf, rooms: Sequence[Room], chosen: Collection[int]) -> tuple[int, ...]:
    """Returns the kept pages to print.

    A page with no room's heading stays, since it may be a map. So does one that a room may run on to.
    """
    placed = sorted((room.page, number) for number, room in enumerate(rooms) if room.page)
    gone, last = set(), None
    for page, group in groupby(placed, lambda each: each[0]):
        numbers = [number for _, number in group]
        if not any(number in chosen for number in numbers):
            spots = [spot for number in numbers if (spot := rooms[number].spot)]
            if not (last in chosen and (not spots or runs_on(pdf.data, page, spots[0]))):
                gone.add(page)
        last = numbers[-1]
    return tuple(page for page in pdf.kept if page not in gone)
