"""The steps of making a pregen, as a game's limits, checks and formulas give them."""

from collections.abc import Iterator

from printgen.games.definition import LEVEL, CreatureRules, StatRule
from printgen.games.formulas.showing import shown
from printgen.games.formulas.terms import Formula, Scope
from printgen.games.game import Game
from printgen.games.legality import PARTY_LEVEL, names_in
from printgen.games.views.scores import labels_of
from printgen.support.words import word

Step = tuple[str, str]  # its lead, and its words


class Making:
    """`known` has the game's numbers, and perhaps a level. Any other name is shown by its label."""

    def __init__(self, game: Game, rules: CreatureRules, known: Scope | None = None) -> None:
        self._game, self._rules = game, rules
        self._known, self._labels = known or game.numbers_for(rules), labels_of(rules)

    def _shown(self, formula: Formula | None) -> str:
        return (formula and shown(formula, self._known, self._labels)) or ""

    def worked_out(self) -> Iterator[Step]:
        """Yields a step for each number that follows from others. A stat's plain default is no step."""
        for name, score in self._rules.scores.items():
            if isinstance(score, StatRule) and self._game.fixed(score.default, self._rules) is not None:
                continue
            if name not in (*self._known, LEVEL) and (words := self._shown(score.formula)):
                yield score.title, f"{words}."

    def _choice_of(self, stat: StatRule) -> str:
        least, most = self._shown(stat.min), self._shown(stat.max)
        allowed = word("from_to", least=least, most=most) if least and most else ""
        rolled = self._game.rules.pregen.random.get(stat.name)
        if not (rolled and rolled.is_.has_dice):
            return allowed
        return allowed + word("or_roll" if allowed else "roll", dice=self._shown(rolled.is_))

    def making(self) -> Iterator[Step]:
        """Yields every step: what to choose, what to check and what to work out."""
        rules = self._rules
        for name, stat in rules.stats.items():
            if stat.is_required and name not in self._known and (choice := self._choice_of(stat)):
                yield stat.title, f"{choice}."
        for check in rules.checks.values():
            is_for_all = not (check.when or check.each or PARTY_LEVEL in names_in(check))
            if is_for_all and check.severity == "error" and (holds := self._shown(check.holds)):
                yield word("make_sure"), f"{holds}."
        for each in rules.lists.values():
            if count := self._shown(each.count):
                yield each.title, word("choose", count=count)
        yield from self.worked_out()
