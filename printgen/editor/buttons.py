"""The buttons that put something in. The page makes each change itself, so that it can be undone."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from printgen.editor.folder import Folder
from printgen.editor.preview import Preview
from printgen.generating.additions import Additions, Change
from printgen.generating.party import new_seed
from printgen.job import Job
from printgen.loading.documents import content_files
from printgen.loading.load import load
from printgen.pictures.opening import open_picture
from printgen.pictures.picture import KINDS, SUFFIXES
from printgen.problems import Mistake, ProblemError, Problems, quoted

# These go by the text alone, and so can be added while it has an error.
_IN_ANY_TEXT = ("room", "table", "handout", "picture")
_MEND_FIRST = Mistake("the adventure has an error", "mend the problems that are listed, and try again")


def monsters(preview: Preview) -> list[dict[str, str]]:
    """The adventure's own, and then the game's."""
    if not (adventure := preview.adventure):
        raise _MEND_FIRST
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


def change(folder: Folder, preview: Preview, kind: str, asked: Mapping[str, str]) -> dict[str, Any]:
    saved = {str(path): folder.read(path.name) for path in content_files(folder.path, folder.inputs())}
    try:
        adventure = load([folder.path], None, Problems(), folder.inputs(), with_generator=True)
    except ProblemError:
        if kind not in _IN_ANY_TEXT or not preview.adventure:
            raise _MEND_FIRST from None
        adventure = preview.adventure
    texts = {file: each.text for file, each in saved.items() if not each.trouble}
    line = asked.get("line", "")
    additions = Additions(
        adventure, texts, str(folder.path / asked.get("file", "")), int(line) if line.isdecimal() else 1
    )
    rooms = {str(number): room for number, room in enumerate(adventure.encounters)}
    buttons: dict[str, Callable[[], Change]] = {
        "room": additions.room,
        "table": additions.table,
        "handout": additions.handout,
        "picture": lambda: additions.picture(asked.get("name", "")),
        "monster": lambda: additions.monster(asked.get("name", ""), rooms.get(asked.get("room", ""))),
        "pregen": lambda: additions.pregen(new_seed()),
        "reroll": lambda: additions.reroll(new_seed()),
    }
    if kind not in buttons:
        raise Mistake(f"there is no button {quoted(kind)}", "load the page again")
    made = buttons[kind]()
    return made._asdict() | {"file": Path(made.file).name, "revision": saved[made.file].revision}
