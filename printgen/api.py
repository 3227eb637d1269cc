"""The public Python interface. Each function loads what it needs, so importing printgen is quick."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printgen.jobs.job import Job
from printgen.jobs.printing import write_packet
from printgen.jobs.rendering import printed_leaves, render_packet
from printgen.support.files.reading import Inputs
from printgen.support.options import OVERRIDES
from printgen.support.problems import Problem

if TYPE_CHECKING:
    from printgen.adventure import adventure

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]


@dataclass(frozen=True, eq=False)
class Adventure:
    """What `load` returns, for `render`. It holds all that was read, so its files may change or go."""

    _content: "adventure.Adventure" = field(repr=False)


def _job(paths: Paths, system: str | None) -> Job:
    if isinstance(paths, str | PathLike):
        paths = [paths]
    return Job(list(map(Path, paths)), system and str(system))


def _with_options(job: Job, options: dict[str, Any]) -> Job:
    from printgen.pdf.rendering.cache import Cache
    from printgen.pdf.rendering.renderer import Renderer

    # No workers: starting one would run the caller's own script again.
    job.renderer = Renderer(Cache() if options.pop("cache", True) else None)
    if unknown := [key for key in options if key not in OVERRIDES]:
        raise TypeError(f"{unknown[0]!r} is not an option; use cache, {', '.join(OVERRIDES)}")
    job.options = options
    return job


def load(
    paths: Paths = (), *, system: str | None = None, texts: Mapping[str, str] | None = None
) -> Adventure:
    """Reads and checks an adventure.

    `texts` maps file names to text that stands in for, or joins, the files. Raises `ProblemError`.
    """
    job = _job(paths, system)
    job.inputs = Inputs(texts or {})
    return Adventure(job.load())


def check(paths: Paths = (), *, system: str | None = None) -> list[Problem]:
    """Every error and warning in an adventure."""
    job = _job(paths, system)
    with job.problems.gathering():
        job.load()
    return list(job.problems)


def stats(paths: Paths = (), *, system: str | None = None) -> dict[str, Any]:
    """Returns what `stats --json` prints. Raises `ProblemError`."""
    return _job(paths, system).load().stats()


def render(adventure: Adventure, **options: Any) -> dict[str, bytes]:
    """The files that `build` would write, by name. It writes none but the cache's. Raises `ProblemError`."""
    from printgen.adventure.loading.overrides import overridden
    from printgen.adventure.loading.table import check_slot

    job = _with_options(Job(), options)
    content = overridden(adventure._content, job.options, job.problems)
    check_slot(content, job.problems)
    job.problems.stop_on_error()
    return render_packet(job, content).files


def build(
    paths: Paths = (),
    output: str | PathLike[str] = "output",
    *,
    system: str | None = None,
    force: bool = False,
    only: str | Iterable[str] = (),
    changed_since: str | PathLike[str] | None = None,
    **options: Any,
) -> tuple[list[Path], list[Problem]]:
    """Writes the packet. Returns the files written, and the warnings. Raises `ProblemError`."""
    job = _with_options(_job(paths, system), options)
    job.force = force
    printed = None if changed_since is None else printed_leaves(Path(changed_since))
    labels = [only] if isinstance(only, str) else list(only)
    return write_packet(job, Path(output), labels, printed), list(job.problems)
