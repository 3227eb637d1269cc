"""Text in, the monsters in it out. What looks like a stat block and cannot be read is a warning."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from printgen.importing.blocks import Block, find_blocks, values
from printgen.importing.found import Choices, Found
from printgen.importing.labels import Labels
from printgen.importing.naming import find_name, name_above
from printgen.importing.text import Line, Page
from printgen.importing.varieties import column_names, split_columns
from printgen.loading.syntax.nodes import Keys, Null, Text
from printgen.problems import Mistake, Position, Problems, quoted
from printgen.systems.stat_block import StatBlock

LONGEST_COMMENT = 600


def as_record(fields: Mapping[str, Any], at: Position) -> Keys:
    return Keys(
        at, **{key: Null(at) if value is None else Text(str(value), at) for key, value in fields.items()}
    )


def read_stat_blocks(lines: list[Line], file: str, choices: Choices, problems: Problems) -> Iterator[Found]:
    page, labels = Page(lines), Labels(choices.stat_lines)
    after = -1
    for block in find_blocks(page, labels):
        first, last = block.labels[0], block.labels[-1]
        start = first.bracket[0] if first.bracket and first.start - first.bracket[0] < 3 else first.start
        fields = values(page, block)
        end = (
            last.bracket[1] + 1
            if last.bracket
            else last.end + len(re.split(r"[\n.;]", fields[last.field][0])[0])
        )
        floor = max(
            after if after <= start else -1,
            first.bracket[0] if first.bracket and start == first.start else -1,
        )
        varieties = split_columns({name: text for name, (text, _) in fields.items()}, labels.game.KEY_FIELDS)
        at = Position(file, page.lines[first.line].number, 1)
        for name, variety in zip(
            _names(page, start, floor, len(varieties), at, problems), varieties, strict=True
        ):
            tidy = {field: _tidy(text) for field, text in variety.items()}
            if found := _read(StatBlock(name, tidy, choices.ac), at, choices, problems):
                found.source = _source(page, block, start, end)
                yield found
        after = max(after, min(end, len(page.text)))


def _tidy(value: str) -> str:
    """One line, without the sentence that may follow a block's last field."""
    return re.split(r"\.(?: (?=[A-Z])|$)", " ".join(value.replace("|", " ").split()))[0]


def _names(page: Page, start: int, after: int, count: int, at: Position, problems: Problems) -> list[str]:
    line, floor = page.line_at(start), page.line_at(after) if after >= 0 else -1
    headers, header_line = column_names(page, line, floor, count) if count > 1 else ([], line)
    if headers:
        kind = name_above(page, header_line, floor)
        return [name if kind.lower().rstrip("s") in name.lower() else f"{kind}, {name}" for name in headers]
    name, guessed = find_name(page, start, after)
    if guessed or not name or count > 1:
        name = name or f"Monster at line {at.line}"
        what = f"the names of this block's {count} columns are" if count > 1 else "this block's name is"
        problems.warning(
            at, "import-name", f"{what} not clear, so {quoted(name)} was used", "change it if need be"
        )
    return [name] if count == 1 else [f"{name} {number + 1}" for number in range(count)]


def _source(page: Page, block: Block, start: int, end: int) -> str:
    lines = page.lines[page.line_at(start) : page.line_at(min(end, len(page.text))) + 1][:40]
    if any(len(line.raw) > LONGEST_COMMENT for line in lines):
        return page.text[start:end][:LONGEST_COMMENT]
    return " ".join(line.raw.lstrip("> ") for line in lines)[:LONGEST_COMMENT]


def _read(block: StatBlock, at: Position, choices: Choices, problems: Problems) -> Found | None:
    try:
        fields = choices.stat_lines.read_monster(block)
    except Mistake as mistake:
        # A missing option would spoil every block alike; any other fault spoils only its own.
        if mistake.code == "ac-scale":
            problems.error(at, mistake.code, f"{quoted(block.name)}: {mistake.cause}", mistake.mend)
        else:
            problems.warning(
                at, "not-imported", f"{quoted(block.name)} was not imported: {mistake.cause}", mistake.mend
            )
        return None
    for _, cause, mend in block.warnings:
        problems.warning(at, "import-guess", f"{quoted(block.name)}: {cause}", mend)
    return Found("bestiary", as_record({"name": block.name, **fields}, at), scale=block.scale_used)
