"""Fits a floor to the room that it has: whole, in tiles, or beside the others."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil
from textwrap import shorten

from printgen.maps.drawing import LETTER_WIDTH, Drawing, Pen, draw, frame_of, is_in, legend, stacked, words
from printgen.maps.outline import walkable
from printgen.maps.plan import Floor
from printgen.support.paper import Rect, Size

LEAST_SQUARE = 0.66  # of the keys' type: a room three squares wide still holds its key
NAME_HEIGHT = 1.6  # in ems
OVERLAP = 6  # squares
LEAST_HATCHED = 5.5  # points to a square
MOST_HATCHED = 1_500  # squares of wall


def square_in(plan: Floor, room: Size, pen: Pen) -> float:
    """Returns the largest square at which the floor is whole, up to the pen's own."""
    frame, under = frame_of(plan), legend(plan, room.width, pen.text).size.height
    return min(pen.square, room.width / frame.width, (room.height - under) / frame.height)


def _spans(start: float, length: float, most: int) -> list[tuple[float, float]]:
    count = max(ceil((length - OVERLAP) / (most - OVERLAP)), 1)
    size = ceil((length + OVERLAP * (count - 1)) / count)
    return [(min(start + step * (size - OVERLAP), start + length - size), size) for step in range(count)]


@lru_cache(maxsize=16)
def sheets(plan: Floor, room: Size, pen: Pen) -> tuple[Drawing, ...]:
    """Draws the floor on one sheet if its keys would fit, and otherwise as overlapping tiles, row by row."""
    frame, under = frame_of(plan), legend(plan, room.width, pen.text)
    square, tiles = square_in(plan, room, pen), [frame]
    if square < LEAST_SQUARE * pen.text and not plan.is_for_players:
        square = LEAST_SQUARE * pen.text
        tiles = [
            Rect(x, y, width, height)
            for y, height in _spans(frame.y, frame.height, int((room.height - under.size.height) / square))
            for x, width in _spans(frame.x, frame.width, int(room.width / square))
        ]
        centres = [each.centre for each in plan.rooms]
        tiles = [tile for tile in tiles if any(is_in(tile, *centre) for centre in centres)] or tiles[:1]
    # At a small scale hatching is only a smudge, and round a warren it takes seconds to set.
    suits_hatching = square > LEAST_HATCHED and walkable(plan).length < MOST_HATCHED
    pen = replace(pen, square=square, is_hatched=pen.is_hatched and suits_hatching)
    drawings = (draw(plan, tile, pen) for tile in tiles)
    return tuple(stacked([each, under], room.width) for each in drawings if each.rooms or len(tiles) == 1)


def _in_rows(floors: Sequence[Floor], width: float, pen: Pen) -> list[Rect]:
    """Places floors as words are set, with each row centred. Where there are several, each has its name."""
    name = NAME_HEIGHT * pen.text if len(floors) > 1 else 0
    rows: list[list[Size]] = [[]]
    for frame in map(frame_of, floors):
        size = Size(frame.width * pen.square, frame.height * pen.square + name)
        if rows[-1] and sum(each.width for each in rows[-1]) + size.width > width:
            rows.append([])
        rows[-1].append(size)
    places, y = [], 0.0
    for row in rows:
        gap = (width - sum(each.width for each in row)) / (len(row) + 1)
        x = gap
        for size in row:
            places.append(Rect(x, y, *size))
            x += size.width + gap
        y += max(each.height for each in row)
    return places


def size_side_by_side(floors: Sequence[Floor], width: float, pen: Pen) -> Size:
    """Returns the size that `side_by_side` would draw, at far less cost."""
    return Size(width, max(place.bottom for place in _in_rows(floors, width, pen)))


@lru_cache(maxsize=8)
def side_by_side(floors: tuple[Floor, ...], width: float, pen: Pen) -> Drawing:
    """Draws every floor whole, at one scale, with no legend."""
    shapes, rooms = [], dict[int, Rect]()
    for plan, place in zip(floors, _in_rows(floors, width, pen), strict=True):
        drawing = draw(plan, frame_of(plan), pen)
        x, y = place.x, place.bottom - drawing.size.height
        shapes.append(f'<g transform="translate({x:.2f} {y:.2f})">{drawing.shapes}</g>')
        rooms |= {number: room._replace(x=room.x + x, y=room.y + y) for number, room in drawing.rooms.items()}
        if len(floors) > 1:
            name = shorten(plan.name, max(int(place.width / (LETTER_WIDTH * pen.text)), 8), placeholder="…")
            style = f'text-anchor="middle" font-weight="700" fill="{pen.accent}"'
            shapes.append(words(name, x + place.width / 2, place.y + pen.text, pen.text, style))
    return Drawing(size_side_by_side(floors, width, pen), "".join(shapes), rooms)
