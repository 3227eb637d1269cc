"""Turns a page's stanzas into headings, tables and lines of text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from printgen.importing.readers.manuscript import Box, Paragraph
from printgen.importing.readers.pdf.furniture import FoundPage
from printgen.importing.readers.pdf.order import (
    Stanza,
    Strip,
    area_of,
    in_reading_order,
    side_by_side,
    stanzas_of,
)
from printgen.importing.readers.pdf.scraps import Scrap
from printgen.importing.readers.wrapping import BULLET, TALLY, TypedLine, has_ended, paragraphs_of
from printgen.importing.styled import Styled
from printgen.support.pdf_page import Area

HEADING_SIZE = 1.13  # times the body's
LONGEST_HEADING = 110  # letters
SCATTERED = 25  # stanzas that no gutter or gap puts in order
PARAGRAPH_GAP = 1.18  # times the usual step from line to line
_NOT_ALOUD = re.compile(r"(?:Room |Area )?[A-Z]?\d+(?:[-–]\d+)?[A-Za-z]?[.:)]?(?: [A-Z]|$)|\d?d\d+ [A-Z]")


class House(NamedTuple):
    """How a document is set."""

    body: float  # the size of its text
    step: float  # from line to line, in ems
    heading_sizes: list[float]  # largest first


class SetLine(NamedTuple):
    """A line, a heading or a table, and where it stands."""

    typed: TypedLine
    area: Area
    starts: Sequence[Scrap]  # the line itself, or the first words of each row


def _lines(stanzas: Sequence[Stanza]) -> list[Scrap]:
    """Joins what a wide space has parted."""
    lines: list[Scrap] = []
    for scrap in (scrap for stanza in stanzas for scrap in stanza.lines):
        last = lines[-1] if lines else None
        is_level = last and abs(last.baseline - scrap.baseline) < 0.4 * scrap.size
        if last and is_level and -2 < scrap.area.left - last.area.right < 4 * scrap.size:
            area = last.area._replace(right=scrap.area.right)
            lines[-1] = Scrap(Styled.joined([last.words, scrap.words], " "), area, last.size, last.number)
        else:
            lines.append(scrap)
    return [line for line in lines if not TALLY.fullmatch(line.words.text)]


def _cell(stanzas: Sequence[Stanza]) -> Styled:
    typed = [TypedLine(Paragraph("text", line.words, is_tight=True), False) for line in _lines(stanzas)]
    return Styled.joined((each.words for each in paragraphs_of(typed)), " ")


def _rows(strips: Sequence[Strip]) -> list[list[Styled]]:
    """Returns nothing if the strips do not fall into columns."""
    columns = side_by_side([stanza for strip in strips for stanza in strip])
    is_a_list = all(BULLET.fullmatch(f"{stanza.lines[0].words.text} ") for stanza in columns[0])
    if len(columns) < 2 or len(strips) + len(columns) < 5 or len(strips) < 2 or is_a_list:
        return []
    return [
        [_cell([stanza for stanza in strip if stanza in column]) for column in columns] for strip in strips
    ]


def _boxes(page: FoundPage, lines: Sequence[Scrap], house: House) -> dict[Scrap, Box]:
    """A frame or a tint round a few lines of prose. One round a whole room is passed over."""
    boxes: dict[Scrap, Box] = {}
    for frame in page.rules:
        if frame.width > 72 and 14 < frame.height < page.area.height / 2:
            inside = [line for line in lines if frame.holds(line.area)]
            is_prose = not any(
                _NOT_ALOUD.match(line.words.text) or line.size > HEADING_SIZE * house.body for line in inside
            )
            if inside and is_prose and has_ended(inside[-1].words.text):
                has_a_title = inside[0].words.is_all("bold") and not inside[-1].words.is_all("bold")
                boxes = dict.fromkeys(inside, Box("aside" if has_a_title else "aloud")) | boxes
    return boxes


def _right_edge(line: Scrap, lines: Sequence[Scrap]) -> float:
    """Returns how far the lines near it reach."""
    near = (
        other.area.right
        for other in lines
        if abs(other.area.left - line.area.left) < 3 * line.size
        and abs(other.baseline - line.baseline) < 4 * line.size
    )
    return max(near)


def _text(lines: list[Scrap], page: FoundPage, house: House) -> Iterator[SetLine]:
    boxes = _boxes(page, lines, house)
    for place, line in enumerate(lines):
        above = lines[place - 1] if place else None
        below = lines[place + 1] if place + 1 < len(lines) else None
        step = line.baseline - above.baseline if above else 0
        is_of_one_size = not above or abs(above.size - line.size) < 0.6
        is_tight = is_of_one_size and step < PARAGRAPH_GAP * house.step * line.size
        if above and step < 0.5 * line.size:
            # Only running text goes on in the next column.
            is_tight &= len(above.words) > 20
        if above and below and has_ended(above.words.text):
            indent = line.area.left - max(above.area.left, below.area.left)
            is_tight &= not 0.7 * line.size < indent < 4 * line.size
        next_word = len(below.words.text.partition(" ")[0]) if below else 4
        room = _right_edge(line, lines[max(place - 3, 0) : place + 4]) - line.area.right
        is_short = room > (0.6 * next_word + 1.5) * line.size or line.area.width < 8 * line.size
        paragraph = Paragraph("text", line.words, box=boxes.get(line), is_tight=is_tight)
        yield SetLine(TypedLine(paragraph, is_short), line.area, [line])


def _is_a_heading(strip: Strip, house: House) -> bool:
    words = _cell(strip).text if strip[0].size in house.heading_sizes else ""
    is_a_sentence = len(words.split()) > 6 and words.endswith((".", ","))
    return 0 < len(words) <= LONGEST_HEADING and not is_a_sentence and any(map(str.isalnum, words))


def _sorted_out(page: FoundPage, house: House) -> Iterator[tuple[str, list[Strip]]]:
    """Yields each run of headings, of a table's rows, or of text."""
    upright = stanzas_of([scrap for scrap in page.scraps if not scrap.is_turned])
    strips = list(in_reading_order(upright, page.rules))
    strips += ([Stanza([scrap])] for scrap in page.scraps if scrap.is_turned)
    for has_cells, group in groupby(strips, lambda strip: len(side_by_side(strip)) > 1):
        run = list(group)
        if has_cells and _rows(run):
            yield "table", run
            continue
        for strip in run:
            page.is_scattered |= len(strip) >= SCATTERED
            is_one_line = len(_lines(strip)) == 1 and len({stanza.size for stanza in strip}) == 1
            for part in [strip] if is_one_line else [[stanza] for stanza in strip]:
                yield "heading" if _is_a_heading(part, house) else "text", [part]


def set_out(page: FoundPage, house: House) -> Iterator[SetLine]:
    """The page's headings, tables and lines, in reading order."""
    for kind, group in groupby(_sorted_out(page, house), lambda each: each[0]):
        runs = [strips for _, strips in group]
        if kind == "text":
            yield from _text(_lines([stanza for [strip] in runs for stanza in strip]), page, house)
            continue
        for strips in runs:
            if kind == "table":
                paragraph = Paragraph("table", rows=_rows(strips))
            else:
                level = min(house.heading_sizes.index(strips[0][0].size) + 1, 6)
                paragraph = Paragraph("heading", _cell(strips[0]), level=level)
            starts = [replace(_lines(strip)[0], words=_cell(strip)) for strip in strips]
            yield SetLine(TypedLine(paragraph, True), Area.around(map(area_of, strips)), starts)
