"""Lines of Markdown that are read on trial: if one leads to an error, it is text again, with a warning.

Format 1 printed such lines as text, and what it built must still build.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from printgen.support.problems import Position, Problem, ProblemError, Problems

T = TypeVar("T")
MOST_TRIES = 4  # one error may hide another


class NearMiss(NamedTuple):
    """A line that seems to be more than text."""

    at: Position
    seems: str  # to be this. Empty if it is so unsure that being wrong is not worth a warning
    mend: str


@dataclass
class Trial:
    """One reading of an adventure's files."""

    as_text: frozenset[Position] = frozenset()
    read: list[NearMiss] = field(default_factory=list)
    keeps_pages: bool = True  # until the files prove not to
    has_places: bool = False  # whether a `Page:` or a `Spot:` was met

    def allows(self, at: Position, seems: str = "", mend: str = "") -> bool:
        if at not in self.as_text:
            self.read.append(NearMiss(at, seems, mend))
        return at not in self.as_text


def _blamed(trial: Trial, errors: list[Problem]) -> dict[NearMiss, Problem]:
    by_line = {(error.file, error.line): error for error in reversed(errors)}
    return {each: by_line[each.at[:2]] for each in trial.read if each.at[:2] in by_line}


def _warn(given_up: dict[NearMiss, Problem], problems: Problems) -> None:
    for (at, seems, mend), error in given_up.items():
        if seems:
            why, how = error.cause_and_mend()
            elsewhere = "" if (error.file, error.line) == at[:2] else f"on line {error.line}, "
            cause = f"this looks like {seems}, but is printed as text, since {elsewhere}{why}"
            problems.warning(at, error.code, cause, replace(how, words=f"{how.words.rstrip('.')} ({mend})"))


def on_trial(read: Callable[[Trial, Problems], T], problems: Problems) -> T:
    """`read` raises `ProblemError`, and so does this if the fault is not a near miss's."""
    given_up: dict[NearMiss, Problem] = {}

    def attempt(as_text: dict[NearMiss, Problem]) -> tuple[T | None, Trial, Problems]:
        result, trial, found = None, Trial(frozenset(each.at for each in as_text)), Problems()
        with found.gathering():
            result = read(trial, found)
        _warn(as_text, found)
        return result, trial, found

    for _ in range(MOST_TRIES):
        result, trial, found = attempt(given_up)
        errors = [each for each in found if each.severity == "error"]
        if not (blamed := _blamed(trial, errors)):
            break
        given_up |= blamed
    if result is None and trial.read:
        # The error may show elsewhere, as when a room's exit disagrees with another's.
        without_any, _, found_without = attempt(dict.fromkeys(trial.read, errors[0]) | given_up)
        if without_any is not None:
            result, found = without_any, found_without
    problems.extend(found)
    if result is None:
        raise ProblemError(problems)
    return result
