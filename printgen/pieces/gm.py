"""The pages that the GM keeps: cover, sign-up sheets, roster, background and encounters."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from printgen.forecasting.forecast import forecast, policy
from printgen.model.pages import Encounter
from printgen.pieces.cards import all_gear
from printgen.pieces.pages import own_pages
from printgen.pieces.part import Item, Part
from printgen.pieces.screen import tables_on
from printgen.pieces.studio import Studio
from printgen.problems import counted
from printgen.rendering.piece import Piece

WAITING_PLACES = 4
SHORT_SCENE = 1500  # letters; such a room is kept on one page


class PrintLine(NamedTuple):
    """A row of the cover's print list."""

    file: str
    holds: str
    leaves: int
    stock: str
    sides: str
    cut: str


def _one_page(studio: Studio, title: str, template: str, **values: Any) -> Item:
    form, at = studio.forms.page, studio.adventure.packet.source.at
    return Item(
        title, Piece(form, studio.shared(template, form, **values), title, studio.system.credit, at=at)
    )


def cover(studio: Studio, print_list: Sequence[PrintLine]) -> Part:
    adventure = studio.adventure
    facts = [
        adventure.players and counted(adventure.players, "player"),
        adventure.packet.runs > 1 and counted(adventure.packet.runs, "run"),
        adventure.packet.gm and f"GM: {adventure.packet.gm}",
    ]
    item = _one_page(
        studio,
        "Cover",
        "cover",
        facts=[fact for fact in facts if fact],
        print_list=print_list,
        dice=studio.system.pieces.dice_to_pack(adventure.players),
        table_dice=list(dict.fromkeys(str(table.die) for table in adventure.roll_tables)),
        opening=[studio.worded(rule) for rule in adventure.rules if rule.id == "opening"],
    )
    return Part("Cover", "page", [item])


def sign_up(studio: Studio) -> Part:
    adventure, runs = studio.adventure, studio.adventure.packet.runs
    seats, waiting = range(1, adventure.players + 1), range(1, WAITING_PLACES + 1)
    items = [
        _one_page(studio, f"Sign-up, run {run}", "sign-up", run=run, seats=seats, waiting=waiting)
        for run in range(1, runs + 1)
        if seats
    ]
    return Part("Sign-up sheets", "leaf", items)


def roster(studio: Studio) -> Part:
    adventure, pieces = studio.adventure, studio.system.pieces
    party = [
        (place, pregen, pieces.pregen_view(pregen, adventure.house_rules))
        for place, pregen in pieces.turn_order(adventure.pregens)
    ]
    runs = range(1, adventure.packet.runs + 1)
    return Part(
        "Roster", "page", [_one_page(studio, "Roster", "roster", party=party, runs=runs)] if party else []
    )


def gm_pages(studio: Studio) -> Part:
    form = studio.forms.pages
    items = own_pages(studio, studio.adventure.gm_pages, form, "GM page")
    tables = tables_on(studio, "gm-pages")
    secrets = [gear for gear in all_gear(studio.adventure) if gear.gm_notes]
    if tables or secrets:
        label = " and ".join(["tables"] * bool(tables) + ["item notes"] * bool(secrets)).capitalize()
        html = studio.shared("gm-tables", form, title=label, tables=tables, secrets=secrets)
        items.append(Item(label, Piece(form, html, label, at=studio.blame([*tables, *secrets]))))
    return Part("GM’s pages", "page", items)


def _scene(studio: Studio, encounter: Encounter) -> dict[str, Any]:
    groups = [
        {
            "monster": monster,
            "number": number,
            "view": studio.system.pieces.monster_view(monster),
            "creatures": range(1, number.most + 1) if monster.fights else (),
        }
        for monster, number, _ in encounter.monsters
    ]
    words = len(encounter.read_aloud + encounter.notes + encounter.treasure)
    return {
        "encounter": encounter,
        "groups": groups,
        "forecast": forecast(studio.adventure, encounter),
        "short": words < SHORT_SCENE and len(groups) < 4 and not studio.options.large_print,
    }


def encounters(studio: Studio) -> Part:
    adventure, form = studio.adventure, studio.forms.pages
    if not adventure.encounters:
        return Part("Encounters", "page", [])
    scenes = [_scene(studio, encounter) for encounter in adventure.encounters]
    assumed = f"Forecasts are for {counted(len(adventure.party), 'pregen')}. {policy(adventure)}"
    html = studio.of_game(
        "encounters", form, scenes=scenes, policy=assumed * any(scene["forecast"] for scene in scenes)
    )
    piece = Piece(form, html, "Encounters", studio.system.credit, at=studio.blame(adventure.encounters))
    return Part("Encounters", "page", [Item("Encounters", piece)])
