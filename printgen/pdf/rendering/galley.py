"""A galley is a side set as one long column. It is cut into strips wherever a column might end.

Each strip keeps only its own boxes, so that no text is in a PDF twice. Lengths here are CSS pixels.
"""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from printgen.pdf.columns import NEVER
from printgen.pdf.rendering import box_tree
from printgen.pdf.rendering.weasy import boxes

LENGTH = 1_000_000  # of the page on which a galley is set, in points
NEVER_CUT = 0.45  # of a column: what asks to stay whole, and is shorter than this, is one strip
LONG_PARAGRAPH = 0.2  # of a column: a longer one may break between its lines


class Strip(NamedTuple):
    """A side's box, holding only what lies from `top` to `bottom`."""

    box: Any
    top: float
    bottom: float
    lead: float
    bond: int
    head: int | None  # the strip that heads the table that this one is in


class _Cut(NamedTuple):
    """A place between two boxes."""

    end: float
    start: float
    bond: int


def _is_leaf(box: Any) -> bool:
    return isinstance(box, boxes.LineBox) or not getattr(box, "children", ()) or not box.is_in_normal_flow()


def _cuts(box: Any, bond: int, column: float) -> Iterator[_Cut]:
    """A cut's bond is the number of boxes round it that ask to stay whole."""
    if _is_leaf(box):
        return
    children = [child for child in box.children if child.is_in_normal_flow()]
    are_lines = any(isinstance(child, boxes.LineBox) for child in children[:1])
    is_short_paragraph = are_lines and (bond or box.height <= LONG_PARAGRAPH * column)
    is_table = isinstance(box, boxes.TableBox | boxes.TableRowBox)
    if is_short_paragraph or is_table or box.style["break_inside"] == "avoid":
        if box.height <= NEVER_CUT * column:
            return
        bond += 1
    if isinstance(box, boxes.TableRowBox):
        yield from _cuts(max(children, key=lambda cell: cell.height), bond, column)
    elif are_lines:
        yield from (_Cut(line.position_y, line.position_y, bond) for line in children[2:-1:2])
    else:
        for above, below in zip_longest(children, children[1:]):
            yield from _cuts(above, bond, column)
            if below is not None:
                is_tied = "avoid" in (above.style["break_after"], below.style["break_before"])
                end = box_tree.bottom(above)
                yield _Cut(end, max(below.border_box_y(), end), NEVER if is_tied or _is_head(above) else bond)


def _is_head(box: Any) -> bool:
    return bool(getattr(box, "is_header", False))


def _between(box: Any, top: float, bottom: float) -> Any:
    kept = []
    for child in box.children:
        start, end = child.border_box_y(), box_tree.bottom(child)
        if _is_leaf(child):
            if top <= (start + end) / 2 < bottom:
                kept.append(child)
        elif start < bottom - 0.01 and end > top + 0.01:
            kept.append(child if top <= start and end <= bottom else _between(child, top, bottom))
    return box.copy_with_children(kept)


def _first_ink(box: Any) -> float:
    """Returns how far down the first thing starts, below any margins."""
    return float(min((child.border_box_y() for child in box.children), default=box.border_box_y()))


def strips(side: Any, column: float) -> list[Strip]:
    """Cuts a galley wherever a column might end.

    `column` is the height of those that it will be poured into.
    """
    top, bottom = side.border_box_y(), box_tree.bottom(side)
    cuts = [_Cut(top, _first_ink(side), 0), *_cuts(side, 0, column)]
    tables = [box for box in box_tree.walk(side) if isinstance(box, boxes.TableBox)] if cuts[1:] else []
    spans = [
        (box_tree.bottom(table.children[0]), box_tree.bottom(table))
        for table in tables
        if table.children and _is_head(table.children[0])
    ]
    ends = [cut.end for cut in cuts[1:]] + [bottom]
    found = []
    for cut, end in zip(cuts, ends, strict=True):
        necks = (neck for neck, foot in spans if neck <= cut.end < foot - 0.01 and neck in ends)
        head = next(map(ends.index, necks), None)
        found.append(Strip(_between(side, cut.end, end), cut.end, end, cut.start - cut.end, cut.bond, head))
    return found
