"""Exits that a module's text plainly states: a way, its direction and its room, in one clause."""

import re
from collections.abc import Iterator, Sequence

from printgen.importing.module.topics import Topic
from printgen.importing.styled import Styled
from printgen.model.exits import read_direction

_WAY = re.compile(
    r"(?i)\b(?:doors?|doorway|passage(?:way)?|corridor|tunnel|stair\w*|steps|arch\w*|portcullis|exits?)\b"
)
_DIRECTION = re.compile(r"(?i)\b(?:(?:north|south)[ -]?(?:east|west)|north|south|east|west|up|down)\b")
_LEADS_TO = re.compile(r"(?i)\b(?:in|on)?to(?: the)? \Z")
_LISTED = re.compile(r"(?i)^\W*exits?\W")
# The first that a clause has is the exit's kind.
_KINDS = {
    "secret": "secret|concealed|hidden",
    "locked": "locked",
    "portcullis": "portcullis",
    "stairs": "stair",
    "door": r"door\b",
}


def _stated(words: Styled, keys: set[str]) -> Iterator[tuple[str, str]]:
    """Yields each exit's room, and its words."""
    is_a_list = bool(_LISTED.match(words.text))
    for clause in words.split(r"[.;] |, " if is_a_list else r"[.;] |, (?=and )"):
        targets = [(start, key) for start, _, key in clause.runs("reference") if key in keys]
        ways = _DIRECTION.findall(clause.text)
        if len(targets) != 1 or len(ways) != 1:
            continue
        [(start, key)] = targets
        if is_a_list or (_WAY.search(clause.text) and _LEADS_TO.search(clause.text[:start])):
            kinds = [kind for kind, says in _KINDS.items() if re.search(rf"(?i)\b(?:{says})", clause.text)]
            way = f"{read_direction(ways[0])} {key}"
            yield key, f"{way} ({kinds[0]})" if kinds else way


def _joins_up(keys: set[str], pairs: Sequence[frozenset[str]]) -> bool:
    neighbours: dict[str, set[str]] = {key: set() for key in keys}
    for pair in pairs:
        for key in pair:
            neighbours[key] |= pair
    reached = [min(keys)]
    for key in reached:
        reached += neighbours.pop(key, set()) & neighbours.keys()
    return not neighbours


def find_exits(rooms: Sequence[Topic]) -> bool:
    """Only if they join every room: a map of a few scraps would mislead."""
    keys = {room.key for room in rooms if room.key}
    found: dict[frozenset[str], tuple[Topic, str]] = {}
    for room in rooms:
        if not room.key:
            continue
        others = keys - {room.key}
        stated = [each for paragraph in room.paragraphs for each in _stated(paragraph.words, others)]
        for key, way in stated:
            found.setdefault(frozenset([room.key, key]), (room, way))
    if not found or len(keys) < sum(bool(room.key) for room in rooms) or not _joins_up(keys, list(found)):
        return False
    for room, way in found.values():
        room.exits.append(way)
    return True
