"""Old-school stat blocks, read as DWAIt creatures: Hit Dice to Skill, armour class to Defense."""

import re
from collections.abc import Mapping
from typing import Any

from printgen.games.dwait import armour_class, rules
from printgen.games.old_school import fields, hazards, hit_dice
from printgen.games.old_school.attacks import heaviest_blow, read_attacks
from printgen.games.stat_block import StatBlock
from printgen.support.problems import Mistake, counted, quoted

LABELS, has_value, settle = fields.LABELS, fields.has_value, fields.settle
KEY_FIELDS: tuple[str, ...] = ("hd", "ac", "aac")
WORDED: tuple[str, ...] = ("attacks",)
COLUMNS: dict[str, tuple[str, ...]] = {
    "bestiary": (*KEY_FIELDS, "morale", "attacks", "damage"),
    "pregens": KEY_FIELDS,
}
EXAMPLE = "Goblin: AC 6 [13], HD 1-1, ML 7"

# "Hill Giant" and "Giant, Hill" are giants; "Giant Shrew" and "Shrew, Giant" are not.
_GIANT = re.compile(r"(?:^|(?<!,)\s)giant(?:ess)?(?:e?s)?(?:\s?\(.*\))?$|^giants?,\s", re.IGNORECASE)


def _morale(block: StatBlock) -> int | None:
    text = block.text("morale")
    match = re.match(r"(\d{1,4})(?:\.0+)?(?![.,]?\d)(\s?(?:-|to)\s?\d)?", text)
    if match and 2 <= int(match[1]) <= 12:
        if match[2]:
            cause = f"its morale {quoted(text)} is a range, so the lowest was taken"
            block.warn(cause, "change it if need be")
        return int(match[1])
    if not re.fullmatch(r"n/?a|none|nil|-*", text, re.IGNORECASE):
        cause = f"its morale {quoted(text)} is not from 2 to 12, so it was left out"
        block.warn(cause, "add `morale` yourself")
    return None


def read_cells(block: StatBlock) -> dict[str, tuple[Any, str]]:
    cells: dict[str, tuple[Any, str]] = {}
    attacks, damage = block.text("attacks"), block.text("damage")
    if block.text("hd"):
        cells["skill"] = hit_dice.whole_dice(block), "hd"
    if block.text("ac") or block.text("aac"):
        cells["defense"] = armour_class.read_defense(block), "ac"
    # One hit deals two slams from a giant, or from a heavy blow. A table that gives Skill
    # is already in the game's terms, and says for itself who hits hard.
    is_a_giant = bool(_GIANT.search(block.name))
    usual = 1
    if "skill" in cells and (is_a_giant or rules.slams_from(heaviest_blow(f"{attacks} {damage}")) > 1):
        usual = 2
        cells["slams_per_hit"] = usual, "hd"
    cells["morale"] = _morale(block), "morale"
    listed: list[dict[str, Any]] = []
    for attack in read_attacks(attacks, damage):
        # A giant's every blow is two slams.
        slams = rules.slams_from(attack.blow) if attack.blow and not is_a_giant else usual
        listed.append({**attack.words, "slams": slams} if slams != usual else attack.words)
    cells["attacks"] = listed or None, "attacks"
    return cells


def read_changes(changes: Mapping[str, str]) -> dict[str, Any]:
    if "hd" in changes:
        return {"skill": hit_dice.whole_dice(StatBlock("", dict(changes)))}
    return {}


def rulings(text: str, monster: Mapping[str, Any] | None) -> list[str]:
    target = rules.target(int(monster["skill"])) if monster and "skill" in monster else rules.TARGET
    found = [
        f"{hazards.save_label(kind)}: d{rules.DIE} + Skill, {target} or more."
        for kind in hazards.saves_in(text)
    ]
    for dice in hazards.damage_in(text):
        found.append(f"{dice} damage: {counted(rules.slams_from(heaviest_blow(dice)), 'slam')}.")
    if hazards.DRAINS.search(text):
        found.append("A drained level: a slam that does not clear during the one-shot.")
    return found


def read_monster(block: StatBlock) -> dict[str, Any]:
    if not block.text("hd"):
        raise Mistake("it has no Hit Dice", "add them, as in HD 2")
    if not block.text("ac") and not block.text("aac"):
        cause = "it has no armour class, so attacks on it go by Skill"
        block.warn(cause, "add `defense` if it should have one")
    return {key: value for key, (value, _) in read_cells(block).items()}
