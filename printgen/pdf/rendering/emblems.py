"""Gives the room that is left on a side to its emblem, with no second layout. Lengths here are CSS pixels."""

from typing import Any

from printgen.pdf.rendering import box_tree
from printgen.pdf.rendering.weasy import Matrix

SHARE = 0.88  # of its new place, which leaves it a margin


def _is_the_emblem(box: Any) -> bool:
    """Only what floats is drawn by itself, and so can be moved."""
    return box_tree.has_class(box, "emblem") and box.is_floated()


def _drawn(emblem: Any) -> tuple[float, float]:
    """A picture may fill only part of its box."""
    width, height = emblem.width, emblem.height
    picture = getattr(emblem, "replacement", None)
    if picture and (ratio := picture.get_intrinsic_size(1, 1)[2]):
        return min(width, height * ratio), min(height, width / ratio)
    return width, height


def enlarge(side: Any, place: Any, room: float) -> float:
    """Stands the emblem at the foot of the box `place`, made `room` taller. Returns the room taken."""
    emblem = next(filter(_is_the_emblem, box_tree.walk(side)), None)
    if emblem is None or not (emblem.width and emblem.height):
        return 0
    width, height = _drawn(emblem)
    scale = SHARE * min(place.width / width, (place.height + room) / height)
    from_x, from_y = emblem.content_box_x() + emblem.width / 2, emblem.content_box_y() + emblem.height / 2
    to_x = place.content_box_x() + place.width / 2
    to_y = place.content_box_y() + place.height + room - scale * height / 2
    emblem.transformation_matrix = Matrix(scale, 0, 0, scale, to_x - scale * from_x, to_y - scale * from_y)
    return room
