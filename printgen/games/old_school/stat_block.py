"""A monster from someone else's book or spreadsheet, as labelled text that a game has yet to read."""

from dataclasses import dataclass, field

UNARMOURED = {"descending": 9, "ascending": 10, "bfrpg": 11}  # a person's armour class, on each scale
AC_SCALES = tuple(UNARMOURED)


@dataclass
class StatBlock:
    """One monster's fields as text, and what the game made of them."""

    name: str
    fields: dict[str, str]
    ac_scale: str | None = None  # as the GM gave it

    # The game fills these in as it reads.
    warnings: list[tuple[str, str, str]] = field(default_factory=list)  # field, cause, mend
    reading: str = ""  # the field in hand, for a mistake to point at
    scale_used: str = ""

    def text(self, name: str) -> str:
        self.reading = name
        return self.fields.get(name, "").strip()

    def warn(self, cause: str, mend: str) -> None:
        self.warnings.append((self.reading, cause, mend))
