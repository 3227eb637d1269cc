"""The command that starts the editor."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from printgen.cli.console import say
from printgen.cli.options import ANY_PATH, printer_options
from printgen.cli.running import reporting
from printgen.jobs.job import Job

LONGEST_DRAWING = 2  # seconds


def _leave_pdfium() -> None:
    """PDFium is freed as Python leaves, which is a crash if a thread that was left behind is inside it."""
    from printgen.support.pictures.pdf import PDFIUM

    # The lock is never given back, so no thread goes in again. One that is slow to leave is not waited for.
    with suppress(KeyboardInterrupt):
        if PDFIUM.acquire(timeout=LONGEST_DRAWING):
            return
    os._exit(0)


@click.command()
@click.argument("folder", metavar="[DIR]", type=ANY_PATH, default=".")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="The default is this folder's last, or any free one.",
)
@click.option("--no-open", is_flag=True, help="Print the address, but open no browser.")
@printer_options()
def edit(folder: Path, port: int, no_open: bool, **flags: Any) -> None:
    """Write in a browser, beside the pages.

    DIR is an adventure's folder, or a new one. The first line printed is the address to open.
    """

    def announce(address: str) -> None:
        click.echo(address)
        say(f"Editing {folder}. Only this address gets in. Ctrl-C stops.")
        if not no_open:
            click.launch(address)

    with reporting(Job()):
        from printgen.pdf.rendering.cache import Cache
        from printgen.pdf.rendering.renderer import Renderer
        from printgen.pdf.rendering.workers import spare_cores

        with Renderer(Cache(), spare_cores()) as renderer, suppress(KeyboardInterrupt):
            from printgen.editor.serving import serve

            serve(folder, port, {key: value for key, value in flags.items() if value}, renderer, announce)
        say("Stopped.")
    _leave_pdfium()
