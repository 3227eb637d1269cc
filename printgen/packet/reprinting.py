"""The leaves of a packet that have changed since an earlier one was printed."""

from collections.abc import Sequence

from printgen.adventure.adventure import Adventure
from printgen.model.parts import PACKET, REPRINT
from printgen.packet.printout import Printout
from printgen.pdf.imposition.reprint import Looks, changes, in_words, looks_of
from printgen.support.problems import counted


def leaves_of(packet: bytes) -> list[Looks]:
    """Raises `Mistake`."""
    return looks_of(packet, PACKET)


def add_what_changed(printout: Printout, adventure: Adventure, printed: Sequence[Looks]) -> str:
    """Adds the leaves of its packet that are not among those `printed`. Returns what to tell the GM."""
    whole = f"{PACKET}.pdf"
    stack, dropped = changes(printout.stacks[whole], leaves_of(printout.files[whole]), printed)
    old = (
        f" The packet no longer has {counted(dropped, 'leaf', 'leaves')} that you printed." if dropped else ""
    )
    if not stack.pages:
        return f"No leaf has changed, so there is nothing to print again.{old}"
    printout.add_pdf(f"{REPRINT}.pdf", stack, adventure, "what has changed")
    return f"To print again: {in_words(stack.names)}.{old}"
