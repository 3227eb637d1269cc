"""One kind of piece, in one file: `sheets`, `cards`, `screen`, `bookmark` and `calibrate`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from printgen.imposition.binding import Section, bind
from printgen.imposition.layout import Leaf, alone
from printgen.imposition.leaves import shifted
from printgen.model.names import name_key, nearest
from printgen.pieces import cards, players, printer, screen
from printgen.pieces.part import Part
from printgen.pieces.studio import Studio
from printgen.printing.press import Output, Press, wanted
from printgen.problems import NOWHERE, Problems, listed, quoted
from printgen.rendering.renderer import Workshop

_MAKERS: dict[str, Callable[[Studio], Part]] = {
    "sheets": players.sheets,
    "cards": cards.cards,
    "screen": screen.screen,
    "bookmark": players.bookmark,
}
_IF_EMPTY = {
    "sheets": ("there are no pregens to print", "add `pregens:`, run `printgen pregens`, or pass --blank"),
    "cards": ("there are no cards to print", "add a `bestiary:`, or gear with `notes`"),
}


@dataclass(frozen=True)
class Request:
    kind: str
    copies: int | None = None
    only: Sequence[str] = ()
    blank: bool = False
    fillable: bool = False


def _chosen(part: Part, only: Sequence[str], problems: Problems) -> Part:
    labels = {name_key(item.label): item.label for item in part.items}
    for label in only:
        if name_key(label) not in labels:
            guess = nearest(label, labels.values())
            mend = (
                f"did you mean {quoted(guess)}?"
                if guess
                else f"use {listed(map(quoted, [*labels.values()][:12]))}"
            )
            problems.error(NOWHERE, "unknown-name", f"--only {quoted(label)} names nothing here", mend)
    asked = set(map(name_key, only))
    items = [replace(item, copies=item.copies or 1) for item in part.items if name_key(item.label) in asked]
    return replace(part, items=items)


def print_one(
    studio: Studio, request: Request, target: Path, workshop: Workshop, problems: Problems
) -> Output:
    """`target` is the PDF, or the folder for the pictures."""
    part = players.sheets(studio, blank=True) if request.blank else _MAKERS[request.kind](studio)
    part = wanted(_chosen(part, request.only, problems) if request.only and part.items else part)
    if not part.items and not problems.failed:
        problems.error(studio.adventure.packet.source.at, "nothing-to-print", *_IF_EMPTY[request.kind])
    problems.stop_on_error()
    if request.copies and request.kind == "screen":
        part = replace(part, sets=request.copies)
    elif request.copies:
        items = [replace(item, copies=item.copies * request.copies) for item in part.items]
        part = replace(part, items=items, fills_page=False)
    press = Press(studio, workshop, problems)
    press.render([part])
    if studio.options.format == "png":
        pictures = press.pictures([part], target, request.kind)
        # A GM who picks a few at a time is collecting them.
        return Output(pictures.files) if request.only else pictures
    return Output({target: press.pdf(press.book([part]), part.title, fillable=request.fillable)})


def print_calibration(studio: Studio, workshop: Workshop, problems: Problems) -> bytes:
    """Its cross is at the very centre, so it falls on the scales whichever way the leaf is flipped."""
    item, press = printer.calibration(studio), Press(studio, workshop, problems)
    press.render([Part(item.label, "leaf", [item])])
    front, back = (alone(press.faces(piece)[0]) for piece in (item.front, item.back) if piece)
    leaf = Leaf(front, shifted(back, studio.options.back_offset))
    return press.pdf(
        bind([Section(item.label, [leaf])], two_sided=True, portrait=True), "printer calibration"
    )
