"""Gathers candidates into runs: those that are alike in form, and whose keys rise."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from printgen.importing.module.rooms.keys import Candidate, Ordinal, ordinals_of

WIDEST_GAP = 4  # between keys that still rise
MOST_OPEN = 12  # runs, that a candidate may join
LOOK_BACK = 200  # keys, for one that comes again
NO_HEADING = 9  # the rank of what is below every heading


@dataclass(eq=False)
class Run:
    """Candidates that count up together."""

    candidates: list[Candidate] = field(default_factory=list)
    ordinals: list[Ordinal] = field(default_factory=list)
    score: float = 0
    lead: float = 0  # what the words above it add to that

    @property
    def form(self) -> str:
        """How its candidates are set."""
        return self.candidates[0].form

    @property
    def series(self) -> str:
        """The kind of key that it counts in."""
        return self.ordinals[0].series

    @property
    def is_plain(self) -> bool:
        """Whether nothing but their keys sets its candidates off."""
        return self.form.startswith("plain")

    @property
    def is_of_parts(self) -> bool:
        """Whether its keys are like `6a` and `6b`."""
        return all(ordinal.suffix for ordinal in self.ordinals)

    @property
    def rank(self) -> int:
        """The level of its highest heading."""
        return min(candidate.paragraph.level or NO_HEADING for candidate in self.candidates)

    @property
    def first(self) -> int:
        """The index of its first candidate's paragraph."""
        return self.candidates[0].index

    @property
    def last(self) -> int:
        """The index of its last candidate's paragraph."""
        return self.candidates[-1].index

    def entry_at(self, index: int) -> int:
        """Returns how many of its candidates come before a paragraph."""
        return bisect(self.candidates, index, key=lambda candidate: candidate.index)

    def add(self, candidate: Candidate, ordinal: Ordinal) -> None:
        """Takes in a candidate, keeping them in the order of the text."""
        position = self.entry_at(candidate.index)
        self.candidates.insert(position, candidate)
        self.ordinals.insert(position, ordinal)


def _run_for(candidate: Candidate, runs: Sequence[Run]) -> tuple[Run, Ordinal] | None:
    """`runs` has the latest first."""
    ordinals = ordinals_of(candidate.key)
    alike = [run for run in runs if run.form == candidate.form]
    pairs = [(run, ordinal) for run in alike for ordinal in ordinals if run.series == ordinal.series]
    for run, ordinal in pairs:
        if ordinal.follows(run.ordinals[-1]):
            return run, ordinal
    for run, ordinal in pairs:
        if 0 < ordinal.number - run.ordinals[-1].number <= WIDEST_GAP:
            return run, ordinal
    # A page's layout may shuffle its rooms, and a tower may count down.
    for run, ordinal in pairs[:1]:
        may_come_later = ordinal.number > 1 or (run.ordinals[-1].number == 2 and len(run.candidates) > 2)
        if may_come_later and ordinal not in run.ordinals[-LOOK_BACK:]:
            return run, ordinal
    return None


def runs_of(candidates: Iterable[Candidate]) -> list[Run]:
    """Puts each candidate in a recent run that it goes on with, or else in a new one."""
    runs: list[Run] = []
    latest: list[Run] = []
    for candidate in candidates:
        if found := _run_for(candidate, latest):
            run, ordinal = found
        else:
            run, ordinal = Run(), min(ordinals_of(candidate.key), key=lambda each: each.number)
            runs.append(run)
        run.add(candidate, ordinal)
        latest = [run, *(other for other in latest if other is not run)][:MOST_OPEN]
    return runs


def missing_keys(runs: Sequence[Run]) -> list[str]:
    """Returns the keys that the numbering skips."""
    numbers: dict[str, set[int]] = {}
    for ordinal in (ordinal for run in runs for ordinal in run.ordinals):
        last = max(ordinal.number, ordinal.second)
        numbers.setdefault(ordinal.series, set()).update(range(ordinal.number, last + 1))
    missing = []
    for series, found in numbers.items():
        for low, high in pairwise(sorted(found)):
            letter = chr(ord("A") + low)
            # Maps keep I, O and S for other things, and E1 and E2 may stand for E.
            if series == "letters" and high - low == 2 and letter not in "IOS" and letter not in numbers:
                missing.append(letter)
            # Hexes and floors are numbered with jumps.
            elif not series.endswith(("letters", "roman")) and high - low <= WIDEST_GAP:
                missing += [f"{series}{number}" for number in range(low + 1, high)]
    return missing
