"""The commands that print: build, book, map, sheets, cards, screen, bookmark, standees and calibrate."""

import json
from pathlib import Path
from typing import Any

import click

from printgen.cli.options import (
    ANY_PATH,
    adventure_arguments,
    all_of,
    output_option,
    packet_options,
    print_options,
    repeated_option,
    slot_options,
    table_options,
)
from printgen.cli.running import has_adventure, printing, reporting
from printgen.games.registry import default_game
from printgen.jobs.job import Job
from printgen.jobs.printing import OUTPUT, floors_of, write_calibration, write_map, write_one, write_packet
from printgen.jobs.rendering import printed_leaves
from printgen.support import bundled, limits
from printgen.support.files.reading import STDIN
from printgen.support.options import Request


@click.command()
@adventure_arguments()
@output_option("The folder in which the adventure's own folder goes. The default is output.", "DIR")
@click.option("--samples", is_flag=True, help="Build the two sample adventures.")
@click.option("--watch", is_flag=True, help="Build again whenever a file is saved, until Ctrl-C.")
@click.option(
    "--changed-since",
    type=ANY_PATH,
    metavar="FILE",
    help="The packet.pdf that you printed. The leaves that it lacks also go in reprint.pdf.",
)
@repeated_option("--only", "LABEL", "Just this pregen's things and the handouts, in a folder of their own.")
@packet_options()
@slot_options()
@print_options()
def build(
    paths: tuple[Path, ...],
    system: str | None,
    output: Path | None,
    samples: bool,
    watch: bool,
    changed_since: Path | None,
    only: list[str] | None,
    **flags: Any,
) -> None:
    """Print everything for a one-shot.

    Writes packet.pdf, and its parts as separate files, in the right numbers for its players and runs.
    It ends by saying how many leaves of paper each takes.
    """
    if samples and (paths or system or changed_since or only):
        raise click.UsageError("--samples takes no PATH, --system, --changed-since or --only")
    if watch and (Path(STDIN) in paths or samples or (system and not paths)):
        raise click.UsageError("--watch needs files or folders of your own to watch")
    if flags["fillable"] and flags["format"] == "png":
        raise click.UsageError("a picture cannot be --fillable")
    printed = None
    if changed_since:
        # It is read just once, since under --watch each build may replace it.
        with reporting(Job()):
            printed = printed_leaves(changed_since)
    for each in [(folder,) for folder in bundled.sample_adventures()] if samples else [paths]:
        printing(
            lambda job: write_packet(job, output or OUTPUT, only or (), printed),
            each,
            system,
            watch=watch,
            **flags,
        )


@click.command()
@adventure_arguments()
@output_option("The PDF, or the folder for pictures. The default is output/book.pdf.")
@table_options()
@slot_options()
@print_options()
def book(paths: tuple[Path, ...], system: str | None, output: Path | None, **flags: Any) -> None:
    """Print the GM's book: cover, contents, adventure and appendices."""
    printing(lambda job: write_one(job, Request("book"), output), paths, system, **flags)


@click.command("map")
@adventure_arguments()
@output_option("A .pdf, .svg or .png. The default is output/map.pdf.")
@click.option("--for-players", is_flag=True, help="Leave out the keys, and all that is secret.")
@click.option("--json", "as_json", is_flag=True, help="Print the layout, in squares.")
@print_options()
def map_(
    paths: tuple[Path, ...],
    system: str | None,
    output: Path | None,
    for_players: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Draw the map from the rooms' exits."""
    if as_json:
        with reporting(Job(paths, system)) as job:
            _, floors = floors_of(job, for_players=for_players)
            click.echo(json.dumps({"floors": [each.as_json() for each in floors]}))
    if output or not as_json:
        output = output or (OUTPUT / "map.png" if flags["format"] == "png" else None)
        flags["format"] = "pdf"  # the file's name says which
        printing(lambda job: write_map(job, output, for_players=for_players), paths, system, **flags)


def _one_kind(file: str, text: str, only: str, *own: Any) -> click.Command:
    """The command that prints one of the packet's files by itself."""

    @adventure_arguments()
    @output_option(f"The PDF, or the folder for pictures. The default is output/{file}.pdf.")
    @click.option("--copies", type=click.IntRange(1, limits.COPIES), metavar="N", help="How many of each.")
    @click.option("--only", multiple=True, metavar="LABEL", help=f"Just this {only}. May be repeated.")
    @all_of(*own, print_options())
    def command(paths: tuple[Path, ...], system: str | None, output: Path | None, **flags: Any) -> None:
        request = Request(file, **{key: flags.pop(key) for key in Request._fields if key in flags})
        if request.blank and request.only:
            raise click.UsageError("--only chooses pregens, and --blank prints none")
        if file == "bookmark" and not has_adventure(paths, system):
            system = default_game()
        printing(lambda job: write_one(job, request, output), paths, system, **flags)

    return click.command(file, help=text)(command)


@click.command()
@output_option("The PDF. The default is output/calibrate.pdf.")
@print_options()
def calibrate(output: Path | None, **flags: Any) -> None:
    """Print a leaf that measures --back-offset.

    Print it on both sides, hold it to the light and read two numbers. Of the print options, --paper,
    --flip and --back-offset matter here. With --backs by-hand it is two leaves, which show --back-order too.
    """
    if flags["format"] == "png":
        raise click.UsageError("the calibration leaf must be a PDF, to be printed at true size")
    printing(lambda job: write_calibration(job, output), (), default_game(), **flags | {"impose": True})


COMMANDS = (
    build,
    book,
    _one_kind(
        "sheets",
        "Print character sheets.",
        "pregen, by name or else by class",
        click.option("--blank", is_flag=True, help="Empty sheets, to fill in by hand."),
        click.option("--fillable", is_flag=True, help="Add form fields for whatever a player writes."),
    ),
    _one_kind("cards", "Print monster cards and item cards.", "monster or item"),
    _one_kind("screen", "Print the GM screen's three panels.", "panel, by title"),
    _one_kind(
        "bookmark",
        "Print a page of bookmarks.\n\nWith no adventure and no --system, they are the usual game's.",
        "piece",
    ),
    _one_kind("standees", "Print fold-over paper figures.", "pregen or monster"),
    map_,
    calibrate,
)
