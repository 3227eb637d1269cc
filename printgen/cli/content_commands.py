"""The commands that make content: games, pregens, init and import."""

import codecs
import shlex
from pathlib import Path
from typing import Any

import click

from printgen.cli.console import say, show_table
from printgen.cli.options import (
    ANY_PATH,
    adventure_arguments,
    force_option,
    output_option,
    print_options,
    system_option,
)
from printgen.cli.running import has_adventure, printing, reporting
from printgen.games.old_school.stat_block import AC_SCALES
from printgen.games.registry import BUNDLED
from printgen.jobs.job import Job
from printgen.support import limits
from printgen.support.files.reading import STDIN, YAML, Inputs
from printgen.support.files.saving import save_content
from printgen.support.problems import counted


def _seed(context: click.Context, parameter: click.Parameter, typed: str | None) -> str | None:
    if typed is not None and not (typed.isprintable() and typed.strip()):
        raise click.BadParameter("give a number or a word")
    return typed and typed.strip()


_seed_option = click.option("--seed", metavar="K", callback=_seed, help="The same seed rolls the same party.")
_count_option = click.option(
    "-n",
    "--count",
    type=click.IntRange(1, limits.PREGENS_ROLLED),
    metavar="N",
    help="How many pregens. The default is 6.",
)


def _hand_over(text: str, output: Path | None, inputs: Inputs, force: bool) -> None:
    if output is None or str(output) == STDIN:
        click.echo(text, nl=False)
    else:
        if kept := save_content(output, text, inputs, force=force):
            say(kept)
        click.echo(output)


def _check_suffix(output: Path | None, *suffixes: str) -> None:
    if output and str(output) != STDIN and output.suffix.lower() not in suffixes:
        raise click.BadParameter(f"the name must end in {' or '.join(suffixes)}", param_hint="-o")


@click.command()
@adventure_arguments()
@_count_option
@click.option(
    "--level",
    type=int,
    metavar="L",
    help="Their level. The default is packet.level, else the party's.",
)
@_seed_option
@click.option(
    "--names/--no-names", default=None, help="Name them, or leave a line. The default is the game's way."
)
@output_option("A .yaml to keep and edit, or a .pdf of sheets. The default is YAML on standard output.")
@click.option(
    "--again", is_flag=True, help="Roll the adventure's own party anew, in place. The history keeps the old."
)
@click.option("--advance", is_flag=True, help="Raise the adventure's own party to --level. --force saves it.")
@click.option("--fillable", is_flag=True, help="Add form fields to the sheets.")
@print_options()
def pregens(
    paths: tuple[Path, ...],
    system: str | None,
    count: int | None,
    level: int | None,
    seed: str | None,
    names: bool | None,
    output: Path | None,
    again: bool,
    advance: bool,
    fillable: bool,
    **flags: Any,
) -> None:
    """Roll a random, legal party.

    Each PATH may add house rules, gear and `generator` lists of your own. If it has a party, these are
    newcomers to it.
    """
    from printgen.adventure.pregens.party import USUAL_PARTY, Order, new_seed
    from printgen.jobs.revising import raise_party, roll_again
    from printgen.jobs.rolling import roll, write_rolled

    if not has_adventure(paths, system):
        raise click.UsageError("say which game with --system")
    if advance:
        if output or count or again or names is not None or (system and not paths):
            raise click.UsageError("--advance takes an adventure, and none of -o, -n, --names and --again")
        with reporting(Job(paths, system)) as job:
            click.echo("\n".join(raise_party(job, level, write=flags["force"])))
            if not flags["force"]:
                click.echo("Nothing was changed. To save this, add --force.")
        return
    order = Order(count or USUAL_PARTY, level, seed or new_seed(), names)
    if again:
        if output or count or (system and not paths):
            raise click.UsageError("--again takes an adventure, and neither -o nor -n")
        printing(lambda job: roll_again(job, order), paths, system, **flags)
    elif flags["format"] == "png" or (output and output.suffix.lower() == ".pdf"):
        printing(lambda job: write_rolled(job, order, output, fillable=fillable), paths, system, **flags)
    else:
        _check_suffix(output, *YAML, ".pdf")
        with reporting(Job(paths, system)) as job:
            _hand_over(roll(job, order, output)[1], output, job.inputs, flags["force"])
    if seed is None:
        say(f"Rolled with seed {order.seed}; --seed {order.seed} gives this party again.")


@click.command()
@click.argument("folder", metavar="DIR", type=ANY_PATH)
@system_option(required=True)
@_seed_option
def init(folder: Path, system: str, seed: str | None) -> None:
    """Start an adventure in DIR.

    It has a rolled party, a few monsters and an encounter. Nothing is ever overwritten.
    """
    from printgen.adventure.pregens.party import new_seed
    from printgen.jobs.rolling import start_adventure

    with reporting(Job(system=system)) as job:
        adventure, *_ = start_adventure(job, folder, seed or new_seed())
        typed = shlex.quote(str(folder))
        click.echo(
            f"Wrote {adventure}. Open it in any text editor, and then type:\n\n"
            f"  printgen check {typed}\n  printgen build {typed} --open"
        )


