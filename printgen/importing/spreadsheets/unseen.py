"""What a spreadsheet shows and calamine does not tell: errors, formats, and what is hidden."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from string import ascii_uppercase
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse
from xml.parsers import expat
from zipfile import ZipFile

from printgen.importing.found import NoValue
from printgen.importing.spreadsheets.number_formats import BUILT_IN, as_formatted
from printgen.support import limits
from printgen.support.problems import Mistake

Cell = tuple[int, int]  # its row and column, from 0

TOO_BIG = Mistake(
    f"the workbook has over {limits.SHEET_CELLS:,} cells", "copy the table to a new one", "limit"
)
_UNSAVED = NoValue(
    "a formula that was saved with no value", "open the file in a spreadsheet, and save it again"
)
_ODS_CELLS = ("table:table-cell", "table:covered-table-cell")
_ODS_NUMBERS = ("float", "currency", "percentage")


@dataclass
class Unseen:
    """Of one sheet."""

    faults: dict[Cell, NoValue] = field(default_factory=dict)
    numbers: dict[Cell, str] = field(default_factory=dict)  # as they are shown
    merged: list[tuple[Cell, Cell]] = field(default_factory=list)  # an ODS's; calamine tells the rest
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    is_ods: bool = False


def look_inside(data: bytes) -> dict[str, Unseen]:
    """Returns each sheet's, by its name."""
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > 20 * limits.FILE_BYTES:
            raise TOO_BIG
        if "content.xml" in archive.namelist():
            return _OdsWalk().read(archive.read("content.xml"))
        links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
        members = {link["Id"]: posixpath.join("/xl", link["Target"])[1:] for link in links}
        formats = _xlsx_formats(archive)
        return {
            sheet["name"]: _xlsx_sheet(archive, members[sheet["id"]], formats)
            for sheet in _elements(archive, "xl/workbook.xml", "sheet")
        }


def _name(qualified: str) -> str:
    return qualified.rpartition("}")[2]


def _elements(archive: ZipFile, member: str, tag: str) -> Iterator[dict[str, str]]:
    for element in fromstring(archive.read(member)).iterfind(f".//{{*}}{tag}"):
        yield {_name(key): value for key, value in element.attrib.items()}


def _whole(typed: str | None, default: int) -> int:
    return int(typed) if typed and typed.isdecimal() else default


