"""Less than a whole packet: one player's things, or the leaves that have changed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.model.creatures import Pregen
from printgen.model.parts import A_PLAYERS, PACKET, REPRINT
from printgen.packet.printout import Printout
from printgen.pdf.imposition.reprint import Looks, changes, in_words, looks_of
from printgen.support.problems import counted


def for_players(adventure: Adventure, pregens: Sequence[Pregen], flags: Mapping[str, Any]) -> Adventure:
    """The files' own choice of parts is for the packet, so here only the `flags` leave any out."""
    wanted = adventure.packet.include if flags.get("include") else A_PLAYERS
    unwanted = adventure.packet.exclude if flags.get("exclude") else ()
    parts = tuple(part for part in A_PLAYERS if part in wanted and part not in unwanted)
    packet = adventure.packet.model_copy(update={"include": parts, "exclude": (), "standees": False})
    carried = {line.name: line for pregen in pregens for line in pregen.gear}
    return replace(adventure, packet=packet, items=tuple(carried.values()))


def printed_leaves(packet: bytes) -> list[Looks]:
    """Raises `Mistake`."""
    return looks_of(packet, PACKET)


def add_reprint(printout: Printout, adventure: Adventure, printed: Sequence[Looks]) -> str:
    """Adds the leaves of its packet that are not among those `printed`. Returns what to tell the GM."""
    whole = f"{PACKET}.pdf"
    stack, dropped = changes(printout.stacks[whole], printed_leaves(printout.files[whole]), printed)
    old = (
        f" The packet no longer has {counted(dropped, 'leaf', 'leaves')} that you printed." if dropped else ""
    )
    if not stack.pages:
        return f"No leaf has changed, so there is nothing to print again.{old}"
    printout.add_pdf(f"{REPRINT}.pdf", stack, adventure, "what has changed")
    return f"To print again: {in_words(stack.names)}.{old}"
