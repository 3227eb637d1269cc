"""Tries a GM's game out, so that `check` finds a formula that would go wrong only in print."""

from dataclasses import replace
from itertools import product

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.lineup import lineup_of
from printgen.adventure.loading.entries.bestiary import classic_monsters
from printgen.adventure.loading.load import load_text
from printgen.adventure.pregens.party import USUAL_PARTY, Order
from printgen.adventure.pregens.text import party_yaml
from printgen.games.views.blank_sheet import blank_view
from printgen.games.views.pregens import sheet_view
from printgen.games.views.reminders import dice_to_pack, house_rules
from printgen.games.views.tables import card_tables, screen_tables
from printgen.games.views.turns import tracker_of
from printgen.model.creatures import Monster, Pregen
from printgen.support.problems import Problems

SEED = "sample"
MOST_TRIED = 12  # of a game's monsters, against its party


def _rolled_party(adventure: Adventure, problems: Problems) -> tuple[Pregen, ...]:
    """A game that does not try to roll pregens need not be able to. One that leaves a stat out is warned."""
    rules, found = adventure.game.rules.pregen, Problems()
    party: tuple[Pregen, ...] = ()
    with found.gathering():
        text = party_yaml(replace(adventure, pregens=()), Order(USUAL_PARTY, None, SEED, None), found)
        party = load_text(text, "<rolled party>", found, adventure.style).pregens
    tries_to_roll = rules.random or rules.share
    for problem in found:
        if problem.severity != "error":
            continue
        if problem.code != "random" or (tries_to_roll and not rules.unrolled):
            problems.extend([problem])
        elif tries_to_roll:
            problems.extend([replace(problem, severity="warning")])
    return party


def _try_views(adventure: Adventure, monsters: tuple[Monster, ...]) -> None:
    game = adventure.game
    for pregen in adventure.pregens:
        sheet_view(game, pregen)
        adventure.view_of(pregen)
    for monster in monsters:
        adventure.monster_view(monster)
        list(card_tables(game, monster))
        game.size_of(monster)
    game.turn_order(adventure.pregens)
    screen_tables(game)
    tracker_of(game, "")
    house_rules(game)
    dice_to_pack(game, adventure.players)
    for place in ("screen", "bookmark"):
        adventure.rules_on(place)


def tried_out(adventure: Adventure, problems: Problems) -> Adventure:
    """Works out all that would be printed.

    A game that is printed by itself, and has no party, is given a rolled one. Raises `ProblemError`.
    """
    monsters = adventure.bestiary
    if adventure.is_only_a_game:
        rolled = _rolled_party(adventure, problems)
        problems.stop_on_error()
        adventure = replace(adventure, pregens=adventure.pregens or rolled)
        monsters += classic_monsters(adventure.game, problems)
        blank_view(adventure.game, None, adventure.shop)
        if combat := adventure.combat:
            fighters = [monster for monster in monsters if monster.fights][:MOST_TRIED]
            for pregen, monster in product(adventure.pregens, fighters):
                combat.matchup(pregen, monster)
    _try_views(adventure, monsters)
    for room in adventure.rooms:
        lineup_of(adventure, room)
    return adventure
