"""Replaces a file only if it is still what we think, with no gap for another program's save to fall into.

Linux and macOS can exchange two names in one step, so the old file is checked after it is out of harm's way.
Elsewhere it is checked at the last moment before the rename.
"""

import ctypes
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from printgen.support.files.part_files import part_file, patiently

WATCH_FOR = 5  # seconds
_HERE, _EXCHANGE = -100, 2  # AT_FDCWD; and both RENAME_EXCHANGE and RENAME_SWAP

# Is given a file's name, and bytes that another program saved in it.
Keep = Callable[[str, bytes], None]


def exchange(one: Path, other: Path) -> bool:
    """Swaps two files' names in one step. Returns False if the system or the disk cannot."""
    first, second = os.fsencode(one), os.fsencode(other)
    with suppress(AttributeError):
        if sys.platform == "linux":
            return bool(ctypes.CDLL(None).renameat2(_HERE, first, _HERE, second, _EXCHANGE) == 0)
        if sys.platform == "darwin":
            return bool(ctypes.CDLL(None).renamex_np(first, second, _EXCHANGE) == 0)
    return False


def _contents(path: Path) -> bytes | None:
    try:
        return patiently(path.read_bytes)
    except FileNotFoundError:
        return None


def _rename_if_unchanged(part: Path, target: Path, expected: bytes | None) -> bool:
    if expected is None:
        # Unlike a rename, a link never lands on a file.
        with suppress(OSError):
            os.link(part, target)
            return True
    if _contents(target) != expected:
        return False
    part.replace(target)
    return True


class _Displaced(NamedTuple):
    """A file that has lost its name. A program that had it open may still write to it."""

    name: str
    file: BinaryIO
    data: bytes
    since: float


class Swapper:
    """A swapper is for one thread at a time. It calls `rescue` for a save that it has displaced for good."""

    def __init__(self, keep: Keep, rescue: Keep) -> None:
        self._keep, self._rescue = keep, rescue
        self._displaced: list[_Displaced] = []

    def replace(self, path: Path, data: bytes, expected: bytes | None) -> bool:
        """Returns False if the file is not as `expected`, where None is no file. Raises `OSError`."""
        target = path.resolve()
        with suppress(FileNotFoundError):
            patiently(target.open, "r+b").close()  # a read-only file is not ours to replace
        with part_file(target, data, durable=True) as part:
            if expected is None or _contents(target) != expected or not exchange(part, target):
                return patiently(_rename_if_unchanged, part, target, expected)
            found = part.read_bytes()
            if found != expected and exchange(part, target):
                # Theirs is back in its place. But for that moment, ours was there to be written over.
                self._watch(path.name, part, data)
                self._keep(path.name, found)
            else:
                self._watch(path.name, part, expected)
            self.catch_up()
            return found == expected

    def _watch(self, name: str, part: Path, data: bytes) -> None:
        self._displaced.append(_Displaced(name, part.open("rb", buffering=0), data, time.monotonic()))

    def catch_up(self, *, is_last: bool = False) -> None:
        """Rescues whatever has been written to a displaced file."""
        watched, self._displaced = self._displaced, []
        for each in watched:
            each.file.seek(0)
            if (data := each.file.read()) and data != each.data:
                self._rescue(each.name, data)
            if is_last or time.monotonic() - each.since > WATCH_FOR:
                each.file.close()
            else:
                self._displaced.append(each._replace(data=data))
