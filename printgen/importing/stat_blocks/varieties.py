"""Reads a block that has a column for each variety, as the fields of each monster."""

import re

from printgen.importing.english.titles import cleaned
from printgen.importing.text import Line, RunningText

# A number with all that may cling to it: "3+1", "5 [14]", "9 (+8)", "1d4 hp", "3 to 7".
_TOKEN = re.compile(
    r"-?[\d½¼][\d/½]{0,5}(?:d\d{1,2})?(?: ?[+] ?\d{1,2}|(?:-| - | to | or )\d{1,2})?(?: ?(?:hp|hit points?))?"
    r"(?: ?\[[^\[\]]{0,20}\])?(?: ?\([^()]{0,30}\))?",
    re.IGNORECASE,
)


def _cells(value: str) -> list[str]:
    return [cell for cell in Line(0, "", value.partition("\n")[0].strip(), False, []).cells if cell]


def _numbers(value: str) -> list[str]:
    """Reads columns of which a PDF has left only single spaces."""
    line = " ".join(value.partition("\n")[0].split())
    tokens = _TOKEN.findall(line)
    return tokens if " ".join(tokens) == line and not re.fullmatch(r"\d+ 1/2", line) else [line]


def split_columns(fields: dict[str, str], keys: tuple[str, ...]) -> list[dict[str, str]]:
    """A field with one value has it for all. One whose columns cannot be told apart is left out."""

    def columns(value: str, *, numeric: bool) -> list[str]:
        cells = _cells(value)
        if numeric and (len(cells) < 2 or not all(_TOKEN.match(cell) or "same" in cell for cell in cells)):
            return _numbers(value)
        return cells

    split = {name: columns(value, numeric=name in (*keys, "morale")) for name, value in fields.items()}
    count = max((len(split[key]) for key in keys if key in split), default=1)
    if count < 2:
        return [fields]
    varieties: list[dict[str, str]] = [{} for _ in range(count)]
    for name, cells in split.items():
        # Run together, "1d4 1d6 2d8" would make the smallest variety hit as hard as the largest.
        if name == "damage" and len(cells) == 1 and len(dice := re.split(r" (?=\d{1,2}d\d)", cells[0])) > 1:
            cells = dice if len(dice) == count else []
        elif name == "attacks" and len(cells) == 1:
            attacks = re.split(r"(?<=[a-z)]) (?=\d+ )", cells[0])
            cells = attacks if len(attacks) == count else cells
        if len(cells) not in (1, count):
            cells = ["columns: " + " ".join(cells)] if name in (*keys, "morale") else []
        if len(cells) == 1:
            cells = cells * count
        for place, cell in enumerate(cells):
            if "same" in cell.lower():
                cell = cell.strip("- ")
            is_a_ditto = place and cell.lower() in ("same", '"')
            varieties[place][name] = varieties[place - 1][name] if is_a_ditto else cell
    return varieties


def column_names(page: RunningText, line: int, floor: int, count: int) -> tuple[list[str], int]:
    """The names over the columns, and the line that they are on. Empty if they cannot be told apart."""
    above = next((each for each in range(line - 1, max(floor, line - 4), -1) if page.lines[each].text), None)
    if above is None or page.lines[above].raw.startswith("#"):
        return [], line
    cells = [cell for cell in page.lines[above].cells if cell]
    for names in (cells, cells[1:], page.lines[above].text.split()):
        if len(names) == count and len(page.lines[above].text) < 40 * count:
            return [cleaned(name) or name for name in names], above
    return [], line
