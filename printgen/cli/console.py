"""Results go to standard output; problems and progress to standard error."""

import json
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from printgen.model.parts import PACKET, REPRINT
from printgen.support.problems import Problems

if TYPE_CHECKING:
    from printgen.pdf.imposition.binding import Stack

_COLOURS = {"error": "red", "warning": "yellow"}
_WORDS = ("Game", "Monster", "Forecast", "Odds")  # the columns that are not numbers


def say(text: str) -> None:
    """Tells the GM something that is no result."""
    click.echo(text, err=True)


def show_problems(problems: Problems) -> None:
    """Lists them, with each severity in colour."""
    for problem in problems:
        word = f": {problem.severity}:"
        say(str(problem).replace(word, click.style(word, fg=_COLOURS[problem.severity], bold=True), 1))


def show_leaves(stacks: Mapping[str, "Stack"]) -> None:
    """Says how much paper each file takes. What is most likely to be printed comes last."""
    for name in sorted(stacks, key=lambda name: (name == f"{REPRINT}.pdf", name == f"{PACKET}.pdf")):
        say(f"{name}: {stacks[name].paper_needed}")


def show_json(data: Any) -> None:
    """Prints a result as JSON, with every script as it is."""
    click.echo(json.dumps(data, indent=2, ensure_ascii=False))


def show_table(title: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a table, with words to the left and numbers to the right."""
    from rich.cells import cell_len

    lines = [list(head), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]

    def padded(number: int, cell: str) -> str:
        room = " " * (widths[number] - cell_len(cell))
        return cell + room if number == 0 or head[number] in _WORDS else room + cell

    top, *body = ("   ".join(padded(*each) for each in enumerate(line)).rstrip() for line in lines)
    rule = "─" * min(sum(widths) + 3 * len(widths) - 3, shutil.get_terminal_size().columns)
    click.echo("\n".join([click.style(title, bold=True), "", click.style(top, bold=True), rule, *body, ""]))


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Gives what a job tells of its progress. Only a terminal shows it."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task("Printing", total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total or None)
