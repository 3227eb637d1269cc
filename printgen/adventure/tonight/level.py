"""Finds the lowest level at which the fights are not too hard."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.lineup import fighting, lineup_of
from printgen.adventure.forecasts.simulation import blows_for_each, until_clear
from printgen.adventure.forecasts.smaller_tables import HARD_ENOUGH
from printgen.adventure.forecasts.verdict import HARDNESS

HARDEST_LAST = "Dangerous"
MOST_LEVELS = 30  # that are tried

# For a level: the adventure with a party of it, and the places of the rooms in play; or None.
GameAt = Callable[[int], tuple[Adventure, Sequence[int]] | None]


def fights_in(adventure: Adventure, chosen: Sequence[int]) -> list[int]:
    """Returns those of the rooms that have a fight."""
    return [number for number in chosen if fighting(adventure.rooms[number].monsters)]


def verdict_of(adventure: Adventure, number: int, rooms_in_play: int) -> str:
    """Returns what the book would say of a room, for the table that has the worst of it."""
    lineups = (lineup_of(table, adventure.rooms[number]) for table in adventure.each_table)
    fights = (lineup.fight(lineup.party) for lineup in lineups if lineup)
    blows = blows_for_each(rooms_in_play)
    return max(
        (until_clear(each.monsters, blows, each.allies).verdict for each in fights), key=HARDNESS.__getitem__
    )


def too_hard(adventure: Adventure, chosen: Sequence[int]) -> Iterator[tuple[int, str]]:
    """Yields each such fight's place and verdict. The mightiest come first, so that a search ends early."""
    fights = fights_in(adventure, chosen)

    def might(number: int) -> int:
        groups = fighting(adventure.rooms[number].monsters)
        return sum(
            (adventure.game.might(each.monster) + 1) * each.number.usual(adventure.seats) for each in groups
        )

    for number in sorted(fights, key=might, reverse=True):
        verdict = verdict_of(adventure, number, len(chosen))
        if HARDNESS[verdict] > HARDNESS[HARDEST_LAST if number == fights[-1] else HARD_ENOUGH]:
            yield number, verdict


def lowest_level(levels: Sequence[int], game_at: GameAt) -> int | None:
    """Returns the first level at which no fight is too hard.

    If some fights are too hard even at the top, it is the lowest level at which no more are.
    """
    levels = levels[:MOST_LEVELS]

    def lowest_with(allowed: int) -> int | None:
        for level in levels:
            if (game := game_at(level)) and len(list(islice(too_hard(*game), allowed + 1))) <= allowed:
                return level
        return None

    if (level := lowest_with(0)) is not None:
        return level
    top = next(filter(None, map(game_at, reversed(levels))), None)
    return lowest_with(len(list(too_hard(*top)))) if top else None
