"""Joins scraps that are one line to the eye, though the file or a wide space has parted them."""

from bisect import bisect_left
from collections.abc import Sequence

from printgen.importing.readers.pdf.scraps import MARKER, Scrap
from printgen.importing.styled import Styled

WIDEST_SPACE = 5  # ems, in a badly justified line
WIDEST_HANG = 2.5  # ems, from a list's marker to its text
MOST_STEP, ROW_STEP = 1.7, 2.6  # ems, to the next line, and to a table's next row


class _Rows:
    """A page's scraps, from the top down."""

    def __init__(self, scraps: Sequence[Scrap]) -> None:
        self._scraps = sorted((each for each in scraps if not each.is_turned), key=lambda each: each.baseline)
        self._baselines = [each.baseline for each in self._scraps]

    def near(self, scrap: Scrap, ems: float) -> list[Scrap]:
        reach = ems * scrap.size
        start, end = (bisect_left(self._baselines, scrap.baseline + each) for each in (-reach, reach))
        return self._scraps[start : min(end, start + 100)]


def _join(left: Scrap, right: Scrap, into: Scrap) -> None:
    into.words = Styled.joined([left.words, right.words], " ")
    into.area = into.area._replace(left=left.area.left, right=right.area.right)


def _with_markers(scraps: Sequence[Scrap]) -> list[Scrap]:
    """Some programs draw a list's numbers after its text, or all together."""
    rows, joined = _Rows(scraps), set()
    for marker in scraps:
        if marker.is_turned or not MARKER.fullmatch(marker.words.text):
            continue
        for line in rows.near(marker, 0.3):
            is_beside_it = 0 <= line.area.left - marker.area.right < WIDEST_HANG * marker.size
            if is_beside_it and len(line.words) > 2 and not MARKER.fullmatch(line.words.text):
                _join(marker, line, into=line)
                joined.add(marker)
                break
    return [scrap for scrap in scraps if scrap not in joined]


def _is_a_space(left: Scrap, right: Scrap, rows: _Rows) -> bool:
    """A gutter runs on up or down the page, and so does the gap between a table's columns."""
    start, end = left.area.right, right.area.left
    if abs(left.baseline - right.baseline) > 1 or not 0 < end - start < WIDEST_SPACE * left.size:
        return False
    others = [each for each in rows.near(left, MOST_STEP) if abs(each.baseline - left.baseline) > 1]
    middle = (start + end) / 2
    is_bridged = any(each.area.left < middle < each.area.right for each in others)
    is_lined_up = any(
        abs(each.area.left - end) < 0.5 for each in rows.near(left, ROW_STEP) if each is not right
    )
    return is_bridged and not is_lined_up


def _without_wide_spaces(scraps: Sequence[Scrap]) -> list[Scrap]:
    rows, lines = _Rows(scraps), list[Scrap]()
    for scrap in scraps:
        if lines and not (scrap.is_turned or lines[-1].is_turned) and _is_a_space(lines[-1], scrap, rows):
            _join(lines[-1], scrap, into=lines[-1])
        else:
            lines.append(scrap)
    return lines


def whole_lines(scraps: Sequence[Scrap]) -> list[Scrap]:
    """Joins each bullet or number to its text, and the parts of each loosely set line."""
    # Twice, since a loose line may have only another loose line beside it.
    return _without_wide_spaces(_without_wide_spaces(_with_markers(scraps)))
