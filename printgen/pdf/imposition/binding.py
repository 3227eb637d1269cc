"""Binds gatherings of leaves as the pages of one file."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.pdf.imposition.layout import Layout, Leaf, compose, upright_paper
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
    as_read: list[Layout]  # the same, but upright, with no blanks, and a booklet's one by one in order

    @property
    def leaves(self) -> int:
        return (len(self.pages) + 1) // 2 if self.two_sided else len(self.pages)

    @property
    def paper_needed(self) -> str:
        sides = "both sides" if self.two_sided else "one side"
        return f"{counted(self.leaves, 'leaf', 'leaves')}, on {sides}"


def _as_fed(side: Layout) -> Layout:
    """Drivers differ in which way they turn a landscape page, which would move its back."""
    return side if side.trim else upright_paper(side)


def bind(
    gatherings: Sequence[Gathering],
    *,
    two_sided: bool | None = None,
    flip: str = "long",
    portrait: bool = False,
) -> Stack:
    """In a two-sided stack, blank sides keep each thing to cut out or hand over on a leaf of its own.

    A leaf's own back is already turned for the `flip`. A page that falls behind another is turned here.
    """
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
            page = _as_fed(front) if two_sided or portrait else front
            if two_sided and len(pages) % 2 and flip == "short":
                page = compose(page.size, [(page, page.rect, 180)])
            pages.append(page)
            if back or own_leaves:
                pages.append(_as_fed(back or Layout(page.size)))
        as_read += gathering.as_read or [side for leaf in gathering.leaves for side in leaf if side]
    return Stack(pages, starts, two_sided, as_read)
