"""Reads a module's tables that have a monster a row."""

from collections.abc import Iterator, Sequence
from typing import Any

from printgen.importing.convert import plain_fields
from printgen.importing.english.phrases import singular
from printgen.importing.found import Choices, Sheet
from printgen.importing.module.cast.found import Appearance, FoundMonster
from printgen.importing.module.topics import Topic
from printgen.importing.spreadsheets.headers import Headers
from printgen.importing.spreadsheets.rows import read_sheet
from printgen.support.problems import Problems


def take_stat_tables(topics: Sequence[Topic], choices: Choices, problems: Problems) -> Iterator[Appearance]:
    """The tables stay in the text."""
    headers = Headers(choices)
    for topic in topics:
        for table in topic.paragraphs:
            if table.rows and len(table.rows[0]) > 2:
                cells = [[cell.text for cell in row] for row in table.rows]
                # The numbers of one monster are named by their heading.
                if len(cells) == 2 and headers.is_nameless(cells[0]) and not headers.read(cells[0]):
                    cells = [["Name", *cells[0]], [topic.title, *cells[1]]]
                header = headers.read(cells[0])
                if not header or header.section != "bestiary" or not header.stats:
                    continue
                rows: list[tuple[int, list[Any]]] = [(table.at.line or 1, row) for row in cells]
                for found in read_sheet(Sheet(table.at.file or "", "", rows), choices, problems):
                    numbers = plain_fields(found, choices)
                    if name := numbers.pop("name", None):
                        count = str(numbers.pop("copies", None) or "")
                        yield Appearance(
                            FoundMonster(singular(name), numbers, table.at, found.source, home=topic),
                            topic,
                            count,
                        )
