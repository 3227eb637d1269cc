"""The files that a command was given, as text to change."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.documents import content_files
from printgen.support.files.reading import STDIN, Inputs
from printgen.support.files.text_files import bytes_of, text_of
from printgen.support.problems import Mistake

Scripts = Mapping[str, Typescript]  # by file


def scripts_of(paths: Sequence[Path], inputs: Inputs) -> Scripts:
    """Reads each of the adventure's files. Raises `Mistake`."""
    if Path(STDIN) in paths:
        raise Mistake("standard input cannot be written to", "save it as a file, and name that")
    files = (file for path in paths for file in (content_files(path, inputs) if path.is_dir() else [path]))
    return {str(file): Typescript(str(file), text_of(inputs.read(file))) for file in files}


def files_of(changes: Iterable[Change], inputs: Inputs) -> dict[Path, bytes]:
    """Returns each changed file's bytes, in the encoding and line endings that it had."""
    return {Path(each.file): bytes_of(each.text, inputs.read(Path(each.file))) for each in changes}
