"""What the GM has dropped on the page. It is kept and tried in a temporary folder, and never in theirs."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from shutil import copytree, rmtree
from tempfile import TemporaryDirectory
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.documents import ADVENTURE, CAST, content_files
from printgen.adventure.pregens.party import USUAL_PARTY, Order, new_seed
from printgen.games.game import Game
from printgen.games.old_school.stat_block import AC_SCALES
from printgen.games.registry import BUNDLED
from printgen.jobs.importing import (
    chosen_in_a_drop,
    has_only_spreadsheets,
    has_pages_to_keep,
    import_entries,
    import_module,
)
from printgen.jobs.job import Job
from printgen.model.fields import choose, whole
from printgen.support import limits
from printgen.support.files.reading import MARKDOWN, Inputs
from printgen.support.mends import IN_DOUBTS, Mend
from printgen.support.problems import Mistake, Position, Problems

ENCODINGS = ("utf-8", "cp1252", "utf-16", "mac-roman")
LONGEST_NAME = 120  # bytes


@dataclass
class Attempt:
    """One import of a drop. If it failed, it has no `files`."""

    answers: dict[str, Any]
    problems: Problems
    files: dict[str, bytes] = field(default_factory=dict)
    account: list[str | Mend] = field(default_factory=list)
    adventure: Adventure | None = None
    adds_to_the_cast: bool = False  # as spreadsheets do, where a module starts again


def _plain(name: str) -> str:
    """No name of a browser's leads out of the folder, or is more than a file's on any system."""
    safe = "".join(char if char.isprintable() and char not in '\\:*?"<>|' else "_" for char in name)
    return safe.encode()[-LONGEST_NAME:].decode(errors="ignore").strip(". ") or "_"


def files_in(folder: Path) -> dict[str, bytes]:
    """Every file under a folder, by its path within it."""
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _reword_doubts(file: Path) -> None:
    data = file.read_bytes()
    for mend in IN_DOUBTS:
        data = data.replace(mend.in_a_terminal.encode(), mend.words.encode())
    file.write_bytes(data)


class Drop:
    """Some files, a folder or a zip."""

    def __init__(self) -> None:
        self._temporary = TemporaryDirectory(prefix="printgen-")
        self.root, self.mark = Path(self._temporary.name).resolve(), secrets.token_hex(8)
        self.dropped = self.root / "the drop"
        self.dropped.mkdir()
        self._seed, self._numbers, self._files, self._bytes = new_seed(), count(), 0, 0

    def close(self) -> None:
        """Deletes the temporary folder."""
        self._temporary.cleanup()

    def add(self, name: str, data: bytes) -> None:
        """`name` may have folders in it."""
        self._files, self._bytes = self._files + 1, self._bytes + len(data)
        if self._files > limits.DROPPED_FILES or self._bytes > limits.MODULE_BYTES:
            most = f"{limits.DROPPED_FILES:,} files or {limits.MODULE_BYTES // limits.MEGABYTE} MB"
            raise Mistake(f"this is over {most}", "drop only the module and its pictures", "limit")
        path = self.dropped.joinpath(*map(_plain, name.split("/")[-limits.NESTING :]))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        except OSError as error:
            raise Mistake(f"this cannot be taken in ({error.strerror})", "drop it by itself") from None

    @property
    def items(self) -> list[Path]:
        """The files and folders that were dropped."""
        return sorted(self.dropped.iterdir())

    def attempt(self, asked: Mapping[str, str], folder: Path, own: Game | None) -> Attempt:
        """`asked` has the GM's answers, and the rest are worked out. `own` is the game of the `folder`."""
        systems = {name: name for name in BUNDLED}
        if own and not own.is_bundled:
            systems[own.system_in(folder)] = str(own.folders[-1].resolve())
        system = choose(asked.get("system", ""), list(systems))
        made = self.root / f"attempt {next(self._numbers)}"
        for old in self.root.glob("attempt *"):
            rmtree(old)
        job = Job(self.items, systems[system], inputs=Inputs(within=self.root))
        attempt = Attempt({"system": system}, job.problems)
        with job.problems.gathering(), job.problems.catching(Position(str(self.dropped))):
            job.paths = chosen_in_a_drop(job, self.dropped, reads_all=bool(asked.get("all")))
            self._import(job, asked, attempt, made)
            attempt.files = files_in(made)
            with (read := Job([made], inputs=Inputs(within=self.root))).problems.gathering():
                attempt.adventure = read.load()
            if own and system not in BUNDLED:
                # The files were made elsewhere, and so have another path to the game.
                there, here = (own.system_in(each).encode() for each in (made, folder))
                for name in attempt.files.keys() & {ADVENTURE, CAST}:
                    attempt.files[name] = attempt.files[name].replace(there, here)
        # What was written for printgen says which game it is for.
        if "mixed-systems" in (each.code for each in job.problems) and not asked.get("is_again"):
            others = (
                self.attempt({**asked, "system": each, "is_again": "yes"}, folder, own) for each in systems
            )
            return next((each for each in others if each.adventure and not list(each.problems)), attempt)
        if attempt.adventure and attempt.adventure.game.is_bundled:
            attempt.answers["system"] = attempt.adventure.game.name
        return attempt

    def _import(self, job: Job, asked: Mapping[str, str], attempt: Attempt, made: Path) -> None:
        flags: dict[str, Any] = {
            "ac": choose(asked["ac"], AC_SCALES) if asked.get("ac") else None,
            "encoding": choose(asked.get("encoding") or ENCODINGS[0], ENCODINGS),
        }
        if own := self._own_yaml():
            copytree(own, made)
            attempt.account = ["This was written for printgen, so it is copied as it is."]
        elif has_only_spreadsheets(job):
            attempt.adds_to_the_cast = True
            text, account = import_entries(job, made, **flags)
            made.mkdir()
            (made / CAST).write_text(text, "utf-8")
            attempt.account = [account]
        else:
            levels = job.game().levels
            allowed = levels.allowed if levels else range(1, 2)
            level = whole(1, limits.STAT).read(asked["level"]) if asked.get("level") else None
            attempt.answers["levels"] = levels and list(allowed)
            if has_pages_to_keep(job):
                flags["keep_pages"] = attempt.answers["keep_pages"] = asked.get("keep_pages") != "false"
            order = Order(USUAL_PARTY, level and min(level, allowed[-1]), self._seed, None)
            attempt.account = import_module(job, order, made, **flags)
            _reword_doubts(made / ADVENTURE)

    def _own_yaml(self) -> Path | None:
        """Returns the folder of an adventure that is all in printgen's YAML. Import knows its Markdown."""
        [first, *others] = self.items
        folder = first if first.is_dir() and not others else self.dropped
        files = content_files(folder, Inputs(within=self.root))
        is_yaml = files and not any(file.suffix.lower() in MARKDOWN for file in files)
        if is_yaml:
            with (job := Job([folder], inputs=Inputs(within=self.root))).problems.gathering():
                job.load()
                return folder
        return None
