"""The exact chances of DWAIt's rolls."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from printgen.games.chance import Blow, Matchup
from printgen.games.dwait import rules
from printgen.games.dwait.models import Character, Creature
from printgen.games.protocol import HouseRules

_FACES = range(1, rules.DIE + 1)


def chance_of_success(bonus: int, target: int = rules.TARGET) -> Fraction:
    """Meeting the target is enough, and naturals are nothing special."""
    return Fraction(sum(face + bonus >= target for face in _FACES), rules.DIE)


@cache
def _attack(needed: int, slams: int) -> Blow:
    return Blow.of(slams if face >= needed else 0 for face in _FACES)


@cache
def _defend(needed: int, slams: int) -> Blow:
    return Blow.of(slams if face < needed else 0 for face in _FACES)


def _matchups(attack: int, deals: int, defense: int, takes: int) -> Callable[[Creature], Matchup]:
    def against(creature: Creature) -> Matchup:
        slams = rules.creature_slams(creature)
        assert creature.skill is not None and slams is not None
        return Matchup(
            _attack(rules.target(rules.creature_defense(creature)) - attack, deals),
            _defend(rules.target(creature.skill) - defense, rules.slams_dealt(creature)),
            takes,
            slams,
        )

    return against


def matchups(character: Character, house_rules: HouseRules = frozenset()) -> Callable[[Creature], Matchup]:
    weapon = rules.best_weapon(character)
    attack = character.skill + (weapon.bonus if weapon else 0)
    return _matchups(attack, 1, rules.defense(character), rules.slams(character))


def ally_matchups(ally: Creature) -> Callable[[Creature], Matchup]:
    slams = rules.creature_slams(ally)
    assert ally.skill is not None and slams is not None
    return _matchups(ally.skill, rules.slams_dealt(ally), rules.creature_defense(ally), slams)
