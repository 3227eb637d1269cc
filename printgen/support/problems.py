"""Users' mistakes, kept apart from bugs: each has a place, a cause and a mend. And the wording of those."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import InitVar, dataclass
from typing import Literal, NamedTuple

from printgen.support.mends import Mend

Severity = Literal["error", "warning"]


class Position(NamedTuple):
    """A place in a user's file. Lines and columns count from 1."""

    file: str | None = None
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None) or "printgen"


NOWHERE = Position()


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong. `message` gives the cause and, after a semicolon, the mend."""

    file: str | None
    line: int | None
    column: int | None
    severity: Severity
    code: str
    message: str
    # No field, since the fields are those of `check --json`. It is None if `message` says it all.
    mend: InitVar[Mend | None] = None

    def __post_init__(self, mend: Mend | None) -> None:
        object.__setattr__(self, "mend", mend)

    @classmethod
    def of(cls, severity: Severity, at: Position, code: str, cause: str, mend: str | Mend) -> "Problem":
        """Makes one from its parts, and keeps the mend for the editor."""
        return cls(*at, severity, code, f"{cause}; {mend}", mend if isinstance(mend, Mend) else Mend(mend))

    def cause_and_mend(self) -> tuple[str, Mend]:
        """Parts its message again."""
        mend: Mend = vars(self)["mend"] or Mend("")
        return self.message.removesuffix(f"; {mend}"), mend

    def __str__(self) -> str:
        return f"{Position(self.file, self.line, self.column)}: {self.severity}: {self.message} [{self.code}]"


class ProblemError(Exception):
    """The work cannot go on. `problems` holds all that was found, warnings too."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Mistake(ValueError):
    """A bad value, raised by code that does not know where the value came from."""

    def __init__(self, cause: str, mend: str | Mend, code: str = "bad-value") -> None:
        super().__init__(f"{cause}; {mend}")
        self.cause, self.mend, self.code = cause, mend, code


class WrongUsage(Exception):
    """Arguments that cannot go together, as only the loaded adventure shows."""


class Problems:
    """Gathers problems, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def add(self, severity: Severity, at: Position, code: str, cause: str, mend: str | Mend) -> None:
        """Reports a problem. One that is reported twice is shown once."""
        self._found[Problem.of(severity, at, code, cause, mend)] = None

    def error(self, at: Position, code: str, cause: str, mend: str | Mend) -> None:
        """Reports a problem that stops the printing."""
        self.add("error", at, code, cause, mend)

    def warning(self, at: Position, code: str, cause: str, mend: str | Mend) -> None:
        """Reports a problem that does not stop the printing."""
        self.add("warning", at, code, cause, mend)

    def mistake(self, at: Position, mistake: Mistake, severity: Severity = "error") -> None:
        """Reports a `Mistake`, now that its place is known."""
        self.add(severity, at, mistake.code, mistake.cause, mistake.mend)

    @contextmanager
    def catching(self, at: Position, subject: str = "") -> Iterator[None]:
        """Stops at a `Mistake`, and reports it as an error at that place. `subject` starts its cause."""
        try:
            yield
        except Mistake as mistake:
            self.error(at, mistake.code, f"{subject} {mistake.cause}".lstrip(), mistake.mend)

    def extend(self, problems: Iterable[Problem]) -> None:
        """Takes in problems that were gathered elsewhere."""
        self._found.update(dict.fromkeys(problems))

    @contextmanager
    def revising(self, revise: Callable[[Problem], Problem]) -> Iterator[None]:
        """Passes every problem through `revise` at the end, and then stops on any error."""
        with self.gathering():
            yield
        self._found = dict.fromkeys(map(revise, self._found))
        self.stop_on_error()

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Stops at a `ProblemError`, and keeps its problems with the rest."""
        try:
            yield
        except ProblemError as error:
            self.extend(error.problems)

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self._found)

    def stop_on_error(self) -> None:
        """Raises `ProblemError` if any is an error."""
        if self.failed:
            raise ProblemError(self)

    def __iter__(self) -> Iterator[Problem]:
        """Gives the problems in reading order, with those that belong to no file last."""

        def place(problem: Problem) -> tuple[bool, str, int, int]:
            return problem.file is None, problem.file or "", problem.line or 0, problem.column or 0

        return iter(sorted(self._found, key=place))


def refusal(at: Position, code: str, cause: str, mend: str | Mend) -> ProblemError:
    """The exception for a single error that ends the run."""
    return ProblemError([Problem.of("error", at, code, cause, mend)])


@contextmanager
def refusing(at: Position, subject: str = "") -> Iterator[None]:
    """Makes a `Mistake` the single error that ends the run. `subject` starts its cause."""
    try:
        yield
    except Mistake as mistake:
        raise refusal(at, mistake.code, f"{subject} {mistake.cause}".lstrip(), mistake.mend) from None


@contextmanager
def said_of(subject: str) -> Iterator[None]:
    """Starts the cause of any `Mistake` with these words."""
    try:
        yield
    except Mistake as mistake:
        raise Mistake(f"{subject} {mistake.cause}", mistake.mend, mistake.code) from None


def quoted(text: str) -> str:
    """A user's words as a message shows them: on one line, and short."""
    line = "".join(char if char.isprintable() else "?" for char in " ".join(text[:400].split()))
    return f'"{line if len(line) <= 80 else line[:77] + "..."}"'


def listed(words: Iterable[object], last: str = "or") -> str:
    """Returns `a, b or c`."""
    *rest, final = map(str, words)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def first_few(words: Sequence[object], most: int) -> str:
    """Returns `a, b and c`, or if there are too many, `a, b and 5 more`."""
    if len(words) > most:
        words = [*words[:most], f"{len(words) - most} more"]
    return listed(words, "and")


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves all but the first letter alone."""
    return text[:1].upper() + text[1:]


def unbroken_runs(numbers: Iterable[int]) -> list[list[int]]:
    """Parts 1, 2, 3, 7 into 1, 2, 3 and 7, to be worded as spans."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs


def counted(number: int, noun: str, plural: str = "") -> str:
    """Returns `1 room` or `1,200 rooms`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
