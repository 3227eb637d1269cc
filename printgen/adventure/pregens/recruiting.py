"""Rolls one pregen's stats and gear, again and again until the game's limits and checks hold."""

from collections import Counter
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from printgen.adventure.pregens.luck import Luck
from printgen.games.carrying import GEAR_FACTS, SLOTS_USED
from printgen.games.definition import SLOTS, Check, Clause
from printgen.games.formulas.terms import Constant, Scope, Term, Throw, Value, terms_in
from printgen.games.formulas.working import worked_out
from printgen.games.game import Game
from printgen.games.legality import PARTY_LEVEL, failures, is_within_limits, names_in
from printgen.model.gear import Carried
from printgen.support import limits
from printgen.support.problems import ProblemError, refusal

MOST_TRIES, MOST_STEPS = 5_000, 300_000  # for one pregen; a game of many long formulas gets fewer tries
FAVOURED, UNTOUCHED, OTHER = 2, 3, 1  # how likely each stat is to get a point of a share

Broken = frozenset[Clause]
# Lines of gear that are alike in these get the same verdict.
_AS_CHECKS_SEE_IT = attrgetter(
    "kind", "bonus", "die", "size", "cost", "count", "found", "is_in_use", "stowed"
)


class Recruit(NamedTuple):
    """One pregen's stats, by their keys, and its gear."""

    stats: dict[str, int]
    gear: list[Carried]


def _dice_in(term: Term) -> int:
    """The most that it rolls. Any other term is about as much work as one die."""
    match term:
        case Throw(Constant(int(number))):
            return number
        case Throw():
            return limits.DICE
    return 1


