"""`printgen fit`."""

import shlex
from pathlib import Path
from typing import Any

import click

from printgen.cli.console import show_json
from printgen.cli.options import (
    adventure_arguments,
    json_option,
    minutes_option,
    players_option,
    repeated_option,
)
from printgen.cli.running import reporting
from printgen.jobs.job import Job


@click.command()
@adventure_arguments()
@players_option()
@minutes_option()
@repeated_option("--keep", "ROOMS", "Rooms that must be played, in place of the last.")
@click.option("--any-level", is_flag=True, help="Choose the level, even if the adventure states one.")
@click.option("--write", is_flag=True, help="Save it under `packet:`. The history keeps the old files.")
@json_option()
def fit(
    paths: tuple[Path, ...],
    system: str | None,
    keep: list[str] | None,
    any_level: bool,
    write: bool,
    as_json: bool,
    **table: Any,
) -> None:
    """Propose a level and rooms for your table and your slot."""
    from printgen.adventure.editing.levelling import left_behind
    from printgen.adventure.loading.table import advancing_in_a_terminal
    from printgen.adventure.tonight.account import account_of
    from printgen.jobs.revising import fit_the_slot

    with reporting(Job(paths, system, table)) as job:
        adventure, proposal = fit_the_slot(job, keep or (), any_level=any_level, write=write)
        lines = list(map(str, account_of(proposal)))
        if proposal.level is not None and left_behind(adventure, proposal.level):
            command = advancing_in_a_terminal(paths, proposal.level)
            if system:
                command += f" --system {shlex.quote(system)}"
            lines.append(f"The party is not of that level yet. To raise it: {command}")
        if not write:
            lines.append("Nothing was changed. To save this, add --write.")
        if as_json:
            show_json(proposal.as_json())
        click.echo("\n".join(lines), err=as_json)
