"""Monster cards and item cards. A card's back is for the players: a picture and a name."""

from collections.abc import Iterator

from printgen.adventure.adventure import Adventure
from printgen.games.views.gear import gear_facts
from printgen.games.views.tables import card_tables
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
    return Side(design, html, entry.name, adventure.game.credit, at=entry.source.at)


def monster_cards(adventure: Adventure) -> Iterator[Piece]:
    game, design = adventure.game, designs.card(adventure.options)
    for monster in adventure.bestiary:
        view, tables = adventure.monster_view(monster), list(card_tables(game, monster))
        html = fill(adventure, "card", design, monster=monster, view=view, tables=tables)
        credit = f"{monster.credit} {game.credit}".strip()
        front = Side(design, html, monster.name, credit, at=monster.source.at)
        yield Piece(monster.name, front, _back(adventure, monster), monster.copies)


def item_cards(adventure: Adventure) -> Iterator[Piece]:
    game, design = adventure.game, designs.card(adventure.options)
    for gear in (gear for gear in adventure.items if gear.has_card):
        html = fill(adventure, "item-card", design, gear=gear, facts=gear_facts(game, gear))
        front = Side(design, html, gear.name, game.credit, at=gear.source.at)
        yield Piece(gear.name, front, _back(adventure, gear), gear.copies, is_written_on=bool(gear.charges))
