"""A game of the GM's own, based on the one that the adventure is for; and the keys of its file."""

import os
from collections.abc import Mapping
from dataclasses import fields
from types import UnionType
from typing import Any, get_args, get_origin

from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.revising import with_value
from printgen.adventure.editing.splicing import field_of
from printgen.adventure.loading.syntax import writing
from printgen.editor.desk import Desk
from printgen.editor.requests import Json
from printgen.games.definition import Clause
from printgen.games.game import Game
from printgen.games.registry import GAME_FILE
from printgen.model.names import numbered
from printgen.support.problems import Mistake

FOLDER = "my-game"


def _starter(game: Game) -> str:
    """It has the numbers typed out, since those are what a GM changes first."""
    numbers = [each for each in game.rules.numbers.values() if isinstance(each.is_, int)]
    remark = f"Your own game. Whatever this file does not say is as in {game.title}."
    settings = {"game": f"my-{game.name}", "title": game.title, "based_on": game.name}
    lines = [
        "",
        "numbers:",
        *(f"  {each.typed}: {each.is_}" for each in numbers),
        "",
        "# To add a stat, take the # off the lines below.",
        "# pregen:",
        "#   stats:",
        "#     luck: {default: 3, track: boxes}",
    ]
    return writing.document([remark], settings, {}) + "\n".join(lines) + "\n"


def start(desk: Desk) -> list[Change]:
    """Writes the game into a folder of its own. Returns the changes that put the adventure in it."""
    folder, game = desk.folder, desk.loaded.game
    if not game.is_bundled or os.path.lexists(folder.path / GAME_FILE):
        raise Mistake(f"this folder has a {GAME_FILE} that is not its game's", "rename that one first")
    name = next(name for name in numbered(FOLDER, "-") if not os.path.lexists(folder.path / name))
    changes = []
    for file, script in desk.scripts.items():
        for place in range(len(script.roots)):
            if field_of(script.roots[place], "system"):
                script = with_value(script, script.roots[place], "system", f"./{name}")
        if script.text != desk.scripts[file].text:
            changes.append(Change(file, script.text, 1))
    folder.add({f"{name}/{GAME_FILE}": _starter(game).encode()})
    return changes


def keys_under(kind: Any) -> Json:
    """Returns each key that may be typed, with those under it. `*` stands for a name of the GM's."""
    if get_origin(kind) is Mapping:
        return {"*": keys_under(get_args(kind)[1])}
    if isinstance(kind, UnionType):
        return keys_under(get_args(kind)[0])
    if not (isinstance(kind, type) and issubclass(kind, Clause)):
        return {}
    own = (each for each in fields(kind) if each.name not in ("typed", "source"))
    return {each.name.rstrip("_"): keys_under(each.type) for each in own}
