"""The GM screen: the rules, the tables, and who is at the table."""

from dataclasses import replace
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.games.views.gear import gear_summary
from printgen.games.views.reminders import house_rules
from printgen.games.views.scores import with_legend
from printgen.games.views.tables import screen_tables
from printgen.games.views.turns import tracker_of
from printgen.model.entry import Entry
from printgen.model.pages import rate_of
from printgen.packet.pieces import designs
from printgen.packet.pieces.glance import GlanceRow, tables_of
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Design, Side
from printgen.support.prose.markdown import escaped
from printgen.support.words import word

MOST_WITH_WANTS = 20  # a longer bestiary gives only its numbers, in columns
LONGEST_WANT = 200  # letters
MOST_ABOVE = 8  # pregens, in a table across the head of the panel
LETTERS_A_CREATURE = 100


def _panel(
    adventure: Adventure, design: Design, title: str, html: str, *entries: Entry, above: str = ""
) -> Piece:
    head = fill(adventure, "panel-head", design, title=title) + above
    credit = with_legend(adventure.game.long_credit, html)
    return Piece(title, Side(design, html, title, credit, head, at=adventure.place_of_longest(entries)))


def _party(adventure: Adventure) -> list[GlanceRow]:
    """A game's own pregens are only a sample, and nobody's party."""
    if adventure.is_only_a_game:
        return []
    return [
        GlanceRow(
            pregen.label, view.every_number, pregen.class_ if pregen.name else "", escaped(view.summary)
        )
        for _, pregen, view in adventure.in_turn_order
    ]


def _cast(adventure: Adventure) -> list[GlanceRow]:
    has_wants = len(adventure.bestiary) <= MOST_WITH_WANTS
    return [
        GlanceRow(
            monster.name,
            adventure.monster_view(monster).glance,
            about=monster.wants if has_wants and len(monster.wants) < LONGEST_WANT else "",
        )
        for monster in adventure.bestiary
    ]


def _at_a_glance(adventure: Adventure, usual: Design) -> Piece:
    """Its tables go across the panel, but a long cast is in columns under the party."""
    party, cast, tables = _party(adventure), _cast(adventure), adventure.screen_tables
    rules = [rule for rule in adventure.rules_on("screen") if rule.panel == 3]
    lists = ", ".join(each.title for each in adventure.game.rules.pregen.lists.values())
    of_the_party, above = tables_of(party, usual, usual.ems, lists), ""
    fits_above = len(party) * len(of_the_party) <= MOST_ABOVE and not adventure.options.large_print
    is_long = len(cast) > MOST_WITH_WANTS or sum(len(table.rows) for table in tables) > MOST_WITH_WANTS
    design = replace(usual, columns=1, most=usual.text + 2)
    if is_long and (fits_above or not party):
        design = replace(design, columns=usual.columns)
    # A cast that is long enough for columns is likely to be set small.
    text = design.text if design.columns == 1 else design.least + 1
    values: dict[str, Any] = {
        "party": of_the_party,
        "is_in_turn_order": any(place for place, *_ in adventure.in_turn_order),
        "cast": tables_of(cast, design, design.column_width / text, word("wants")),
    }
    if party and design.columns > 1:
        above = f"{fill(adventure, 'panel-party', design, **values)}<div class=above></div>"
        values["party"] = []
    html = fill(adventure, "panel-glance", design, rules=rules, tables=tables, **values)
    # Each pregen or monster takes a line or two here, however long its notes are.
    crowd = max(adventure.bestiary, adventure.pregens, key=len)
    texts: list[Entry] = [*rules, *tables]
    fullest = texts if len(repr(texts)) > LETTERS_A_CREATURE * len(crowd) else crowd[-1:]
    return _panel(adventure, design, word("at_a_glance"), html, *fullest, above=above)


def panels(adventure: Adventure) -> list[Piece]:
    """Returns the screen's three panels."""
    game, design = adventure.game, designs.panel(adventure.options)
    shown = adventure.rules_on("screen")
    rules = {panel: [rule for rule in shown if rule.panel == panel] for panel in (1, 2)}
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
    return [
        _panel(adventure, design, word("the_rules"), first, *rules[1]),
        _panel(adventure, design, word("the_tables"), second, *rules[2], *adventure.gear),
        _at_a_glance(adventure, design),
    ]
