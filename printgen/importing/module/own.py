"""An adventure that was written for printgen needs no guessing, and comes through as it is."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from printgen.adventure.loading.documents import ADVENTURE, says_it_is_ours
from printgen.adventure.loading.load import load
from printgen.adventure.loading.syntax import writing
from printgen.importing.found import Choices
from printgen.importing.readers.reading import Volume, text_of
from printgen.importing.readers.tidying import HAS_STATS
from printgen.support.files import text_files
from printgen.support.files.reading import MARKDOWN, YAML, Inputs
from printgen.support.problems import Mistake, Problems

_NAMED_FILE = re.compile(
    r"""(?im)(?:\]\(<?|\b(?:image|logo|css|file):\s*["']?)([^()<>"'\n,{}]{1,200}\.\w{2,4})\b"""
)
_FIELD = re.compile(r"(?m)^(?:Monsters|Exits): ")
_CONTENT = re.compile(r"(?m)^(?:system|bestiary|pregens|gear):")


def _is_in_our_grammar(text: str, choices: Choices) -> bool:
    """Without its settings, it must open with no complaint, and half of its rooms must use our fields."""
    if not _FIELD.search(text) or HAS_STATS.search(text) or text.startswith("---"):
        return False
    problems, rooms = Problems(), []
    with problems.gathering():
        rooms = list(load([], choices.game.system_in(Path()), problems, Inputs({ADVENTURE: text})).rooms)
    with_fields = [room for room in rooms if room.monsters or room.exits]
    is_sound = all(each.code in ("to-check", "no-file") for each in problems)
    return is_sound and 0 < len(rooms) <= 2 * len(with_fields)


def _yaml_beside(volume: Volume) -> Iterator[tuple[str, bytes]]:
    """Among other Markdown files, the YAML may be another adventure's."""
    path, shelf = volume
    is_alone = sum(file.suffix in MARKDOWN and file.parent == path.parent for file in shelf.files) == 1
    if not is_alone and path.name != ADVENTURE:
        return
    for file in shelf.files:
        if file.parent == path.parent and file.suffix.lower() in YAML:
            data = shelf.read(file)
            if _CONTENT.search(text_files.text_of(data, errors="replace")):
                yield file.name, data


def _named_in(data: bytes, volume: Volume) -> Iterator[tuple[str, bytes]]:
    for name in _NAMED_FILE.findall(text_files.text_of(data, errors="replace")):
        file = volume.path.parent / name
        if not Path(name).is_absolute() and ".." not in name and volume.shelf.has(file):
            yield name, volume.shelf.read(file)


def own_files(volumes: Sequence[Volume], folder: Path, choices: Choices) -> dict[str, bytes]:
    """Returns its text, its YAML and its pictures, by their names. Of anyone else's module, nothing."""
    if len(volumes) != 1 or volumes[0].path.suffix.lower() not in MARKDOWN:
        return {}
    [volume] = volumes
    try:
        text = text_of(volume, choices, Problems())
        if says_it_is_ours(text.encode()):
            files = {ADVENTURE: volume.shelf.read(volume.path)}
        elif _is_in_our_grammar(text, choices):
            system = writing.inline(choices.game.system_in(folder))
            files = {ADVENTURE: f"---\nsystem: {system}\n---\n{text}".encode()}
        else:
            return {}
        files.update(_yaml_beside(volume))
        for data in list(files.values()):
            files.update(_named_in(data, volume))
    except Mistake:
        return {}  # reading it as a module will say what is wrong
    return files
