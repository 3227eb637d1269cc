"""What every reader makes of a file: paragraphs that keep their kind, their faces and their place."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from printgen.importing.styled import Styled
from printgen.support import limits
from printgen.support.problems import NOWHERE, Mistake, Position

BoxKind = Literal["aloud", "aside", "item"]
BOLD_HEADING, PLAIN_HEADING = 7, 8  # the levels of lines that only look like headings
_ALOUD = re.compile(
    r"(?i)read.?(?:aloud|out)|aloud|(?<![a-z])box(?:ed)?|quot|cite|descriptive|flavou?r|player.?text"
)


@dataclass(eq=False)
class Box:
    """A frame, a tint or a quotation round some paragraphs."""

    kind: BoxKind


def box_named(style: str) -> Box | None:
    """Returns the box that a class or a style of this name draws."""
    if re.search(r"(?i)(?<![\w-])(?:magic.?)?item(?![\w-])", style):
        return Box("item")
    if re.search(r"(?i)\b(?:monster|note|sidebar|warning|stat.?block)\b", style):
        return Box("aside")
    return Box("aloud") if _ALOUD.search(style) else None


@dataclass(eq=False)
class Paragraph:
    """Also a heading, a bullet, a table or a picture. A list's number is the start of its words."""

    kind: Literal["heading", "text", "bullet", "table", "picture"]
    words: Styled = field(default_factory=Styled)
    at: Position = NOWHERE
    level: int = 0  # of a heading
    depth: int = 0  # how many lists it is in
    box: Box | None = None
    is_tight: bool = False  # with no space between it and the one above
    is_adrift: bool = False  # on a page whose order of reading is a guess
    rows: list[list[Styled]] = field(default_factory=list)
    address: str = ""  # of a picture
    width: str = ""  # likewise
    fenced: str = ""  # of a picture that is typed, and has no address: its lines
    wandering: str = ""  # of a roll table of wanderers: their rate, or yes

    @property
    def text(self) -> str:
        return self.words.text

    @property
    def all_text(self) -> str:
        """Its text, or for a table, that of its cells."""
        return self.text or " ".join(cell.text for row in self.rows for cell in row)


class PlacedLine(NamedTuple):
    """A line of a PDF, or a row of a table, and where it starts."""

    text: str
    page: int
    spot: tuple[float, float]  # as a room's


@dataclass
class Manuscript:
    """What a reader made of one file."""

    file: str  # as problems show it
    paragraphs: list[Paragraph] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)  # what the file says of itself, such as its title
    pictures: dict[str, bytes] = field(default_factory=dict)  # that came inside it
    dropped: Counter[str] = field(default_factory=Counter)
    # For a file that has no lines of its own: each paragraph's page, or nothing.
    pages: dict[int, int] | None = None
    lines: dict[int, list[PlacedLine]] = field(default_factory=dict)  # of a PDF, by the same numbers

    def at(self, line: int = 0) -> Position:
        """With no line, it gives the next paragraph's number."""
        return Position(self.file, line or len(self.paragraphs) + 1, 1)

    def add_table(self, rows: list[list[Styled]], line: int = 0, box: Box | None = None) -> None:
        """Empty rows and columns go. A table of one column is only paragraphs."""
        width = max(map(len, rows), default=0)
        even = [[*row, *[Styled()] * (width - len(row))] for row in rows if any(row)]
        columns = [column for column in zip(*even, strict=True) if any(column)]
        if len(columns) > 1:
            rows = [list(row) for row in zip(*columns, strict=True)]
            self.paragraphs.append(Paragraph("table", at=self.at(line), box=box, rows=rows))
        elif columns:
            self.paragraphs += [Paragraph("text", cell, self.at(line), box=box) for cell in columns[0]]


def check_length(letters: int) -> None:
    """Refuses a module that is past the limit."""
    if letters > limits.MODULE_LETTERS:
        cause = f"the module has over {limits.MODULE_LETTERS:,} letters"
        raise Mistake(cause, "import a part of it at a time", "limit")
