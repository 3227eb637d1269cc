"""Files under a spare name, which are renamed once they are whole."""

import os
import re
import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # seconds
LONGEST_SAVE = 600  # seconds; no save takes so long
_NAME = re.compile(r"\.printgen-(\d{1,9})-[0-9a-f]{16}\.part")


def patiently(work: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
    """Does some work on a file, and tries again while it is refused.

    Windows refuses a file for as long as any reader, such as a virus scanner, has it open.
    """
    for pause in PAUSES:
        with suppress(PermissionError):
            return work(*arguments, **keywords)
        time.sleep(pause)
    return work(*arguments, **keywords)


@contextmanager
def part_file(target: Path, data: bytes, *, durable: bool = False) -> Iterator[Path]:
    """Writes beside the target, with its permissions. A `durable` part would outlast a power cut."""
    part = target.resolve().with_name(f".printgen-{os.getpid()}-{secrets.token_hex(8)}.part")
    try:
        with part.open("xb") as file:
            with suppress(OSError):
                shutil.copymode(target, part)
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        yield part
    finally:
        with suppress(OSError):
            part.unlink()


def _has_ended(process: int) -> bool:
    if os.name != "posix":
        return False  # on Windows, asking would end it
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def sweep(folder: Path) -> None:
    """Removes the part files of a printgen that was killed."""
    for path in folder.glob(".printgen-*.part"):
        if found := _NAME.fullmatch(path.name):
            with suppress(OSError):
                if _has_ended(int(found[1])) or time.time() - path.lstat().st_mtime > LONGEST_SAVE:
                    path.unlink()
