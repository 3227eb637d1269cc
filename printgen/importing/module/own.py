"""An adventure that was written for printgen needs no guessing, and comes through as it is."""

import re
from collections.abc import Sequence
from pathlib import Path

from printgen.adventure.loading.documents import ADVENTURE, says_it_is_ours
from printgen.adventure.loading.load import load
from printgen.importing.found import Choices
from printgen.importing.readers.reading import Volume, text_of
from printgen.support.files.reading import MARKDOWN, YAML, Inputs
from printgen.support.problems import Mistake, Problems

_NAMED_FILE = re.compile(
    r"""(?im)(?:\]\(<?|\b(?:image|logo|css|file):\s*["']?)([^()<>"'\n,{}]{1,200}\.\w{2,4})\b"""
)
_FIELD = re.compile(r"(?m)^(?:Monsters|Maybe|Exits|To check|Key):|^```printgen")


def _opens(text: str, choices: Choices) -> bool:
    problems = Problems()
    with problems.gathering():
        load([], choices.system.name, problems, Inputs({ADVENTURE: text}))
    return not any(each.severity == "error" or each.code in ("label", "heading") for each in problems)


def own_files(volumes: Sequence[Volume], choices: Choices) -> dict[str, bytes]:
    """Returns its text, its YAML and its pictures, by their names. Of anyone else's module, nothing."""
    if len(volumes) != 1 or volumes[0].path.suffix.lower() not in MARKDOWN:
        return {}
    [(path, shelf)] = volumes
    try:
        text = text_of(volumes[0], choices, Problems())
        if says_it_is_ours(text.encode()):
            files = {ADVENTURE: shelf.read(path)}
        elif _FIELD.search(text) and not text.startswith("---") and _opens(text, choices):
            files = {ADVENTURE: f"---\nsystem: {choices.system.name}\n---\n{text}".encode()}
        else:
            return {}
        if (
            path.name == ADVENTURE
            or shelf.root != path.parent
            or len([each for each in shelf.files if each.suffix in MARKDOWN]) == 1
        ):
            beside = [
                file for file in shelf.files if file.parent == path.parent and file.suffix.lower() in YAML
            ]
            files |= {
                file.name: data
                for file in beside
                if re.search(rb"(?m)^(?:system|bestiary|pregens|gear):", data := shelf.read(file))
            }
        for data in list(files.values()):
            names = [
                name
                for name in _NAMED_FILE.findall(data.decode(errors="replace"))
                if not (Path(name).is_absolute() or ".." in name)
            ]
            files |= {name: shelf.read(path.parent / name) for name in names if shelf.has(path.parent / name)}
    except Mistake:
        return {}  # reading it as a module will say what is wrong
    return files
