"""Reads XLSX and ODS as sheets, with what a spreadsheet shows and calamine does not tell."""

import posixpath
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse
from zipfile import BadZipFile, ZipFile

from printgen.importing.found import Covered, NoValue, Sheet
from printgen.support import limits
from printgen.support.problems import Mistake, Problems

Cell = tuple[int, int]  # its row and column, from 0
_TOO_BIG = Mistake(
    f"the workbook has over {limits.SHEET_CELLS:,} cells", "copy the table to a new one", "limit"
)
_UNSAVED = NoValue(
    "a formula that was saved with no value", "open the file in a spreadsheet, and save it again"
)


@dataclass
class _Unseen:
    """What calamine reads as empty cells."""

    faults: dict[Cell, NoValue] = field(default_factory=dict)
    merged: list[tuple[Cell, Cell]] = field(default_factory=list)


def read_workbook(data: bytes, file: str, problems: Problems) -> list[Sheet]:
    """Raises `Mistake`."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        unseen = _look_inside(data) if data.startswith(b"PK") else {}
        book, sheets = CalamineWorkbook.from_filelike(BytesIO(data)), []
        for facts in book.sheets_metadata:
            cells, sheet = book.get_sheet_by_name(facts.name), Sheet(file, facts.name, [])
            if cells.end and (cells.end[0] + 1) * (cells.end[1] + 1) > limits.SHEET_CELLS:
                raise _TOO_BIG
            if cells.end and facts.visible != SheetVisibleEnum.Visible:
                cause = "this sheet is hidden, so it was left out"
                problems.warning(sheet.at(1), "not-imported", cause, "unhide it if you want it imported")
            elif cells.end:
                own = unseen.get(facts.name, _Unseen())
                own.merged += cells.merged_cell_ranges or ()
                sheet.rows.extend(enumerate(_as_shown(cells.to_python(skip_empty_area=False), own), 1))
                sheets.append(sheet)
    except (
        CalamineError,
        BadZipFile,
        zlib.error,
        NotImplementedError,
        EOFError,
        ParseError,
        KeyError,
    ) as error:
        cause = f"this is not a workbook that can be read ({error})"
        raise Mistake(cause, "save it again as XLSX, ODS or CSV, with no password", "bad-workbook") from None
    return sheets


def _as_shown(rows: list[list[Any]], unseen: _Unseen) -> list[list[Any]]:
    """A cell merged down several rows is the value of each. Merged across, it is only its first column's."""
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


def _name(qualified: str) -> str:
    return qualified.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_name(key): value for key, value in element.attrib.items()}


def _elements(archive: ZipFile, member: str, tag: str) -> Iterator[dict[str, str]]:
    return (_attributes(each) for each in fromstring(archive.read(member)).iter() if _name(each.tag) == tag)


def _look_inside(data: bytes) -> dict[str, _Unseen]:
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > 20 * limits.FILE_BYTES:
            raise _TOO_BIG
        if "content.xml" in archive.namelist():
            return dict(_ods_sheets(archive))
        links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
        members = {link["Id"]: posixpath.join("/xl", link["Target"])[1:] for link in links}
        return {
            sheet["name"]: _xlsx_sheet(archive, members[sheet["id"]])
            for sheet in _elements(archive, "xl/workbook.xml", "sheet")
        }


def _xlsx_sheet(archive: ZipFile, member: str) -> _Unseen:
    """A sheet is read into a full grid, so one stray cell far away could take all the memory."""
    unseen, height, width, row, column = _Unseen(), 0, 0, 0, 0
    for _, element in iterparse(archive.open(member)):
        if _name(element.tag) == "row":
            row, column = row + 1, 0
            element.clear()
        elif _name(element.tag) == "c":
            if place := re.fullmatch(r"([A-Z]{1,3})(\d{1,8})", element.get("r", "")):
                row = int(place[2]) - 1
                column = sum((ord(char) - 64) * 26**power for power, char in enumerate(place[1][::-1])) - 1
            inside = {_name(each.tag): each.text for each in element}
            if inside:
                height, width = max(height, row + 1), max(width, column + 1)
            if height * width > limits.SHEET_CELLS:
                raise _TOO_BIG
            # A formula whose result is empty text is saved as text.
            if element.get("t") == "e":
                unseen.faults[row, column] = NoValue.error(inside.get("v") or "")
            elif "f" in inside and not inside.get("v") and not (element.get("t") == "str" and "v" in inside):
                unseen.faults[row, column] = _UNSAVED
            column += 1
    return unseen


def _ods_sheets(archive: ZipFile) -> Iterator[tuple[str, _Unseen]]:
    # Not ElementTree: calamine takes prefixes as they come, declared or not.
    from xml.parsers import expat

    sheets: list[tuple[str, _Unseen]] = []
    row = column = rows = 0

    def start(tag: str, given: dict[str, str]) -> None:
        nonlocal row, column, rows

        def number(key: str) -> int:
            typed = given.get(f"table:number-{key}", "")
            return int(typed) if typed.isdecimal() else 1

        if tag == "table:table":
            sheets.append((given.get("table:name", ""), _Unseen()))
            row = rows = 0
        elif tag == "table:table-row":
            row, column, rows = row + rows, 0, number("rows-repeated")
        elif tag in ("table:table-cell", "table:covered-table-cell") and sheets:
            unseen, down, across = sheets[-1][1], number("rows-spanned"), number("columns-spanned")
            is_error = given.get("calcext:value-type") == "error"
            if is_error or ("table:formula" in given and "office:value-type" not in given):
                if (row + 1) * (column + 1) > limits.SHEET_CELLS:
                    raise _TOO_BIG
                unseen.faults[row, column] = NoValue.error("") if is_error else _UNSAVED
            if down * across > 1:
                unseen.merged.append(((row, column), (row + down - 1, column + across - 1)))
            column += number("columns-repeated")

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    try:
        parser.Parse(archive.read("content.xml"), True)
    except expat.ExpatError as error:
        raise ParseError(error) from None
    yield from sheets
