from pathlib import Path

import pytest

from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.load import load_what_is_sound
from printgen.support.files.reading import Inputs
from printgen.support.problems import Problems


class Game:
    """An adventure's folder, as the editor has it for one request."""

    def __init__(self, files):
        self.path = Path("game").resolve()
        self.path.mkdir(exist_ok=True)
        for name, text in files.items():
            (self.path / name).write_text(text)
        self._read()

    def _read(self):
        self.scripts = {
            str(path): Typescript(str(path), path.read_text()) for path in sorted(self.path.glob("*.[my]*"))
        }
        self.script, self.problems = next(iter(self.scripts.values())), Problems()
        self.adventure = load_what_is_sound(self.path, self.problems, Inputs())

    def make(self, *changes):
        """Returns the last one's text."""
        for change in changes:
            Path(change.file).write_text(change.text)
        self._read()
        return changes[-1].text

    @property
    def complaints(self):
        return [each.message for each in self.problems if each.code != "to-check"]

    def creatures(self, side, room=0):
        return {each.monster.name: str(each.number) for each in getattr(self.adventure.rooms[room], side)}


@pytest.fixture
def game():
    return lambda **files: Game({name.replace("_", "."): text for name, text in files.items()})
