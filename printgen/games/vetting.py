"""Finds what is wrong with a game that reads well: a name that means nothing, a circle, dice out of place."""

import re
from collections.abc import Collection, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from printgen.games.carrying import GEAR_FACTS
from printgen.games.definition import Clause, CreatureRules, Definition, GameTable, Saying, Setting
from printgen.games.formulas.parsing import CONNECTIVES, CONSTANTS, DICE
from printgen.games.formulas.terms import Formula, Operation, Variable, terms_in
from printgen.games.formulas.wording import Wording, is_an_average
from printgen.games.game import Game
from printgen.games.legality import PARTY_LEVEL
from printgen.games.old_school.conversion import OLD_SCHOOL_NUMBERS, RULINGS
from printgen.model.creatures import Attack, Monster, Pregen
from printgen.model.entry import Entry
from printgen.model.gear import KINDS
from printgen.model.generator import CharacterClass, Generator
from printgen.model.names import keyword, nearest
from printgen.support.mends import Mend, replacing
from printgen.support.problems import Mistake, Position, Problems, listed, quoted

Known = Collection[str]
MOST_OFFERED = 12  # names, in a mend
_NO_DICE = "dice go in `rolls`, `random` and the blows of a `fight`, so use a plain number here"
_RESERVED = (*GEAR_FACTS, PARTY_LEVEL, "art", "class", "favours", "numbers")


def _instead(typed: str, known: Known) -> Mend | str:
    """`threat` in a fight is `monster.threat`, however unlike they look."""
    plain = sorted(name for name in known if "numbers." not in name)
    same = [name for name in plain if name.rpartition(".")[2] == typed.rpartition(".")[2]]
    if len(same) > 1:
        return f"write {listed(f'`{name}`' for name in same)}"
    if guess := next(iter(same), None) or nearest(typed, plain):
        return replacing(typed, guess, f"`{guess}`")
    own = [name for name in plain if name.rpartition(".")[2] not in GEAR_FACTS]
    if 0 < len(own) <= MOST_OFFERED:
        return f"use {listed(own)}, or add it to the game"
    return "add it to the game, under `numbers`, `stats` or `derived`"


class Vocabulary:
    """The names that formulas in one place may use. Those that hold words are only for text."""

    def __init__(self, numbers: Iterable[str], words: Iterable[str], problems: Problems) -> None:
        self._numbers, self._words, self._problems = set(numbers), set(words), problems

    @classmethod
    def of(cls, rules: Definition, problems: Problems) -> "Vocabulary":
        """Those that any formula of the game may use."""
        numbers, words = set(rules.house_rules), set[str]()
        for name, setting in rules.numbers.items():
            (numbers if isinstance(setting.is_, int) else words).update([name, f"numbers.{name}"])
        return cls(numbers, words, problems)

    def and_(self, *numbers: str, words: Iterable[str] = ()) -> "Vocabulary":
        """Returns these names, and some more."""
        return Vocabulary({*self._numbers, *numbers}, {*self._words, *words} - set(numbers), self._problems)

    def without_words(self) -> "Vocabulary":
        """Returns just the names of numbers."""
        return Vocabulary(self._numbers, (), self._problems)

    def formulas(self, *formulas: Formula | None, dice: bool = False) -> None:
        """Reports what is wrong with each formula."""
        for formula in filter(None, formulas):
            with self._problems.catching(formula.at):
                self._vet(formula)
                if formula.has_dice and not dice:
                    raise Mistake(
                        f"{quoted(formula.text)} has dice, where none are rolled", _NO_DICE, "formula"
                    )

    def texts(self, *texts: Wording | None) -> None:
        """Reports what is wrong in the braces of each text."""
        for formula in (each for text in texts if text for each in text.formulas):
            if not (isinstance(formula.term, Variable) and formula.term.name in self._words):
                with self._problems.catching(formula.at):
                    self._vet(formula, may_average=is_an_average(formula))

    def sayings(self, sayings: Iterable[Saying]) -> None:
        """Reports what is wrong with each saying, or with its `when`."""
        for saying in sayings:
            self.texts(saying.says)
            self.formulas(saying.when)

    def _vet(self, formula: Formula, *, may_average: bool = False) -> None:
        shown = quoted(formula.text)
        for name in formula.names:
            if name in self._words:
                cause = f"{shown} does a sum with `{name}`, which is words under `numbers`"
                raise Mistake(cause, "make that a whole number", "formula")
            if name not in self._numbers:
                cause = f"`{name}` means nothing here"
                if not isinstance(formula.term, Variable):
                    cause = f"{shown} has `{name}`, which means nothing here"
                raise Mistake(cause, _instead(name, self._numbers | self._words), "unknown-name")
        for term in terms_in(formula.term):
            is_a_mean = isinstance(term, Operation) and term.sign == "average"
            if is_a_mean and not (may_average and term is formula.term):
                cause = f"{shown} does a sum with an average, which is not a whole number"
                raise Mistake(
                    cause, "`average` can only be all that is in the braces of some text", "formula"
                )
        for after in re.findall(r"(?i)\bnot[ -]+(\w+)", formula.text):
            if (name := keyword(f"not_{after}")) in self._numbers:
                mend = f"write `{name}` for that stat, or `not ({after})`"
                raise Mistake(f"{shown} could be read two ways", mend, "formula")


