"""watabou's One Page Dungeon export: pinned rooms, corridors with their doors, and exits."""

import re
from collections.abc import Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import count
from math import dist, floor
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from printgen.importing.module.topics import Topic
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.styled import Styled
from printgen.maps.plan import SIDES, STEPS, Cell, MappedRoom, next_to
from printgen.model.exits import FEET_A_SQUARE
from printgen.support import limits
from printgen.support.problems import Mistake, Position, capitalised

_Place = Annotated[float, Field(ge=-limits.MAP_SQUARES, le=limits.MAP_SQUARES)]
_Length = Annotated[int, Field(ge=1, le=limits.ROOM_SQUARES)]
_SECRET, _DOUBLE, _ENTRANCE, _DOWN = 6, 5, 3, (8, 9)
_PAST_A_SECRET = 1001  # squares that a secret door counts as, so that any other way is taken first
_KEYHOLED = -_DOUBLE  # our own type, for a double door that a note says is locked
# By the export's door types, from the least that stands in the way to the most.
# Each has its sign on the map, and its words in an exit.
_DOORS = {
    0: ("", ""),
    _ENTRANCE: ("open", ""),
    2: ("archway", "archway"),
    8: ("stairs", "stairs"),
    9: ("stairs", "stairs"),
    1: ("door", "door"),
    _DOUBLE: ("door", "door, double"),
    4: ("portcullis", "portcullis"),
    _KEYHOLED: ("locked", "locked, double"),
    7: ("locked", "locked, steel"),
    _SECRET: ("secret", "secret"),
}
_ENDS_A_NAME = re.compile(
    r"[,.:;!?(\"“]| [-–—] | (?:is|are|was|has|have|with|of|for|to|in|on|at|and|that|where|under|full"
    r"|going|used|leads?|ends?|holds?|contains?|stands?|lies?|opens?|runs?|[a-z]{3,}ed)\b"
)
_DIRECTIONS = {step: name for name, step in STEPS.items()}


class _Point(BaseModel):
    """In squares."""

    x: _Place
    y: _Place

    @property
    def cell(self) -> Cell:
        return floor(self.x), floor(self.y)


class _Rect(_Point):
    """A chamber, a corridor, or the square under a door."""

    w: _Length
    h: _Length
    rotunda: bool = False

    @property
    def room(self) -> MappedRoom:
        return MappedRoom(0, "", (self.w, self.h), "round" if self.rotunda else "rect", self.cell)


class _Door(_Point):
    """Of one of the types above."""

    type: int = 0
    dir: _Point | None = None


class _Note(BaseModel):
    """The text for the place that it points at."""

    text: str
    ref: str | int = ""
    pos: _Point


class _Export(BaseModel):
    """What is read of the file."""

    title: str = ""
    story: str = ""
    rects: list[_Rect] = Field(min_length=1, max_length=2 * limits.MAP_ROOMS)
    doors: list[_Door]
    notes: list[_Note] = []


def _chambers(export: _Export) -> list[tuple[MappedRoom, list[_Note]]]:
    """A corridor with a note in it is a room too. Notes keep their numbers, and the rest follow."""
    rects = [each.room for each in export.rects]
    notes: dict[MappedRoom, list[_Note]] = {room: [] for room in rects if min(room.size) > 1}
    for note in export.notes:
        spot = MappedRoom(0, "", (1, 1), corner=note.pos.cell)
        nearest = min(
            rects, key=lambda room: (max(room.gap_to(spot, 0), room.gap_to(spot, 1), -1), -min(room.size))
        )
        notes.setdefault(nearest, []).append(note)
    refs = {str(note.ref) for note in export.notes}
    spare, used, rooms = (str(n) for n in count(1) if str(n) not in refs), set(), []
    for room, own in notes.items():
        key = str(own[0].ref) if own else ""
        if not re.fullmatch("[0-9]{1,4}", key) or key in used:
            key = next(spare)
        used.add(key)
        rooms.append((room._replace(key=key), own))
    return sorted(rooms, key=lambda each: int(each[0].key))


def _door_types(export: _Export) -> dict[Cell, int]:
    types = {door.cell: door.type if door.type >= 0 and door.type in _DOORS else 1 for door in export.doors}
    doubles = [cell for cell, kind in types.items() if kind == _DOUBLE]
    for note in export.notes:
        if doubles and re.search(r"(?i)key-? ?hole", note.text):
            types[min(doubles, key=partial(dist, note.pos.cell))] = _KEYHOLED
    return types


def _ways(
    room: MappedRoom, rooms: dict[Cell, MappedRoom], corridors: set[Cell], doors: dict[Cell, int]
) -> Iterator[tuple[int, MappedRoom | None, int, Cell]]:
    """Along its corridors: how far, to which room or door outside, the stoutest door, and the last square."""
    waiting = sorted((0, next_to(cell, side), 0) for cell in room.cells for side in SIDES)
    seen = set(room.cells)
    while waiting:
        far, cell, door = heappop(waiting)
        if cell in rooms and cell not in seen:
            seen.update(rooms[cell].cells)
            yield far, rooms[cell], door, cell
        elif cell in corridors and cell not in seen:
            seen.add(cell)
            here = doors.get(cell, 0)
            door = max(door, here, key=list(_DOORS).index)
            around = (next_to(cell, side) for side in SIDES)
            beyond = [each for each in around if each in rooms or each in corridors]
            if cell in doors and len(beyond) == 1:
                yield far, None, door, cell
            for each in beyond:
                heappush(waiting, (far + (_PAST_A_SECRET if here == _SECRET else 1), each, door))


