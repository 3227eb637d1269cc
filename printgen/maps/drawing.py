"""Draws a floor, or a part of one, as SVG, like an inked dungeon. Lengths on the page are in points."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from math import ceil, floor
from typing import Any

import shapely
from shapely import box
from shapely.affinity import scale, translate
from shapely.geometry.base import BaseGeometry

from printgen.maps import symbols
from printgen.maps.outline import PASSAGE_WIDTH, Point, hatching, middle_line, walkable
from printgen.maps.plan import Floor, MappedRoom, Passage
from printgen.model.exits import FEET_A_SQUARE, OUTSIDE
from printgen.support import bundled
from printgen.support.paper import Rect, Size
from printgen.support.words import word

MARGIN = 1  # squares of rock round the outermost wall
HALF_A_MOUTH = 0.345  # squares, from the middle of a passage to the inside of its wall
LETTER_WIDTH = 0.6  # in ems, in the widest of the looks
KEY_HEIGHT = 1.5  # in ems
LINES_A_PATH = 40  # WeasyPrint takes the square of a path's length to read it


@dataclass(frozen=True)
class Pen:
    """How a map is drawn."""

    square: float
    text: float
    accent: str
    is_hatched: bool = True
    is_outlined: bool = False  # its keys, to save ink


@dataclass(frozen=True)
class Drawing:
    """The inside of an `svg` element, and where each of the GM's rooms is."""

    size: Size
    shapes: str
    rooms: dict[int, Rect]

    def svg(self, font: str) -> str:
        """Returns it as a whole element."""
        width, height = (f"{floor(side * 100) / 100:g}" for side in self.size)
        fonts = f"{font}, {bundled.TEXT_FAMILY}, sans-serif"
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}pt"'
            f' height="{height}pt" font-family="{fonts}">{self.shapes}</svg>'
        )


def _plate(rect: Rect, style: str) -> str:
    return (
        f'<rect x="{rect.x:.2f}" y="{rect.y:.2f}" width="{rect.width:g}" height="{rect.height:g}" {style}/>'
    )


def frame_of(plan: Floor) -> Rect:
    """Returns what a floor's drawing covers.

    The frame is in whole squares. Only what is drawn counts, so a margin betrays nothing.
    """
    left, top, right, bottom = walkable(plan).bounds
    has_labels = any(way.leads_to for way in plan.passages)
    margin = MARGIN + 1 if has_labels else MARGIN
    x, y = floor(left) - margin, floor(top) - margin
    return Rect(x, y, ceil(right) + margin - x, ceil(bottom) + margin - y)


def words(text: str, x: float, y: float, size: float, more: str = "") -> str:
    """Returns a `text` element. `y` is the middle of its figures."""
    return f'<text x="{x:.2f}" y="{y + 0.31 * size:.2f}" font-size="{size:g}" {more}>{escape(text)}</text>'


