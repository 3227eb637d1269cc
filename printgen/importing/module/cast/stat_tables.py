"""Reads a module's tables that have a monster a row."""

from collections.abc import Iterator, Sequence

from printgen.importing.convert import plain_fields
from printgen.importing.english.phrases import singular
from printgen.importing.found import Choices, Sheet
from printgen.importing.module.cast.found import Appearance, FoundMonster
from printgen.importing.module.topics import Topic
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.spreadsheets.headers import Headers
from printgen.importing.spreadsheets.rows import read_sheet
from printgen.support.problems import Problems


def _as_a_bestiary(table: Paragraph, heading: str, headers: Headers) -> Sheet | None:
    if not table.rows or len(table.rows[0]) <= 2:
        return None
    cells = [[cell.text for cell in row] for row in table.rows]
    # The numbers of one monster are named by their heading.
    if len(cells) == 2 and headers.is_nameless(cells[0]) and not headers.read(cells[0]):
        cells = [["Name", *cells[0]], [heading, *cells[1]]]
    if not headers.is_of_a_stat_table(cells[0]):
        return None
    return Sheet(table.at.file or "", "", [(table.at.line or 1, row) for row in cells])


def take_stat_tables(topics: Sequence[Topic], choices: Choices, problems: Problems) -> Iterator[Appearance]:
    """The tables stay in the text."""
    headers = Headers(choices)
    for topic in topics:
        for table in topic.paragraphs:
            if not (sheet := _as_a_bestiary(table, topic.title, headers)):
                continue
            for found in read_sheet(sheet, choices, problems):
                numbers = plain_fields(found, choices)
                if name := numbers.pop("name", None):
                    count = str(numbers.pop("copies", None) or "")
                    monster = FoundMonster(singular(name), numbers, table.at, found.source, home=topic)
                    yield Appearance(monster, topic, count)