def _encoding(context: click.Context, parameter: click.Parameter, name: str) -> str:
    try:
        b" ".decode(name, "ignore")
    except (LookupError, ValueError):
        raise click.BadParameter(f"{name} is not an encoding; try cp1252, utf-16 or mac-roman") from None
    return codecs.lookup(name).name


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=ANY_PATH)
@system_option(required=True)
@click.option(
    "--ac",
    type=click.Choice(AC_SCALES, case_sensitive=False),
    help="The scale of a lone armour class. If one is 10 or more, stat blocks need it, and a module guesses.",
)
@click.option(
    "--as",
    "section",
    type=click.Choice(["adventure", "bestiary", "pregens", "gear"], case_sensitive=False),
    help="adventure reads a whole module. The others say what a spreadsheet holds.",
)
@click.option(
    "--encoding", default="utf-8", callback=_encoding, metavar="NAME", help="Of text, if not UTF-8."
)
@click.option("--any-script", is_flag=True, help="Keep characters that need a font of your own.")
@click.option("--keep-pages", is_flag=True, help="Print a PDF's own pages, with the game in the margin.")
@click.option(
    "--room-like",
    metavar="TEXT",
    multiple=True,
    help="A missed room's name, or its opening words. All that is set like it is a room too. Repeatable.",
)
@_count_option
@click.option("--level", type=int, metavar="L", help="Of an adventure's party. The default is the module's.")
@_seed_option
@output_option("A .yaml file, or an adventure's folder. The default is standard output.")
@force_option()
def import_(
    files: tuple[Path, ...],
    system: str,
    output: Path | None,
    force: bool,
    count: int | None,
    level: int | None,
    seed: str | None,
    **flags: Any,
) -> None:
    """Read a module, stat blocks or spreadsheets.

    A FILE is text, Markdown, CSV, TSV, XLSX or ODS, or - for standard input. With --as adventure, it is
    text, Markdown, HTML, DOCX, ODT or PDF, or a folder or zip of them.
    """
    from printgen.adventure.pregens.party import USUAL_PARTY, Order, new_seed
    from printgen.jobs.importing import import_entries, import_module

    job = Job(files, system, force=force)
    if flags["section"] != "adventure":
        if count or seed or level is not None or flags["keep_pages"] or flags["room_like"]:
            raise click.UsageError("-n, --level, --seed, --keep-pages and --room-like go with --as adventure")
        _check_suffix(output, *YAML)
        with reporting(job):
            text, summary = import_entries(job, output.parent if output else Path(), **flags)
            _hand_over(text, output, job.inputs, force)
        say(summary)
        return
    if output is None or str(output) == STDIN:
        raise click.UsageError("name the adventure's folder with -o")
    order = Order(count or USUAL_PARTY, level, seed or new_seed(), None)
    with reporting(job):
        account = "\n".join(map(str, import_module(job, order, output, **flags)))
    click.echo(output)
    say(f"{account}\nThe party's seed is {order.seed}. Next: printgen build {shlex.quote(str(output))}")


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=ANY_PATH)
@click.option(
    "--rooms", metavar="ROOMS", multiple=True, help="Just these keys, names and spans, such as 1-9,12."
)
def accept(paths: tuple[Path, ...], rooms: tuple[str, ...]) -> None:
    """Mark an import's rooms as read, so that their verdicts print."""
    from printgen.jobs.revising import accept_rooms

    with reporting(Job(paths)) as job:
        count, files = accept_rooms(job, rooms)
    for file in files:
        click.echo(file)
    say(f"Accepted {counted(count, 'room')}." if count else "No room there is a draft.")


@click.command()
@click.argument(
    "name", required=False, type=click.Choice(list(BUNDLED), case_sensitive=False), metavar="[NAME]"
)
@output_option("The folder for the copy.", "DIR")
def games(name: str | None, output: Path | None) -> None:
    """List the bundled games, or copy one to change."""
    from printgen.jobs.rolling import copy_game

    if bool(name) != bool(output):
        raise click.UsageError("to copy a game, give both its NAME and a folder after -o")
    if not output:
        found = {each: Job(system=each).game() for each in BUNDLED}
        show_table("Games", ["Name", "Game"], ([each, game.title] for each, game in found.items()))
        click.echo("To change one: printgen games NAME -o DIR")
        return
    with reporting(Job(system=name)) as job:
        game, *_ = copy_game(job, output)
        typed = shlex.quote(output.as_posix() if output.is_absolute() else f"./{output.as_posix()}")
        click.echo(
            f"Wrote {game}. Change it in any text editor, and then type:\n\n"
            f"  printgen check {typed}\n  printgen init my-adventure --system {typed}"
        )


COMMANDS = (pregens, init, import_, accept, games)
