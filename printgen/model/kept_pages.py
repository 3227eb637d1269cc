"""A module's own PDF, whose pages are the book, and the places of rooms and monsters on them."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple

from printgen.model.entry import Entry, about, needed
from printgen.model.fields import Line, Typed, scalar, whole
from printgen.support import limits
from printgen.support.problems import Mistake, quoted

SAME_COLUMN = 0.1  # of a page's width
_SPAN = re.compile(r"(\d{1,6})(?:(-)(\d{1,6})?)?")
_FRACTION = r"(\d(?:\.\d*)?|\.\d+)"


class PageSpan(NamedTuple):
    """Pages from one to another, or with no `last`, to the end."""

    first: int
    last: int | None


def _spans(value: object) -> tuple[PageSpan, ...]:
    typed = ",".join(map(scalar, value)) if isinstance(value, list) else scalar(value)
    dashed = re.sub(r"\s*(?:[-–—−]|\bto\b)\s*", "-", typed.lower())
    spans = []
    for item in filter(None, re.split(r"[,;&\s]+|and", dashed)):
        if not (found := _SPAN.fullmatch(item)):
            raise Mistake(f"is not a list of pages: {quoted(typed)}", "write it like 3-14, 22")
        first, last = int(found[1]), int(found[3] or found[1])
        if not 0 < first <= last:
            raise Mistake(f"cannot have {quoted(item)}", "count from 1, and put the lower page first")
        runs_to_the_end = found[2] and not found[3]
        spans.append(PageSpan(first, None if runs_to_the_end else last))
    return tuple(spans)


def _spot(value: object) -> tuple[float, float]:
    typed = ", ".join(map(scalar, value)) if isinstance(value, list) else scalar(value)
    found = re.fullmatch(rf"[(\[]?\s*{_FRACTION}[\s,;]+{_FRACTION}\s*[)\]]?", typed.strip())
    if not found or max(float(found[1]), float(found[2])) > 1:
        mend = "give how far across and how far down, each from 0 to 1, such as [0.5, 0.25]"
        raise Mistake(f"is not a place on a page: {quoted(typed)}", mend)
    return float(found[1]), float(found[2])


def is_read_before(spot: tuple[float, float], other: tuple[float, float]) -> bool:
    """Whether one spot comes before another, on a page of columns."""
    (x, y), (other_x, other_y) = spot, other
    return y < other_y if abs(x - other_x) < SAME_COLUMN else x < other_x


PAGE = whole(1, limits.PAGE_NUMBER)
SPOT = Typed(_spot, {"type": ["array", "string"]})
PageNumber = Annotated[int | None, PAGE]
Spot = Annotated[tuple[float, float] | None, SPOT]


def page() -> Any:
    """The `page` field of a room or a monster."""
    return about("Which of the kept pages it is on, counting from 1 in the file.", None)


def spot() -> Any:
    """The `spot` field of a room or a monster."""
    return about("Where on that page: [across, down], each from 0 to 1.", None)


class KeptPages(Entry):
    """What `packet.pages` says."""

    noun = "PDF to keep"

    file: Line = needed("The module's PDF, found beside this file.")
    only: Annotated[tuple[PageSpan, ...], Typed(_spans, {"type": ["string", "integer", "array"]})] = about(
        "The pages to keep, such as 3-14, 22. Absent: all of them.", ()
    )


@dataclass(frozen=True)
class ModulePdf:
    """The PDF itself, opened and found sound."""

    data: bytes = field(repr=False)
    kept: tuple[int, ...]  # its pages, counted from 1
