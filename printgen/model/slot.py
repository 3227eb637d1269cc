"""The values that fit an adventure to its slot: minutes, players, rooms, and a wandering table's rate."""

import re
from contextlib import suppress
from typing import Annotated

from printgen.model.fields import FLAG, NAME, Typed, parsed, scalar, whole
from printgen.support import limits
from printgen.support.options import read_minutes
from printgen.support.problems import Mistake


def read_players(value: object) -> tuple[int, ...]:
    """Reads `4`, or a number for each run: `4, 6, 3`, `4 6 3` or `4, 6 and 3`."""
    if not isinstance(value, list | tuple):
        value = re.findall(r"[^\s,;/&]+", scalar(value).replace(" and ", ",")) or [""]
    if len(value) > limits.RUNS:
        raise Mistake(f"is for {len(value):,} runs", f"keep it to {limits.RUNS}", "limit")
    return tuple(map(whole(1, limits.PLAYERS).read, value))


def _choice(value: object) -> tuple[str, ...]:
    """Only what is chosen from can tell whether a comma parts two of them, or is in a name."""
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
Players = Annotated[tuple[int, ...], Typed(read_players, {"type": ["string", "integer", "array", "null"]})]
NamedChoice = Annotated[tuple[str, ...], Typed(_choice, {"type": ["string", "number", "array"]})]
