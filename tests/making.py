"""Content for tests to read."""

import json
import re
import subprocess
import sys
from pathlib import Path

import printgen
from printgen.support import bundled

GITS, DWAIT = SYSTEMS = ("dungeon-gits", "dwait")
SAMPLES = {
    GITS: bundled.CONTENT / "adventures" / "last-orders",
    DWAIT: bundled.CONTENT / "adventures" / "telling-the-bees",
}
PRINTGEN = [sys.executable, "-m", "printgen"]


def write(system, name="a.yaml", **sections):
    Path(name).write_text(json.dumps({"system": system, **sections}, ensure_ascii=False, indent=1), "utf-8")
    return name


def git(**changes):
    return {"name": "Ada", "bashing": 2, "not_bashing": 1, "knacks": ["Sneak", "Climb", "Lie"], **changes}


def monster(system, name="Thing", **changes):
    return {"name": name, **({"ds": 8, "hp": 7} if system == GITS else {"skill": 2, "defense": 3}), **changes}


def deck(count, **changes):
    return [monster(GITS, f"Beast{number:03}", **changes) for number in range(count)]


def words(count, stem="w"):
    """Each can be looked for on the page, and none is part of another."""
    return [f"{stem}{number}x" for number in range(count)]


def stats(system, **sections):
    return printgen.stats(write(system, **sections))


def codes(system, **sections):
    return [problem.code for problem in printgen.check(write(system, **sections))]


def complaints(result):
    """What a build said on standard error, but for its count of leaves."""
    return re.sub(r"(?m)^\w+\.pdf: \d+ lea.*\n", "", result.stderr)


def in_new_process(*arguments, **how):
    return subprocess.run(
        [*PRINTGEN, *map(str, arguments)], capture_output=True, text=True, check=False, **how
    )
