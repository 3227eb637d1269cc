"""Chooses what to read of some files that were handed over together, with nothing said of any."""

from pathlib import Path

from printgen.importing.readers.reading import is_a_document
from printgen.importing.readers.sources import DELIMITED, WORKBOOKS
from printgen.support.problems import Position, Problems


def chosen_in(folder: Path, problems: Problems, *, reads_all: bool) -> list[Path]:
    """Returns the paths to import. Unless it `reads_all`, a module in several forms is read in its best."""
    items = sorted(folder.iterdir())
    if len(items) == 1 and not items[0].is_dir():
        return items
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    sheets = [path for path in files if path.suffix.lower() in (*DELIMITED, *WORKBOOKS)]
    zips = [path for path in files if path.suffix.lower() == ".zip"]
    documents = list(filter(is_a_document, files))
    if sheets and not documents and not zips:
        return sheets
    for path in sheets:
        cause, mend = "this spreadsheet was not read with the module", "drop it by itself afterwards"
        problems.warning(Position(str(path)), "not-imported", cause, mend)
    if reads_all:
        return [*documents, *zips] or [folder]
    # A folder's own name may be the module's title.
    whole = items[0] if len(items) == 1 else folder
    return [whole, *zips] if documents or not zips else zips
