"""Monster cards and item cards. A card's back is for the players: a picture and a name."""

from collections.abc import Iterator

from printgen.adventure.adventure import Adventure
from printgen.model.creatures import Monster
from printgen.model.gear import Gear
from printgen.packet.pieces import designs
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Side


def _back(adventure: Adventure, entry: Monster | Gear) -> Side | None:
    if adventure.options.backs == "none":
        return None
    design = designs.card_back(adventure.options)
    html = fill(adventure, "card-back", design, entry=entry)
    return Side(design, html, entry.name, adventure.system.credit, at=entry.source.at)


def monster_cards(adventure: Adventure) -> Iterator[Piece]:
    system, design = adventure.system, designs.card(adventure.options)
    for monster in adventure.bestiary:
        html = fill(adventure, "card", design, monster=monster, view=system.monster_view(monster))
        credit = f"{monster.credit} {system.credit}".strip()
        front = Side(design, html, monster.name, credit, at=monster.source.at)
        yield Piece(monster.name, front, _back(adventure, monster), monster.copies)


def item_cards(adventure: Adventure) -> Iterator[Piece]:
    system, design = adventure.system, designs.card(adventure.options)
    for gear in (gear for gear in adventure.items if gear.has_card):
        html = fill(adventure, "item-card", design, gear=gear, facts=system.gear_facts(gear))
        front = Side(design, html, gear.name, system.credit, at=gear.source.at)
        yield Piece(gear.name, front, _back(adventure, gear), gear.copies, is_written_on=bool(gear.charges))
