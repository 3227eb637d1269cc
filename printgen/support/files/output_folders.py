"""Keeps two adventures that have no title, and whose files have one name, out of each other's output."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from printgen.support.files.history import data_folder, folder_mark


def _record_of(folder: Path) -> Path:
    """Not in the PDFs, whose bytes do not depend on where their source lies."""
    return data_folder() / "outputs" / folder_mark(folder)


def _is_anothers(folder: Path, source: Path) -> bool:
    try:
        other = Path(os.fsdecode(_record_of(folder).read_bytes()))
        return folder.is_dir() and not other.samefile(source)
    except OSError:
        return False


def free_folder(usual: Path, source: Path) -> Path:
    """Returns `usual`, or if another adventure was built there, `usual-2` and so on."""
    folder, numbers = usual, count(2)
    while _is_anothers(folder, source):
        folder = usual.with_name(f"{usual.name}-{next(numbers)}")
    return folder


def claim(folder: Path, source: Path) -> None:
    """Records which adventure was built into the folder."""
    with suppress(OSError):
        record = _record_of(folder)
        record.parent.mkdir(0o700, parents=True, exist_ok=True)
        record.write_bytes(os.fsencode(source))
