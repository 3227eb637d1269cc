"""Rendered batches, kept between runs. Whatever goes wrong here, the worst result is a slower build."""

import json
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from printgen import bundled, limits
from printgen.paper import Rect
from printgen.rendering.sides import Batch, Blank, Facts, Look, Side
from printgen.version import __version__

MOST_BYTES = 200 * limits.MEGABYTE
_LIBRARIES = (
    "weasyprint",
    "pydyf",
    "tinycss2",
    "tinyhtml5",
    "fontTools",
    "PIL",
    "pypdfium2",
    "resvg_py",
    "pillow_heif",
)
_SYSTEM_LIBRARIES = ("libpango-1.0*", "libharfbuzz*")
_LIBRARY_FOLDERS = ("/usr/lib", "/usr/lib64", "/usr/local/lib", "/opt/homebrew/lib")


def _default_folder() -> Path:
    if chosen := os.environ.get("PRINTGEN_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("printgen", appauthor=False)


@cache
def _makers() -> str:
    """The code that this process runs. An upgraded library or font is a new file, so its stamp differs."""
    own = [
        *Path(__file__).parent.glob("*.py"),
        *Path(__file__).parent.parent.glob("pictures/*.py"),
    ]
    installed = [bundled.package_folder(name) / "__init__.py" for name in _LIBRARIES]
    installed += [
        bundled.icon_font(),
        *bundled.symbol_fonts().values(),
        *bundled.text_font("Regular").parent.iterdir(),
    ]
    multiarch = getattr(sys.implementation, "_multiarch", "")
    for folder in map(Path, (*_LIBRARY_FOLDERS, f"/usr/lib/{multiarch}")):
        installed += [path for pattern in _SYSTEM_LIBRARIES for path in folder.glob(pattern) if path.exists()]
    stamps = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in sorted(installed)]
    texts = [sha256(path.read_bytes()).hexdigest() for path in sorted(own)]
    return repr((__version__, sys.version, stamps, texts))


class Cache:
    """A folder of batches, each under a digest of all that shaped it."""

    def __init__(self, folder: Path | None = None, most_bytes: int = MOST_BYTES) -> None:
        self._folder, self._most_bytes = (folder or _default_folder()).absolute(), most_bytes

    def keys(self, groups: Sequence[Sequence[Side]], look: Look) -> list[str]:
        shared = sha256(repr((_makers(), look)).encode()).hexdigest()
        return [sha256(repr((shared, list(sides))).encode()).hexdigest() for sides in groups]

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.chunk"

    def get(self, key: str) -> Batch | None:
        try:
            digest, _, body = self._path(key).read_bytes().partition(b"\n")
        except OSError:
            return None
        if digest != _seal(key, body):
            return None
        with suppress(OSError):
            os.utime(self._path(key))
        facts, _, pdf = body.partition(b"\n")
        pages, warnings = json.loads(facts)
        return Batch(pdf, [[_facts(*page) for page in side] for side in pages], warnings, [])

    def put(self, key: str, batch: Batch) -> None:
        if batch.faults:
            return
        body = json.dumps([batch.pages, batch.css_warnings]).encode() + b"\n" + batch.pdf
        draft = self._path(f"{key}.{os.getpid()}-{threading.get_ident()}")
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(_seal(key, body) + b"\n" + body)
                draft.replace(self._path(key))
            finally:
                draft.unlink(missing_ok=True)

    def trim(self) -> None:
        """Drops the batches that have gone longest unused. Other files in the folder are not ours."""
        found = []
        with suppress(OSError):
            for path in self._folder.glob("[0-9a-f]" * 64 + "*.chunk"):
                with suppress(OSError):
                    found.append((path.stat().st_mtime_ns, path.stat().st_size, path))
        total = 0
        for _, size, path in sorted(found, reverse=True):
            total += size
            if total > self._most_bytes:
                with suppress(OSError):
                    path.unlink()


def _facts(blanks: Any, links: Any, *rest: Any) -> Facts:
    return Facts(
        [Blank(name, box, Rect(*rect)) for name, box, rect in blanks],
        [(to, Rect(*rect)) for to, rect in links],
        *rest,
    )


def _seal(key: str, body: bytes) -> bytes:
    return sha256(key.encode() + body).hexdigest().encode()
