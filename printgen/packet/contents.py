"""Which pieces a packet has, and in what numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.model.creatures import Pregen
from printgen.model.parts import A_PLAYERS, EACH_PREGENS, PARTS, Part
from printgen.packet.pieces.building import pieces_of
from printgen.packet.pieces.calibration import ruler
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.standees import caption
from printgen.pdf.imposition.grid import Grid, work_out_grid
from printgen.pdf.rendering.sides import Side
from printgen.support import limits
from printgen.support.mends import Fix, Mend
from printgen.support.options import PrintOptions
from printgen.support.paper import Size
from printgen.support.problems import Mistake

Contents = Mapping[Part, Sequence[Piece]]
_SPARE_COPIES = PARTS["gm-pages"]._replace(title="Spare copies", mounting="leaf", builder="gm.spare_copies")


def for_players(adventure: Adventure, pregens: Sequence[Pregen], flags: Mapping[str, Any]) -> Adventure:
    """Returns the adventure as `build --only` prints it.

    The files' own choice of parts is for the packet, so here only the `flags` leave any out.
    """
    wanted = adventure.packet.include if flags.get("include") else A_PLAYERS
    unwanted = adventure.packet.exclude if flags.get("exclude") else ()
    parts = tuple(part for part in A_PLAYERS if part in wanted and part not in unwanted)
    packet = adventure.packet.model_copy(update={"include": parts, "exclude": (), "standees": False})
    carried = {line.name: line for pregen in pregens for line in pregen.gear}
    return replace(adventure, packet=packet, items=tuple(carried.values()))


def of_pregens(pieces: Sequence[Piece], pregens: Sequence[Pregen]) -> list[Piece]:
    """Returns the pieces that are these pregens'."""
    labels = {pregen.label for pregen in pregens}
    return [piece for piece in pieces if piece.label in labels]


def _for_every_run(part: Part, pieces: list[Piece], adventure: Adventure) -> list[Piece]:
    runs = adventure.runs
    if part.name in EACH_PREGENS and adventure.has_a_table_for_each_run:
        return [piece for run in runs for piece in of_pregens(pieces, run.on_offer)]
    if part.name in EACH_PREGENS:
        pieces = of_pregens(pieces, adventure.on_offer)
    sets = {"packet": 1, "run": len(runs), "seat": sum(run.players for run in runs)}
    written_on = [piece for piece in pieces if piece.is_written_on]
    return pieces * (sets[part.set_for_each] or 1) + written_on * (len(runs) - 1)


def _for_some_players(part: Part, pieces: list[Piece], pregens: Sequence[Pregen]) -> list[Piece]:
    if part.name in EACH_PREGENS:
        return of_pregens(pieces, pregens)
    copies = 1 if part.name == "items" else len(pregens)
    return [replace(piece, copies=copies, fills_page=False) for piece in pieces]


def contents_of(adventure: Adventure, only: Sequence[Pregen] = ()) -> dict[Part, list[Piece]]:
    """Returns each part's pieces, but for the book's own pages. They are for all, or `only` some players."""
    contents: dict[Part, list[Piece]] = {}
    for part in (_SPARE_COPIES if part.name == "gm-pages" else part for part in PARTS.values()):
        if adventure.packet.has(part.name) and part.name != "cover" and part.mounting != "book":
            pieces = [piece for piece in pieces_of(part, adventure) if piece.copies]
            if only:
                pieces = _for_some_players(part, pieces, only)
            else:
                pieces = _for_every_run(part, pieces, adventure)
            sharing = next((other for other in contents if other.title == part.title), part)
            contents.setdefault(sharing, []).extend(pieces)
    return {part: pieces for part, pieces in contents.items() if pieces}


def grid_of(part: Part, piece: Piece, options: PrintOptions) -> Grid | None:
    """Returns the grid for a part that is cut out on every side. Raises `Mistake` if none fits."""
    if part.mounting != "grid" or not options.impose or options.format != "pdf":
        return None
    design = piece.front.design
    size = Size(design.size.width * (2 if options.backs == "fold" else 1), design.size.height)
    try:
        return work_out_grid(options.paper, size, design.bleed)
    except Mistake as mistake:
        assert isinstance(mistake.mend, Mend)
        sharing = ",".join(each.name for each in PARTS.values() if each.title == part.title)
        noun = part.title.lower()
        mend = replace(mistake.mend, fixes=(*mistake.mend.fixes, Fix("leave-out", noun, sharing)))
        raise Mistake(f"the {noun} are too large: {mistake.cause}", mend, mistake.code) from None


def furniture_of(adventure: Adventure, part: Part, pieces: Sequence[Piece]) -> Side | None:
    """Returns what stands on each of a part's leaves, beside its pieces. Raises `Mistake`."""
    if part.mounting == "standee":
        return caption(adventure)
    return ruler(adventure) if grid_of(part, pieces[0], adventure.options) else None


def sides_of(adventure: Adventure, contents: Contents) -> list[Side]:
    """Returns all that must be rendered.

    What cannot go on the paper is refused here, since rendering is the slow step. Raises `Mistake`.
    """
    sides = [side for pieces in contents.values() for piece in pieces for side in piece.sides]
    for part, pieces in contents.items():
        if (count := sum(piece.copies for piece in pieces)) > limits.PIECES:
            cause = f"{part.title.lower()} would come to {count:,} pieces"
            raise Mistake(cause, f"print {limits.PIECES:,} or fewer at a time", "limit")
        if furniture := furniture_of(adventure, part, pieces):
            sides.append(furniture)
    return sides
