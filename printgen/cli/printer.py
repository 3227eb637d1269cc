"""What every command that renders does with its print options and with its result."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printgen.cli.console import progress_bar
from printgen.files.reading import Inputs
from printgen.files.saving import save_output
from printgen.options import settle

if TYPE_CHECKING:
    from printgen.adventure import Adventure
    from printgen.pieces.studio import Studio
    from printgen.printing.press import Output
    from printgen.rendering.renderer import Workshop


class Printer:
    def __init__(self, *, show: bool, no_cache: bool, **flags: Any) -> None:
        self._show, self._no_cache, self._flags = show, no_cache, flags

    def studio(self, adventure: "Adventure") -> "Studio":
        from printgen.pieces.studio import Studio

        return Studio(adventure, settle(adventure.packet.print_options, self._flags))

    @contextmanager
    def workshop(self, *, parallel: bool = True) -> Iterator["Workshop"]:
        from printgen.rendering.cache import Cache, default_folder
        from printgen.rendering.renderer import Workshop

        with progress_bar() as progress:
            yield Workshop(None if self._no_cache else Cache(default_folder()), parallel, progress)

    def deliver(self, printed: "Output", inputs: Inputs, named: Path | None = None) -> None:
        files = printed.files
        save_output(files, inputs, stale=printed.stale, named=named)
        for path in files:
            click.echo(path)
        if self._show:
            self._show = False  # under --watch, the viewer is already open
            pdfs = [path for path in files if path.name == "packet.pdf"] or [*files][:1]
            for path in pdfs:
                click.launch(str(path if path.suffix.lower() == ".pdf" else path.parent))


def target_for(output: Path | None, name: str, *, pictures: bool) -> Path:
    """The PDF, or the folder of pictures. No other kind of file is ever written over."""
    output = output or Path("output", f"{name}.pdf")
    if pictures:
        return output.with_suffix("") if output.suffix.lower() in (".pdf", ".png") else output
    if output.suffix.lower() == ".pdf":
        return output
    if output.is_dir():
        return output / f"{name}.pdf"
    hint = "; for pictures, add --format png" if output.suffix.lower() == ".png" else ""
    raise click.BadParameter(f"the name must end in .pdf{hint}", param_hint="-o")
