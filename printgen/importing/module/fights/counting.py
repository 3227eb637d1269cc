"""Decides how many of a monster a room has, from all that it says of them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printgen.importing.english.phrases import VAGUE, lone_count
from printgen.importing.module.fights.mentions import PRESENT, Mention
from printgen.importing.module.topics import Topic, doubt
from printgen.model.counts import Count
from printgen.model.names import plural
from printgen.support import limits

UNCOUNTED = "1d6"


class Headcount(NamedTuple):
    """A count, and the doubt of it if it is a guess."""

    number: str
    doubt: str = ""


def _most(count: str) -> int:
    return Count.read(count).dice.most


def _in_all(counts: Sequence[str]) -> str:
    """Dice are not added up, so of those the first stands."""
    return str(sum(map(int, counts))) if all(map(str.isdecimal, counts)) else counts[0]


def headcount(name: str, mentions: Sequence[Mention], stated: Sequence[str], text: str) -> Headcount:
    """`stated` has the counts of its stat blocks in the room, and `text` is the room's."""
    if stated := [count for count in stated if count not in ("", VAGUE)]:
        return Headcount(_in_all(stated))
    counted = [each for each in mentions if each.is_counted]
    more = [each for each in counted if each.is_more]
    several = [each for each in counted if each.number != "1" and not each.is_more]
    # Beside `a goblin`, other goblins that are only hinted at are not counted.
    many = [each for each in mentions if each.is_plural and (not counted or each.stance in PRESENT)]
    if many and not several and not more:
        count = lone_count(text)
        question = f"Are there {count} {plural(name)}?" if count else f"How many {plural(name)} are there?"
        return Headcount(count or UNCOUNTED, doubt(question, many[0].sentence, many[0].start))
    if not counted:
        return Headcount("1")
    largest = max(several or counted, key=lambda each: _most(each.number))
    more = [each for each in more if each is not largest]
    count = _in_all([each.number for each in (largest, *more)])
    # `Each coffin holds a skeleton`, or `a goblin` and then `a goblin`.
    is_in_each = re.search(r"(?i)\beach\b", largest.sentence[: largest.start])
    is_repeated = count == "1" and len(counted) > 1
    if more or is_in_each or is_repeated or len({each.number for each in several}) > 1:
        question = f"How many {plural(name)} are there in all?"
        return Headcount(count, doubt(question, largest.sentence, largest.start))
    return Headcount(count)


def thin_out_crowds(room: Topic) -> None:
    """A room holds only so many monsters. The smallest groups are kept whole."""
    groups = [(side, name) for side in (room.monsters, room.maybe) for name in side]
    groups.sort(key=lambda group: _most(group[0][group[1]]))
    places_left = limits.MONSTERS
    for done, (side, name) in enumerate(groups):
        share = max(places_left // (len(groups) - done), 1)
        if _most(side[name]) > share:
            question = f"The module has {side[name]} {plural(name)} here, too many to track. Will {share} do?"
            room.doubts.insert(0, doubt(question))
            side[name] = str(share)
        places_left -= _most(side[name])
