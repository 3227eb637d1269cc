"""A monster from someone else's book or spreadsheet, as labelled text that a game has yet to read."""

from dataclasses import dataclass, field
from typing import NamedTuple

UNARMOURED = {"descending": 9, "ascending": 10, "bfrpg": 11}  # a person's armour class, on each scale
AC_SCALES = tuple(UNARMOURED)


class Guess(NamedTuple):
    """What had to be assumed of one field."""

    field: str
    cause: str
    mend: str
    is_slight: bool  # so usual in a module, and of so little weight, that nobody need be asked


@dataclass
class StatBlock:
    """One monster's fields as text, and what the game made of them."""

    name: str
    fields: dict[str, str]
    ac_scale: str | None = None  # as the GM gave it

    # The game fills these in as it reads.
    guesses: list[Guess] = field(default_factory=list)
    reading: str = ""  # the field in hand, for a mistake to point at
    scale_used: str = ""

    def text(self, name: str) -> str:
        """Returns a field, which is then the one in hand."""
        self.reading = name
        return self.fields.get(name, "").strip()

    def warn(self, cause: str, mend: str, *, is_slight: bool = False) -> None:
        """Notes a guess about the field in hand."""
        self.guesses.append(Guess(self.reading, cause, mend, is_slight))
