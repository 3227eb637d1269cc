"""The labels of an old-school stat block's fields, and where each field's number ends."""

import re

from printgen.games.old_school.attacks import DAMAGE
from printgen.model.names import split_list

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
# A number with all that belongs to it: `5 [14]`, `3+1 (14hp)`, `1/2`, `3 to 7`, `1d4 hp`.
_NUMBER = re.compile(
    r"[-+<]?\s?(?:\d*[½¼¾⅓]|\d+(?:\.\d+|\s1/2|d\d+)?)(?:\s?(?:[-+/]|to|or)\s?\d+(?![\dd]|\s?[x×]))*"
    r"(?:\s?(?:hps?|hit points?)\b)?(?:\s?(?:\[[^\[\]]*\]|\([^()]*\)))*",
    re.IGNORECASE,
)


_STARTS = {
    "hd": r"[\d½¼¾⅓<.]|(?:d\d|half|less\s+than|under|see|varies|variable|special)\b",
    "ac": r"\[?[+-]?\s?\d{1,4}(?:\.0+)?(?![.,]?\d|d\d)|leather|chain|plate|shield|unarmou?red|no\s+armou?r"
    r"|none|normal"
    r"|no\s+(?:hit|attack)\s+roll|n/?a\b|nil\b|always|automatic|can\s+always|-+$"
    r"|(?:see|varies|variable|special|by|as)\b|like\s+(?:leather|chain|plate)",
    "morale": r"\d",
}


def has_value(field: str, text: str) -> bool:
    """Whether the text after a label starts like that field's value."""
    return bool(re.match(_STARTS.get(field.replace("aac", "ac"), ""), text, re.IGNORECASE))


def settle(fields: dict[str, str]) -> dict[str, str]:
    """Cuts each number from the words after it.

    In `HD3 AC5 1d8` and `HD1, 2 × claw (1d4)`, the attack has no label.
    """
    settled, unlabelled = dict(fields), []
    for field in ("hd", "ac", "aac", "hp", "morale", "thac0", "move", "save"):
        if number := _NUMBER.match(fields.get(field, "")):
            settled[field], rest = number[0], fields[field][number.end() :]
            unlabelled += [each for each in split_list(rest) if DAMAGE.search(each) and field != "morale"]
    if unlabelled and not settled.get("attacks"):
        settled["attacks"] = re.sub(r"\s[A-Z]\d{1,2}$", "", ", ".join(unlabelled))
    return settled
