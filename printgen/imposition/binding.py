"""Sections of leaves in, the pages of one file out."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.imposition.layout import Layout, Leaf, upright_paper


@dataclass(frozen=True)
class Section:
    title: str
    leaves: Sequence[Leaf]
    shares_leaves: bool = False  # true of what the GM keeps whole, which may go on both sides

    @property
    def two_sided(self) -> bool:
        return any(leaf.back for leaf in self.leaves)


@dataclass(frozen=True)
class Book:
    pages: list[Layout]
    starts: list[tuple[str, int]]  # each section's title and first page
    two_sided: bool

    @property
    def leaves(self) -> int:
        return (len(self.pages) + 1) // 2 if self.two_sided else len(self.pages)


def bind(sections: Sequence[Section], *, two_sided: bool, portrait: bool) -> Book:
    """In a two-sided book, blank sides keep each thing to cut out or hand over on a leaf of its own."""
    pages: list[Layout] = []
    starts = []
    for section in sections:
        own_leaves = two_sided and not section.shares_leaves
        if own_leaves and len(pages) % 2:
            pages.append(Layout(pages[-1].size))
        starts.append((section.title, len(pages)))
        for front, back in section.leaves:
            pages.append(upright_paper(front) if portrait else front)
            if back or own_leaves:
                pages.append(back or Layout(pages[-1].size))
    return Book(pages, starts, two_sided)
