"""Makes the map that players may see. What is secret is taken out before anything is drawn."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printgen.maps.floors import depths_of
from printgen.maps.in_play import cut_down
from printgen.maps.layout import lay_out
from printgen.maps.plan import Dungeon, Floor, Link, Passage
from printgen.maps.secrets import is_known, known_rooms

_LOOKS_LIKE = {"locked": "door", "one-way": "open"}
_NUMBERED = re.compile(r"(?i)((?:level|floor) )(\d{1,3})\b(.*)")


def _as_it_looks(way: Passage) -> Passage:
    kind, *also = dict.fromkeys(_LOOKS_LIKE.get(each, each) for each in (way.link.kind, *way.link.also))
    doors = tuple(door._replace(kind=_LOOKS_LIKE.get(door.kind, door.kind)) for door in way.doors)
    return replace(way, link=way.link._replace(kind=kind, also=tuple(also)), doors=doors)


def behind_secret_doors(floors: Sequence[Floor]) -> list[Link]:
    """The exits that do not call themselves secret, though their corridors have secret doors."""
    return [
        way.link
        for floor in floors
        for way in floor.passages
        if way.link.kind != "secret" and any(door.kind == "secret" for door in way.doors)
    ]


def _corridors_without_exits(floors: Sequence[Floor], exits: Sequence[Link]) -> list[Link]:
    """These hide rooms, and lead to those with no exits. They never reveal what an exit keeps secret."""
    with_exits = {number for link in exits for number in (link.start, link.end)}
    spare = (way.link for floor in floors for way in floor.passages if way.is_spare)
    return [link for link in spare if link.kind == "secret" or not {link.start, link.end} <= with_exits]


def _seen(floor: Floor, known: set[int], hidden: Sequence[Link]) -> Iterator[Passage]:
    seen, unseen = set[tuple[int, int]](), set[tuple[int, int]]()
    for way in floor.passages:
        # Exits come before the loops and dead ends, which may branch off a secret one.
        branches_off_a_secret = way.is_spare and any(
            cell in unseen and cell not in seen for cell in way.cells
        )
        if is_known(way.link, known) and way.link not in hidden and not branches_off_a_secret:
            seen.update(way.cells)
            yield _as_it_looks(way)
        elif not way.is_spare:
            unseen.update(way.cells)


def _name(floor: Floor, floors_above: int, secret_floors: Sequence[Floor]) -> str:
    """A gap in the numbers would tell of a secret floor, and so might a name from a secret room."""
    if not any(room.floor for room in floor.rooms):
        return f"Level {floors_above + 1}"
    if numbered := _NUMBERED.fullmatch(floor.name):
        secret_numbers = [int(found[2]) for each in secret_floors if (found := _NUMBERED.match(each.name))]
        skipped = sum(0 < number < int(numbered[2]) for number in secret_numbers)
        return f"{numbered[1]}{int(numbered[2]) - skipped}{numbered[3]}"
    return floor.name


def for_players(dungeon: Dungeon) -> tuple[Floor, ...]:
    """What is secret is worked out from the whole dungeon, even if only part is in play."""
    return cut_down(list(_known_floors(dungeon._replace(in_play=None))), dungeon.in_play)


def _known_floors(dungeon: Dungeon) -> Iterator[Floor]:
    floors = lay_out(dungeon)
    hidden = behind_secret_doors(floors)
    hidden_ends = [{link.start, link.end} for link in hidden]
    links = [
        link._replace(kind="secret") if {link.start, link.end} in hidden_ends else link
        for link in dungeon.links
    ]
    known = known_rooms(dungeon.rooms, [*links, *_corridors_without_exits(floors, links)])
    depths = depths_of(dungeon.rooms, links)
    known_depths = {depths[number] for number in known}
    secret_floors = [floor for floor in floors if not any(room.number in known for room in floor.rooms)]
    for floor in floors:
        if rooms := tuple(room for room in floor.rooms if room.number in known):
            shown = Floor(floor.name, rooms, tuple(_seen(floor, known, hidden)), True, floor.name)
            floors_above = sum(depth < depths[rooms[0].number] for depth in known_depths)
            yield replace(shown, name=_name(shown, floors_above, secret_floors))
