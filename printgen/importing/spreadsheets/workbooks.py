"""Reads XLSX and ODS as sheets. A cell is what the GM sees in it."""

import zlib
from io import BytesIO
from itertools import chain
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from printgen.importing.found import Covered, Sheet
from printgen.importing.spreadsheets.unseen import TOO_BIG, Unseen, look_inside
from printgen.support import limits
from printgen.support.problems import Mistake, Problems

Rows = list[list[Any]]

_DAMAGE = (BadZipFile, zlib.error, NotImplementedError, EOFError, ParseError, KeyError)
_UNHIDE = "unhide it if you want it imported"


def read_workbook(data: bytes, file: str, problems: Problems) -> list[Sheet]:
    """Raises `Mistake`."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        inside = look_inside(data) if data.startswith(b"PK") else {}
        book, sheets = CalamineWorkbook.from_filelike(BytesIO(data)), []
        for facts in book.sheets_metadata:
            sheet, unseen = Sheet(file, facts.name, []), inside.get(facts.name, Unseen())
            # Calamine cannot read an ODS's merged cells, so `look_inside` has.
            cells = book.get_sheet_by_name(facts.name, load_merged_cells=not unseen.is_ods)
            if cells.end and (cells.end[0] + 1) * (cells.end[1] + 1) > limits.SHEET_CELLS:
                raise TOO_BIG
            if cells.end and facts.visible != SheetVisibleEnum.Visible:
                problems.warning(
                    sheet.at(1), "not-imported", "this sheet is hidden, so it was left out", _UNHIDE
                )
            elif cells.end:
                if not unseen.is_ods:
                    unseen.merged += cells.merged_cell_ranges or ()
                rows = _as_shown(cells.to_python(skip_empty_area=False), unseen)
                _empty_what_is_hidden(rows, unseen, sheet, problems)
                sheet.rows.extend(enumerate(rows, 1))
                sheets.append(sheet)
    except (CalamineError, *_DAMAGE) as error:
        cause = f"this is not a workbook that can be read ({error})"
        raise Mistake(cause, "save it again as XLSX, ODS or CSV, with no password", "bad-workbook") from None
    return sheets


def _as_shown(rows: Rows, unseen: Unseen) -> Rows:
    """A cell merged down several rows is the value of each. Merged across, it is only its first column's."""
    for row, cells in enumerate(rows):
        for column, value in enumerate(cells):
            # A date is a number too, but is told of as a date.
            if isinstance(value, int | float):
                cells[column] = unseen.numbers.get((row, column), value)
    for (row, column), fault in unseen.faults.items():
        rows += ([] for _ in range(row + 1 - len(rows)))
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = fault
    for (top, left), (bottom, right) in unseen.merged:
        if top < len(rows) and left < len(rows[top]) and rows[top][left] != "":
            for cells in rows[top : bottom + 1]:
                covered = len(cells[left + 1 : right + 1])
                cells[left : left + covered + 1] = [rows[top][left], *[Covered(left)] * covered]
    return rows


def _within(spans: list[range], most: int) -> list[int]:
    return list(chain.from_iterable(range(span.start, min(span.stop, most)) for span in spans))


def _empty_what_is_hidden(rows: Rows, unseen: Unseen, sheet: Sheet, problems: Problems) -> None:
    """Rows and columns keep their places, so that problems name the right cells."""
    for row in _within(unseen.hidden_rows, len(rows)):
        if any(cell != "" for cell in rows[row]):
            problems.warning(
                sheet.at(row + 1), "not-imported", "this row is hidden, so it was left out", _UNHIDE
            )
            rows[row] = []
    for column in _within(unseen.hidden_columns, max(map(len, rows))):
        filled = [row for row, cells in enumerate(rows) if column < len(cells) and cells[column] != ""]
        for row in filled:
            rows[row][column] = ""
        if filled:
            cause = "this column is hidden, so it was left out"
            problems.warning(sheet.at(filled[0] + 1, column), "not-imported", cause, _UNHIDE)
