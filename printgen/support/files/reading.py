"""Reads users' files within the limits, and remembers which."""

import os
import sys
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from printgen.support import limits
from printgen.support.problems import Mistake

STDIN = "-"
STDIN_NAME = "<stdin>"
MARKDOWN = (".md", ".markdown")
YAML = (".yaml", ".yml")


def shown_name(path: Path) -> str:
    """Returns a file's name as messages give it."""
    return STDIN_NAME if str(path) == STDIN else str(path)


def may_be_content(path: Path) -> bool:
    """Whether it is YAML or Markdown. Hidden files are editors' and file managers' leavings."""
    return path.suffix.lower() in (*YAML, *MARKDOWN) and not path.name.startswith(".") and not path.is_dir()


def is_inside(path: Path, folder: Path) -> bool:
    """Whether the path stays in the folder.

    Follows links. Unlike `resolve`, it does not mind a link that leads round in a circle.
    """
    return Path(os.path.realpath(path)).is_relative_to(folder)


def _spelling_in(folder: Path, name: str) -> str:
    try:
        names = os.listdir(folder)  # noqa: PTH208
    except (OSError, ValueError):
        return name
    if name in names:
        return name
    # If it is there under a name that is not listed, the disk ignores case.
    ignores_case = os.path.lexists(folder / name)

    def key(spelling: str) -> str:
        composed = unicodedata.normalize("NFC", spelling)
        return composed.casefold() if ignores_case else composed

    return next((each for each in names if key(each) == key(name)), name)


def as_on_the_disk(path: Path) -> Path:
    """Spells a whole path as the disk does. An `ê` may be one character or two, and macOS ignores case."""
    spelt = Path(path.anchor)
    for name in path.relative_to(spelt).parts:
        spelt /= _spelling_in(spelt, name)
    return spelt


def candidates(folder: Path) -> list[Path]:
    """Returns a folder's YAML and Markdown files, in name order."""
    return sorted(filter(may_be_content, folder.iterdir()))


def stamp(path: Path) -> object:
    """Differs once the file is saved, replaced or removed, or the folder's content files come or go."""
    try:
        if path.is_dir():
            return path.stat().st_ino, [each.name for each in candidates(path)]
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


class Inputs:
    """Every path that one job read or looked for. None may be written over, and `--watch` follows them."""

    def __init__(
        self,
        texts: Mapping[str, str] | None = None,
        within: Path | None = None,
        unsaved: Mapping[Path, bytes] = {},
    ) -> None:
        self._unsaved = {path.resolve(): data for path, data in unsaved.items()}  # pictures, say
        self._within = within  # if given, no file elsewhere is read, even through a link
        # Text in memory, which stands in for any file of its name.
        self.texts = {Path(name): text for name, text in (texts or {}).items()}
        self._states: dict[Path, object] = {}
        self._piped = b""  # standard input can be read only once

    def note(self, path: Path) -> None:
        """Remembers a path as it is now.

        Links are kept as typed, so that pointing one elsewhere is a change too.
        """
        self._states.setdefault(path.absolute(), stamp(path))

    def _text_for(self, path: Path) -> str | None:
        return next((text for name, text in self.texts.items() if name.resolve() == path.resolve()), None)

    def has(self, path: Path) -> bool:
        """Whether there is such a file, on the disk or in memory."""
        if self._text_for(path) is not None or (self._unsaved and path.resolve() in self._unsaved):
            return True
        return os.path.isfile(path)  # noqa: PTH113

    def read(self, path: Path, most: int = limits.FILE_BYTES, within: Path | None = None) -> bytes:
        """The file's bytes, or standard input's for `-`. A game's lie `within` it. Raises `Mistake`."""
        within = within or self._within
        try:
            if (text := self._text_for(path)) is not None:
                data = text.encode(errors="surrogatepass")
            elif self._unsaved and path.resolve() in self._unsaved:
                data = self._unsaved[path.resolve()]
            elif str(path) == STDIN:
                if sys.stdin is None:
                    raise Mistake("standard input is closed", "pipe a file in, or name one", "no-file")
                data = self._piped = self._piped or sys.stdin.buffer.read(most + 1)
            else:
                self.note(path)
                if within and not is_inside(path, within):
                    raise Mistake("this leads outside the folder", "copy the file in", "outside-folder")
                with path.open("rb") as file:
                    data = file.read(most + 1)
        except FileNotFoundError:
            cause = "there is no such file or folder"
            raise Mistake(cause, "check the spelling of its name", "no-file") from None
        except OSError as error:
            cause = f"the file cannot be read ({error.strerror})"
            raise Mistake(cause, "name a file that you may open", "no-file") from None
        if len(data) > most:
            cause = f"the file is over {most // limits.MEGABYTE} MB"
            raise Mistake(cause, "split it, or make it smaller", "limit")
        return data

    @property
    def paths(self) -> list[Path]:
        return list(self._states)

    def have_changed(self) -> bool:
        """Whether any has been saved, made or removed since it was noted."""
        return any(stamp(path) != state for path, state in self._states.items())

    def among(self, paths: list[Path]) -> list[Path]:
        """Returns those of `paths` that were read, under any name."""
        read = set(filter(None, map(_identity, self._states)))
        return [path for path in paths if _identity(path) in read]


def _identity(path: Path) -> object:
    if not path.is_file():
        return None
    found = path.stat()
    # Some network drives number no file.
    return (found.st_dev, found.st_ino) if found.st_ino else path.resolve()
