"""The GM screen: the rules, the tables, and who is at the table."""

from printgen.adventure.adventure import Adventure
from printgen.games.views import with_legend
from printgen.model.entry import Entry
from printgen.model.pages import rate_of
from printgen.packet.pieces import designs
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Side

MOST_WITH_WANTS = 20  # a longer bestiary gives only its numbers
LETTERS_A_CREATURE = 100


def panels(adventure: Adventure) -> list[Piece]:
    system, design = adventure.system, designs.panel(adventure.options)
    rules = {
        panel: [rule for rule in adventure.rules_on("screen") if rule.panel == panel] for panel in (1, 2, 3)
    }
    house_rules = [text for name, text in system.house_rules.items() if name in adventure.house_rules]
    tables = adventure.screen_tables

    def panel(title: str, html: str, *entries: Entry) -> Piece:
        head, at = fill(adventure, "panel-head", design, title=title), adventure.place_of_longest(entries)
        return Piece(title, Side(design, html, title, with_legend(system.long_credit, html), head, at=at))

    first = fill(adventure, "panel-rules", design, rules=rules[1], house_rules=house_rules)
    hours = system.turn_marks(rate_of(adventure.roll_tables))
    second = fill(
        adventure, "panel", design, rules=rules[2], hours=hours, **system.screen_tables(adventure.gear)
    )
    third = fill(
        adventure,
        "panel-glance",
        design,
        party=adventure.in_turn_order,
        bestiary=[(monster, system.monster_view(monster)) for monster in adventure.bestiary],
        roomy=len(adventure.bestiary) <= MOST_WITH_WANTS,
        rules=rules[3],
        tables=tables,
    )
    # Each pregen or monster takes a few lines here, however long its notes are.
    crowd = max(adventure.bestiary, adventure.pregens, key=len)
    texts: list[Entry] = [*rules[3], *tables]
    fullest = texts if len(repr(texts)) > LETTERS_A_CREATURE * len(crowd) else crowd[-1:]
    return [
        panel("The rules", first, *rules[1]),
        panel("The tables", second, *rules[2], *adventure.gear),
        panel("At a glance", third, *fullest),
    ]
