"""A map may be correct and still be a tangle. These hold random dungeons to what the layout manages."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from printgen.jobs.job import Job
from printgen.jobs.printing import floors_of
from tests.making import DWAIT, write
from tests.maps.dungeons import dungeon


def faults(floor):
    """Two passages cross where each runs straight over the other. Any other square in common is shared."""
    ways_through = {}
    counts = Counter(passages=len(floor.passages))
    for passage in floor.passages:
        counts["squares"] += len(passage.cells)
        steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(passage.path)]
        for cell, (entering, leaving) in zip(passage.path[1:], pairwise(steps), strict=False):
            counts["bends"] += entering != leaving
            way = ("down" if entering[1] else "across") if entering == leaving else "bend"
            ways_through.setdefault(cell, []).append(way)
    for ways in ways_through.values():
        if sorted(ways) == ["across", "down"]:
            counts["crossings"] += 1
        elif len(ways) > 1:
            counts["shared"] += 1
    return counts


@pytest.mark.parametrize(
    ("stated", "most_crossings", "longest", "most_bends"),
    [(1, 5, 4.1, 0.3), (0.5, 13, 5.7, 0.5), (0, 4, 4.9, 0.4)],
)
def test_passages_are_short_and_straight_and_seldom_meet(stated, most_crossings, longest, most_bends):
    """Each limit is a little above what the layout gives, so that any real loss shows."""
    counts = Counter()
    for seed in range(12):
        rooms = dungeon(seed, 12 + 2 * seed, stated=stated)
        [floor] = floors_of(Job([Path(write(DWAIT, encounters=rooms))]), for_players=False)[1]
        counts += faults(floor)
    assert counts["passages"] == 334
    assert counts["shared"] == 0
    assert counts["crossings"] <= most_crossings
    assert counts["squares"] / counts["passages"] <= longest
    assert counts["bends"] / counts["passages"] <= most_bends
