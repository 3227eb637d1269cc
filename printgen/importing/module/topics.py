"""A module as rooms and sections, each with its paragraphs and what has been made of them."""

import re
from dataclasses import dataclass, field

from printgen.importing.english.titles import in_title_case
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.styled import Styled, as_markdown
from printgen.model.names import slug
from printgen.support.problems import Position

LONGEST_QUOTATION = 160  # letters


@dataclass(eq=False)
class Topic:
    """A room, a section or a handout, up to the next of any."""

    title: str
    level: int  # of its heading in the source
    at: Position
    key: str = ""
    is_a_room: bool = False
    is_a_draft: bool = False  # a room that was made out of prose
    is_a_handout: bool = False
    paragraphs: list[Paragraph] = field(default_factory=list)
    monsters: dict[str, str] = field(default_factory=dict)  # how many of each
    maybe: dict[str, str] = field(default_factory=dict)
    exits: list[str] = field(default_factory=list)
    rulings: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # as Markdown
    place: dict[str, str] = field(default_factory=dict)  # on the kept pages, by the fields' labels
    fields: dict[str, str] = field(default_factory=dict)  # its others, by their labels

    @property
    def full_name(self) -> str:
        """Returns the name that tells it from any other room of its key."""
        return f"{self.key}. {self.title or f'Room {self.key}'}" if self.key else self.title


def doubt(question: str, sentence: str = "", focus: int = 0) -> str:
    """A question that quotes its sentence. Of a long one, it quotes the part round `focus`."""
    start = 0
    if len(sentence) > LONGEST_QUOTATION and focus > LONGEST_QUOTATION / 2:
        start = sentence.find(" ", focus - LONGEST_QUOTATION // 2) + 1
    words = sentence[start:]
    if len(words) > LONGEST_QUOTATION:
        words = words[:LONGEST_QUOTATION].rpartition(" ")[0] + "…"
    if not words.strip():
        return as_markdown(question)
    opening = "…" if start else ""
    return as_markdown(f"{question} “{opening}{' '.join(words.split())}”")


def pointer_to(name: str, at: Position, count: str = "") -> Paragraph:
    """Stands where a monster or an item was lifted out of the text."""
    lead = f"See {count} " if count not in ("", "1", "some") else "See "
    words = Styled.of(f"{lead}{name}.")
    return Paragraph("text", words.restyled([(len(lead), len(words) - 1, {"link": f"#{slug(name)}"})]), at)


def titled(words: str) -> str:
    """CAPITALS were the source's way to set a heading off."""
    if not words.isupper() or len(words) < 3:
        return words
    lowered = re.sub(
        r"\b(?![IVX]{2,}\b|[A-Z]\.|[GD]M|N?PC|[A-Z]\d)[^\W\d]+(?:['’]S)?", lambda word: word[0].lower(), words
    )
    starts = r"(?:^\W*|[/(]|[.:] )[^\W\d]"
    cased = " ".join(in_title_case(f"X {word}")[2:] or word for word in lowered.split(" "))
    return re.sub(starts, lambda start: start[0].upper(), cased)
