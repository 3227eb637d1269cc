"""Cuts an adventure down to the rooms in play."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from printgen.adventure.adventure import Adventure
from printgen.adventure.in_play.room_spans import rooms_in_play
from printgen.maps.layout import lay_out
from printgen.maps.plan import Dungeon
from printgen.model.creatures import Attack, Monster
from printgen.model.entry import Entry
from printgen.model.exits import Exit
from printgen.model.fields import COMMA_LIST
from printgen.model.gear import Gear
from printgen.model.names import name_key, plural
from printgen.model.pages import Group, Handout, Page, RollTable, Room

LONGEST_NAME = 8  # words that are looked for together
_WORDS = re.compile(r"\w+")
_NOT_TEXT = (
    "name",
    "based_on",
    "icon",
    "kind",
    "key",
    "aliases",
    "to",
    "room_at",
    "class_",
    "label",
)


@dataclass(frozen=True, kw_only=True)
class PartInPlay(Adventure):
    """Some of an adventure's rooms, which keep their places on the map of the whole."""

    whole_map: Dungeon

    @cached_property
    def dungeon(self) -> Dungeon:
        return self.whole_map


def _key(name: str) -> str:
    return " ".join(_WORDS.findall(name_key(name))[:LONGEST_NAME])


def _texts(entry: Entry) -> Iterator[str]:
    for key, value in entry:
        if key not in _NOT_TEXT and COMMA_LIST not in type(entry).model_fields[key].metadata:
            yield from _words_in(value)


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Group):
        yield from (value.monster.name, value.note)
    elif isinstance(value, Attack):
        yield from (value.name, value.text)
    elif isinstance(value, Entry):
        yield from _texts(value)
    elif isinstance(value, tuple):
        for each in value:
            yield from _words_in(each)


class _Names:
    """Finds which monsters, items and tables a text speaks of. A Giant Rat is no mention of the Rat."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {_key(form): name for name in names for form in (plural(name), name)}
        self._firsts = {key.partition(" ")[0] for key in self._names}

    def in_text(self, text: str) -> Iterator[str]:
        words, place = _WORDS.findall(name_key(text)), 0
        while place < len(words):
            length = LONGEST_NAME if words[place] in self._firsts else 0
            while length and " ".join(words[place : place + length]) not in self._names:
                length -= 1
            if length:
                yield self._names[" ".join(words[place : place + length])]
            place += length or 1

    def in_entries(self, entries: Iterable[Entry]) -> set[str]:
        return {name for entry in entries for text in _texts(entry) for name in self.in_text(text)}


def _tables_in(adventure: Adventure, rooms: Sequence[Room]) -> list[RollTable]:
    """In Markdown, a table is in the room that it follows."""
    entries: list[Page | RollTable | Room] = [*adventure.gm_pages, *adventure.roll_tables]
    entries += adventure.rooms
    these, found, within = set(map(id, rooms)), [], None
    for entry in sorted((each for each in entries if each.source.in_order), key=lambda e: e.source.in_order):
        if not isinstance(entry, RollTable):
            within = entry
        elif id(within) in these and within and within.source.at.file == entry.source.at.file:
            found.append(entry)
    return [table for table in found if not table.wandering and table.show_on != "screen"]


def _with_exits(room: Room, places: dict[int, int]) -> Room:
    def moved(way: Exit) -> Exit:
        if way.room is None:
            return way
        return way.model_copy(update={"room": places.get(way.room), "is_in_play": way.room in places})

    return room.model_copy(update={"exits": tuple(map(moved, room.exits))})


def _with_fewer_pages(adventure: Adventure, whole: Adventure, chosen: Sequence[int]) -> Adventure:
    if not whole.module_pdf:
        return adventure
    from printgen.adventure.in_play.pages import pages_in_play

    kept = pages_in_play(whole.module_pdf, whole.rooms, set(chosen))
    met = {group.monster.name for room in adventure.rooms for group in room.groups}
    elsewhere = {group.monster.name for room in whole.rooms for group in room.groups}
    bestiary = []
    for monster in adventure.bestiary:
        if not monster.page or monster.page in kept:
            bestiary.append(monster)
        elif monster.name in met or monster.name in elsewhere or not monster.spot:
            bestiary.append(monster.model_copy(update={"page": None, "spot": None}))
    return replace(adventure, module_pdf=replace(whole.module_pdf, kept=kept), bestiary=tuple(bestiary))


def _handouts_leaving(whole: Adventure, left: Sequence[Room], dungeon: Dungeon) -> list[Handout]:
    """Those that stand in the rooms that are left out, and the maps of floors that have no others."""
    places = {room.source.at[:2] for room in left}

    def is_leaving(handout: Handout) -> bool:
        if isinstance(handout.map, str):
            return all(name_key(handout.map) != name_key(floor.name) for floor in lay_out(dungeon))
        return not handout.map and handout.room_at is not None and handout.room_at[:2] in places

    return list(filter(is_leaving, whole.handouts))


def in_play(whole: Adventure) -> Adventure:
    """Returns the part of an adventure that `packet.rooms` chooses.

    Whatever only the other rooms name leaves with them. The result has no `packet.rooms` of its own.
    """
    if not whole.packet.rooms:
        return whole
    chosen = rooms_in_play(whole.rooms, whole.packet.rooms)
    places = {number: place for place, number in enumerate(chosen)}
    rooms = [_with_exits(whole.rooms[number], places) for number in chosen]
    left = [room for number, room in enumerate(whole.rooms) if number not in places]
    cast: list[Monster | Gear] = [*whole.bestiary, *whole.items]
    dungeon = whole.dungeon._replace(in_play=tuple(chosen))
    theirs: list[RollTable | Handout] = [*_tables_in(whole, left), *_handouts_leaving(whole, left, dungeon)]
    names = _Names([*(each.title for each in theirs if each.title), *(each.name for each in cast)])
    others = [
        each for each in (*whole.roll_tables, *whole.handouts) if all(each is not one for one in theirs)
    ]
    going = names.in_entries([*left, *theirs]) | {each.title for each in theirs}
    going -= {line.name for pregen in whole.pregens for line in pregen.gear}
    staying: list[Entry] = [*rooms, *others, *whole.gm_pages, *whole.pregens]
    staying += (each for each in cast if each.name not in going)
    # What stays may name more, as a necromancer names its skeletons.
    while called_back := names.in_entries(staying) & going:
        going -= called_back
        staying = [each for each in cast if each.name in called_back]
        staying += (each for each in theirs if each.title in called_back)
    gone = {id(each) for each in theirs if each.title in going or (isinstance(each, Handout) and each.map)}
    part = replace(
        PartInPlay(**whole.as_loaded(), whole_map=dungeon),
        packet=whole.packet.model_copy(update={"rooms": ()}),
        rooms=tuple(rooms),
        bestiary=tuple(each for each in whole.bestiary if each.name not in going),
        items=tuple(each for each in whole.items if each.name not in going),
        roll_tables=tuple(table for table in whole.roll_tables if id(table) not in gone),
        handouts=tuple(handout for handout in whole.handouts if id(handout) not in gone),
    )
    return _with_fewer_pages(part, whole, chosen)
