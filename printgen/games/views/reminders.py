"""What the GM is told before the game: how this table's rules differ, and which dice to pack."""

from dataclasses import replace

from printgen.games.definition import label_of
from printgen.games.formulas.showing import figures
from printgen.games.formulas.terms import Value
from printgen.games.game import Game
from printgen.games.views.scores import NO_NUMBER
from printgen.games.views.tables import dice_of
from printgen.support.problems import listed
from printgen.support.words import word


def _in_print(value: Value) -> str:
    return figures(value) if isinstance(value, int) else value or NO_NUMBER


def house_rules(game: Game) -> list[str]:
    """Each house rule that is on, and each number that was changed."""
    rules, usual = game.rules, replace(game, changes={}).numbers
    lines = [game.words(rule.says) for name, rule in rules.house_rules.items() if name in game.house_rules]
    for name, value in game.changes.items():
        if value != usual[name]:
            label = label_of(rules.numbers[name].typed)
            lines.append(word("changed", label=label, now=_in_print(value), was=_in_print(usual[name])))
    return lines


def dice_to_pack(game: Game, players: int) -> str:
    """Returns the game's own words for that, or else the dice of its rolls."""
    if said := game.first_said(game.rules.dice, {**game.numbers, "players": players or None}):
        return said
    dice = [each.text.partition("k")[0] for each in dice_of(game)]
    return word("dice_each", dice=listed(dice, word("and"))) if dice else word("dice")
