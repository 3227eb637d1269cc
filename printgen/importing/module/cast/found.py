"""A module's own monsters, and the places where their numbers stand."""

import re
from dataclasses import dataclass, field
from typing import Any

from printgen.importing.module.topics import Topic
from printgen.importing.readers.manuscript import Paragraph
from printgen.support.problems import Position


@dataclass(eq=False)
class FoundMonster:
    """One of the module's own monsters."""

    name: str
    numbers: dict[str, Any]  # the game's fields
    at: Position
    source: str = ""
    hit_dice: str = ""
    description: list[str] = field(default_factory=list)  # paragraphs, as Markdown
    abilities: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)  # for the GM's book
    doubts: list[str] = field(default_factory=list)
    image: str = ""  # its portrait's file
    home: Topic | None = None
    place: dict[str, Any] = field(default_factory=dict)  # on the kept pages


@dataclass(eq=False)
class Appearance:
    """A monster where its stat block stands, or stood."""

    monster: FoundMonster
    topic: Topic
    count: str
    paragraph: Paragraph | None = None  # if the block is still in the text
    name_span: tuple[int, int] = (0, 0)
    numbers_span: tuple[int, int] = (0, 0)

    @property
    def kind(self) -> str:
        """Returns the words round its name, which may say what it is: `Grak (HD 4 ogre)`."""
        if not self.paragraph:
            return ""
        return re.sub("[()]", " ", self.paragraph.text[self.name_span[0] : self.numbers_span[1] + 12])
