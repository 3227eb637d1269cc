"""Reads an attack's number out of its words: `Club (2 wounds)` by its `unit`, or a die in `Club (d6)`."""

import re
from collections.abc import Sequence
from functools import cache

from printgen.games.definition import AttackStat
from printgen.model.creatures import Attack
from printgen.model.names import split_list
from printgen.support.problems import capitalised

_IN_WORDS = {"no": 0, "one": 1, "two": 2, "three": 3, "four": 4}
_DIE = re.compile(r"(?i)(?<!\w)1?d(\d{1,3})\b")
_WITH_A_DIE = re.compile(
    r"(?i)(?P<name>[^.:()\n]{0,40})\((?P<dice>1?d\d{1,3}(?: ?\+ ?1?d\d{1,3})*)(?: damage)?"
    r"(?P<rest>(?:[,; ][^\W\d]|[,;] |[, ]+[_*])[^()]*|)\)\.?"
)
_ANOTHER = re.compile(r"(?<=\)) (?:(?:and|&) |(?=or ))(?=[^()]{1,40}\()")
_A_CONDITION = re.compile(r"(?i)\b(?:if|when|unless|on|save|or|takes?|against|heals?|erases?|extra|more)\b")


def _so_many(unit: str) -> str:
    return rf"(?P<number>\d{{1,2}}|{'|'.join(_IN_WORDS)}) {re.escape(unit)}s?"


@cache
def _stating(unit: str) -> re.Pattern[str]:
    return re.compile(
        r"(?is)(?P<name>[^.:,;()\n]{0,40}?)(?:^|\s*[(,:·–—-]\s*|\s)(?:deals |dealing |for )?"
        f"{_so_many(unit)}"
        r"(?: (?:a|per|each) hit| each)?\s*(?:\)[.,;:]?|[.;]|$)\s*(?P<text>.*)"
    )


def speaks_of(text: str, stat: AttackStat) -> bool:
    """Whether the text has a number of that stat in it."""
    if stat.is_a_die:
        return bool(_DIE.search(text))
    return bool(stat.unit and re.search(rf"(?i)\b{_so_many(stat.unit)}\b", text))


def _read(attack: Attack, stat: AttackStat) -> list[Attack]:
    """A line may hold several. A number that comes only at times stays as words."""
    is_in_its_name = speaks_of(attack.name, stat)
    typed = attack.name if is_in_its_name else attack.text
    if getattr(attack, stat.key, None) is not None or not speaks_of(typed, stat):
        return [attack]
    stating = _stating(stat.unit)
    parts = [] if attack.name else [stating.fullmatch(part) for part in split_list(typed)]
    if len(parts) < 2 or not all(parts):
        parts = [stating.fullmatch(typed)]
    read = []
    for found in parts:
        if not found or _A_CONDITION.search(found["name"]):
            return [attack]
        name, text = found["name"], found["text"]
        if is_in_its_name:
            text = f"{text} {attack.text}".strip()
        elif attack.name:
            name, text = attack.name, typed if name else text
        number = int(_IN_WORDS.get(found["number"].lower(), found["number"]))
        read.append(attack.model_copy(update={"name": name, "text": text, stat.key: number}))
    return read


def _read_die(attack: Attack, stat: AttackStat) -> list[Attack]:
    """Reads `claws (d6+d6) or bite (d8, blast)`. Of several dice, its number is the largest."""
    is_in_its_name = speaks_of(attack.name, stat)
    typed = attack.name if is_in_its_name else attack.text
    parts = [_WITH_A_DIE.fullmatch(part) for part in split_list(_ANOTHER.sub(", ", typed))]
    if getattr(attack, stat.key, None) is not None or (attack.name and not is_in_its_name) or not all(parts):
        return [attack]
    read = []
    for found in filter(None, parts):
        is_one_die = _DIE.fullmatch(found["dice"])
        rest = found["rest"].strip(" ,;")
        text = rest if is_one_die else ", ".join(filter(None, [found["dice"], rest]))
        if is_in_its_name:
            text = f"{text} {attack.text}".strip()
        name, sides = found["name"].strip(), max(map(int, _DIE.findall(found["dice"])))
        name = name if name.startswith("or ") else capitalised(name)
        read.append(attack.model_copy(update={"name": name, "text": text, stat.key: sides}))
    return read or [attack]


def with_numbers(attacks: Sequence[Attack], stats: Sequence[AttackStat]) -> tuple[Attack, ...]:
    """Returns the attacks, with any numbers in their words moved to their fields."""
    for stat in stats:
        read = _read_die if stat.is_a_die else _read
        attacks = [each for attack in attacks for each in read(attack, stat)]
    return tuple(attacks)
