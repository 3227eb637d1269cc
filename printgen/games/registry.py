"""The games that printgen knows. A new game is one line here."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from printgen.games.protocol import System

# Named, not imported, so that `--help` loads no game.
SYSTEMS = {
    "dungeon-gits": "printgen.games.dungeon_gits.system",
    "dwait": "printgen.games.dwait.system",
}


DEFAULT_BOOKMARK = "dwait"  # for a call that has no adventure


def system_named(name: str) -> "System[Any, Any]":
    system: System[Any, Any] = import_module(SYSTEMS[name]).SYSTEM
    return system
