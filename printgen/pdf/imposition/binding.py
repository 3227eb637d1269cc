"""Binds gatherings of leaves as the pages of one file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printgen.pdf.imposition.layout import Layout, Leaf, compose, upright_paper
from printgen.support.problems import counted


@dataclass(frozen=True)
class Gathering:
    """The leaves of one part."""

    title: str
    leaves: Sequence[Leaf]
    shares_leaves: bool = False  # true of what the GM keeps whole, which may go on both sides
    as_read: Sequence[Layout] = ()  # a booklet's pages, before they were imposed
    called: str = "leaf"  # what the GM would call one of them, before its number


class PageName(NamedTuple):
    """Such as book page 4."""

    called: str
    number: int


@dataclass(frozen=True)
class Stack:
    """The pages of one file, as they go through the printer."""

    pages: list[Layout]
    starts: list[tuple[str, int]]  # each gathering's title and first page
    two_sided: bool
    as_read: list[Layout]  # the same, but upright, with no blanks, and a booklet's one by one in order
    names: list[PageName | None]  # for each page, but a blank or a piece's back
    by_hand: str = ""  # the order of the backs, if they all follow the fronts: same or reversed

    @property
    def leaves(self) -> int:
        """How many sheets of paper it takes."""
        return (len(self.pages) + 1) // 2 if self.two_sided else len(self.pages)

    @property
    def paper_needed(self) -> str:
        """The same, in words."""
        sides = "both sides" if self.two_sided else "one side"
        if self.by_hand:
            sides += f" (the backs start at page {self.leaves + 1})"
        return f"{counted(self.leaves, 'leaf', 'leaves')}, on {sides}"

    def fed_by_hand(self, back_order: str) -> "Stack":
        """Returns it to be printed fronts first.

        Every leaf goes through twice, so the last needs a back too.
        """
        blank = [Layout(page.size) for page in self.pages[-1:] if len(self.pages) % 2]
        names = [*self.names, *[None] * len(blank)]
        return replace(self, pages=self.pages + blank, names=names, by_hand=back_order)


def as_fed(pages: int, by_hand: str) -> list[int]:
    """Returns the places of a stack's pages, in the order that its file has them."""
    if not by_hand:
        return list(range(pages))
    backs = range(1, pages, 2)
    return [*range(0, pages, 2), *(reversed(backs) if by_hand == "reversed" else backs)]


def _upright(side: Layout) -> Layout:
    """Drivers differ in which way they turn a landscape page, which would move its back."""
    return side if side.trim else upright_paper(side)


def bind(
    gatherings: Sequence[Gathering],
    *,
    two_sided: bool | None = None,
    flip: str = "long",
    portrait: bool = False,
) -> Stack:
    """Returns the gatherings as one file's pages.

    In a two-sided stack, blank sides keep each thing to cut out or hand over on a leaf of its own.

    A leaf's own back is already turned for the `flip`. A page that falls behind another is turned here.
    """
    if two_sided is None:
        two_sided = any(leaf.back for gathering in gatherings for leaf in gathering.leaves)
    pages: list[Layout] = []
    starts, as_read = [], list[Layout]()
    names, so_far = dict[int, PageName](), Counter[str]()
    for gathering in gatherings:
        own_leaves = two_sided and not gathering.shares_leaves
        if own_leaves and len(pages) % 2:
            pages.append(Layout(pages[-1].size))
        starts.append((gathering.title, len(pages)))
        for front, back in gathering.leaves:
            so_far[gathering.called] += 1
            names[len(pages)] = PageName(gathering.called, so_far[gathering.called])
            page = _upright(front) if two_sided or portrait else front
            if two_sided and len(pages) % 2 and flip == "short":
                page = compose(page.size, [(page, page.rect, 180)])
            pages.append(page)
            if back or own_leaves:
                pages.append(_upright(back or Layout(page.size)))
        as_read += gathering.as_read or [side for leaf in gathering.leaves for side in leaf if side]
    return Stack(pages, starts, two_sided, as_read, list(map(names.get, range(len(pages)))))
