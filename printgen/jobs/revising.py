"""Changes the GM's own files. The old text goes to the history first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.accepting import accepted, drafts_among
from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.files import Scripts, files_of, scripts_of
from printgen.adventure.editing.levelling import advances_to, with_party_raised, with_proposal
from printgen.adventure.editing.lines import line_now
from printgen.adventure.editing.rerolling import rolled_again
from printgen.adventure.pregens.advancing import Trainer
from printgen.adventure.pregens.party import Order
from printgen.adventure.tonight.proposal import Proposal, propose
from printgen.jobs.job import Job
from printgen.support.files.reading import Inputs
from printgen.support.files.saving import save_over
from printgen.support.problems import NOWHERE, Position, ProblemError, Problems, WrongUsage, refusal, refusing


def _quiet(job: Job) -> Job:
    """Its warnings would be of the text as it was. An error is raised with its problems all the same."""
    return replace(job, problems=Problems())


def _scripts(job: Job) -> Scripts:
    with refusing(NOWHERE):
        return scripts_of(job.paths or [Path()], job.inputs)


def _sound_files(job: Job, scripts: Scripts, changes: Sequence[Change]) -> dict[Path, bytes]:
    """Returns the changed files, once they are known to load."""
    files = files_of(changes, job.inputs)
    try:
        Job(job.paths, job.system, inputs=Inputs(unsaved=files)).load()
    except ProblemError as error:
        first = next(each for each in error.problems if each.severity == "error")
        at, texts = Position(first.file, first.line), {each.file: each.text for each in changes}
        if at.file in texts and at.line:
            # The GM has only the text as it was.
            at = Position(at.file, line_now(at.line, texts[at.file], scripts[at.file].text))
        cause = f"nothing was changed, since afterwards {first.cause_and_mend()[0]}"
        raise refusal(at, first.code, cause, "change that first, or take it out") from None
    return files


def _save(job: Job, adventure: Adventure, change: Callable[[Scripts], Sequence[Change]]) -> None:
    scripts = _scripts(job)
    with refusing(adventure.packet.source.at):
        changes = change(scripts)
    if not changes:
        job.told.append("No file needed changing.")
        return
    files = _sound_files(job, scripts, changes)
    job.told += [*(f"Changed {path}." for path in files), save_over(files)]


def fit_the_slot(
    job: Job, keep: Sequence[str], *, any_level: bool, write: bool
) -> tuple[Adventure, Proposal]:
    """Proposes tonight's game, for the table and the slot in the job's options, or else in the packet."""
    adventure = _quiet(job).load_for_rolling()
    proposal = propose(adventure, keep, any_level=any_level)
    if write:
        _save(job, adventure, lambda scripts: with_proposal(scripts, adventure, proposal))
    return adventure, proposal


def raise_party(job: Job, level: int | None, *, write: bool) -> list[str]:
    """Raises it to that level, or else to the packet's. Returns what was chosen for each pregen."""
    adventure = _quiet(job).load_for_rolling()
    if level is None and adventure.levels and adventure.level <= min(adventure.levels):
        raise WrongUsage("say with --level how far to --advance")
    wanted = adventure.level if level is None else level
    with refusing(NOWHERE):
        advances = advances_to(adventure, wanted)
    if write:
        _save(job, adventure, lambda scripts: with_party_raised(scripts, adventure, advances, wanted))
    return list(map(Trainer(adventure).in_words, advances))


def roll_again(job: Job, order: Order) -> list[Path]:
    """Rolls the adventure's whole party anew, where it stands."""
    adventure, scripts = job.load_for_rolling(), _scripts(job)
    files = _sound_files(job, scripts, rolled_again(scripts, adventure, order, job.problems))
    job.told.append(save_over(files))
    return list(files)


def accept_rooms(job: Job, rooms: Sequence[str]) -> tuple[int, list[Path]]:
    """Takes the draft mark out of those rooms, or of all. Returns how many had it, and their files."""
    drafts = drafts_among(_quiet(job).load().rooms, rooms)
    files = files_of(accepted(_scripts(job), drafts), job.inputs)
    save_over(files)
    return len(drafts), list(files)
