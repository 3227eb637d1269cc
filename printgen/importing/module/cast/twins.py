"""Merges the monsters that a module repeats, and tells apart those that only share a name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from printgen.importing.module.cast.members import Appearance, Member
from printgen.model.names import name_key, numbered


def _weapon(member: Member) -> str:
    attacks = member.numbers.get("attacks") or [{}]
    name = str(attacks[0].get("name", "")).lower()
    return name if re.fullmatch("[a-z ]{3,20}", name) else ""


def _marks(member: Member, first: Member) -> Iterator[str]:
    """Yields what might tell it from the first of its name, the most telling first."""
    dice, first_dice = (re.match(r"[\d½/+-]*", each.hit_dice) for each in (member, first))
    if dice and first_dice and dice[0] and dice[0] != first_dice[0]:
        yield f"{dice[0]} HD"
    if _weapon(member) != _weapon(first) and _weapon(member):
        yield _weapon(member)
    if member.home and member.home.is_a_room:
        yield f"room {member.home.key}" if member.home.key else re.sub("[(),;]", "", member.home.title)
    for key, number in member.numbers.items():
        if isinstance(number, int) and number != first.numbers.get(key):
            yield f"{key.replace('_', ' ')} {number}"
    yield from numbered("variant", " ")


def _is_the_same(member: Member, other: Member) -> bool:
    """A repeat may say less than the first did."""
    pairs = [(value, other.numbers.get(key)) for key, value in member.numbers.items()]
    agree = all(ours == theirs or None in (ours, theirs) for ours, theirs in pairs)
    return agree and member.numbers.get("based_on") == other.numbers.get("based_on")


def settle_twins(appearances: Sequence[Appearance]) -> list[Member]:
    """Returns each monster once. A repeat's appearances pass to the first."""
    namesakes: dict[str, list[Member]] = defaultdict(list)
    cast, taken = [], {name_key(each.member.name) for each in appearances}
    for appearance in appearances:
        member, twins = appearance.member, namesakes[name_key(appearance.member.name)]
        if same := next((twin for twin in twins[:50] if _is_the_same(member, twin)), None):
            same.numbers |= {key: value for key, value in member.numbers.items() if value is not None}
            same.description = list(dict.fromkeys(same.description + member.description))
            same.abilities = list(dict.fromkeys(same.abilities + member.abilities))
            same.asides = list(dict.fromkeys(same.asides + member.asides))
            appearance.member = same
            continue
        if twins:
            names = (f"{member.name} ({mark})" for mark in _marks(member, twins[0]))
            member.name = next(name for name in names if name_key(name) not in taken)
            taken.add(name_key(member.name))
        twins.append(member)
        cast.append(member)
    return cast
