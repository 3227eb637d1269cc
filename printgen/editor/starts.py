"""Fills an empty folder with a new adventure, or a copy of a sample. One that fails writes nothing."""

from contextlib import suppress

from printgen.adventure.pregens.party import new_seed
from printgen.editor.drops import files_in
from printgen.editor.folder import Folder
from printgen.editor.requests import Json, stale_page
from printgen.games.registry import BUNDLED, GAME_FILE, default_game
from printgen.jobs.job import Job
from printgen.jobs.rolling import start_adventure
from printgen.model.fields import choose
from printgen.support import bundled
from printgen.support.problems import Mistake, ProblemError, quoted


def _systems(folder: Folder) -> dict[str, str]:
    """Returns the bundled games, and any in this folder, by the names that the page uses."""
    files = [*folder.path.glob(GAME_FILE), *sorted(folder.path.glob(f"*/{GAME_FILE}"))]
    own = {f"./{file.parent.relative_to(folder.path)}": str(file.parent) for file in files}
    return {name: name for name in BUNDLED} | own


def system_named(folder: Folder, name: str) -> str:
    """What a job is given for a game that the page has named."""
    if name not in (systems := _systems(folder)):
        raise stale_page(f"there is no game {quoted(name)} here")
    return systems[name]


def choices(folder: Folder) -> Json:
    """The games and the samples. A game that does not load is left out."""
    games, samples = [], []
    for name, system in _systems(folder).items():
        with suppress(ProblemError):
            game = Job(system=system).game()
            games.append({"name": name, "title": game.title, "accent": game.rules.accent})
    for path in bundled.sample_adventures():
        sample = Job([path]).load()
        game, title = sample.game, sample.packet.title
        samples.append({"name": path.name, "title": title, "game": game.title, "accent": game.rules.accent})
    return {"games": games, "samples": samples, "usual": default_game()}


def start_new(folder: Folder, system: str) -> None:
    """Does what `init` does."""
    start_adventure(Job(system=system_named(folder, system)), folder.path, new_seed())


def start_from_sample(folder: Folder, name: str) -> None:
    """Copies a bundled sample, unless the folder has an adventure."""
    if folder.has_adventure():
        raise Mistake("this folder has an adventure already", "load the page again", "exists")
    samples = {path.name: path for path in bundled.sample_adventures()}
    folder.add(files_in(samples[choose(name, list(samples))]))
