"""DWAIt's numbers, worded for its sheets, cards and screen. Odds go on the GM's pieces only."""

import re
from collections.abc import Sequence
from typing import Any

from printgen.games.chance import percent
from printgen.games.dwait import odds, rules
from printgen.games.dwait.models import SO_MANY_SLAMS, Character, Creature, SlamAttack
from printgen.games.protocol import HouseRules
from printgen.games.views import (
    RULING,
    GearLine,
    MonsterView,
    PregenView,
    Roll,
    Stat,
    bonus_text,
    carried_name,
    condition,
    plus,
    shown,
    signed,
)
from printgen.model.gear import Carried, Gear
from printgen.support.problems import counted

MOST_SLAM_LINES = 8  # a monster with more gets one line and a tally
BLANK_SLAM_LINES = 5
TRACKED_HOURS = 4
_COUNTS = {"": 1, "one": 1, "other": 2, "second": 2, "two": 2, "third": 3, "three": 3, "fourth": 4, "four": 4}
_COUNTS |= {"six": 6, "sixth": 6, "ten": 10, "twenty": 20, "thirty": 30}


def _stats(skill: object, defense: object, slams: object) -> list[Stat]:
    return [
        Stat("Skill", skill, "for nearly everything"),
        Stat("Defense", defense, "when attacked"),
        Stat("Slams", slams, f"the last one kills{RULING}"),
    ]


def _rolls(skill: str, defense: str, weapon: Gear | None = None) -> list[Roll]:
    base = rules.BASE_TARGET
    armed = f" {signed(weapon.bonus)} to hit with {weapon.name}." if weapon and weapon.bonus else ""
    return [
        Roll("Try something", skill, f"Meet {rules.TARGET}."),
        Roll("Attack or sway", skill, f"Meet {base} + their Defense or Skill.{armed}"),
        Roll("Defend", defense, f"Meet {base} + their Skill, or take a slam."),
        Roll("Save", skill, f"Meet {base} + their Skill."),
    ]


def _worth(gear: Gear) -> str:
    if gear.kind == "armour":
        return f"Defense {shown(gear.bonus)}{condition(gear)}"
    return f"Defense {signed(gear.bonus)}{condition(gear)}" if gear.kind == "shield" else bonus_text(gear)


def _gear_line(line: Carried) -> GearLine:
    detail = ", ".join(filter(None, [_worth(line), "stowed" if line.stowed else ""]))
    return GearLine("", carried_name(line), detail, strong=line.kind != "item")


def pregen_view(character: Character, house_rules: HouseRules) -> PregenView:
    defense, slams = rules.defense(character), rules.slams(character)
    dice = plus("d20", character.skill), plus("d20", defense)
    return PregenView(
        subtitle=character.class_,
        stats=_stats(shown(character.skill), shown(defense), slams),
        rolls=_rolls(*dice, rules.best_weapon(character)),
        key_rolls=_rolls(*dice),
        gear=[_gear_line(line) for line in character.gear],
        glance={"Skill": shown(character.skill), "Defense": shown(defense), "Slams": slams},
        brief=f"Skill {shown(character.skill)} · Defense {shown(defense)} · {counted(slams, 'slam')}",
        own={
            "slam_lines": range(1, slams + 1),
            "slams_note": "write them down; erase them when they end",
        },
    )


def blank_view(level: int | None, house_rules: HouseRules, shop: Sequence[Gear]) -> PregenView:
    rolls = _rolls("d20 + Skill", "d20 + Defense")
    return PregenView(
        stats=_stats("", "", ""),
        rolls=rolls,
        key_rolls=rolls,
        own={
            "slam_lines": range(1, max(level or BLANK_SLAM_LINES, 1) + 1),
            "slams_note": "use as many lines as your Skill",
        },
    )


def _targets(creature: Creature) -> tuple[str, str]:
    """Returns the number to hit a creature, and that to defend or save against it."""
    by_skill = "" if creature.skill is None else shown(rules.target(creature.skill))
    by_defense = "" if creature.defense is None else shown(rules.target(creature.defense))
    if not by_defense:
        return by_skill and f"{by_skill}, by Skill", by_skill
    return by_defense if by_skill in ("", by_defense) else f"{by_defense}, or {by_skill} by Skill", by_skill


