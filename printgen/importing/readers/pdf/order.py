"""Puts a page's text in reading order, by cutting it at its gutters and at the gaps across it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import groupby

from printgen.importing.readers.pdf.scraps import Scrap
from printgen.support.pdf_page import Area

NARROWEST_COLUMN = 9  # ems; anything narrower is a table's
MOST_STEP = 1.55  # ems, from one line of a paragraph to the next
LEAST_STEP = 0.5  # ems; any less is the same line
MOST_INDENT = 4  # ems
SIZE_TOLERANCE = 0.1  # between the lines of one paragraph
ROUNDING = 0.01  # by which two sizes that were meant to be one may differ
LARGEST_TEXT = 13.1  # points; anything larger is a title
FEWEST_RULES = 4  # across a gutter, that make it a table's
MOST_CUT = 600  # stanzas on a page; any more keep the order of the file


class Stanza:
    """Lines that the file gives in turn, each straight under the last."""

    def __init__(self, lines: list[Scrap]) -> None:
        self.lines = lines
        self.size = lines[0].size

    @cached_property
    def area(self) -> Area:
        return Area.around(line.area for line in self.lines)


Strip = list[Stanza]  # what stands side by side


def _is_under(above: Scrap, line: Scrap) -> bool:
    size, step = above.size, line.baseline - above.baseline
    overlaps = line.area.left < above.area.right and above.area.left < line.area.right
    is_next = LEAST_STEP * size < step < MOST_STEP * size
    is_same_size = abs(line.size - size) < SIZE_TOLERANCE * size
    is_aligned = line.area.left > above.area.left - MOST_INDENT * size
    # A title may be centred, so its second line can start anywhere.
    is_of_a_title = line.size > LARGEST_TEXT and size > line.size * (1 - ROUNDING)
    return is_next and overlaps and is_same_size and (is_aligned or is_of_a_title)


def _starts_a_row(above: Scrap, first: Scrap, second: Scrap) -> bool:
    """A table may stand close under a paragraph, which then reaches over two of its cells."""
    is_beside_it = abs(first.baseline - second.baseline) < 1 and second.area.left > first.area.right
    return is_beside_it and second.area.left < above.area.right


def stanzas_of(scraps: Sequence[Scrap]) -> list[Stanza]:
    """Gathers lines that stand one under another."""
    runs: list[list[Scrap]] = []
    for scrap, following in zip(scraps, [*scraps[1:], None], strict=False):
        above = runs[-1][-1] if runs else None
        if above and _is_under(above, scrap) and not (following and _starts_a_row(above, scrap, following)):
            runs[-1].append(scrap)
        else:
            runs.append([scrap])
    return list(map(Stanza, runs))


def _parted(stanzas: Sequence[Stanza], span: Callable[[Area], tuple[float, float]]) -> list[Strip]:
    groups: list[Strip] = []
    reach = float("-inf")
    for stanza in sorted(stanzas, key=lambda each: span(each.area)):
        start, end = span(stanza.area)
        if start > reach:
            groups.append([])
        groups[-1].append(stanza)
        reach = max(reach, end)
    return groups


def side_by_side(stanzas: Sequence[Stanza]) -> list[Strip]:
    """Parts the stanzas at each gutter, from left to right."""
    return _parted(stanzas, lambda area: (area.left, area.right))


def area_of(stanzas: Sequence[Stanza]) -> Area:
    """The least area that holds them all."""
    return Area.around(stanza.area for stanza in stanzas)


def _is_ruled_across(left: Area, right: Area, rules: Sequence[Area]) -> bool:
    top, bottom = max(left.top, right.top) - 10, min(left.bottom, right.bottom) + 10

    def heights_at(x: float) -> set[int]:
        return {
            round(y) for rule in rules if rule.left <= x <= rule.right for y in rule[1::2] if top < y < bottom
        }

    middle = (left.right + right.left) / 2
    return len(heights_at(left.right - 1) & heights_at(middle) & heights_at(right.left + 1)) >= FEWEST_RULES


def _columns(stanzas: Sequence[Stanza], rules: Sequence[Area]) -> list[Strip]:
    """Returns the columns of running text. A table's columns are left together."""
    groups, columns = side_by_side(stanzas), list[Strip]()
    if len(groups[0]) > 2 and all(len(line.words) < 8 for stanza in groups[0] for line in stanza.lines):
        return [list(stanzas)]
    waiting: Strip = []
    for group in groups:
        waiting += group
        area = area_of(group)
        if area.width < NARROWEST_COLUMN * min(stanza.size for stanza in group):
            continue
        before = area_of(columns[-1]) if columns else area
        is_beside_it = area.top < before.bottom and before.top < area.bottom
        if not columns or (is_beside_it and not _is_ruled_across(before, area_of(waiting), rules)):
            columns.append(waiting)
        else:
            columns[-1] += waiting
        waiting = []
    return [*columns[:-1], columns[-1] + waiting] if columns else [waiting]


