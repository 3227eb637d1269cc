import json
from pathlib import Path

import pytest

import printgen
from printgen.editor.desk import Desk
from printgen.editor.folder import Folder
from printgen.editor.proofreading.answers import answered
from printgen.editor.proofreading.steps import Steps


class Proofreader:
    """Asks and answers as the page does, with no browser."""

    def __init__(self, path):
        self.path, self.folder = path, Folder(path)

    def steps(self, **asked):
        return Steps(Desk(self.folder, asked))

    def answer(self, kind, step=-1, where=(), **said):
        body = json.dumps({"kind": kind, "step": step, "title": self.steps().told(step)["title"], **said})
        answer = answered(Desk(self.folder, dict(where)), body.encode(), None)
        for change in answer["changes"]:
            (self.path / change["file"]).write_text(change["text"])
        return answer

    def text(self, name="a.md"):
        return (self.path / name).read_text()

    @property
    def rooms(self):
        return printgen.stats(self.path)["encounters"]

    @property
    def complaints(self):
        return [each.message for each in printgen.check(self.path) if each.code not in ("draft", "to-check")]


@pytest.fixture
def reading():
    def reading(**files):
        Path("game").mkdir(exist_ok=True)
        for name, text in files.items():
            Path("game", name.replace("_", ".")).write_text(text)
        return Proofreader(Path("game").resolve())

    return reading
