"""Gathers paragraphs into rooms and sections, and decides where each room ends."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from printgen.importing.english.titles import lead_in
from printgen.importing.english.vocabulary import CHAPTER, SECTIONS, WANDERING, is_part_of_a_room
from printgen.importing.module.rooms.named_rooms import is_over_stats
from printgen.importing.module.rooms.runs import NO_HEADING
from printgen.importing.module.rooms.starts import RoomStart, find_starts, is_attached
from printgen.importing.module.topics import Topic, doubt, titled
from printgen.importing.readers.manuscript import BOLD_HEADING, Paragraph
from printgen.importing.readers.tidying import HAS_STATS
from printgen.importing.styled import Styled
from printgen.support.problems import NOWHERE

_CREDITS = re.compile(
    r"(?i)https?://|creative commons|©|\b(?:written|designed|cartography|maps?|dungeon) by\b"
)
# These head a section of a module, but as often a part of one room.
_OF_EITHER = re.compile(
    r"(?i)\W*(?:\w+['’]?s? )?(?:notes?|monsters?|creatures|encounters|items|keys?|rewards?|stats"
    r"|statistics|npcs?|info|map)\W*"
)


class _Outline:
    """Takes a module's paragraphs one by one."""

    def __init__(self, paragraphs: Sequence[Paragraph], starts: dict[int, RoomStart]) -> None:
        self.paragraphs, self.starts = paragraphs, starts
        self.topics = [Topic("", 0, NOWHERE)]
        self.room: RoomStart | None = None
        self.names = Counter[tuple[str, str]]()  # of the rooms, with their keys
        self.section = ""
        self.rooms_hold_stats = False  # in paragraphs of their own

    def _unique(self, key: str, name: str) -> str:
        """Each level of a dungeon may have its `1. Stairs`."""
        self.names[key.lower(), name.lower()] += 1
        times = self.names[key.lower(), name.lower()]
        if times == 1:
            return name
        is_telling = 0 < len(self.section) < 30 and not name.endswith(")")
        mark = self.section if is_telling else str(times)
        return self._unique(key, f"{name or f'Room {key}'} ({mark})")

    def _begin_room(self, start: RoomStart) -> None:
        candidate, paragraph = start.candidate, start.candidate.paragraph
        name, rest = candidate.name, candidate.rest
        if HAS_STATS.search(name) and name in paragraph.text:
            # A monster's numbers belong in the text, where they will be read.
            rest = paragraph.words[paragraph.text.index(name) :]
            name = re.split(r" ?[(\[,:]| (?=HD|AC)", name)[0]
        name = titled(name)
        room = Topic(
            self._unique(candidate.key, name),
            paragraph.level or NO_HEADING,
            paragraph.at,
            candidate.key,
            is_a_room=True,
            is_a_draft=True,
        )
        if candidate.word and rest.text[:1].islower():
            rest = paragraph.words  # `Tower 4 is home to…`
        elif rest.text[:1].islower():
            rest = Styled(rest.text[0].upper()[0] + rest.text[1:], rest.faces)
        if rest:
            words = rest.without("bold") if rest.is_all("bold") else rest
            room.paragraphs.append(Paragraph("text", words, paragraph.at))
        if paragraph.is_adrift:
            room.doubts.append(doubt("Is this the room's own text? Its page is not set in columns."))
        self.topics.append(room)
        self.room = start

    def _begin_section(self, title: str, paragraph: Paragraph) -> None:
        self.topics.append(Topic(titled(title.strip(" :")), paragraph.level or NO_HEADING, paragraph.at))
        self.room, self.section = None, re.sub(r"^\W*\d+\W+|[()]", "", self.topics[-1].title)

    def _is_an_appendixs_monster(self, room: RoomStart, name: str) -> bool:
        """After the last room it is, unless that room has named it, or the other rooms hold their own."""
        self.rooms_hold_stats |= not room.is_last
        is_named = any(name.lower().rstrip("s") in each.text.lower() for each in self.topics[-1].paragraphs)
        return not (self.rooms_hold_stats or is_named)

    def _is_another_rooms_monster(self, name: str) -> bool:
        """Whether a stat line after the last room is of a monster that only the other rooms have named."""
        if not (name and self.room and self.room.is_last):
            return False
        stem = name.lower().rstrip("s")
        naming = (each for each in self.topics if any(stem in line.text.lower() for line in each.paragraphs))
        rooms = [each for each in naming if each.is_a_room]
        return bool(rooms) and rooms[-1] is not self.topics[-1] and not self.rooms_hold_stats

    def _heading_ends(self, room: RoomStart, index: int) -> bool:
        heading, level = self.paragraphs[index], self.topics[-1].level
        text, is_only_bold = heading.text, heading.level >= BOLD_HEADING
        may_be_a_section = SECTIONS.match(text)
        is_a_section = may_be_a_section and not _OF_EITHER.fullmatch(text)
        if WANDERING.search(text):
            return True
        if room.is_last and (is_a_section or (may_be_a_section and heading.level <= level)):
            return True
        is_a_handout = re.match(r"(?i)handout\b", text)
        if heading.level > level or is_a_handout or (is_only_bold and is_part_of_a_room(text)):
            return False
        if is_over_stats(self.paragraphs, index) and not may_be_a_section:
            return self._is_an_appendixs_monster(room, text)
        if not is_only_bold or room.is_last or is_a_section or not room.candidate.key:
            return True
        # A line in bold between two rooms is part of the first, unless it heads the second.
        is_a_chapter = re.match(r"\w{1,3}[.)] ", text) or CHAPTER.search(text)
        return bool(is_a_chapter) or room.is_compact or index + 1 in self.starts

    def _label_starts_a_section(self, label: str, *, is_set_off: bool) -> bool:
        room = self.room
        if not is_set_off and not (room and room.is_last):
            return False
        if room and _OF_EITHER.fullmatch(label):
            return room.is_last and room.is_compact
        return bool(SECTIONS.match(label))

    def _is_after_the_rooms(self, paragraph: Paragraph, label: str) -> bool:
        room = self.room
        if not room or not room.is_last or not self.topics[-1].paragraphs:
            return False
        first = room.candidate.paragraph
        is_loose = room.is_compact and not is_attached(paragraph, first) and not is_part_of_a_room(label)
        return is_loose or bool(_CREDITS.search(paragraph.text[:200]))

    def _take_text(self, paragraph: Paragraph) -> None:
        label, rest, is_set_off = lead_in(paragraph.words)
        may_head_a_section = not (paragraph.depth or paragraph.box or HAS_STATS.match(rest.text))
        if may_head_a_section and self._label_starts_a_section(label, is_set_off=is_set_off):
            self._begin_section(label, paragraph)
            paragraph = replace(paragraph, words=rest)
        elif self.room and WANDERING.match(paragraph.text):
            self._begin_section("Wandering monsters", paragraph)
        elif HAS_STATS.match(rest.text) and self._is_another_rooms_monster(label):
            self._begin_section("Monsters", paragraph)
        elif self._is_after_the_rooms(paragraph, label):
            self._begin_section("Notes", paragraph)
        if self.room and not self.room.is_last and HAS_STATS.match(rest.text):
            self.rooms_hold_stats = True
        if paragraph.words:
            self.topics[-1].paragraphs.append(paragraph)

    def _label_among_rooms(self, bullet: Paragraph) -> str:
        """Where the rooms are the items of a list, an item with a label and no key is part of none."""
        first = self.room.candidate if self.room else None
        if not first or not first.key:
            return ""
        if first.paragraph.kind != "bullet" or first.paragraph.depth != bullet.depth:
            return ""
        label, rest, is_set_off = lead_in(bullet.words)
        is_the_rooms = is_part_of_a_room(label) or HAS_STATS.search(rest.text[:20])
        return label if is_set_off and rest and not is_the_rooms else ""

    def take(self, index: int) -> None:
        paragraph, room = self.paragraphs[index], self.room
        is_a_heading = paragraph.kind == "heading" and not paragraph.box
        if start := self.starts.get(index):
            self._begin_room(start)
        elif paragraph.kind == "text":
            self._take_text(paragraph)
        elif paragraph.kind == "bullet" and (label := self._label_among_rooms(paragraph)):
            self._begin_section(label, paragraph)
            _, rest, _ = lead_in(paragraph.words)
            self.topics[-1].paragraphs.append(replace(paragraph, kind="text", words=rest))
        elif is_a_heading and (not room or self._heading_ends(room, index)):
            self._begin_section(paragraph.text, paragraph)
        else:
            self.topics[-1].paragraphs.append(paragraph)


def outline_of(paragraphs: Sequence[Paragraph], examples: Sequence[str], doubts: list[str]) -> list[Topic]:
    """The first topic has no title, and holds what comes before any heading. `doubts` are added to."""
    outline = _Outline(paragraphs, find_starts(paragraphs, examples, doubts))
    for index in range(len(paragraphs)):
        outline.take(index)
    return outline.topics
