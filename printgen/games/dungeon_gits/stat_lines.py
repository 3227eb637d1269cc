"""Monsters as the game's author writes them: `Goblin, DS6, HP 3`."""

import re
from typing import Any

from printgen.games.stat_block import StatBlock
from printgen.support.problems import Mistake, quoted

LABELS = {"ds": r"defen[cs]e\s+score|ds", "hp": r"hit\s+points|hp"}
KEY_FIELDS: tuple[str, ...] = ("ds", "hp")
WORDED: tuple[str, ...] = ()
COLUMNS: dict[str, tuple[str, ...]] = {"bestiary": KEY_FIELDS}
EXAMPLE = "Goblin, DS6, HP 3"


def has_value(field: str, text: str) -> bool:
    return text[:1].isdigit()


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


def read_monster(block: StatBlock) -> dict[str, Any]:
    return {field: _number(block, field) for field in KEY_FIELDS}


def read_cells(block: StatBlock) -> dict[str, tuple[Any, str]]:
    return {field: (_number(block, field), field) for field in KEY_FIELDS if block.text(field)}


def settle(fields: dict[str, str]) -> dict[str, str]:
    return fields
