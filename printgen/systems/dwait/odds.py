"""The exact chances of DWAIt's rolls."""

from fractions import Fraction

from printgen.systems.chance import Blow, Matchup
from printgen.systems.dwait import rules
from printgen.systems.dwait.models import Character, Creature

_FACES = range(1, rules.DIE + 1)


def chance_of_success(bonus: int, target: int = rules.TARGET) -> Fraction:
    """Meeting the target is enough, and naturals are nothing special."""
    return Fraction(sum(face + bonus >= target for face in _FACES), rules.DIE)


def matchup(character: Character, creature: Creature) -> Matchup:
    slams = rules.creature_slams(creature)
    assert creature.skill is not None and slams is not None
    to_hit = rules.target(creature.skill if creature.defense is None else creature.defense)
    to_defend, defense = rules.target(creature.skill), rules.defense(character)
    return Matchup(
        dealt=Blow.of(int(face + character.skill >= to_hit) for face in _FACES),
        taken=Blow.of(creature.slams_per_hit * (face + defense < to_defend) for face in _FACES),
        pregen_endurance=rules.slams(character),
        monster_endurance=slams,
    )
