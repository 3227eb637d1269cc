"""The one folder that the editor may read and write."""

import os
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from printgen.adventure.loading.documents import content_files, is_content
from printgen.adventure.loading.game.folder import is_a_game
from printgen.editor.wording import mistake_words
from printgen.games.registry import BUNDLED, CONTENT_FILES, GAME_FILE
from printgen.jobs.job import Job
from printgen.model.names import numbered, picture_stem
from printgen.support import limits
from printgen.support.files.history import History, Origin
from printgen.support.files.part_files import sweep
from printgen.support.files.reading import MARKDOWN, YAML, Inputs, is_inside, stamp
from printgen.support.files.saving import cannot_write, write_all
from printgen.support.files.swapping import Swapper
from printgen.support.files.text_files import bytes_of, text_of
from printgen.support.problems import Mistake, Position, Problems, quoted

EDITABLE = (*MARKDOWN, *YAML, ".css")
# A program that saves in place empties the file first, and one that keeps a backup moves it away.
SETTLES_IN, MOST_WAITS = 0.04, 5  # seconds; and times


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
    is_the_games: bool


class Typing(NamedTuple):
    """What our tabs have made of a file since it last came from outside."""

    base: str
    text: str
    revision: str


class ChangedOutside(Exception):
    """The file is no longer the one that the text to be saved began from."""


def _revision(data: bytes) -> str:
    return sha256(data).hexdigest()[:20]


