"""Gathers paragraphs into rooms and sections, and decides where each room ends."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from printgen.importing.module.rooms.keys import Candidate, lead_in
from printgen.importing.module.rooms.named_rooms import is_over_stats, is_part_of_a_room, named_rooms, unkeyed_among
from printgen.importing.module.rooms.runs import SURE, choose_runs, missing_keys
from printgen.importing.module.topics import Topic, doubt, titled
from printgen.importing.module.vocabulary import SECTIONS, WANDERING
from printgen.importing.readers.manuscript import BOLD_HEADING, Paragraph
from printgen.support.problems import NOWHERE, listed

RUN_IN = 9  # the level of a room or a section that has no heading
MOST_LISTED = 12  # keys, in a doubt
_OF_THE_WHOLE = re.compile(
    r"(?i)https?://|creative commons|©|\b(?:written|designed|cartography|maps?|dungeon) by\b"
)
_OF_ITS_ROOM = re.compile(
    r"(?i)\W*(?:\w+['’]?s? )?(?:notes?|monsters?|creatures|encounters|items|keys?|rewards?|stats"
    r"|statistics|npcs?|info|map)\W*"
)


@dataclass
class _Start:
    """Where a room starts, and what its neighbours say of where it ends."""

    candidate: Candidate
    is_last: bool  # of its run
    is_compact: bool  # the others of its run have nothing loose under them


def _is_attached(paragraph: Paragraph, first: Paragraph) -> bool:
    return (
        paragraph.is_tight or paragraph.depth > first.depth or paragraph.kind != "text" or bool(paragraph.box)
    )


def _starts(group: Sequence[Candidate], paragraphs: Sequence[Paragraph]) -> dict[int, _Start]:
    loose = 0
    for member, following in pairwise(group):
        under = paragraphs[member.index + 1 : following.index]
        has_a_heading = any(each.kind == "heading" for each in under)
        loose += not has_a_heading and sum(not _is_attached(each, member.paragraph) for each in under) > (
            not member.rest
        )
    is_compact = len(group) > 3 and loose <= len(group) // 10
    return {member.index: _Start(member, member is group[-1], is_compact) for member in group}


def _find_rooms(paragraphs: Sequence[Paragraph], doubts: list[str]) -> dict[int, _Start]:
    runs = choose_runs(paragraphs)
    named = named_rooms(paragraphs) if not runs or runs[0].score < SURE else []
    if named and len(named) >= sum(len(run.members) for run in runs) / 2:
        doubts.append(
            doubt(
                f"This module has no keys, so its {len(named)} rooms were told by their names. Are they "
                "all rooms, and are any missing?"
            )
        )
        return _starts(named, paragraphs)
    if not runs:
        return {}
    if runs[0].score < SURE:
        doubts.append(
            doubt("Are the numbered entries rooms, or only a list?", runs[0].members[0].paragraph.text)
        )
    if missing := missing_keys(runs):
        doubts.append(
            doubt(
                f"The keys skip {listed(missing[:MOST_LISTED], 'and')}. Is a room hidden in the one before?"
            )
        )
    starts = {each.index: _Start(each, False, False) for each in unkeyed_among(runs, paragraphs)}
    for run in runs:
        starts |= _starts(run.members, paragraphs)
    return starts


class _Outline:
    """Takes a module's paragraphs one by one."""

    def __init__(self, paragraphs: Sequence[Paragraph], starts: dict[int, _Start]) -> None:
        self.paragraphs, self.starts = paragraphs, starts
        self.topics = [Topic("", 0, NOWHERE)]
        self.room: _Start | None = None
        self.names = Counter[tuple[str, str]]()

    def _begin_room(self, start: _Start) -> None:
        candidate, paragraph = start.candidate, start.candidate.paragraph
        name = titled(candidate.name)
        # Each level of a dungeon may have its "1. Stairs".
        self.names[candidate.key.lower(), name.lower()] += 1
        if (times := self.names[candidate.key.lower(), name.lower()]) > 1:
            name = f"{name or f'Room {candidate.key}'} ({times})"
        room = Topic(name, paragraph.level or RUN_IN, paragraph.at, candidate.key, is_a_room=True)
        if rest := candidate.rest:
            if candidate.word and rest.text[0].islower():
                rest = paragraph.words  # `Tower 4 is home to…`
            room.paragraphs.append(
                Paragraph("text", rest.without("bold") if rest.is_all("bold") else rest, paragraph.at)
            )
        self.topics.append(room)
        self.room = start

    def _begin_section(self, title: str, level: int, paragraph: Paragraph) -> None:
        self.topics.append(Topic(titled(title.strip(" :")), level, paragraph.at))
        self.room = None

    def _ends_the_room(self, index: int, room: _Start) -> bool:
        """Of a heading."""
        heading, level = self.paragraphs[index], self.topics[-1].level
        is_a_section = SECTIONS.match(heading.text) and not _OF_ITS_ROOM.fullmatch(heading.text)
        is_after_all = room.is_last and (
            is_a_section or (SECTIONS.match(heading.text) and heading.level <= level)
        )
        if WANDERING.search(heading.text) or is_after_all:
            return True
        if (
            heading.box
            or heading.level > level
            or is_part_of_a_room(heading.text)
            and heading.level >= BOLD_HEADING
        ):
            return False
        if re.match(r"(?i)handout\b", heading.text):
            return False
        if is_over_stats(self.paragraphs, index) and not SECTIONS.match(heading.text):
            return (
                room.is_last
                and heading.text.lower().rstrip("s")
                not in " ".join(each.text for each in self.topics[-1].paragraphs).lower()
            )
        if heading.level < BOLD_HEADING or room.is_last or is_a_section or not room.candidate.key:
            return True
        # A line in bold between two rooms is part of the first, unless it heads the second.
        is_a_chapter = re.match(r"(?i)\w{1,3}[.)] |.*\b(?:level|floor|part|chapter)\b", heading.text)
        return bool(is_a_chapter) or room.is_compact or index + 1 in self.starts

    def _take_text(self, paragraph: Paragraph) -> None:
        room = self.room
        name, rest, is_set_off = (
            lead_in(paragraph.words)
            if paragraph.kind == "text" and not paragraph.box
            else ("", paragraph.words, False)
        )
        is_a_section = is_set_off and SECTIONS.match(name) and not paragraph.depth
        if room and not room.is_last and _OF_ITS_ROOM.fullmatch(name):
            is_a_section = False
        if is_a_section and not (room and _OF_ITS_ROOM.fullmatch(name) and not room.is_compact):
            self._begin_section(name, RUN_IN, paragraph)
            paragraph = replace(paragraph, words=rest)
        elif room and paragraph.kind == "text" and WANDERING.match(paragraph.text):
            self._begin_section("Wandering monsters", RUN_IN, paragraph)
        elif room and room.is_last and paragraph.kind == "text" and self.topics[-1].paragraphs:
            first = room.candidate.paragraph
            is_after_the_list = (room.is_compact or paragraph.depth < first.depth) and not _is_attached(
                paragraph, first
            )
            if (
                is_after_the_list
                and not is_part_of_a_room(name)
                or _OF_THE_WHOLE.search(paragraph.text[:200])
            ):
                self._begin_section("Notes", RUN_IN, paragraph)
        if paragraph.words or paragraph.kind in ("table", "picture"):
            self.topics[-1].paragraphs.append(paragraph)

    def take(self, index: int) -> None:
        paragraph = self.paragraphs[index]
        if start := self.starts.get(index):
            self._begin_room(start)
        elif paragraph.kind != "heading":
            self._take_text(paragraph)
        elif paragraph.box or (self.room and not self._ends_the_room(index, self.room)):
            self.topics[-1].paragraphs.append(paragraph)
        else:
            self._begin_section(paragraph.text, paragraph.level, paragraph)


def outline_of(paragraphs: Sequence[Paragraph], doubts: list[str]) -> list[Topic]:
    """The first topic has no title, and holds what comes before any heading. The packet's doubts are added to."""
    outline = _Outline(paragraphs, _find_rooms(paragraphs, doubts))
    for index in range(len(paragraphs)):
        outline.take(index)
    return outline.topics