def _direction(start: MappedRoom, end: MappedRoom) -> str:
    def step(axis: int) -> int:
        if start.gap_to(end, axis) < 0:
            return 0
        return 1 if end.corner[axis] > start.corner[axis] else -1

    return _DIRECTIONS.get((step(0), step(1)), "")


def _in_the_open(export: _Export, ground: set[Cell], doors: dict[Cell, int]) -> set[Cell]:
    """What can be reached from the main entrance without a secret door."""
    waiting = [door.cell for door in export.doors if door.type == _ENTRANCE][:1]
    reached = set(waiting)
    for cell in waiting:
        for each in (next_to(cell, side) for side in SIDES):
            if each in ground and each not in reached and doors.get(each) != _SECRET:
                reached.add(each)
                waiting.append(each)
    return reached or ground


def _exits(
    export: _Export, chambers: list[MappedRoom], corridors: set[Cell]
) -> Iterator[tuple[MappedRoom, str]]:
    rooms, doors = {cell: room for room in chambers for cell in room.cells}, _door_types(export)
    in_the_open = _in_the_open(export, corridors | rooms.keys(), doors)
    ways = [
        (far, start, end, door, cell)
        for start in chambers
        for far, end, door, cell in _ways(start, rooms, corridors, doors)
    ]
    done: set[object] = set()
    for _, start, end, door, cell in sorted(ways, key=lambda way: way[0]):
        # A door to the outside belongs to the room nearest it.
        if (mark := frozenset((start, end)) if end else cell) in done:
            continue
        done.add(mark)
        beyond = end or MappedRoom(0, "outside", (1, 1), corner=cell)
        way = "down" if not end and doors[cell] in _DOWN else _direction(start, beyond)
        words = _DOORS[door][1]
        # A back way into a secret wing would put the whole wing on the players' map.
        if not end and cell not in in_the_open and door != _SECRET:
            words = f"secret, {words}".strip(", ")
        yield start, f"{way} {beyond.key} ({words})".removesuffix(" ()").strip()


def _runs(cells: set[Cell]) -> Iterator[tuple[Cell, Cell]]:
    """Straight ones, each as long as it can be, that together cover the squares."""
    left = set(cells)
    for first in sorted(cells):
        if first not in left:
            continue
        side = (1, 0) if next_to(first, (1, 0)) in left else (0, 1)
        last = first
        left.remove(first)
        while next_to(last, side) in left:
            last = next_to(last, side)
            left.remove(last)
        yield first, last


def _corridor_entries(export: _Export, corridors: set[Cell]) -> list[str]:
    """As YAML: the plain runs, and then what stands in them."""
    types, signs = _door_types(export), {}
    ground = {cell for each in export.rects for cell in each.room.cells}
    for door in export.doors:
        if door.cell not in corridors:
            continue
        ways_on = sum(next_to(door.cell, side) in ground for side in SIDES)
        # A gap with no door is plain corridor, unless it is a way out.
        if kind := _DOORS[types[door.cell]][0] or ("open" if ways_on == 1 else ""):
            down = door.dir and door.dir.cell in SIDES and kind == "stairs" and _DIRECTIONS[door.dir.cell]
            signs[door.cell] = f"kind: {kind}, down: {down}" if down else f"kind: {kind}"
    entries = [
        f"{{at: {list(first)}}}" if first == last else f"{{at: {list(first)}, to: {list(last)}}}"
        for first, last in _runs(corridors - signs.keys())
    ]
    return entries + [f"{{at: {list(cell)}, {sign}}}" for cell, sign in sorted(signs.items())]


def _name_from(note: str) -> str:
    """A chamber goes by the first thing in it."""
    words = re.sub(r"(?i)^(?:an?|the|this|there (?:is|are)(?: an?)?) ", "", note.strip())
    name = _ENDS_A_NAME.split(words, maxsplit=1)[0].strip()
    return capitalised(name) if 0 < len(name.split()) <= 4 and len(name) > 2 else ""


def read_dungeon(data: bytes, file: str) -> tuple[str, list[Topic], list[str]]:
    """Its title, its topics and the entries of its `corridors`. Raises `Mistake`."""
    try:
        export = _Export.model_validate_json(data.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        first = error.errors()[0]
        why = ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"].lower()]))
        cause = f"this is not a One Page Dungeon export ({why})"
        raise Mistake(cause, "use its Export as JSON", "bad-module") from None
    at, chambers, topics = Position(file), _chambers(export), {}

    def text(words: str) -> list[Paragraph]:
        return [Paragraph("text", Styled.of(" ".join(words.split())), at)] if words.strip() else []

    for room, notes in chambers:
        name = _name_from(notes[0].text) if notes else ""
        by_its_shape = "Rotunda" if room.shape == "round" else "Chamber"
        topics[room] = topic = Topic(name or by_its_shape, 2, at, room.key, is_a_room=True)
        topic.paragraphs = [each for note in notes for each in text(note.text)]
        topic.fields = {
            "Size": "x".join(str(side * FEET_A_SQUARE) for side in room.size),
            "At": "{}, {}".format(*room.corner),
        }
        if room.shape != "rect":
            topic.fields["Shape"] = room.shape
    corridors = {cell for each in export.rects for cell in each.room.cells}
    corridors -= {cell for room in topics for cell in room.cells}
    if len(corridors) > limits.CORRIDOR_SQUARES:
        cause = f"this dungeon has over {limits.CORRIDOR_SQUARES:,} squares of corridor"
        raise Mistake(cause, "export a smaller one", "limit")
    for room, way in _exits(export, list(topics), corridors):
        topics[room].exits.append(way)
    story = Topic("", 0, at, paragraphs=text(export.story))
    return " ".join(export.title.split()), [story, *topics.values()], _corridor_entries(export, corridors)
