"""Merges the monsters that a module repeats, and tells apart those that only share a name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from printgen.importing.module.cast.found import Appearance, FoundMonster
from printgen.model.names import name_key, numbered


def _weapon(monster: FoundMonster) -> str:
    attacks = monster.numbers.get("attacks") or [{}]
    name = str(attacks[0].get("name", "")).lower()
    return name if re.fullmatch("[a-z ]{3,20}", name) else ""


def _marks(monster: FoundMonster, first: FoundMonster) -> Iterator[str]:
    """Yields what might tell it from the first of its name, the most telling first."""
    dice, first_dice = (re.match(r"[\d½/+-]*", each.hit_dice) for each in (monster, first))
    if dice and first_dice and dice[0] and dice[0] != first_dice[0]:
        yield f"{dice[0]} HD"
    if _weapon(monster) != _weapon(first) and _weapon(monster):
        yield _weapon(monster)
    if monster.home and monster.home.is_a_room:
        yield f"room {monster.home.key}" if monster.home.key else re.sub("[(),;]", "", monster.home.title)
    for key, number in monster.numbers.items():
        if isinstance(number, int) and number != first.numbers.get(key):
            yield f"{key.replace('_', ' ')} {number}"
    yield from numbered("variant", " ")


def _is_the_same(monster: FoundMonster, other: FoundMonster) -> bool:
    """A repeat may say less than the first did."""
    pairs = [(value, other.numbers.get(key)) for key, value in monster.numbers.items()]
    agree = all(ours == theirs or None in (ours, theirs) for ours, theirs in pairs)
    return agree and monster.numbers.get("based_on") == other.numbers.get("based_on")


def settle_twins(appearances: Sequence[Appearance]) -> list[FoundMonster]:
    """Returns each monster once. A repeat's appearances pass to the first."""
    namesakes: dict[str, list[FoundMonster]] = defaultdict(list)
    cast, taken = [], {name_key(each.monster.name) for each in appearances}
    for appearance in appearances:
        monster, twins = appearance.monster, namesakes[name_key(appearance.monster.name)]
        if same := next((twin for twin in twins[:50] if _is_the_same(monster, twin)), None):
            same.numbers |= {key: value for key, value in monster.numbers.items() if value is not None}
            same.description = list(dict.fromkeys(same.description + monster.description))
            same.abilities = list(dict.fromkeys(same.abilities + monster.abilities))
            same.asides = list(dict.fromkeys(same.asides + monster.asides))
            appearance.monster = same
            continue
        if twins:
            names = (f"{monster.name} ({mark})" for mark in _marks(monster, twins[0]))
            monster.name = next(name for name in names if name_key(name) not in taken)
            taken.add(name_key(monster.name))
        twins.append(monster)
        cast.append(monster)
    return cast
