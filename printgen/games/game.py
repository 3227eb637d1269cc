"""A game as one adventure plays it: its definition, with that adventure's numbers and house rules."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from printgen.games import models
from printgen.games.carrying import gear_facts
from printgen.games.definition import SLOTS, CreatureRules, Definition, Saying, StatRule
from printgen.games.formulas.terms import Formula, Scope, Value
from printgen.games.formulas.wording import Wording
from printgen.games.formulas.working import worked_out
from printgen.games.registry import BUNDLED
from printgen.model.creatures import Attack, Monster, Pregen
from printgen.model.gear import KINDS, Carried, Gear
from printgen.model.generator import CharacterClass, Generator
from printgen.support import limits
from printgen.support.words import AS_WRITTEN, reworded, translating, word

MOST_REMEMBERED = 20_000  # sets of values


class Levels(NamedTuple):
    """The levels of a game that has them."""

    key: str  # the pregen's field that `packet.level` stands in for
    allowed: range
    usual: int


@dataclass(frozen=True, eq=False)
class Game:
    """Any method that works out a formula may raise `ProblemError`."""

    rules: Definition
    folders: tuple[Path, ...]  # that of the game that it is based on, if any, and then its own
    changes: Mapping[str, int | str] = field(default_factory=dict)  # the adventure's own `numbers`
    house_rules: frozenset[str] = frozenset()
    _values: dict[object, Scope] = field(default_factory=dict, init=False, repr=False)

    @property
    def name(self) -> str:
        """Its short name, for JSON."""
        return self.rules.game

    @property
    def title(self) -> str:
        return reworded(self.rules.title)

    @property
    def credit(self) -> str:
        return reworded(self.rules.credit)

    @property
    def long_credit(self) -> str:
        """For the bookmark and the screen, which carry the rules themselves."""
        return reworded(self.rules.long_credit) or self.credit

    @property
    def is_bundled(self) -> bool:
        return self.folders[-1] in BUNDLED.values()

    def system_in(self, folder: Path) -> str:
        """What `system:` must say in a file in that folder."""
        if self.is_bundled:
            return self.folders[-1].name
        try:
            path = Path(os.path.relpath(self.folders[-1].resolve(), folder.resolve())).as_posix()
        except ValueError:  # they are on two of Windows' drives
            return self.folders[-1].resolve().as_posix()
        return path if path.partition("/")[0] in (".", "..") else f"./{path}"

    @cached_property
    def numbers(self) -> dict[str, Value]:
        """What any formula may use: the game's numbers, under two names, and the house rules' switches."""
        settings = dict(self.rules.numbers)
        for name, rule in self.rules.house_rules.items():
            if name in self.house_rules:
                settings |= rule.numbers
        values: dict[str, Value] = {name: setting.is_ for name, setting in settings.items()}
        values.update(self.changes)
        switches = {name: int(name in self.house_rules) for name in self.rules.house_rules}
        scope = {**switches, **values, **{f"numbers.{name}": value for name, value in values.items()}}
        for name, setting in settings.items():
            if isinstance(setting.is_, str) and name not in self.changes:
                with translating(AS_WRITTEN):
                    scope[name] = scope[f"numbers.{name}"] = setting.wording.filled(scope)
        return scope

    def number(self, formula: Formula | None, scope: Scope | None = None) -> int | None:
        """Works a formula out, from the `scope` or else from the game's numbers."""
        if formula is None:
            return None
        return worked_out(formula, self.numbers if scope is None else scope)

    def words(
        self, wording: Wording | None, scope: Scope | None = None, labels: Mapping[str, str] = {}
    ) -> str:
        """Fills in some text, from the `scope` or else from the game's numbers."""
        if not wording:
            return ""
        return wording.filled(self.numbers if scope is None else scope, labels)

    def first_said(self, sayings: Iterable[Saying], scope: Scope) -> str:
        """Returns the words of the first that applies."""
        applying = (each for each in sayings if not each.when or worked_out(each.when, scope))
        return next(filter(None, (each.says.filled(scope) for each in applying)), "")

    def fixed(self, formula: Formula | None, rules: CreatureRules) -> int | None:
        """Its value, if that is the same for every creature."""
        if formula and all(name in self.numbers_for(rules) for name in formula.names):
            return self.number(formula)
        return None

    def numbers_for(self, rules: CreatureRules) -> dict[str, Value]:
        """Returns the game's numbers, as a creature's formulas see them.

        A creature's own number hides the game's of the same name.
        """
        own = rules.scores.keys() | rules.workings.keys()
        return {name: value for name, value in self.numbers.items() if name not in own}

    def _limits(self, stat: StatRule, rules: CreatureRules) -> models.StatLimits:
        """A limit that has a `code` may be waived, so it is for `legality` to find."""
        if stat.code:
            return models.StatLimits(None, None)
        return models.StatLimits(self.fixed(stat.min, rules), self.fixed(stat.max, rules))

    @cached_property
    def pregen(self) -> type[Pregen]:
        """The model of its pregens."""
        rules = self.rules.pregen
        return models.pregen_model(rules, lambda stat: self._limits(stat, rules))

    @cached_property
    def monster(self) -> type[Monster]:
        """The model of its monsters."""
        rules = self.rules.monster
        return models.monster_model(rules, lambda stat: self._limits(stat, rules))

    @cached_property
    def character_class(self) -> type[CharacterClass]:
        """The model of its generator's classes."""
        return models.class_model(self.rules.pregen)

    @cached_property
    def generator(self) -> type[Generator]:
        """The model of its generator."""
        return models.generator_model(self.rules.pregen)

    @cached_property
    def levels(self) -> Levels | None:
        """Its levels, if it has any."""
        rules = self.rules.pregen
        if not (stat := rules.level_stat):
            return None
        least, most, usual = (self.fixed(each, rules) for each in (stat.min, stat.max, stat.default))
        if usual is None:
            usual = 1 if least is None else least
        if least is None:
            least = min(usual, 1)
        return Levels(stat.key, range(least, (limits.STAT if most is None else most) + 1), usual)

    @property
    def has_slots(self) -> bool:
        """Whether a pregen has a backpack of numbered lines."""
        return SLOTS in self.rules.pregen.scores

    @property
    def gear_kinds(self) -> tuple[str, ...]:
        """Its kinds of gear. Any game has plain items."""
        return (*self.rules.gear.kinds, "item") if self.rules.gear.kinds else KINDS

    @cached_property
    def gear_is_free(self) -> bool:
        return bool(self.number(self.rules.gear.free))

    def usual_die(self, kind: str) -> int:
        """Returns the die of gear that states none, which is also that of bare hands."""
        rules = self.rules.gear.kinds.get(kind)
        return self.number(rules.die if rules else None) or 0

    def facts_of(self, gear: Gear) -> dict[str, int]:
        """Returns what a formula knows of one line of gear."""
        return {name: getattr(gear, name) for name in self.rules.gear.line_facts}

    def gear_defaults(self, gear: Gear) -> dict[str, int]:
        """Its numbers, as its kind gives those that it does not state."""
        kind = self.rules.gear.kinds.get(gear.kind)
        if not kind:
            return {}
        scope, defaults = self.numbers | self.facts_of(gear), {}
        for key in ("bonus", "die", "size", "cost"):
            if key in gear.model_fields_set:
                continue
            if (number := self.number(getattr(kind, key), scope)) is not None:
                defaults[key] = scope[key] = number
        return defaults

    @cached_property
    def _working_order(self) -> dict[CreatureRules, list[tuple[str, Formula]]]:
        orders: dict[CreatureRules, list[tuple[str, Formula]]] = {}
        for rules in (self.rules.pregen, self.rules.monster):
            formulas = rules.formulas
            order = TopologicalSorter({name: formula.names for name, formula in formulas.items()})
            orders[rules] = [(name, formulas[name]) for name in order.static_order() if name in formulas]
        return orders

    def _worked_through(self, rules: CreatureRules, given: Scope) -> Scope:
        """Each formula comes after those that it uses. Creatures with the same numbers share the result."""
        key = (rules, *given.items())
        if (known := self._values.get(key)) is not None:
            return known
        scope = {**self.numbers, **given}
        for name, formula in self._working_order[rules]:
            if given.get(name) is None:
                scope[name] = worked_out(formula, scope)
        if len(self._values) > MOST_REMEMBERED:
            self._values.clear()
        self._values[key] = scope
        return scope

    def pregen_values(self, stats: Scope, gear: Sequence[Carried] = ()) -> Scope:
        """All that a pregen's formulas may use. A stat that is not given has its default, or no value."""
        rules = self.rules.pregen
        given = {name: stats.get(name) for name in rules.stats}
        return self._worked_through(rules, given | gear_facts(gear, is_free=self.gear_is_free))

    def monster_values(self, stats: Scope, attack: Attack | None = None) -> Scope:
        """All that a monster's formulas may use. `attack.wounds` is that number of this attack."""
        rules = self.rules.monster
        scope = dict(self._worked_through(rules, {name: stats.get(name) for name in rules.stats}))
        for name, stat in rules.attacks.items():
            stated = getattr(attack, stat.key, None)
            scope[f"attack.{name}"] = self.number(stat.default, scope) if stated is None else stated
        return scope

    def rules_of(self, creature: Pregen | Monster) -> CreatureRules:
        """Returns the rules for its kind of creature."""
        return self.rules.pregen if isinstance(creature, Pregen) else self.rules.monster

    def stated(self, creature: Pregen | Monster) -> dict[str, int]:
        """Returns the stats that were given for it."""
        stats = {name: getattr(creature, stat.key) for name, stat in self.rules_of(creature).stats.items()}
        return {name: value for name, value in stats.items() if value is not None}

    def values_of(self, creature: Pregen | Monster) -> Scope:
        """Returns all of a creature's numbers, given or worked out."""
        if isinstance(creature, Pregen):
            return self.pregen_values(self.stated(creature), creature.gear)
        return self.monster_values(self.stated(creature), next(iter(creature.attacks), None))

    def turn_order(self, party: Sequence[Pregen]) -> list[tuple[str, Pregen]]:
        """The party as the roster lists it, each with its place if the game has initiative."""
        if not (formula := self.rules.pregen.turn_order):
            return [("", pregen) for pregen in party]
        scored = [(self.number(formula, self.values_of(pregen)) or 0, pregen) for pregen in party]
        scored.sort(key=lambda pair: -pair[0])
        scores = [score for score, _ in scored]
        said = {}
        for score in set(scores):
            place = scores.index(score) + 1
            said[score] = word("tied", place=place) if scores.count(score) > 1 else str(place)
        return [(said[score], pregen) for score, pregen in scored]

    def might(self, monster: Monster) -> int:
        """Monsters are ranked by this. Unless the game says, it is their first stat."""
        rules, values = self.rules.monster, self.values_of(monster)
        might = self.number(rules.size.by, values) if rules.size else values[next(iter(rules.stats))]
        return might if isinstance(might, int) else 0

    def size_of(self, monster: Monster) -> str:
        """Returns the size of its standee."""
        sizing = self.rules.monster.size
        if monster.size or not (sizing and monster.fights):
            return monster.size or "medium"
        for size, least in (("huge", sizing.huge), ("large", sizing.large), ("medium", sizing.medium)):
            if least and self.might(monster) >= (self.number(least) or 0):
                return size
        return "small" if sizing.medium else "medium"
