"""Answers a doubt: puts its creatures where the GM says, and takes the question out."""

from collections.abc import Sequence
from dataclasses import dataclass

from yaml import SequenceNode

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.doubts import KEY, Doubt, doubts_in
from printgen.adventure.editing.headings import as_a_room
from printgen.adventure.editing.revising import value_of, with_value
from printgen.adventure.editing.room_lists import with_list, worded
from printgen.adventure.editing.splicing import field_of
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.syntax.labels import BULLET
from printgen.adventure.loading.syntax.nodes import Keys
from printgen.adventure.loading.syntax.room_lines import remarks_of
from printgen.model.counts import Count
from printgen.model.pages import Encounter, Group
from printgen.support.problems import Mistake, Problems

ANSWERS = ("fight", "maybe", "no-one", "count", "fine")
_SIDE_OF = {"fight": "monsters", "maybe": "maybe"}
_SIDES = tuple(_SIDE_OF.values())


@dataclass(frozen=True)
class Settlement:
    """What the GM says of a doubt."""

    kind: str  # one of `ANSWERS`
    names: Sequence[str] = ()  # of the room's creatures that it is about
    typed: str = ""  # a count; or for a fight or a maybe, creatures that the room lacks


def room_of(doubt: Doubt, adventure: Adventure | None, problems: Problems) -> Encounter | None:
    """Returns the doubt's room, if all its creatures could be read, so that none is lost in writing them."""
    if not (adventure and doubt.owner and doubt.section == "encounters"):
        return None
    place = (doubt.file, doubt.owner.line)
    rooms = [room for room in adventure.encounters if room.source.at[:2] == place]
    rooms = [room for room in rooms if len(rooms) == 1 or room.name == doubt.owner.name]
    if len(rooms) != 1:
        return None
    later = (room.source.at for room in adventure.encounters if room.source.at.file == doubt.file)
    end = min((at.line for at in later if at.line and at.line > place[1]), default=None)
    errors = (each.line or 0 for each in problems if each.severity == "error" and each.file == doubt.file)
    return None if any(place[1] <= line < (end or line + 1) for line in errors) else rooms[0]


def _sides_after(room: Encounter, answer: Settlement) -> dict[str, list[Group]]:
    sides: dict[str, list[Group]] = {side: [] for side in _SIDES}
    for side in _SIDES:
        for group in getattr(room, side):
            if group.monster.name not in answer.names:
                sides[side].append(group)
            elif answer.kind == "count":
                sides[side].append(group._replace(number=_count(answer.typed)))
            elif answer.kind != "no-one":
                sides[_SIDE_OF[answer.kind]].append(group)
    return {side: _each_once(groups) for side, groups in sides.items()}


def _count(typed: str) -> Count:
    count = Count.read(typed)
    if count.dice.usual < 1:
        raise Mistake("that count is nobody", "give 1 or more, or answer that no one is here")
    return count


def _each_once(groups: Sequence[Group]) -> list[Group]:
    """Two goblins, and maybe three more, are five."""
    by_name: dict[str, Group] = {}
    for group in groups:
        first = by_name.setdefault(group.monster.name, group)
        if first is not group:
            total = f"{first.number}+{group.number}"
            if total.replace("+", "", 1).isdecimal():
                total = str(first.number.dice.plus + group.number.dice.plus)
            by_name[group.monster.name] = first._replace(number=Count.read(total))
    return list(by_name.values())


def _without(script: Typescript, doubt: Doubt) -> Typescript:
    if doubt.holder:
        listed = field_of(doubt.holder, KEY)
        others = value_of(listed) if isinstance(listed, SequenceNode) else [doubt.text]
        others.remove(doubt.text)
        return with_value(script, doubt.holder, KEY, others or None)
    [stretch] = (each for each in script.fields if each.start + 1 == doubt.line)
    remarks, lines = remarks_of(stretch.text), script.text.split("\n")
    if len(remarks) == 1:
        return script.after(script.without_lines(stretch.start + 1, stretch.end))
    bullets = [line for line in range(stretch.start + 1, stretch.end) if BULLET.match(lines[line])]
    start, end = [*bullets, stretch.end][remarks.index(doubt.text) :][:2]
    return script.after(script.without_lines(start + 1, end))


def settle(
    script: Typescript, number: int, answer: Settlement, adventure: Adventure | None, met: Problems
) -> Change:
    """`number` is the doubt's among its file's, and `met` what loading these texts met. Raises `Mistake`."""
    doubt = doubts_in(script)[number]
    if answer.kind != "fine":
        if not (adventure and (room := room_of(doubt, adventure, met))):
            raise Mistake("this room cannot be read just now", "mend the problems that are listed first")
        names = [monster.name for monster in adventure.bestiary]
        for side, groups in _sides_after(room, answer).items():
            added = " ".join(answer.typed.split()) if _SIDE_OF.get(answer.kind) == side else ""
            if added or groups != list(getattr(room, side)):
                items = [*(worded(group, names) for group in groups), *filter(None, [added])]
                script = _with_side(script, doubts_in(script)[number], room, side, items)
    settled = doubts_in(script)[number]
    return Change(
        script.file, _without(script, settled).text, doubt.owner.line if doubt.owner else doubt.line
    )


def _with_side(
    script: Typescript, doubt: Doubt, room: Encounter, side: str, items: Sequence[str]
) -> Typescript:
    typed = doubt.owner
    assert typed
    if isinstance(typed.source, Keys) and typed.source.get(side) and not getattr(room, side):
        raise Mistake(f"this room has a `{side.capitalize()}:` line that is only text", "reword it first")
    changed = with_list(script, typed, side, items, above=doubt.line)
    # A heading may have been a room only by its monsters.
    is_lost = len(changed.typed("encounters")) < len(script.typed("encounters"))
    return as_a_room(changed, typed.line) if is_lost else changed
