"""How to mend a problem, as data. A terminal can be told of flags and commands; the editor has buttons."""

from dataclasses import dataclass
from typing import Literal, NamedTuple


class Fix(NamedTuple):
    """A mend that is one step."""

    # replace: the words `subject`, at the problem's place. option: set one to `value`. leave-out: a part.
    # roll: `value` more pregens. import-with: ask for the choice `subject`, and import again.
    # waive: the breach whose code is `value`. advance: the party, to level `value`. fit: the slot.
    kind: Literal["replace", "option", "leave-out", "roll", "import-with", "waive", "advance", "fit"]
    subject: str = ""
    value: str = ""


@dataclass(frozen=True)
class Mend:
    """`words` are true anywhere, so they name no flag and no command."""

    words: str
    in_a_terminal: str = ""
    fixes: tuple[Fix, ...] = ()

    def __str__(self) -> str:
        return self.in_a_terminal or self.words


def replacing(typed: str, guess: str, shown: str = "") -> Mend:
    """Returns the mend that puts a guess in place of what was typed.

    `shown` is the guess as the message sets it off.
    """
    return Mend(f"did you mean {shown or guess}?", fixes=(Fix("replace", str(typed), guess),))


# Doubts are written into the GM's file, and so may be read in the editor after an import in a terminal.
ANOTHER_LEVEL = Mend(
    "For another, import again and choose the level.",
    in_a_terminal="For another, import again with --level.",
    fixes=(Fix("import-with", "level"),),
)
ANOTHER_SCALE = Mend(
    "If not, import again and choose the scale.",
    in_a_terminal="If not, import again with --ac descending, ascending or bfrpg.",
    fixes=(Fix("import-with", "ac"),),
)
IN_DOUBTS = (ANOTHER_LEVEL, ANOTHER_SCALE)
