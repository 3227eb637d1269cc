"""Where a module's files are: a folder on the disk, or a zip."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath
from unicodedata import normalize
from urllib.parse import unquote
from zipfile import ZipFile, ZipInfo

from printgen.importing.readers.office import UNSOUND, check_unpacked
from printgen.support import limits
from printgen.support.files.reading import Inputs, shown_name
from printgen.support.problems import Mistake

MOST_SEEN = 5_000  # files, in looking for one by its name
_IN_UTF_8 = 0x800  # a flag of a file in a zip
SITE_DEPTH = 4  # folders above a page, in which its site may start


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~$")) or name in ("__MACOSX", "node_modules", "_site")


def _name_of(member: ZipInfo) -> PurePosixPath:
    """The zip of macOS and Linux writes names in UTF-8, without saying so."""
    name = member.filename
    with suppress(UnicodeError):
        name = name if member.flag_bits & _IN_UTF_8 else name.encode("cp437").decode()
    return PurePosixPath(normalize("NFC", name).replace("\\", "/").lstrip("/"))


def _folded(name: str) -> str:
    return normalize("NFC", name).lower()


class Shelf:
    """The files in and under one folder."""

    def __init__(self, root: Path, inputs: Inputs) -> None:
        self.root, self._inputs = root, inputs

    def _walk(self) -> Iterator[Path]:
        for folder, folders, names in os.walk(self.root):
            folders[:] = sorted(name for name in folders if not _is_litter(name))
            yield from (Path(folder, name) for name in sorted(names) if not _is_litter(name))

    @cached_property
    def files(self) -> list[Path]:
        """Its files, up to a limit."""
        return list(islice(self._walk(), MOST_SEEN))

    def has(self, path: Path) -> bool:
        return os.path.isfile(path)  # noqa: PTH113

    def read(self, path: Path, most: int = limits.MODULE_BYTES) -> bytes:
        """A file's bytes. One of more than `most` is refused."""
        return self._inputs.read(path, most)

    def find(self, address: str, page: Path) -> Path | None:
        """A site's address starts at its root, and Obsidian's names only the file."""
        path = re.sub(r"(?i)^(?:https?:)?//[^/]*/?|[?#].*", "", unquote(address)).replace("\\", "/")
        parts = PurePosixPath(path.lstrip("/")).parts
        if not parts:
            return None
        # A bare name is too common to be looked for in the folders above.
        depth = SITE_DEPTH if "/" in path else 1
        folders = [page.parent.joinpath(*[".."] * up) for up in range(depth)]
        places = [folder.joinpath(*parts) for folder in folders]
        places += [folder.joinpath(public, *parts) for folder in folders for public in ("static", "public")]
        if found := next(filter(self.has, places), None):
            return found
        namesakes = [file for file in self.files if _folded(file.name) == _folded(parts[-1])]
        return max(namesakes, key=lambda file: len(set(file.parts) & set(parts)), default=None)


class ZipShelf(Shelf):
    """The files in a zip, named as if it were a folder."""

    def __init__(self, root: Path, data: bytes, inputs: Inputs) -> None:
        super().__init__(root, inputs)
        self._archive = ZipFile(BytesIO(data))
        check_unpacked(self._archive, "zip")
        named = ((_name_of(each), each) for each in self._archive.infolist() if not each.is_dir())
        self._names = {
            Path(os.path.normpath(root / name)): member
            for name, member in sorted(named, key=lambda each: str(each[0]))
            if not any(map(_is_litter, name.parts))
        }

    def _walk(self) -> Iterator[Path]:
        return iter(self._names)

    def has(self, path: Path) -> bool:
        return Path(os.path.normpath(path)) in self._names

    def read(self, path: Path, most: int = limits.MODULE_BYTES) -> bytes:
        try:
            return self._archive.read(self._names[Path(os.path.normpath(path))])
        except UNSOUND:
            cause = f"{shown_name(self.root)} is damaged, or needs a password"
            raise Mistake(cause, "unpack it, and import the folder", "bad-module") from None
