"""The exact chances of DWAIt's rolls."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from printgen.systems.chance import Blow, Matchup
from printgen.systems.dwait import rules
from printgen.systems.dwait.models import Character, Creature

_FACES = range(1, rules.DIE + 1)


def chance_of_success(bonus: int, target: int = rules.TARGET) -> Fraction:
    """Meeting the target is enough, and naturals are nothing special."""
    return Fraction(sum(face + bonus >= target for face in _FACES), rules.DIE)


@cache
def _attack(needed: int) -> Blow:
    return Blow.of(int(face >= needed) for face in _FACES)


@cache
def _defend(needed: int, slams: int) -> Blow:
    return Blow.of(slams * (face < needed) for face in _FACES)


def matchups(character: Character) -> Callable[[Creature], Matchup]:
    defense = rules.defense(character)

    def against(creature: Creature) -> Matchup:
        slams = rules.creature_slams(creature)
        assert creature.skill is not None and slams is not None
        to_hit = rules.target(creature.skill if creature.defense is None else creature.defense)
        dealt = _attack(to_hit - character.skill)
        return Matchup(
            dealt,
            _defend(rules.target(creature.skill) - defense, creature.slams_per_hit),
            rules.slams(character),
            slams,
        )

    return against
