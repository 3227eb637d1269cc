"""Old-school stat blocks, read as DWAIt creatures: Hit Dice to Skill, armour class to Defense."""

import re
from typing import Any

from printgen.games.dwait import armour_class, hit_dice
from printgen.games.dwait.attacks import DAMAGE, HEAVY_BLOW, heaviest_blow, read_attacks
from printgen.games.stat_block import StatBlock
from printgen.model.names import split_list
from printgen.support.problems import Mistake, quoted

LABELS = {
    "ac": r"armou?r\s+class|armou?r(?=\s?:)|a\.c\.|ac",
    "aac": r"ascending\s+(?:ac|armou?r\s+class)|aac",
    "hd": r"hit(?:\s+|_)di[cs]e|hit\s+die|h\.d\.|hd",
    "morale": r"morale|mor|ml|(?-i:M)(?=\s?:?\s?\d{1,2}(?![\d'\"]))",
    "attacks": r"(?:no\.?|number|#)\s?(?:of\s+)?att?(?:ack)?s?"
    r"|attacks?(?:\s(?:long|short|text|routine)\b(?![ ,]))?|attks?|atks?|atts?|(?-i:AT)|(?-i:At)(?=\s?:)",
    "damage": r"damage(?:\s?/\s?attack)?|dmg|dam|dm|(?-i:D|DG)(?=[\s:])",
    # The rest are known only so that the fields above end where they should.
    "hp": r"hit\s+points|hps?",
    "move": r"movement(?:\s+rate)?|move|mov|mv|speed",
    "thac0": r"thac[0o]|to\s+hit|attack\s+bonus|(?-i:AB|BAB)",
    "save": r"sav(?:ing\s+throws?|e\s+as|es|e)|sv|(?-i:ST|SA|SD)",
    "alignment": r"alignment|align|(?-i:AL|Al)",
    "xp": r"challenge\s+level(?:\s?/\s?xp)?|(?:cl|hde)\s?/\s?xp|xp\s+value|xp|exp",
    "appearing": r"(?:no\.?|number|#)\s?(?:appearing|app\.?|enc(?:ountered|\.)?)|(?-i:NA)",
    "treasure": r"treasure(?:\s+type)?|hoard\s+class|(?-i:TT|HC)",
    "special": r"special(?:\s+(?:attacks?|defen[cs]es?|abilities))?|(?-i:SP)",
    "other": r"frequency|size|intelligence|magic\s+resistance|%\s?in\s+lair"
    r"|init(?:iative)?(?=:?\s?[+-]\d)|(?-i:Act)",
}
KEY_FIELDS: tuple[str, ...] = ("hd", "ac", "aac")
WORDED: tuple[str, ...] = ("attacks",)
COLUMNS: dict[str, tuple[str, ...]] = {
    "bestiary": (*KEY_FIELDS, "morale", "attacks", "damage"),
    "pregens": KEY_FIELDS,
}
EXAMPLE = "Goblin: AC 6 [13], HD 1-1, ML 7"

# "Hill Giant" and "Giant, Hill" are giants; "Giant Shrew" and "Shrew, Giant" are not.
_GIANT = re.compile(r"(?:^|(?<!,)\s)giant(?:ess)?(?:e?s)?(?:\s?\(.*\))?$|^giants?,\s", re.IGNORECASE)
# A number with all that belongs to it: `5 [14]`, `3+1 (14hp)`, `1/2`, `3 to 7`, `1d4 hp`.
_NUMBER = re.compile(
    r"[-+<]?\s?(?:\d*[½¼¾⅓]|\d+(?:\.\d+|\s1/2|d\d+)?)(?:\s?(?:[-+/]|to|or)\s?\d+(?![\dd]|\s?[x×]))*"
    r"(?:\s?(?:hps?|hit points?)\b)?(?:\s?(?:\[[^\[\]]*\]|\([^()]*\)))*",
    re.IGNORECASE,
)


def has_value(field: str, text: str) -> bool:
    if field in ("ac", "aac"):
        return armour_class.is_value(text)
    if field == "hd":
        start = r"(?i)[\d½¼¾⅓<.]|(?:d\d|half|less\s+than|under|see|varies|variable|special)\b"
        return bool(re.match(start, text))
    return field != "morale" or text[:1].isdigit()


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


def settle(fields: dict[str, str]) -> dict[str, str]:
    """In `HD3 AC5 1d8` and `HD1, 2 × claw (1d4)`, the attack has no label."""
    settled, unlabelled = dict(fields), []
    for field in ("hd", "ac", "aac", "hp", "morale", "thac0", "move", "save"):
        if number := _NUMBER.match(fields.get(field, "")):
            settled[field], rest = number[0], fields[field][number.end() :]
            unlabelled += [each for each in split_list(rest) if DAMAGE.search(each) and field != "morale"]
    if unlabelled and not settled.get("attacks"):
        settled["attacks"] = re.sub(r"\s[A-Z]\d{1,2}$", "", ", ".join(unlabelled))
    return settled


def read_cells(block: StatBlock) -> dict[str, tuple[Any, str]]:
    cells: dict[str, tuple[Any, str]] = {}
    attacks, damage = block.text("attacks"), block.text("damage")
    if block.text("hd"):
        cells["skill"] = hit_dice.read_skill(block), "hd"
    if block.text("ac") or block.text("aac"):
        cells["defense"] = armour_class.read_defense(block), "ac"
    # One hit deals two slams from a giant, or from a heavy blow. A table that gives Skill
    # is already in the game's terms, and says for itself who hits hard.
    if "skill" in cells and (_GIANT.search(block.name) or heaviest_blow(f"{attacks} {damage}") >= HEAVY_BLOW):
        cells["slams_per_hit"] = 2, "hd"
    cells["morale"] = _morale(block), "morale"
    listed = read_attacks(attacks, damage)
    usual = cells.get("slams_per_hit", (1,))[0]
    for attack in listed:
        # A giant's every blow is two slams.
        if attack.get("slams") == usual or _GIANT.search(block.name):
            attack.pop("slams", None)
    cells["attacks"] = listed or None, "attacks"
    return cells


def read_monster(block: StatBlock) -> dict[str, Any]:
    if not block.text("hd"):
        raise Mistake("it has no Hit Dice", "add them, as in HD 2")
    if not block.text("ac") and not block.text("aac"):
        cause = "it has no armour class, so attacks on it go by Skill"
        block.warn(cause, "add `defense` if it should have one")
    return {key: value for key, (value, _) in read_cells(block).items()}
