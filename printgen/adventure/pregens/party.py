"""A party, not six strangers: classes that cover each other, no repeats, a light, and bonds all round."""

import re
import secrets
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from typing import Any

from printgen.adventure.adventure import Adventure, level_of
from printgen.adventure.loading.entries.party import label_all
from printgen.adventure.pregens.luck import Deck, Luck
from printgen.adventure.pregens.newcomers import unused
from printgen.adventure.pregens.recruiting import Recruit, Recruiter
from printgen.adventure.pregens.shopping import Shopper, Stock
from printgen.adventure.pregens.word_lists import ListDealer
from printgen.games.definition import WordList
from printgen.games.formulas.terms import Scope
from printgen.games.game import Game
from printgen.model.creatures import Pregen
from printgen.model.gear import Carried
from printgen.model.generator import CharacterClass
from printgen.model.names import keyword, name_key
from printgen.support.mends import Mend
from printgen.support.problems import Mistake, Problems, WrongUsage, capitalised, listed

LIGHT = "Torch"  # for a party in which no class carries a light, if the game lists it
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
    """Returns six random digits, which are easy to type again."""
    return str(secrets.randbelow(900_000) + 100_000)


def roll_party(adventure: Adventure, order: Order, problems: Problems) -> list[dict[str, Any]]:
    """Returns each pregen's fields, in the order that one would write them. Gear is a list of `Carried`."""
    game, lists, present = adventure.game, adventure.generator, adventure.pregens
    level = _level(adventure, order)
    luck, short, left = Luck(order.seed), set[str](), unused(lists, present)
    games_own = [rule.key for rule in game.rules.pregen.lists.values()]
    decks: dict[str, Deck[Any]] = {
        name: Deck(getattr(lists, name), left[name], luck)
        for name in ("classes", *games_own, "possessions", "hooks", "bonds")
    }
    classes = luck.shuffled(list(_classes(adventure, decks["classes"], order.count)))
    recruits = list(_recruits(adventure, classes, decks["possessions"], level, luck))
    choices: list[dict[str, Any]] = [dict(recruit.stats) for recruit in recruits]
    for rule in game.rules.pregen.lists.values():
        dealer = ListDealer(rule, decks[rule.key], present, luck)
        counts = [_count(game, rule, recruit) for recruit in recruits]
        started = list(map(dealer.from_the_class, classes, counts))
        for fields, words in zip(choices, map(dealer.filled_up, started, classes, counts), strict=True):
            fields[rule.key] = words
        if dealer.ran_short:
            short.add(rule.key)
    is_named = game.rules.pregen.named if order.names is None else order.names
    names = list(_names(adventure, left, order.count, luck, short)) if is_named else [""] * order.count
    others = _bonded_to(present, [(name, each.name) for name, each in zip(names, classes, strict=True)], luck)

    party = []
    for name, each, recruit, chosen, other in zip(names, classes, recruits, choices, others, strict=True):
        # One whose only number is its level is as legal at any other, and so can follow the adventure's.
        if order.joins and game.levels and chosen == {game.levels.key: level_of(game, adventure.packet)}:
            chosen.clear()
        bond = other and _bond(decks["bonds"].deal(), other)
        before = {"name": name, "class": each.name, "icon": each.icon or ("hood" if each.name else "")}
        after = {"gear": recruit.gear, "hook": decks["hooks"].deal(), "bond": bond}
        party.append({key: value for key, value in (before | chosen | after).items() if value or value == 0})
    short |= {name for name, deck in decks.items() if deck.repeated}
    short |= {
        name for name in lists.replace if name in decks and name not in games_own and not decks[name].items
    }
    if short:
        lacking = listed(sorted(short), "and")
        cause = f"the generator has too few {lacking} for {order.count} pregens, so some repeat"
        problems.warning(lists.source.at, "short-list", cause, "add more under `generator`, or roll fewer")
    return party


def _level(adventure: Adventure, order: Order) -> int | None:
    game = adventure.game
    if not game.levels:
        return None
    level, allowed = adventure.level if order.level is None else order.level, game.levels.allowed
    if level not in allowed:
        raise WrongUsage(
            f"--level: {game.title} has levels {allowed.start} to {allowed.stop - 1}, not {level}"
        )
    return level


