"""Reading users' files within the limits, and replacing output all at once or not at all."""

import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from printgen import limits
from printgen.problems import Mistake, Position, refusal

STDIN = "-"
STDIN_NAME = "<stdin>"


def shown_name(path: Path) -> str:
    return STDIN_NAME if str(path) == STDIN else str(path)


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    """The file's bytes, or standard input's for `-`."""
    try:
        if str(path) == STDIN:
            data = sys.stdin.buffer.read(most + 1)
        else:
            with path.open("rb") as file:
                data = file.read(most + 1)
    except FileNotFoundError:
        raise Mistake(
            "there is no such file or folder", "check the spelling of its name", "no-file"
        ) from None
    except OSError as error:
        raise Mistake(
            f"the file cannot be read ({error.strerror})", "name a file that you may open", "no-file"
        ) from None
    if len(data) > most:
        raise Mistake(
            f"the file is over {most // limits.MEGABYTE} MB", "split it, or make it smaller", "limit"
        )
    return data


def write_all(files: Mapping[Path, bytes], remove: Iterable[Path] = ()) -> None:
    """Every file is written under a spare name first, so a failure leaves the old ones as they were."""
    stale = [path for path in remove if path.is_file()]
    drafts: dict[Path, Path] = {}
    target = Path()
    try:
        for target in (*files, *stale):
            # Opening it finds a file that is read-only, or held by a viewer, before any is replaced.
            with suppress(FileNotFoundError):
                target.open("r+b").close()
        for number, (target, data) in enumerate(files.items()):
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[target] = target.resolve().with_name(f".printgen-{os.getpid()}-{number}.part")
            drafts[target].write_bytes(data)
        for target, draft in drafts.items():
            draft.replace(target.resolve())
        for target in stale:
            target.unlink()
    except OSError as error:
        raise refusal(
            Position(str(target)),
            "cannot-write",
            f"this file cannot be written ({error.strerror})",
            "close it if a viewer has it open, or choose another place with -o",
        ) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def write_new(path: Path, text: str, *, force: bool) -> None:
    """Write content, which the GM may have edited since it was last written."""
    if os.path.lexists(path) and not force:
        raise refusal(
            Position(str(path)), "exists", "this file is already there", "choose another name, or add --force"
        )
    write_all({path: text.encode()})
