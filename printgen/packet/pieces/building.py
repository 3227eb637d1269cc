"""Makes a part's pieces, by the builder that its row names."""

from importlib import import_module

from printgen.adventure.adventure import Adventure
from printgen.model.parts import Part
from printgen.packet.pieces.gm import one_page
from printgen.packet.pieces.piece import Piece


def pieces_of(part: Part, adventure: Adventure) -> list[Piece]:
    """Returns one set of the part's pieces."""
    known = adventure if part.secret else adventure.without_secrets
    if not part.builder:
        return [one_page(known, part.title, part.name)]
    module, _, function = part.builder.rpartition(".")
    return list(getattr(import_module(f"printgen.packet.pieces.{module}"), function)(known))
