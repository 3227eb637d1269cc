"""Roll tables, in which every result of the die has exactly one row."""

from printgen.adventure.loading.entries.bestiary import Bestiary
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.entries.wanderers import wanderers_in
from printgen.adventure.loading.syntax.markdown_records import UnderAHeading
from printgen.adventure.loading.syntax.nodes import Keys, Node, Null, Text
from printgen.model.dice import Dice
from printgen.model.pages import Group, RollTable, Row
from printgen.support import limits
from printgen.support.problems import Mistake, Position, counted, first_few, quoted

MOST_NAMED = 8  # results, in an error
_NO_DIE = Dice(1, 1)


def _is_a_roll(typed: str) -> bool:
    try:
        return bool(_NO_DIE.spans_in(typed))
    except Mistake:
        return False


def _wanderers(reader: Reader, items: list[Node], bestiary: Bestiary) -> tuple[Group, ...]:
    rows = (row for item in items for row in (item.values() if isinstance(item, Keys) else [item]))
    texts = (row for row in rows if isinstance(row, Text))
    return tuple(group for row in texts for group in wanderers_in(row, row.at, bestiary, reader.problems))


def read_roll_table(reader: Reader, node: Node, bestiary: Bestiary) -> RollTable | None:
    """Returns the table, or None once its problem is reported."""
    record = reader.record(RollTable, node)
    table = reader.entry(RollTable, record)
    if record is None or table is None:
        return None
    items = reader.items(record["rows"], "rows", str.splitlines)
    is_in_markdown = isinstance(node, UnderAHeading)
    ranged = is_in_markdown or isinstance(record["rows"], Keys)
    ranged = ranged or all(isinstance(item, Keys) and all(map(_is_a_roll, item)) for item in items)
    with reader.problems.catching(record["rows"].at):
        if not items:
            raise Mistake("this table has no rows", "add some")
        if table.die and table.die.most > limits.ENTRIES:
            raise Mistake(f"{table.die} has over {limits.ENTRIES:,} results", "use a smaller die", "limit")
        if ranged:
            die, rows = _ranged(reader, table.die, items, is_in_markdown=is_in_markdown)
        else:
            die, rows = _one_each(reader, table.die, items)
        groups = _wanderers(reader, items, bestiary) if table.wandering else ()
        return table.model_copy(update={"die": die, "rows": tuple(rows), "groups": groups})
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


def _rows_for(spans: list[range], text: str) -> list[Row]:
    """`1, 2` is one row, and `3, 5` two."""
    rows: list[Row] = []
    for span in spans:
        low = rows.pop().low if rows and rows[-1].high + 1 == span.start else span.start
        rows.append(Row(low, span.stop - 1, text))
    return rows


def _ranged(
    reader: Reader, die: Dice | None, items: list[Node], *, is_in_markdown: bool
) -> tuple[Dice, list[Row]]:
    rows: list[tuple[Row, Position]] = []
    mend = "write it like 3 or 2-5, and put text that has a comma in quotes"
    if is_in_markdown:
        mend = "start the row with a result of the die, such as 3, 2-5 or 9+"
    has_bad_rows = False
    for keys in items:
        assert isinstance(keys, Keys)
        for typed, value in keys.items():
            at = keys.place_of(typed)
            if _is_a_roll(typed):
                spans = (die or _NO_DIE).spans_in(typed)
                rows += ((row, at) for row in _rows_for(spans, _text(reader, value)))
            else:
                has_bad_rows = True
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
    if possible - covered and not has_bad_rows:
        raise Mistake(f"there is a gap: no row covers {_some(possible - covered)}", "add one", "table-gap")
    return die, sorted(row for row, _ in rows)


def _some(results: set[int]) -> str:
    return first_few(sorted(results), MOST_NAMED)
