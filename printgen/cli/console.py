"""Results go to standard output; problems and progress to standard error."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from printgen.problems import ProblemError, Problems

_COLOURS = {"error": "red", "warning": "yellow"}


def say(text: str) -> None:
    click.echo(text, err=True)


def show_problems(problems: Problems) -> None:
    for problem in problems:
        word = f": {problem.severity}:"
        say(str(problem).replace(word, click.style(word, fg=_COLOURS[problem.severity], bold=True), 1))


@contextmanager
def gathering() -> Iterator[Problems]:
    """Stops at a `ProblemError`, and keeps its problems with the rest."""
    problems = Problems()
    try:
        yield problems
    except ProblemError as error:
        problems.extend(error.problems)


@contextmanager
def reporting() -> Iterator[Problems]:
    """Shows all problems at the end, and exits with 1 if any is an error."""
    with gathering() as problems:
        yield problems
    show_problems(problems)
    if problems.failed:
        raise SystemExit(1)


def show_json(data: Any) -> None:
    click.echo(json.dumps(data, indent=2, ensure_ascii=False))


def show_table(title: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD, pad_edge=False)
    for number, label in enumerate(head):
        table.add_column(
            label, overflow="fold", justify="left" if number == 0 or label in _WORDS else "right"
        )
    for row in rows:
        # As Text, so that a name in [brackets] is not taken for a style.
        table.add_row(*(Text(str(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)


_WORDS = ("Monster", "Forecast", "Odds")


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task("Printing", total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total or None)
