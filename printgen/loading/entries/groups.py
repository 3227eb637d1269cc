"""Lists of creatures: an encounter's monsters, allies and bystanders."""

import re
from collections.abc import Iterator

from printgen.loading.entries.bestiary import Bestiary
from printgen.loading.entries.reader import Reader
from printgen.loading.syntax.nodes import Keys, ListOrProse, Node, Null, Text
from printgen.model.counts import NUMBER, NUMBER_OR_WORD, PER_PLAYER, Count
from printgen.model.names import split_count, split_list
from printgen.model.pages import Group
from printgen.problems import Mistake, Position, quoted

_NUMBER, _PER, _NAME = f"(?P<number>{NUMBER_OR_WORD})", f"(?P<per>{PER_PLAYER})", "(?P<name>.+?)"
_FOR_EACH_PLAYER = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_NUMBER} ?{_PER}:? (?:[x×] )?{_NAME}",
        rf"{_NAME}:? (?:\(|[x×] ?)?{_NUMBER} ?{_PER}\)?",
        rf"{_NUMBER} (?:[x×] )?{_NAME} \(?{_PER}\)?",
    )
]


def _name_and_count(typed: str, bestiary: Bestiary) -> tuple[str, str]:
    """From `Goblin x4`, `4 Goblins`, `1 Goblin per player` or `Goblins (1 per player)`."""
    if bestiary.knows(typed):
        return typed, "1"
    for pattern in _FOR_EACH_PLAYER:
        if found := pattern.fullmatch(" ".join(typed.split())):
            return found["name"], f"{found['number']} {found['per']}"
    name, count = split_count(typed)
    # `Orcs 2 x 3` is no plank.
    if (last := re.fullmatch(r"(.+\d)\s?[xX×]\s?(\d+)", name)) and not bestiary.knows(name):
        name, count = last.groups()
    if not bestiary.knows(name) and (first := re.match(rf"({NUMBER})\s+(.+)", name)):
        count, name = first.groups()
    return name, count or "1"


def _pairs(
    reader: Reader, node: Node | None, key: str, bestiary: Bestiary
) -> Iterator[tuple[str, Position, Node]]:
    """Each name, its place and its number, from `{Goblin: 4}`, `[Goblin x4]` or `4 Goblin, Ogre`."""
    for item in reader.items(node, key, lambda line: [line] if bestiary.knows(line) else split_list(line)):
        if isinstance(item, Keys):
            yield from ((name, item.place_of(name), number) for name, number in item.items())
        elif isinstance(item, Text):
            name, count = _name_and_count(item, bestiary)
            yield name, item.at, Text(count, item.at)
        else:
            reader.problems.error(item.at, "wrong-type", f"`{key}` has a list in a list", "write {Goblin: 4}")


def read_groups(reader: Reader, node: Node | None, key: str, bestiary: Bestiary) -> tuple[Group, ...]:
    groups: dict[str, Group] = {}
    for name, at, typed in _pairs(reader, node, key, bestiary):
        monster = bestiary.named(name, at)
        try:
            if not isinstance(typed, Text | Null):
                raise Mistake(f"{quoted(name)} must be followed by a number or dice", "write {Goblin: 1d6}")
            count = Count.read("1" if isinstance(typed, Null) else typed)
            if count.dice.usual < 1:
                raise Mistake(f"there are no {quoted(name)} here", "give 1 or more, or take it out")
            if monster and monster.name in groups:
                raise Mistake(
                    f"{quoted(name)} is here twice", "give one number for them all", "duplicate-key"
                )
        except Mistake as mistake:
            reader.problems.mistake(typed.at, mistake)
            continue
        if monster:
            groups[monster.name] = Group(monster, count, at)
    return tuple(groups.values())


def take_back_prose(reader: Reader, room: Keys, bestiary: Bestiary) -> None:
    """A Markdown line such as `Allies: the miller, if paid` goes back into its place in the notes."""
    lists = [(key, node) for key, node in room.items() if isinstance(node, ListOrProse)]
    for key, node in lists:
        names = (name for name, *_ in _pairs(reader, node, key, bestiary))
        if unknown := next((name for name in names if not bestiary.knows(name)), None):
            reader.problems.warning(
                node.at,
                "unknown-name",
                f"there is no monster {quoted(unknown)}, so these {key} are printed as text, and not counted",
                f"add it to the bestiary or mend the spelling, or write {key.title()}\\: if it is only text",
            )
            del room[key]
    if kept_as_prose := frozenset(key for key, _ in lists if key not in room):
        room["notes"] = lists[0][1].notes_with(kept_as_prose)
