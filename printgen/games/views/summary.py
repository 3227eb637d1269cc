"""Rules text for a game that has written none, made from its formulas."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from printgen.games.formulas.showing import shown
from printgen.games.formulas.terms import Formula, Scope
from printgen.games.game import Game
from printgen.games.old_school.conversion import OLD_SCHOOL_NUMBERS
from printgen.games.views.making import Making, Step
from printgen.games.views.scores import DICE_ICON, Roll, general_rolls, labels_of, sentences
from printgen.model.entry import Source
from printgen.model.pages import Rule
from printgen.support.prose.markdown import escaped
from printgen.support.words import word

BOOKMARK_LINES, BOOKMARK_LETTERS = 36, 30  # about so many lines fit on one, of about so many letters


def _shown_each(formulas: Mapping[str, Formula], known: Scope, labels: Mapping[str, str]) -> Iterator[Step]:
    for lead, formula in formulas.items():
        if words := shown(formula, known, labels):
            yield lead, f"{words}."


def _fight(game: Game) -> Iterable[Step]:
    if not (fight := game.rules.fight):
        return ()
    monster = game.rules.monster
    its = {**labels_of(monster), **{f"attack.{name}": stat.title for name, stat in monster.attacks.items()}}
    labels = {f"monster.{name}": word("its", label=label) for name, label in its.items()}
    labels |= {f"pregen.{name}": label for name, label in labels_of(game.rules.pregen).items()}
    formulas = {
        word("pregen_deals"): fight.pregen_deals,
        word("monster_deals"): fight.monster_deals,
        word("pregen_lasts"): fight.pregen_lasts,
        word("monster_lasts"): fight.monster_lasts,
    }
    return _shown_each(formulas, game.numbers, labels)


def _conversion(game: Game) -> Iterable[Step]:
    rules = game.rules.monster
    formulas = {rules.stats[name].title: each.is_ for name, each in rules.from_old_school.items()}
    known = {name: value for name, value in game.numbers.items() if name not in OLD_SCHOOL_NUMBERS}
    return _shown_each(formulas, known, {"hit_dice": word("hit_dice")})


class _Writer:
    """Writes the rules for one place."""

    def __init__(self, game: Game, place: str) -> None:
        self._place, self._source = place, Source(game.rules.pregen.source.at)

    def _rule(self, title: str, icon: str, text: str) -> Rule:
        return Rule.model_construct(
            title=title, icon=icon, text=text, show_on=(self._place,), source=self._source
        )

    def roll(self, roll: Roll) -> Rule:
        dice = sentences(f"**{escaped(roll.dice)}**", escaped(roll.aside))
        return self._rule(roll.name, DICE_ICON, f"{dice}\n{escaped(roll.note)}".strip())

    def steps(self, title: str, icon: str, steps: Iterable[Step]) -> list[Rule]:
        """No rule at all, if there are no steps."""
        text = "\n\n".join(f"**{escaped(lead)}** {escaped(words)}" for lead, words in steps)
        return [self._rule(word(title), icon, text)] if text else []


def _height(rules: Sequence[Rule]) -> int:
    """In a bookmark's lines. A heading takes two."""
    lines = [line for rule in rules for line in rule.text.splitlines() if line]
    return 2 * len(rules) + sum(1 + len(line) // BOOKMARK_LETTERS for line in lines)


def rules_for(game: Game, place: str) -> list[Rule]:
    """Writes the rules.

    For the screen or the bookmark. The bookmark has the fullest form that is likely to fit.
    """
    writer, pregen = _Writer(game, place), Making(game, game.rules.pregen)
    general = list(general_rolls(game, game.rules.pregen))
    rolls = list(map(writer.roll, general))
    fight = writer.steps("in_a_fight", "crossed-swords", _fight(game))
    making = writer.steps("making_a_character", "hood", pregen.making())
    if place == "screen":
        monsters = writer.steps("monsters", "monster-skull", Making(game, game.rules.monster).worked_out())
        converted = writer.steps("old_school_monsters", "book", _conversion(game))
        return [*rolls, *fight, *making, *monsters, *converted]
    numbers = writer.steps("your_numbers", "quill-ink", pregen.worked_out())
    for rules in ([*rolls, *fight, *making], [*rolls, *fight, *numbers], [*rolls, *numbers], rolls):
        if _height(rules) <= BOOKMARK_LINES:
            return rules
    return writer.steps("rolls", DICE_ICON, ((roll.name, roll.dice) for roll in general))
