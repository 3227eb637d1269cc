"""The bestiary, and the encounters that draw on it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printgen import limits
from printgen.loading.entries.catalogue import Catalogue, duplicate_name
from printgen.loading.entries.exits import with_exits
from printgen.loading.entries.reader import Reader
from printgen.loading.syntax.nodes import Keys, Node, Null, Text
from printgen.model.creatures import Monster
from printgen.model.dice import Dice
from printgen.model.names import name_key, singulars, split_count, split_list
from printgen.model.pages import Encounter, Group
from printgen.problems import Mistake, Position, quoted


class Bestiary:
    """The adventure's own monsters, joined by each bundled one that an encounter names."""

    def __init__(
        self, reader: Reader, model: type[Monster], bundled: Iterable[Node], own: Iterable[Node], whole: bool
    ) -> None:
        self._reader, self._model, self._whole = reader, model, whole
        self._catalogue = Catalogue(reader, model, bundled, own)
        self._monsters: dict[str, Monster | None] = {}
        for record in self._catalogue.own():
            if record is not None and list(record) == ["name"] and (name := record.text("name")):
                self._catalogue.report_unknown(name, record.at)
            elif monster := reader.entry(model, record):
                self._monsters[name_key(monster.name)] = monster

    @property
    def monsters(self) -> tuple[Monster, ...]:
        return tuple(filter(None, self._monsters.values()))

    def knows(self, name: str) -> bool:
        return self._catalogue.knows(self._singular(name))

    def _singular(self, name: str) -> str:
        return next(filter(self._catalogue.knows, (name, *singulars(name))), name)

    def named(self, name: str, at: Position) -> Monster | None:
        name = self._singular(name)
        if not self.knows(name):
            # It may be in the file that could not be read.
            if self._whole:
                self._catalogue.report_unknown(name, at)
            return None
        if name_key(name) not in self._monsters:
            record = self._catalogue.find(name)
            is_bare_typo = record is not None and list(record) == ["name"]
            monster = None if is_bare_typo else self._reader.entry(self._model, record)
            self._monsters[name_key(name)] = monster
        return self._monsters[name_key(name)]


def read_encounters(reader: Reader, nodes: Sequence[Node], bestiary: Bestiary) -> tuple[Encounter, ...]:
    encounters, exits = [], []
    seen: dict[str, Position] = {}
    for node in nodes:
        record = reader.record(Encounter, node, bare="name")
        groups = _groups(reader, record.get("monsters"), bestiary) if record else ()
        if encounter := reader.entry(Encounter, record, monsters=groups, exits=()):
            # Two rooms may both be "Empty cell" if their keys tell them apart.
            identity = name_key(f"{encounter.key} {encounter.name}")
            if identity in seen:
                duplicate_name(reader, encounter.name, encounter.source.at, seen[identity])
            seen.setdefault(identity, encounter.source.at)
            encounters.append(encounter)
            exits.append(record.get("exits") if record else None)
    # An exit may lead to a room that could not be read.
    return with_exits(reader, encounters, exits) if len(encounters) == len(nodes) else tuple(encounters)


def _pairs(reader: Reader, node: Node | None, bestiary: Bestiary) -> Iterator[tuple[str, Position, Node]]:
    """Each name, its place and its number, from `{Goblin: 4}`, `[Goblin x4]` or `4 Goblin, Ogre`."""
    for item in reader.items(
        node, "monsters", lambda line: [line] if bestiary.knows(line) else split_list(line)
    ):
        if isinstance(item, Keys):
            yield from ((name, item.place_of(name), number) for name, number in item.items())
        elif isinstance(item, Text):
            name, count = (item, None) if bestiary.knows(item) else split_count(item)
            # `Orcs 2 x 3` is no plank.
            if (last := re.fullmatch(r"(.+\d)\s?[xX×]\s?(\d+)", name)) and not bestiary.knows(name):
                name, count = last.groups()
            if not bestiary.knows(name) and (first := re.match(r"(\d*d\d+(?:\+\d+)?|\d+)\s+(.+)", name)):
                count, name = first.groups()
            yield name, item.at, Text(count or "1", item.at)
        else:
            reader.problems.error(
                item.at, "wrong-type", "`monsters` has a list in a list", "write {Goblin: 4}"
            )


def _groups(reader: Reader, node: Node | None, bestiary: Bestiary) -> tuple[Group, ...]:
    groups: dict[str, Group] = {}
    for name, at, typed in _pairs(reader, node, bestiary):
        monster = bestiary.named(name, at)
        try:
            if not isinstance(typed, Text | Null):
                raise Mistake(f"{quoted(name)} must be followed by a number or dice", "write {Goblin: 1d6}")
            number = Dice.read("1" if isinstance(typed, Null) else typed)
            if number.usual < 1:
                raise Mistake(f"there are no {quoted(name)} here", "give 1 or more, or take it out")
            if monster and monster.name in groups:
                raise Mistake(
                    f"{quoted(name)} is here twice", "give one number for them all", "duplicate-key"
                )
            if number.most + sum(group.number.most for group in groups.values()) > limits.CREATURES:
                raise Mistake(f"this encounter has over {limits.CREATURES} creatures", "split it", "limit")
        except Mistake as mistake:
            reader.problems.mistake(typed.at, mistake)
            continue
        if monster:
            groups[monster.name] = Group(monster, number, at)
    return tuple(groups.values())
