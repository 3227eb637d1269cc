"""Turns rendered parts into the bytes of files. Nothing is written here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printgen.adventure.adventure import Adventure
from printgen.model.names import slug
from printgen.packet.pieces.piece import Piece
from printgen.pdf.imposition.binding import Stack
from printgen.pdf.imposition.layout import Layout
from printgen.pdf.imposition.pdf import write_pdf
from printgen.pdf.rendering.sides import Proof, Proofs
from printgen.support.options import PrintOptions
from printgen.support.paper import Rect
from printgen.support.problems import Position


class Place(NamedTuple):
    """Where a piece is printed, and where it was typed."""

    page: int  # from 0
    rect: Rect
    label: str
    at: Position


def by_hand_in_words(
    options: PrintOptions, fronts: str = "the first half of a two-sided file", backs: str = "the second half"
) -> str:
    """Returns how to print both sides with no duplex."""
    first = "last" if options.back_order == "reversed" else "first"
    turn = f"turn the stack over on its {options.flip} edge, feed it again with the {first} leaf first"
    return f"By hand: print {fronts}, {turn}, and print {backs}."


@dataclass
class Printout:
    """A job's files, each by its name."""

    files: dict[str, bytes] = field(default_factory=dict)
    # Of the PDFs, even those that were not wanted.
    stacks: dict[str, Stack] = field(default_factory=dict)

    def add_stack(self, name: str, stack: Stack, options: PrintOptions) -> None:
        """Notes a file's pages, in the order that they are printed."""
        is_turned = options.is_turned_by_hand and stack.two_sided
        self.stacks[name] = stack.fed_by_hand(options.back_order) if is_turned else stack

    def add_pdf(
        self, name: str, stack: Stack, adventure: Adventure, holds: str, *, fillable: bool = False
    ) -> None:
        """Writes a stack as a PDF. What it `holds` ends its title."""
        packet, options = adventure.packet, adventure.options
        title = f"{packet.title or adventure.game.title}: {holds}"
        flip = options.flip if options.impose else "long"
        self.add_stack(name, stack, options)
        self.files[name] = write_pdf(self.stacks[name], title, packet.language, flip, fillable=fillable)

    def add_pictures(
        self, kind: str, pieces: Sequence[Piece], proofs: Proofs, dpi: int, folder: str = ""
    ) -> None:
        """Adds one picture of each proof, however many copies are wanted."""
        self._add_pngs(kind, dict(_picture_names(list(dict.fromkeys(pieces)), proofs)), dpi, folder)

    def add_pages(self, kind: str, pages: Sequence[Layout], dpi: int, folder: str = "") -> None:
        """The book's pages as pictures."""
        from printgen.pdf.imposition.png import page_alone

        digits = max(len(str(len(pages))), 2)
        proofs = {f"{number:0{digits}}-page.png": page_alone(page) for number, page in enumerate(pages, 1)}
        self._add_pngs(kind, proofs, dpi, folder)

    def _add_pngs(self, kind: str, proofs: Mapping[str, Proof], dpi: int, folder: str) -> None:
        from printgen.pdf.imposition.png import draw_proofs

        self.files |= {folder + name: png for name, png in draw_proofs(proofs, dpi, kind).items()}

    def turning(self, options: PrintOptions) -> list[str]:
        """Returns a line that says how to feed the backs, if any are fed by hand."""
        halves = {name: stack.leaves for name, stack in self.stacks.items() if stack.by_hand}
        if len(halves) != 1:
            return [by_hand_in_words(options)] if halves else []
        [half] = halves.values()
        if half == 1:
            return [by_hand_in_words(options, "page 1", "page 2")]
        return [by_hand_in_words(options, f"pages 1-{half}", f"pages {half + 1}-{2 * half}")]

    def places(self, name: str) -> list[Place]:
        """Returns where each thing that was typed is printed in a file."""
        return [
            Place(number, placed.rect, placed.label, placed.at)
            for number, page in enumerate(self.stacks[name].pages)
            for placed in page.placements
            if placed.at.file
        ]


def _picture_names(pieces: Sequence[Piece], proofs: Proofs) -> Iterator[tuple[str, Proof]]:
    """Numbers the pictures, so that the files sort in order and never share a name."""
    digits = max(len(str(len(pieces))), 2)
    for number, piece in enumerate(pieces, 1):
        stem = f"{number:0{digits}}-{slug(piece.label)}".rstrip("-")
        for page, proof in enumerate(proofs[piece.front], 1):
            yield f"{stem}.png" if page == 1 else f"{stem}-{page}.png", proof
        if piece.back:
            yield f"{stem}-back.png", proofs[piece.back][0]
