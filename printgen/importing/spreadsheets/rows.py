"""Reads a sheet's rows as entries. Every problem names its row and column."""

import datetime
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from printgen.adventure.loading.entries.reader import keys_of
from printgen.adventure.loading.syntax.nodes import Keys, Text, as_record
from printgen.adventure.loading.syntax.yaml_tree import tidied
from printgen.games.game import Game
from printgen.games.old_school.stat_block import StatBlock
from printgen.importing.found import Choices, Covered, Found, NoValue, Sheet
from printgen.importing.spreadsheets.headers import Header, Headers, model_of
from printgen.importing.stat_blocks.finding import LONGEST_COMMENT
from printgen.support import limits
from printgen.support.mends import Mend
from printgen.support.problems import Mistake, Problems, listed, quoted

_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"\d{{1,4}}([-/.])\d{{1,2}}\1\d{{2,4}}(?:[ T].*)?"
    rf"|\d{{1,2}}[-/. ]{{1,2}}{_MONTH}.*|{_MONTH}[-/ ]\d.*|[345]\d{{4}}",
    re.IGNORECASE,
)
_DAY_AND_MONTH = re.compile(r"\d{1,2}-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)")
# A spreadsheet words its errors in its own language: #REF!, #BEZUG!, #¡VALOR!, #ИМЯ?, #N/A, #NV.
_ERROR = re.compile(r"#[¡¿]?[^\W\d_][^\s!?]{0,24}[!?]|#[NНІI][/.]?[^\W\d_]\.?|#{4,}|(?:Err|Fehler) ?:\d{3}")
_WHOLE_DATE = re.compile(r"\d{1,2}([-/.])\d{1,2}\1(?:19|20)\d\d|(?:19|20)\d\d([-/.])\d{1,2}\2\d{1,2}")
_PRICE = re.compile(r"(?P<before>[^\d\s]*) ?(?P<number>\d[\d,. ]*?) ?(?P<after>[^\d,. ].*)?")
_DASHES = str.maketrans(dict.fromkeys("–—−‐", "-") | {"*": None})
_TIMES = (datetime.date, datetime.time, datetime.timedelta)
_NOTHING = ("-", "–", "—", "n/a")


def cell_text(cell: Any) -> str:
    """A cell's value as a GM would type it in YAML."""
    if isinstance(cell, Covered | NoValue):
        return ""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.date):
        return cell.isoformat().removesuffix("T00:00:00")
    text = tidied(str(cell)).replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ").strip()
    # Numbers as a column's format may show them: 1E+01, 8,00, or in another script's digits.
    if re.fullmatch(r"-?\d(?:[.,]\d{1,15})?E[+-]\d\d|-?\d{1,6},00?|(?![0-9])\d{1,6}", text, re.IGNORECASE):
        return cell_text(float(text.replace(",", ".")))
    return "" if text.startswith("```") and "\n" not in text else text


def _is_a_date(text: str) -> bool:
    """Among words, only these forms can be nothing else."""
    return bool(_DAY_AND_MONTH.fullmatch(text) or _WHOLE_DATE.fullmatch(text))


def read_sheet(sheet: Sheet, choices: Choices, problems: Problems) -> Iterator[Found]:
    """Rows above a header are titles. A later header starts a new table."""
    headers, header, filled = Headers(choices), None, False
    for number, row in sheet.rows:
        cells = [cell_text(cell) for cell in row]
        if not any(cells) and not any(isinstance(cell, NoValue) for cell in row):
            continue
        filled = True
        new = headers.read(cells, f"{sheet.name} {Path(sheet.file).stem}")
        if new and (header is None or 2 * new.score > sum(map(bool, cells))):
            header = new
            # A list's header, merged over three columns, heads each of them.
            for column, cell in enumerate(row[: len(header.cells)]):
                if isinstance(cell, Covered) and header.keys.get(cell.by) in header.joined:
                    header.keys[column], header.cells[column] = header.keys[cell.by], header.cells[cell.by]
            _check_header(sheet, number, header, problems)
        elif header and (found := _Row(sheet, number, row, header, problems).read(choices)):
            yield found
    if filled and header is None:
        example = "Name, " + ", ".join(key.upper() for key in choices.stat_lines.key_fields[:2])
        cause = "no row here has headers that printgen knows, so nothing was read"
        problems.warning(sheet.at(1), "not-imported", cause, f"add a row of headers, such as {example}")


