"""Binds gatherings of leaves as the pages of one file."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.pdf.imposition.layout import Layout, Leaf, upright_paper
from printgen.support.problems import counted


@dataclass(frozen=True)
class Gathering:
    """The leaves of one part."""

    title: str
    leaves: Sequence[Leaf]
    shares_leaves: bool = False  # true of what the GM keeps whole, which may go on both sides
    as_read: Sequence[Layout] = ()  # a booklet's pages, before they were imposed


@dataclass(frozen=True)
class Stack:
    """The pages of one file, as they go through the printer."""

    pages: list[Layout]
    starts: list[tuple[str, int]]  # each gathering's title and first page
    two_sided: bool
    as_read: list[Layout]  # the same, but for a booklet's, which are one by one and in order

    @property
    def leaves(self) -> int:
        return (len(self.pages) + 1) // 2 if self.two_sided else len(self.pages)

    @property
    def paper_needed(self) -> str:
        sides = "both sides" if self.two_sided else "one side"
        return f"{counted(self.leaves, 'leaf', 'leaves')}, on {sides}"


def bind(gatherings: Sequence[Gathering], *, two_sided: bool | None = None, portrait: bool = False) -> Stack:
    """In a two-sided stack, blank sides keep each thing to cut out or hand over on a leaf of its own."""
    if two_sided is None:
        two_sided = any(leaf.back for gathering in gatherings for leaf in gathering.leaves)
    pages: list[Layout] = []
    starts, as_read = [], list[Layout]()
    for gathering in gatherings:
        own_leaves = two_sided and not gathering.shares_leaves
        if own_leaves and len(pages) % 2:
            pages.append(Layout(pages[-1].size))
        starts.append((gathering.title, len(pages)))
        for front, back in gathering.leaves:
            pages.append(upright_paper(front) if portrait else front)
            if back or own_leaves:
                back = back or Layout(pages[-1].size)
                pages.append(upright_paper(back) if portrait else back)
        as_read += gathering.as_read or pages[starts[-1][1] :]
    return Stack(pages, starts, two_sided, as_read)
