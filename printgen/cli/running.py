"""Runs a command's job, once or on every save, and says how it went."""

import gc
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

from printgen.cli.console import progress_bar, say, show_leaves, show_problems
from printgen.games.registry import GAME_FILE
from printgen.jobs.job import Job
from printgen.support.problems import WrongUsage

# Asking after each file is slower than being told, but follows links, moved folders and network drives.
LOOK_EVERY = 0.02
QUIET = 0.02  # an editor's write and rename are one save


def has_adventure(paths: Sequence[Path], system: str | None) -> bool:
    """Whether the arguments, or else the current folder, give anything to load."""
    from printgen.adventure.loading.documents import content_files

    return bool(paths or system or content_files(Path()) or Path(GAME_FILE).is_file())


@contextmanager
def reporting(job: Job, *, fatal: bool = True) -> Iterator[Job]:
    """Shows all the job's problems at the end. If one is an error, a `fatal` job exits with 1."""
    with job.problems.gathering():
        try:
            yield job
        except WrongUsage as wrong:
            raise click.UsageError(str(wrong)) from None
    show_problems(job.problems)
    for line in job.told:
        say(line)
    show_leaves(job.stacks)
    if fatal and job.problems.failed:
        raise SystemExit(1)


def printing(
    work: Callable[[Job], list[Path]],
    paths: Sequence[Path],
    system: str | None,
    *,
    show: bool,
    no_cache: bool,
    force: bool,
    watch: bool = False,
    **options: Any,
) -> None:
    """Has `work` write its files, and lists them."""
    from printgen.pdf.rendering.cache import Cache
    from printgen.pdf.rendering.renderer import Renderer
    from printgen.pdf.rendering.workers import spare_cores

    def once(*, fatal: bool) -> Job:
        nonlocal show
        with reporting(Job(paths, system, options, renderer, force=force), fatal=fatal) as job:
            with progress_bar() as job.progress:
                written = work(job)
            for path in written:
                click.echo(path)
            if show and written:
                show = False  # under --watch, the viewer is now open
                click.launch(str(written[0] if written[0].suffix.lower() == ".pdf" else written[0].parent))
        return job

    with Renderer(None if no_cache else Cache(), spare_cores()) as renderer:
        if watch and all(path.parent.is_dir() for path in paths):
            _keep_building(lambda: once(fatal=False))
        else:
            once(fatal=True)


def _keep_building(build: Callable[[], Job]) -> None:
    """Builds again whenever a file changes that the last build read, or looked for."""
    start = Path.cwd()
    try:
        while True:
            started = time.perf_counter()
            job = build()
            job.inputs.note(start)
            took = time.perf_counter() - started
            result = "The last good PDFs are kept." if job.problems.failed else f"Built in {took:.1f} s."
            say(f"{result} Watching for changes; Ctrl-C stops.")
            gc.collect()
            while not job.inputs.have_changed():
                time.sleep(LOOK_EVERY)
            time.sleep(QUIET)
            # The current folder may itself have been replaced.
            with suppress(OSError):
                os.chdir(start)
    except KeyboardInterrupt:
        say("Stopped.")
