"""The pages that the GM keeps: cover, sign-up sheets, roster, background and encounters."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from printgen.adventure import Adventure
from printgen.forecasting.forecast import forecast, policy
from printgen.model.pages import Encounter, Page
from printgen.pieces import designs
from printgen.pieces.piece import Piece
from printgen.pieces.templates import fill
from printgen.problems import counted
from printgen.rendering.sides import Design, Side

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


def one_page(adventure: Adventure, title: str, template: str, **values: Any) -> Piece:
    design = designs.page(adventure.options)
    html = fill(adventure, template, design, **values)
    return Piece(title, Side(design, html, title, adventure.system.credit, at=adventure.packet.source.at))


def own_pages(adventure: Adventure, pages: Sequence[Page], design: Design, untitled: str) -> Iterator[Piece]:
    """Pages that the GM wrote: for the GM, or to hand out."""
    for number, page in enumerate(pages, 1):
        label, html = page.title or f"{untitled} {number}", fill(adventure, "page", design, page=page)
        yield Piece(label, Side(design, html, label, at=page.source.at), copies=page.copies)


def cover(adventure: Adventure, print_list: Sequence[PrintLine] = ()) -> list[Piece]:
    packet, facts = adventure.packet, []
    if adventure.players:
        facts.append(counted(adventure.players, "player"))
    if packet.runs > 1:
        facts.append(counted(packet.runs, "run"))
    if packet.gm:
        facts.append(f"GM: {packet.gm}")
    values = {
        "dice": adventure.system.dice_to_pack(adventure.players),
        "table_dice": list(dict.fromkeys(str(table.die) for table in adventure.roll_tables)),
        "opening": [rule for rule in adventure.rules if rule.id == "opening"],
    }
    return [one_page(adventure, "Cover", "cover", facts=facts, print_list=print_list, **values)]


def sign_up(adventure: Adventure) -> Iterator[Piece]:
    seats, waiting = range(1, adventure.players + 1), range(1, WAITING_PLACES + 1)
    for run in range(1, adventure.packet.runs + 1) if seats else ():
        yield one_page(adventure, f"Sign-up, run {run}", "sign-up", run=run, seats=seats, waiting=waiting)


def roster(adventure: Adventure) -> Iterator[Piece]:
    if adventure.pregens:
        runs = range(1, adventure.packet.runs + 1)
        yield one_page(adventure, "Roster", "roster", party=adventure.in_turn_order, runs=runs)


def gm_pages(adventure: Adventure) -> Iterator[Piece]:
    design = designs.pages(adventure.options)
    yield from own_pages(adventure, adventure.gm_pages, design, "GM page")
    tables, secrets = adventure.tables_on("gm-pages"), [gear for gear in adventure.items if gear.gm_notes]
    if contents := [name for name, entries in (("tables", tables), ("item notes", secrets)) if entries]:
        label = " and ".join(contents).capitalize()
        html = fill(adventure, "gm-tables", design, title=label, tables=tables, secrets=secrets)
        yield Piece(label, Side(design, html, label, at=adventure.place_of_longest([*tables, *secrets])))


def _scene(adventure: Adventure, encounter: Encounter) -> dict[str, Any]:
    groups = [
        {
            "monster": monster,
            "number": number,
            "view": adventure.system.monster_view(monster),
            "creatures": range(1, number.most + 1) if monster.fights else (),
        }
        for monster, number, _ in encounter.monsters
    ]
    letters = len(encounter.read_aloud + encounter.notes + encounter.treasure)
    is_short = letters < SHORT_SCENE and len(groups) < 4 and not adventure.options.large_print
    return {
        "encounter": encounter,
        "groups": groups,
        "forecast": forecast(adventure, encounter),
        "short": is_short,
    }


def encounters(adventure: Adventure) -> Iterator[Piece]:
    if not adventure.encounters:
        return
    design, assumed = designs.pages(adventure.options), ""
    scenes = [_scene(adventure, encounter) for encounter in adventure.encounters]
    if any(scene["forecast"] for scene in scenes):
        assumed = f"Forecasts are for {counted(len(adventure.party), 'pregen')}. {policy(adventure)}"
    html = fill(adventure, "encounters", design, scenes=scenes, policy=assumed)
    at = adventure.place_of_longest(adventure.encounters)
    yield Piece("Encounters", Side(design, html, "Encounters", adventure.system.credit, at=at))
