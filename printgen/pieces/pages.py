"""Pages that the GM wrote: for the GM, or to hand out."""

from collections.abc import Sequence

from printgen.model.pages import Page
from printgen.pieces.part import Item
from printgen.pieces.studio import Studio
from printgen.rendering.piece import Form, Piece


def own_pages(studio: Studio, pages: Sequence[Page], form: Form, untitled: str) -> list[Item]:
    items = []
    for number, page in enumerate(pages, 1):
        label = page.title or f"{untitled} {number}"
        piece = Piece(form, studio.shared("page", form, page=page), label, at=page.source.at)
        items.append(Item(label, piece, copies=page.copies))
    return items
