"""A PDF's outline and links. Neither comes across with a Form XObject, so both are made from the layouts."""

from collections.abc import Sequence
from urllib.parse import quote

from pikepdf import Array, Dictionary, Name, OutlineItem, Page, Pdf

from printgen.pdf.imposition.binding import Stack
from printgen.pdf.imposition.layout import Placement, carry_rect, pdf_edges


def _destination(page: Page, height: float, placed: Placement) -> Array:
    if not placed.anchor:
        return Array([page.obj, Name.Fit])
    return Array([page.obj, Name.XYZ, round(placed.rect.x, 2), round(height - placed.rect.y, 2), None])


def add_outline(pdf: Pdf, stack: Stack, pages: Sequence[Page]) -> None:
    """Gives a viewer the list of parts and headings."""
    ends = [start for _, start in stack.starts[1:]] + [len(pages)]
    with pdf.open_outline() as outline:
        for (title, start), end in zip(stack.starts, ends, strict=True):
            firsts: dict[str, tuple[Placement, Array]] = {}
            for page, layout in zip(pages[start:end], stack.pages[start:end], strict=True):
                for placed in layout.placements:
                    if placed.label and (placed.anchor or placed.label != title):
                        first = placed, _destination(page, layout.size.height, placed)
                        firsts.setdefault(placed.anchor or placed.label, first)
            open_items = [(0, OutlineItem(title, Array([pages[start].obj, Name.Fit])))]
            # A booklet's pages are not in the order that they are read.
            for placed, destination in sorted(firsts.values(), key=lambda first: first[0].order):
                while open_items[-1][0] >= placed.level:
                    open_items.pop()
                item = OutlineItem(placed.label, destination)
                open_items[-1][1].children.append(item)
                open_items.append((placed.level, item))
            is_the_book = any(each.anchor for each, _ in firsts.values())
            open_items[0][1].is_closed = len(stack.starts) > 1 and not is_the_book
            outline.root.append(open_items[0][1])


def add_links(pdf: Pdf, stack: Stack, pages: Sequence[Page]) -> None:
    """Makes each reference and address something to click."""
    anchors = {
        f"#{placed.anchor}": _destination(page, layout.size.height, placed)
        for page, layout in zip(pages, stack.pages, strict=True)
        for placed in layout.placements
        if placed.anchor
    }
    for page, layout in zip(pages, stack.pages, strict=True):
        height, links = layout.size.height, []
        for placed in layout.placements:
            for to, own in placed.proof.facts.links:
                edges = pdf_edges(carry_rect(own, placed.rect, placed.turn), height)
                link = Dictionary(Type=Name.Annot, Subtype=Name.Link, Rect=edges, Border=[0, 0, 0])
                if to in anchors:
                    link.Dest = anchors[to]
                elif to.startswith("#"):
                    continue  # this file is one page of the book
                else:
                    link.A = Dictionary(S=Name.URI, URI=quote(to, safe="%/:?#[]@!$&'()*+,;=~"))
                links.append(pdf.make_indirect(link))
        if links:
            page.obj.Annots = Array([*page.obj.get("/Annots", Array()), *links])
