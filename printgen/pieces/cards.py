"""Monster cards and item cards. A card's back is for the players: a picture and a name."""

from printgen.adventure import Adventure
from printgen.model.creatures import Monster
from printgen.model.gear import Gear
from printgen.pieces.part import Item, Part
from printgen.pieces.studio import Studio
from printgen.rendering.piece import Piece

KIND_ICONS = {"weapon": "broadsword", "armour": "vest", "shield": "round-shield", "item": "ammo-bag"}


def _card(studio: Studio, entry: Monster | Gear, icon: str, front: str, credit: str, copies: int = 1) -> Item:
    forms, at, back = studio.forms, entry.source.at, None
    if studio.options.backs != "none":
        html = studio.shared("card-back", forms.card_back, entry=entry, icon=icon)
        back = Piece(forms.card_back, html, entry.name, studio.system.credit, at=at)
    return Item(entry.name, Piece(forms.card, front, entry.name, credit, at=at), back, copies)


def _monster_card(studio: Studio, monster: Monster) -> Item:
    icon = monster.icon or ("player" if monster.npc else "monster-skull")
    view = studio.system.pieces.monster_view(monster)
    front = studio.of_game("card", studio.forms.card, monster=monster, view=view, icon=icon)
    return _card(
        studio, monster, icon, front, f"{monster.credit} {studio.system.credit}".strip(), monster.copies
    )


def all_gear(adventure: Adventure) -> list[Gear]:
    """Listed or carried, each thing once."""
    carried = (line for pregen in adventure.pregens for line in pregen.gear)
    distinct: dict[tuple[object, ...], Gear] = {}
    for gear in (*adventure.gear, *carried):
        distinct.setdefault((gear.name, gear.notes, gear.gm_notes, gear.bonus), gear)
    return list(distinct.values())


def _item_card(studio: Studio, gear: Gear) -> Item:
    icon = gear.icon or KIND_ICONS[gear.kind]
    facts = studio.system.pieces.gear_facts(gear)
    front = studio.shared("item-card", studio.forms.card, gear=gear, icon=icon, facts=facts)
    return _card(studio, gear, icon, front, studio.system.credit, gear.copies)


def cards(studio: Studio, *, monsters: bool = True, items: bool = True) -> Part:
    adventure = studio.adventure
    deck = [_monster_card(studio, monster) for monster in adventure.bestiary if monsters]
    deck += [_item_card(studio, gear) for gear in all_gear(adventure) if items and gear.notes]
    return Part("Cards", "grid", deck)
