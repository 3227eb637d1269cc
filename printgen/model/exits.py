"""A way from one room to another."""

import re
from typing import Annotated

from pydantic.json_schema import SkipJsonSchema

from printgen.model.entry import Entry, about, internal, needed
from printgen.model.fields import Line, Name, one_of, parsed
from printgen.support.problems import Mistake, quoted

OUTSIDE = "outside"
FEET_A_SQUARE = 10
KINDS = ("open", "door", "locked", "secret", "portcullis", "stairs", "one-way")
_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
OPPOSITE = {way: _COMPASS[(turn + 4) % 8] for turn, way in enumerate(_COMPASS)} | {"up": "down", "down": "up"}
_SPELLINGS = {
    spelling: way
    for way in OPPOSITE
    for spelling in (way.replace("-", ""), "".join(word[0] for word in way.split("-")))
}


def read_direction(text: str) -> str:
    """Returns a direction in whole words, or nothing if the text is none."""
    return _SPELLINGS.get(re.sub(r"[\s_.-]", "", text.casefold()), "")


def _direction(text: str) -> str:
    if not (direction := read_direction(text)):
        mend = "use a compass point such as n or north-east, up or down"
        raise Mistake(f"{quoted(text)} is not a direction", mend)
    return direction


class Exit(Entry):
    """A way out of a room."""

    noun = "exit"

    to: Name = needed("A room's key, or outside.")
    direction: Annotated[str, parsed(_direction)] = about("A compass point, up or down.")
    kind: Annotated[str, one_of(*KINDS)] = about("What is in the way.", "open")
    note: Line = about("Anything else about it.")

    room: SkipJsonSchema[int | None] = internal(None)  # its place among the rooms; None for outside
    is_in_play: SkipJsonSchema[bool] = internal(True)  # if not, it has no `room` either
    also: SkipJsonSchema[tuple[str, ...]] = internal(())  # the kinds that it is as well as `kind`
    # Typed as prose might be, so that a clash is only a warning.
    is_loose: SkipJsonSchema[bool] = internal(False)
