"""The adventure as it is saved just now, for one request to work on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.additions import Additions
from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.settings import with_rooms_in_play
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.documents import content_files
from printgen.editor.folder import Folder
from printgen.editor.requests import Json, number_in
from printgen.support.problems import Mistake, Problem, quoted


def in_turn(first: Sequence[Change], then: Sequence[Change]) -> list[Change]:
    """`then` were worked out from the texts of `first`, which still say where the cursor goes."""
    texts = {change.file: change.text for change in then}
    others = [change for change in then if change.file not in (each.file for each in first)]
    return [*others, *(change._replace(text=texts.get(change.file, change.text)) for change in first)]


def mend_first() -> Mistake:
    """The refusal for work that needs an adventure with no errors."""
    return Mistake("the adventure has an error", "mend the problems that are listed, and try again")


class Desk:
    """`asked` is the request's query. Its `file` and `line` are where the cursor is, or what was clicked."""

    def __init__(self, folder: Folder, asked: Mapping[str, str], changes: Sequence[Change] = ()) -> None:
        self._unsaved = {change.file: change.text for change in changes}
        self._job = folder.job(self._unsaved)
        self.folder, self.asked, self.problems = folder, asked, self._job.problems
        paths = content_files(folder.path, folder.inputs())
        self._saved = {str(path): folder.read(path.name) for path in paths}
        texts = {file: each.text for file, each in self._saved.items() if not each.trouble}
        self.file, self.line = str(folder.path / asked.get("file", "")), self.number("line") or 1
        self.additions = Additions(texts | self._unsaved, self.file, self.line)

    def after(self, changes: Sequence[Change]) -> "Desk":
        """The adventure as it would be."""
        return Desk(self.folder, self.asked, changes)

    def with_new_rooms_in_play(self, changes: Sequence[Change]) -> list[Change]:
        """These changes, and those that put any rooms that they add in play."""
        after, old = self.after(changes), {room.title for room in self.additions.rooms}
        new = [room.key or room.name for room in after.additions.rooms if room.title not in old]
        with suppress(Mistake):
            return in_turn(changes, with_rooms_in_play(list(after.scripts.values()), new) if new else [])
        return list(changes)

    def number(self, key: str) -> int:
        """A whole number that the page sent, or 0."""
        return number_in(self.asked, key)

    @property
    def scripts(self) -> Mapping[str, Typescript]:
        """The adventure's texts, by file."""
        return self.additions.scripts

    @property
    def script(self) -> Typescript:
        """The text that is open on the page."""
        if self.file not in self.scripts:
            raise Mistake(f"{quoted(Path(self.file).name)} is not part of the adventure", "open one that is")
        return self.scripts[self.file]

    @cached_property
    def adventure(self) -> Adventure | None:
        """As much of it as is sound. What is not is in `problems`."""
        return self._job.load_what_is_sound()

    @property
    def loaded(self) -> Adventure:
        """The `adventure`, for work that cannot do without one. Raises `Mistake`."""
        if not self.adventure:
            raise mend_first()
        return self.adventure

    def for_rolling(self, **options: str) -> Adventure:
        """The whole adventure, with the generator's lists. Raises `ProblemError`."""
        return self.folder.job(self._unsaved, **options).load_for_rolling()

    @property
    def errors(self) -> list[Problem]:
        """What stops the adventure from loading."""
        _ = self.adventure  # loading is what finds them
        return [each for each in self.problems if each.severity == "error"]

    def checked(self, changes: Sequence[Change]) -> "Desk":
        """Returns the adventure as it would be. Raises `Mistake` if that has a new error."""
        after, known = self.after(changes), {each.cause_and_mend()[0] for each in self.errors}
        for error in after.errors:
            if error.cause_and_mend()[0] not in known:
                raise Mistake(*error.cause_and_mend())
        return after

    def for_the_page(self, changes: Sequence[Change]) -> list[Json]:
        """The page makes each change itself, if its text is still that revision."""
        return [
            each._asdict() | {"file": Path(each.file).name, "revision": self._saved[each.file].revision}
            for each in changes
        ]
