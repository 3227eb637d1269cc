"""What the page is told of the history."""

from itertools import groupby, pairwise
from typing import Any

from printgen.editor.folder import Folder
from printgen.support.files.history import Version, landmarks
from printgen.support.files.text_files import text_of
from printgen.support.problems import Mistake

FEW = 60  # versions of one file. Past that, of a run of typing only the last is listed
A_PAUSE = 2  # seconds


def _worth_listing(versions: list[Version]) -> list[Version]:
    if len(versions) <= FEW:
        return versions
    wanted = landmarks(versions) | {
        version
        for version, following in pairwise(versions)
        if (following.when - version.when).total_seconds() > A_PAUSE
    }
    return sorted(wanted)


def listed(folder: Folder) -> dict[str, Any]:
    """Lists the versions, newest first, of each file that is in the folder or once was."""
    versions = sorted(folder.history.versions(), key=lambda each: each.name)
    files = {
        name: [
            {"id": each.path.name, "when": each.when.isoformat(), "origin": each.origin, "size": each.size}
            for each in reversed(_worth_listing(list(own)))
        ]
        for name, own in groupby(versions, key=lambda each: each.name)
        if folder.may_edit(name)
    }
    return {"files": files, "folder": str(folder.history.path)}


def text(folder: Folder, name: str, wanted: str) -> str:
    """Raises `Mistake`."""
    try:
        [version] = (each for each in folder.history.versions(name) if each.path.name == wanted)
        return text_of(version.path.read_bytes())
    except UnicodeError:
        raise Mistake("this version is not UTF-8 text", f"open {version.path} in a text editor") from None
    except (OSError, ValueError):
        raise Mistake("this version is no longer kept", "choose another") from None
