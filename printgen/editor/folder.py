"""The one folder that the editor may read and write."""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from printgen import limits
from printgen.editor.text_files import bytes_of, text_of
from printgen.files.reading import MARKDOWN, YAML, Inputs, is_inside, stamp
from printgen.files.saving import write_all
from printgen.loading.documents import content_files, is_content
from printgen.model.names import numbered, slug
from printgen.problems import Mistake, Position, Problems, quoted

EDITABLE = (*MARKDOWN, *YAML, ".css")


class Saved(NamedTuple):
    """A file as the disk has it. One that is not there has the revision ""."""

    revision: str
    text: str = ""
    trouble: str = ""  # why it cannot be edited


class Listed(NamedTuple):
    """A file that can be opened."""

    name: str
    revision: str
    is_left_out: bool  # Markdown that does not say that it is content


class ChangedOutside(Exception):
    """The file is no longer the one that the text to be saved began from."""


def _revision(data: bytes) -> str:
    return sha256(data).hexdigest()[:20]


class Folder:
    """Its methods raise `Mistake`, or `ProblemError` if the disk refuses."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path.resolve(), Lock()
        # The page asks several times a second, so a file is read again only once its stamp has changed.
        self._listed = lru_cache(maxsize=2 * limits.FILES)(self._list)

    def inputs(self) -> Inputs:
        return Inputs(within=self.path)

    def _texts(self) -> list[Path]:
        with suppress(OSError):
            found = (path for path in self.path.iterdir() if path.suffix.lower() in EDITABLE)
            return sorted(path for path in found if not path.name.startswith(".") and path.is_file())
        return []

    def _file(self, name: str) -> Path:
        path = self.path / name
        is_plain = path.name == name and name.isprintable() and not name.startswith(".")
        if not (is_plain and path.suffix.lower() in EDITABLE and is_inside(path, self.path)):
            raise Mistake(
                f"{quoted(name)} is not a text file of this folder", "choose one that is", "outside-folder"
            )
        return path

    def _list(self, path: Path, _stamp: object) -> Listed:
        return Listed(path.name, self.read(path.name).revision, not is_content(path, self.inputs()))

    def files(self) -> list[Listed]:
        """The adventure's own first."""
        paths = [path for path in self._texts() if is_inside(path, self.path) and path.name.isprintable()]
        found = (self._listed(path, stamp(path)) for path in paths[: 2 * limits.FILES])
        return sorted(found, key=lambda each: (each.is_left_out, each.name.lower().endswith(".css")))

    def has_adventure(self) -> bool:
        return self.path.is_dir() and bool(content_files(self.path, self.inputs()))

    def warn_of_links(self, problems: Problems) -> None:
        """Loading refuses YAML that is elsewhere, but takes Markdown that it cannot read for mere notes."""
        for path in self._texts():
            if path.suffix.lower() in MARKDOWN and not is_inside(path, self.path):
                cause = "this is a link to a file outside the folder, so the editor leaves it out"
                problems.warning(Position(str(path)), "outside-folder", cause, "copy the file in")

    def read(self, name: str) -> Saved:
        if not os.path.isfile(path := self._file(name)):  # noqa: PTH113
            return Saved("")
        try:
            data = self.inputs().read(path)
            return Saved(_revision(data), text_of(data))
        except Mistake as mistake:
            return Saved(_revision(repr(stamp(path)).encode()), trouble=str(mistake))
        except UnicodeError:
            return Saved(
                _revision(data), trouble="the file is not UTF-8 text; save it again with the encoding UTF-8"
            )

    def save(self, name: str, text: str, revision: str) -> str:
        """Returns the new revision. Raises `ChangedOutside` unless the file is still at `revision`."""
        with self._lock:
            path, saved = self._file(name), self.read(name)
            if saved.revision and saved.text == text and not saved.trouble:
                return saved.revision
            if saved.revision != revision:
                raise ChangedOutside
            if saved.trouble:
                raise Mistake(f"{quoted(name)} was not saved over", saved.trouble)
            data = bytes_of(text, self.inputs().read(path) if revision else b"")
            if len(data) > limits.FILE_BYTES:
                raise Mistake(
                    f"the file would be over {limits.FILE_BYTES // limits.MEGABYTE} MB", "split it", "limit"
                )
            write_all({path: data}, durable=True)
            return _revision(data)

    def add(self, files: Mapping[str, bytes]) -> None:
        """All of them or none. Nothing is written over."""
        with self._lock:
            for name in files:
                if os.path.lexists(self.path / name) or not is_inside(self.path / name, self.path):
                    raise Mistake(
                        f"{quoted(name)} is in this folder already", "move or rename it first", "exists"
                    )
            write_all({self.path / name: data for name, data in files.items()})

    def add_picture(self, name: str, data: bytes) -> str:
        """Under a name that is free, and needs no quotes. Returns that name."""
        stem, suffix = slug(Path(name).stem) or "picture", Path(name).suffix.lower()
        for each in numbered(stem, "-"):
            path = self.path / f"{each}{suffix}"
            if not os.path.lexists(path):
                self.add({path.name: data})
                break
            with suppress(Mistake):
                if self.inputs().read(path, limits.PICTURE_BYTES) == data:
                    break
        return path.name
