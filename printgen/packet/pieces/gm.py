"""The pages that the GM keeps: cover, sign-up sheets, roster and loose pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from printgen.adventure.adventure import Adventure
from printgen.games.legality import waivers
from printgen.games.views.reminders import dice_to_pack, house_rules
from printgen.model.pages import Page
from printgen.packet.pieces import designs
from printgen.packet.pieces.club import code_svg
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Side
from printgen.support import icons
from printgen.support.problems import counted

PLAIN_CREST = "castle-emblem"
WAITING_PLACES = 4
CAPTION = 120  # letters; with fewer, a page is its picture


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
    return Piece(title, Side(design, html, title, adventure.game.credit, at=adventure.packet.source.at))


def loose_pages(adventure: Adventure, pages: Sequence[Page], untitled: str) -> Iterator[Piece]:
    """Gives a leaf to each page that the GM wrote. A wide picture with few words lies on its side."""
    for number, page in enumerate(pages, 1):
        is_wide = page.image is not None and page.image.size.width > 1.15 * page.image.size.height
        design = designs.handout(adventure.options, lying=is_wide and len(page.text) < CAPTION)
        label = page.title or f"{untitled} {number}"
        html = fill(adventure, "handout", design, page=page, caption=CAPTION)
        yield Piece(label, Side(design, html, label, at=page.source.at), copies=page.copies)


def _cover_art(adventure: Adventure) -> dict[str, Any]:
    """With no picture of its own, the cover has that of the strongest monster that has one."""
    if not adventure.packet.image:
        for monster in sorted(adventure.bestiary, key=adventure.game.might, reverse=True):
            if (icon := adventure.emblem_of(monster).icon) or monster.image:
                return {"image": monster.image, "crest": icon}
    return {"image": adventure.packet.image, "crest": PLAIN_CREST}


def cover(adventure: Adventure, print_list: Sequence[PrintLine] = ()) -> list[Piece]:
    packet, facts = adventure.packet, []
    if adventure.players:
        facts.append(counted(adventure.players, "player"))
    if packet.runs > 1:
        facts.append(counted(packet.runs, "run"))
    if packet.gm:
        facts.append(f"GM: {packet.gm}")
    values = {
        "dice": dice_to_pack(adventure.game, adventure.players),
        "house_rules": house_rules(adventure.game),
        "table_dice": list(dict.fromkeys(str(table.die) for table in adventure.roll_tables)),
        "opening": [rule for rule in adventure.rules if rule.id == "opening"],
        **_cover_art(adventure),
    }
    design = designs.cover(adventure.options)
    html = fill(adventure, "cover", design, facts=facts, print_list=print_list, **values)
    credit = f"{adventure.game.credit} {icons.CREDIT}".strip()
    return [Piece("Cover", Side(design, html, "Cover", credit, at=packet.source.at))]


def sign_up(adventure: Adventure) -> Iterator[Piece]:
    seats, waiting = range(1, adventure.players + 1), range(1, WAITING_PLACES + 1)
    club = adventure.packet.club
    code = club and club.url and code_svg(club.url)
    for run in range(1, adventure.packet.runs + 1) if seats else ():
        title = f"Sign-up, run {run}"
        yield one_page(adventure, title, "sign-up", run=run, seats=seats, waiting=waiting, code=code)


def roster(adventure: Adventure) -> Iterator[Piece]:
    if adventure.pregens:
        runs = range(1, adventure.packet.runs + 1)
        party, worded = adventure.in_turn_order, waivers(adventure.game)
        yield one_page(adventure, "Roster", "roster", party=party, runs=runs, waivers=worded)


def spare_copies(adventure: Adventure) -> Iterator[Piece]:
    """The book has one of each of the GM's pages. Any more are printed loose."""
    for piece in loose_pages(adventure, adventure.gm_pages, "GM page"):
        if piece.copies > 1:
            yield replace(piece, copies=piece.copies - 1)
