import json
import os
import pty
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import printgen
from tests import reading
from tests.making import DWAIT, GITS, PRINTGEN, deck, git, write

# Runs printgen where no shared library can be loaded, as on a machine without Pango.
NO_PANGO = """
import cffi
def refuse(*_): raise OSError("cannot load library")
cffi.FFI.dlopen = refuse
from printgen.cli.main import run
run()
"""
# Ctrl-C lands in code that was compiled from a string, as it can while a dataclass is being imported.
CTRL_C_IN_EXEC = """
import signal
from printgen.cli.main import main, run
main.command("slow")(lambda: exec("signal.raise_signal(signal.SIGINT)"))
run()
"""


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "line", ["--help", "build --help", f"check --system {GITS}", f"odds --system {DWAIT}"]
)
def test_reading_never_imports_weasyprint(line):
    done = python("-X", "importtime", "-m", "printgen", *line.split())
    assert done.returncode == 0
    assert "click" in done.stderr
    assert "weasyprint" not in done.stderr


def test_without_pango_rendering_says_what_to_install():
    done = python("-c", NO_PANGO, "bookmark", "--no-cache")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.count("\n") == 1
    for words in ("(cannot load library)", "apt install libpango", "DYLD_FALLBACK", "WEASYPRINT_DLL_DIR"):
        assert words in done.stderr
    assert python("-c", NO_PANGO, "check", "--system", DWAIT).returncode == 0


@pytest.mark.parametrize(
    "line",
    [
        "build --paper napkin",
        "cards --bleed 3",
        "cards --back-offset 1",
        "pregens",
        f"pregens --system {GITS} --level 6",
        f"cards --system {GITS} -o a.yaml",
        "build --samples --watch",
        "init x",
    ],
)
def test_wrong_usage(run, line):
    assert "Error:" in run(line, 2).stderr


def test_strict_fails_on_a_warning(run):
    write(GITS, pregens=[git(gear=["Torch x9"])])
    assert run("check a.yaml").stderr == run("check a.yaml --strict", 1).stderr
    [problem] = json.loads(run("check --json").stdout)["problems"]
    assert list(problem) == ["file", "line", "column", "severity", "code", "message"]


def test_tables_show_names_as_typed(run):
    write(GITS, pregens=[git(name="[bold]Ada")], bestiary=["Orc"])
    rows = [" ".join(line.split()) for line in (run("stats").stdout + run("odds").stdout).splitlines()]
    assert {"[bold]Ada 2 1 12 +2 +2 0/7 30", "Orc 8 8"} <= set(rows)
    assert any(row.startswith("[bold]Ada Orc 58% 28%") for row in rows)


def test_flag_then_variable_then_file(run):
    write(GITS, packet={"paper": "a4"}, bestiary=["Orc"])
    widths = []
    for flag, variable in (("", None), ("", "a3"), ("--paper letter", "a3")):
        run(f"cards {flag}", env={"PRINTGEN_PAPER": variable})
        widths.append(reading.sizes("output/cards.pdf")[0][0])
    assert widths == [210, 297, 215.9]


def test_only_and_copies(run):
    write(GITS, bestiary=deck(3))
    run("cards --only beast001 --copies 4 --backs none")
    assert [reading.text("output/cards.pdf").count(f"Beast00{n}") for n in range(3)] == [0, 4, 0]
    assert 'did you mean "Beast002"' in run("cards --only Baest002", 1).stderr


def test_open(run, monkeypatch):
    shown = []
    monkeypatch.setattr("click.launch", shown.append)
    run("bookmark --open")
    assert shown == [str(Path("output/bookmark.pdf"))]


def test_a_target_that_cannot_be_written_leaves_all_files_as_they_were(run):
    run(f"build {write(GITS, pregens=[git()], bestiary=['Orc'])}")
    Path("output/a/sheets.pdf").unlink()
    Path("output/a/sheets.pdf").mkdir()
    before = {path: path.is_file() and path.read_bytes() for path in Path("output/a").iterdir()}
    said = run(f"build {write(GITS, pregens=[git()], bestiary=['Ogre'])}", 1).stderr
    assert "sheets.pdf: error: this file cannot be written" in said
    assert {path: path.is_file() and path.read_bytes() for path in Path("output/a").iterdir()} == before


def test_progress_shows_on_a_terminal_only():
    command, (terminal, line) = [*PRINTGEN, "bookmark", "--no-cache"], pty.openpty()
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=line, env=os.environ | {"TERM": "xterm"}
    ):
        os.close(line)
        shown = b""
        with suppress(OSError):
            while more := os.read(terminal, 4096):
                shown += more
    os.close(terminal)
    assert b"Printing" in shown
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""


def test_ctrl_c_exits_with_1_wherever_it_lands():
    Path("interrupted.py").write_text(CTRL_C_IN_EXEC)
    done = python("-m", "interrupted", "slow")
    assert (done.returncode, done.stderr.strip()) == (1, "Aborted!")


def test_the_python_interface():
    files, warnings = printgen.build(write(GITS, pregens=[git(gear=["Torch x9"])]), "pdfs")
    assert "Ada" in reading.text(files[0])
    assert [each.code for each in warnings] == ["overloaded"]
    with pytest.raises(printgen.ProblemError) as raised:
        printgen.stats(write(GITS, pregens=[git(bashing=9)]))
    assert raised.value.problems == printgen.check("a.yaml") != []