class Recruiter:
    """Rolls the pregens of one game and level."""

    def __init__(self, game: Game, level: int | None, luck: Luck) -> None:
        self._game, self._rules, self._level, self._luck = game, game.rules.pregen, level, luck
        for stat in self._rules.unrolled:
            cause = f"nothing says how to roll `{stat.key}`, so there can be no random pregens"
            mend = f"under `pregen`, add `random: {{{stat.key}: 1d6}}`, or give it a `default`"
            raise refusal(stat.source.at, "random", cause, mend)
        checks = self._rules.checks.values()
        self._about_gear = frozenset(check for check in checks if self._is_about_gear(check))
        self._tries = min(MOST_TRIES, max(MOST_STEPS // self._steps_a_try(), 1))
        self._verdicts: dict[object, Broken] = {}

    def _steps_a_try(self) -> int:
        """About how much work one try is. It is counted and never timed, so every machine agrees."""
        rules = self._rules
        formulas = [*rules.formulas.values(), *(check.holds for check in rules.checks.values())]
        terms = sum(1 for formula in formulas for _ in terms_in(formula.term))
        steps = terms * (1 + len(rules.random)) // 2 + len(rules.stats)
        values = self._game.pregen_values({rules.level_stat.name: self._level} if rules.level_stat else {})
        for rolled in rules.random.values():
            steps += sum(map(_dice_in, terms_in(rolled.is_.term)))
        if rules.share:
            points = worked_out(rules.share.points, values, lambda sides: sides) or 0
            steps += min(max(points, 0), limits.HIT_POINTS) * len(rules.shared)
        return steps

    def _is_about_gear(self, check: Check) -> bool:
        return bool(check.each) or any(name in GEAR_FACTS for name in self._rules.behind(*names_in(check)))

    def broken(self, stats: Scope, gear: Sequence[Carried]) -> Broken:
        """The limits and checks that fail. Nobody is rolled with more than their slots hold."""
        key = (*stats.items(), *map(_AS_CHECKS_SEE_IT, gear))
        if key not in self._verdicts:
            game, rules = self._game, self._rules
            values = {**game.pregen_values(stats, gear), PARTY_LEVEL: self._level}
            broken: set[Clause] = {
                rules.stats[name] for name in stats if not is_within_limits(game, rules.stats[name], values)
            }
            broken |= {check for check in rules.checks.values() if any(failures(game, check, values, gear))}
            slots, used = values.get(SLOTS), values[SLOTS_USED]
            if game.has_slots and isinstance(slots, int) and isinstance(used, int) and used > max(slots, 0):
                broken.add(game.rules.gear)
            self._verdicts[key] = frozenset(broken)
        return self._verdicts[key]

    def recruit(self, favours: str, shop: Callable[[Scope], list[Carried]]) -> Recruit:
        """Rolls one legal pregen. `shop` chooses gear for a pregen of those stats. Raises `ProblemError`."""
        faults: Counter[Clause] = Counter()
        failed_sum: ProblemError | None = None
        for _ in range(self._tries):
            try:
                stats = self._stats(favours)
                if not (broken := self.broken(stats, ()) - self._about_gear):
                    gear = shop(stats)
                    broken = self.broken(stats, gear)
            except ProblemError as error:
                failed_sum = error  # a roll that the limits forbid may well divide by zero
                continue
            if not broken:
                keys = {name: stat.key for name, stat in self._rules.stats.items()}
                rolled = {
                    key: value for name, key in keys.items() if isinstance(value := stats.get(name), int)
                }
                return Recruit(rolled, gear)
            faults.update(sorted(broken, key=lambda clause: clause.typed))
        if failed_sum and not faults:
            raise failed_sum
        raise self._never_legal(faults.most_common(1)[0][0])

    def _never_legal(self, fault: Clause) -> ProblemError:
        rule = f"the check `{fault.typed}`" if isinstance(fault, Check) else f"the limits of `{fault.typed}`"
        level = "" if self._level is None else f" of level {self._level}"
        cause = f"no random pregen{level} was legal in {self._tries:,} tries"
        cause += f": most broke {rule}, at {fault.source.at}"
        typed = self._rules.source.fields
        at = typed.get("random") or typed.get("share") or fault.source.at
        mend = "change `random` so that it can keep that rule: work the last stat out from the others, say"
        return refusal(at, "random", cause, mend)

    def _stats(self, favours: str) -> Scope:
        game, rules = self._game, self._rules
        stats: dict[str, Value] = {}
        if rules.level_stat and self._level is not None:
            stats[rules.level_stat.name] = self._level
        stats |= self._share(game.pregen_values(stats), favours)
        for name, stat in rules.stats.items():
            if stat.is_required and name not in stats and name not in rules.random:
                values = game.pregen_values(stats)
                least, most = (game.number(each, values) or 0 for each in (stat.min, stat.max))
                stats[name] = least + self._luck.below(most - least + 1)
        for name, rolled in rules.random.items():
            if rules.stats[name] is not rules.level_stat:
                stats[name] = worked_out(rolled.is_, game.pregen_values(stats), self._luck.die)
        return stats

    def _share(self, values: Scope, favours: str) -> dict[str, int]:
        """Hands out points one by one. The favoured stat stays ahead of the rest, if its limit lets it."""
        game, shared = self._game, self._rules.shared
        if not (self._rules.share and shared):
            return {}
        least = {stat.name: game.number(stat.min, values) or 0 for stat in shared}
        most = {stat.name: game.number(stat.max, values) for stat in shared}
        best = next((stat.name for stat in shared if stat.key == favours), shared[0].name)
        points, total = dict(least), worked_out(self._rules.share.points, values, self._luck.die) or 0
        for _ in range(min(total - sum(least.values()), limits.HIT_POINTS)):
            open_ = [name for name, top in most.items() if top is None or points[name] < top]
            draw = [best] * FAVOURED if best in open_ else []
            for name in open_:
                if name != best and (points[name] + 1 < points[best] or best not in open_):
                    draw += [name] * (UNTOUCHED if points[name] == least[name] else OTHER)
            if draw:
                points[draw[self._luck.below(len(draw))]] += 1
        return points
