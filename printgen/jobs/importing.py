"""Other people's files as content. The job's `paths` are those files."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printgen.adventure.adventure import Adventure
from printgen.adventure.pregens.party import Order
from printgen.adventure.pregens.text import any_party
from printgen.importing.convert import convert
from printgen.importing.found import Choices
from printgen.importing.readers.sources import DELIMITED, WORKBOOKS
from printgen.jobs.job import Job
from printgen.support.files.saving import check_new_folder, save_folder
from printgen.support.mends import Mend
from printgen.support.problems import Problems

# What reads a whole module is slow to import, and stat blocks have no need of it.
if TYPE_CHECKING:
    from printgen.importing.proofs.proofs import Proofs


def _choices(job: Job, **flags: Any) -> Choices:
    return Choices(job.game(), inputs=job.inputs, **flags)


def has_only_spreadsheets(job: Job) -> bool:
    """Whether the files add to an adventure, and are not one."""
    return all(path.suffix.lower() in (*DELIMITED, *WORKBOOKS) for path in job.paths)


def chosen_in_a_drop(job: Job, folder: Path, *, reads_all: bool) -> list[Path]:
    """Chooses the `paths` to import, from files that were handed over together."""
    from printgen.importing.readers.loose_files import chosen_in

    return chosen_in(folder, job.problems, reads_all=reads_all)


def has_pages_to_keep(job: Job) -> bool:
    """Whether the module is one PDF, or has been saved as one too."""
    from printgen.importing.readers.reading import volumes_of

    usual, kept = (
        volumes_of(job.paths, _choices(job, keep_pages=keep), Problems()) for keep in (False, True)
    )
    if not len(kept) == len(usual) == 1:
        return False
    return kept[0].path.suffix.lower() == ".pdf" and kept[0].path.stem == usual[0].path.stem


def import_entries(job: Job, folder: Path, **flags: Any) -> tuple[str, str]:
    """Reads stat blocks and spreadsheets. Returns YAML for a file in `folder`, and an account of it."""
    return convert(job.paths, folder, _choices(job, **flags), job.problems)


def import_module(job: Job, order: Order, folder: Path, **flags: Any) -> list[str | Mend]:
    """Writes the module as an adventure, with a rolled party. Returns an account of it."""
    from printgen.importing.module.convert import convert_module

    check_new_folder(folder, force=job.force)
    choices = _choices(job, **flags)

    def roll_party(level: int, stated: int) -> list[list[str]]:
        rules = replace(job, paths=(), options={"level": stated}).load_for_rolling()
        return any_party(rules, replace(order, level=level, joins=True), job.problems)

    files, account = convert_module(job.paths, order.level, roll_party, folder, choices, job.problems)
    kept = save_folder(files, job.inputs)
    return [*account, kept] if kept else account


def proofs_of(adventure: Adventure, own: Sequence[str]) -> "Proofs":
    """The importer's help in proofreading. `own` names the monsters that the GM's files describe."""
    from printgen.importing.proofs.proofs import Proofs

    return Proofs(adventure, own)
