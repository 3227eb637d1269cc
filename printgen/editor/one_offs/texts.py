"""Turns each form into the YAML that a GM could have typed, and knows which field gave each line."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from printgen.adventure.editing.additions import Additions
from printgen.adventure.editing.cast import new_entry
from printgen.adventure.loading.syntax import writing
from printgen.adventure.pregens.party import Order, new_seed
from printgen.games.old_school.stat_block import AC_SCALES
from printgen.jobs.importing import import_entries
from printgen.jobs.job import Job
from printgen.jobs.rolling import roll
from printgen.model.fields import choose, whole
from printgen.support import limits
from printgen.support.files.reading import Inputs
from printgen.support.problems import Mistake, Problem, Problems, quoted

MOST_PREGENS = 24
MOST_BOOKMARKS = 200


class Asked(BaseModel):
    """A form as it stands. Numbers are text, so that a bad one is refused in our words."""

    kind: Literal["pregens", "bookmarks", "cards"]
    system: str
    options: dict[str, str] = {}  # as `packet` has them
    count: str = ""
    level: str = ""
    names: bool = True
    seed: str = "1"
    party: str = ""  # as it was last rolled, or nothing to roll it
    reroll: int | None = None  # which of that party
    club: dict[Literal["name", "text", "url", "logo"], str] = {}
    ticked: list[str] = []
    pasted: str = ""
    ac: str = ""
    made: list[dict[str, str]] = []  # each has a name, numbers and a trick


class Refused(Exception):
    """A value that cannot be used, and its field."""

    def __init__(self, field: str, mistake: Mistake) -> None:
        self.field, self.mistake = field, mistake


@contextmanager
def _in_field(field: str) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise Refused(field, mistake) from None


class Texts:
    """The files of one form. Raises `Refused`, or `ProblemError` with its problems in `problems` too."""

    def __init__(self, asked: Asked, system: str, folder: Path) -> None:
        self.asked, self.system, self.folder, self.problems = asked, system, folder, Problems()
        self.game = Job(system=system).game()
        self.files: dict[str, str] = {}
        self.copies: int | None = None
        self._fields: dict[tuple[str, int], str] = {}  # by a file's name and a line, or 0 for all of it

    def field_of(self, problem: Problem) -> str:
        """The field of the form that gave a problem's line."""
        name = Path(problem.file or "").name
        return self._fields.get((name, problem.line or 0)) or self._fields.get((name, 0), "")

    def inputs(self, pictures: Mapping[str, bytes] = {}) -> Inputs:
        """The texts and pictures, as a job reads them with no disk."""
        texts = {str(self.folder / name): text for name, text in self.files.items()}
        return Inputs(texts, self.folder, {self.folder / name: data for name, data in pictures.items()})

    def _write(self, name: str, parts: Sequence[tuple[str, Sequence[str]]]) -> None:
        """Each part is a field, and its lines."""
        lines = writing.document([], {"system": self.game.system_in(self.folder)}, {}).splitlines()
        for field, own in parts:
            for line in own:
                lines.append(line)
                self._fields[name, len(lines)] = field
        self.files[name] = "\n".join(lines) + "\n"

    def _count(self, most: int) -> int:
        try:
            return int(whole(1, most).read(self.asked.count))
        except Mistake:
            cause = f"there cannot be {quoted(self.asked.count)}"
            raise Refused("count", Mistake(cause, f"give a number from 1 to {most}")) from None

    def _rolled(self, file: Path) -> str:
        level, levels = None, self.game.levels
        if levels:
            with _in_field("level"):
                level = whole(levels.allowed[0], levels.allowed[-1]).read(self.asked.level)
        order = Order(self._count(MOST_PREGENS), level, self.asked.seed, self.asked.names)
        text = roll(Job(system=self.system, problems=self.problems), order, file)[1]
        # By this, one that is rolled again has the same level.
        return f"{text}\npacket:\n  level: {level}\n" if level is not None else text

    def pregens(self) -> None:
        """Writes the party that the form holds, or rolls one. One pregen may be rolled again."""
        file, asked = self.folder / "pregens.yaml", self.asked
        text = self.files[file.name] = asked.party or self._rolled(file)
        if asked.reroll is not None:
            adventure = Job(inputs=self.inputs(), problems=self.problems).load_for_rolling()
            for pregen in adventure.pregens[asked.reroll : asked.reroll + 1]:
                at = pregen.source.at
                additions = Additions({str(file): text}, at.file or "", at.line or 1)
                self.files[file.name] = additions.reroll(adventure, new_seed()).text

    def bookmarks(self) -> None:
        """Writes the club, and notes how many bookmarks are wanted."""
        self.copies = self._count(MOST_BOOKMARKS) if self.asked.count else None
        club = {key: value.strip() for key, value in self.asked.club.items() if value.strip()}
        lines = [(key, [f"    {key}: {writing.inline(value)}"]) for key, value in club.items()]
        self._write("club.yaml", [("", ["packet:", "  club:"]), *lines] if club else [])

    def _made(self, field: str, typed: Mapping[str, str]) -> list[str]:
        values: dict[str, Any] = {key: value.strip() for key, value in typed.items()}
        name, trick = values.pop("name", ""), values.pop("trick", "")
        with _in_field(field):
            return new_entry(self.game, name, values, {"trick": trick} if trick else {})

    def _pasted(self) -> str:
        file = self.folder / "pasted.txt"
        self._fields[file.name, 0] = self._fields["pasted.yaml", 0] = "pasted"
        job = Job([file], self.system, inputs=Inputs({str(file): self.asked.pasted}), problems=self.problems)
        with _in_field("ac"):
            scale = choose(self.asked.ac, AC_SCALES) if self.asked.ac else None
        return import_entries(job, self.folder, ac=scale)[0]

    def cards(self) -> None:
        """Writes the monsters that are ticked, made up or pasted."""
        asked = self.asked
        entries = [("ticked", [f"  - {writing.inline(name)}"]) for name in asked.ticked[: limits.MONSTERS]]
        for number, typed in enumerate(asked.made):
            if any(value.strip() for value in typed.values()):
                entries.append((f"made-{number}", self._made(f"made-{number}", typed)))
        if entries:
            self._write("cards.yaml", [("", ["bestiary:"]), *entries])
        if asked.pasted.strip():
            self.files["pasted.yaml"] = self._pasted()
