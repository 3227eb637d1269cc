"""What a button of the editor does to one file."""

from collections.abc import Iterable
from typing import NamedTuple

from printgen.adventure.editing.splicing import Splice, spliced
from printgen.adventure.editing.typescript import Typescript


class Change(NamedTuple):
    """A file's new text. The cursor goes to `line`, or selects the first `placeholder` from there on."""

    file: str
    text: str
    line: int
    placeholder: str = ""
    remark: str = ""  # what the GM must be told of it


def change_of(
    script: Typescript, splice: Splice, placeholder: str = "", others: Iterable[Splice] = ()
) -> Change:
    """Makes the splices, and puts the cursor on the first."""
    start = splice.start + len(splice.text) - len(splice.text.lstrip())
    line = spliced(script.text, [splice]).count("\n", 0, start) + 1
    return Change(script.file, spliced(script.text, [splice, *others]), line, placeholder)
