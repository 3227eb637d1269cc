"""Whether a creature keeps to its game: each stat's limits, each list's count, and the `checks`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.games.carrying import GEAR_FACTS
from printgen.games.definition import SLOTS, Check, CreatureRules, StatRule, WordList, label_of
from printgen.games.formulas.terms import Scope
from printgen.games.game import Game
from printgen.model.creatures import Monster, Pregen
from printgen.model.gear import Carried
from printgen.model.names import name_key
from printgen.support import limits
from printgen.support.problems import Position, Severity, listed, quoted

PARTY_LEVEL = "party_level"


class Breach(NamedTuple):
    """A rule that a creature breaks. Its cause follows the creature's name."""

    at: Position
    code: str
    cause: str
    mend: str
    severity: Severity = "error"


def code_of(rule: Check | WordList) -> str:
    """Returns the code of a breach of this rule."""
    return rule.typed if isinstance(rule, Check) else rule.code or f"{rule.key.replace('_', '-')}-count"


def waivers(game: Game) -> dict[str, str]:
    """Each code that a pregen may waive, as the roster words it."""
    rules = game.rules.pregen
    worded = {stat.code: f"{stat.title} set by the GM" for stat in rules.stats.values() if stat.code}
    worded |= {code_of(each): f"{each.title} set by the GM" for each in rules.lists.values() if each.count}
    return worded | {
        code_of(check): check.waiver or f"{label_of(check.typed)}: waived" for check in rules.checks.values()
    }


def is_within_limits(game: Game, stat: StatRule, values: Scope) -> bool:
    """Whether a stat keeps to its `min` and `max`. One with no value does."""
    value, least, most = values[stat.name], game.number(stat.min, values), game.number(stat.max, values)
    if not isinstance(value, int):
        return True
    return (least is None or value >= least) and (most is None or value <= most)


def failures(
    game: Game, check: Check, values: Scope, gear: Sequence[Carried]
) -> Iterator[tuple[Scope, Carried | None]]:
    """Yields the values with which the check fails, and the line of gear if it is for `each`.

    A check on a number that was not given does not apply.
    """
    cases: list[tuple[Scope, Carried | None]] = [(values, None)]
    if check.each:
        lines = (line for line in gear if line.kind in check.each and not line.stowed)
        cases = [({**values, **game.facts_of(line), "item": line.name}, line) for line in lines]
    for scope, line in cases:
        if (not check.when or game.number(check.when, scope)) and game.number(check.holds, scope) == 0:
            yield scope, line


def names_in(check: Check) -> tuple[str, ...]:
    """Returns all the names that a check uses."""
    return (*check.holds.names, *(check.when.names if check.when else ()))


class Referee:
    """Holds the creatures of one adventure to their game."""

    def __init__(self, game: Game, party: Sequence[Pregen]) -> None:
        self._game = game
        self._party_levels = {
            check: self._level_of(party, code_of(check))
            for check in game.rules.pregen.checks.values()
            if game.levels
        }

    def _level_of(self, party: Sequence[Pregen], code: str) -> int | None:
        """That of most of the party. One who has the waiver is the odd one out by choice, and has no say."""
        levels = self._game.levels
        assert levels
        theirs = (getattr(pregen, levels.key) for pregen in party if code not in pregen.waive)
        counts = Counter(level for level in theirs if level in levels.allowed)
        return max(counts, key=counts.__getitem__, default=None)

    def breaches(self, creature: Pregen | Monster) -> list[Breach]:
        """Returns the rules that it breaks.

        A stat that is out of its limits would fail its code's check too, and is said once.
        """
        rules, values = self._game.rules_of(creature), self._game.values_of(creature)
        found = {breach.code: breach for breach in reversed(list(self._limits(creature, rules, values)))}
        checks = [check for check in rules.checks.values() if code_of(check) not in found]
        return [
            *found.values(),
            *self._counts(creature, rules, values),
            *(breach for check in checks for breach in self._check(creature, check, values)),
        ]

    def _limits(self, creature: Pregen | Monster, rules: CreatureRules, values: Scope) -> Iterator[Breach]:
        for name, stat in rules.stats.items():
            if getattr(creature, stat.key) is not None and not is_within_limits(self._game, stat, values):
                least, most = (self._game.number(each, values) for each in (stat.min, stat.max))
                allowed = f"from {least} to {most}"
                if least is None or most is None:
                    allowed = f"{most} or less" if least is None else f"{least} or more"
                at, cause = creature.source.of(stat.key), f"has {stat.title} {values[name]}"
                yield Breach(at, stat.code or "bad-value", cause, f"make `{stat.key}` {allowed}")
        for name, score in rules.scores.items():
            value = values[name]
            if (score.track or name == SLOTS) and isinstance(value, int) and value > limits.HIT_POINTS:
                cause = f"has {score.title} {value:,}, which is too many to print"
                at = self._place(creature, [name])
                yield Breach(at, "limit", cause, f"keep it to {limits.HIT_POINTS}")

    def _counts(self, creature: Pregen | Monster, rules: CreatureRules, values: Scope) -> Iterator[Breach]:
        """A list that is left out altogether is lines to write on."""
        for each in rules.lists.values():
            words, count = getattr(creature, each.key), self._game.number(each.count, values)
            if count is None or each.key not in creature.source.fields:
                continue
            cause = f"has {len(words)} under `{each.key}`"
            if repeats := [word for word, uses in Counter(map(name_key, words)).items() if uses > 1]:
                cause = f"has {quoted(repeats[0])} twice under `{each.key}`"
            if repeats or len(words) != max(count, 0):
                mend = f"list {count} different ones"
                yield Breach(creature.source.of(each.key), code_of(each), cause, mend)

    def _check(self, creature: Pregen | Monster, check: Check, values: Scope) -> Iterator[Breach]:
        game = self._game
        gear = creature.gear if isinstance(creature, Pregen) else ()
        values = {**values, PARTY_LEVEL: self._party_levels.get(check)}
        for scope, line in failures(game, check, values, gear):
            facts = [f"{name} is {scope[name]}" for name in check.holds.names]
            since = f", since {listed(facts, 'and')}" if facts else ""
            cause = game.words(check.says, scope) or f"breaks the rule `{check.holds.text}`{since}"
            mend = game.words(check.mend, scope) or "change it so that it keeps the rule"
            at = line.source.at if line else self._place(creature, check.holds.names)
            severity: Severity = "warning" if check.severity == "warning" else "error"
            yield Breach(at, code_of(check), cause, mend, severity)

    def _place(self, creature: Pregen | Monster, names: Sequence[str]) -> Position:
        """Where the GM typed the first thing that goes into these numbers."""
        rules, typed = self._game.rules_of(creature), creature.source.fields
        for name in (each for first in names for each in rules.behind(first)):
            if name in rules.stats and rules.stats[name].key in typed:
                return typed[rules.stats[name].key]
            if name in GEAR_FACTS and "gear" in typed:
                return typed["gear"]
        return creature.source.at
