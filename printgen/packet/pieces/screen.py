"""The GM screen: the rules, the tables, and who is at the table."""

from printgen.adventure.adventure import Adventure
from printgen.games.views.gear import gear_summary
from printgen.games.views.reminders import house_rules
from printgen.games.views.scores import with_legend
from printgen.games.views.tables import screen_tables
from printgen.games.views.turns import tracker_of
from printgen.model.entry import Entry
from printgen.model.pages import rate_of
from printgen.packet.pieces import designs
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Side
from printgen.support.words import word

MOST_WITH_WANTS = 20  # a longer bestiary gives only its numbers
LETTERS_A_CREATURE = 100


def panels(adventure: Adventure) -> list[Piece]:
    game, design = adventure.game, designs.panel(adventure.options)
    shown = adventure.rules_on("screen")
    rules = {panel: [rule for rule in shown if rule.panel == panel] for panel in (1, 2, 3)}
    tables = adventure.screen_tables

    def panel(title: str, html: str, *entries: Entry) -> Piece:
        head, at = fill(adventure, "panel-head", design, title=title), adventure.place_of_longest(entries)
        return Piece(title, Side(design, html, title, with_legend(game.long_credit, html), head, at=at))

    first = fill(adventure, "panel-rules", design, rules=rules[1], house_rules=house_rules(game))
    second = fill(
        adventure,
        "panel-tables",
        design,
        rules=rules[2],
        tracker=tracker_of(game, rate_of(adventure.roll_tables)),
        tables=screen_tables(game),
        gear=gear_summary(game, adventure.gear),
    )
    third = fill(
        adventure,
        "panel-glance",
        design,
        party=adventure.in_turn_order,
        bestiary=[(monster, adventure.monster_view(monster)) for monster in adventure.bestiary],
        roomy=len(adventure.bestiary) <= MOST_WITH_WANTS,
        rules=rules[3],
        tables=tables,
    )
    # Each pregen or monster takes a few lines here, however long its notes are.
    crowd = max(adventure.bestiary, adventure.pregens, key=len)
    texts: list[Entry] = [*rules[3], *tables]
    fullest = texts if len(repr(texts)) > LETTERS_A_CREATURE * len(crowd) else crowd[-1:]
    return [
        panel(word("the_rules"), first, *rules[1]),
        panel(word("the_tables"), second, *rules[2], *adventure.gear),
        panel(word("at_a_glance"), third, *fullest),
    ]
