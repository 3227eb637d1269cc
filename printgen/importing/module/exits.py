"""Exits that a module's text plainly states: a way, its direction and its room, in one clause."""

import re
from collections.abc import Sequence

from printgen.importing.module.linking import REFERENCE
from printgen.importing.module.parts import Topic
from printgen.model.exits import read_direction

_WAY = re.compile(
    r"(?i)\b(?:doors?|doorway|passage(?:way)?|corridor|tunnel|stair\w*|steps|arch\w*|portcullis|exits?)\b"
)
_DIRECTION = re.compile(r"(?i)\b(?:(?:north|south)[ -]?(?:east|west)|north|south|east|west|up|down)\b")
_LEADS = re.compile(
    r"(?i)(?:\b(?:leads?|leading|opens?|goes|go|runs?|descends?|climbs?)"
    r"\b.{0,30}\b(?:in|on)?to|\bto)(?: the)? \[\["
)
_LISTED = re.compile(r"(?i)^\W*exits?\W")
_KIND = re.compile(r"(?i)\b(?:secret|concealed|hidden|(?<!un)locked|portcullis|stair|door\b)")
_KINDS = {"concealed": "secret", "hidden": "secret", "stair": "stairs"}


def find_exits(rooms: Sequence[Topic]) -> bool:
    """Only if they take in half of the rooms: a map of a few scraps would mislead."""
    keys = {room.key for room in rooms}
    found: dict[frozenset[str], tuple[Topic, str]] = {}
    for room in rooms:
        for line in (line for each in room.paragraphs for line in each.text.split("\n")):
            is_list = bool(_LISTED.match(line))
            for clause in re.split(r"[.;] |, (?=and )" + "|, " * is_list, line):
                words = REFERENCE.sub("[[", clause)
                targets, ways = (
                    {each[1] for each in REFERENCE.finditer(clause)} & keys,
                    _DIRECTION.findall(words),
                )
                if len(targets) == len(ways) == 1 and (
                    is_list or (_WAY.search(words) and _LEADS.search(words))
                ):
                    kinds = [_KINDS.get(each, each) for each in _KIND.findall(words.lower())]
                    kind = min(
                        kinds, key=["secret", "locked", "portcullis", "stairs", "door"].index, default=""
                    )
                    way = f"{read_direction(ways[0])} {min(targets)}{f' ({kind})' * bool(kind)}"
                    found.setdefault(frozenset([room.key, *targets]), (room, way))
    if not found or len(frozenset().union(*found)) < len(rooms) / 2:
        return False
    for room, way in found.values():
        room.exits.append(way)
    return True
