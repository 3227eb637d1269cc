"""Work that is kept between runs. Whatever goes wrong here, the worst result is a slower build."""

import os
import threading
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from printgen.support import limits

MOST_BYTES = 200 * limits.MEGABYTE


def _default_folder() -> Path:
    if chosen := os.environ.get("PRINTGEN_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("printgen", appauthor=False)


class Store:
    """The cache's folder. Each thing in it goes by a SHA-256 digest of all that shaped it."""

    def __init__(self, folder: Path | None = None, most_bytes: int = MOST_BYTES) -> None:
        self._folder, self._most_bytes = (folder or _default_folder()).absolute(), most_bytes
        self._room = -1  # what may be added before the folder is worth looking through again

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.chunk"

    def has(self, key: str) -> bool:
        """Whether it seems to have that thing, which may yet prove damaged."""
        return os.path.isfile(self._path(key))  # noqa: PTH113, since `Path` raises where it may not look

    def get(self, key: str) -> bytes | None:
        """Returns None if it is missing or damaged."""
        try:
            digest, _, body = self._path(key).read_bytes().partition(b"\n")
        except OSError:
            return None
        if digest != _seal(key, body):
            return None
        with suppress(OSError):
            os.utime(self._path(key))
        return body

    def put(self, key: str, body: bytes) -> None:
        """Keeps it if it can."""
        self._room -= len(body)
        draft = self._path(f"{key}.{os.getpid()}-{threading.get_ident()}")
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(_seal(key, body) + b"\n" + body)
                draft.replace(self._path(key))
            finally:
                draft.unlink(missing_ok=True)

    def trim(self) -> None:
        """Drops what has gone longest unused. Other files in the folder are not ours."""
        if self._room >= 0:
            return
        found = []
        with suppress(OSError):
            for path in self._folder.glob("[0-9a-f]" * 64 + "*.chunk"):
                with suppress(OSError):
                    facts = path.stat()
                    found.append((facts.st_mtime_ns, facts.st_size, path))
        total = 0
        for _, size, path in sorted(found, reverse=True):
            total += size
            if total > self._most_bytes:
                with suppress(OSError):
                    path.unlink()
        self._room = self._most_bytes // 50


def _seal(key: str, body: bytes) -> bytes:
    return sha256(key.encode() + body).hexdigest().encode()
