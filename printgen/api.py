"""The public Python interface. Each function loads what it needs, so importing printgen is quick."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from printgen.problems import Problem, ProblemError, Problems

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]


def _paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | PathLike) else [Path(path) for path in paths]


def check(paths: Paths = (), *, system: str | None = None) -> list[Problem]:
    """Every error and warning in an adventure."""
    from printgen.loading.load import load

    problems = Problems()
    try:
        load(_paths(paths), system, problems)
    except ProblemError as error:
        problems.extend(error.problems)
    return list(problems)


def stats(paths: Paths = (), *, system: str | None = None) -> dict[str, Any]:
    """What `stats --json` prints. Raises `ProblemError`."""
    from printgen.loading.load import load

    return load(_paths(paths), system, Problems()).stats()


def build(
    paths: Paths = (), output: str | PathLike[str] = "output", *, system: str | None = None
) -> tuple[list[Path], list[Problem]]:
    """The files written and the warnings, with the print options of `packet:`. Raises `ProblemError`."""
    from printgen.files.reading import Inputs
    from printgen.files.saving import save_output
    from printgen.loading.load import load
    from printgen.options import settle
    from printgen.pieces.studio import Studio
    from printgen.printing.packet import build_packet
    from printgen.rendering.renderer import Workshop

    problems, inputs = Problems(), Inputs()
    adventure = load(_paths(paths), system, problems, inputs)
    studio = Studio(adventure, settle(adventure.packet.print_options))
    built = build_packet(studio, Path(output) / adventure.slug, Workshop(), problems)
    save_output(built.files, inputs, stale=built.stale)
    return list(built.files), list(problems)
