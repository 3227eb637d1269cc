"""The three ways to fill an empty folder. One that fails writes nothing."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from printgen.adventure.loading.documents import CAST
from printgen.adventure.pregens.party import USUAL_PARTY, Order, new_seed
from printgen.editor import views
from printgen.editor.folder import Folder
from printgen.games.registry import SYSTEMS, system_named
from printgen.games.stat_block import AC_SCALES
from printgen.job import Job
from printgen.model.fields import choose
from printgen.support import bundled
from printgen.support.files.reading import Inputs
from printgen.support.problems import Mistake

ENCODINGS = ("utf-8", "cp1252", "utf-16", "mac-roman")


def choices() -> dict[str, Any]:
    games, samples = [], []
    for game in map(system_named, SYSTEMS):
        games.append({"name": game.name, "title": game.title, "accent": game.accent})
    for path in bundled.sample_adventures():
        sample = Job([path]).load()
        game, title = sample.system, sample.packet.title
        samples.append({"name": path.name, "title": title, "game": game.title, "accent": game.accent})
    return {"games": games, "samples": samples}


def _check_is_empty(folder: Folder) -> None:
    if folder.has_adventure():
        raise Mistake("this folder has an adventure already", "load the page again", "exists")


def _files_in(source: Path) -> dict[str, bytes]:
    return {str(path.relative_to(source)): path.read_bytes() for path in source.rglob("*") if path.is_file()}


def start_new(folder: Folder, system: str) -> None:
    Job(system=choose(system, list(SYSTEMS))).start(folder.path, new_seed())


def start_from_sample(folder: Folder, name: str) -> None:
    _check_is_empty(folder)
    samples = {path.name: path for path in bundled.sample_adventures()}
    folder.add(_files_in(samples[choose(name, list(samples))]))


def start_from_module(folder: Folder, name: str, data: bytes, flags: Mapping[str, str]) -> dict[str, Any]:
    """The account of what was found, if anything was, and the import's problems."""
    _check_is_empty(folder)
    account = ""
    with TemporaryDirectory(prefix="printgen-") as temporary:
        scratch = Path(temporary).resolve()
        module, made = scratch / "in" / _plain(name), scratch / "out"
        module.parent.mkdir()
        module.write_bytes(data)
        system = choose(flags.get("system", ""), list(SYSTEMS))
        ac = choose(flags["ac"], AC_SCALES) if flags.get("ac") else None
        encoding = choose(flags.get("encoding", ENCODINGS[0]), ENCODINGS)
        job = Job([module], system, inputs=Inputs(within=scratch))
        with job.problems.gathering():
            if job.has_only_spreadsheets:
                text, account = job.import_entries(ac=ac, encoding=encoding)
                folder.add({CAST: text.encode()})
            else:
                order = Order(USUAL_PARTY, None, new_seed(), None)
                lines = job.import_module(order, made, force=False, ac=ac, encoding=encoding)
                account = "\n".join(map(str, lines))
                folder.add(_files_in(made))
    problems = views.problems(job.problems, module.parent)
    for problem in problems:
        problem["message"] = problem["message"].replace(str(made), ".")
    return {"account": account, "problems": problems}


def _plain(name: str) -> str:
    """A browser sends no folders in a name, but we do not count on it."""
    safe = "".join(char if char.isalnum() or char in " .,'’()-_" else "_" for char in name[-60:])
    return safe.strip(". ") or "module"
