"""Roll tables, in which every result of the die has exactly one row."""

import re

from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node, Null, Text
from printgen.model.dice import Dice
from printgen.model.pages import RollTable, Row
from printgen.support import limits
from printgen.support.problems import Mistake, Position, counted, listed, quoted

_RANGE = re.compile(r"(\d{1,4})(?:\s*(?:[-–—]|to|\.\.)\s*(\d{1,4}))?")


def read_roll_table(reader: Reader, node: Node) -> RollTable | None:
    record = reader.record(RollTable, node)
    table = reader.entry(RollTable, record)
    if record is None or table is None:
        return None
    items = reader.items(record["rows"], "rows", str.splitlines)
    ranged = isinstance(record["rows"], Keys) or all(
        isinstance(item, Keys) and all(map(_RANGE.fullmatch, item)) for item in items
    )
    with reader.problems.catching(record["rows"].at):
        if not items:
            raise Mistake("this table has no rows", "add some")
        if table.die and table.die.most > limits.ENTRIES:
            raise Mistake(f"{table.die} has over {limits.ENTRIES:,} results", "use a smaller die", "limit")
        die, rows = (_ranged if ranged else _one_each)(reader, table.die, items)
        return table.model_copy(update={"die": die, "rows": tuple(rows)})
    return None


def _text(reader: Reader, node: Node) -> str:
    if isinstance(node, Text):
        return reader.long_text(node, "this row")
    mend = "add some" if isinstance(node, Null) else 'put it in quotes if it has ": " or a comma in it'
    reader.problems.error(node.at, "wrong-type", "this row must be text", mend)
    return ""


def _one_each(reader: Reader, die: Dice | None, items: list[Node]) -> tuple[Dice, list[Row]]:
    texts = [_text(reader, item) for item in items]
    die = die or Dice(1, len(texts))
    if len(texts) != len(die.results):
        raise Mistake(
            f"{die} has {counted(len(die.results), 'result')}, "
            f"but this table has {counted(len(texts), 'row')}",
            "give a row for each, or ranges such as {1-3: Rats}",
            "table-gap" if len(texts) < len(die.results) else "table-range",
        )
    return die, [Row(result, result, text) for result, text in zip(die.results, texts, strict=True)]


def _ranged(reader: Reader, die: Dice | None, items: list[Node]) -> tuple[Dice, list[Row]]:
    rows: list[tuple[Row, Position]] = []
    for keys in items:
        assert isinstance(keys, Keys)
        for typed, value in keys.items():
            at = keys.place_of(typed)
            if match := _RANGE.fullmatch(typed.strip()):
                low, high = (100 if end == "00" else int(end) for end in (match[1], match[2] or match[1]))
                rows.append((Row(low, high, _text(reader, value)), at))
            else:
                mend = "write it like 3 or 2-5, and put text that has a comma in quotes"
                reader.problems.error(at, "table-range", f"{quoted(typed)} is not a roll", mend)
    die = die or Dice(1, max((row.high for row, _ in rows), default=1))
    results = die.results
    possible, covered = set(results), set[int]()
    for row, at in rows:
        span = possible.intersection(range(row.low, row.high + 1))
        if not {row.low, row.high} <= span:
            mend = f"use results from {results[0]} to {results[-1]}, the lower first"
            reader.problems.error(at, "table-range", f"{die} cannot roll {row.roll}", mend)
        if span & covered:
            cause = f"the rows overlap at {_some(span & covered)}"
            reader.problems.error(at, "table-overlap", cause, "give each result one row")
        covered |= span
    if possible - covered:
        raise Mistake(f"there is a gap: no row covers {_some(possible - covered)}", "add one", "table-gap")
    return die, sorted(row for row, _ in rows)


def _some(results: set[int]) -> str:
    first: list[object] = [*sorted(results)[:8]]
    return listed([*first, "more"] if len(results) > 8 else first, "and")
