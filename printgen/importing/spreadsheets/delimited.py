"""Reads CSV and its kin as a sheet."""

import csv
import re
from collections.abc import Sequence
from io import StringIO

from printgen.importing.found import Sheet
from printgen.support.problems import Problems, counted

_NUMBER = re.compile(r"[+-]?\d[\d+*/.,\[\] -]{0,12}")


def _swallows_rows(row: Sequence[str], lines: Sequence[str], separator: str, width: int) -> bool:
    """Whether a quoted cell of several lines is really rows: each line has cells, and it holds numbers."""
    inside = [cell for cell in row if "\n" in cell or "\r" in cell]
    pieces = (piece for cell in inside for piece in re.split(f"[\r\n{separator}]", cell))
    are_full = all(line.count(separator) + 1 >= min(width, 3) for line in lines if line.strip())
    return are_full and any(_NUMBER.fullmatch(piece.strip()) for piece in pieces)


def _alone(line: str, separator: str) -> list[str]:
    """One line's cells. A quote that does not close on the line is text."""
    cell = re.compile(
        rf' *"((?:[^"]|"")*)" *(?:{re.escape(separator)}|$)|([^{separator}]*){re.escape(separator)}?'
    )
    found = (each for each in cell.finditer(line.rstrip("\r\n")) if each[0])
    return [each[2] if each[1] is None else each[1].replace('""', '"') for each in found]


def read_delimited(text: str, separator: str, file: str, problems: Problems) -> Sheet:
    """Each row keeps its line. A stray quote is a warning, and does not swallow the rows below it."""
    lines = StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    sheet, start = Sheet(file, "", []), 1
    try:
        for row in reader:
            taken = lines[start - 1 : reader.line_num]
            if _swallows_rows(row, taken, separator, len(sheet.rows[-1][1]) if sheet.rows else len(row)):
                if reader.line_num == len(lines) and text.count('"') % 2 and '"' not in "".join(taken[1:]):
                    raise csv.Error("a quote is never closed")
                column = next(column for column, cell in enumerate(row) if "\n" in cell or "\r" in cell)
                problems.warning(
                    sheet.at(start, column),
                    "stray-quote",
                    f"a quote here takes in {counted(len(taken) - 1, 'more row')}, so each was read alone",
                    'check these rows, and write a quote inside a cell as ""',
                )
                sheet.rows.extend(
                    (start + below, list(_alone(line, separator))) for below, line in enumerate(taken)
                )
            else:
                sheet.rows.append((start, list(row)))
            start = reader.line_num + 1
    except csv.Error as error:
        problems.error(sheet.at(start), "syntax", f"this row cannot be read ({error})", "check its quotes")
    return sheet
