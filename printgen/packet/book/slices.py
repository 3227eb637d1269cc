"""Blocks once they are set: the slices that are packed onto pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.packet.book.blocks import Block
from printgen.pdf.columns import NEVER, Slice
from printgen.pdf.imposition.layout import Placement
from printgen.pdf.imposition.pagination import Placed
from printgen.pdf.rendering.sides import Proof, Proofs, Render
from printgen.support.paper import Rect
from printgen.support.problems import NOWHERE, quoted, refusal


class BlockSlice(NamedTuple):
    """One slice of a block, as it was set."""

    proof: Proof
    block: Block
    is_first: bool = False
    order: int = 0  # its block's


def render_blocks(blocks: Sequence[Block], proofs: Proofs, render: Render) -> None:
    """Adds to `proofs` whatever has yet to be rendered."""
    proofs |= render(block.side for block in blocks if block.side not in proofs)
    long = [block.continued for block in blocks if block.continued and len(proofs[block.side]) > 1]
    proofs |= render(side for side in long if side not in proofs)


def slices_of(blocks: Sequence[Block], proofs: Proofs) -> Iterator[tuple[Slice[BlockSlice], bool]]:
    """Yields each with whether it spans the page."""
    for order, block in enumerate(blocks):
        own = []
        for number, proof in enumerate(proofs[block.side]):
            content = BlockSlice(proof, block, number == 0, order)
            own.append(Slice(content, proof.size.height, proof.facts.lead, proof.facts.bond))
        heads = proofs.get(block.continued, []) if block.continued else []
        continued = [Slice(BlockSlice(proof, block), proof.size.height) for proof in heads]
        if order and blocks[order - 1].heads_next:
            own[0] = replace(own[0], bond=NEVER)
        elif block.may_move and sum(each.height for each in own) <= block.side.design.size.height:
            own[0] = replace(own[0], may_move=True)
        yield own[0], block.spans
        for each in own[1:]:
            repeated = []
            if each.content.proof.facts.head is not None:
                table_head = own[each.content.proof.facts.head]
                repeated.append(replace(table_head, content=BlockSlice(table_head.content.proof, block)))
            yield replace(each, heads=(*continued, *repeated)), block.spans


def check_fit(page: Iterable[Placed[BlockSlice]], area: Rect) -> None:
    """Raises `ProblemError` if anything runs past the foot of the page."""
    for (proof, block, *_), _, top in page:
        if top + proof.size.height > area.bottom + 1:
            cause = f"part of {quoted(block.side.title)} is taller than a page of the book, and cannot be cut"
            raise refusal(block.side.at, "does-not-fit", cause, "make it smaller, or choose larger paper")


def placement_of(each: BlockSlice, x: float, y: float) -> Placement:
    """Puts a slice on a page. Only a block's first has its label and anchor."""
    block, rect = each.block, Rect(x, y, *each.proof.size)
    label, anchor = (block.label, block.anchor) if each.is_first else ("", "")
    # A map was typed nowhere. Its rooms are links.
    at = NOWHERE if block.is_a_map else block.side.at
    return Placement(each.proof, rect, 0, rect, label, at, anchor, block.level)
