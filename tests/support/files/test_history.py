"""Earlier versions are kept, and no save falls between a check and a rename."""

import os
import random
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

import pytest

from printgen.editor.folder import ChangedOutside, Folder
from printgen.support.files import part_files, swapping
from printgen.support.files.history import History
from printgen.support.files.saving import write_all
from tests.making import DWAIT, GITS

MODULE = "THE BARROW\nAn adventure for characters of level 2.\n\n1. STAIRS: Dust.\n2. TOMB: Old Nan knits.\n"
FILE = Path("a.md")


def kept(folder=".", name=None):
    return [version.path.read_text() for version in History(Path(folder)).versions(name)]


def in_place(text):
    FILE.write_text(text)


def by_rename(text):
    Path("spare").write_text(text)
    Path("spare").replace(FILE)


def test_old_versions_are_thinned_and_those_before_a_loss_stay():
    history, now = History(Path()), datetime.now(UTC)
    start = now - timedelta(days=3)
    texts = ["x" * length for length in range(1, 300)] + ["short"] + ["y" * length for length in range(6, 50)]
    for second, text in enumerate(texts):
        history.keep("a.md", text.encode(), "typed", start + timedelta(seconds=second))
    recent = [f"{texts[-1]}{number}" for number in range(10)]
    for text in recent:
        History(Path()).keep("a.md", text.encode(), "typed")
    assert {"x" * 299, *recent} <= set(kept())
    assert len(kept()) <= len(recent) + 3


def test_all_folders_together_keep_to_the_limit_and_each_file_keeps_its_last():
    History(Path("other"), 10_000).keep("b.md", b"the only copy", "found")
    history = History(Path(), 10_000)
    for number in range(100):
        history.keep("a.md", b"%03d" % number * 100, "found")
        files = [path for path in Path(os.environ["PRINTGEN_DATA_DIR"]).rglob("*") if path.is_file()]
        assert sum(path.stat().st_size for path in files) <= 10_000
    assert (kept()[-1], kept("other")) == ("099" * 100, ["the only copy"])
    assert len(kept()) > 20


@pytest.mark.parametrize("write", [in_place, by_rename])
def test_a_save_by_another_program_at_any_step_of_ours_is_in_the_file_or_the_history(write):
    """The other program gets in before each line of our saving in turn."""
    for step in count():
        mine, theirs, lines = f"mine {step}", f"theirs {step}", count()
        in_place(f"old {step}")
        folder = Folder(Path())
        revision = folder.read("a.md").revision

        def trace(frame, event, _, step=step, lines=lines, theirs=theirs):
            if frame.f_code.co_filename.endswith(("swapping.py", "folder.py", "part_files.py")):
                if event == "line" and next(lines) == step:
                    write(theirs)
                return trace
            return None

        usual = sys.gettrace()
        sys.settrace(trace)
        try:
            folder.save("a.md", mine, revision)
        except ChangedOutside:
            assert FILE.read_text() != mine
        finally:
            sys.settrace(usual)
        folder.close()
        if next(lines) <= step:
            break
        assert {f"old {step}", mine, theirs} <= {FILE.read_text(), *kept()}, step
    assert step > 30


def test_a_program_that_had_the_file_open_all_along_loses_nothing():
    in_place("old")
    folder = Folder(Path())
    with FILE.open("r+") as theirs:
        folder.save("a.md", "mine", folder.read("a.md").revision)
        theirs.write("theirs")
    folder.files()
    assert (FILE.read_text(), kept(), len(folder.told)) == ("mine", ["old", "mine", "theirs"], 1)


WRITER = """
import os, random, time
for number in range(150):
    with open("spare", "w") as file:
        file.write(f"theirs {number}")
    os.replace("spare", "a.md")
    # It never writes over its own last save, which no one could help.
    while open("a.md").read() == f"theirs {number}":
        time.sleep(0.0005)
    time.sleep(random.Random(number).uniform(0, 0.004))
"""


def test_a_writer_that_races_the_autosave():
    in_place("old")
    folder, mine, luck = Folder(Path()), [], random.Random(1)
    with subprocess.Popen([sys.executable, "-c", WRITER]) as writer:
        while writer.poll() is None:
            mine.append(f"mine {len(mine)} {luck.random()}")
            try:
                folder.save("a.md", mine[-1], folder.read("a.md").revision)
            except ChangedOutside:
                continue
    folder.close()
    assert writer.returncode == 0
    assert {*mine, *(f"theirs {number}" for number in range(150))} - {FILE.read_text(), *kept()} == set()


def test_without_an_exchange_the_check_is_made_at_the_last_moment(monkeypatch):
    monkeypatch.setattr(swapping, "exchange", lambda *_: False)
    in_place("old")
    folder = Folder(Path())
    revision = folder.save("a.md", "mine", folder.read("a.md").revision)
    monkeypatch.setattr("os.fsync", lambda _: in_place("theirs"))
    with pytest.raises(ChangedOutside):
        folder.save("a.md", "mine again", revision)
    assert (FILE.read_text(), set(kept())) == ("theirs", {"old", "mine", "mine again", "theirs"})


def test_force_keeps_what_it_replaces_and_says_where(run):
    Path("in.txt").write_text(MODULE)
    for line, path in [
        (f"import in.txt --as adventure --system {DWAIT} -o game", Path("game/adventure.md")),
        (f"pregens --system {GITS} -o party.yaml", Path("party.yaml")),
    ]:
        run(line)
        path.write_text(edited := f"{path.read_text()}\n# My own words.\n")
        said = run(f"{line} --force").output
        assert "My own words" not in path.read_text()
        assert kept(path.parent, path.name) == [edited]
        assert str(History(path.parent).versions(path.name)[0].path) in said


def test_nothing_is_replaced_that_cannot_be_kept(run, monkeypatch):
    Path("party.yaml").write_text("# Mine")
    monkeypatch.setenv("PRINTGEN_DATA_DIR", "party.yaml")
    said = run(f"pregens --system {GITS} -o party.yaml --force", 1).stderr
    assert ("cannot be kept in the history" in said, Path("party.yaml").read_text()) == (True, "# Mine")


def test_the_part_files_of_a_killed_run_are_swept_up_and_those_of_a_live_one_stay():
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        pass
    live = f".printgen-{os.getpid()}-{'0' * 16}.part"
    for name in (f".printgen-{ended.pid}-{'0' * 16}.part", live, "film.part"):
        Path(name).touch()
    write_all({FILE: b"new"})
    assert {path.name for path in Path().iterdir()} == {"a.md", live, "film.part"}


def test_a_rename_is_tried_again_while_a_reader_has_the_file(monkeypatch):
    refusals, usual = [PermissionError(13, "Access is denied")] * 3, os.replace

    def replace(*paths):
        if refusals:
            raise refusals.pop()
        usual(*paths)

    monkeypatch.setattr(part_files.time, "sleep", lambda _: None)
    monkeypatch.setattr(os, "replace", replace)
    write_all({FILE: b"new"})
    assert (FILE.read_text(), refusals) == ("new", [])
