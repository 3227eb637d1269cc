"""Replaces output all at once or not at all, and never at the cost of a file of the GM's."""

import errno
import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from printgen.support.files.history import History
from printgen.support.files.ownership import standing_of
from printgen.support.files.part_files import part_file, patiently, sweep
from printgen.support.files.reading import Inputs
from printgen.support.mends import Mend
from printgen.support.problems import Position, ProblemError, Problems, refusal

ROLLED = "Rolled by printgen"  # how a file of random pregens begins
NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
_NOT_OURS = {
    "not ours": "printgen did not make",
    "changed": "has been filled in or changed since printgen made it",
}


def _or_elsewhere(words: str) -> Mend:
    return Mend(words, in_a_terminal=f"{words}, or choose another place with -o")


def _or_by_force(words: str) -> Mend:
    return Mend(words, in_a_terminal=f"{words}, or add --force")


def save_output(
    files: Mapping[Path, bytes], inputs: Inputs, *, stale: Iterable[Path] = (), named: Path | None = None
) -> None:
    """Writes PDFs or pictures, and removes the `stale` ones. `named` is the file that -o gave."""
    stale = [path for path in stale if path.is_file()]
    there = [path for path in (*files, *stale) if path.is_file()]
    problems, read = Problems(), inputs.among(there)
    for path in there:
        fate = "replace" if path in files else "remove"
        if path in read:
            cause = f"printing would {fate} this file, which is part of the adventure"
        elif path != named and (standing := standing_of(path)) != "ours":
            cause = f"printing would {fate} this file, which {_NOT_OURS[standing]}"
        else:
            continue
        problems.error(Position(str(path)), "exists", cause, _or_elsewhere("move it"))
    problems.stop_on_error()
    write_all(files, stale)


def _keep_replaced(files: Mapping[Path, bytes]) -> str:
    """Puts into the history what is about to be written over. Returns what to tell the GM of it."""
    lines = []
    for path, data in files.items():
        try:
            if path.is_file() and (old := path.read_bytes()) != data:
                kept = History(path.parent).keep(path.name, old, "replaced")
                lines.append(f"The old {path.name} is kept in the history, as {kept}")
        except OSError as error:
            cause = (
                f"this file cannot be kept in the history ({error.strerror or error}), so it is not replaced"
            )
            mend = Mend(
                "move it first",
                in_a_terminal="move it first, or set PRINTGEN_DATA_DIR to a folder that you may write in",
            )
            raise refusal(Position(str(path)), "cannot-write", cause, mend) from None
    return "\n".join(lines)


def save_content(path: Path, text: str, inputs: Inputs, *, force: bool) -> str:
    """Writes content, which the GM may have edited since it was last written. Returns what to tell them."""
    at = Position(str(path))
    # Rolling again in an adventure's folder reads the last roll along with the rest.
    if inputs.among([path]) and not path.read_bytes().startswith(f"# {ROLLED}".encode()):
        raise refusal(at, "exists", "this file is one of those being read", "choose another name")
    if os.path.lexists(path) and not force:
        raise refusal(at, "exists", "this file is already there", _or_by_force("choose another name"))
    kept = _keep_replaced({path: text.encode()})
    write_all({path: text.encode()})
    return kept


def check_new_folder(folder: Path, *, force: bool) -> None:
    at = Position(str(folder))
    if os.path.lexists(folder) and not folder.is_dir():
        raise refusal(at, "exists", "this is a file, not a folder", "name a new or empty folder")
    if not force and any(not path.name.startswith(".") for path in folder.glob("*")):
        raise refusal(at, "exists", "this folder holds files", _or_by_force("name a new or empty one"))


def save_folder(files: Mapping[Path, bytes], inputs: Inputs) -> str:
    """Saves as `save_content` does, with pictures. One that was read from its own place is left."""
    read = inputs.among(list(files))
    for path in (path for path in read if path.read_bytes() != files[path]):
        at = Position(str(path))
        raise refusal(at, "exists", "this file is one of those being read", "choose another folder")
    kept = _keep_replaced(files)
    write_all({path: data for path, data in files.items() if path not in read})
    return kept


def write_all(files: Mapping[Path, bytes], stale: Iterable[Path] = ()) -> None:
    """Every file is written under a spare name first, so a failure leaves the old ones as they were."""
    parts: dict[Path, Path] = {}
    target = Path()
    try:
        for target in (*files, *stale):
            # Opening it finds a file that is read-only, or held by a viewer, before any is replaced.
            with suppress(FileNotFoundError):
                patiently(target.open, "r+b").close()
        for folder in {path.resolve().parent for path in files}:
            sweep(folder)
        with ExitStack() as stack:
            for target, data in files.items():
                target.parent.mkdir(parents=True, exist_ok=True)
                parts[target] = stack.enter_context(part_file(target, data))
            for target, part in parts.items():
                patiently(part.replace, target.resolve())
        for target in stale:
            patiently(target.unlink)
    except OSError as error:
        mend = _or_elsewhere("close it if a viewer has it open")
        raise cannot_write(error, str(target), mend) from None


def cannot_write(error: OSError, place: str, mend: str | Mend) -> ProblemError:
    mend = "free some room on that disk" if error.errno in NO_ROOM else mend
    cause = f"this file cannot be written ({error.strerror or error})"
    return refusal(Position(place), "cannot-write", cause, mend)
