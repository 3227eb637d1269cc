"""Fills an empty folder with a new adventure, or a copy of a sample. One that fails writes nothing."""

from typing import Any

from printgen.adventure.pregens.party import new_seed
from printgen.editor.drops import files_in
from printgen.editor.folder import Folder
from printgen.games.registry import BUNDLED, default_game
from printgen.job import Job
from printgen.model.fields import choose
from printgen.support import bundled
from printgen.support.problems import Mistake


def choices() -> dict[str, Any]:
    games, samples = [], []
    for name in BUNDLED:
        game = Job(system=name).game()
        games.append({"name": name, "title": game.title, "accent": game.rules.accent})
    for path in bundled.sample_adventures():
        sample = Job([path]).load()
        game, title = sample.game, sample.packet.title
        samples.append({"name": path.name, "title": title, "game": game.title, "accent": game.rules.accent})
    return {"games": games, "samples": samples, "usual": default_game()}


def start_new(folder: Folder, system: str) -> None:
    Job(system=choose(system, list(BUNDLED))).start(folder.path, new_seed())


def start_from_sample(folder: Folder, name: str) -> None:
    if folder.has_adventure():
        raise Mistake("this folder has an adventure already", "load the page again", "exists")
    samples = {path.name: path for path in bundled.sample_adventures()}
    folder.add(files_in(samples[choose(name, list(samples))]))
