"""Finds the saves and the damage that a trap or an ability calls for."""

import re

from printgen.games.old_school.attacks import DAMAGE

SAVES = {
    "poison": "poison|venom",
    "death": "death",
    "paralysis": "paraly[sz]",
    "petrification": "petrif|stone",
    "breath": "breath|dragon|blast",
    "wands": "wand|device|ray",
    "spells": "spell|magic|rod|stave|staff",
}
_SAVE = re.compile(
    r"(?i)\b(?:sav(?:es?|ing(?: throws?| rolls?)?)) (?:\(?(?:vs?\b\.?|versus|against) ?(?P<kind>[a-z]+)"
    r"|or\b|to (?:avoid|resist|negate|dodge|halve)|for (?:half|1/2|½)|negates)"
    r"|\b(?:makes?|fails?|failed|must|successful|requires?) (?:an? |their )?(?:(?P<named>[a-z]+) )?sav(?:e"
    r"|ing throw)\b"
    r"(?! \(?(?:vs?\b|versus|against))"
)
_OF_DAMAGE = re.compile(
    r"(?i)\)? ?(?:(?:hit )?points? of |pts\.? (?:of )?|hp (?:of )?)?(?:[a-z]+ )?(?:damage|dmg|dam)\b"
)
_DAMAGE_OF = re.compile(r"(?i)\b(?:damage|dmg)\W{1,3}(?:is |of )?\Z")
_HURTS = re.compile(
    r"(?i)\b(?:traps?|trapped|pits?|spike[sd]?|fall(?:s|ing)?|blades?|darts?|arrows?|acid|burn\w*|stab\w*|explo\w+"
    r"|struck|crush\w*|\w*bolt|lightning|takes?|deals?|does|suffers?|inflicts?)\b[^.]{0,60}\Z"
)
_BARE = re.compile(r"(?i)[).,;]| each\b| per round\b|$")
DRAINS = re.compile(r"(?i)\b(?:energy|level)[ -]drain|\bdrains? (?:\w+ ){0,3}levels?\b")
DISABLES = re.compile(
    r"(?i)\b(?:poison|venom|paraly[sz]|petrif|turn(?:s|ed)? (?:\w+ )?(?:in)?to stone|drain|swallow|charm"
    r"|or die\b|death"
    r"|blind|stun|disease|engulf|dissolv|mesmeri[sz]|hypnoti[sz]|strangl|suffocat|sav(?:e"
    r"|ing throw)s? (?:vs?|versus|against|or)\b)"
)


def saves_in(text: str) -> list[str]:
    """Returns what each is against: one of the usual kinds, the text's own word, or nothing."""
    saves = []
    for found in _SAVE.finditer(text):
        word = (found["kind"] or found["named"] or "").lower()
        usual = next((kind for kind, starts in SAVES.items() if re.match(starts, word)), "")
        is_a_thing = found["kind"] and word not in ("a", "an", "the", "its", "being")
        saves.append(usual or (word if is_a_thing else ""))
    return list(dict.fromkeys(saves))


def damage_in(text: str) -> list[str]:
    """Returns the dice as they are written. Those that count coins or rounds are passed over."""
    rolls = []
    for found in DAMAGE.finditer(text):
        before, after = text[max(found.start() - 80, 0) : found.start()], text[found.end() : found.end() + 40]
        is_stated = _OF_DAMAGE.match(after) or _DAMAGE_OF.search(before)
        is_implied = "d" in found[0].lower() and _BARE.match(after) and _HURTS.search(before)
        if is_stated or (is_implied and not re.search(r"(?i)\broll(?: an?)? $|\bon (?:an? )?$", before)):
            rolls.append(found[0].strip())
    return list(dict.fromkeys(rolls))


def save_label(kind: str) -> str:
    """Returns the words that lead a save's ruling."""
    return f"Save vs. {kind}" if kind else "A save"
