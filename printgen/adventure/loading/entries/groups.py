"""Lists of creatures: a room's monsters, allies and bystanders."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printgen.adventure.loading.entries.bestiary import Bestiary
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node, Null, Text
from printgen.model.counts import NUMBER_OR_WORD, PER_PLAYER, Count
from printgen.model.creatures import Monster
from printgen.model.names import name_key, split_count, split_list
from printgen.model.pages import Group
from printgen.support import limits
from printgen.support.problems import Mistake, Position, quoted

_NUMBER, _PER, _NAME = f"(?P<number>{NUMBER_OR_WORD})", f"(?P<per>{PER_PLAYER})", "(?P<name>.+?)"
_FOR_EACH_PLAYER = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_NUMBER} ?{_PER}:? (?:[x×] )?{_NAME}",
        rf"{_NAME}:? (?:\(|[x×] ?)?{_NUMBER} ?{_PER}\)?",
        rf"{_NUMBER} (?:[x×] )?{_NAME} \(?{_PER}\)?",
    )
]


_AND = re.compile(r"(?i),? (?:and|&|plus|\+) (?![^()]*\))")
MOST_COMMAS = 2  # in one name


class _Phrase(NamedTuple):
    """`2 Goblins (asleep)`, in its parts."""

    name: str
    number: str = "1"
    note: str = ""


def _counted(typed: str, bestiary: Bestiary) -> _Phrase:
    """Reads `Goblin x4`, `four Goblins`, `2-8 Goblins` or `Goblins (1 per player)`."""
    if bestiary.knows(typed):
        return _Phrase(typed)
    for pattern in _FOR_EACH_PLAYER:
        if found := pattern.fullmatch(" ".join(typed.split())):
            return _Phrase(found["name"], f"{found['number']} {found['per']}")
    name, count = split_count(typed)
    # `Orcs 2 x 3` is no plank.
    if (last := re.fullmatch(r"(.+\d)\s?[xX×]\s?(\d+)", name)) and not bestiary.knows(name):
        name, count = last.groups()
    if not bestiary.knows(name):
        if first := re.match(rf"(?i)({NUMBER_OR_WORD})\s+(?:[x×]\s+)?(.+)", name):
            count, name = first.groups()
        elif last := re.fullmatch(rf"(?i)(.+?)(?: \(|: | [x×] ?)({NUMBER_OR_WORD})\)?", name):
            name, count = last.groups()
        elif name.lower().startswith("the ") and bestiary.is_singular(name[4:]):
            name = name[4:]
    return _Phrase(name, count or "1")


def _phrase(typed: str, bestiary: Bestiary) -> _Phrase:
    whole = _counted(typed, bestiary)
    noted = re.fullmatch(r"(.+?) ?\(([^()]+)\)", typed)
    if bestiary.knows(whole.name) or not noted or bestiary.has_one_like(whole.name):
        return whole
    phrase, note = _counted(noted[1], bestiary), noted[2].strip()
    first, _, rest = note.partition(",")
    if phrase.name == noted[1] and re.fullmatch(rf"(?i){NUMBER_OR_WORD}", first):
        return _Phrase(phrase.name, first, rest.strip())
    # `Goblins (4 by day)` does not say how many there are.
    if phrase.name == noted[1] and not bestiary.is_singular(phrase.name):
        return whole
    return phrase._replace(note=note)


def _phrases(typed: str, bestiary: Bestiary) -> list[_Phrase]:
    """`two goblins and an ogre` is two, unless that is some monster's name."""
    whole = _phrase(typed, bestiary)
    if bestiary.knows(whole.name):
        return [whole]
    return [_phrase(part, bestiary) for part in _AND.split(re.sub(r"(?i)^and ", "", typed))]


