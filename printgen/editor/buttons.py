"""The buttons that put something in. The page makes each change itself, so that it can be undone."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.additions import Additions, Change
from printgen.adventure.editing.drafts import TypedEntry
from printgen.adventure.loading.documents import content_files
from printgen.adventure.loading.load import load
from printgen.adventure.pregens.party import new_seed
from printgen.editor.folder import Folder, Saved
from printgen.editor.preview import Preview
from printgen.job import Job
from printgen.support.pictures.opening import open_picture
from printgen.support.pictures.picture import KINDS, SUFFIXES
from printgen.support.problems import Mistake, ProblemError, Problems, quoted


def _mend_first() -> Mistake:
    return Mistake("the adventure has an error", "mend the problems that are listed, and try again")


def _adventure(folder: Folder) -> Adventure | None:
    try:
        return load([folder.path], None, Problems(), folder.inputs(), with_generator=True)
    except ProblemError:
        return None


def monsters(folder: Folder, preview: Preview) -> list[dict[str, str]]:
    """The adventure's own, and then the game's."""
    adventure = _adventure(folder) or preview.adventure
    if not adventure:
        raise _mend_first()
    system = adventure.system
    known = {each.name: each for each in (*adventure.bestiary, *Job([], system.name).load().bestiary)}
    known |= {each.name: each for each in adventure.bestiary}
    return [{"name": name, "brief": system.monster_view(each).brief} for name, each in known.items()]


def add_picture(folder: Folder, name: str, data: bytes) -> str:
    """Returns its name in the folder."""
    if Path(name).suffix.lower() not in SUFFIXES:
        raise Mistake(f"{quoted(name)} is not a picture", f"give a {KINDS}", "bad-picture")
    open_picture(Path(name), data)
    return folder.add_picture(name, data)


def _additions(folder: Folder, asked: Mapping[str, str]) -> tuple[Additions, dict[str, Saved]]:
    saved = {str(path): folder.read(path.name) for path in content_files(folder.path, folder.inputs())}
    texts = {file: each.text for file, each in saved.items() if not each.trouble}
    file, line = str(folder.path / asked.get("file", "")), asked.get("line", "")
    return Additions(texts, file, int(line) if line.isdecimal() else 1), saved


def _mark(number: int, room: TypedEntry) -> str:
    """The page names a room by its mark, which does not match if the rooms have changed meanwhile."""
    return f"{number} {room.title}"


def rooms(folder: Folder, asked: Mapping[str, str]) -> list[dict[str, Any]]:
    additions, _ = _additions(folder, asked)
    return [
        {"mark": _mark(number, room), "title": room.title, "has_cursor": room == additions.room_in_hand}
        for number, room in enumerate(additions.rooms)
    ]


def _room(additions: Additions, mark: str) -> TypedEntry | None:
    marked = {_mark(number, room): room for number, room in enumerate(additions.rooms)}
    if mark and mark not in marked:
        raise Mistake("the rooms have changed meanwhile", "try again")
    return marked.get(mark)


def change(folder: Folder, kind: str, asked: Mapping[str, str]) -> dict[str, Any]:
    """Works out a button's change. Only rolling needs an adventure with no error."""
    additions, saved = _additions(folder, asked)

    def sound_adventure() -> Adventure:
        if not (adventure := _adventure(folder)):
            raise _mend_first()
        return adventure

    buttons: dict[str, Callable[[], Change]] = {
        "room": additions.room,
        "table": additions.table,
        "handout": additions.handout,
        "picture": lambda: additions.picture(asked.get("name", "")),
        "monster": lambda: additions.monster(asked.get("name", ""), _room(additions, asked.get("room", ""))),
        "pregen": lambda: additions.pregen(sound_adventure(), new_seed()),
        "reroll": lambda: additions.reroll(sound_adventure(), new_seed()),
    }
    if kind not in buttons:
        raise Mistake(f"there is no button {quoted(kind)}", "load the page again")
    made = buttons[kind]()
    return made._asdict() | {"file": Path(made.file).name, "revision": saved[made.file].revision}
