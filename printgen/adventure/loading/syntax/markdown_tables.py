"""Tells a roll table from any other table in Markdown, and reads its rows."""

import re
from collections.abc import Iterator
from contextlib import suppress

from printgen.adventure.loading.syntax.markdown_records import MarkdownFile
from printgen.adventure.loading.syntax.nodes import Items, Keys
from printgen.model.dice import Dice
from printgen.support import limits
from printgen.support.problems import Mistake
from printgen.support.prose.documents import MarkdownBlock
from printgen.support.prose.markdown import plain_words
from printgen.support.prose.tables import cells_of

DIE = re.compile(r"\d{0,2}d(?:\d{1,4}|%)(?:[+-]\d+)?", re.IGNORECASE)
# `Roll (d6)`, `d6 roll`, and Obsidian's `dice:1d6`.
_WORDED_DIE = re.compile(rf"(?i)(?:(?:roll|dice|die|result)\W*)?\(?({DIE.pattern})\)?(?: (?:roll|result))?")


class TypedTable:
    """A table, which may be set in halves, side by side, each under its own die."""

    def __init__(self, block: MarkdownBlock) -> None:
        self._header, _, *self._rows = (cells_of(line) for line in block.text.split("\n"))
        self._start = block.start
        self._first = plain_words(self._header[0])
        worded = _WORDED_DIE.fullmatch(self._first)
        self.die = worded[1] if worded else ""
        self._halves = [place for place, cell in enumerate(self._header) if cell == self._header[0]]
        # Two whole tables may stand side by side, too.
        if len(self._halves) > 1 and not self._covers_its_die():
            self._halves = [0]
        self.title = plain_words(" · ".join(filter(None, self._header[1 : (*self._halves, None)[1]])))

    def _cells(self) -> Iterator[tuple[int, str, str]]:
        """Yields each row's line, roll and text."""
        for start, end in zip(self._halves, (*self._halves[1:], None), strict=True):
            for line, row in enumerate(self._rows, self._start + 2):
                if any(cells := row[start:end]):
                    yield line, plain_words(cells[0]), " · ".join(filter(None, cells[1:]))

    def _covers_its_die(self) -> bool:
        with suppress(Mistake):
            die, cells = Dice.read(self.die), list(self._cells())
            if die.most <= limits.ENTRIES and all(text for *_, text in cells):
                spans = [span for _, roll, _ in cells for span in die.spans_in(roll)]
                rolled = sorted(result for span in spans for result in span if result in die.results)
                return rolled == die.results and {span[-1] for span in spans if span} <= set(rolled)
        return False

    @property
    def is_to_roll_on(self) -> bool:
        """Whether it is a roll table.

        Under a bare die it is, or is an error. With other words it is only if it works as one.
        """
        return bool(DIE.fullmatch(self._first)) or self._covers_its_die()

    def rows(self, file: MarkdownFile) -> Items:
        """Returns its rows as the nodes that YAML would give."""
        rows = Items(file.at(self._start))
        for line, roll, text in self._cells():
            row = Keys(file.at(line))
            row[file.text(roll, line)] = file.text(text, line)
            rows.append(row)
        return rows


def is_a_roll_table(block: MarkdownBlock) -> bool:
    """Whether the block is a table to roll on."""
    return block.kind == "table" and TypedTable(block).is_to_roll_on
