"""`build`: everything that a GM carries to the table, in the right numbers."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printgen.imposition.binding import Book
from printgen.options import PrintOptions
from printgen.pieces import cards, gm, players, screen
from printgen.pieces.gm import PrintLine
from printgen.pieces.part import Part
from printgen.pieces.studio import Studio
from printgen.printing.press import Output, Press, wanted
from printgen.problems import Problems
from printgen.rendering.renderer import Workshop


class File(NamedTuple):
    title: str
    stock: str


# In the order of the packet.
FILES = {
    "gm": File("GM’s pages", "Paper"),
    "screen": File("GM screen", "Card"),
    "sheets": File("character sheets", "Paper"),
    "handouts": File("tents and handouts", "Thick paper"),
    "cards": File("cards", "Card"),
    "bookmark": File("bookmarks", "Card"),
}


def _parts(studio: Studio) -> dict[str, list[Part]]:
    """Each file's parts, but for the cover, which must count the rest."""
    adventure, has = studio.adventure, studio.adventure.packet.has
    runs, seats = adventure.packet.runs, adventure.players

    def bookmarks(studio: Studio) -> Part:
        part = players.bookmark(studio)
        return replace(part, sets=seats * runs, fills_page=False) if seats else part

    makers = {
        "gm": {
            "sign-up": gm.sign_up,
            "roster": gm.roster,
            "gm-pages": gm.gm_pages,
            "encounters": gm.encounters,
        },
        "screen": {"screen": screen.screen},
        "sheets": {"sheets": lambda studio: replace(players.sheets(studio), sets=runs)},
        "handouts": {"tents": players.tents, "handouts": players.handouts},
        "bookmark": {"bookmark": bookmarks},
    }
    parts = {
        file: [make(studio) for name, make in each.items() if has(name)] for file, each in makers.items()
    }
    parts["cards"] = [cards.cards(studio, monsters=has("cards"), items=has("items"))]
    return {file: [part for part in map(wanted, parts[file]) if part.items] for file in FILES}


def _cut(parts: list[Part], options: PrintOptions) -> str:
    mountings = {part.mounting for part in parts}
    if not options.impose:
        return "The print shop trims it" if mountings & {"grid", "half", "tent"} else "Nothing"
    if "grid" in mountings:
        return "At the crop marks" + (", then fold and glue" if options.backs == "fold" else "")
    if "tent" in mountings:
        return "Tents in half, then fold"
    return "In half" if "half" in mountings else "Nothing"


def _sides(book: Book, options: PrintOptions) -> str:
    return f"Two, {options.flip} edge" if book.two_sided else "One"


def _print_list(
    press: Press, parts: dict[str, list[Part]], options: PrintOptions, cover_pages: int
) -> list[PrintLine]:
    lines = []
    for name, own in parts.items():
        covered = cover_pages * (name == "gm")
        if own or covered:
            book = press.book(own, after_pages=covered)
            holds = " · ".join(["Cover"] * bool(covered) + [part.title for part in own])
            stock, sides = FILES[name].stock, _sides(book, options)
            lines.append(PrintLine(f"{name}.pdf", holds, book.leaves, stock, sides, _cut(own, options)))
    book = press.book([part for own in parts.values() for part in own], one_job=True, after_pages=cover_pages)
    sides = _sides(book, options)
    return [
        *lines,
        PrintLine("packet.pdf", "Or all of these in one job", book.leaves, "Thick paper", sides, "As above"),
    ]


def _cover(studio: Studio, press: Press, parts: dict[str, list[Part]]) -> Part:
    """The cover counts its own leaves. It is taken to be one, and set again if it proves to be more."""
    pages = 1
    while True:
        cover = gm.cover(studio, _print_list(press, parts, studio.options, pages))
        press.render([cover])
        taken, pages = pages, len(press.faces(cover.items[0].front))
        if pages <= taken:
            return cover


def build_packet(studio: Studio, folder: Path, workshop: Workshop, problems: Problems) -> Output:
    press, parts = Press(studio, workshop, problems), _parts(studio)
    packet = studio.adventure.packet
    press.render([part for own in parts.values() for part in own])
    if studio.options.format == "png":
        folders = [press.pictures(own, folder / name, name) for name, own in parts.items()]
        return Output(
            {path: data for each in folders for path, data in each.files.items()},
            [path for each in folders for path in each.stale],
        )
    if packet.has("cover"):
        parts["gm"].insert(0, _cover(studio, press, parts))
    everything = [part for own in parts.values() for part in own]
    if not everything:
        at = packet.source.of("include" if "include" in packet.source.fields else "exclude")
        problems.error(at, "nothing-to-print", "these parts leave nothing to print", "include more of them")
        problems.stop_on_error()
    files = {folder / "packet.pdf": press.pdf(press.book(everything, one_job=True), "packet")}
    for name, own in parts.items():
        if own:
            files[folder / f"{name}.pdf"] = press.pdf(press.book(own), FILES[name].title)
    return Output(files, tuple(folder / f"{name}.pdf" for name, own in parts.items() if not own))
