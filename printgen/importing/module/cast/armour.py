"""Learns a module's scale of armour class from all its stat blocks together."""

import re
from collections.abc import Iterable

from printgen.importing.module.cast.stat_blocks import StatedMonster
from printgen.importing.module.topics import doubt
from printgen.support.mends import ANOTHER_SCALE

UNARMOURED = 10  # on the descending scale it is the worst, and on the ascending the least
_CLASSES = re.compile(r"(-?\d{1,2})(?!\d)(?: ?[\[(/] ?(-?\d{1,2}))?")


def armour_scale(blocks: Iterable[StatedMonster], text: str) -> tuple[str, str]:
    """Returns the scale that most of the classes are on, and the doubt of it, if it is a guess."""
    lone = []
    for block in blocks:
        for _, fields in block.varieties:
            found = _CLASSES.match(fields.get("ac", ""))
            is_on_both_scales = found and found[2] and int(found[1]) + int(found[2]) in (19, 20)
            if found and not is_on_both_scales:
                lone.append((int(found[1]), block.source))
    low, high = sum(each < UNARMOURED for each, _ in lone), sum(each > UNARMOURED for each, _ in lone)
    if not lone or (low and not high):
        return "descending", ""
    if low > high:
        scale = "descending"
    else:
        scale = "bfrpg" if re.search(r"(?i)basic fantasy|BFRPG", text) else "ascending"
    return scale, doubt(f"Is armour class on the {scale} scale? {ANOTHER_SCALE}", max(lone)[1])
