"""The values that fit an adventure to its slot: minutes, a choice of rooms, and a wandering table's rate."""

from contextlib import suppress
from typing import Annotated

from printgen.model.fields import FLAG, NAME, Typed, parsed, scalar
from printgen.support import limits
from printgen.support.options import read_minutes
from printgen.support.problems import Mistake


def _rooms(value: object) -> tuple[str, ...]:
    """Only the rooms can tell whether a comma parts two of them, or is in a name."""
    items = [scalar(each).strip() for each in (value if isinstance(value, list | tuple) else [value])]
    if len(items) > limits.ENTRIES or sum(map(len, items)) > limits.PROSE_LETTERS:
        raise Mistake("is too long", "use spans, such as 1-9", "limit")
    return tuple(filter(None, items))


def _wandering(value: object) -> bool | str:
    with suppress(Mistake):
        return bool(FLAG.read(value))
    return str(NAME.read(value)).rstrip(".")


MINUTES = parsed(read_minutes)
WANDERING = Typed(_wandering, {"type": ["boolean", "string"]})
Minutes = Annotated[int | None, MINUTES]
RoomChoice = Annotated[tuple[str, ...], Typed(_rooms, {"type": ["string", "number", "array"]})]
