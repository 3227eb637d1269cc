"""Monster cards and item cards. A card's back is for the players: a picture and a name."""

from collections.abc import Iterator

from printgen.adventure.adventure import Adventure
from printgen.model.creatures import Monster
from printgen.model.gear import Gear
from printgen.packet.pieces import designs
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Side

KIND_ICONS = {"weapon": "broadsword", "armour": "vest", "shield": "round-shield", "item": "ammo-bag"}


def _back(adventure: Adventure, entry: Monster | Gear, icon: str) -> Side | None:
    if adventure.options.backs == "none":
        return None
    design = designs.card_back(adventure.options)
    html = fill(adventure, "card-back", design, entry=entry, icon=icon)
    return Side(design, html, entry.name, adventure.system.credit, at=entry.source.at)


def monster_cards(adventure: Adventure) -> Iterator[Piece]:
    system, design = adventure.system, designs.card(adventure.options)
    for monster in adventure.bestiary:
        icon = monster.icon or ("player" if monster.npc else "monster-skull")
        html = fill(adventure, "card", design, monster=monster, view=system.monster_view(monster), icon=icon)
        credit = f"{monster.credit} {system.credit}".strip()
        front = Side(design, html, monster.name, credit, at=monster.source.at)
        yield Piece(monster.name, front, _back(adventure, monster, icon), monster.copies)


def item_cards(adventure: Adventure) -> Iterator[Piece]:
    system, design = adventure.system, designs.card(adventure.options)
    for gear in (gear for gear in adventure.items if gear.has_card):
        icon = gear.icon or KIND_ICONS[gear.kind]
        html = fill(adventure, "item-card", design, gear=gear, icon=icon, facts=system.gear_facts(gear))
        front = Side(design, html, gear.name, system.credit, at=gear.source.at)
        yield Piece(gear.name, front, _back(adventure, gear, icon), gear.copies)