def vet_changes(rules: Definition, changes: Iterable[Setting], problems: Problems) -> list[Setting]:
    """Returns those that are sound, of a house rule's or an adventure's new values for the `numbers`."""
    sound = []
    for change in changes:
        at, usual = change.source.at, rules.numbers.get(change.name)
        if usual is None:
            mend = _instead(change.name, rules.numbers)
            if change.name in rules.house_rules:
                mend = f"switch it on with `house_rules: [{change.name}]`"
            elif isinstance(mend, str):
                mend = f"use {listed(rules.numbers)}" if rules.numbers else "it has none, so take this out"
            problems.error(at, "unknown-name", f"{rules.title} has no number `{change.typed}`", mend)
        elif isinstance(usual.is_, int) and isinstance(change.is_, str):
            cause = f"`{change.typed}` must be a whole number, as {usual.is_} is"
            problems.error(at, "wrong-type", cause, "write digits only")
        else:
            sound.append(change)
    return sound


def names_of(rules: CreatureRules) -> list[str]:
    """Returns the names of a creature's own numbers."""
    return [*rules.scores, *rules.workings]


def vet(rules: Definition, problems: Problems) -> None:
    """Reports all that is wrong with a game's names and formulas."""
    _Vet(rules, problems).whole_game()


def vet_limits(game: Game, problems: Problems) -> None:
    """Finds a stat that no number, or not even its own default, would suit."""
    for rules in (game.rules.pregen, game.rules.monster):
        for stat in rules.stats.values():
            numbers = {key: game.fixed(getattr(stat, key), rules) for key in ("min", "default", "max")}
            known = [(key, number) for key, number in numbers.items() if number is not None]
            for (lower, low), (upper, high) in pairwise(known):
                if low > high:
                    cause = f"the `{lower}` of `{stat.key}` is {low}, which is over its `{upper}` of {high}"
                    problems.error(stat.source.of(lower), "bad-value", cause, "change one of them")


