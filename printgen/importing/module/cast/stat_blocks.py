"""Finds the stat blocks in a room or a section, with their names and the paragraphs that they take up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from printgen.games.old_school.stat_lines import StatLines
from printgen.importing.english.name_phrases import LIKELY, LOOK_BACK, SURE, Naming, name_after, name_before
from printgen.importing.english.phrases import number_of
from printgen.importing.english.titles import cleaned
from printgen.importing.english.vocabulary import SECTIONS
from printgen.importing.module.topics import Topic
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.stat_blocks.extents import Extent, find_extents
from printgen.importing.stat_blocks.fields import as_typed, read_fields, spare_fields
from printgen.importing.stat_blocks.labels import Labels
from printgen.importing.stat_blocks.naming import name_above
from printgen.importing.stat_blocks.varieties import column_names
from printgen.importing.styled import Styled, markdown_of
from printgen.importing.text import Line, RunningText, plain_signs

HP_A_DIE = 4.5
FURTHEST_TITLE = 16  # lines above its numbers
# `Level 3 HD` and `AC 5 HD 2` have no Hit Dice before their label, but `a 3 HD ogre` has.
_DICE_FIRST = re.compile(
    r"(?:(?<![\w/+.-])(?<![A-Za-z]{2}[ :])|(?<=[a-z] )(?=\S+ ?HD))(?P<dice>\d{1,2}(?:[+-]\d|/2)?|½)"
    r"[ -]?(?:HD|hd|[Hh]it [Dd]ic?e)\b(?![ :]{0,2}[\d½])"
)
_LEVEL = re.compile(
    r"(?i)\b(\d{1,2})(?:st|nd|rd|th)?[ -](?:level|lvl)\b|\b(?:level|lvl)\.? ?(\d{1,2})\b"
    r"|\b(?:(?-i:[FCTED]|MU?)|cleric|fighter|thief|magic.user|mage|wizard|druid|elf|dwarf) ?(\d{1,2})\b"
)
_AS_ARMOUR = re.compile(r"(?i)\bas (?:leather|chain|plate)(?:\W+(?:and )?shield)?")
_THINGS = re.compile(r"(?i)\b(?:ship|boat|vessel|wagon|fortress|catapult|ballista)s?\b")  # with hit points
_NO_MONSTER_BEFORE = re.compile(
    r"(?i)\b(?:as an?|up to|under|over|than|of|per|total|every|gains?|least"
    r"|(?:creatures?|monsters?|anyone|those|undead|foes?|each|but|as an? \w+,?) (?:with|has|have)) \Z"
)
_NO_MONSTER_AFTER = re.compile(
    r"(?i)\S*\W*(?:or (?:less|more|fewer|greater|higher|lower)|of\b|per\b|creatures?|monsters?|worth)"
)


@dataclass(eq=False)
class StatedMonster:
    """A stat block, and where it stands."""

    naming: Naming
    varieties: list[tuple[str, dict[str, str]]]  # each one's name and fields
    paragraphs: list[Paragraph]  # that its numbers are in
    start: int  # of its numbers, in the first of those
    end: int  # in the last
    written: str  # its fields, as the source has them
    spare: str  # those of them that the game has no use for
    title: Paragraph | None = None  # a line above that names it
    doubts: list[str] = field(default_factory=list)

    @property
    def source(self) -> str:
        """The block as it was written, for the comment over its entry."""
        return f"{self.naming.name}: {self.written}"


def _scanned(text: str) -> str:
    """Puts `2 HD` as `HD 2`. Every letter keeps its place."""
    plain = plain_signs(text).replace("*", " ")
    return _DICE_FIRST.sub(lambda found: "HD" + found["dice"].rjust(len(found[0]) - 2), plain)


def _line(paragraph: Paragraph) -> Line:
    text, words = paragraph.text, paragraph.words
    bold = [text[start:end].strip(" :.,") for start, end, _ in words.runs("bold")]
    raw = ("- " if paragraph.kind == "bullet" else "") + markdown_of(words[:200])
    is_a_heading = (paragraph.kind == "heading" or words.is_all("bold")) and ":" not in text[:-1]
    return Line(paragraph.at.line or 0, raw, _scanned(text), is_a_heading, bold)


def _lines(topic: Topic) -> Iterator[tuple[Line, Paragraph | None]]:
    """Yields its text as the reader of stat blocks takes it, each line with its paragraph."""
    yield Line(0, "", "" if topic.is_a_room else topic.title, True, []), None
    for paragraph in topic.paragraphs:
        number = paragraph.at.line or 0
        is_a_field = paragraph.kind == "bullet" and len(paragraph.text) < 60
        if not paragraph.is_tight and not is_a_field:
            yield Line(number, "", "", False, []), None
        for row in paragraph.rows:
            text = _scanned(f"| {' | '.join(cell.text for cell in row)} |")
            yield Line(number, text, text, False, []), paragraph
        if paragraph.text and paragraph.kind != "picture":
            yield _line(paragraph), paragraph


def _fill_in(fields: dict[str, str], around: str, game: StatLines, *, may_be_a_thing: bool) -> list[str]:
    """Adds what a short block says without a label. Returns the doubts of that."""
    if "ac" not in fields and (armour := _AS_ARMOUR.search(around)):
        fields["ac"] = armour[0]
    if fields.get("hd") or game.is_in_its_terms(fields):
        return []
    points = fields.get("hp", "")
    signs_of_life = {"morale"} if may_be_a_thing else {"attacks", "damage", "morale", "move"}
    if dice := re.search(r"(\d{1,2})d\d", points):
        fields["hd"] = dice[1]
    elif level := _LEVEL.search(around):
        fields["hd"] = level[1] or level[2] or level[3]
    elif fields.keys() & signs_of_life and (number := re.match(r"\d{1,3}", points)):
        fields["hd"] = str(round(int(number[0]) / HP_A_DIE))
        return [f"Has it {fields['hd']} Hit Dice? That is a guess from its hit points."]
    return []


def _count_in(title: Paragraph | None, name: str) -> str:
    start = title.text.lower().find(name.lower()) if title else -1
    return number_of(title.text, start, start + len(name)).count if title and start >= 0 else ""


class _Search:
    """Goes through one topic's stat blocks in order."""

    def __init__(self, topic: Topic, labels: Labels, known: frozenset[str]) -> None:
        self.topic, self.labels, self.known = topic, labels, known
        lines, self.owners = zip(*_lines(topic), strict=True)
        self.page = RunningText(list(lines))
        self.after = 0  # where the last block ended
        self.floor = 0  # where the next one's name may start

    def _named_above(self, line: int, columns: int) -> tuple[list[str], Paragraph | None]:
        """Returns a name for each column, and the paragraph that gave it."""
        floor = self.page.line_at(self.after) if self.after else -1
        headers, header_line = column_names(self.page, line, floor, columns) if columns > 1 else ([], line)
        name = re.sub(r"(?i) stats$", "", name_above(self.page, header_line, floor))
        if not name or SECTIONS.match(name):
            return headers, None
        title = None
        for above in range(max(floor + 1, line - FURTHEST_TITLE), line):
            if cleaned(self.page.lines[above].text).lower().removesuffix(" stats") == name.lower():
                title = self.owners[above]
        kind = name.lower().rstrip("s")
        names = [header if kind in header.lower() else f"{header} {name}" for header in headers]
        return names or [name], title

    def _named_after_its_dice(self, extent: Extent, text: str, offset: int) -> Naming | None:
        first = extent.labels[0]
        dice = re.match(r"[\d½][\d+/-]*", self.page.text[first.end : first.end + 8])
        is_in_brackets = text[: first.start - offset].rstrip().endswith(("(", "["))
        if first.field != "hd" or not dice or is_in_brackets:
            return None
        found = name_after(text, first.start - offset, first.end + dice.end() - offset)
        if not found or self.labels.field_named(found.name.split()[0]):
            return None
        return found if found.count or len(extent.labels) == 1 else None

    def _named_in_line(self, extent: Extent, line: int) -> Naming | None:
        owner, offset = self.owners[line], self.page.starts[line]
        words = owner.words if owner and owner.text else Styled.of(self.page.lines[line].text)
        after = self._named_after_its_dice(extent, words.text, offset)
        return after or name_before(words, max(self.floor - offset, 0), extent.start - offset, self.known)

    def _names(self, extent: Extent, line: int, columns: int) -> tuple[Naming, list[str], Paragraph | None]:
        naming, names, title = self._named_in_line(extent, line), list[str](), None
        naming = naming if naming and cleaned(naming.name) else None
        if not naming or naming.score < SURE:
            names, title = self._named_above(line, columns)
            if names and (title or not naming or not self.topic.is_a_room):
                naming = Naming(names[0], 0, 0, _count_in(title, names[0]))
        naming = naming or Naming(self.topic.title or "Creature", 0, 0, score=0)
        if columns < 2 or len(names) != columns:
            names = [naming.name] * columns
        return naming, names, title

    def _is_only_a_rule(self, extent: Extent) -> bool:
        """`Creatures of 4 HD or less`, and `attacks as a 2 HD monster`."""
        if len(extent.fields) > 2 or len(extent.fields & set(self.labels.game.key_fields)) > 1:
            return False
        first, text = extent.labels[0], self.page.text
        before, after = text[max(first.start - 30, 0) : first.start], text[first.end : first.end + 30]
        return bool(_NO_MONSTER_BEFORE.search(before) or _NO_MONSTER_AFTER.match(after))

    def read(self, extent: Extent, following: int) -> StatedMonster | None:
        """`following` is where the next block starts."""
        page, game = self.page, self.labels.game
        first, last = page.line_at(extent.start), page.line_at(max(extent.end - 1, extent.start))
        paragraphs = list(dict.fromkeys(filter(None, self.owners[first : last + 1])))
        if not paragraphs or self._is_only_a_rule(extent):
            return None
        around = page.text[max(extent.start - 45, self.after, page.starts[first]) : extent.end]
        columns = read_fields(page, extent, game)
        lead_start = max(page.starts[first], extent.start - LOOK_BACK)
        may_be_a_thing = bool(_THINGS.search(page.text, lead_start, extent.start))
        doubts = [_fill_in(fields, around, game, may_be_a_thing=may_be_a_thing) for fields in columns]
        naming, names, title = self._names(extent, first, len(columns))
        self.after = self.floor = extent.end
        # With no full stop after it, its last value runs on over the next one's name.
        if run_on := re.search(r"[,;] [^.,;()]+[ :(]*$", page.text[extent.labels[-1].end : extent.end]):
            self.floor = extent.labels[-1].end + run_on.start() if extent.end >= following - 2 else extent.end
        if len(extent.labels) == 1 and not title and (not naming.end or naming.score < LIKELY):
            return None
        return StatedMonster(
            naming,
            list(zip(names, columns, strict=True)),
            paragraphs,
            start=extent.start - page.starts[first],
            end=extent.end - page.starts[last],
            written="; ".join(text for _, text in as_typed(page, extent)),
            spare=spare_fields(page, extent, game),
            title=title,
            doubts=doubts[0],
        )


def stat_blocks_in(topic: Topic, labels: Labels, known: frozenset[str]) -> list[StatedMonster]:
    """`known` has the nouns of monsters that the vocabulary lacks."""
    search = _Search(topic, labels, known)
    extents = find_extents(search.page, labels, takes_lone_dice=True)
    starts = [*(extent.start for extent in extents[1:]), len(search.page.text) + 9]
    blocks = list(filter(None, map(search.read, extents, starts)))
    for block, following in pairwise(blocks):
        if block.paragraphs[-1] is following.paragraphs[0] and block.start < following.naming.start:
            block.end = min(block.end, number_of(following.paragraphs[0].text, *following.naming.span).start)
    return blocks
