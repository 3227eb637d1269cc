"""A party, not six strangers: classes that cover each other, no repeats, a light, and bonds all round."""

import re
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.entries.party import label_all
from printgen.adventure.pregens.newcomers import unused
from printgen.games.protocol import Rolling
from printgen.games.rolling import ROLES, Deck, Luck, Roller
from printgen.model.creatures import Pregen
from printgen.model.gear import Carried, carried
from printgen.model.generator import CharacterClass, Generator
from printgen.model.names import gear_key, name_key
from printgen.support.mends import Mend
from printgen.support.problems import Mistake, Problems, WrongUsage, listed

_LIGHT = re.compile(r"\b(?:torch|torches|lantern|lamp)\b", re.IGNORECASE)  # what counts as one
TABLE = 8  # the largest party in which not even a first name should repeat
NAME_TRIES = 30
USUAL_PARTY = 6


@dataclass(frozen=True)
class Order:
    """What to roll. None leaves it to the adventure and its game."""

    count: int
    level: int | None
    seed: str
    names: bool | None
    joins: bool = False  # whether they go into the adventure, and so can follow its `packet.level`


def new_seed() -> str:
    return str(secrets.randbelow(900_000) + 100_000)


def roll_party(adventure: Adventure, order: Order, problems: Problems) -> list[dict[str, Any]]:
    """Returns each pregen's fields, in the order that one would write them. Gear is a list of `Carried`."""
    system = adventure.system
    level = adventure.level if order.level is None else order.level
    if not (rolling := system.rolling):
        raise WrongUsage(f"printgen cannot roll pregens for {system.title}")
    if system.levels and level not in (allowed := system.levels.allowed):
        raise WrongUsage(f"--level: {system.title} has levels {allowed[0]} to {allowed[-1]}, not {level}")
    lists, luck, short = adventure.generator, Luck(order.seed), set[str]()
    if not lists.classes:
        mend = "add a class, or take it out of `replace`"
        raise Mistake("`generator.classes` is empty", mend, "short-list")
    games_own = [name for name in lists.list_names() if name not in Generator.list_names()]
    present = adventure.pregens
    left = unused(lists, present)
    decks: dict[str, Deck[Any]] = {
        name: Deck(getattr(lists, name), left[name], luck)
        for name in ("classes", *games_own, "possessions", "hooks", "bonds")
    }
    classes = luck.shuffled(list(_classes(rolling, decks["classes"], order.count)))
    by_name = {gear_key(name): gear for gear in adventure.gear for name in (*gear.aliases, gear.name)}

    @cache
    def by_its_name(name: str) -> Carried:
        return carried(system.gear).model_construct(**dict(by_name[gear_key(name)]))

    extras = [list(filter(None, [decks["possessions"].deal()])) for _ in classes]
    lights = [(n, line) for n, each in enumerate(classes) for line in each.gear if _LIGHT.search(line.name)]
    if rolling.light and not any(_LIGHT.search(line.name) for pregen in present for line in pregen.gear):
        bearer, light = lights[0] if lights else (luck.below(order.count), by_its_name(rolling.light))
        extras[bearer].insert(0, light)

    roller = Roller(luck, level, adventure.house_rules, by_its_name, decks, extras, short.add, present)
    recruits = rolling.roll_party(classes, roller)
    is_named = rolling.names if order.names is None else order.names
    names = list(_names(adventure, left, order.count, luck, short)) if is_named else [""] * order.count
    others = _bonded_to(present, [(name, each.name) for name, each in zip(names, classes, strict=True)], luck)

    if order.joins and rolling.any_level and system.levels and level == adventure.packet.level:
        for recruit in recruits:
            del recruit.fields[system.levels.key]
    party = []
    for name, each, recruit, other in zip(names, classes, recruits, others, strict=True):
        bond = other and _bond(decks["bonds"].deal(), other)
        before = {"name": name, "class": each.name, "icon": each.icon or "hood"}
        after = {"gear": recruit.gear, "hook": decks["hooks"].deal(), "bond": bond}
        fields = before | recruit.fields | after
        party.append({key: value for key, value in fields.items() if value or key in recruit.fields})
    for name, deck in decks.items():
        if deck.repeated or not (deck.items or name in games_own):
            short.add(name)
    if short:
        lacking = listed(sorted(short), "and")
        cause = f"the generator has too few {lacking} for {order.count} pregens, so some repeat"
        problems.warning(lists.source.at, "short-list", cause, "add more under `generator`, or roll fewer")
    return party


def _classes(rolling: Rolling, deck: Deck[CharacterClass], count: int) -> Iterator[CharacterClass]:
    """Deals a class that can fight, one that is good at the rest, and so on, while the list has them."""
    roles = rolling.roles
    for number in range(count):
        role = ROLES[number % len(ROLES)] if count > 1 and number < 2 * len(ROLES) else None
        dealt = role and deck.deal_unused(lambda each, role=role: role in roles(each))  # type: ignore[misc]
        yield dealt or deck.deal() or deck.items[0]


def _bonded_to(present: Sequence[Pregen], rolled: Sequence[tuple[str, str]], luck: Luck) -> list[str]:
    """Returns, for each rolled name and class, whom its bond is with, if there is anyone."""
    everyone = [*((pregen.name, pregen.class_) for pregen in present), *rolled]
    called = [name or f"the {label}" for (name, _), label in zip(everyone, label_all(everyone), strict=True)]
    if present:
        return list(islice(cycle(luck.shuffled(called[: len(present)])), len(rolled)))
    # A ring, so that everyone has a bond and is the subject of one.
    ring = luck.shuffled(range(len(rolled)))
    others = dict(zip(ring, ring[1:] + ring[:1], strict=True))
    return [called[other] if other != number else "" for number, other in sorted(others.items())]


def _names(
    adventure: Adventure, left: Mapping[str, Sequence[str]], count: int, luck: Luck, short: set[str]
) -> Iterator[str]:
    lists = adventure.generator
    keys = [key for key in ("first_names", "last_names") if getattr(lists, key)]
    decks = [Deck(getattr(lists, key), left[key], luck) for key in keys]
    if not decks:
        raise Mistake(
            "the generator has no names",
            Mend("add `first_names`", in_a_terminal="add `first_names`, or pass --no-names"),
            "short-list",
        )
    if any(len(left[key]) < min(count, TABLE) for key in keys):
        short.add("names")
    taken = {name_key(pregen.name): 1 for pregen in adventure.pregens}
    for _ in range(count):
        for _ in range(NAME_TRIES):
            name = stem = " ".join(deck.deal() or "" for deck in decks)
            if name_key(name) not in taken:
                break
        while name_key(name) in taken:
            short.add("names")
            taken[name_key(stem)] += 1
            name = f"{stem} {taken[name_key(stem)]}"
        taken[name_key(name)] = 1
        yield name


def _bond(text: str | None, other: str) -> str | None:
    if text is None:
        return None
    if "{other}" not in text:
        return f"{other[0].upper()}{other[1:]}: {text}"
    text = re.sub(r"(^|[.!?] )\{other\}", lambda found: found[1] + other[0].upper() + other[1:], text)
    return text.replace("{other}", other)
