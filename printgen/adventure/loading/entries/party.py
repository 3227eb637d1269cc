"""Pregens: read, labelled and held to their game's rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from printgen.adventure.loading.entries.catalogue import duplicate_name
from printgen.adventure.loading.entries.gear import GearList
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node, Null, Text
from printgen.games.protocol import HouseRules, System
from printgen.model.creatures import Pregen
from printgen.model.fields import choose
from printgen.model.names import name_key
from printgen.model.packet import Packet
from printgen.support.mends import Fix, Mend
from printgen.support.problems import Position, Problems


def read_pregens(
    reader: Reader, system: System[Any, Any], nodes: Iterable[Node], gear: GearList, packet: Packet
) -> tuple[Pregen, ...]:
    records = [record for node in nodes if (record := reader.record(system.pregen, node)) is not None]
    _check_names(reader, records)
    labels = label_all([(_line(record, "name"), _line(record, "class")) for record in records])
    pregens = []
    for record, label in zip(records, labels, strict=True):
        if system.levels and isinstance(record.get(system.levels.key, Null(record.at)), Null):
            record[system.levels.key] = Text(str(packet.level), record.at)
        pregen = reader.entry(system.pregen, record, gear=gear.lines(record.get("gear")), label=label)
        if pregen is not None:
            pregens.append(_with_waivers(pregen, system, reader.problems) if pregen.waive else pregen)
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


def _with_waivers(pregen: Pregen, system: System[Any, Any], problems: Problems) -> Pregen:
    codes = []
    for typed in pregen.waive:
        with problems.catching(pregen.source.of("waive"), "a waiver"):
            codes.append(choose(typed, list(system.legality_codes)))
    return pregen.model_copy(update={"waive": tuple(dict.fromkeys(codes))})


def check_legality(
    system: System[Any, Any], party: Sequence[Pregen], house_rules: HouseRules, problems: Problems
) -> None:
    for breach in system.breaches(party, house_rules):
        cause = f"{breach.pregen.label} {breach.cause}"
        mend = Mend(
            f"{breach.mend}, or overrule this",
            in_a_terminal=f"{breach.mend}, or overrule this with `waive: [{breach.code}]`",
            fixes=(Fix("waive", breach.pregen.name, breach.code),),
        )
        problems.add(system.legality_codes[breach.code], breach.at, breach.code, cause, mend)
