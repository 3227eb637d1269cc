"""The two sets of icons. Each is a font, and each icon a character of the private use area."""

import json
import re
from functools import cache

from printgen.support.bundled import fetched

CREDIT = "Icons by Lorc, Delapouite and others, from game-icons.net, CC BY 3.0."
PREFIX = "gi:"  # of a game-icon whose name RPG Awesome has too
_GAME_ICON = re.compile("[\ue000-\ue8ff\ueb00-\uf8ff]")


@cache
def _rpg_awesome() -> dict[str, str]:
    return dict(json.loads(fetched("icons.json").read_bytes()))


@cache
def letters() -> dict[str, str]:
    """Returns each icon's name, and its character."""
    first = _rpg_awesome()
    game_icons = json.loads(fetched("game-icons.json").read_bytes())
    return first | {PREFIX + name if name in first else name: letter for name, letter in game_icons.items()}


def named(typed: str) -> str | None:
    """Returns the name by which it is listed. Any game-icon may be typed with the prefix."""
    name = re.sub(r"[\s_]+", "-", typed.strip().lower()).removeprefix("ra-").replace(":-", ":")
    if name in _rpg_awesome() or name in letters():
        return name
    bare = name.removeprefix(PREFIX)
    return bare if bare in letters() and bare not in _rpg_awesome() else None


def letter_of(name: str) -> str:
    """Returns the character that draws an icon."""
    return letters()[name]


def has_a_game_icon(text: str) -> bool:
    """Whether the text needs the game-icons' font, and so their credit."""
    return bool(_GAME_ICON.search(text))
