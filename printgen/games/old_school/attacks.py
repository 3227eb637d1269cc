"""Reads a book's attacks: each one's name and number, its effect, and how hard it hits."""

import re
from typing import NamedTuple

from printgen.model.names import split_list
from printgen.support.problems import capitalised

DAMAGE = re.compile(
    r"(?<![\w.])(?:(\d{0,2})\s?d(\d{1,3})(?:\s?([+-])\s?(\d{1,2})(?![\dd]))?|(\d{1,2})-(\d{1,3}))(?!\d)"
    r"(?!\s?(?:rounds?|turns?|hours?|days?|levels?|f(?:ee)?t|'|attacks?|heads?|[x×]))",
    re.IGNORECASE,
)
_LEFT_OVER = re.compile(
    r"(?i)\b(?:points? )?(?:of )?(?:damage|dmg|each|by weapon)\b|(?<!\S)[+-]\d+(?!\S)|[()]"
)
_EDGES = re.compile(r"(?i)^(?:[\s,;/+:&]|or\b|and\b|plus\b)+|(?:[\s,;/:&]|(?<!\d)\+|\bor|\band|\bplus)+$")


class BookAttack(NamedTuple):
    """An attack without its dice."""

    name: str
    text: str
    blow: float  # the mean of its damage, or 0 if it has no dice

    @property
    def words(self) -> dict[str, str]:
        return {key: words for key, words in (("name", self.name), ("text", self.text)) if words}


def heaviest_blow(damage: str) -> float:
    """The highest mean among the dice and ranges in the text."""
    means = [0.0]
    for count, sides, sign, plus, low, high in DAMAGE.findall(damage):
        if sides:
            means.append(int(count or 1) * (int(sides) + 1) / 2 + int(sign + plus or 0))
        else:
            means.append((int(low) + int(high)) / 2)
    return max(means)


def _without_dice(text: str) -> str:
    text = re.sub(r"(?<=\d)/(?=r(?:oun)?d\b|turn)", " per ", text)
    return _EDGES.sub("", " ".join(_LEFT_OVER.sub(" ", DAMAGE.sub(" ", text)).split()))


def _listed(text: str) -> list[str]:
    """Parts attacks at commas, and at an "or" or a slash that is outside any bracket."""
    text = re.sub(r",\s*\(", " (", text)
    joint = r"(?:\s+(or|and)\s+(?=\d)|/(?=\s?\d))(?![^()]*\))"
    return split_list(re.sub(joint, lambda found: ", or " if found[1] == "or" else ", ", text))


def _attack(words: str, damage: str) -> BookAttack:
    outside, _, inside = words.partition("(")
    name = _without_dice(outside)
    if name.isdecimal():
        name += " attack" if name == "1" else " attacks"
    else:
        name = re.sub(r"^1\s?[x×]?\s(?=\D)|^1[x×]", "", name)
    # "1d6 claw" repeats the attack's name.
    effects = [_without_dice(inside), _without_dice(damage)]
    effect = ", ".join(each for each in effects if each and each.lower().rstrip("s") not in name.lower())
    blow = heaviest_blow(f"{words} {damage}")
    is_second = words.lower().startswith("or ")
    if len(name) > 40:
        name, effect = "", f"{name} {effect}".strip()
    return BookAttack(f"or {name}" if is_second else capitalised(name), effect, blow)


def read_attacks(attacks: str, damage: str) -> list[BookAttack]:
    """Pairs a block's attacks with their damage."""
    named, harms = _listed(attacks), _listed(damage)
    if len(named) > 1 and all(DAMAGE.fullmatch(each) for each in named):
        named, harms = [str(len(named))], named
    if len(named) == len(harms) or not harms:
        pairs = list(zip(named, harms or [""] * len(named), strict=True))
    elif len(named) <= 1:
        pairs = [("".join(named), damage)]
    else:
        # "2 claws/1 bite" and "1d3/1d3/1d8" give dice for each claw.
        counts = [int(found[0]) if (found := re.match(r"\d{1,2}", each)) else 1 for each in named]
        if sum(counts) != len(harms):
            return [_attack(", ".join(named), damage)]
        pairs = [(each, harms[sum(counts[:place])]) for place, each in enumerate(named)]
    return [attack for attack in (_attack(*pair) for pair in pairs) if attack.words or attack.blow]
