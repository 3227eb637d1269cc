"""Reads a file as its tables and its running text."""

import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice
from pathlib import Path

from printgen.importing.found import Choices, Sheet
from printgen.importing.spreadsheets.delimited import read_delimited
from printgen.importing.spreadsheets.headers import Headers
from printgen.importing.spreadsheets.workbooks import read_workbook
from printgen.importing.text import Line, read_lines
from printgen.support.files.reading import shown_name
from printgen.support.files.text_files import as_typed, line_of
from printgen.support.mends import Fix, Mend
from printgen.support.problems import Mistake, Position, Problems

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
DELIMITED = (".csv", ".tsv", ".tab", ".psv")
SEPARATORS = ",;\t|"
TITLE_ROWS = 40
_NOT_TEXT = Mend(
    "copy its text into a .txt file",
    in_a_terminal="copy its text into a .txt file, or read a PDF or a DOCX whole with --as adventure",
)
_NOT_UTF_8 = Mend(
    "save it as UTF-8, or choose its encoding",
    in_a_terminal="save it as UTF-8, or name its encoding, such as --encoding cp1252",
    fixes=(Fix("import-with", "encoding"),),
)


def read_source(path: Path, choices: Choices, problems: Problems) -> tuple[list[Sheet], list[Line]]:
    """Raises `Mistake` if the file cannot be read at all."""
    data, file, suffix = choices.inputs.read(path), shown_name(path), path.suffix.lower()
    if suffix in (".pdf", ".doc", ".docx", ".odt", ".rtf"):
        raise Mistake(f"a {suffix} file is not plain text", _NOT_TEXT, "encoding")
    if suffix in WORKBOOKS or data.startswith(b"PK\x03\x04"):
        return read_workbook(data, file, problems), []
    text = decoded(data, file, choices, problems)
    if text is None:
        return [], []
    headers = Headers(choices)
    separator = _separator(text, headers, anywhere=suffix in DELIMITED)
    if separator or suffix in DELIMITED:
        sheet = read_delimited(text, separator or ",", file, problems)
        if separator or not re.search(rf"(?i)\b(?:{choices.stat_lines.marks}) ?:?\d", text):
            return [sheet], []
    lines = read_lines(text)
    return list(take_tables(lines, file, headers, problems)), lines


def decoded(data: bytes, file: str, choices: Choices, problems: Problems) -> str | None:
    """The text, in the encoding that was asked for. If it is not, there is an error and no text."""
    try:
        return as_typed(data, choices.encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        cause = f"the file is not {choices.encoding.upper()} text"
        problems.error(Position(file, line_of(error), 1), "encoding", cause, _NOT_UTF_8)
        return None


def _separator(text: str, headers: Headers, *, anywhere: bool) -> str | None:
    """The one that gives the best header: `anywhere` near the top, or else under no more than a title."""
    filled = filter(str.strip, StringIO(text, newline=None))
    top = [line[:5000] for line in islice(filled, TITLE_ROWS if anywhere else 4)]
    if any(re.fullmatch(r"[-:| ]*--[-:| ]*", line.strip()[:200]) and "|" in line for line in top):
        return None
    scores = {}
    for separator in SEPARATORS:
        found = filter(None, (headers.read(_cells(line, separator)) for line in top))
        scores[separator] = max((header.score for header in found), default=0)
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else None


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip().strip('"') for cell in line.split(separator)]


def take_tables(lines: list[Line], file: str, headers: Headers, problems: Problems) -> Iterator[Sheet]:
    """Takes the tables that have a monster a row, and empties their lines so that none is read twice."""
    table: Sheet | None = None
    for line in lines:
        cells = line.cells
        if table and len(cells) > 1:
            table.rows.append((line.number, list(cells)))
        elif headers.is_of_a_stat_table(cells):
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
