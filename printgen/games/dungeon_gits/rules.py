"""The numbers of Dungeon Gits, and the stats that follow from a git's choices."""

from dataclasses import asdict, dataclass
from typing import Any

from printgen.games.dungeon_gits.models import Enemy, Git
from printgen.games.protocol import HouseRules
from printgen.model.gear import Gear

TARGET = 10
SIZES_FROM = {"small": 0, "medium": 4, "large": 10, "huge": 20}  # by HP, for standees
LEVELS = range(1, 6)
SESSIONS_A_LEVEL = 3
STARTING_POINTS = 3
BASE_HP = 10
HP_A_LEVEL = 3
KNACKS = 3
KNACK_BONUS = 1
HERO_DICE = 3
BASE_COPPER = 10
STARTING_COPPER = range(BASE_COPPER + 1, BASE_COPPER + 7)
COPPER_A_BONUS = 10
BASE_SLOTS = 5
ARMOUR_SLOTS = 2
MOVE = 30
USUAL_ROLL = 7  # of 2d6
MOVE_A_SLOT = 5
FIGHTING_GEAR = ("weapon", "armour")

# An old-school monster's DS and HP, by the fewest whole Hit Dice that give them.
BY_HIT_DICE = {
    **{0: (6, 3), 1: (7, 5), 2: (8, 8), 3: (9, 10), 4: (10, 14), 5: (11, 16)},
    **{6: (12, 18), 7: (13, 20), 8: (14, 22), 9: (15, 25), 13: (16, 40)},
}
BASHING_SAVES = ("poison", "death", "paralysis")

EXACT_GEAR_BONUS, FREE_GEAR, KNACKS_IN_COMBAT = "exact_gear_bonus", "free_gear", "knacks_in_combat"
HOUSE_RULES = {
    EXACT_GEAR_BONUS: "A weapon or armour can be used only if its bonus equals your Bashing.",
    FREE_GEAR: "Starting gear costs nothing.",
    KNACKS_IN_COMBAT: f"A Knack that fits adds +{KNACK_BONUS} when you attack or defend.",
}


@dataclass(frozen=True)
class Derived:
    """What the rules work out for a git."""

    hp: int
    attack: int
    defend: int
    slots: int
    slots_used: int
    overload: int
    move: int
    spent: int
    copper: int | None


def attribute_points(level: int) -> int:
    return STARTING_POINTS + level - 1


def hit_points(bashing: int, level: int) -> int:
    return BASE_HP + bashing + HP_A_LEVEL * (level - 1)


def backpack_slots(bashing: int) -> int:
    return max(bashing + BASE_SLOTS, 0)


def can_use(gear: Gear, bashing: int, house_rules: HouseRules) -> bool:
    if gear.kind not in FIGHTING_GEAR or not gear.bonus:
        return True
    return gear.bonus == bashing if EXACT_GEAR_BONUS in house_rules else gear.bonus <= bashing


def price(gear: Gear, house_rules: HouseRules) -> int:
    return 0 if FREE_GEAR in house_rules else gear.cost


def gear_defaults(gear: Gear) -> dict[str, int]:
    if gear.kind not in FIGHTING_GEAR:
        return {}
    return {"cost": COPPER_A_BONUS * max(gear.bonus, 0), "size": ARMOUR_SLOTS if gear.kind == "armour" else 1}


def derive(git: Git, house_rules: HouseRules = frozenset()) -> Derived:
    slots = backpack_slots(git.bashing)
    used = sum(line.size * line.count for line in git.gear)
    overload = max(used - slots, 0)
    spent = sum(price(line, house_rules) * line.count for line in git.gear if not line.found)
    rolled = git.starting_copper if git.level == 1 else None
    return Derived(
        hp=git.hp or max(hit_points(git.bashing, git.level), 1),
        attack=git.bashing + git.best_bonus("weapon"),
        defend=git.bashing + git.best_bonus("armour"),
        slots=slots,
        slots_used=used,
        overload=overload,
        move=max(MOVE - MOVE_A_SLOT * overload, 0),
        spent=spent,
        copper=None if rolled is None else max(rolled - spent, 0),
    )


def ally_bonus(ds: int) -> int:
    """Returns what an ally adds to attack and defend, so that two monsters of one DS are evenly matched."""
    return ds - USUAL_ROLL


def pregen_stats(git: Git, house_rules: HouseRules) -> dict[str, Any]:
    return asdict(derive(git, house_rules))


def monster_stats(enemy: Enemy) -> dict[str, Any]:
    attacks = [{"name": each.name or None, "text": each.text} for each in enemy.attacks]
    return {"ds": enemy.ds, "hp": enemy.hp, "attacks": attacks}
