"""`--keep-pages`: the PDF is the book, so all that is written is where its rooms and monsters stand."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from printgen.importing.english.vocabulary import WANDERING
from printgen.importing.module.doubts import UNKNOWN_LETTER
from printgen.importing.module.module import Module
from printgen.importing.module.topics import Topic, doubt
from printgen.importing.readers.manuscript import Paragraph, PlacedLine
from printgen.importing.readers.reading import Volume
from printgen.importing.styled import Styled
from printgen.support.files.reading import shown_name
from printgen.support.mends import Mend
from printgen.support.problems import NOWHERE, Position, Problems, counted

KEPT_FILE = "module.pdf"
LINES_AHEAD = 40  # of a paragraph's first, among which a room or a stat block may start
OPENING = 10  # letters, by which it is known


def _or_not_kept(words: str) -> Mend:
    return Mend(f"{words}, or do not keep the pages", in_a_terminal=f"{words}, or leave out --keep-pages")


def the_pdf(volumes: Sequence[Volume], problems: Problems) -> bytes:
    """Returns nothing, with an error, unless the module is one PDF."""
    at, data = Position(shown_name(volumes[0].path)), b""
    with problems.catching(at):
        data = volumes[0].shelf.read(volumes[0].path)
        if len(volumes) > 1:
            cause = f"only one PDF's pages can be kept, and this module is {counted(len(volumes), 'file')}"
            problems.error(at, "not-one-pdf", cause, _or_not_kept("name only its PDF"))
        elif b"%PDF" not in data[:1024]:
            cause = "this is not a PDF, so it has no pages to keep"
            problems.error(at, "not-one-pdf", cause, _or_not_kept("export it as a PDF"))
    return b"" if problems.failed else data


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).lower()


def _line_with(module: Module, at: Position, opening: str) -> PlacedLine | None:
    """A room or a stat block may start in the middle of a paragraph, or in a row of a table."""
    first = at.line or 0
    lines = list(chain.from_iterable(module.lines.get(first + ahead, ()) for ahead in range(LINES_AHEAD)))
    wanted = _letters(opening)[:OPENING]
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        start = (_letters(line.text) + _letters(below.text if below else "")).find(wanted)
        if 0 <= start < len(_letters(line.text)):
            return line
    return lines[0] if lines else None


def _room(module: Module, room: Topic) -> Topic:
    fields = {}
    opening = room.title.partition(" (")[0] or "".join(each.all_text for each in room.paragraphs[:1])
    if line := _line_with(module, room.at, room.key + opening):
        fields = {"Page": str(line.page), "Spot": "{}, {}".format(*line.spot)}
    return replace(room, paragraphs=[], exits=[], place=fields)


def _wandering_tables(topic: Topic) -> Iterator[Paragraph]:
    for table in topic.paragraphs:
        if not table.wandering:
            continue
        die, title, *more = table.rows[0]
        is_named = WANDERING.search(title.text) or not topic.title
        header = [die, title if is_named else Styled.of(topic.title), *[Styled()] * len(more)]
        yield replace(table, rows=[header, *table.rows[1:]], box=None)


def keep_pages(module: Module, pdf: bytes) -> None:
    """Leaves the module with none of its prose."""
    for monster in module.cast:
        if line := _line_with(module, monster.at, monster.source):
            monster.place = {"page": line.page, "spot": list(line.spot)}
    tables = [table for topic in module.topics for table in _wandering_tables(topic)]
    module.doubts += (each for topic in module.topics if not topic.is_a_room for each in topic.doubts)
    module.topics = [
        Topic("", 0, NOWHERE, paragraphs=tables),
        *(_room(module, room) for room in module.rooms),
    ]
    names = [*(room.title for room in module.rooms), *(monster.name for monster in module.cast)]
    if misread := [name for name in names if UNKNOWN_LETTER in name]:
        question = (
            f"What are the letters shown as {UNKNOWN_LETTER}? The PDF does not say, but its page shows them."
        )
        module.doubts.append(doubt(question, ", ".join(misread)))
    module.cover.pop("image", None)
    module.cover["pages"] = KEPT_FILE
    portraits = {monster.image: module.album.files[monster.image] for monster in module.cast if monster.image}
    module.album.files = {KEPT_FILE: pdf, **portraits}
