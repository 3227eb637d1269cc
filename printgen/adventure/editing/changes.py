"""What a button of the editor does to one file."""

from collections.abc import Iterable
from typing import NamedTuple

from printgen.adventure.editing.drafts import Draft
from printgen.adventure.editing.splicing import Splice, spliced


class Change(NamedTuple):
    """A file's new text. The cursor goes to `line`, or selects the first `placeholder` from there on."""

    file: str
    text: str
    line: int
    placeholder: str = ""


def change_of(draft: Draft, splice: Splice, placeholder: str = "", others: Iterable[Splice] = ()) -> Change:
    start = splice.start + len(splice.text) - len(splice.text.lstrip())
    line = spliced(draft.text, [splice]).count("\n", 0, start) + 1
    return Change(draft.file, spliced(draft.text, [splice, *others]), line, placeholder)
