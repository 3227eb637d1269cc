"""watabou's One Page Dungeon export: its chambers as pinned rooms, and its corridors and doors as exits."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import floor
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from printgen import limits
from printgen.importing.module.keying import name_from
from printgen.importing.module.manuscript import as_markdown
from printgen.importing.module.parts import Paragraph, Part
from printgen.mapping.plan import SIDES, STEPS, Cell, Room
from printgen.model.exits import FEET_A_SQUARE
from printgen.problems import Mistake, Position

_Place = Annotated[float, Field(ge=-limits.MAP_SQUARES, le=limits.MAP_SQUARES)]
_Length = Annotated[int, Field(ge=1, le=limits.ROOM_SQUARES)]
# By the export's door types, from the least that stands in the way to the most.
_DOORS = {
    0: "",
    3: "",
    2: "archway",
    8: "stairs",
    9: "stairs",
    1: "door",
    5: "door, double",
    4: "portcullis",
    7: "locked, steel",
    6: "secret",
}
_SECRET, _DOWN = 6, (8, 9)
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


class _Door(_Point):
    """Of one of the types above."""

    type: int = 0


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


def _chambers(export: _Export) -> list[tuple[Room, list[_Note]]]:
    """A corridor with a note in it is a room too. Notes keep their numbers, and the rest follow."""
    rects = [
        Room(0, "", (each.w, each.h), "round" if each.rotunda else "rect", each.cell) for each in export.rects
    ]
    notes: dict[Room, list[_Note]] = {room: [] for room in rects if min(room.size) > 1}
    for note in export.notes:
        spot = Room(0, "", (1, 1), corner=note.pos.cell)
        nearest = min(
            rects, key=lambda room: (max(room.gap_to(spot, 0), room.gap_to(spot, 1), -1), -min(room.size))
        )
        notes.setdefault(nearest, []).append(note)
    refs = {str(note.ref) for note in export.notes}
    spare, used, rooms = (str(n) for n in count(1) if str(n) not in refs), set(), []
    for room, own in notes.items():
        key = str(own[0].ref) if own else ""
        key = key if key.isascii() and key.isdecimal() and len(key) < 5 and key not in used else next(spare)
        used.add(key)
        rooms.append((room._replace(key=key), own))
    return sorted(rooms, key=lambda each: int(each[0].key))


def _ways(
    room: Room, rooms: dict[Cell, Room], corridors: set[Cell], doors: dict[Cell, int]
) -> Iterator[tuple[int, Room | None, int, Cell]]:
    """Along its corridors: how far, to which room or door outside, the stoutest door, and the first step."""
    waiting = sorted((0, (x + dx, y + dy), 0, (dx, dy)) for x, y in room.cells for dx, dy in SIDES)
    seen = set(room.cells)
    while waiting:
        far, cell, door, side = heappop(waiting)
        if cell in rooms and cell not in seen:
            seen.update(rooms[cell].cells)
            yield far, rooms[cell], door, side
        elif cell in corridors and cell not in seen:
            seen.add(cell)
            here = doors.get(cell, 0)
            door = max(door, here if here in _DOORS else 1, key=list(_DOORS).index)
            beyond = [
                each
                for dx, dy in SIDES
                if (each := (cell[0] + dx, cell[1] + dy)) in rooms or each in corridors
            ]
            if cell in doors and len(beyond) == 1:
                yield far, None, door, cell
            for each in beyond:
                heappush(waiting, (far + 1 + 1000 * (here == _SECRET), each, door, side))


def _direction(start: Room, end: Room) -> str:
    x, y = (
        (start.gap_to(end, axis) >= 0) * (1 if end.corner[axis] > start.corner[axis] else -1)
        for axis in (0, 1)
    )
    return _DIRECTIONS.get((x, y), "")


def _exits(export: _Export, chambers: list[Room]) -> Iterator[tuple[Room, str]]:
    rooms = {cell: room for room in chambers for cell in room.cells}
    doors = {door.cell: door.type for door in export.doors}
    corridors = {
        cell for each in export.rects for cell in Room(0, "", (each.w, each.h), corner=each.cell).cells
    } - rooms.keys()
    ways = [
        (far, start, end, door, cell)
        for start in chambers
        for far, end, door, cell in _ways(start, rooms, corridors, doors)
    ]
    done: set[object] = set()
    for _, start, end, door, cell in sorted(ways, key=lambda way: way[0]):
        # A door to the outside belongs to the room nearest it.
        if (mark := frozenset((start, end)) if end else cell) not in done:
            done.add(mark)
            beyond = end or Room(0, "outside", (1, 1), corner=cell)
            way = "down" if not end and door in _DOWN else _direction(start, beyond)
            yield start, f"{way} {beyond.key}{f' ({_DOORS[door]})' * bool(_DOORS[door])}".strip()


def read_dungeon(data: bytes, file: str) -> tuple[str, list[Part]]:
    """Its title and its parts. Raises `Mistake`."""
    try:
        export = _Export.model_validate_json(data.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        first = error.errors()[0]
        why = ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"].lower()]))
        raise Mistake(
            f"this is not a One Page Dungeon export ({why})", "use its Export as JSON", "bad-module"
        ) from None
    at, chambers, parts = Position(file), _chambers(export), {}

    def text(words: str) -> list[Paragraph]:
        return [Paragraph("paragraph", as_markdown(" ".join(words.split())), at)] if words.strip() else []

    for room, notes in chambers:
        name = name_from(notes[0].text) if notes else ""
        parts[room] = part = Part(
            name or ("Rotunda" if room.shape == "round" else "Chamber"), 2, at, room.key
        )
        part.paragraphs = [each for note in notes for each in text(note.text)]
        part.fields = {
            "Size": "x".join(str(side * FEET_A_SQUARE) for side in room.size),
            "At": "{}, {}".format(*room.corner),
        }
        part.fields |= {"Shape": room.shape} if room.shape != "rect" else {}
    for room, way in _exits(export, list(parts)):
        parts[room].exits.append(way)
    return " ".join(export.title.split()), [Part("", 0, at, paragraphs=text(export.story)), *parts.values()]
