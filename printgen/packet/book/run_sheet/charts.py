"""The run sheet's map, at each size that it might have: ours, or else the adventure's own picture."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from printgen.adventure.adventure import Adventure
from printgen.maps.drawing import frame_of
from printgen.maps.layout import lay_out
from printgen.maps.plan import Floor
from printgen.maps.sheets import side_by_side, size_side_by_side
from printgen.packet.book.blocks import Blocks
from printgen.packet.book.maps import linked
from printgen.packet.pieces.long_text import picture_in
from printgen.packet.pieces.maps import pen_for
from printgen.support.paper import Size
from printgen.support.pictures.picture import Picture

FEWEST_ROOMS = 3  # with fewer, the book has its map on the same page
SQUARES = (1.5, 1.3, 1.15, 1, 0.9, 0.8, 0.7, 0.6, 0.52, 0.46, 0.4)  # of the keys' type
PICTURE_HEIGHTS = range(480, 120, -20)  # points
MOST_PICTURES, PICTURE_GAP = 4, 5
_A_MAP = re.compile(r"(?i)(?<![a-z])(?:maps?|floor.?plans?)(?![a-z])")
_SHOWN = re.compile(r"!\[([^\]\n]*)\]\(<?([^)>\n]+)>?\)")


class Chart(NamedTuple):
    """A map that has yet to be drawn."""

    size: Size
    markup: Callable[[], str]


def _maps_in(adventure: Adventure, title: str, text: str, image: Picture | None) -> Iterator[Picture]:
    """Yields the pictures that are called maps: by their files, their captions or their section."""
    by_file = {file: picture for (file, _), picture in adventure.illustrations.items()}
    shown = [(caption, by_file.get(file.strip())) for caption, file in _SHOWN.findall(text)]
    for caption, picture in (("", image), *shown):
        if picture and _A_MAP.search(f"{title} {caption} {picture.path.stem}"):
            yield replace(picture, width="")


def _own_maps(adventure: Adventure) -> list[Picture]:
    """A handout's will do where the GM has none."""
    the_gms = [(page.title, page.text, page.image) for page in adventure.gm_pages]
    the_gms += (("", room.notes, room.image) for room in adventure.rooms)
    for places in (the_gms, [(page.title, page.text, page.image) for page in adventure.handouts]):
        if found := {each.digest: each for place in places for each in _maps_in(adventure, *place)}:
            return list(found.values())[:MOST_PICTURES]
    return []


def _in_a_row(pictures: Sequence[Picture], size: Size) -> str:
    """`size` is the room that each has."""
    return "".join(picture_in(picture, size, enlarge=True) for picture in pictures)


def _drawn(book: Blocks, floors: tuple[Floor, ...], width: float) -> Iterator[Chart]:
    # Hatching would double the time that the sheet takes, and be a smudge at most sizes.
    pen = replace(pen_for(book.adventure, 0), is_hatched=False)
    for square in (share * pen.text for share in SQUARES):
        if max(frame_of(plan).width for plan in floors) * square <= width:
            sized = replace(pen, square=square)
            size = size_side_by_side(floors, width, sized)
            yield Chart(size, partial(lambda pen: linked(book, side_by_side(floors, width, pen)), sized))


def charts(book: Blocks, width: float) -> list[Chart]:
    """Returns the map at each size that fits this width, the largest first."""
    adventure = book.adventure
    floors, pictures = lay_out(adventure.dungeon), _own_maps(adventure)
    is_left_out = "map" in adventure.packet.exclude
    if floors and not is_left_out:
        is_just_below = len(adventure.rooms) < FEWEST_ROOMS and adventure.packet.has("map")
        return [] if is_just_below else list(_drawn(book, floors, width))
    if not pictures:
        return []
    each = width / len(pictures) - PICTURE_GAP
    tallest = max(each * picture.size.height / picture.size.width for picture in pictures)
    heights = dict.fromkeys(min(height, tallest) for height in PICTURE_HEIGHTS)
    return [
        Chart(Size(width, height), partial(_in_a_row, pictures, Size(each, height))) for height in heights
    ]
