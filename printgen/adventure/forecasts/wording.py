"""Forecasts in the words that the book prints."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.lineup import Lineup, fighting, helping
from printgen.adventure.forecasts.outlook import Outlook
from printgen.adventure.forecasts.smaller_tables import SmallerTable
from printgen.adventure.forecasts.verdict import HARDNESS
from printgen.model.creatures import Pregen
from printgen.model.names import plural
from printgen.model.pages import Room
from printgen.support.problems import capitalised, counted, listed, unbroken_runs
from printgen.support.prose.markdown import escaped

MOST_NAMED = 3  # attacks, in one line; and tables that each get a line, though they say the same


class FightView(NamedTuple):
    """A fight's forecast, as the book and `odds` show it."""

    verdict: str
    odds: str
    summary: str  # the odds at more length, for `odds`
    uncounted: str
    other_tables: tuple[str, ...]  # a line for each, weaker or smaller, at which the verdict is another
    at_worst: str = ""  # the verdict of the weakest table, if that is harder
    by_run: tuple[str, ...] = ()  # each run's verdict, if they differ. `verdict` is then the hardest


Forecasts = Mapping[int, FightView]  # by their rooms' places, since two rooms may have one title


def policy(adventure: Adventure) -> str:
    """Returns what a forecast takes for granted."""
    if not (combat := adventure.combat):
        return f"{adventure.game.title} has no `fight`, so there are no forecasts."
    left_out = f"there are no {combat.rules.leaves_out}," if combat.rules.leaves_out else "there is no"
    words = (
        "A stand-up fight: the players go first and all strike the weakest enemy, enemies choose at random, "
        f"and {left_out} morale or cleverness."
    )
    if any(helping(adventure, room) for room in adventure.rooms):
        words += " Allies strike after the players."
    return f"{words} {adventure.game.words(combat.rules.assumes)}".strip()


def verdicts_explained(adventure: Adventure) -> str:
    """Returns what the book says, once, of all its verdicts."""
    party = counted(len(adventure.party), "pregen")
    if adventure.has_a_table_for_each_run:
        party = "each run’s own table, which takes its pregens in order"
    elif adventure.seated:
        party = escaped(listed((pregen.label for pregen in adventure.seated), "and"))
    return (
        f"Forecasts are for {party}. {escaped(policy(adventure))} Only numbers count: not tricks, special "
        "attacks or other abilities, nor anyone who has no stats or is only maybe there.\n\n"
        "**Easy** and **Fair** fights are won nine times in ten or more, and in an easy one it is rare "
        "for anyone to go down. A **Risky** one is mostly won, often at a cost. A **Dangerous** one may go "
        "either way, and a **Deadly** one is mostly lost."
    )


def _uncounted(adventure: Adventure, room: Room) -> str:
    """Returns what the fighters can do that has no numbers."""
    creatures = [group.monster for group in (*fighting(room.monsters), *helping(adventure, room))]
    attacks = list(dict.fromkeys(name for each in creatures for name in each.uncounted_attacks()))
    things = attacks if len(attacks) <= MOST_NAMED and all(attacks) else ["special attacks"]
    if any(each.trick for each in creatures):
        things.append("tricks")
    if any(each.notes or each.gm_notes or each.rulings for each in creatures):
        things.append("other abilities" if things else "abilities")
    things += [f"{group.monster.name} (no stats)" for group in room.allies if not group.monster.fights]
    if not helping(adventure, room):
        things += [f"{group.monster.name} (ally)" for group in fighting(room.allies)]
    things += [f"{group.monster.name} (maybe)" for group in room.maybe]
    return f"Not counted: {', '.join(things)}." if things else ""


def _all_of(name: str) -> str:
    is_definite = re.search(r"(?i)^the |['’]s ", name)
    return plural(name) if is_definite else f"the {plural(name)}"


def _one(name: str) -> str:
    """An imported monster may be called `Orcs`."""
    return f"of the {name}" if name.endswith("s") and plural(name) == name else name