def _check_header(sheet: Sheet, number: int, header: Header, problems: Problems) -> None:
    known = header.keys | header.stats
    if unknown := [column for column, cell in enumerate(header.cells) if cell and column not in known]:
        names = listed((quoted(header.cells[column]) for column in unknown), "and")
        cause = f"these columns are not fields of {header.section}, and were left out: {names}"
        problems.warning(
            sheet.at(number, unknown[0]), "unknown-column", cause, "rename any that you want kept"
        )
    seen: set[str] = set()
    for column, field in sorted(known.items()):
        if field in seen and field not in header.joined:
            cause = f"{quoted(header.cells[column])} is a second column for `{field}`"
            problems.error(sheet.at(number, column), "duplicate-key", cause, "rename one, or take it out")
        seen.add(field)


class _Row:
    """One row under a header, on its way to being an entry."""

    def __init__(self, sheet: Sheet, number: int, row: list[Any], header: Header, problems: Problems) -> None:
        self.sheet, self.number, self.header, self.problems = sheet, number, header, problems
        self.row = row + [""] * (len(header.cells) - len(row))
        self.cells = [cell_text(cell) for cell in self.row]

    def _warn(self, column: int, code: str, cause: str, mend: str | Mend) -> None:
        self.problems.warning(self.sheet.at(self.number, column), code, cause, mend)

    def _skip(self, cause: str, mend: str | Mend, column: int = 0, code: str = "not-imported") -> None:
        self._warn(column, code, f"this row was skipped: {cause}", mend)

    def _price(self, column: int, game: Game) -> str:
        """Returns just the number, if the price is in the game's coin. Its header may name the coin."""
        text = self.cells[column]
        named = re.search(r"[(\[](?:in )?(.+)[)\]]", self.header.cells[column].lower())
        found = _PRICE.fullmatch(text.lower())
        coin = found and (found["before"] or found["after"] or "").strip(". ")
        if not coin and named and named[1] not in ("each", "ea", "ea."):
            coin, text = named[1], f"{text} {named[1]}"
        money = game.rules.gear.money
        if found and (not coin or coin in map(str.lower, money)):
            return found["number"]
        if money:
            cause = f"the price {quoted(text)} is not a number of {money[0]}"
        else:
            cause = f"{game.title} has no coin for the price {quoted(text)}"
        self._warn(column, "price", f"{cause}, so it was left off", "give the item a `cost` if you want one")
        return ""

    def _record(self, game: Game) -> Keys:
        record = Keys(self.sheet.at(self.number))
        for column, key in self.header.keys.items():
            if (text := self.cells[column]) and text.lower() not in _NOTHING:
                if key == "cost" and not (text := self._price(column, game)):
                    continue
                if key == "charges" and not (text.isdecimal() and len(text) <= len(str(limits.STAT))):
                    key, text = "notes", f"Charges: {text}"  # such as dice, which no boxes can show
                if earlier := record.text(key):
                    text = earlier + ("\n\n" if key == "notes" else ", ") + text
                record[key] = Text(text, self.sheet.at(self.number, column))
        return record

    def _has_its_values(self) -> bool:
        """Returns False if a cell that is wanted has an error in place of its value."""
        for column in sorted(self.header.keys | self.header.stats):
            if _ERROR.fullmatch(self.cells[column]):
                cell = NoValue.error(self.cells[column])
            else:
                cell = self.row[column]
            if isinstance(cell, NoValue):
                self._skip(f"its {self.header.cells[column]} is {cell.what}", cell.mend, column)
                return False
        return True

    def _warn_of_changed_cells(self) -> None:
        """What the spreadsheet shows is not always what it holds."""
        for column, field in sorted((self.header.keys | self.header.stats).items()):
            cell, text, title = self.row[column], self.cells[column], self.header.cells[column]
            is_words = column not in self.header.numbers
            if isinstance(cell, Covered) and field != self.header.keys.get(cell.by):
                cause = f"this {title} is merged with the cell to its left, so it was taken to be empty"
                code, mend = "merged-cell", "unmerge them, and fill in each"
            elif is_words and (isinstance(cell, _TIMES) or _is_a_date(text)):
                cause = f"the spreadsheet has turned this {title} into a date or a time ({text})"
                code, mend = "date-cell", "format the column as text, and type it again"
            elif is_words and isinstance(cell, float) and not cell.is_integer():
                cause = (
                    f"this {title} is the number {text}, though it may be shown as a fraction or a percentage"
                )
                code, mend = "import-guess", "format the column as text, and type it again"
            else:
                continue
            self._warn(column, code, cause, mend)

    def _is_sound(self) -> bool:
        header, sound = self.header, True
        last_named = max(column for column, cell in enumerate(header.cells) if cell)
        for column, cell in enumerate(self.cells):
            is_read_by_the_game = column in header.stats or header.keys.get(column) == "attacks"
            was_dice = is_read_by_the_game and (_is_a_date(cell) or isinstance(self.row[column], _TIMES))
            if was_dice or (column in header.numbers and _DATE.fullmatch(cell)):
                cause = f"the spreadsheet has turned this {header.cells[column]} into a date ({cell})"
                self._skip(cause, "format the column as text, and type 1-1 or 1/2 again", column, "date-cell")
                sound = False
            elif cell and column >= len(header.cells):
                cause = "it has more cells than the header, so its columns may have slipped"
                self._skip(cause, "put quotes round any cell that holds the separator", column, "extra-cell")
                return False
            elif cell and not header.cells[column] and (column > last_named or not cell.isdigit()):
                cause = f"{quoted(cell)} is in a column with no header, and was left out"
                self._warn(column, "unknown-column", cause, "give the column a header")
        return sound

    def read(self, choices: Choices) -> Found | None:
        if not self._has_its_values():
            return None
        record, section = self._record(choices.game), self.header.section
        name = record.text("name")
        if re.fullmatch(r"(?:grand |sub)?totals?:?|sum", name or "", re.IGNORECASE):
            self._skip("it looks like a total", "rename it if it is an entry")
            return None
        if not name and section != "pregens":
            column = next((column for column, key in self.header.keys.items() if key == "name"), 0)
            self._skip("it has no name", "give it one", column)
            return None
        if not self._is_sound():
            return None
        stats = {field: self.cells[column].translate(_DASHES) for column, field in self.header.stats.items()}
        stats = {field: " ".join(text.split()) for field, text in stats.items()}
        block = StatBlock(name or "", stats, choices.ac)
        if not self._add_stats(record, block, choices):
            return None
        self._warn_of_changed_cells()
        if any(key not in record for key in block.fields):
            source = " | ".join(filter(None, self.cells))[:LONGEST_COMMENT]
        else:
            source = ""
        return Found(section, record, source, block.scale_used)

    def _add_stats(self, record: Keys, block: StatBlock, choices: Choices) -> bool:
        columns = {field: column for column, field in self.header.stats.items()}
        try:
            stats = choices.stat_lines.read_cells(block)
        except Mistake as mistake:
            # A missing option would spoil every row alike; any other fault spoils only its own.
            column = columns.get(block.reading, 0)
            if mistake.code == "ac-scale":
                self.problems.mistake(self.sheet.at(self.number, column), mistake)
            else:
                self._skip(mistake.cause, mistake.mend, column)
            return False
        for guess in block.guesses:
            self._warn(columns.get(guess.field, 0), "import-guess", guess.cause, guess.mend)
        for key, (value, field) in stats.items():
            at = self.sheet.at(self.number, columns.get(field, 0))
            if value is not None and key in keys_of(model_of(self.header.section, choices)):
                record.setdefault(key, as_record({key: value}, at)[key])
        if self.header.section != "bestiary" or "npc" in record or "based_on" in record:
            return True
        # An empty cell must not be filled, unseen, from a bundled monster of the same name.
        needed = [key for key in choices.game.monster.required_stats if key not in record]
        if needed and (columns or any(key in self.header.keys.values() for key in needed)):
            empty = [column for column in (*columns.values(), *self.header.keys) if not self.cells[column]]
            cause = f"{quoted(block.name)} has nothing to give its `{needed[0]}`"
            self._skip(cause, "fill that cell in", empty[0] if empty else 0)
            return False
        return True
