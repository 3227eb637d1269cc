"""Gear in words: on a sheet, an item card, the price list and the screen."""

from collections.abc import Sequence
from typing import NamedTuple

from printgen.games.formulas.showing import signed
from printgen.games.game import Game
from printgen.games.views.scores import NO_NUMBER
from printgen.model.gear import Carried, Gear
from printgen.support.words import reworded, word

MOST_LINES_A_THING = 8  # a bigger heap is one line with its slots as a range


class GearLine(NamedTuple):
    """One writing line of a sheet's gear."""

    mark: str = ""
    name: str = ""
    detail: str = ""
    strong: bool = False


class GearSummary(NamedTuple):
    """The game's gear, for the screen: a table of what has numbers, and lists of the rest."""

    head: Sequence[str]
    rows: Sequence[Sequence[object]]
    lists: Sequence[tuple[str, Sequence[str]]]
    aside: str = ""


def gear_title(game: Game) -> str:
    """Returns the heading of a sheet's gear."""
    return reworded(game.rules.gear.title) or word("gear")


def _with_commas(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _condition(gear: Gear) -> str:
    helps = gear.helps.removeprefix("when ").removeprefix("When ")
    return f" {word('when', helps=helps)}" if helps else ""


def _worded_by_its_kind(game: Game, gear: Gear) -> str:
    kind = game.rules.gear.kinds.get(gear.kind)
    return game.words(kind.says, game.numbers | game.facts_of(gear)) if kind and kind.says else ""


def _numbers(gear: Gear) -> str:
    """`+1`, `d8` or `d8+1`."""
    return (f"d{gear.die}" if gear.die else "") + (signed(gear.bonus) if gear.bonus else "")


def _worth(game: Game, gear: Gear) -> str:
    """`+1 when climbing`."""
    if words := _worded_by_its_kind(game, gear):
        return words + _condition(gear)
    if gear.has_numbers:
        return _numbers(gear) + _condition(gear)
    return word("helps") + _condition(gear) if gear.helps else ""


def _price(game: Game, cost: int) -> str:
    return f"{cost} {reworded(game.rules.gear.money[0])}"


def _carried_name(line: Carried) -> str:
    return line.name if line.count == 1 else f"{line.name} ×{line.count}"


def _detail(game: Game, line: Carried) -> str:
    return _with_commas(_worth(game, line), word("stowed") if line.stowed else "")


def plain_lines(game: Game, gear: Sequence[Carried]) -> list[GearLine]:
    """Returns a line for each thing, in a game with no slots."""
    return [GearLine("", _carried_name(line), _detail(game, line), line.kind != "item") for line in gear]


def numbered_lines(game: Game, gear: Sequence[Carried], slots: int) -> list[GearLine]:
    """A line for each slot, and for any more that the gear fills."""
    lines, used = [], 0
    for line in gear:
        room = line.size * line.count
        marks = [(str(slot), slot) for slot in range(used + 1, used + room + 1)]
        if room > MOST_LINES_A_THING:
            marks = [(f"{used + 1}–{used + room}", used + room)]
        for number, (mark, last) in enumerate(marks):
            name, detail = ("", f"({line.name})") if number else (_carried_name(line), _detail(game, line))
            over = word("over_the_limit") if last > slots else ""
            lines.append(GearLine(mark, name, _with_commas(detail, over), line.has_numbers))
        used += room
    return lines + [GearLine(str(slot)) for slot in range(used + 1, slots + 1)]


def pockets(game: Game, gear: Sequence[Carried]) -> list[str]:
    """What takes no slot, and so has no numbered line."""
    return [f"{_carried_name(line)} {_detail(game, line)}".strip() for line in gear if not line.size]


def card_facts(game: Game, gear: Gear) -> list[str]:
    """What an item card says under its name."""
    facts = [word(gear.kind), _worth(game, gear)]
    if not _worded_by_its_kind(game, gear):
        facts = [" ".join(facts).strip()]
    if game.has_slots:
        facts.append(word("slots", count=gear.size) if gear.size else word("no_slot"))
    if gear.price and game.rules.gear.money:
        facts.append(_price(game, gear.price))
    return facts


def price_list(game: Game, shop: Sequence[Gear]) -> list[tuple[str, str, str]]:
    """A row for each price and bonus. A thing takes one slot, unless it says otherwise."""
    if not game.rules.gear.money:
        return []
    rows: dict[tuple[int, str], list[str]] = {}
    for gear in sorted(shop, key=lambda gear: (gear.cost, gear.bonus, gear.kind != "weapon")):
        facts = _with_commas(
            word(f"any_{gear.kind}") if gear.kind in ("armour", "shield") else "",
            _condition(gear).strip(),
            word("slots", count=gear.size) if game.has_slots and gear.size != 1 else "",
        )
        name = f"{gear.name} ({facts})" if facts else gear.name
        rows.setdefault((gear.cost, _numbers(gear)), []).append(name)
    return [
        (word("free") if game.gear_is_free else _price(game, cost), numbers, ", ".join(names))
        for (cost, numbers), names in rows.items()
    ]


def _summary_bonus(game: Game, gear: Gear) -> str:
    if not gear.has_numbers:
        return NO_NUMBER
    if gear.kind == "item" or gear.die or _worded_by_its_kind(game, gear):
        return _worth(game, gear)
    return f"{signed(gear.bonus)} {word(f'any_{gear.kind}')}{_condition(gear)}"


def gear_summary(game: Game, gear: Sequence[Gear]) -> GearSummary:
    """Returns the screen's list of gear. What has notes has a card of its own, and is not ordinary."""
    has_prices = bool(game.rules.gear.money) and any(each.cost for each in gear)
    listed, plain = [], []
    for each in gear:
        if each.has_numbers or (has_prices and each.cost):
            listed.append(each)
        elif not each.notes:
            plain.append(each)
    head = ["", word("gives" if game.rules.gear.has_dice else "bonus")]
    rows: list[list[object]] = [[each.name, _summary_bonus(game, each)] for each in listed]
    if game.has_slots:
        head.append(word("slots_heading"))
        rows = [[*row, each.size] for row, each in zip(rows, listed, strict=True)]
    if has_prices:
        head.append(word("price"))
        rows = [[*row, each.price or NO_NUMBER] for row, each in zip(rows, listed, strict=True)]
    lists: dict[str, list[str]] = {}
    for each in plain:
        title = word("weapons" if each.kind == "weapon" else "ordinary_gear")
        if game.has_slots:
            title = word("slots_each", count=each.size) if each.size else word("takes_no_slot")
        lists.setdefault(title, []).append(each.name)
    aside = word("prices_in", money=reworded(game.rules.gear.money[0])) if has_prices else ""
    return GearSummary(head, rows, list(lists.items()), aside)
