"""Replaces output all at once or not at all, and never at the cost of a file of the GM's."""

import errno
import os
from collections.abc import Collection, Iterable, Mapping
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
    files: Mapping[Path, bytes], inputs: Inputs, *, stale: Iterable[Path] = (), force: bool = False
) -> list[str]:
    """Writes PDFs or pictures, and removes the `stale` ones. Returns what to tell the GM of the old files."""
    there = [path for path in (*files, *stale) if path.is_file()]
    problems, read = Problems(), inputs.among(there)
    not_ours = {path: standing for path in there if (standing := standing_of(path)) != "ours"}
    for path in there:
        at, fate = Position(str(path)), "replace" if path in files else "remove"
        if path in read:
            cause = f"printing would {fate} this file, which is part of the adventure"
            problems.error(at, "exists", cause, _or_elsewhere("move it"))
        elif path in not_ours and not force:
            cause = f"printing would {fate} this file, which {_NOT_OURS[not_ours[path]]}"
            mend = Mend("move it", in_a_terminal="move it, choose another place with -o, or add --force")
            problems.error(at, "exists", cause, mend)
    problems.stop_on_error()
    kept = _keep_replaced({path: files[path] for path in not_ours if path in files})
    # Even by force, a file of the GM's is only ever written over, and never just removed.
    removed = [path for path in there if path not in files and path not in not_ours]
    write_all(files, removed)
    told = [f"Removed {path}, which an earlier run made and this one does not." for path in removed]
    return [kept, *told] if kept else told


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
    return save_over({path: text.encode()})


def save_over(files: Mapping[Path, bytes]) -> str:
    """Writes content, once what was there is in the history. Returns what to tell the GM of that."""
    kept = _keep_replaced(files)
    write_all(files)
    return kept


def check_new_folder(folder: Path, *, force: bool) -> None:
    """Refuses a place for a new adventure that is a file, or that holds some."""
    at = Position(str(folder))
    if os.path.lexists(folder) and not folder.is_dir():
        raise refusal(at, "exists", "this is a file, not a folder", "name a new or empty folder")
    if not force and any(not path.name.startswith(".") for path in folder.glob("*")):
        raise refusal(at, "exists", "this folder holds files", _or_by_force("name a new or empty one"))


def save_folder(files: Mapping[Path, bytes], inputs: Inputs) -> str:
    """Saves as `save_content` does, with pictures. One that was read from its own place is left."""
    read = inputs.among(list(files))
    for path in read:
        if path.read_bytes() != files[path]:
            at = Position(str(path))
            raise refusal(at, "exists", "this file is one of those being read", "choose another folder")
    kept = _keep_replaced(files)
    write_all({path: data for path, data in files.items() if path not in read})
    return kept


def _put_back(old: Mapping[Path, bytes | None]) -> None:
    """None is for a file that was not there."""
    for target, data in old.items():
        with suppress(OSError):
            if data is None:
                target.resolve().unlink()
            else:
                with part_file(target, data) as part:
                    patiently(part.replace, target.resolve())


def write_all(files: Mapping[Path, bytes], stale: Collection[Path] = ()) -> None:
    """Writes all the files and removes the `stale` ones, or does neither.

    Every file is written under a spare name first, so a failure leaves the old ones as they were.
    """
    parts: dict[Path, Path] = {}
    old: dict[Path, bytes] = {}
    done: list[Path] = []
    target = Path()
    try:
        for target in (*files, *stale):
            # Opening it finds a file that is read-only, and some that a viewer holds, before any is replaced.
            with suppress(FileNotFoundError), patiently(target.open, "r+b") as file:
                old[target] = file.read()
        for folder in {path.resolve().parent for path in files}:
            sweep(folder)
        with ExitStack() as stack:
            for target, data in files.items():
                target.parent.mkdir(parents=True, exist_ok=True)
                parts[target] = stack.enter_context(part_file(target, data))
            for target, part in parts.items():
                patiently(part.replace, target.resolve())
                done.append(target)
        for target in stale:
            patiently(target.unlink)
            done.append(target)
    except OSError as error:
        _put_back({path: old.get(path) for path in done})
        mend = _or_elsewhere("close it if a viewer has it open")
        raise cannot_write(error, str(target), mend) from None


def cannot_write(error: OSError, place: str, mend: str | Mend) -> ProblemError:
    """Returns the error for a failed write. A full disk has a mend of its own."""
    mend = "free some room on that disk" if error.errno in NO_ROOM else mend
    cause = f"this file cannot be written ({error.strerror or error})"
    return refusal(Position(place), "cannot-write", cause, mend)
