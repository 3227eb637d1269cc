"""What the views of pregens and of monsters share: their numbers, tracks and rolls, as they are printed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printgen.games.carrying import GEAR_FACTS, SLOTS_USED
from printgen.games.definition import LEVEL, PLACES, SLOTS, CreatureRules, PregenRules, RollRule, Score
from printgen.games.formulas.showing import Labels, figures, shown
from printgen.games.formulas.terms import Scope
from printgen.games.game import Game
from printgen.model.gear import KINDS
from printgen.support.words import word

RULING = "†"  # follows what is ours, and not the game's author's
NO_NUMBER = "–"
MOST_LINES = 8
DICE_ICON = "perspective-dice-five"


class Stat(NamedTuple):
    """A number under its label."""

    label: str
    value: str  # "" leaves room to write
    note: str = ""
    short: str = ""  # its label, where there is little room


class Track(NamedTuple):
    """Boxes to tick, or lines to write on."""

    label: str
    kind: str
    length: int
    note: str = ""

    @property
    def is_a_tally(self) -> bool:
        """A monster with more lines than a card can hold gets one line, and the number."""
        return self.length > MOST_LINES


class Roll(NamedTuple):
    """What to roll, and what for."""

    name: str
    dice: str
    note: str = ""
    aside: str = ""


def with_legend(credit: str, printed: str) -> str:
    """Returns the credit, and what a dagger means if the `printed` text has one."""
    return f"{credit} {RULING}\u00a0{word('ruling')}".strip() if RULING in printed else credit


def sentences(*parts: str) -> str:
    """Joins those that are not empty."""
    return " ".join(filter(None, parts))


def in_a_line(stats: Sequence[Stat]) -> str:
    """Returns `DS 8 · HP 5`, without any that have no value."""
    return " · ".join(f"{stat.label} {stat.value}" for stat in stats if stat.value != NO_NUMBER)


def labels_of(rules: CreatureRules) -> Labels:
    """What each name is called where its value is not known."""
    labels = {name: name.replace("_", " ") for name in GEAR_FACTS} | {SLOTS_USED: word("slots_in_use")}
    labels |= {f"best_{kind}": word(f"any_{kind}") for kind in KINDS}
    return labels | {name: score.title for name, score in rules.scores.items()}


def scores_on(place: str, rules: CreatureRules) -> list[Score]:
    """Returns the numbers to print there.

    A pregen's level is beside its class, and its slots are the lines of its gear.
    """
    usual: dict[str, Sequence[str]] = {}
    if isinstance(rules, PregenRules):
        usual = {LEVEL: (), SLOTS: ("screen",)}
    return [
        score
        for name, score in rules.scores.items()
        if place in (usual.get(name, PLACES) if score.show_on is None else score.show_on)
    ]


def value_of(game: Game, score: Score, values: Scope) -> str:
    """Returns a number as it is printed."""
    value = values[score.name]
    if not isinstance(value, int):
        return NO_NUMBER
    return game.words(score.says, values) or figures(value)


def tracks_of(game: Game, rules: CreatureRules, values: Scope) -> Iterator[Track]:
    """Yields a track for each number that has one."""
    for name, score in rules.scores.items():
        if score.track and isinstance(length := values[name], int) and length > 0:
            yield Track(score.short_title, score.track, length, game.words(score.track_note, values))


def roll_of(game: Game, roll: RollRule, values: Scope, labels: Mapping[str, str] = {}) -> Roll | None:
    """Words a roll.

    None if it needs a number that was not given. With `labels` for numbers, it has no chances.
    """
    if (dice := shown(roll.roll, values, labels)) is None:
        return None
    note, chances, aside = roll.texts
    told = sentences(game.words(note, values, labels), "" if labels else game.words(chances, values))
    return Roll(roll.title, dice, told, game.words(aside, values, labels))


def general_rolls(game: Game, rules: CreatureRules) -> Iterator[Roll]:
    """The rolls that anyone has, with labels in place of their own numbers."""
    numbers = game.numbers_for(rules)
    for roll in rules.rolls.values():
        labels = dict(labels_of(rules))
        if kind := roll.each or roll.best:
            labels |= dict.fromkeys(game.rules.gear.roll_facts, word(f"any_{kind}"))
        always_applies = not roll.when or game.fixed(roll.when, rules)
        if always_applies and (general := roll_of(game, roll, numbers, labels)):
            yield general
