"""Monster cards and item cards. A card's back is for the players: a picture and a name."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.adventure.adventure import Adventure
from printgen.games.views.gear import card_facts
from printgen.games.views.scores import scores_on
from printgen.games.views.tables import TableView, card_tables
from printgen.model.creatures import Monster
from printgen.model.gear import Gear
from printgen.packet.pieces import designs, titles
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Design, Side

NARROW_EMS = 15  # a narrower card has no room for a picture beside its numbers
LETTER_EMS, FIGURE_EMS = 0.45, 0.55
# In ems. The head has room for one line of the first and a tagline, two of the second, or three of the third.
NAME_SIZES = (1.9, 1.5, 1.0)
LEAST_ON_ONE_LINE = 1.2
EMBLEM_EMS = 4.6  # of a narrow card's head


class CardHead(NamedTuple):
    """How a name is set, so that the picture under it is in one place on every card."""

    name_class: str
    has_tagline: bool  # else that goes under the picture


class TableStrip(NamedTuple):
    """Some of a table's rows, turned to run across a card."""

    labels: Sequence[str]
    lines: Sequence[str]  # for each label, its cells with tabs between
    lead_ems: float
    cell_ems: float
    text: float  # in points


def _head(name: str, tagline: str, design: Design) -> CardHead:
    largest, on_two_lines, least = NAME_SIZES
    width = design.ems - EMBLEM_EMS if design.ems < NARROW_EMS else design.ems
    if titles.title_width(name, design.look) * LEAST_ON_ONE_LINE <= width:
        ems = titles.title_ems(name, design, largest, LEAST_ON_ONE_LINE, 1, width)
        return CardHead(titles.class_for(ems), titles.tagline_width(tagline, design.look) <= width)
    return CardHead(titles.class_for(titles.title_ems(name, design, on_two_lines, least, 2, width)), False)


def _strips(table: TableView, design: Design) -> Iterator[TableStrip]:
    """As many as it takes. A narrow card has every other row. Wide letters are set smaller."""
    rows, text = table.rows, max(round(2 * design.text / design.letter_width) / 2, design.least)
    if design.ems < NARROW_EMS:
        rows, text = rows[::2], design.least
    ems = design.inner.width / text
    lead = design.letter_width * LETTER_EMS * max(map(len, table.head)) + 0.5
    cell = max(FIGURE_EMS * max((len(cell) for row in rows for cell in row), default=0) + 0.5, 1)
    across = max(int((ems - lead + 0.4) // cell), 1)
    if len(rows) <= across:
        cell = max(cell, (ems - lead) / max(len(rows), 1))
    for start in range(0, len(rows), across):
        lines = ["\t".join(cells) for cells in zip(*rows[start : start + across], strict=True)]
        yield TableStrip(table.head, lines, round(lead, 1), round(cell, 1), text)


def _back(adventure: Adventure, entry: Monster | Gear) -> Side | None:
    if adventure.options.backs == "none":
        return None
    design = designs.card_back(adventure.options)
    html = fill(adventure, "card-back", design, entry=entry)
    return Side(design, html, entry.name, adventure.game.credit, at=entry.source.at)


def monster_cards(adventure: Adventure) -> Iterator[Piece]:
    """Yields a card for each monster, with a back that players may see."""
    game, design = adventure.game, designs.card(adventure.options)
    views = list(map(adventure.monster_view, adventure.bestiary))
    # A number has one row on every card, which is left empty on a card that lacks it.
    used = {stat.label for view in views for stat in view.stats}
    labels = [score.title for score in scores_on("card", game.rules.monster) if score.title in used]
    for monster, view in zip(adventure.bestiary, views, strict=True):
        stats = {stat.label: stat for stat in view.stats}
        values = {
            "view": view,
            "rows": list(map(stats.get, labels)) if stats else [],
            "strips": [strip for table in card_tables(game, monster) for strip in _strips(table, design)],
            "head": _head(monster.name, monster.tagline, design),
            "is_narrow": design.ems < NARROW_EMS,
        }
        html = fill(adventure, "card", design, monster=monster, **values)
        credit = f"{monster.credit} {game.credit}".strip()
        front = Side(design, html, monster.name, credit, at=monster.source.at)
        yield Piece(monster.name, front, _back(adventure, monster), monster.copies)


def item_cards(adventure: Adventure) -> Iterator[Piece]:
    """Yields a card for each item that has notes or charges."""
    game, design = adventure.game, designs.card(adventure.options)
    for gear in adventure.items:
        if not gear.has_card:
            continue
        values = {
            "facts": card_facts(game, gear),
            "head": _head(gear.name, "", design),
            "is_narrow": design.ems < NARROW_EMS,
        }
        html = fill(adventure, "item-card", design, gear=gear, **values)
        front = Side(design, html, gear.name, game.credit, at=gear.source.at)
        yield Piece(gear.name, front, _back(adventure, gear), gear.copies, is_written_on=bool(gear.charges))
