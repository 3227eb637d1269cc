"""How a fight goes when fewer turn up, and the least change that puts it right."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from printgen.adventure.forecasts.lineup import Lineup, Numbers
from printgen.adventure.forecasts.simulation import MOST_ROUNDS, TRIALS, simulate, until_clear
from printgen.adventure.forecasts.verdict import FIGHTS, HARDNESS, Forecast

FEWEST_PLAYERS = 3
NEEDS_NO_ADVICE = ("Easy", "Fair")
HARD_ENOUGH = "Risky"
SEARCH_BLOWS = 40_000_000  # for one room; past them, a table gets its verdict and no advice


class SmallerTable(NamedTuple):
    """A table at which the verdict is not the whole party's."""

    players: int
    verdict: str
    mend: Numbers | None = None
    mended: str = ""  # the verdict then: the whole party's, unless no numbers give just that


class _OutOfWork(Exception):
    """The search has had its share of blows."""


class SmallerTables:
    """Every table from three players to one short of the whole party."""

    def __init__(self, lineup: Lineup, whole: Forecast, most_blows: int) -> None:
        self._lineup, self._wanted = lineup, whole.verdict
        self._blows_left = SEARCH_BLOWS if whole.fights >= 2 * TRIALS[0] else SEARCH_BLOWS // 8
        self.sizes = range(FEWEST_PLAYERS, lineup.party)
        # A fight that was too long to be fought in full has only a little to spare for them all.
        shares = 1 + len(self.sizes) // 6 if whole.fights == FIGHTS else 1 + 3 * len(self.sizes)
        self._most_blows = most_blows // shares

    def forecast(self, players: int) -> Forecast:
        """Simulates the fight in full, for a table of that size."""
        monsters, allies = self._lineup.fight(players)
        return simulate(monsters, self._most_blows, allies, FIGHTS)

    def _verdict(self, players: int, numbers: Numbers) -> str:
        monsters, allies = self._lineup.fight(players, numbers)
        found = until_clear(monsters, self._most_blows, allies)
        self._blows_left -= found.fights * (found.rounds or MOST_ROUNDS) * (players + sum(numbers.counts))
        return found.verdict

    def changed(self) -> list[SmallerTable]:
        """Returns the tables that have another verdict, the largest first."""
        tables = []
        for players in reversed(self.sizes):
            verdict = self._verdict(players, self._lineup.as_written(players))
            if verdict == self._wanted:
                continue
            table = SmallerTable(players, verdict)
            if verdict not in NEEDS_NO_ADVICE and HARDNESS[verdict] > HARDNESS[self._wanted]:
                with suppress(_OutOfWork):
                    table = self._mended(table)
            tables.append(table)
        return tables

    def eased(self) -> list[SmallerTable]:
        """Returns the whole party's table, if the fight is too hard for it and a change would do."""
        table = SmallerTable(self._lineup.party, self._wanted)
        if HARDNESS[table.verdict] > HARDNESS[HARD_ENOUGH]:
            self._wanted = HARD_ENOUGH
            with suppress(_OutOfWork):
                table = self._mended(table)
        return [table] if table.mend else []

    def _mended(self, table: SmallerTable) -> SmallerTable:
        """Gives a table the first numbers that bring just the verdict wanted, or else that pass it."""
        passed = []
        for numbers in self._options(table):
            passed.append(table._replace(mend=numbers, mended=self._verdict(table.players, numbers)))
            if passed[-1].mended == self._wanted:
                return passed[-1]
        return passed[0] if passed else table

    def _options(self, table: SmallerTable) -> Iterator[Numbers]:
        """Yields, from each ladder of changes, the first rung that reaches the verdict wanted."""
        start = self._lineup.as_written(table.players)

        def reaches(numbers: Numbers) -> bool:
            if self._blows_left < 0:
                raise _OutOfWork
            return HARDNESS[self._verdict(table.players, numbers)] <= HARDNESS[self._wanted]

        def first_rung(ladder: Sequence[Numbers]) -> int:
            # A change of one is the usual answer.
            return 0 if not ladder or reaches(ladder[0]) else bisect_left(ladder, True, 1, key=reaches)

        by_threat = sorted(range(len(start.counts)), key=lambda kind: -self._lineup.kinds[kind].threat)
        recounted = list(_recounted(start, by_threat))
        rung = first_rung(recounted)
        yield from recounted[rung : rung + 1]
        # Where one of the worst makes too much difference, a lesser kind may do; or else a weaker worst.
        finer = [list(_one_by_one(start, kind)) for kind in by_threat[1:4]]
        one_rung_short = recounted[rung - 1] if rung else start
        finer.append(list(_weakened(one_rung_short, by_threat[0])))
        for ladder in finer:
            yield from ladder[first_rung(ladder) :][:1]


def _with(values: tuple[int, ...], kind: int, value: int) -> tuple[int, ...]:
    return (*values[:kind], value, *values[kind + 1 :])


def _one_by_one(numbers: Numbers, kind: int) -> Iterator[Numbers]:
    """Yields the numbers with one fewer of that kind each time, down to one."""
    for fewer in range(numbers.counts[kind] - 1, 0, -1):
        yield numbers._replace(counts=_with(numbers.counts, kind, fewer))


def _recounted(numbers: Numbers, by_threat: Sequence[int]) -> Iterator[Numbers]:
    """The worst are thinned out first. Then whole kinds are left out, the least first, but for the worst."""
    for kind in by_threat:
        rungs = list(_one_by_one(numbers, kind))
        yield from rungs
        numbers = rungs[-1] if rungs else numbers
    for kind in reversed(by_threat[1:]):
        numbers = numbers._replace(counts=_with(numbers.counts, kind, 0))
        yield numbers


def _weakened(numbers: Numbers, kind: int) -> Iterator[Numbers]:
    for less in range(numbers.endurances[kind] - 1, 0, -1):
        yield numbers._replace(endurances=_with(numbers.endurances, kind, less))
