"""Keeps what is the GM's out of the text that players are handed."""

import re
from collections.abc import Collection

from printgen.adventure.loading.syntax import labels
from printgen.adventure.loading.syntax.nodes import Keys, Text
from printgen.model.entry import Entry
from printgen.model.packet import Packet
from printgen.model.pages import Handout
from printgen.support.problems import Position, Problems, quoted
from printgen.support.prose.asides import Aside, parted

_MAY_HOLD_AN_ASIDE = re.compile(r"[\n:#*_(\[–—<>|%]| - ")
OPENING = 20  # letters of an aside, by which its line is found


def warn_of_aside(text: Text, aside: Aside, problems: Problems) -> None:
    """Warns that some words are kept from the players."""
    cause = f"{quoted(aside.typed)} looks like the GM's, so it is printed only for you"
    mend = "move it to `gm_notes`; or to hand it out, type \\: for a colon, and take off a comment's marks"
    if aside.typed.startswith("gm_notes:") and not str(text.at.file).lower().endswith(".md"):
        mend = "indent it no further than the other keys"
    problems.warning(text.place_of(aside.typed[:OPENING]), "secret", cause, mend)


def _warn_of_indented_keys(text: Text, keys: Collection[str], problems: Problems) -> None:
    """A key that is indented too far is read as more of the text above it."""
    for below, line in enumerate(text.lines):
        found = re.match(r" +([a-z_]+):(?: |$)", line)
        if below and found and found[1] in keys and re.search(rf"\b{found[1]}:", text):
            at = Position(text.at.file, (text.at.line or 1) + below, found.start(1) + 1)
            cause = f"`{found[1]}:` is indented too far, so it is printed as more of the text above"
            problems.warning(at, "joined-items", cause, "line it up with the other keys")


def without_asides(model: type[Entry], keys: Collection[str], record: Keys, problems: Problems) -> Keys:
    """Returns the record with any asides moved into its `gm_notes`. `keys` are the model's."""
    # The cover keeps the whole pitch, and the sign-up sheet has only the players' part.
    if model is Packet and (pitch := record.text("pitch")):
        for aside in parted(pitch)[1]:
            cause = f"{quoted(aside.typed)} looks like the GM's, so it is left off the sign-up sheet"
            problems.warning(
                pitch.place_of(aside.typed[:OPENING]), "secret", cause, "move it to a page of yours"
            )
    for key in model.for_players:
        if not (text := record.text(key)) or not _MAY_HOLD_AN_ASIDE.search(text):
            continue
        told, asides = parted(text, labels.is_for_the_gm if model is Handout and key == "text" else None)
        _warn_of_indented_keys(Text(told, text.at, text.lines), keys, problems)
        # With no name at all, an entry would not open.
        if not asides or (key == "name" and not told):
            continue
        for aside in asides:
            warn_of_aside(text, aside, problems)
        notes = [record.text("gm_notes"), *(aside.words for aside in asides)]
        record = Keys(record.at, **record)
        record[key] = Text(told, text.at, text.lines)
        record["gm_notes"] = Text("\n\n".join(filter(None, notes)), text.at, text.lines)
    return record