def _gutter(strips: Sequence[Strip], rules: Sequence[Area]) -> float | None:
    """Returns the place across the page that parts the most text."""

    def height_parted(edge: float) -> float:
        return sum(area_of(strip).height for strip in strips if not _crosses(strip, edge))

    edges = (area_of(column).left - 0.5 for strip in strips for column in _columns(strip, rules)[1:])
    return max(dict.fromkeys(edges), key=height_parted, default=None)


def _crosses(strip: Strip, edge: float) -> bool:
    return any(stanza.area.left < edge < stanza.area.right for stanza in strip)


def _chapters(strips: Sequence[Strip]) -> list[list[Strip]]:
    """Parts them above a large heading that stands alone, if the file too has all the rest before it."""
    usual = max((stanza for strip in strips for stanza in strip), key=lambda stanza: stanza.area.size).size
    numbers = [[stanza.lines[0].number for stanza in strip] for strip in strips]
    chapters: list[list[Strip]] = [[]]
    for place, strip in enumerate(strips):
        is_a_heading = place and len(strip) == 1 and strip[0].size > 1.3 * usual
        if is_a_heading and max(map(max, numbers[:place])) < min(map(min, numbers[place:])):
            chapters.append([])
        chapters[-1].append(strip)
    return chapters


def _hangs_from(above: Stanza, stanza: Stanza) -> bool:
    gap, indent = stanza.area.top - above.area.bottom, abs(stanza.area.left - above.area.left)
    off_centre = abs(stanza.area.left + stanza.area.right - above.area.left - above.area.right) / 2
    is_centred = off_centre < 2 * stanza.size
    return 0 < gap < 1.5 * stanza.size and (indent < 2 * stanza.size or is_centred)


def _in_blocks(strip: Strip) -> Strip:
    """What cannot be cut apart is left to the file, except that text stays under its heading."""
    blocks: list[Strip] = []
    for stanza in sorted(strip, key=lambda each: each.area.top):
        block = next((block for block in blocks if _hangs_from(block[-1], stanza)), None)
        if block:
            block.append(stanza)
        else:
            blocks.append([stanza])
    blocks.sort(key=lambda block: min(stanza.lines[0].number for stanza in block))
    return [stanza for block in blocks for stanza in block]


def in_reading_order(stanzas: Sequence[Stanza], rules: Sequence[Area]) -> Iterator[Strip]:
    """`rules` are the page's lines and tints."""
    if not 1 < len(stanzas) <= MOST_CUT:
        yield from ([stanza] for stanza in stanzas)
        return
    strips = _parted(stanzas, lambda area: (area.top, area.bottom))
    bands = _chapters(strips)
    if len(bands) == 1 and len(columns := _columns(stanzas, rules)) > 1:
        for column in columns:
            yield from in_reading_order(column, rules)
        return
    if len(bands) == 1 and (gutter := _gutter(strips, rules)) is not None:
        bands = [list(band) for _, band in groupby(strips, lambda strip: _crosses(strip, gutter))]
    if len(bands) == 1:
        yield from map(_in_blocks, strips)
        return
    for band in bands:
        yield from in_reading_order([stanza for strip in band for stanza in strip], rules)
