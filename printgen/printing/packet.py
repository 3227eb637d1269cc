"""`build`: everything that a GM carries to the table, in the right numbers."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from printgen.adventure import Adventure
from printgen.imposition.binding import Gathering, Stack, bind
from printgen.options import PrintOptions
from printgen.parts import FILES, PARTS, Part
from printgen.pieces import gm
from printgen.pieces.building import pieces_of
from printgen.pieces.piece import Piece
from printgen.printing.mounting import mount, mounting_of, render_contents
from printgen.printing.printout import Printout
from printgen.problems import Mistake, listed
from printgen.rendering.sides import Render

PACKET = "packet"
PDF_NAMES = tuple(f"{file}.pdf" for file in (PACKET, *FILES))
_COVER = PARTS["cover"]


def _contents(adventure: Adventure) -> dict[Part, list[Piece]]:
    """Each part's pieces, but for the cover, which must count the rest."""
    runs, seats = adventure.packet.runs, adventure.players
    sets = {"packet": 1, "run": runs, "seat": seats * runs}
    contents: dict[Part, list[Piece]] = {}
    for part in PARTS.values():
        if adventure.packet.has(part.name) and part is not _COVER:
            pieces = [piece for piece in pieces_of(part, adventure) if piece.copies]
            if sets[part.set_for_each]:
                pieces = [replace(piece, fills_page=False) for piece in pieces] * sets[part.set_for_each]
            sharing = next((other for other in contents if other.title == part.title), part)
            contents.setdefault(sharing, []).extend(pieces)
    return {part: pieces for part, pieces in contents.items() if pieces}


def _stacks(mounted: dict[Part, Gathering], options: PrintOptions) -> Iterator[tuple[str, list[Part], Stack]]:
    """Each file's name, parts and pages. The packet's are all portrait, to go through a printer at once."""
    for file in FILES:
        if parts := [part for part in mounted if part.file == file]:
            yield file, parts, bind([mounted[part] for part in parts])
    two_sided = options.impose and options.backs == "duplex"
    yield PACKET, [], bind(list(mounted.values()), two_sided=two_sided, portrait=options.impose)


def _cut(parts: Iterable[Part], options: PrintOptions) -> str:
    mountings = {mounting_of(part, options) for part in parts}
    if not options.impose:
        return "The print shop trims it" if mountings & {"grid", "half", "tent"} else "Nothing"
    if "grid" in mountings:
        return "At the crop marks" + (", then fold and glue" if options.backs == "fold" else "")
    if "tent" in mountings:
        return "Tents in half, then fold"
    return "In half" if "half" in mountings else "Nothing"


def _print_line(file: str, parts: list[Part], stack: Stack, options: PrintOptions) -> gm.PrintLine:
    sides = f"Two, {options.flip} edge" if stack.two_sided else "One"
    if file == PACKET:
        return gm.PrintLine(
            "packet.pdf", "Or all of these in one job", stack.leaves, "Thick paper", sides, "As above"
        )
    holds = " · ".join(part.title for part in parts)
    return gm.PrintLine(f"{file}.pdf", holds, stack.leaves, parts[0].stock, sides, _cut(parts, options))


def _cover(adventure: Adventure, mounted: dict[Part, Gathering], render: Render) -> Gathering:
    """The cover counts its own leaves. It is taken to be one, and set again if it proves to be more."""
    options, guess = adventure.options, Gathering.blank(adventure.options.paper)
    while True:
        print_list = [_print_line(*each, options) for each in _stacks({_COVER: guess} | mounted, options)]
        contents = {_COVER: gm.cover(adventure, print_list)}
        cover = mount(adventure, contents, render_contents(adventure, contents, render))[_COVER]
        if len(cover.leaves) <= len(guess.leaves):
            return cover
        guess = cover


def print_packet(adventure: Adventure, render: Render, files: Collection[str] = PDF_NAMES) -> Printout:
    """The PDFs that are named in `files`, or a folder of pictures for each. Raises `Mistake`."""
    options, contents, printout = adventure.options, _contents(adventure), Printout()
    proofs = render_contents(adventure, contents, render)
    if options.format == "png":
        for file in FILES:
            pieces = [piece for part, own in contents.items() if part.file == file for piece in own]
            printout.add_pictures(file, pieces, proofs, options.dpi, f"{file}/")
        return printout
    mounted = mount(adventure, contents, proofs)
    if adventure.packet.has("cover"):
        mounted = {_COVER: _cover(adventure, mounted, render)} | mounted
    if not mounted:
        raise Mistake("these parts leave nothing to print", "include more of them", "nothing-to-print")
    *others, whole = _stacks(mounted, options)
    for file, parts, stack in (whole, *others):
        if f"{file}.pdf" in files:
            holds = listed([part.title for part in parts] or [PACKET], "and")
            printout.add_pdf(f"{file}.pdf", stack, adventure, holds)
    return printout