def _advice(adventure: Adventure, room: Room, lineup: Lineup, table: SmallerTable) -> str:
    assert adventure.combat
    if not table.mend:
        return ""
    written = lineup.as_written(table.players)
    recounted, left_out, steps = [], [], []
    for kind, group in enumerate(fighting(room.monsters)):
        name, count, endurance = group.monster.name, table.mend.counts[kind], table.mend.endurances[kind]
        if not count:
            left_out.append(name if written.counts[kind] == 1 else _all_of(name))
        elif count != written.counts[kind]:
            recounted.append(f"1 {_one(name)}" if count == 1 else f"{count} {plural(name)}")
        if endurance != written.endurances[kind]:
            who = f"each {_one(name)}" if count > 1 else name
            steps.append(f"give {who} {adventure.combat.endurance_in_words(endurance)}")
    for verb, names in (("leave out", left_out), ("use", recounted)):
        if names:
            steps.insert(0, f"{verb} {listed(names, 'and')}")
    return f" {capitalised(', and '.join(steps))}. That makes it {table.mended}."


def _lines(tables: Sequence[tuple[int, str]]) -> Iterator[str]:
    """The tables come largest first. Many in a row that say the same share a line."""
    for words, alike in groupby(tables, lambda each: each[1]):
        for run in reversed(unbroken_runs(sorted(players for players, _ in alike))):
            if len(run) > MOST_NAMED:
                yield f"With {run[0]} to {run[-1]} players: {words}"
            else:
                yield from (f"With {players} players: {words}" for players in reversed(run))


def _weakest_line(adventure: Adventure, table: Sequence[Pregen], verdict: str) -> str:
    seated = set(map(id, table))
    unpicked = [pregen.label for pregen in adventure.pregens if id(pregen) not in seated]
    if len(unpicked) <= MOST_NAMED:
        return f"If nobody picks {listed(unpicked)}: {verdict}."
    return f"With the weakest {len(table)} pregens: {verdict}."


def fight_view(
    adventure: Adventure,
    room: Room,
    lineup: Lineup,
    found: Outlook,
    weakest: Sequence[Pregen],
    at_worst: str,
) -> FightView:
    """Words one fight's forecast. `at_worst` is the verdict of the `weakest` table."""
    verdict = found.whole.verdict
    tables = [
        (table.players, f"{table.verdict}.{_advice(adventure, room, lineup, table)}")
        for table in found.smaller
    ]
    lines = list(_lines(tables))
    if lineup.advice == "easier":
        lines = [f"Too hard?{_advice(adventure, room, lineup, table)}" for table in found.smaller]
    if HARDNESS[at_worst] > HARDNESS[verdict]:
        lines.insert(0, _weakest_line(adventure, weakest, at_worst))
    else:
        at_worst = ""
    return FightView(
        verdict, found.whole.brief, found.whole.summary, _uncounted(adventure, room), tuple(lines), at_worst
    )


def of_several_runs(runs: Sequence[tuple[int, FightView]]) -> FightView:
    """Joins the forecasts of one fight. Each run comes with its number of players."""
    views = dict(runs)
    hardest = max(views.values(), key=lambda view: HARDNESS[view.verdict])
    verdicts = tuple(view.verdict for _, view in runs)
    if len(set(verdicts)) == 1 and len({view.other_tables for view in views.values()}) == 1:
        return hardest
    lines = []
    for players, view in views.items():
        numbers = [number for number, (each, _) in enumerate(runs, 1) if each == players]
        noun = "Runs" if len(numbers) > 1 else "Run"
        who = f"{noun} {listed(numbers, 'and')}, {counted(players, 'player')}"
        lines.append(" ".join([f"{who}: {view.verdict}.", *view.other_tables]))
    return hardest._replace(other_tables=tuple(lines), by_run=verdicts if len(set(verdicts)) > 1 else ())
