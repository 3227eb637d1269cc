"""Tables in long text. Markdown drops a row's extra cells; here they are kept, and reported."""

import re
from zlib import crc32

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock

from printgen.support.problems import Mistake, counted, quoted
from printgen.support.prose.findings import Findings
from printgen.support.prose.signs import line_of

_DASHES = re.compile(r"\|?\s*:?-+:?\s*(?:\|\s*:?-+:?\s*)+\|?\s*")
_MEND = "give every row as many cells as the header, and type \\| for a bar inside one"


def cells_of(row: str) -> list[str]:
    """Parts a table's row at its bars."""
    inner = re.sub(r"^\||(?<!\\)\|$", "", row.strip())
    return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inner)]


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    findings: Findings = state.env["findings"]
    first, header = len(state.tokens), line_of(state, start)
    if not rules_block.table(state, start, end, silent):
        if "|" in header and start + 1 < end and _DASHES.fullmatch(line_of(state, start + 1)[:2000]):
            cause = f"the header {quoted(header)} does not match the dashes under it, so this is no table"
            findings.slips[header] = Mistake(cause, _MEND, "table-cells")
        return False
    if silent:
        return True
    name = f"{crc32(state.getLines(start, state.line, 0, False).encode()):08x}"
    state.tokens[first].attrSet("data-table", name)
    findings.tables[name] = header
    width, last_cell, row = len(cells_of(header)), state.tokens[first], header
    for token in state.tokens[first:]:
        if token.type == "tr_open" and token.map:
            row = line_of(state, token.map[0])
        elif token.type == "inline":
            last_cell = token
        elif token.type == "tr_close" and any(extra := cells_of(row)[width:]):
            last_cell.content = " | ".join([last_cell.content, *extra])
            cause = f"the row {quoted(row)} has {counted(len(extra), 'cell')} too many, joined to its last"
            findings.slips[row] = Mistake(cause, _MEND, "table-cells")
    return True


def keep_cells(parser: MarkdownIt) -> None:
    """Teaches a parser to read tables without losing a cell."""
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
