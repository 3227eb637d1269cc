"""The level of a module that states none."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from printgen.adventure.adventure import Adventure
from printgen.adventure.tonight.level import fights_in, lowest_level
from printgen.importing.module.topics import doubt
from printgen.model.creatures import Pregen
from printgen.support.mends import ANOTHER_LEVEL
from printgen.support.problems import ProblemError


def level_for(adventure: Adventure, party_of: Callable[[int], Sequence[Pregen]]) -> int | None:
    """Chooses as `fit` does, for every room. Returns None if there are no forecasts to go by."""
    rooms = range(len(adventure.rooms))

    @cache
    def game_at(level: int) -> tuple[Adventure, Sequence[int]] | None:
        with suppress(ProblemError):
            party = tuple(party_of(level))
            return (replace(adventure, pregens=party), rooms) if party else None
        return None

    if not (adventure.game.levels and adventure.combat and fights_in(adventure, rooms)):
        return None
    return lowest_level(adventure.game.levels.allowed, game_at)


def level_doubt(level: int, *, is_by_its_fights: bool) -> str:
    """The question that says which level was chosen, and why."""
    question = f"What level is this for? The module does not say, so the party is of level {level}"
    if is_by_its_fights:
        question += ": the lowest that suits its fights, as they were read. Proofreading may change that"
    return doubt(f"{question}. {ANOTHER_LEVEL}")
