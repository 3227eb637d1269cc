"""The leaves of a packet that have changed since an earlier one was printed."""

from collections.abc import Sequence

from printgen.adventure.adventure import Adventure
from printgen.model.parts import PACKET, REPRINT
from printgen.packet.printout import Printout
from printgen.pdf.imposition.reprint import Likeness, changes, in_words, likenesses_of
from printgen.support.problems import counted


def leaves_of(packet: bytes) -> list[Likeness]:
    """Returns how each leaf of a packet looks. Raises `Mistake`."""
    return likenesses_of(packet, PACKET)


def add_what_changed(printout: Printout, adventure: Adventure, printed: Sequence[Likeness]) -> str:
    """Adds the leaves of its packet that are not among those `printed`. Returns what to tell the GM."""
    whole = f"{PACKET}.pdf"
    stack, dropped = changes(printout.stacks[whole], leaves_of(printout.files[whole]), printed)
    old = ""
    if dropped:
        old = f" The packet no longer has {counted(dropped, 'leaf', 'leaves')} that you printed."
    if not stack.pages:
        return f"No leaf has changed, so there is nothing to print again.{old}"
    printout.add_pdf(f"{REPRINT}.pdf", stack, adventure, "what has changed")
    return f"To print again: {in_words(stack.names)}.{old}"
