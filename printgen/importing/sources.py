"""A file in, its tables and its running text out."""

import csv
import re
import zipfile
import zlib
from collections.abc import Iterator
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path

from printgen import limits
from printgen.files import read_bytes, shown_name
from printgen.importing.found import Choices, Sheet
from printgen.importing.headers import Headers
from printgen.importing.text import Line, read_lines
from printgen.problems import Mistake, Position, Problems

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
DELIMITED = (".csv", ".tsv", ".tab", ".psv")
SEPARATORS = ",;\t|"
TITLE_ROWS = 40
_TOO_BIG = Mistake(
    f"the workbook has over {limits.SHEET_CELLS:,} cells", "copy the table to a new one", "limit"
)


def read_source(path: Path, choices: Choices, problems: Problems) -> tuple[list[Sheet], list[Line]]:
    """Raises `Mistake` if the file cannot be read at all."""
    data, file, suffix = read_bytes(path), shown_name(path), path.suffix.lower()
    if suffix in (".pdf", ".doc", ".docx", ".odt", ".rtf"):
        raise Mistake(f"a {suffix} file is not plain text", "copy its text into a .txt file", "encoding")
    if suffix in WORKBOOKS or data.startswith(b"PK\x03\x04"):
        return _workbook(data, file), []
    try:
        text = data.decode(choices.encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        mend = "save it as UTF-8, or name its encoding, such as --encoding cp1252 or --encoding utf-16"
        problems.error(
            Position(file, line, 1), "encoding", f"the file is not {choices.encoding.upper()} text", mend
        )
        return [], []
    headers = Headers(choices)
    separator = _separator(text, headers, anywhere=suffix in DELIMITED)
    if separator or suffix in DELIMITED:
        sheet = _delimited(text, separator or ",", file, problems)
        if separator or not re.search(r"(?i)\b(?:HD|DS|AC) ?:?\d", text):
            return [sheet], []
    lines = read_lines(text)
    return list(_take_tables(lines, file, headers, problems)), lines


def _separator(text: str, headers: Headers, *, anywhere: bool) -> str | None:
    """The one that gives the best header: `anywhere` near the top, or else under no more than a title."""
    top = [
        line[:5000]
        for line in islice(filter(str.strip, StringIO(text, newline=None)), TITLE_ROWS if anywhere else 4)
    ]
    if any(re.fullmatch(r"[-:| ]*--[-:| ]*", line.strip()[:200]) and "|" in line for line in top):
        return None
    scores = {
        separator: max(
            (header.score for line in top if (header := headers.read(_cells(line, separator)))), default=0
        )
        for separator in SEPARATORS
    }
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else None


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip().strip('"') for cell in line.split(separator)]


def _delimited(text: str, separator: str, file: str, problems: Problems) -> Sheet:
    reader = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    sheet, start = Sheet(file, "", []), 1
    try:
        for row in reader:
            # An open quote swallows the rows below it, separators and all.
            if (
                any(cell.count(separator) >= len(row) and cell.count("\n") for cell in row[-1:])
                and text.count('"') % 2
            ):
                raise csv.Error("a quote is never closed")
            sheet.rows.append((start, list(row)))
            start = reader.line_num + 1
    except csv.Error as error:
        problems.error(sheet.at(start), "syntax", f"this row cannot be read ({error})", "check its quotes")
    return sheet


def _take_tables(lines: list[Line], file: str, headers: Headers, problems: Problems) -> Iterator[Sheet]:
    """Tables with a monster a row. Their lines are emptied, so that they are not read again as text."""
    table: Sheet | None = None
    for line in lines:
        cells = line.cells
        if table and len(cells) > 1:
            table.rows.append((line.number, list(cells)))
        elif (
            len(cells) > 2
            and (header := headers.read(cells))
            and header.section == "bestiary"
            and header.stats
        ):
            table = Sheet(file, "", [(line.number, list(cells))])
            yield table
        else:
            table = None
            if headers.is_nameless(cells if len(cells) > 1 else re.split(r"[ ,;]+", line.text[:300])):
                cause = "this looks like a table of monsters, but its columns cannot be told apart"
                mend = "part them with tabs or |, and head the first one Name"
                problems.warning(Position(file, line.number, 1), "not-imported", cause, mend)
            continue
        line.text = ""


def _check_size(data: bytes) -> None:
    """A workbook is read into a full grid, so one stray cell far away could take all the memory."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > 20 * limits.FILE_BYTES:
            raise _TOO_BIG
        for name in archive.namelist():
            cells = (
                re.findall(rb'<c r="([A-Z]{1,3})(\d{1,8})"[^>/]{0,200}>', archive.read(name))
                if "sheets/" in name
                else []
            )
            letters = max((letters for letters, _ in cells), key=lambda each: (len(each), each), default=b"")
            width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
            if width * max((int(row) for _, row in cells), default=0) > limits.SHEET_CELLS:
                raise _TOO_BIG


def _workbook(data: bytes, file: str) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if data.startswith(b"PK"):
            _check_size(data)
        book, sheets = CalamineWorkbook.from_filelike(BytesIO(data)), []
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name)
            if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > limits.SHEET_CELLS:
                raise _TOO_BIG
            rows = sheet.to_python(skip_empty_area=False) if sheet.end else []
            sheets.append(Sheet(file, name, [(number, list(row)) for number, row in enumerate(rows, 1)]))
    except (CalamineError, zipfile.BadZipFile, zlib.error, NotImplementedError, EOFError) as error:
        cause = f"this is not a workbook that can be read ({error})"
        raise Mistake(cause, "save it again as XLSX, ODS or CSV, with no password", "bad-workbook") from None
    return sheets
