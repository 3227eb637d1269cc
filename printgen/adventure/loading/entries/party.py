"""Pregens: read, labelled and held to their game's rules."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from printgen.adventure.adventure import level_of
from printgen.adventure.loading.entries.catalogue import duplicate_name
from printgen.adventure.loading.entries.gear import GearList
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node, Null, Text
from printgen.games.game import Game
from printgen.games.legality import Referee, waivers
from printgen.model.creatures import Monster, Pregen
from printgen.model.fields import choose
from printgen.model.names import name_key
from printgen.model.packet import Packet
from printgen.support.mends import Fix, Mend
from printgen.support.problems import Position, Problems, quoted


def read_pregens(
    reader: Reader,
    game: Game,
    nodes: Iterable[Node],
    gear: GearList,
    packet: Packet,
    has_list: Callable[[str], bool],
) -> tuple[Pregen, ...]:
    """Returns those that are sound, each with its label.

    A list may be left out only if the game has no words of that kind to offer.
    """
    records = [record for node in nodes if (record := reader.record(game.pregen, node)) is not None]
    _check_names(reader, records)
    labels = label_all([(_line(record, "name"), _line(record, "class")) for record in records])
    rules, pregens = game.rules.pregen, []
    counted_lists = [each.key for each in rules.lists.values() if game.fixed(each.count, rules)]
    for record, label in zip(records, labels, strict=True):
        if game.levels and isinstance(record.get(game.levels.key, Null(record.at)), Null):
            record[game.levels.key] = Text(str(level_of(game, packet)), record.at)
        for key in counted_lists:
            if (record.get(key, "") == "" or isinstance(record[key], Null)) and has_list(key):
                reader.missing(f"the pregen {quoted(label)}", record.at, key)
        pregen = reader.entry(game.pregen, record, gear=gear.lines(record.get("gear")), label=label)
        if pregen is not None:
            pregens.append(_with_waivers(pregen, game, reader.problems) if pregen.waive else pregen)
    return tuple(pregens)


def _line(record: Keys, key: str) -> str:
    return " ".join((record.text(key) or "").split())


def _check_names(reader: Reader, records: Sequence[Keys]) -> None:
    seen: dict[str, Position] = {}
    for record in records:
        if name := record.text("name"):
            if name_key(name) in seen:
                duplicate_name(reader, name, record.at, seen[name_key(name)])
            seen.setdefault(name_key(name), record.at)


def label_all(pregens: Sequence[tuple[str, str]]) -> list[str]:
    """Gives each name and class a label that no other pregen has."""
    wanted = [name or class_ or f"Pregen {number}" for number, (name, class_) in enumerate(pregens, 1)]
    uses = Counter(map(name_key, wanted))
    numbers: Counter[str] = Counter()
    labels = []
    for label, (name, _) in zip(wanted, pregens, strict=True):
        key = name_key(label)
        if not name and uses[key] > 1:
            numbers[key] += 1
            while f"{key} {numbers[key]}" in uses:
                numbers[key] += 1
            label = f"{label} {numbers[key]}"
        labels.append(label)
    return labels


def _with_waivers(pregen: Pregen, game: Game, problems: Problems) -> Pregen:
    codes = []
    for typed in pregen.waive:
        with problems.catching(pregen.source.of("waive"), "a waiver"):
            codes.append(choose(typed, list(waivers(game))))
    return pregen.model_copy(update={"waive": tuple(dict.fromkeys(codes))})


def check_legality(
    game: Game, party: Sequence[Pregen], monsters: Iterable[Monster], problems: Problems
) -> None:
    """Reports each breach that is not waived.

    Working a creature's numbers out also finds any formula that goes wrong for it.
    """
    referee, waivable = Referee(game, party), waivers(game)
    for pregen in party:
        for at, code, cause, words, severity in referee.breaches(pregen):
            mend = Mend(words)
            if code in waivable:
                mend = Mend(
                    f"{words}, or overrule this",
                    in_a_terminal=f"{words}, or overrule this with `waive: [{code}]`",
                    fixes=(Fix("waive", pregen.name, code),),
                )
            if code not in pregen.waive:
                problems.add(severity, at, code, f"{pregen.label} {cause}", mend)
    for monster in monsters:
        for at, code, cause, words, severity in referee.breaches(monster):
            problems.add(severity, at, code, f"{monster.name} {cause}", words)
