"""Makes the map that players may see. What is secret is taken out before anything is drawn."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from printgen.maps.floors import depths_of
from printgen.maps.in_play import cut_down
from printgen.maps.layout import lay_out
from printgen.maps.plain_sight import is_doubtful
from printgen.maps.plan import Dungeon, Floor, Link, Passage
from printgen.maps.secrets import found_from, is_known, joined_to, known_rooms
from printgen.model.names import name_key
from printgen.model.pages import Room
from printgen.support.prose.markdown import escaped
from printgen.support.words import word

_LOOKS_LIKE = {"locked": "door", "one-way": "open"}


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
        branches_off_a_secret = way.is_spare and not unseen.intersection(way.cells) <= seen
        if is_known(way.link, known) and way.link not in hidden and not branches_off_a_secret:
            seen.update(way.cells)
            yield _as_it_looks(way)
        elif not way.is_spare:
            unseen.update(way.cells)


def left_off(rooms: Sequence[Room]) -> str:
    """Tells the GM, in Markdown, of the exits that only their notes keep off the players' map."""
    doubtful: dict[object, str] = {}
    for number, room in enumerate(rooms):
        for way in room.exits:
            if is_doubtful(way):
                ends = frozenset([number, way.room if way.room is not None else way.to])
                words = f"{escaped(room.key or room.name)} to {escaped(way.to)} ({way.note})"
                doubtful.setdefault((ends, way.note), words)
    if not doubtful:
        return ""
    return f"Left off the players’ map, since these may be hidden: {'; '.join(doubtful.values())}."


def _starts(dungeon: Dungeon, links: Sequence[Link], known: set[int], wanted: Collection[int]) -> list[int]:
    """The party starts in the first room that is wanted, unless they could come upon it from another."""
    first = min(wanted, default=None)
    if first is None or (dungeon.in_play is None and len(wanted) == len(dungeon.rooms)):
        return []
    among_them = (link for link in links if link.start in wanted and link.end in wanted)
    return [first] if known.isdisjoint(joined_to(first, among_them)) else []


def for_players(dungeon: Dungeon, which: bool | str = True) -> tuple[Floor, ...]:
    """Returns the floors as players may see them.

    `which` may name one floor. What is secret is worked out from the whole dungeon, in play or not.
    """
    floors = lay_out(dungeon._replace(in_play=None))
    hidden = behind_secret_doors(floors)
    hidden_ends = [{link.start, link.end} for link in hidden]
    links = [
        link._replace(kind="secret") if {link.start, link.end} in hidden_ends else link
        for link in dungeon.links
    ]
    known = known_rooms(dungeon.rooms, [*links, *_corridors_without_exits(floors, links)])
    asked = [floor for floor in floors if which is True or name_key(str(which)) == name_key(floor.name)]
    wanted = {room.number for floor in asked for room in floor.rooms}
    if dungeon.in_play is not None:
        wanted &= set(dungeon.in_play)
    for start in _starts(dungeon, links, known, wanted):
        known |= found_from(start, links)
    depths = depths_of(dungeon.rooms, links)
    seen = [floor for floor in floors if any(room.number in known for room in floor.rooms)]
    # A floor's own name may tell a secret, and so may a gap in the numbers.
    by_depth = [floor.name for floor in sorted(seen, key=lambda floor: depths[floor.rooms[0].number])]
    shown = [
        Floor(
            word("floor", number=by_depth.index(floor.name) + 1),
            tuple(room for room in floor.rooms if room.number in known),
            tuple(_seen(floor, known, hidden)),
            is_for_players=True,
        )
        for floor in seen
        if floor in asked
    ]
    return cut_down(shown, dungeon.in_play)