def _xlsx_formats(archive: ZipFile) -> dict[str, str]:
    """Returns the number format of each style that has one, by the style's number."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    root = fromstring(archive.read("xl/styles.xml"))
    own = {each.get("numFmtId"): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/*")}
    used = (style.get("numFmtId", "") for style in root.iterfind("{*}cellXfs/*"))
    formats = {str(number): own.get(each) or BUILT_IN.get(each, "") for number, each in enumerate(used)}
    return {number: each for number, each in formats.items() if each.lower() not in ("", "general")}


def _is_hidden(element: Element) -> bool:
    return element.get("hidden") in ("1", "true")


def _note_xlsx_cell(unseen: Unseen, cell: Cell, element: Element, formats: dict[str, str]) -> None:
    kind, value = element.get("t", "n"), element.findtext("{*}v")
    is_empty_text = kind == "str" and value is not None
    if kind == "e":
        unseen.faults[cell] = NoValue.error(value or "")
    elif element.find("{*}f") is not None and not value and not is_empty_text:
        unseen.faults[cell] = _UNSAVED
    elif kind == "n" and value and (number_format := formats.get(element.get("s", "0"))):
        unseen.numbers[cell] = as_formatted(float(value), number_format)


def _column_called(letters: str) -> int:
    """A is 0, and AA 26."""
    number = 0
    for letter in letters:
        number = 26 * number + ascii_uppercase.index(letter) + 1
    return number - 1


def _xlsx_sheet(archive: ZipFile, member: str, formats: dict[str, str]) -> Unseen:
    """A sheet is read into a full grid, so one stray cell far away could take all the memory."""
    unseen, height, width, row, column = Unseen(), 0, 0, 0, 0
    for _, element in iterparse(archive.open(member)):
        tag = _name(element.tag)
        if tag == "col" and _is_hidden(element):
            first = _whole(element.get("min"), 1)
            unseen.hidden_columns.append(range(first - 1, _whole(element.get("max"), first)))
        elif tag == "row":
            row, column = _whole(element.get("r"), row + 1), 0
            if _is_hidden(element):
                unseen.hidden_rows.append(range(row - 1, row))
            element.clear()
        elif tag == "c":
            if place := re.fullmatch(r"([A-Z]{1,3})(\d{1,8})", element.get("r", "")):
                row = int(place[2]) - 1
                column = _column_called(place[1])
            if len(element):
                height, width = max(height, row + 1), max(width, column + 1)
            if height * width > limits.SHEET_CELLS:
                raise TOO_BIG
            _note_xlsx_cell(unseen, (row, column), element, formats)
            column += 1
    return unseen


class _OdsWalk:
    """Takes an ODS's tags one by one. Not ElementTree: calamine takes any prefix, declared or not."""

    def __init__(self) -> None:
        self._sheets: dict[str, Unseen] = {}
        self._sheet = Unseen()
        self._rows, self._columns = range(0), range(0)  # a row, a column or a cell may stand for several
        self._cell: dict[str, str] = {}
        self._paragraphs: list[str] = []
        self._open: list[str] = []

    def read(self, xml: bytes) -> dict[str, Unseen]:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        try:
            parser.Parse(xml, True)
        except expat.ExpatError as error:
            raise ParseError(error) from None
        return self._sheets

    def _start(self, tag: str, given: dict[str, str]) -> None:
        def following(last: range, key: str) -> range:
            return range(last.stop, last.stop + _whole(given.get(f"table:number-{key}-repeated"), 1))

        is_hidden = given.get("table:visibility", "visible") != "visible"
        if tag == "table:table":
            self._sheet = self._sheets[given.get("table:name", "")] = Unseen(is_ods=True)
            self._rows = self._columns = range(0)
        elif tag == "table:table-column":
            self._columns = following(self._columns, "columns")
            if is_hidden:
                self._sheet.hidden_columns.append(self._columns)
        elif tag == "table:table-row":
            self._rows, self._columns = following(self._rows, "rows"), range(0)
            if is_hidden:
                self._sheet.hidden_rows.append(self._rows)
        elif tag in _ODS_CELLS:
            self._columns, self._cell, self._paragraphs = following(self._columns, "columns"), given, []
        elif tag == "text:p" and self._open[-1] in _ODS_CELLS:
            self._paragraphs.append("")
        self._open.append(tag)

    def _text(self, words: str) -> None:
        if self._paragraphs and "text:p" in self._open and "office:annotation" not in self._open:
            self._paragraphs[-1] += words

    def _cells(self) -> Iterator[Cell]:
        if self._rows.stop * self._columns.stop > limits.SHEET_CELLS:
            raise TOO_BIG
        return ((row, column) for row in self._rows for column in self._columns)

    def _end(self, tag: str) -> None:
        self._open.pop()
        if tag not in _ODS_CELLS:
            return
        given, sheet, shown = self._cell, self._sheet, " ".join(self._paragraphs)
        kind = given.get("office:value-type")
        if given.get("calcext:value-type") == "error":
            sheet.faults.update(dict.fromkeys(self._cells(), NoValue.error(shown)))
        # A formula whose result is empty text has an empty paragraph.
        elif "table:formula" in given and not kind and not self._paragraphs:
            sheet.faults.update(dict.fromkeys(self._cells(), _UNSAVED))
        elif kind in _ODS_NUMBERS and shown:
            sheet.numbers.update(dict.fromkeys(self._cells(), shown))
        down, across = (_whole(given.get(f"table:number-{key}-spanned"), 1) for key in ("rows", "columns"))
        if down * across > 1:
            top, left = self._rows.start, self._columns.start
            sheet.merged.append(((top, left), (top + down - 1, left + across - 1)))
