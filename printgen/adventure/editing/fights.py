"""Changes who is in a room, and on which side."""

from collections.abc import Collection, Iterable, Sequence

from printgen.adventure.editing.headings import still_a_room
from printgen.adventure.editing.room_lists import Posting, placed_in, with_list
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.syntax.nodes import Keys
from printgen.model.counts import Count
from printgen.model.pages import SIDES, Room
from printgen.support.problems import Mistake


def counted_as(typed: str) -> str:
    """Returns a count as we write it. Raises `Mistake`."""
    count = Count.read(typed)
    if count.dice.usual < 1:
        raise Mistake("that count is nobody", "give 1 or more, or say that it is not here")
    return str(count)


def _each_once(monsters: Iterable[Posting]) -> list[Posting]:
    """Two goblins, joined by three more, are five."""
    by_name: dict[str, Posting] = {}
    for placed in monsters:
        first = by_name.setdefault(placed.name, placed)
        if first is not placed:
            numbers = sorted((first.number, placed.number), key=str.isdecimal)
            total = str(sum(map(int, numbers))) if numbers[0].isdecimal() else counted_as("+".join(numbers))
            by_name[placed.name] = first._replace(number=total)
    return list(by_name.values())


def with_fight(
    script: Typescript, room: Room, monsters: Sequence[Posting], names: Collection[str]
) -> Typescript:
    """Writes the sides that differ. `names` are the adventure's monsters'. Raises `Mistake`."""
    before, place = placed_in(room), script.typed("encounters").index(script.as_typed(room))
    for side in SIDES:
        old, new = ([each for each in group if each.side == side] for group in (before, monsters))
        if old == new:
            continue
        typed = script.typed("encounters")[place]
        if isinstance(typed.source, Keys) and typed.source.get(side) and not old:
            raise Mistake(f"this room has a `{side.capitalize()}:` line that is only text", "reword it first")
        items = [each.worded(names) for each in _each_once(new)]
        script = still_a_room(script, with_list(script, typed, side, items), typed)
    return script