def monster_view(creature: Creature) -> MonsterView:
    slams = rules.creature_slams(creature) or 0
    to_hit, to_defend = _targets(creature)
    stats = {"Skill": creature.skill, "Defense": creature.defense, "Morale": creature.morale}
    targets = [Roll("To hit or sway it", to_hit), Roll("Defend or save", to_defend)]

    usual = creature.slams_per_hit

    def dealt(number: int) -> str:
        return counted(number, "slam") if number else "no slam"

    def heading(attack: SlamAttack) -> str:
        if attack.slams is None and SO_MANY_SLAMS.search(f"{attack.name} {attack.text}"):
            return attack.name or "Attack"
        return f"{attack.name or 'Attack'} · {dealt(usual if attack.slams is None else attack.slams)}"

    attacks = [(heading(each), each.text) for each in creature.attacks]
    if not attacks and usual != 1:
        attacks = [(f"Each hit · {dealt(usual)}", "")]
    blows = dict.fromkeys(usual if each.slams is None else each.slams for each in creature.attacks) or [usual]
    deals = " or ".join(map(str, blows))
    brief = [
        f"Hit on {to_hit.partition(',')[0]}",
        f"defend on {to_defend}",
        counted(slams, "slam"),
        deals != "1" and f"deals {deals}",
        creature.morale and f"morale {creature.morale}",
    ]
    return MonsterView(
        stats=[Stat(label, shown(value)) for label, value in stats.items() if value is not None],
        glance={
            "Skill": shown(creature.skill),
            "Hit it": to_hit.partition(",")[0] or "–",
            "Defend": to_defend or "–",
            "Slams": slams or "–",
            "Deals": deals if creature.fights else "–",
            "Morale": shown(creature.morale),
        },
        brief=" · ".join(fact for fact in brief if isinstance(fact, str)) if creature.fights else "",
        targets=[target for target in targets if target.dice],
        attacks=attacks,
        own={
            "slam_lines": range(1, slams + 1) if slams <= MOST_SLAM_LINES else (),
            "slam_columns": slams if slams <= 4 else (slams + 1) // 2,
            "tally": slams if slams > MOST_SLAM_LINES else 0,
        },
    )


def gear_facts(gear: Gear) -> list[str]:
    return [fact for fact in (gear.kind.capitalize(), _worth(gear)) if fact]


def dice_to_pack(players: int) -> str:
    return f"A d20 for each player{f' ({players})' if players else ''}, and 2d6 and a d4 for you"


def _turns_between_rolls(rate: str) -> int | None:
    """Reads `1 in 6, every 3 turns`. None if the rate does not come to whole turns."""
    found = re.findall(r"\b(?:every|each|per|a|an)\s+(?:(\w+)\s+)?(turn|hour|min)", rate.lower())
    if len(found) != 1:
        return None
    [(count, unit)] = found
    digits = re.match(r"\d+", count)
    number = int(digits[0]) if digits else _COUNTS.get(count, 0)
    minutes = number * {"turn": rules.TURN_MINUTES, "hour": 60, "min": 1}[unit]
    return minutes // rules.TURN_MINUTES if minutes and minutes % rules.TURN_MINUTES == 0 else None


def turn_marks(rate: str) -> list[list[str]]:
    """Returns what happens in each turn of each hour."""
    marks = {"W": _turns_between_rolls(rate or rules.WANDERING), "R": rules.REST_EVERY}
    turns = [
        " ".join(mark for mark, every in marks.items() if every and number % every == 0)
        for number in range(1, TRACKED_HOURS * rules.TURNS_AN_HOUR + 1)
    ]
    return [turns[start : start + rules.TURNS_AN_HOUR] for start in range(0, len(turns), rules.TURNS_AN_HOUR)]


def screen_tables(gear: Sequence[Gear]) -> dict[str, Any]:
    bonuses = range(7)
    return {
        "gear": [[entry.name, _worth(entry)] for entry in gear if entry.bonus],
        "weapons": [entry.name for entry in gear if entry.kind == "weapon" and not entry.bonus],
        "plain": [entry.name for entry in gear if entry.kind == "item" and not (entry.bonus or entry.notes)],
        "odds_head": ["Target", *map(signed, bonuses)],
        "odds": [
            [goal, *(percent(odds.chance_of_success(bonus, goal)) for bonus in bonuses)]
            for goal in range(rules.BASE_TARGET, rules.DIE + 1)
        ],
        "armour_classes": [
            [shown(defense), *(shown(rules.armour_class(defense, scale)) for scale in rules.UNARMOURED)]
            for defense in range(12)
        ],
        "unarmoured": rules.UNARMOURED,
        "torch": rules.TORCH_TURNS,
        "lantern": rules.LANTERN_TURNS,
    }


def rule_numbers(house_rules: HouseRules) -> dict[str, object]:
    return {
        "target": rules.TARGET,
        "base_target": rules.BASE_TARGET,
        **rules.ARMOUR,
        "shield": rules.SHIELD,
        "wandering": rules.WANDERING,
        "turn_minutes": rules.TURN_MINUTES,
        "rest_every": rules.REST_EVERY,
        "torch_turns": rules.TORCH_TURNS,
        "lantern_turns": rules.LANTERN_TURNS,
        "light_feet": rules.LIGHT_FEET,
    }
