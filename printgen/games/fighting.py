"""A game's `fight`, as the exact odds of each blow."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from printgen.games.definition import FightRules
from printgen.games.formulas.terms import Formula, Scope, Value, Variable
from printgen.games.formulas.working import worked_out
from printgen.games.game import Game
from printgen.model.creatures import Monster, Pregen
from printgen.support import limits
from printgen.support.problems import Mistake, counted
from printgen.support.words import reworded


@dataclass(frozen=True, order=True)
class Blow:
    """One attack: each amount of harm that it may do, least first, and in how many equally likely ways."""

    harms: tuple[int, ...]
    ways: tuple[int, ...]

    @classmethod
    def of(cls, ways: Mapping[int, int]) -> "Blow":
        """Makes one from the ways of each result. No blow heals."""
        harms = {0: sum(count for harm, count in ways.items() if harm <= 0)}
        harms |= {harm: ways[harm] for harm in sorted(ways) if harm > 0}
        if not harms[0]:
            del harms[0]
        return cls(tuple(harms), tuple(harms.values()))

    @cached_property
    def chances(self) -> dict[int, Fraction]:
        """The chance of each amount of harm."""
        total = sum(self.ways)
        return {harm: Fraction(ways, total) for harm, ways in zip(self.harms, self.ways, strict=True)}

    @cached_property
    def chance(self) -> Fraction:
        """The chance of doing any harm at all."""
        return 1 - self.chances.get(0, Fraction(0))

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(harm * chance for harm, chance in self.chances.items()))

    @property
    def landed(self) -> dict[int, Fraction]:
        """The chance of each amount of harm, given that there is some."""
        return {harm: chance / self.chance for harm, chance in self.chances.items() if harm}


@dataclass(frozen=True)
class Matchup:
    """A pregen against a monster. Endurance is the harm that puts one down."""

    dealt: Blow
    taken: Blow
    pregen_endurance: int
    monster_endurance: int


def _not_given(formula: Formula, scope: Scope) -> Exception:
    lacking = next((name for name in formula.names if scope.get(name) is None), "a number")
    mend = f"give that a `default`, or write `… if given({lacking}) else …`"
    cause = f"needs {lacking}, which someone in a fight lacks,"
    return formula.failure(Mistake(cause, mend, "formula"), scope)


@lru_cache(maxsize=8192)
def _blow(formula: Formula, values: tuple[Value, ...]) -> Blow:
    from printgen.games.formulas.odds import ways_of  # icepool is slow to import

    scope = dict(zip(formula.names, values, strict=True))
    if (ways := ways_of(formula, scope)) is None:
        raise _not_given(formula, scope)
    return Blow.of(ways)


def _endurance(formula: Formula, scope: Scope) -> int:
    """Whoever is in a fight is up, and so takes at least one blow to put down."""
    if (endurance := worked_out(formula, scope)) is None:
        raise _not_given(formula, scope)
    if endurance > limits.HIT_POINTS:
        mistake = Mistake(f"comes to {endurance:,}", f"keep it to {limits.HIT_POINTS}", "limit")
        raise formula.failure(mistake, scope)
    return max(endurance, 1)


class Combat:
    """The fights of a game that has `fight`. It remembers each creature that it has been shown."""

    def __init__(self, game: Game, rules: FightRules) -> None:
        self._game, self.rules = game, rules
        formulas = (each for each in vars(rules).values() if isinstance(each, Formula))
        self._names = {name for formula in formulas for name in formula.names}
        self._scopes: dict[tuple[int, str], tuple[Pregen | Monster, dict[str, Value]]] = {}

    @property
    def has_allies(self) -> bool:
        """Whether the game says how a monster on the party's side fights."""
        return bool(self.rules.ally_deals and self.rules.ally_takes)

    def _as(self, role: str, creature: Pregen | Monster) -> dict[str, Value]:
        """Those of its numbers that a fight uses, under names such as `monster.threat`."""
        if (id(creature), role) not in self._scopes:
            values = {f"{role}.{name}": value for name, value in self._game.values_of(creature).items()}
            values |= self._game.numbers
            used = {name: values[name] for name in self._names & values.keys()}
            self._scopes[id(creature), role] = creature, used  # so that no other creature gets its id
        return self._scopes[id(creature), role][1]

    def _sides(self, fighter: Pregen | Monster, monster: Monster) -> tuple[Formula, Formula, Scope]:
        """What the fighter deals, what it takes, and the numbers for both."""
        rules = self.rules
        if isinstance(fighter, Pregen):
            scope = self._as("pregen", fighter) | self._as("monster", monster)
            return rules.pregen_deals, rules.monster_deals, scope
        assert rules.ally_deals and rules.ally_takes
        return rules.ally_deals, rules.ally_takes, self._as("ally", fighter) | self._as("monster", monster)

    def _lasts(self, creature: Pregen | Monster) -> int:
        if isinstance(creature, Pregen):
            return _endurance(self.rules.pregen_lasts, self._as("pregen", creature))
        return _endurance(self.rules.monster_lasts, self._as("monster", creature))

    def matchup(self, fighter: Pregen | Monster, monster: Monster) -> Matchup:
        """Returns the odds of both blows.

        The fighter is a pregen, or a monster on the party's side. Raises `ProblemError`.
        """
        deals, takes, scope = self._sides(fighter, monster)
        dealt, taken = (_blow(each, tuple(map(scope.get, each.names))) for each in (deals, takes))
        return Matchup(dealt, taken, self._lasts(fighter), self._lasts(monster))

    def can_hurt(self, fighter: Pregen | Monster, monster: Monster) -> bool:
        """Whether any roll of the fighter's does harm.

        The best roll nearly always shows that it can, and then `check` needs no odds.
        """
        deals, _, scope = self._sides(fighter, monster)
        if (worked_out(deals, scope, die=lambda sides: sides) or 0) > 0:
            return True
        return bool(self.matchup(fighter, monster).dealt.chance)

    def endurance_in_words(self, endurance: int) -> str:
        """Words what a weakened monster can take.

        Advice names a monster's own number, but not if changing that would change its blows too.
        """
        monsters, lasts = self._game.rules.monster, self.rules.monster_lasts.term
        name = lasts.name.removeprefix("monster.") if isinstance(lasts, Variable) else ""
        blows = (*self.rules.pregen_deals.names, *self.rules.monster_deals.names)
        its_own = (each.removeprefix("monster.") for each in blows if each.startswith("monster."))
        if name not in monsters.scores or name in monsters.behind(*its_own):
            return f"only {endurance} harm to take"
        score = monsters.scores[name]
        return counted(endurance, reworded(score.unit)) if score.unit else f"{endurance} {score.short_title}"