class Folder:
    """An adventure's folder. Its methods raise `Mistake`, or `ProblemError` if the disk refuses."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path.resolve(), RLock()
        # The page asks several times a second, so a file is read again only once its stamp has changed.
        self._listed = lru_cache(maxsize=2 * limits.FILES)(self._list)
        self.history = History(self.path)
        self._swapper = Swapper(partial(self.keep, origin="found"), self._rescue)
        self.history_trouble = ""
        self.game: Path | None = None  # the `game.yaml` of the GM's own game, wherever that is
        self.told: list[str] = []  # what the GM must hear of, though no page asked
        self.typed: dict[str, Typing] = {}  # by each file's name, so that a page can be loaded again
        self._seen: dict[str, str] = {}  # each file's last revision
        sweep(self.path)

    def close(self) -> None:
        """Rescues, for the last time, what another program wrote to a file that a save displaced."""
        with self._lock:
            self._swapper.catch_up(is_last=True)

    def keep(self, name: str, data: bytes, origin: Origin) -> None:
        """Keeps a version in the history. If that fails, writing goes on, and the page says so."""
        self._file(name)  # refuses a name that is not the folder's
        try:
            self.history.keep(name, data, origin)
            self.history_trouble = ""
        except OSError as error:
            self.history_trouble = f"no history can be kept in {self.history.path} ({error.strerror})"

    def _rescue(self, name: str, data: bytes) -> None:
        self.keep(name, data, "found")
        self.told.append(f"another program saved {name} just as this page did. Its text is in the History")

    def inputs(self, unsaved: dict[str, str] | None = None) -> Inputs:
        """`unsaved` has texts that stand in for their files."""
        return Inputs(unsaved, within=self.path)

    def job(self, unsaved: dict[str, str] | None = None, **options: str) -> Job:
        """Makes a job for the adventure as it is saved, or as it would be."""
        return Job([self.path], None, options, inputs=self.inputs(unsaved))

    def _texts(self) -> list[Path]:
        with suppress(OSError):
            found = (path for path in self.path.iterdir() if path.suffix.lower() in EDITABLE)
            return sorted(path for path in found if not path.name.startswith(".") and path.is_file())
        return []

    def may_edit(self, name: str) -> bool:
        """Whether a name is that of a content file, in this folder and no other."""
        path = self.path / name
        is_plain = path.name == name and name.isprintable() and not name.startswith(".")
        return is_plain and path.suffix.lower() in EDITABLE and is_inside(path, self.path)

    @property
    def _game_elsewhere(self) -> Path | None:
        """It is the one file from outside that can be opened, unless one here has its name."""
        return None if os.path.lexists(self.path / GAME_FILE) else self.game

    def note_the_game(self, inputs: Inputs, *, is_sound: bool) -> bool:
        """Learns it from what a build has read. While the text has an error, the last stays.

        Returns whether it is another.
        """
        named = (path for path in inputs.paths if path.name == GAME_FILE)
        own = (path for path in named if path.parent not in BUNDLED.values())
        before, found = self.game, next((path for path in own if is_a_game(path.parent, Inputs())), None)
        self.game = found if found or is_sound else before
        return self.game != before

    def _file(self, name: str) -> Path:
        if name == GAME_FILE and (game := self._game_elsewhere):
            if not is_inside(game, game.parent.resolve()):
                raise Mistake("the game's file leads outside its folder", "copy it in", "outside-folder")
            return game
        if not self.may_edit(name):
            cause = f"{quoted(name)} is not a text file of this folder"
            raise Mistake(cause, "choose one that is", "outside-folder")
        return self.path / name

    def _list(self, path: Path, _stamp: object) -> Listed:
        is_left_out = path == self.game or not is_content(path, self.inputs())
        is_the_games = is_left_out and path.name in (GAME_FILE, *CONTENT_FILES)
        return Listed(path.name, self.read(path.name).revision, is_left_out, is_the_games)

    def files(self) -> list[Listed]:
        """The adventure's own first."""
        with self._lock:
            self._swapper.catch_up()
        paths = [path for path in self._texts() if self.may_edit(path.name)]
        paths = [*paths[: 2 * limits.FILES], *filter(None, [self._game_elsewhere])]
        found = (self._listed(path, stamp(path)) for path in paths)
        return sorted(found, key=lambda each: (each.is_left_out, each.name.lower().endswith(".css")))

    def has_adventure(self) -> bool:
        """Whether there is any content file here."""
        return self.path.is_dir() and bool(content_files(self.path, self.inputs()))

    def warn_of_links(self, problems: Problems) -> None:
        """Loading refuses YAML that is elsewhere, but takes Markdown that it cannot read for mere notes."""
        for path in self._texts():
            if path.suffix.lower() in MARKDOWN and not is_inside(path, self.path):
                cause = "this is a link to a file outside the folder, so the editor leaves it out"
                problems.warning(Position(str(path)), "outside-folder", cause, "copy the file in")

    def _read(self, name: str) -> tuple[Saved, bytes | None]:
        """Every version that is read goes into the history."""
        path = self._file(name)
        with self._lock:
            if not os.path.isfile(path):  # noqa: PTH113
                self._seen[name] = ""
                return Saved(""), None
            try:
                data = self.inputs().read(path, within=path.parent.resolve())
            except Mistake as mistake:
                return Saved(_revision(repr(stamp(path)).encode()), trouble=mistake_words(mistake)), None
            if data and self._seen.get(name) != _revision(data):
                self.keep(name, data, "found")
            self._seen[name] = _revision(data)
        try:
            return Saved(_revision(data), text_of(data)), data
        except UnicodeError:
            trouble = "the file is not UTF-8 text; save it again with the encoding UTF-8"
            return Saved(_revision(data), trouble=trouble), data

    def read(self, name: str) -> Saved:
        """A file's text and revision."""
        return self._read(name)[0]

    def read_settled(self, name: str) -> Saved:
        """Reads a file once any other program has finished writing it."""
        saved = self.read(name)
        if self.was_saved_here(name, saved):
            return saved
        for _ in range(MOST_WAITS):
            time.sleep(SETTLES_IN)
            before, saved = saved, self.read(name)
            if saved == before and saved.text:
                break
        return saved

    def was_saved_here(self, name: str, saved: Saved) -> bool:
        """Whether any of our tabs made this save. Such a save is never made from an older copy."""
        typed = self.typed.get(name)
        return typed is not None and typed.revision == saved.revision

    def overwritten(self) -> list[str]:
        """The files that another program has saved over typing, where no page has merged the two yet."""
        with self._lock:
            return [
                name for name, typed in self.typed.items() if self._seen.get(name) not in (typed.revision, "")
            ]

    def save(self, name: str, text: str, revision: str) -> str:
        """Returns the new revision. Raises `ChangedOutside` unless the file is still at `revision`."""
        with self._lock:
            path, (saved, old) = self._file(name), self._read(name)
            is_ours = self.was_saved_here(name, saved)
            if saved.revision and saved.text == text and not saved.trouble:
                if not is_ours:
                    self.typed.pop(name, None)
                return saved.revision
            if saved.revision != revision:
                self.keep(name, text.encode(), "unsaved")
                raise ChangedOutside
            if saved.trouble:
                raise Mistake(f"{quoted(name)} was not saved over", saved.trouble)
            data = bytes_of(text, old or b"")
            if len(data) > limits.FILE_BYTES:
                cause = f"the file would be over {limits.FILE_BYTES // limits.MEGABYTE} MB"
                raise Mistake(cause, "split it", "limit")
            is_saved = False
            try:
                is_saved = self._swapper.replace(path, data, old)
            except OSError as error:
                raise cannot_write(error, str(path), "close it if another program has it open") from None
            finally:
                self.keep(name, data, "typed" if is_saved else "unsaved")
            if not is_saved:
                self.read(name)
                raise ChangedOutside
            self._seen[name] = _revision(data)
            self.typed[name] = Typing(self.typed[name].base if is_ours else saved.text, text, _revision(data))
            return _revision(data)

    def _check_are_free(self, names: Iterable[str]) -> None:
        for name in names:
            if os.path.lexists(self.path / name) or not is_inside(self.path / name, self.path):
                raise Mistake(
                    f"{quoted(name)} is in this folder already", "move or rename it first", "exists"
                )

    def add(self, files: Mapping[str, bytes]) -> None:
        """Adds all of the files or none. Nothing is written over."""
        self.exchange(files, ())

    def exchange(self, files: Mapping[str, bytes], old: Sequence[str]) -> dict[str, bytes]:
        """Adds the files in place of the `old` texts, which go to the history first. Returns those."""
        with self._lock:
            there = [name for name in old if os.path.lexists(self._file(name))]
            replaced = {name: self.inputs().read(self._file(name)) for name in there}
            for name, data in replaced.items():
                self.keep(name, data, "replaced")
                if self.history_trouble:
                    raise Mistake(f"{self.history_trouble}, so nothing is replaced", "use an empty folder")
            self._check_are_free(files.keys() - there)
            stale = [self.path / name for name in replaced.keys() - files.keys()]
            write_all({self.path / name: data for name, data in files.items()}, stale)
            self.typed = {name: typed for name, typed in self.typed.items() if name not in (*files, *old)}
            return replaced

    def add_picture(self, name: str, data: bytes) -> str:
        """Adds a picture under a name that is free and needs no quotes, and returns that name."""
        for stem in numbered(picture_stem(name), "-"):
            path = self.path / f"{stem}{Path(name).suffix.lower()}"
            if not os.path.lexists(path):
                self.add({path.name: data})
                break
            with suppress(Mistake):
                if self.inputs().read(path, limits.PICTURE_BYTES) == data:
                    break
        return path.name