class _Vet:
    """Goes through a definition, giving each formula the names that it may use."""

    def __init__(self, rules: Definition, problems: Problems) -> None:
        self._rules, self._problems = rules, problems
        self._any = Vocabulary.of(rules, problems)
        self._pregen_names = [*names_of(rules.pregen), *GEAR_FACTS]
        self._monster_names = [
            *names_of(rules.monster),
            *(f"attack.{name}" for name in rules.monster.attacks),
        ]
        self._pregen = self._any.and_(*self._pregen_names)
        self._monster = self._any.and_(*self._monster_names)

    def whole_game(self) -> None:
        rules = self._rules
        for clause in (*rules.numbers.values(), *rules.house_rules.values()):
            self._name(clause)
        settings = list(rules.numbers.values())
        for rule in rules.house_rules.values():
            self._any.texts(rule.says)
            settings += vet_changes(rules, rule.numbers.values(), self._problems)
        for setting in settings:
            with self._problems.catching(setting.source.at, f"`{setting.typed}`"):
                self._any.without_words().texts(setting.wording)
        self._any.texts(rules.intro)
        self._any.and_("players").sayings(rules.dice)
        self._pregens()
        self._monsters()
        self._gear()
        self._fight()
        self._keys(rules.rulings, RULINGS, "ruling")
        self._monster.and_("damage").sayings(rules.rulings.values())
        if turns := rules.turns:
            self._any.formulas(turns.minutes, turns.rest_every, *(each.is_ for each in turns.lights.values()))
            self._any.texts(turns.wandering)
        for table in rules.tables.values():
            self._table(table)

    def _name(self, clause: Clause, *models: type[Entry]) -> None:
        """A name must do for formulas, and must not be one that those entries already have."""
        at, key = clause.source.at, clause.key
        if not re.fullmatch(r"[^\W\d_]\w*", key) or DICE.fullmatch(key) or key in (*CONNECTIVES, *CONSTANTS):
            cause = f"{quoted(clause.typed)} cannot be a name in a formula"
            mend = "use a word of letters, digits and _, and give it a `label` to print"
            self._problems.error(at, "bad-name", cause, mend)
        for model in models:
            is_pydantics = hasattr(model, key) or key.startswith("model_")
            if key in model.model_fields or key in _RESERVED or is_pydantics:
                cause = f"`{key}` already means something else of every {model.noun}"
                mend = f"call it `{key}_score`, say, with `label: {clause.typed.capitalize()}`"
                self._problems.error(at, "bad-name", cause, mend)
                return

    def _is_one_of(self, typed: str, at: Position, known: Known, noun: str) -> bool:
        if keyword(typed) not in known:
            guess = nearest(typed, known)
            mend = replacing(typed, guess, f"`{guess}`") if guess else f"use {listed(known)}"
            self._problems.error(at, "unknown-name", f"there is no {noun} `{typed}`", mend)
        return keyword(typed) in known

    def _keys(self, clauses: Mapping[str, Clause], known: Known, noun: str) -> None:
        for clause in clauses.values():
            self._is_one_of(clause.typed, clause.source.at, known, noun)

    def _creatures(
        self, rules: CreatureRules, model: type[Entry], inputs: Vocabulary, known: Vocabulary
    ) -> None:
        """`inputs` may go into its numbers. Its rolls, checks and text may use all that is `known`."""
        seen: dict[str, Clause] = {}
        for section in (rules.stats, rules.lists, rules.derived, rules.workings):
            for name, clause in section.items():
                self._name(clause, model)
                if (first := seen.setdefault(name, clause)) is not clause:
                    cause = f"`{clause.typed}` is already the name of a {first.noun}, at {first.source.at}"
                    self._problems.error(clause.source.at, "duplicate-name", cause, "rename one")
        inputs.formulas(*rules.formulas.values())
        for stat in rules.stats.values():
            known.formulas(stat.min, stat.max)
        for score in rules.scores.values():
            known.texts(score.note, score.says, score.track_note)
        for each in rules.lists.values():
            known.formulas(each.count)
            known.texts(each.note)
        for roll in rules.rolls.values():
            with_gear = known.and_(*self._rules.gear.roll_facts) if roll.each or roll.best else known
            with_gear.formulas(roll.roll, dice=True)
            with_gear.and_("roll").texts(roll.note, roll.chances, roll.aside)
            known.formulas(roll.when)
        for check in rules.checks.values():
            checked = known.and_(*self._rules.gear.line_facts, words=["item"]) if check.each else known
            if model is Pregen and self._rules.pregen.level_stat:
                checked = checked.and_(PARTY_LEVEL)
            checked.formulas(check.holds, check.when)
            checked.texts(check.says, check.mend, check.prints)
        self._circle(rules)

    def _circle(self, rules: CreatureRules) -> None:
        try:
            TopologicalSorter({name: formula.names for name, formula in rules.formulas.items()}).prepare()
        except CycleError as error:
            first, *others = reversed(error.args[1])
            needed = ", which needs ".join(f"`{name}`" for name in others)
            cause = f"these formulas go round in a circle: `{first}` needs {needed}"
            mend = "work one of them out from something else"
            if first in self._rules.numbers:
                mend = f"write `numbers.{first}` for the game's number"
            self._problems.error(rules.formulas[first].at, "circle", cause, mend)

    def _pregens(self) -> None:
        rules, known = self._rules.pregen, self._pregen
        self._creatures(rules, Pregen, known, known)
        for each in rules.lists.values():
            if each.key not in Pregen.model_fields:
                self._name(each, Generator, CharacterClass)
        if "level" in rules.source.fields:
            self._is_one_of(rules.level, rules.source.of("level"), rules.stats, "stat")
        known.formulas(rules.turn_order)
        known.sayings([*rules.purse, *rules.steps.values()])
        if share := rules.share:
            known.formulas(share.points, dice=True)
            for name in share.among:
                self._is_one_of(name, share.source.of("among"), rules.stats, "stat")
        self._keys(rules.random, rules.stats, "stat")
        later = set(rules.random) - set(map(keyword, share.among if share else ()))
        for name, rolled in rules.random.items():
            known.formulas(rolled.is_, dice=True)
            if early := [each for each in rules.behind(*rolled.is_.names) if each in later]:
                cause = f"`{name}` is rolled from `{early[0]}`, which has not been rolled yet"
                self._problems.error(rolled.is_.at, "circle", cause, f"put `{early[0]}` on a line above it")
            later.discard(name)

    def _monsters(self) -> None:
        rules, known = self._rules.monster, self._monster
        inputs = self._any.and_(*names_of(rules))
        self._creatures(rules, Monster, inputs, known)
        old_school = self._any.and_(*OLD_SCHOOL_NUMBERS)
        for each in rules.attacks.values():
            self._name(each, Attack)
            inputs.formulas(each.default)
            self._any.formulas(each.min, each.max)
            known.and_(each.name).texts(each.says)
            old_school.formulas(each.from_old_school)
        if size := rules.size:
            known.formulas(size.by)
            self._any.formulas(size.medium, size.large, size.huge)
        for name in rules.stat_line:
            self._is_one_of(name, rules.source.of("stat_line"), rules.stats, "stat")
        self._keys(rules.from_old_school, rules.stats, "stat")
        old_school.formulas(*(each.is_ for each in rules.from_old_school.values()))
        for name, stat in rules.stats.items():
            if rules.from_old_school and stat.is_required and name not in rules.from_old_school:
                cause = f"`from_old_school` gives no `{stat.key}`, which every monster needs"
                self._problems.error(
                    stat.source.at, "missing-key", cause, "add it there, or give it a `default`"
                )

    def _gear(self) -> None:
        gear = self._rules.gear
        self._any.formulas(gear.free)
        self._any.texts(gear.footnote)
        self._pregen.formulas(gear.usual_bonus, gear.starts_with)
        self._any.formulas(*(size.is_ for size in gear.sizes.values()))
        self._pregen.texts(gear.note)
        self._keys(gear.kinds, KINDS, "kind of gear")
        for kind in gear.kinds.values():
            self._any.and_(*gear.line_facts).formulas(kind.bonus, kind.die, kind.size, kind.cost)
            self._any.and_(*gear.line_facts).texts(kind.says)

    def _fight(self) -> None:
        if not (fight := self._rules.fight):
            return
        pregen = [f"pregen.{name}" for name in self._pregen_names]
        monster, ally = ([f"{role}.{name}" for name in self._monster_names] for role in ("monster", "ally"))
        self._any.and_(*pregen, *monster).formulas(fight.pregen_deals, fight.monster_deals, dice=True)
        self._any.and_(*ally, *monster).formulas(fight.ally_deals, fight.ally_takes, dice=True)
        self._any.and_(*pregen).formulas(fight.pregen_lasts)
        self._any.and_(*monster).formulas(fight.monster_lasts)
        self._any.texts(fight.assumes)
        if bool(fight.ally_deals) != bool(fight.ally_takes):
            cause = "this fight has only one of `ally_deals` and `ally_takes`"
            self._problems.error(fight.source.at, "missing-key", cause, "give both, or neither")

    def _table(self, table: GameTable) -> None:
        known = self._monster if table.show_on == "card" else self._any
        for spans in (table.for_, table.across):
            for place, span in enumerate(spans.values()):
                self._name(span)
                known.formulas(*span.is_.formulas)
                if place:
                    cause = "a table counts through one name down its rows, and one across"
                    self._problems.error(span.source.at, "bad-value", cause, "take this one out")
        known.texts(table.note, table.intro)
        for column in table.columns.values():
            known.and_(*table.for_, *table.across).texts(column.says)
            with self._problems.catching(column.source.at, "this heading"):
                known.and_(*table.across).texts(Wording.read(column.typed, column.source.at))
