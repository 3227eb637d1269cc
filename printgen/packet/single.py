"""One kind of piece, in one file: `sheets`, `cards`, `screen`, `bookmark`, `standees` and `calibrate`."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.adventure.adventure import Adventure
from printgen.model.names import did_you_mean, name_key, nearest
from printgen.model.parts import PARTS
from printgen.packet.contents import of_pregens, sides_of
from printgen.packet.mounting import mount
from printgen.packet.pieces.building import pieces_of
from printgen.packet.pieces.calibration import calibration
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.standees import warn_of_too_few
from printgen.packet.printout import Printout
from printgen.pdf.imposition.binding import Gathering, bind
from printgen.pdf.imposition.layout import Leaf, alone
from printgen.pdf.imposition.leaves import shifted
from printgen.pdf.rendering.sides import Render
from printgen.support.options import Request
from printgen.support.problems import NOWHERE, Problems, listed, quoted

_IF_EMPTY = {
    "sheets": ("there are no pregens to print", "add `pregens:`, run `printgen pregens`, or pass --blank"),
    "cards": ("there are no cards to print", "add a `bestiary:`, or gear with `notes`"),
    "standees": ("there are no standees to print", "add `pregens:` or a `bestiary:`"),
}


def _chosen(pieces: Sequence[Piece], only: Sequence[str], problems: Problems) -> list[Piece]:
    labels = {name_key(piece.label): piece.label for piece in pieces}
    for label in only:
        if name_key(label) not in labels:
            some = list(labels.values())[:12]
            mend = did_you_mean(label, nearest(label, labels.values())) or f"use {listed(map(quoted, some))}"
            problems.error(NOWHERE, "unknown-name", f"--only {quoted(label)} names nothing here", mend)
    asked = set(map(name_key, only))
    return [replace(piece, copies=piece.copies or 1) for piece in pieces if name_key(piece.label) in asked]


def print_one(adventure: Adventure, request: Request, render: Render, problems: Problems) -> Printout:
    """Prints one kind of piece, even if the packet would leave it out. Raises `Mistake`."""
    parts = [part for part in PARTS.values() if part.file == request.file]
    if request.file == "standees":
        warn_of_too_few(adventure, problems)
    if request.blank:
        parts = [parts[0]._replace(builder="players.blank_sheet")]
    pieces = [piece for part in parts for piece in pieces_of(part, adventure)]
    if request.only and pieces:
        pieces = _chosen(pieces, request.only, problems)
    elif request.file == "sheets" and not request.blank:
        pieces = of_pregens(pieces, adventure.on_offer)
    pieces = [piece for piece in pieces if piece.copies]
    if not pieces and not problems.failed:
        problems.error(adventure.packet.source.at, "nothing-to-print", *_IF_EMPTY[request.file])
    problems.stop_on_error()
    if request.copies and request.file == "screen":
        pieces *= request.copies
    elif request.copies:
        pieces = [replace(piece, copies=piece.copies * request.copies, fills_page=False) for piece in pieces]

    contents, printout = {parts[0]: pieces}, Printout()
    proofs = render(sides_of(adventure, contents))
    if adventure.options.format == "png":
        printout.add_pictures(request.file, pieces, proofs, adventure.options.dpi)
    else:
        stack = bind(list(mount(adventure, contents, proofs).values()))
        fillable = request.fillable or (adventure.packet.fillable and request.file == "sheets")
        printout.add_pdf(request.file, stack, adventure, parts[0].title, fillable=fillable)
    return printout


def print_calibration(adventure: Adventure, render: Render) -> Printout:
    """Prints the calibration leaf.

    The cross is at the very centre, so it falls on the scales whichever way the leaf is flipped.
    """
    pieces, printout, leaves = calibration(adventure), Printout(), []
    proofs = render(side for piece in pieces for side in piece.sides)
    for piece in pieces:
        front, back = (alone(proofs[side][0]) for side in piece.sides)
        leaves.append(Leaf(front, shifted(back, adventure.options.back_offset)))
    printout.add_pdf("calibrate", bind([Gathering("Calibration", leaves)]), adventure, "printer calibration")
    return printout
