"""The pieces that players are handed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printgen.adventure.adventure import Adventure, ForPlayers
from printgen.games.views.blank_sheet import blank_view
from printgen.games.views.pregens import SheetView, key_rolls, sheet_view
from printgen.games.views.scores import Roll, with_legend
from printgen.model.club import room_for_code
from printgen.model.creatures import Pregen
from printgen.model.pages import Page
from printgen.packet.pieces import designs
from printgen.packet.pieces.club import code_svg
from printgen.packet.pieces.gm import loose_pages
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.sheet_plan import plan_of
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Design, Side
from printgen.support.problems import NOWHERE
from printgen.support.words import word

MOST_ON_A_TENT = 6  # rolls
LETTER_EMS = 0.7


def _sheet(adventure: Adventure, pregen: Pregen, view: SheetView) -> Piece:
    design = designs.sheet(adventure.options)
    values = {
        "pregen": pregen,
        "emblem": adventure.emblem_of(pregen),
        "view": view,
        "plan": plan_of(pregen, view, design),
    }
    html = fill(adventure, "sheet", design, rules=adventure.rules_on("sheet"), **values)
    credit = with_legend(adventure.game.credit, html)
    return Piece(pregen.label, Side(design, html, pregen.label, credit, at=pregen.source.at))


def sheets(adventure: Adventure) -> list[Piece]:
    """Returns a sheet for each pregen."""
    return [_sheet(adventure, pregen, sheet_view(adventure.game, pregen)) for pregen in adventure.pregens]


def blank_sheet(adventure: Adventure) -> list[Piece]:
    """Returns a sheet to fill in, for the adventure's level."""
    packet = adventure.packet
    level = packet.level if "level" in packet.model_fields_set else None
    view = blank_view(adventure.game, level, adventure.shop)
    nobody = Pregen.model_construct(label=word("blank_sheet"))
    return [replace(_sheet(adventure, nobody, view), fills_page=True)]


def _as_many_as_fit(rolls: Sequence[Roll], design: Design) -> Sequence[Roll]:
    """A tent has the first few rolls, side by side, with no word of their names broken."""
    for count in range(MOST_ON_A_TENT, 1, -1):
        longest = max((len(word) for roll in rolls[:count] for word in roll.name.split()), default=0)
        if min(count, len(rolls)) * (LETTER_EMS * longest + 1.5) <= design.inner.width / design.least:
            return rolls[:count]
    return rolls[:1]


def tents(adventure: Adventure) -> Iterator[Piece]:
    """Yields a name tent for each pregen."""
    design = designs.tent(adventure.options)
    for pregen in adventure.pregens:
        label, at, game = pregen.label, pregen.source.at, adventure.game
        # A game with no rolls shows its numbers.
        rolls = key_rolls(game, pregen) or [Roll(*stat[:3]) for stat in sheet_view(game, pregen).stats]
        outward = fill(adventure, "tent-outward", design, pregen=pregen, emblem=adventure.emblem_of(pregen))
        inward = fill(adventure, "tent-inward", design, pregen=pregen, rolls=_as_many_as_fit(rolls, design))
        front = Side(design, outward, label, at=at)
        back = Side(design, inward, label, adventure.game.credit, at=at)
        yield Piece(label, front, back, is_written_on=not pregen.name)


def bookmark(adventure: Adventure) -> list[Piece]:
    """Returns the game's rules on a bookmark, with any club on its back."""
    design, rules = designs.bookmark(adventure.options), adventure.rules_on("bookmark")
    game = adventure.game
    title = f"The {game.title} bookmark"
    html = fill(adventure, "bookmark", design, rules=rules, intro=game.words(game.rules.intro))
    # If it does not fit, the GM's own words are the likely cause.
    front = Side(
        design, html, title, with_legend(game.long_credit, html), at=adventure.place_of_longest(rules)
    )
    design = replace(design, kind="bookmark-back")
    club = adventure.packet.club
    code = club and club.url and code_svg(club.url, room_for_code(design.size))
    html = fill(adventure, "bookmark-back", design, code=code)
    back = Side(design, html, title, at=club.source.at if club else NOWHERE)
    return [Piece("Bookmark", front, None if adventure.options.backs == "none" else back, fills_page=True)]


def handouts(adventure: ForPlayers) -> Iterator[Piece]:
    """Yields each handout's pages, with the maps last."""
    pages: list[Page] = []
    for handout in adventure.handouts:
        if handout.map:
            continue
        pages.append(handout)
        pages += (
            Page.model_construct(image=picture, copies=handout.copies, source=handout.source)
            for picture in handout.further_pages
        )
    yield from loose_pages(adventure, pages, "Handout")
    for page in adventure.handouts:
        if page.map:
            from printgen.packet.pieces.maps import map_pages  # shapely is slow to import

            yield from map_pages(adventure, adventure.maps[page.map], page)
