"""Reads monsters as the game's author writes them (`Goblin, DS6, HP 3`), and old-school ones."""

import re
from collections.abc import Mapping
from typing import Any

from printgen.games.dungeon_gits import rules
from printgen.games.old_school import fields, hazards, hit_dice
from printgen.games.old_school.attacks import read_attacks
from printgen.games.stat_block import StatBlock
from printgen.support.problems import Mistake, quoted

_OWN = ("ds", "hp")
LABELS = {"ds": r"defen[cs]e\s+score|ds", **fields.LABELS}
KEY_FIELDS: tuple[str, ...] = (*_OWN, "hd", "ac", "aac")
WORDED: tuple[str, ...] = ()
COLUMNS: dict[str, tuple[str, ...]] = {"bestiary": (*_OWN, "hd")}
EXAMPLE = "Goblin, DS6, HP 3"


def has_value(field: str, text: str) -> bool:
    return text[:1].isdigit() if field in _OWN else fields.has_value(field, text)


def _number(block: StatBlock, field: str) -> int:
    text, label = block.text(field), field.upper()
    if not text:
        raise Mistake(f"it has no {label}", f"write it like {quoted(EXAMPLE)}")
    match = re.match(
        r"(\d{1,6})(?:\.0+)?(?![.,/]?\d|\s?d\s?\d|\s?[+]\s?\d)(\s?(?:-|to|or)\s?\d)?", text, re.I
    )
    if not match:
        raise Mistake(f"its {label} {quoted(text)} is not a whole number", "write one number")
    if match[2]:
        block.warn(f"its {label} {quoted(text)} is a range, so the first was taken", "change it if need be")
    return int(match[1])


def _from_hit_dice(block: StatBlock) -> dict[str, int]:
    dice = 0 if re.match(r"1\s?-\s?1\b", block.text("hd")) else hit_dice.whole_dice(block)
    numbers = rules.BY_HIT_DICE[max(fewest for fewest in rules.BY_HIT_DICE if fewest <= dice)]
    return dict(zip(_OWN, numbers, strict=True))


def _is_old_school(block: StatBlock) -> bool:
    return bool(block.text("hd")) and not block.text("ds")


def read_monster(block: StatBlock) -> dict[str, Any]:
    if not _is_old_school(block):
        return {field: _number(block, field) for field in _OWN}
    attacks = [attack.words for attack in read_attacks(block.text("attacks"), block.text("damage"))]
    return {**_from_hit_dice(block), "attacks": attacks or None}


def read_cells(block: StatBlock) -> dict[str, tuple[Any, str]]:
    if _is_old_school(block):
        return {field: (number, "hd") for field, number in _from_hit_dice(block).items()}
    return {field: (_number(block, field), field) for field in _OWN if block.text(field)}


def read_changes(changes: Mapping[str, str]) -> dict[str, Any]:
    converted = _from_hit_dice(StatBlock("", dict(changes))) if "hd" in changes else {}
    return converted | {field: int(changes[field]) for field in _OWN if field in changes}


def settle(typed: dict[str, str]) -> dict[str, str]:
    return typed if "ds" in typed else fields.settle(typed)


def rulings(text: str, monster: Mapping[str, Any] | None) -> list[str]:
    found = []
    for kind in hazards.saves_in(text):
        attribute = "Bashing" if kind in rules.BASHING_SAVES else "Not Bashing"
        found.append(f"{hazards.save_label(kind)}: a {attribute} Test.")
    return found + [f"{dice} damage: roll it as written." for dice in hazards.damage_in(text)]
