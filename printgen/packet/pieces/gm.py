"""The pages that the GM keeps: cover, sign-up sheets, roster and loose pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.games.legality import waivers
from printgen.model.creatures import Monster
from printgen.model.pages import Page
from printgen.packet.pieces import designs
from printgen.packet.pieces.club import code_svg
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Side
from printgen.support import icons
from printgen.support.problems import counted, listed
from printgen.support.prose.markdown import plain_words
from printgen.support.words import word

PLAIN_CREST = "castle-emblem"
WAITING_PLACES = 4
MOST_SIZES = 4  # of tables, that are listed one by one
HALVED_SEATS, HALVED_PITCH = 6, 400  # the most that go on half a leaf: seats, and letters
CAPTION = 120  # letters; with fewer, a page is its picture
LYING = 1.15  # a picture so many times as wide as it is high
COVER_CREDITS = 300  # letters; longer ones go inside


def one_page(
    adventure: Adventure, title: str, template: str, *, is_halved: bool = False, **values: Any
) -> Piece:
    """Returns a page that is just its template."""
    design = designs.page(adventure.options, is_halved=is_halved)
    html = fill(adventure, template, design, **values)
    return Piece(title, Side(design, html, title, adventure.game.credit, at=adventure.packet.source.at))


def loose_pages(adventure: Adventure, pages: Sequence[Page], untitled: str) -> Iterator[Piece]:
    """Gives a leaf to each page that the GM wrote. A wide picture with few words lies on its side."""
    for number, page in enumerate(pages, 1):
        is_wide = page.image is not None and page.image.size.width > LYING * page.image.size.height
        is_lying = is_wide and len(page.text) < CAPTION
        design = designs.handout(adventure.options, f"{page.title} {plain_words(page.text)}", lying=is_lying)
        if page.image or "![" in page.text:
            design = replace(design, most=min(design.most, 3 * design.text))
        label = page.title or f"{untitled} {number}"
        html = fill(adventure, "handout", design, page=page, caption=CAPTION)
        yield Piece(label, Side(design, html, label, at=page.source.at), copies=page.copies)


def _sure_monsters(adventure: Adventure) -> list[Monster]:
    """While any room is a draft, a monster is a guess until it is met in a room that is not."""
    rooms = adventure.rooms
    met = {group.monster.name for room in rooms if room.is_settled for group in room.groups}
    has_drafts = any(room.draft for room in rooms)
    return [each for each in adventure.bestiary if not each.to_check and (each.name in met or not has_drafts)]


def _cover_art(adventure: Adventure) -> dict[str, Any]:
    """With no picture of its own, the cover has that of the strongest monster that has one."""
    if not adventure.packet.image:
        for monster in sorted(_sure_monsters(adventure), key=adventure.game.might, reverse=True):
            if (icon := adventure.emblem_of(monster).icon) or monster.image:
                return {"image": monster.image, "crest": icon}
    return {"image": adventure.packet.image, "crest": PLAIN_CREST}


def has_credits_on_its_cover(adventure: Adventure) -> bool:
    """Whether they are short enough. Longer ones go inside."""
    return len(adventure.packet.credits) <= COVER_CREDITS


def players_in_words(adventure: Adventure) -> str:
    """Returns `4 players`, or `4, 6 and 3 players`."""
    sizes = [run.players for run in adventure.runs]
    if min(sizes) == max(sizes):
        return counted(adventure.players, "player")
    if len(sizes) > MOST_SIZES:
        return f"{min(sizes)} to {max(sizes)} players"
    return f"{listed(sizes, 'and')} players"


def cover(adventure: Adventure) -> list[Piece]:
    """Returns the cover."""
    packet, facts = adventure.packet, []
    if adventure.players:
        facts.append(players_in_words(adventure))
    if len(adventure.runs) > 1:
        facts.append(counted(len(adventure.runs), "run"))
    if packet.gm:
        facts.append(f"{word('gm')}: {packet.gm}")
    design = designs.cover(adventure.options)
    credits = packet.credits if has_credits_on_its_cover(adventure) else ""
    html = fill(adventure, "cover", design, facts=facts, credits=credits, **_cover_art(adventure))
    credit = f"{adventure.game.credit} {icons.CREDIT}".strip()
    return [Piece("Cover", Side(design, html, "Cover", credit, at=packet.source.at))]


def are_sign_ups_halved(adventure: Adventure) -> bool:
    """Whether two runs' share a leaf, as they do if half of it has room for all that they say."""
    packet, options = adventure.packet, adventure.options
    is_short = adventure.players <= HALVED_SEATS and len(packet.pitch) <= HALVED_PITCH
    is_roomy = options.paper.width > designs.TWO_COLUMNS_FROM and not options.large_print
    return len(adventure.runs) > 1 and is_short and is_roomy


def sign_up(adventure: Adventure) -> Iterator[Piece]:
    """Yields a sheet for each run."""
    club, waiting = adventure.packet.club, range(1, WAITING_PLACES + 1)
    code, is_halved = club and club.url and code_svg(club.url), are_sign_ups_halved(adventure)
    for number, run in enumerate(adventure.runs if adventure.players else (), 1):
        values = {"run": number, "seats": range(1, run.players + 1), "waiting": waiting, "code": code}
        yield one_page(adventure, f"Sign-up, run {number}", "sign-up", is_halved=is_halved, **values)


def roster(adventure: Adventure) -> Iterator[Piece]:
    """Yields the list of the party, if there is one."""
    if adventure.pregens:
        runs = range(1, len(adventure.runs) + 1)
        party, worded = adventure.in_turn_order, waivers(adventure.game)
        yield one_page(adventure, "Roster", "roster", party=party, runs=runs, waivers=worded)


def spare_copies(adventure: Adventure) -> Iterator[Piece]:
    """Yields the copies of the GM's pages that are wanted besides the book's own."""
    for piece in loose_pages(adventure, adventure.gm_pages, "GM page"):
        if piece.copies > 1:
            yield replace(piece, copies=piece.copies - 1)