def _with_commas(items: list[Node], bestiary: Bestiary) -> Iterator[Node]:
    """Joins up what a comma has parted, such as `Grak, the Red`."""

    def is_known(typed: str) -> bool:
        return all(bestiary.knows(phrase.name) for phrase in _phrases(typed, bestiary))

    while items:
        item, taken = items[0], 1
        for length in range(2, MOST_COMMAS + 2):
            parts = [each for each in items[:length] if isinstance(each, Text)]
            if len(parts) == length and is_known(", ".join(parts)) and not all(map(is_known, parts)):
                item, taken = Text(", ".join(parts), item.at), length
        yield item
        del items[:taken]


def _listed(
    reader: Reader, node: Node | None, key: str, bestiary: Bestiary
) -> Iterator[tuple[str, Position, Node, str]]:
    """Yields each name, its place, number and note, from `{Goblin: 4}`, `[Goblin x4]` or `4 Goblin, Ogre`."""
    items = reader.items(node, key, lambda line: [line] if bestiary.knows(line) else split_list(line))
    for item in _with_commas(items, bestiary):
        if isinstance(item, Keys):
            yield from ((name, item.place_of(name), number, "") for name, number in item.items())
        elif isinstance(item, Text):
            for name, count, note in _phrases(" ".join(item.split()), bestiary):
                yield name, item.at, Text(count, item.at), note
        else:
            reader.problems.error(item.at, "wrong-type", f"`{key}` has a list in a list", "write {Goblin: 4}")


def _together(groups: list[Group]) -> Group:
    """`2 Goblins (asleep), Goblin (on watch)` are three. Raises `Mistake` where they cannot be added."""
    first = groups[0]
    if len(groups) == 1:
        return first
    are_plain_numbers = not any(group.number.per or group.number.dice.count for group in groups)
    if not are_plain_numbers or len({group.note for group in groups}) < len(groups):
        cause = f"{quoted(first.monster.name)} is here twice"
        raise Mistake(cause, "give one number for them all", "duplicate-key")
    total = Count.read(str(sum(group.number.dice.plus for group in groups)))
    notes = [f"{group.number} {group.note}" for group in groups if group.note]
    return first._replace(number=total, note="; ".join(notes))


def _count(name: str, typed: Node) -> Count:
    if not isinstance(typed, Text | Null):
        raise Mistake(f"{quoted(name)} must be followed by a number or dice", "write {Goblin: 1d6}")
    count = Count.read("1" if isinstance(typed, Null) else typed)
    if count.dice.usual < 1:
        raise Mistake(f"there are no {quoted(name)} here", "give 1 or more, or take it out")
    return count


def read_groups(reader: Reader, node: Node | None, key: str, bestiary: Bestiary) -> tuple[Group, ...]:
    """Reads one side of a room's fight. Each monster that it names joins the cast."""
    named: dict[str, list[Group]] = {}
    groups: dict[str, Group] = {}
    for name, at, typed, note in _listed(reader, node, key, bestiary):
        monster = bestiary.named(name, at)
        with reader.problems.catching(typed.at):
            count = _count(name, typed)
            if monster:
                named.setdefault(monster.name, []).append(Group(monster, count, at, note))
                groups[monster.name] = _together(named[monster.name])
    return tuple(groups.values())


def check_monsters(reader: Reader, node: Node, key: str, bestiary: Bestiary) -> None:
    """Raises what `read_groups` would report, and adds no one to the cast."""
    named: dict[str, list[Group]] = {}
    for name, at, typed, note in _listed(reader, node, key, bestiary):
        if not bestiary.knows(name):
            raise bestiary.unknown(name)
        group = Group(Monster.model_construct(name=name), _count(name, typed), at, note)
        named.setdefault(name_key(bestiary.singular(name)), []).append(group)
    if sum(_together(groups).number.dice.most for groups in named.values()) > limits.MONSTERS:
        raise Mistake(f"these are over {limits.MONSTERS} creatures", "split the encounter", "limit")


def seems_to_be_monsters(reader: Reader, node: Node, bestiary: Bestiary) -> bool:
    """Whether a list that cannot be read has a monster's name, or a slip for one."""
    names = (name for name, *_ in _listed(reader, node, "monsters", bestiary))
    return any(bestiary.knows(name) or bestiary.has_one_spelt_like(name) for name in names)
