"""A game's own `tables`, for the screen and for cards. A game with none gets the odds of its dice."""

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from printgen.games.definition import GameTable, NamedSpan
from printgen.games.formulas.showing import figures, signed
from printgen.games.formulas.terms import Formula, Operation, Scope, Throw, Value, terms_in
from printgen.games.formulas.wording import Wording, percent
from printgen.games.game import Game
from printgen.games.views.scores import DICE_ICON, NO_NUMBER
from printgen.model.creatures import Monster
from printgen.support import limits
from printgen.support.problems import Mistake, ProblemError, quoted, refusal
from printgen.support.words import Translation, reworded, translation, word

MOST_ODDS_TABLES, MOST_ODDS_ROWS = 3, 20
LONGEST_COLUMN = 12  # rows; a longer table of odds is set in two halves
BONUSES = range(5)


class TableView(NamedTuple):
    """A table with every cell worded."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    intro: str = ""
    icon: str = ""


def _counting(game: Game, spans: Mapping[str, NamedSpan], scope: Scope, most: int) -> list[Scope]:
    """The scope, once for each number that the span's name counts through."""
    for name, span in spans.items():
        numbers = [game.number(formula, scope) for formula in span.is_.formulas]
        known: Sequence[int] = [number for number in numbers if number is not None]
        if span.is_.is_a_range:
            known = range(known[0], known[1] + 1) if len(known) == 2 else ()
        if len(known) > most:
            cause = f"makes a table count through {len(known):,} numbers"
            raise span.is_.formulas[-1].failure(Mistake(cause, f"keep it to {most}", "limit"), scope)
        return [{**scope, name: number} for number in known]
    return []


def _table(game: Game, table: GameTable, scope: Scope) -> TableView:
    """A column whose heading names the number `across` is repeated for each."""
    head, cells = [], []
    for column in table.columns.values():
        heading = Wording.read(column.typed, column.source.at)
        repeats = [scope]
        if any(name in table.across for formula in heading.formulas for name in formula.names):
            repeats = _counting(game, table.across, scope, limits.TABLE_COLUMNS)
        for across in repeats:
            head.append(heading.filled(across))
            rows = _counting(game, table.for_, across, limits.TABLE_ROWS)
            cells.append([column.says.filled(row) or NO_NUMBER for row in rows])
        if len(head) > limits.TABLE_COLUMNS:
            cause = f"the table {quoted(table.typed)} has over {limits.TABLE_COLUMNS} columns"
            raise refusal(column.source.at, "limit", cause, "make two tables of it")
    note, intro = game.words(table.note, scope), game.words(table.intro, scope)
    return TableView(reworded(table.typed), head, list(zip(*cells, strict=True)), note, intro, table.icon)


@lru_cache(maxsize=64)
def _names_in(table: GameTable) -> tuple[str, ...]:
    texts = [table.note, table.intro]
    for column in table.columns.values():
        texts += [column.says, Wording.read(column.typed, column.source.at)]
    formulas = [formula for text in texts if text for formula in text.formulas]
    for span in (*table.for_.values(), *table.across.values()):
        formulas += span.is_.formulas
    return tuple(dict.fromkeys(name for formula in formulas for name in formula.names))


@lru_cache(maxsize=1024)
def _card_table(
    game: Game, table: GameTable, values: tuple[tuple[str, Value], ...], _in_force: Translation
) -> TableView:
    """Many monsters have the same one."""
    return _table(game, table, dict(values))


def card_tables(game: Game, monster: Monster) -> Iterator[TableView]:
    """Yields the tables of a monster's card. One that needs a number which this monster lacks is left off."""
    values = game.values_of(monster)
    for table in game.rules.tables.values():
        if table.show_on == "card":
            needed = {name: values[name] for name in _names_in(table) if name in values}
            if None not in needed.values():
                yield _card_table(game, table, tuple(needed.items()), translation())


def _odds_of(dice: Formula, *, is_added_to: bool) -> TableView:
    """Dice that a number is added to are rolled to meet something. Others may as well be rolled under it."""
    from printgen.games.formulas.odds import ways_of  # icepool is slow to import

    ways = ways_of(dice, {}) or {}

    def chance(least: int, most: int) -> str:
        good = sum(ways[each] for each in ways if least <= each <= most)
        return percent(Fraction(good, sum(ways.values())))

    lowest, highest, title = min(ways), max(ways), word("odds_of", dice=dice.text)
    goals = range(lowest + 2, highest + 3) if is_added_to else range(lowest, highest + 1)
    step = math.ceil(len(goals) / MOST_ODDS_ROWS)
    goals = goals[step - 1 :: step]
    if is_added_to:
        rows = [[figures(goal), *(chance(goal - bonus, highest) for bonus in BONUSES)] for goal in goals]
        return TableView(title, [word("goal"), *map(signed, BONUSES)], rows, word("by_bonus"), icon=DICE_ICON)
    rows = [[figures(goal), chance(goal, highest), chance(lowest, goal)] for goal in goals]
    head = [word("result"), word("or_more"), word("or_less")]
    if len(rows) > LONGEST_COLUMN:
        half = math.ceil(len(rows) / 2)
        head, rows = head * 2, [a + b for a, b in zip_longest(rows[:half], rows[half:], fillvalue=[""] * 3)]
    return TableView(title, head, rows, word("before_bonuses"), icon=DICE_ICON)


def dice_of(game: Game) -> list[Formula]:
    """Each different throw in the pregens' rolls."""
    found: dict[object, Formula] = {}
    for roll in game.rules.pregen.rolls.values():
        for term in terms_in(roll.roll.term):
            if isinstance(term, Throw) and term.typed:
                found.setdefault(term._replace(typed=""), Formula(term.typed, term, roll.roll.at))
    return list(found.values())


def screen_tables(game: Game) -> list[TableView]:
    """Returns the game's tables for the screen, or else the odds of its dice."""
    own = [table for table in game.rules.tables.values() if table.show_on == "screen"]
    if own:
        return [_table(game, table, game.numbers) for table in own]
    terms = (term for roll in game.rules.pregen.rolls.values() for term in terms_in(roll.roll.term))
    sums = (term for term in terms if isinstance(term, Operation) and term.sign in "+-")
    added_to = {operand for term in sums for operand in term.operands}
    tables = []
    for dice in dice_of(game)[:MOST_ODDS_TABLES]:
        try:
            tables.append(_odds_of(dice, is_added_to=dice.term in added_to))
        except ProblemError:
            continue  # nobody asked for these odds, so dice too many to work out are no fault
    return tables
