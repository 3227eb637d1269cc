"""The warnings for Markdown that is nearly a room, a field or a handout, but is printed as text."""

import re
from collections.abc import Iterator, Sequence

from printgen.adventure.loading.syntax import labels
from printgen.adventure.loading.syntax.labels import RoomHeading
from printgen.support.problems import Mistake, capitalised, quoted
from printgen.support.prose.documents import MarkdownBlock

OR_ESCAPE = "or type \\: for its colon, if it is only text"


def numbered_heading(room: RoomHeading, typed: str) -> Mistake:
    """For a heading such as `1) Hall`, in a file whose rooms are not typed so."""
    heading = quoted(f"{room.key}. {room.name}")
    mend = f"write {heading} for a room, or put \\ before the mark after its number"
    return Mistake(f"{quoted(typed)} is printed as a section, and not as a room", mend, "heading")


def nearly_a_handout(words: str) -> Mistake | None:
    """For a heading such as `Player handout 2`."""
    if not labels.NEARLY_HANDOUT.fullmatch(words):
        return None
    cause = f"{quoted(words)} is printed for the GM only, and not as a handout"
    return Mistake(cause, "start the heading with just `Handout:`", "heading")


def open_fence(block: MarkdownBlock, lines: Sequence[str]) -> Mistake | None:
    """For a fenced block that nothing closes."""
    is_closed = block.end - block.start > 1 and re.fullmatch(r"\s*(?:`{3,}|~{3,})\s*", lines[block.end - 1])
    # The next block's own end may have closed it.
    holds_a_room = re.search(rf"(?im)^(?:#{{1,6}} (?:room )?{labels.KEY}[.:] |```printgen)", block.text)
    if is_closed and (not holds_a_room or block.language == "printgen"):
        return None
    cause = "this ``` block is not closed, so no room or field after it is read"
    return Mistake(cause, "put a line of ``` where it should end", "fence")


def in_no_room(line: str) -> Mistake | None:
    """For a line of monsters or exits that stands outside any room."""
    label = labels.read_label(line)
    if not label or label.key not in ("monsters", "exits") or not label.is_marked:
        return None
    if not re.search(r"(?i)(?:monster|exit)s?[*_ ]*:", line):
        return None
    cause = f"these {label.key} are in no room, so they are printed as text"
    return Mistake(cause, f"give their heading a key, such as `1.` or `Key: A`, {OR_ESCAPE}", "label")


def in_a_room(lines: Sequence[str], start: int, end: int) -> Iterator[tuple[int, Mistake]]:
    """Yields each line of a room that is nearly a field or a heading, with its slip."""
    last_list = max((line for line in range(start, end) if in_no_room(lines[line])), default=-1)
    for line in range(start, end):
        if slip := labels.unread_label(lines[line]):
            yield line, slip
        if line < last_list and labels.FALSE_HEADING.fullmatch(lines[line]):
            cause = "this is not a heading, so what follows is part of the room before it"
            yield line, Mistake(cause, "start it with ## and a space", "heading")


def empty_list(key: str) -> Mistake:
    """For a label with no list after it."""
    return Mistake(f"no {key} follow this label", "put them straight after it, or write None", "label")


def floor_as_text(lines: Sequence[str]) -> Mistake | None:
    """Warns only if there is a map, since nothing else would read `Floor:` as a level."""
    if not any((label := labels.read_label(line)) and label.key in ("exits", "at") for line in lines):
        return None
    cause = "this `Floor:` reads as a description, so it is printed as text, and names no level of the map"
    return Mistake(cause, f"give a level a short name with capitals, {OR_ESCAPE}", "label")


def as_a_doubt(slip: Mistake) -> str:
    """Words a slip for the book, which has no line numbers."""
    words = slip.cause.replace("`", "").replace("this is not", "a line here is not")
    return f"{capitalised(words)}."


def left_the_handout(key: str) -> Mistake:
    """For the first of the GM's lines under a handout's heading."""
    cause = f"from here on, this is room {key}'s, and is left off the handout"
    mend = "move it above the handout's heading, or type \\: for its colon to hand it out"
    return Mistake(cause, mend, "label")


def in_a_handout(line: str) -> Mistake | None:
    """For a room's `Image:` line, in a handout."""
    label = labels.read_label(line)
    if label and label.key == "image":
        return Mistake("in a handout, `Image:` is printed as text", f"write ![]({label.value})", "label")
    return None
