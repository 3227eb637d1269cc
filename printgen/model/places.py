"""A room's size and place on the map, and which map a handout is."""

import re
from math import ceil

from printgen.model.exits import FEET_A_SQUARE
from printgen.model.fields import FLAG, Typed, one_of, parsed, scalar
from printgen.support import limits
from printgen.support.problems import Mistake, quoted

_FEET = r"(\d{1,6}) ?(?:ft\.?|feet|foot|['’′])?"


def _size(text: str) -> tuple[int, int]:
    """Returns a room's size in squares, rounded up. One length is that of both walls."""
    if not (found := re.fullmatch(rf"{_FEET}(?: ?(?:[x×*]|by) ?{_FEET})?", text.strip().lower())):
        raise Mistake(f"{quoted(text)} is not a size", "write it in feet, like 30x20")
    width, height = (ceil(int(feet) / FEET_A_SQUARE) for feet in (found[1], found[2] or found[1]))
    if min(width, height) < 1 or max(width, height) > limits.ROOM_SQUARES:
        most = limits.ROOM_SQUARES * FEET_A_SQUARE
        raise Mistake(f"a room cannot be {quoted(text)}", f"use 1 to {most:,} feet each way", "limit")
    return width, height


def _corner(value: object) -> tuple[int, int]:
    typed = ",".join(map(str, value)) if isinstance(value, list) else scalar(value)
    found = re.fullmatch(r"[(\[]?(-?\d{1,9})[ ,;]+(-?\d{1,9})[)\]]?", typed.strip().replace("−", "-"))
    if not found or max(abs(int(found[1])), abs(int(found[2]))) > limits.MAP_SQUARES:
        mend = f"write it like [4, -2], in whole squares up to {limits.MAP_SQUARES:,}"
        raise Mistake(f"is not a place on the map: {quoted(typed)}", mend)
    return int(found[1]), int(found[2])


def _which_map(value: object) -> bool | str:
    typed = scalar(value).strip()
    return bool(FLAG.read(typed)) if typed.lower() in ("true", "false", "yes", "no") else typed


SIZE = parsed(_size)
SHAPE = one_of("rect", "round", "cave")
CORNER = Typed(_corner, {"type": ["array", "string"]})
WHICH_MAP = Typed(_which_map, {"type": ["boolean", "string", "number"]})
