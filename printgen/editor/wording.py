"""Words problems for the page. It has buttons where a terminal has flags and commands."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from printgen.editor.requests import Json
from printgen.games.registry import GAME_FILE
from printgen.support import bundled
from printgen.support.mends import IN_DOUBTS, Fix, Mend
from printgen.support.problems import Mistake, Problem, counted

_QUOTED = re.compile(r'"[^"]*"')
_LABELS = {
    "waive": "Overrule it",
    "import-with": "Import again…",
    "advance": "Raise the party…",
    "fit": "Fit the slot…",
}
_PAPERS = {"a4": "A4", "a3": "A3", "a5": "A5"}


def name_in(folder: Path, file: str | None) -> str | None:
    """Returns the name of a file's tab, or None if it has none, as bundled content has not."""
    if file and Path(file).name == GAME_FILE and not Path(file).is_relative_to(bundled.CONTENT):
        return GAME_FILE if Path(file).parent == folder or not (folder / GAME_FILE).exists() else None
    prefix = os.path.join(folder, "")  # noqa: PTH118
    return file.removeprefix(prefix) if file and file.startswith(prefix) else None


def words_of(said: str | Mend) -> str:
    """A doubt that was written in a terminal may name a flag."""
    words = said.words if isinstance(said, Mend) else said
    for mend in IN_DOUBTS:
        words = words.replace(mend.in_a_terminal, mend.words)
    return words


def mistake_words(mistake: Mistake) -> str:
    """A mistake's cause and mend, as one line."""
    return f"{mistake.cause}; {words_of(mistake.mend)}"


def _label(fix: Fix) -> str:
    if fix.kind == "replace":
        return f"Change it to {fix.value}"
    if fix.kind == "leave-out":
        return f"Leave out the {fix.subject}"
    if fix.kind == "roll":
        return f"Roll {counted(int(fix.value), 'more pregen')}"
    if fix.kind in _LABELS:
        return _LABELS[fix.kind]
    if fix.subject == "paper":
        return f"Use {_PAPERS.get(fix.value, fix.value.title())} paper"
    return f"Set the {fix.subject} to {fix.value}"


def fixes_in(doubt: str) -> list[Json]:
    """The buttons for the mends that a doubt names."""
    return [fix for mend in IN_DOUBTS if mend.words in doubt for fix in _fixes_of(mend)]


def _fixes_of(mend: Mend) -> list[Json]:
    return [fix._asdict() | {"label": _label(fix)} for fix in mend.fixes]


def problem(found: Problem, folder: Path) -> Json:
    """Problems that differ only in a name or a place share their `likeness`, and are said once."""
    prefix = os.path.join(folder, "")  # noqa: PTH118
    cause, mend = found.cause_and_mend()
    cause, how = (words_of(each).replace(prefix, "") for each in (cause, mend))
    return {
        "file": name_in(folder, found.file),
        "line": found.line,
        "column": found.column,
        "severity": found.severity,
        "code": found.code,
        "message": f"{cause}; {how}" if how else cause,
        "cause": cause,
        "mend": how,
        "fixes": _fixes_of(mend),
        "subject": "".join(_QUOTED.findall(cause)[:1]),
        "likeness": f"{found.severity} {found.code} {_QUOTED.sub('', cause)} {how}",
    }


def problems(found: Iterable[Problem], folder: Path) -> list[Json]:
    """Each problem as the page lists it."""
    return [problem(each, folder) for each in found]
