"""The GM screen: the rules, the tables, and who is at the table."""

from dataclasses import replace

from printgen.model.entry import Entry
from printgen.model.pages import RollTable
from printgen.pieces.part import Item, Part
from printgen.pieces.studio import Studio
from printgen.rendering.piece import Form, Piece

MOST_WITH_WANTS = 20  # a longer bestiary gives only its numbers
LETTERS_A_CREATURE = 100
RULES_TEXT = 1.2  # the rules are few, and are read from furthest away


def tables_on(studio: Studio, place: str) -> list[RollTable]:
    """The roll tables for the screen or the GM's pages. If one of those is left out, the other takes all."""
    packet = studio.adventure.packet
    other = "gm-pages" if place == "screen" else "screen"
    return [
        table for table in studio.adventure.roll_tables if table.show_on == place or not packet.has(other)
    ]


def screen(studio: Studio) -> Part:
    adventure, system, form = studio.adventure, studio.system, studio.forms.panel
    rules = {panel: [rule for rule in studio.rules("screen") if rule.panel == panel] for panel in (1, 2, 3)}
    house_rules = [text for name, text in system.house_rules.items() if name in adventure.house_rules]
    party = [
        (place, pregen, system.pieces.pregen_view(pregen, adventure.house_rules))
        for place, pregen in system.pieces.turn_order(adventure.pregens)
    ]
    bestiary = [(monster, system.pieces.monster_view(monster)) for monster in adventure.bestiary]
    tables = tables_on(studio, "screen")

    def panel(title: str, html: str, *entries: Entry, form: Form = form) -> Item:
        head = studio.shared("panel-head", form, title=title)
        return Item(title, Piece(form, html, title, system.full_credit, head, at=studio.blame(entries)))

    larger = replace(
        form,
        text=max(round(form.text * RULES_TEXT), form.least) if form.overflow == "continue" else form.text,
    )
    reference = system.pieces.screen_tables(adventure.gear)
    glance = studio.shared(
        "panel-glance",
        form,
        party=party,
        bestiary=bestiary,
        roomy=len(bestiary) <= MOST_WITH_WANTS,
        rules=rules[3],
        tables=tables,
    )
    # Each pregen or monster takes a few lines here, however long its notes are.
    crowd = max(adventure.bestiary, adventure.pregens, key=len)
    texts: list[Entry] = [*rules[3], *tables]
    fullest = texts if len(repr(texts)) > LETTERS_A_CREATURE * len(crowd) else crowd[-1:]
    panels = [
        panel(
            "The rules",
            studio.shared("panel-rules", form, rules=rules[1], house_rules=house_rules),
            *rules[1],
            form=larger,
        ),
        panel(
            "The tables",
            studio.of_game("panel", form, rules=rules[2], **reference),
            *rules[2],
            *adventure.gear,
        ),
        panel("At a glance", glance, *fullest),
    ]
    return Part("GM screen", "leaf", panels)
