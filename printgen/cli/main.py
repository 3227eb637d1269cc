"""The `printgen` command. Each subcommand imports what it needs when it runs, so `--help` is quick."""

import errno
import gc
import io
import signal
import sys
from contextlib import suppress

import click

from printgen.cli import content_commands, print_commands, read_commands
from printgen.cli.console import say
from printgen.cli.edit_command import edit
from printgen.cli.fit_command import fit
from printgen.support.files.saving import NO_ROOM, cannot_write
from printgen.version import __version__


class _InOrder(click.Group):
    """Lists its commands as they were added."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def _run_to_the_last_byte() -> None:
    """Any command's output may meet a full disk, even as it is flushed."""
    try:
        try:
            main(prog_name="printgen")
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        if error.errno not in (*NO_ROOM, errno.EBADF):
            raise
        with suppress(OSError):
            say(str(cannot_write(error, "<stdout>", "send it somewhere else")))
        sys.stdout = sys.stderr = None  # else Python tries them again as it leaves
        raise SystemExit(1) from None


@click.group(cls=_InOrder, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="printgen")
def main() -> None:
    """Print a tabletop one-shot for any small game.

    You get a GM's book and run sheet, character sheets, monster cards, a screen and bookmarks.

    \b
    Random pregens:  printgen pregens --system GAME -n 6 --level 3 -o party.pdf
    Bookmarks:       printgen bookmark --system GAME --copies 30
    Monster cards:   printgen cards --system GAME

    \b
    Games:           printgen games
    Looks:           printgen build --samples --look starship
    Modules:         printgen import module.pdf --as adventure --system GAME -o night
    The editor:      printgen edit my-adventure

    A PATH is a YAML or Markdown file, a folder of them, or - for standard input. With no PATH, --system
    picks that game's own content; with neither, printgen reads the current folder.
    """


for command in (*print_commands.COMMANDS, *read_commands.COMMANDS, *content_commands.COMMANDS, fit, edit):
    main.add_command(command)


class _CtrlC(KeyboardInterrupt):
    """A plain KeyboardInterrupt that passes through `exec` kills `python -m`, even once it is handled."""


def _interrupt(*_: object) -> None:
    raise _CtrlC


def run() -> None:
    """Is the program: sets up the process, and runs one command."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    # YAML and JSON go down pipes as UTF-8, whatever the console's own encoding is.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A run is short and nearly all that it makes stays alive, so searching for garbage is time lost.
    gc.disable()
    try:
        _run_to_the_last_byte()
    finally:
        gc.freeze()
