"""The numbers of DWAIt and of the B/X procedures that it borrows, and the stats that follow."""

from typing import Any

from printgen.games.dwait.models import Character, Creature
from printgen.games.protocol import HouseRules
from printgen.model.gear import Gear
from printgen.support import limits

DIE = 20
TARGET = 16
BASE_TARGET = 10
LEVELS = range(1, limits.STAT + 1)

# What an unarmoured person's armour class is on each scale.
UNARMOURED = {"descending": 9, "ascending": 10, "bfrpg": 11}
ARMOUR = {"leather": 2, "chain": 4, "plate": 6}
SHIELD = 1

HEAVY_BLOW = 9  # mean damage, as of a hill giant's 2d8

SIZES_FROM = {"small": 0, "medium": 1, "large": 4, "huge": 8}  # by Skill, for standees

TURN_MINUTES = 10
TURNS_AN_HOUR = 6
WANDERING = "1 in 6, every second turn"
REST_EVERY = 6
TORCH_TURNS = 6
LANTERN_TURNS = 24
LIGHT_FEET = 30


def target(stat: int) -> int:
    """Returns what a roll against a creature's Skill or Defense must meet."""
    return BASE_TARGET + stat


def defense_from(armour_class: int, scale: str) -> int:
    better_by = armour_class - UNARMOURED[scale]
    return -better_by if scale == "descending" else better_by


def slams_from(mean_damage: float) -> int:
    return 2 if mean_damage >= HEAVY_BLOW else 1


def armour_class(defense: int, scale: str) -> int:
    return UNARMOURED[scale] + (-defense if scale == "descending" else defense)


def worn_defense(character: Character) -> int:
    return character.best_bonus("armour") + character.best_bonus("shield")


def defense(character: Character) -> int:
    return worn_defense(character) if character.defense is None else character.defense


def slams(character: Character) -> int:
    return max(character.skill, 1)


def creature_slams(creature: Creature) -> int | None:
    if creature.slams is not None or creature.skill is None:
        return creature.slams
    return max(creature.skill, 1)


def creature_defense(creature: Creature) -> int:
    """A creature that has no Defense goes by its Skill."""
    return (creature.skill or 0) if creature.defense is None else creature.defense


def slams_dealt(creature: Creature) -> int:
    """Returns the slams of one hit of the creature's first attack."""
    first = creature.attacks[0].slams if creature.attacks else None
    return creature.slams_per_hit if first is None else first


def best_weapon(character: Character) -> Gear | None:
    return next(iter(character.in_use("weapon")), None)


def gear_defaults(gear: Gear) -> dict[str, int]:
    return {"bonus": SHIELD} if gear.kind == "shield" else {}


def pregen_stats(character: Character, house_rules: HouseRules) -> dict[str, Any]:
    return {"defense": defense(character), "slams": slams(character)}


def monster_stats(creature: Creature) -> dict[str, Any]:
    attacks = [
        {"name": each.name or None, "slams": each.slams, "text": each.text} for each in creature.attacks
    ]
    return {"slams": creature_slams(creature), "attacks": attacks}
