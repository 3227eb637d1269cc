"""Random pregens, and the adventures and games that are started with some."""

import os
from dataclasses import replace
from pathlib import Path

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.load import load_text
from printgen.adventure.pregens.party import Order
from printgen.adventure.pregens.text import party_yaml
from printgen.games.registry import CONTENT_FILES, GAME_FILE
from printgen.jobs.job import Job
from printgen.jobs.printing import write_pieces
from printgen.support.files.saving import write_all
from printgen.support.options import Request
from printgen.support.problems import Position, WrongUsage, refusal


def roll(job: Job, order: Order, replacing: Path | None = None) -> tuple[Adventure, str]:
    """Returns the adventure that gave the lists, and as YAML, newcomers to any party that it has."""
    source = job.load_for_rolling()
    if order.level is not None and not source.game.levels:
        raise WrongUsage(f"--level: {source.game.title} has no levels")
    if replacing:
        file = replacing.resolve()
        kept = (each for each in source.pregens if Path(each.source.at.file or "").resolve() != file)
        source = replace(source, pregens=tuple(kept))
        order = replace(order, joins=file.parent in map(Path.resolve, job.paths))
    return source, party_yaml(source, order, job.problems, replacing.parent if replacing else Path())


def write_rolled(job: Job, order: Order, output: Path | None, *, fillable: bool) -> list[Path]:
    """Rolls a party straight onto sheets."""
    source, text = roll(job, order)
    party = load_text(text, "<rolled party>", job.problems, source.style).pregens
    request = Request("sheets", fillable=fillable and source.options.format != "png")
    packet = source.packet.model_copy(update={"seated": ()})
    return write_pieces(job, replace(source, pregens=party, packet=packet), request, output, "pregens")


def start_adventure(job: Job, folder: Path, seed: str) -> list[Path]:
    """Writes a short adventure of the job's game, to build on."""
    from printgen.adventure.editing.starter import write_starter  # rolling alone need not wait for editing

    assert job.system
    return write_starter(folder, job.system, seed, job.problems)


def copy_game(job: Job, folder: Path) -> list[Path]:
    """Writes the files of the job's game into a folder, to be changed."""
    source, names = job.game().folders[-1], (GAME_FILE, *CONTENT_FILES)
    for path in (folder / name for name in names):
        if os.path.lexists(path):
            raise refusal(Position(str(path)), "exists", "this file is already there", "name a new folder")
    files = {folder / name: (source / name).read_bytes() for name in names if (source / name).exists()}
    write_all(files)
    return list(files)
