"""Dungeon Gits' numbers, worded for its sheets, cards and screen."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from printgen.games.chance import Blow, percent
from printgen.games.dungeon_gits import odds, rules
from printgen.games.dungeon_gits.models import Enemy, Git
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
from printgen.model.creatures import Pregen
from printgen.model.gear import Carried, Gear
from printgen.support.problems import counted

CARD_BONUSES = (0, 2, 4, 6, 8)
MOST_LINES_A_THING = 8  # a bigger heap is one line with its slots as a range
ATTACK_NOTE = "Beat their DS; the excess is damage."
DEFEND_NOTE = "Reach their DS, or take the shortfall."


def _stats(bashing: object, not_bashing: object, hp: object, move: object) -> list[Stat]:
    return [
        Stat("Bashing", bashing, "strength, fighting"),
        Stat("Not Bashing", not_bashing, "everything else"),
        Stat("Hit points", hp, "at most"),
        Stat("Move", move, "feet an action"),
    ]


def _in_combat(dice: str, house_rules: HouseRules) -> str:
    return f"{dice} (+{rules.KNACK_BONUS} Knack)" if rules.KNACKS_IN_COMBAT in house_rules else dice


def _test(name: str, bonus: int, aside: str = "") -> Roll:
    plain, skilled = (percent(odds.chance_of_success(bonus + knack)) for knack in (0, rules.KNACK_BONUS))
    return Roll(name, plus("2d6", bonus), f"Need {rules.TARGET}: {plain}, or {skilled} with a Knack.{aside}")


def _rolls(git: Git, derived: rules.Derived, house_rules: HouseRules) -> tuple[list[Roll], list[Roll]]:
    """The attacks, best first, and the other rolls."""
    weapons: dict[int, list[str]] = {}
    for weapon in git.in_use("weapon"):
        weapons.setdefault(weapon.bonus, []).append(weapon.name)
    at_times = [line.name for line in git.gear if line.kind == "weapon" and not line.stowed]
    attacks = [
        Roll(
            "Attack",
            _in_combat(plus("2d6", git.bashing + bonus), house_rules),
            f"{', '.join(dict.fromkeys(names))}. {'' if number else ATTACK_NOTE}".strip(),
        )
        for number, (bonus, names) in enumerate((weapons or {0: at_times or ["Unarmed"]}).items())
    ]
    armour = "".join(f"{line.name}. " for line in git.in_use("armour")[:1])
    return attacks, [
        Roll("Defend", _in_combat(plus("2d6", derived.defend), house_rules), armour + DEFEND_NOTE),
        _test("Bashing", git.bashing),
        _test("Not Bashing", git.not_bashing - derived.overload, " Overloaded." if derived.overload else ""),
    ]


def _detail(line: Carried) -> str:
    return ", ".join(filter(None, [bonus_text(line), "stowed" if line.stowed else ""]))


def _backpack(git: Git, slots: int) -> list[GearLine]:
    lines, used = [], 0
    for line in git.gear:
        room, strong = line.size * line.count, bool(line.bonus)
        if room > MOST_LINES_A_THING:
            marks = [(f"{used + 1}–{used + room}", used + room)]
        else:
            marks = [(str(slot), slot) for slot in range(used + 1, used + room + 1)]
        for number, (mark, last) in enumerate(marks):
            over = "over the limit" if last > slots else ""
            name, detail = (carried_name(line), _detail(line)) if number == 0 else ("", f"({line.name})")
            lines.append(GearLine(mark, name, ", ".join(filter(None, [detail, over])), strong))
        used += room
    return lines + [GearLine(str(slot)) for slot in range(used + 1, slots + 1)]


def _purse(git: Git, derived: rules.Derived) -> str:
    copper = ""
    if derived.copper is not None:
        copper = f"{derived.copper} copper"
    elif git.level == 1 and (derived.spent <= rules.STARTING_COPPER[-1]):
        spending = f", less {derived.spent} spent" if derived.spent else ""
        copper = f"Roll 1d6 + {rules.BASE_COPPER} copper{spending}"
    return " · ".join(filter(None, [copper, git.money]))


def pregen_view(git: Git, house_rules: HouseRules) -> PregenView:
    derived = rules.derive(git, house_rules)
    attacks, others = _rolls(git, derived, house_rules)
    overload = (
        f"Overloaded by {counted(derived.overload, 'slot')}: {signed(-derived.overload)} on Not Bashing and "
        f"{rules.MOVE - derived.move} ft less movement, both counted above."
    )
    return PregenView(
        subtitle=f"Level {git.level} {git.class_}".strip(),
        stats=_stats(shown(git.bashing), shown(git.not_bashing), derived.hp, derived.move),
        rolls=attacks + others,
        key_rolls=[attacks[0]._replace(note=ATTACK_NOTE), others[0]._replace(note=DEFEND_NOTE), *others[1:]],
        gear=_backpack(git, derived.slots),
        glance={
            "Bash": shown(git.bashing),
            "Not Bash": shown(git.not_bashing),
            "HP": derived.hp,
            "Attack": signed(derived.attack),
            "Defend": signed(derived.defend),
            "Slots": f"{derived.slots_used}/{derived.slots}",
            "Move": derived.move,
        },
        brief=(
            f"HP {derived.hp} · attack {signed(derived.attack)} · defend {signed(derived.defend)} · "
            f"Not Bashing {shown(git.not_bashing)}"
        ),
        summary=", ".join(git.knacks),
        own={
            "boxes": derived.hp,
            "hero_dice": rules.HERO_DICE,
            "knacks": git.knacks,
            "knack_lines": range(rules.KNACKS),
            "knack_bonus": rules.KNACK_BONUS,
            "slots": f"{derived.slots_used} of {derived.slots} slots",
            "pockets": [
                f"{carried_name(line)} {_detail(line)}".strip() for line in git.gear if not line.size
            ],
            "overload": overload if derived.overload else "",
            "purse": _purse(git, derived),
        },
    )


def _making(level: int, house_rules: HouseRules) -> list[tuple[str, str]]:
    """Lists all the steps of making a git, so that a walk-up needs no book."""
    fits = (
        "exactly your Bashing" if rules.EXACT_GEAR_BONUS in house_rules else f"at most your Bashing{RULING}"
    )
    money = f"Roll 1d6 + {rules.BASE_COPPER} copper"
    if rules.FREE_GEAR in house_rules:
        money += ". Starting gear is free."
    else:
        money += ", and shop." if level == 1 else ", add any more that the GM allows, and shop."
    return [
        ("Points", f"Split {rules.attribute_points(level)} between Bashing and Not Bashing."),
        ("HP", f"{rules.hit_points(0, level)} + Bashing. Move is {rules.MOVE}."),
        ("Knacks", f"Any {rules.KNACKS} skills that the GM agrees to. Make up a class to suit."),
        (
            "Money",
            f"{money} A weapon’s or armour’s bonus must be {fits}. Ordinary things are free.{RULING}",
        ),
    ]


def _price_list(shop: Sequence[Gear], house_rules: HouseRules) -> list[tuple[str, str, str]]:
    """A row for each price and bonus. A thing takes one slot, unless it says otherwise."""
    rows: dict[tuple[int, int], list[str]] = {}
    for gear in sorted(shop, key=lambda gear: (gear.cost, gear.bonus, gear.kind != "weapon")):
        facts = [
            "armour" if gear.kind == "armour" else "",
            gear.helps and f"for {gear.helps}",
            "" if gear.size == 1 else counted(gear.size, "slot"),
        ]
        said = ", ".join(filter(None, facts))
        rows.setdefault((gear.cost, gear.bonus), []).append(f"{gear.name} ({said})" if said else gear.name)
    is_free = rules.FREE_GEAR in house_rules
    return [
        ("Free" if is_free else f"{cost} copper", signed(bonus) if bonus else "", ", ".join(names))
        for (cost, bonus), names in rows.items()
    ]


def blank_view(level: int | None, house_rules: HouseRules, shop: Sequence[Gear]) -> PregenView:
    """A blank sheet has room for the strongest git of the level."""
    level = level if level and level in rules.LEVELS else 1
    points, blank = rules.attribute_points(level), "2d6 +"
    knack = f" A Knack adds +{rules.KNACK_BONUS}." if rules.KNACKS_IN_COMBAT in house_rules else ""
    rolls = [
        Roll("Attack", blank, f"Bashing + weapon. {ATTACK_NOTE}{knack}"),
        Roll("Defend", blank, f"Bashing + armour. {DEFEND_NOTE}{knack}"),
        Roll("Bashing", blank, f"Need {rules.TARGET}."),
        Roll("Not Bashing", blank, f"Need {rules.TARGET}."),
    ]
    return PregenView(
        stats=_stats("", "", "", ""),
        rolls=rolls,
        key_rolls=rolls,
        gear=[GearLine(str(slot + 1)) for slot in range(rules.backpack_slots(points))],
        class_line="Level and class",
        own={
            "boxes": max(rules.hit_points(points, level), 15),
            "hero_dice": rules.HERO_DICE,
            "knacks": (),
            "knack_lines": range(rules.KNACKS),
            "knack_bonus": rules.KNACK_BONUS,
            "slots": f"Bashing + {rules.BASE_SLOTS} slots",
            "pockets": [],
            "overload": "",
            "purse": "",
            "level": level,
            "making": _making(level, house_rules),
            "prices": _price_list(shop, house_rules),
        },
    )


@cache
def _odds_strip(ds: int) -> list[list[str]]:
    return [
        ["Git adds", *map(signed, CARD_BONUSES)],
        ["Hits it", *(percent(odds.attack(bonus, ds).chance) for bonus in CARD_BONUSES)],
        ["Is hurt", *(percent(odds.defend(bonus, ds).chance) for bonus in CARD_BONUSES)],
    ]


def monster_view(enemy: Enemy) -> MonsterView:
    stats = [Stat("Defense score", enemy.ds), Stat("Hit points", enemy.hp)]
    targets = []
    if enemy.ds is not None:
        targets = [Roll("To hit it", f"{enemy.ds + 1} or more"), Roll("To defend", f"{enemy.ds} or more")]
    return MonsterView(
        stats=[stat for stat in stats if stat.value is not None],
        glance={"DS": shown(enemy.ds), "HP": shown(enemy.hp)},
        brief=f"DS {enemy.ds} · HP {enemy.hp}" if enemy.fights else "",
        targets=targets,
        attacks=[(each.name or "Attack", each.text) for each in enemy.attacks],
        own={"boxes": enemy.hp, "odds": enemy.ds is not None and _odds_strip(enemy.ds)},
    )


def turn_order(party: Sequence[Git]) -> list[tuple[str, Pregen]]:
    """The highest Not Bashing goes first. Overload is a penalty on rolls, so it does not count."""
    scores = Counter(git.not_bashing for git in party)
    order: list[tuple[str, Pregen]] = []
    for git in sorted(party, key=lambda git: -git.not_bashing):
        place = 1 + sum(count for score, count in scores.items() if score > git.not_bashing)
        order.append((f"{place} (tie)" if scores[git.not_bashing] > 1 else str(place), git))
    return order


def gear_facts(gear: Gear) -> list[str]:
    slots = counted(gear.size, "slot") if gear.size else "no slot"
    facts = [f"{gear.kind.capitalize()} {bonus_text(gear)}".strip(), slots]
    return [*facts, f"{gear.price} copper"] if gear.price else facts


def dice_to_pack(players: int) -> str:
    each = f"2d6 for each player, and {rules.HERO_DICE} more as Hero Dice"
    return f"{players * (2 + rules.HERO_DICE)} six-sided dice: {each}" if players else each


def _screen_bonus(gear: Gear) -> str:
    roll = {"weapon": " attack", "armour": " defend"}.get(gear.kind, "")
    return signed(gear.bonus) + roll + condition(gear) if gear.bonus else "–"


def _worded(blow: Blow) -> tuple[str, str]:
    return percent(blow.chance), f"{float(blow.mean):.1f}"


def screen_tables(gear: Sequence[Gear]) -> dict[str, Any]:
    hero_dice = range(rules.HERO_DICE + 1)
    # Only the gap between bonus and DS matters, so one short table serves every fight.
    gaps = range(1, 14)
    plain = [entry for entry in gear if not (entry.bonus or entry.cost or entry.notes)]
    return {
        "gear": [
            [entry.name, _screen_bonus(entry), entry.size, entry.price or "–"]
            for entry in gear
            if entry.bonus or entry.cost
        ],
        "plain": [entry.name for entry in plain if entry.size == 1],
        "small": [entry.name for entry in plain if not entry.size],
        "test_head": ["Bonus", "No dice", *(counted(dice, "die", "dice") for dice in hero_dice[1:])],
        "tests": [
            [signed(bonus), *(percent(odds.chance_of_success(bonus, dice)) for dice in hero_dice)]
            for bonus in range(-2, 9)
        ],
        "fights": [[gap, *_worded(odds.attack(0, gap)), *_worded(odds.defend(0, gap))] for gap in gaps],
        "levels": [
            [level, rules.attribute_points(level), f"{rules.hit_points(0, level)} + Bashing"]
            for level in rules.LEVELS
        ],
    }


def rule_numbers(house_rules: HouseRules) -> dict[str, object]:
    return {
        "target": rules.TARGET,
        "starting_points": rules.STARTING_POINTS,
        "base_hp": rules.BASE_HP,
        "hp_a_level": rules.HP_A_LEVEL,
        "sessions": rules.SESSIONS_A_LEVEL,
        "last_level": rules.LEVELS[-1],
        "knacks": rules.KNACKS,
        "knack_bonus": rules.KNACK_BONUS,
        "hero_dice": rules.HERO_DICE,
        "base_copper": rules.BASE_COPPER,
        "copper_a_bonus": rules.COPPER_A_BONUS,
        "base_slots": rules.BASE_SLOTS,
        "move": rules.MOVE,
        "move_a_slot": rules.MOVE_A_SLOT,
        "gear_limit": "exactly" if rules.EXACT_GEAR_BONUS in house_rules else "at most",
        "gear_ruling": "" if rules.EXACT_GEAR_BONUS in house_rules else RULING,
        "knacks_in_a_fight": ""
        if rules.KNACKS_IN_COMBAT in house_rules
        else f"Knacks do not count in a fight.{RULING}",
        "usual_roll": rules.USUAL_ROLL,
        "combat_knack": " + Knack" if rules.KNACKS_IN_COMBAT in house_rules else "",
    }
