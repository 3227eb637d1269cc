"""Puts an import into the GM's folder. Texts that it replaces go to the history, and all else stays."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath

from printgen.adventure.loading.documents import content_files
from printgen.editor.folder import Folder
from printgen.model.names import numbered
from printgen.support import limits
from printgen.support.problems import Mistake


@dataclass(frozen=True)
class Replacement:
    """What an import did to the folder."""

    folder: Folder
    added: Mapping[str, bytes]
    replaced: Mapping[str, bytes]

    def undo(self) -> None:
        """What has been typed since goes to the history. A picture that has been changed since stays."""
        folder = self.folder
        texts = [name for name in self.added if folder.may_edit(name)]
        folder.exchange(self.replaced, [*texts, *self.replaced])
        for name in self.added.keys() - texts:
            if _holds(folder, name, self.added[name]):
                with suppress(OSError):
                    (folder.path / name).unlink()
                    if "/" in name:
                        (folder.path / name).parent.rmdir()


def _holds(folder: Folder, name: str, data: bytes) -> bool:
    try:
        return folder.inputs().read(folder.path / name, limits.MODULE_BYTES) == data
    except Mistake:
        return False


def _free_name(folder: Folder, name: str, files: Mapping[str, bytes]) -> str:
    """A file that is there with these very bytes will do."""
    path = PurePosixPath(name)
    for other in (str(path.with_stem(stem)) for stem in numbered(path.stem, "-")):
        is_free = not os.path.lexists(folder.path / other) or _holds(folder, other, files[name])
        if is_free and (other == name or other not in files):
            break
    return other


def _put_in(folder: Folder, files: Mapping[str, bytes], old: list[str]) -> Replacement:
    """An old text in the history may need the old pictures, so it is the new ones that are renamed."""
    names = {name: name if name in old else _free_name(folder, name, files) for name in files}
    others = {name.encode(): new.encode() for name, new in names.items() if new != name}
    named = re.compile(rb"(?<![\w./-])(?:%s)(?![\w-])" % b"|".join(map(re.escape, others)))
    added = {}
    for name, data in files.items():
        if names[name] in old or not os.path.lexists(folder.path / names[name]):
            may_name_one = others and folder.may_edit(name)
            added[names[name]] = named.sub(lambda found: others[found[0]], data) if may_name_one else data
    return Replacement(folder, added, folder.exchange(added, old))


def start_again(folder: Folder, files: Mapping[str, bytes]) -> Replacement:
    """Puts the files in place of the folder's adventure."""
    return _put_in(folder, files, [path.name for path in content_files(folder.path, folder.inputs())])


def add_to(folder: Folder, files: Mapping[str, bytes]) -> Replacement:
    """Puts the files beside the folder's adventure."""
    return _put_in(folder, files, [])