def _count(game: Game, rule: WordList, recruit: Recruit) -> int:
    stats = {keyword(key): value for key, value in recruit.stats.items()}
    count = game.number(rule.count, game.pregen_values(stats, recruit.gear))
    return 1 if count is None else count


def _roles(adventure: Adventure) -> list[Callable[[CharacterClass], bool]]:
    """What a party needs: a class that is good at each shared stat, or else heavy armour and light."""
    if shared := adventure.game.rules.pregen.shared:
        return [partial(_may_favour, stat.key) for stat in shared]
    suits = sorted(gear.bonus for gear in adventure.gear if gear.kind == "armour" and gear.is_the_games)

    def is_heavy(each: CharacterClass) -> bool:
        return any(line.kind == "armour" and line.bonus >= suits[len(suits) // 2] for line in each.gear)

    return [is_heavy, lambda each: not is_heavy(each)] if suits else []


def _may_favour(key: str, character_class: CharacterClass) -> bool:
    return getattr(character_class, "favours", "") in (key, "")


def _classes(adventure: Adventure, deck: Deck[CharacterClass], count: int) -> Iterator[CharacterClass]:
    """Deals a class for each role in turn, twice round, while the list has them. A game may have none."""
    if not deck.items and "classes" in adventure.generator.replace:
        raise Mistake(
            "`generator.classes` is empty", "add a class, or take it out of `replace`", "short-list"
        )
    classless = adventure.game.character_class.model_construct(name="")
    roles = _roles(adventure) * 2 if count > 1 else []
    for number in range(count):
        suited = deck.deal_unused(roles[number]) if number < len(roles) else None
        yield suited or deck.deal() or classless


def _gifts(
    adventure: Adventure,
    kits: Sequence[Sequence[Carried]],
    possessions: Deck[Carried],
    torch: Carried | None,
    luck: Luck,
) -> list[list[Carried]]:
    """For each pregen: its odd possession, and for one of them the party's light."""
    gifts = [list(filter(None, [possessions.deal()])) for _ in kits]
    if torch and not any(_LIGHT.search(line.name) for pregen in adventure.pregens for line in pregen.gear):
        lights = ((place, line) for place, kit in enumerate(kits) for line in kit if _LIGHT.search(line.name))
        bearer, light = next(lights, None) or (luck.below(len(kits)), torch)
        gifts[bearer].insert(0, light)
    return gifts


def _recruits(
    adventure: Adventure,
    classes: Sequence[CharacterClass],
    possessions: Deck[Carried],
    level: int | None,
    luck: Luck,
) -> Iterator[Recruit]:
    stock, recruiter = Stock(adventure), Recruiter(adventure.game, level, luck)
    shared = [stat.key for stat in adventure.game.rules.pregen.shared]
    kits = [stock.kit(each, luck) for each in classes]
    leanings = Counter(getattr(each, "favours", "") for each in classes)
    is_armed = False

    def shop(kit: Sequence[Carried], gifts: Sequence[Carried], stats: Scope) -> list[Carried]:
        # Until one who leads in the first stat is armed, a weapon comes before armour.
        return Shopper(adventure, stock, recruiter, stats).gear(kit, gifts, weapon_first=not is_armed)

    for each, kit, gifts in zip(
        classes, kits, _gifts(adventure, kits, possessions, stock.named(LIGHT), luck), strict=True
    ):
        favours = getattr(each, "favours", "")
        if shared and not favours:
            favours = min(luck.shuffled(shared), key=leanings.__getitem__)
            leanings[favours] += 1
        recruit = recruiter.recruit(favours, partial(shop, kit, gifts))
        is_armed |= [favours] == shared[:1] and any(line.kind == "weapon" for line in recruit.gear)
        yield recruit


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
        return f"{capitalised(other)}: {text}"
    text = re.sub(r"(^|[.!?] )\{other\}", lambda found: found[1] + capitalised(other), text)
    return text.replace("{other}", other)