def _path(lines: Iterable[Sequence[Point]], close: str = "") -> str:
    return "".join("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in line) + close for line in lines)


def _strokes(lines: Sequence[Sequence[Point]], style: str) -> str:
    parts = (lines[start : start + LINES_A_PATH] for start in range(0, len(lines), LINES_A_PATH))
    return f"<g {style}>" + "".join(f'<path d="{_path(part)}"/>' for part in parts) + "</g>"


def _lines_of(shape: Any) -> list[list[Point]]:
    return [
        list(part.coords)
        for part in shapely.get_parts(shape)
        if part.geom_type == "LineString" and part.length
    ]


def _filled(shape: BaseGeometry, style: str) -> str:
    polygons = (part for part in shapely.get_parts(shape) if part.geom_type == "Polygon")
    rings = (list(ring.coords) for polygon in polygons for ring in shapely.get_rings(polygon))
    return f'<path d="{_path(rings, "Z")}" fill-rule="evenodd" stroke="none" {style}/>'


def is_in(frame: Rect, x: float, y: float, margin: float = 0) -> bool:
    """Whether a point is in the frame, and so far from its edge."""
    return frame.x + margin <= x <= frame.right - margin and frame.y + margin <= y <= frame.bottom - margin


def _ground(plan: Floor, frame: Rect, pen: Pen) -> Iterator[str]:
    window = box(frame.x, frame.y, frame.right, frame.bottom)
    ground = walkable(plan).intersection(window)
    if pen.is_hatched:
        strokes = [
            stroke for stroke in hatching(plan) if is_in(frame, *stroke[0]) and is_in(frame, *stroke[1])
        ]
        yield _strokes(strokes, 'stroke-width=".04" stroke="#222"')
        yield _filled(ground, 'fill="#fff"')
    grid: list[list[Point]] = [
        [(x, frame.y), (x, frame.bottom)] for x in range(int(frame.x), int(frame.right))
    ]
    grid += ([(frame.x, y), (frame.right, y)] for y in range(int(frame.y), int(frame.bottom)))
    # One by one, or each would be cut wherever another crosses it.
    ruled = shapely.intersection(shapely.linestrings(grid), ground)
    yield _strokes(_lines_of(ruled), 'stroke-width=".035" stroke="#b4b4b4"')
    walls = _lines_of(walkable(plan).boundary.intersection(window))
    yield _strokes(walls, f'stroke-width="{0.09 if pen.is_outlined else 0.15}"')
    for way in plan.passages:
        if way.leads_to and way.cells:
            yield _open_end(way, frame)
    for sign in symbols.signs(plan):
        if is_in(frame, sign.x, sign.y, 0.5):
            yield symbols.drawn(sign)


def _open_end(way: Passage, frame: Rect) -> str:
    """Whites out the wall across the end of a way off the floor."""
    (from_x, from_y), (x, y) = middle_line(way)[-2:]
    across, down, to_the_wall = x - from_x, y - from_y, PASSAGE_WIDTH / 2
    mouth = [
        (x + to_the_wall * across + side * down, y + to_the_wall * down + side * across)
        for side in (-HALF_A_MOUTH, HALF_A_MOUTH)
    ]
    lines = [mouth] if is_in(frame, x, y) else []
    return _strokes(lines, 'stroke="#fff" stroke-width=".2" stroke-linecap="butt"')


def _places_round(x: float, y: float, ahead: Point, size: Size, gap: float) -> Iterator[Rect]:
    """Yields places for a label: ahead of a passage's end, and then to its sides and further off."""
    (across, down), (half_width, half_height) = ahead, (size.width / 2, size.height / 2)
    sideways = [(down, across), (-down, -across)]
    ways = [ahead, *((across + dx, down + dy) for dx, dy in sideways), *sideways]
    for further in (0, size.height, 2 * size.height):
        for dx, dy in ways:
            centre = x + dx * (gap + further + half_width), y + dy * (gap + further + half_height)
            yield Rect(centre[0] - half_width, centre[1] - half_height, *size)


def _destinations(plan: Floor, frame: Rect, pen: Pen, keys: Iterable[Rect]) -> Iterator[str]:
    """Each label stands where it covers no other, and as little of the map as it can."""
    labels = [box(key.x, key.y, key.right, key.bottom) for key in keys]
    paper = Size(frame.width * pen.square, frame.height * pen.square)
    ground = scale(translate(walkable(plan), -frame.x, -frame.y), pen.square, pen.square, origin=(0, 0))

    def on_paper(rect: Rect) -> BaseGeometry:
        x, y = min(max(rect.x, 0), paper.width - rect.width), min(max(rect.y, 0), paper.height - rect.height)
        return box(x, y, x + rect.width, y + rect.height)

    def covered(place: BaseGeometry) -> tuple[int, int]:
        crowded = sum(place.distance(label) < pen.text / 4 for label in labels)
        return crowded, int(10 * place.intersection(ground).area / place.area)

    for way in plan.passages:
        if not way.leads_to:
            continue
        line = middle_line(way)
        x, y = line[-1]
        if not is_in(frame, x, y):
            continue
        text = "out" if way.leads_to == OUTSIDE else f"to {way.leads_to}"[:12]
        size = Size(len(text) * LETTER_WIDTH * pen.text, pen.text)
        ahead = (x - line[-2][0], y - line[-2][1]) if way.cells else (0, 1)
        end = (x - frame.x) * pen.square, (y - frame.y) * pen.square
        labels.append(min(map(on_paper, _places_round(*end, ahead, size, 0.6 * pen.square)), key=covered))
        left, top, right, bottom = labels[-1].bounds
        yield _plate(Rect(left, top, *size), 'fill="#fff"')
        style = 'text-anchor="middle" font-style="italic"'
        yield words(text, (left + right) / 2, (top + bottom) / 2, pen.text, style)


def _key_place(room: MappedRoom, frame: Rect, pen: Pen) -> Rect:
    x, y = (room.centre[0] - frame.x) * pen.square, (room.centre[1] - frame.y) * pen.square
    height = KEY_HEIGHT * pen.text
    width = max(height, (len(room.key) * LETTER_WIDTH + 0.5) * pen.text)
    return Rect(x - width / 2, y - height / 2, width, height)


def _key(room: MappedRoom, place: Rect, frame: Rect, pen: Pen) -> str:
    x, y = (room.centre[0] - frame.x) * pen.square, (room.centre[1] - frame.y) * pen.square
    paper, ink = ("#fff", "#000") if pen.is_outlined else (pen.accent, "#fff")
    plate = _plate(place, f'rx="{place.height / 2}" fill="{paper}" stroke="{pen.accent}"')
    return plate + words(room.key, x, y, pen.text, f'text-anchor="middle" font-weight="700" fill="{ink}"')


def _room_place(room: MappedRoom, frame: Rect, pen: Pen) -> Rect:
    x, y, width, height = Rect(*room.corner, *room.size).within(frame)
    return Rect(*(each * pen.square for each in (x - frame.x, y - frame.y, width, height)))


def draw(plan: Floor, frame: Rect, pen: Pen) -> Drawing:
    """Draws what is in the frame."""
    shapes = [
        f'<g transform="scale({pen.square:.3f}) translate({-frame.x:g} {-frame.y:g})" fill="none"'
        ' stroke="#000" stroke-width=".07" stroke-linejoin="round" stroke-linecap="round">',
        *_ground(plan, frame, pen),
        "</g>",
    ]
    keys, rooms = {}, {}
    if not plan.is_for_players:
        for room in plan.rooms:
            has_room_for_its_key = is_in(frame, *room.centre, KEY_HEIGHT / 2 * pen.text / pen.square)
            if has_room_for_its_key:
                rooms[room.number] = _room_place(room, frame, pen)
                keys[room.number] = _key_place(room, frame, pen)
                shapes.append(_key(room, keys[room.number], frame, pen))
        shapes += _destinations(plan, frame, pen, keys.values())
    return Drawing(Size(frame.width * pen.square, frame.height * pen.square), "".join(shapes), rooms)


def legend(plan: Floor, width: float, text: float) -> Drawing:
    """The legend shows north, the scale, and just the signs that are used."""
    used = {sign.kind for sign in symbols.signs(plan)}
    entries = [
        ('<path d="M0 -.5L.28 .45L0 .22L-.28 .45Z" fill="#000"/>', word("north")),
        ('<path d="M-.4 -.4H.4V.4H-.4Z" stroke="#888"/>', word("one_square", count=FEET_A_SQUARE)),
        *((sign, word(kind.replace("-", "_"))) for kind, sign in symbols.SIGNS.items() if kind in used),
    ]
    shapes, x, y, sign_size = [], 0.0, text, 1.3 * text
    for sign, name in entries:
        length = sign_size + (LETTER_WIDTH * len(name) + 0.7) * text
        if x and x + length > width:
            x, y = 0, y + 1.6 * text
        place = f"translate({x + sign_size / 2:.2f} {y:.2f}) scale({sign_size:.2f})"
        shapes.append(f'<g transform="{place}" fill="none" stroke="#000" stroke-width=".07">{sign}</g>')
        shapes.append(words(name, x + sign_size + 0.25 * text, y, text))
        x += length
    return Drawing(Size(width, y + text), "".join(shapes), {})


def stacked(drawings: Sequence[Drawing], width: float, grid: float = 0) -> Drawing:
    """Puts drawings one under another. They are centred; or, given a `grid`, each starts on a line of it."""
    shapes, rooms, y = [], dict[int, Rect](), 0.0
    for each in drawings:
        x = 0 if grid else (width - each.size.width) / 2
        shapes.append(f'<g transform="translate({x:.2f} {y:.2f})">{each.shapes}</g>')
        rooms |= {number: room._replace(x=room.x + x, y=room.y + y) for number, room in each.rooms.items()}
        y += ceil(each.size.height / grid) * grid if grid else each.size.height
    return Drawing(Size(width, y), "".join(shapes), rooms)
