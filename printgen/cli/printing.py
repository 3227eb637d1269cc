"""The commands that print: build, sheets, cards, screen, bookmark and calibrate."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from printgen import bundled, limits
from printgen.cli.console import reporting
from printgen.cli.options import adventure_arguments, output_option, print_options
from printgen.cli.printer import Printer, target_for
from printgen.files.reading import STDIN, Inputs, content_files
from printgen.problems import Problems
from printgen.systems.registry import DEFAULT_BOOKMARK


def _build(
    adventures: Sequence[Sequence[Path]],
    system: str | None,
    output: Path,
    printer: Printer,
    inputs: Inputs,
    problems: Problems,
) -> None:
    from printgen.loading.load import load
    from printgen.printing.packet import build_packet
    from printgen.printing.press import Output

    files: dict[Path, bytes] = {}
    stale: list[Path] = []
    for paths in adventures:
        adventure = load(paths, system, problems, inputs)
        with printer.workshop() as workshop:
            built = build_packet(printer.studio(adventure), output / adventure.slug, workshop, problems)
        files |= built.files
        stale += built.stale
    printer.deliver(Output(files, stale), inputs)


@click.command()
@adventure_arguments()
@output_option("The folder in which the adventure's own folder goes. The default is output.", "DIR")
@click.option("--samples", is_flag=True, help="Build the two sample adventures.")
@click.option("--watch", is_flag=True, help="Build again whenever a file is saved, until Ctrl-C.")
@print_options()
def build(
    paths: tuple[Path, ...], system: str | None, output: Path | None, samples: bool, watch: bool, **flags: Any
) -> None:
    """Print everything for a one-shot.

    Writes packet.pdf, and its parts as separate files, in the right numbers for its players and runs.
    """
    if samples and (paths or system):
        raise click.UsageError("--samples takes no PATH and no --system")
    if watch and (Path(STDIN) in paths or samples or (system and not paths)):
        raise click.UsageError("--watch needs files or folders of your own to watch")
    adventures = [[folder] for folder in bundled.sample_adventures()] if samples else [list(paths)]
    printer, folder = Printer(**flags), output or Path("output")
    if watch and all(path.parent.is_dir() for path in paths):
        from printgen.cli.watch import keep_building

        keep_building(partial(_build, adventures, system, folder, printer))
    else:
        with reporting() as problems:
            _build(adventures, system, folder, printer, Inputs(), problems)


def _print_one(
    kind: str,
    paths: tuple[Path, ...],
    system: str | None,
    output: Path | None,
    copies: int | None,
    only: tuple[str, ...] = (),
    blank: bool = False,
    fillable: bool = False,
    **flags: Any,
) -> None:
    from printgen.loading.load import load
    from printgen.printing.single import Request, print_one

    if blank and only:
        raise click.UsageError("--only chooses pregens, and --blank prints none")
    if kind == "bookmark" and not (paths or system or content_files(Path())):
        system = DEFAULT_BOOKMARK
    printer, inputs = Printer(**flags), Inputs()
    with reporting() as problems:
        studio = printer.studio(load(paths, system, problems, inputs))
        pictures = studio.options.format == "png"
        if fillable and pictures:
            raise click.UsageError("a picture cannot be --fillable")
        target = target_for(output, kind, pictures=pictures)
        with printer.workshop() as workshop:
            files = print_one(
                studio, Request(kind, copies, only, blank, fillable), target, workshop, problems
            )
        printer.deliver(files, inputs, output)


def _one_kind(kind: str, text: str, only: str, *own: Any) -> click.Command:
    def command(**arguments: Any) -> None:
        _print_one(kind, **arguments)

    decorators = (
        adventure_arguments(),
        output_option(f"The PDF, or the folder for pictures. The default is output/{kind}.pdf."),
        click.option(
            "--copies", type=click.IntRange(1, limits.COPIES), metavar="N", help="How many of each."
        ),
        click.option("--only", multiple=True, metavar="LABEL", help=f"Just this {only}. May be repeated."),
        *own,
        print_options(),
    )
    for decorator in reversed(decorators):
        command = decorator(command)
    return click.command(kind, help=text)(command)


@click.command()
@output_option("The PDF. The default is output/calibrate.pdf.")
@print_options()
def calibrate(output: Path | None, **flags: Any) -> None:
    """Print a leaf that measures --back-offset.

    Print it on both sides, hold it to the light and read two numbers. Of the print options, --paper,
    --flip and --back-offset matter here.
    """
    from printgen.loading.load import load
    from printgen.printing.press import Output
    from printgen.printing.single import print_calibration

    if flags["format"] == "png":
        raise click.UsageError("the calibration leaf must be a PDF, to be printed at true size")
    printer, target = Printer(**flags | {"impose": True}), target_for(output, "calibrate", pictures=False)
    with reporting() as problems:
        studio = printer.studio(load([], DEFAULT_BOOKMARK, problems))
        with printer.workshop() as workshop:
            pdf = print_calibration(studio, workshop, problems)
        printer.deliver(Output({target: pdf}), Inputs(), output)


COMMANDS = (
    build,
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
        "bookmark", "Print a page of bookmarks.\n\nWhere there is no adventure, they are DWAIt's.", "piece"
    ),
    calibrate,
)
