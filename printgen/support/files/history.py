"""Earlier versions of the GM's files, kept as plain files in the user's data folder, and thinned with age."""

import errno
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from itertools import count, pairwise
from pathlib import Path
from threading import Lock
from typing import Literal, NamedTuple

from printgen.support import limits
from printgen.support.files.part_files import part_file, patiently, sweep
from printgen.support.files.reading import as_on_the_disk

# Saved by the editor; found on the disk; in a page, and not saved; written over by a command.
Origin = Literal["typed", "found", "unsaved", "replaced"]


ALL_ARE_KEPT = timedelta(minutes=10)
# Up to each age, the last version of each such stretch of time is kept.
STRETCHES = (
    (timedelta(hours=2), timedelta(minutes=1)),
    (timedelta(days=2), timedelta(minutes=10)),
    (timedelta(days=30), timedelta(hours=6)),
    (timedelta.max, timedelta(days=7)),
)
LANDMARKS_ARE_KEPT = timedelta(days=30)
A_DELETION = 40  # bytes
THIN_EVERY = timedelta(minutes=1)
_WHEN = "%Y%m%dT%H%M%S.%f"
_VERSION = re.compile(r"(\d{8}T\d{6}\.\d{6})-(typed|found|unsaved|replaced)(?:\.\w+)?")


class Version(NamedTuple):
    """One file, as it once was."""

    when: datetime
    origin: str
    size: int
    path: Path

    @property
    def name(self) -> str:
        return self.path.parent.name


def data_folder() -> Path:
    """Returns where the history is. It is not the cache, which people clear without a thought."""
    if chosen := os.environ.get("PRINTGEN_DATA_DIR"):
        return Path(chosen).absolute()
    from platformdirs import user_data_path

    return user_data_path("printgen", appauthor=False)


def folder_mark(folder: Path) -> str:
    """A name for an adventure's folder that a person can recognise, and no other folder has."""
    path = as_on_the_disk(folder.resolve())
    letters = re.sub(r"\W+", "-", path.name)[:40]
    return f"{letters}-{sha256(os.fsencode(os.path.normcase(path))).hexdigest()[:12]}"


def _versions(paths: Iterable[Path]) -> list[Version]:
    """Returns the versions among these paths, oldest first."""
    found = []
    for path in paths:
        if named := _VERSION.fullmatch(path.name):
            with suppress(OSError, ValueError):
                when = datetime.fromisoformat(f"{named[1]}Z")
                found.append(Version(when, named[2], path.stat().st_size, path))
    return sorted(found)


def landmarks(versions: Sequence[Version]) -> set[Version]:
    """Picks those of one file's versions that hold something which the next may have lost."""
    return {
        version
        for version, following in pairwise(versions)
        if {version.origin, following.origin} != {"typed"} or version.size - following.size > A_DELETION
    } | set(versions[-1:])


def _last_of_each(stretch: timedelta, versions: Iterable[Version]) -> set[Version]:
    return set({each.when.timestamp() // stretch.total_seconds(): each for each in versions}.values())


def _worth_keeping(versions: Sequence[Version], now: datetime) -> Iterator[tuple[int, Version]]:
    """Yields one file's versions to keep, each with its rank. If room is short, the lowest go first."""
    marked = {each for each in landmarks(versions) if now - each.when < LANDMARKS_ARE_KEPT}
    for oldest, stretch in STRETCHES:
        marked |= _last_of_each(stretch, (each for each in versions if now - each.when < oldest))
    for version in versions:
        if version == versions[-1]:
            yield 2, version
        elif version in marked:
            yield 1, version
        elif now - version.when < ALL_ARE_KEPT:
            yield 0, version


class History:
    """The history of one adventure's folder. The limit on size is for all folders together."""

    def __init__(self, folder: Path, most_bytes: int = limits.HISTORY_BYTES) -> None:
        self._root, self._most_bytes = data_folder() / "history", most_bytes
        self.path = self._root / folder_mark(folder)
        self._lock = Lock()
        self._last: dict[str, tuple[bytes, Path]] = {}  # of each file: its digest, and where it is kept
        self._room, self._thinned = 0, datetime.now(UTC)

    def versions(self, name: str | None = None) -> list[Version]:
        """Returns the versions of one file, or of all, oldest first."""
        return [each for each in _versions(self.path.glob("*/*")) if name in (None, each.name)]

    def _last_of(self, name: str) -> tuple[bytes, Path]:
        if name not in self._last and (versions := self.versions(name)):
            self._last[name] = sha256(versions[-1].path.read_bytes()).digest(), versions[-1].path
        return self._last.get(name, (b"", Path()))

    def keep(self, name: str, data: bytes, origin: Origin, now: datetime | None = None) -> Path:
        """Adds a version, unless it is the same as the last. Returns where it is kept. Raises `OSError`."""
        with self._lock:
            digest, (last_digest, path) = sha256(data).digest(), self._last_of(name)
            if digest == last_digest and path.exists():
                return path
            if len(data) > self._most_bytes:
                raise OSError(errno.EFBIG, "it is too large")
            now = now or datetime.now(UTC)
            if len(data) > self._room or now - self._thinned > THIN_EVERY:
                self._thin(now, len(data))
            # Windows' clock may not have moved.
            times = (now + timedelta(microseconds=step) for step in count())
            paths = (self.path / name / f"{when:{_WHEN}}-{origin}{Path(name).suffix}" for when in times)
            path = next(path for path in paths if not path.exists())
            self._root.mkdir(0o700, parents=True, exist_ok=True)
            path.parent.mkdir(parents=True, exist_ok=True)
            with part_file(path, data, durable=origin != "typed") as part:
                patiently(part.replace, path)
            self._last[name], self._room = (digest, path), self._room - len(data)
            return path

    def _thin(self, now: datetime, wanted: int) -> None:
        everything, by_file = _versions(self._root.glob("*/*/*")), defaultdict(list)
        for version in everything:
            by_file[version.path.parent].append(version)
        ranked = [each for versions in by_file.values() for each in _worth_keeping(versions, now)]
        # A little is left spare, so that this is not done at every save, and for any other editor.
        spare = self._most_bytes // 50
        room, kept = self._most_bytes - wanted - 3 * spare, set()
        for _, version in sorted(ranked, reverse=True):
            if version.size <= room:
                room -= version.size
                kept.add(version)
        for version in everything:
            if version not in kept:
                with suppress(OSError):
                    version.path.unlink()
        for folder in by_file:
            sweep(folder)
        self._room, self._thinned = wanted + spare, now
