"""Says that a room has been read: takes out its `draft`, and in the editor its doubts too."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from yaml import Node

from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.files import Scripts
from printgen.adventure.editing.headings import still_a_room
from printgen.adventure.editing.revising import with_value
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.in_play.room_spans import rooms_in_play
from printgen.model.pages import Room
from printgen.support.problems import Mistake, Position, WrongUsage, refusal


def without_fields(script: Typescript, room: Room, keys: Sequence[str]) -> Typescript:
    """Takes those keys out of a room, which stays a room. Raises `Mistake`."""
    place = script.typed("encounters").index(script.as_typed(room))
    for key in keys:
        before, typed = script, script.typed("encounters")[place]
        if isinstance(typed.source, Node):
            script = with_value(script, typed.source, key, None)
        else:
            script = script.without_fields(script.fields_of(typed, key))
        script = still_a_room(before, script, typed)
    return script


def _without_drafts(script: Typescript, rooms: Sequence[Room]) -> Typescript:
    """Lines go all at once if they can, for speed. Otherwise it works from the end, so that places hold."""
    typed = script.typed("encounters")
    named = [script.as_typed(room, typed) for room in rooms]
    if not any(isinstance(room.source, Node) for room in named):
        lines = (each for room in named for each in script.fields_of(room, "draft"))
        changed = script.after(*(script.without_lines(each.start + 1, each.end) for each in lines))
        if len(changed.typed("encounters")) == len(typed):
            return changed
    for room in reversed(rooms):
        script = without_fields(script, room, ["draft"])
    return script


def drafts_among(rooms: Sequence[Room], named: Sequence[str]) -> list[Room]:
    """Returns those of the rooms that are `named`, or of all, which are drafts."""
    try:
        return [rooms[number] for number in rooms_in_play(rooms, named) if rooms[number].draft]
    except Mistake as mistake:
        raise WrongUsage(f"--rooms {mistake.cause}; {mistake.mend}") from None


def accepted(scripts: Scripts, drafts: Sequence[Room]) -> Iterator[Change]:
    """Yields each of their files, without their marks. Raises `ProblemError`."""
    for file, own in groupby(drafts, lambda room: str(room.source.at.file)):
        try:
            yield Change(file, _without_drafts(scripts[file], list(own)).text, 1)
        except Mistake as mistake:
            raise refusal(Position(file), "cannot-write", mistake.cause, mistake.mend) from None
