"""Rendered batches, kept between runs."""

import json
import sys
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from printgen.pdf.rendering.sides import Batch, Blank, Facts, Look, Side
from printgen.support import bundled
from printgen.support.files.own_code import code_digest
from printgen.support.files.store import MOST_BYTES, Store
from printgen.support.paper import Rect
from printgen.version import __version__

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
_SYSTEM_LIBRARIES = ("*pango-1.0*", "*harfbuzz*")
# The last two are where pixi and conda keep theirs.
_LIBRARY_FOLDERS = (
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/opt/homebrew/lib",
    f"{sys.prefix}/lib",
    f"{sys.prefix}/Library/bin",
)


@cache
def _makers() -> str:
    """The code that this process runs. An upgraded library or font is a new file, so its stamp differs."""
    installed = [Path(spec.origin) for spec in map(find_spec, _LIBRARIES) if spec and spec.origin]
    installed += bundled.fetched("fonts").iterdir()
    multiarch = getattr(sys.implementation, "_multiarch", "")
    for folder in map(Path, (*_LIBRARY_FOLDERS, f"/usr/lib/{multiarch}")):
        installed += [path for pattern in _SYSTEM_LIBRARIES for path in folder.glob(pattern) if path.exists()]
    stamps = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in sorted(installed)]
    return repr((__version__, sys.version, stamps, code_digest()))


class Cache:
    """Batches in the store, each under a digest of all that shaped it."""

    def __init__(self, folder: Path | None = None, most_bytes: int = MOST_BYTES) -> None:
        self.store = Store(folder, most_bytes)

    def keys(self, groups: Sequence[Sequence[Side]], look: Look) -> list[str]:
        """Returns the key of each batch."""
        shared = sha256(repr((_makers(), look)).encode()).hexdigest()
        return [sha256(repr((shared, list(sides))).encode()).hexdigest() for sides in groups]

    def get(self, key: str) -> Batch | None:
        """Returns a batch, if it is there and sound."""
        if (body := self.store.get(key)) is None:
            return None
        facts, _, pdf = body.partition(b"\n")
        pages, warnings = json.loads(facts)
        return Batch(pdf, [[_facts(*page) for page in side] for side in pages], warnings, [])

    def put(self, key: str, batch: Batch) -> None:
        """Keeps a batch, unless something in it could not be printed."""
        if not batch.faults:
            self.store.put(key, json.dumps([batch.pages, batch.css_warnings]).encode() + b"\n" + batch.pdf)

    def trim(self) -> None:
        """Keeps the store within its limit."""
        self.store.trim()


def _facts(blanks: Any, links: Any, *rest: Any) -> Facts:
    return Facts(
        [Blank(name, box, Rect(*rect)) for name, box, rect in blanks],
        [(to, Rect(*rect)) for to, rect in links],
        *rest,
    )
