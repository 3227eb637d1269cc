"""Finds the stat blocks in a room or a section, with their names and the paragraphs that they take up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from printgen.importing.module.cast.naming import SURE, Naming, name_after, name_before
from printgen.importing.module.phrases import number_of
from printgen.importing.module.topics import Topic
from printgen.importing.module.vocabulary import SECTIONS
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.readers.styled import Styled, markdown_of
from printgen.importing.stat_blocks.extents import Extent, find_extents
from printgen.importing.stat_blocks.fields import as_typed, read_fields, spare_fields
from printgen.importing.stat_blocks.labels import Labels
from printgen.importing.stat_blocks.naming import cleaned, name_above
from printgen.importing.stat_blocks.varieties import column_names
from printgen.importing.text import Line, RunningText, plain_signs

HP_A_DIE = 4.5
_DICE_FIRST = re.compile(
    r"(?<![\w/+.-])(?<![A-Za-z]{2}[ :])(\d{1,2}(?:[+-]\d|/2)?|½)([ -]?)(HD|hd"
    r"|[Hh]it [Dd]i[c]?e)\b(?![ :]{0,2}[\d½])|(?<=[a-z] )(\d{1,2}(?:[+-]\d|/2)?"
    r"|½)([ -]?)(HD)\b(?![ :]{0,2}[\d½])"
)
_LEVEL = re.compile(
    r"(?i)\b(\d{1,2})(?:st|nd|rd|th)?[ -](?:level|lvl)\b|\b(?:level|lvl)\.? ?(\d{1,2})\b|(?-i:\b(?:F|C|T|E"
    r"|D|MU?) ?(\d{1,2})\b)"
)
_NO_MONSTER_BEFORE = re.compile(
    r"(?i)\b(?:as an?|up to|under|over|than|of|per|total|every|with|has|have|gains?|least) \Z"
)
_NO_MONSTER_AFTER = re.compile(
    r"(?i)\W*(?:or (?:less|more|fewer|greater|higher|lower)|of\b|creatures?|monsters?|worth)"
)


@dataclass(eq=False)
class Sighting:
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
        return f"{self.naming.name}: {self.written}"


def _scanned(text: str) -> str:
    """Puts `2 HD` as `HD 2`. Every letter keeps its place."""

    def turned(found: re.Match[str]) -> str:
        dice, _, label = found.groups()[:3] if found[1] else found.groups()[3:]
        return f"HD{dice.rjust(len(found[0]) - 2)}" if label else found[0]

    return _DICE_FIRST.sub(turned, plain_signs(text).replace("*", " "))


def _lines(topic: Topic) -> Iterator[tuple[Line, Paragraph | None]]:
    yield Line(0, "", "" if topic.is_a_room else topic.title, True, []), None
    for paragraph in topic.paragraphs:
        number = paragraph.at.line or 0
        if not paragraph.is_tight and not (paragraph.kind == "bullet" and len(paragraph.text) < 60):
            yield Line(number, "", "", False, []), None
        for row in paragraph.rows:
            text = _scanned(f"| {' | '.join(cell.text for cell in row)} |")
            yield Line(number, text, text, False, []), paragraph
        if paragraph.text and paragraph.kind != "picture":
            bold = [paragraph.text[start:end].strip(" :.,") for start, end, _ in paragraph.words.runs("bold")]
            raw = f"{'- ' if paragraph.kind == 'bullet' else ''}{markdown_of(paragraph.words[:200])}"
            is_a_heading = paragraph.kind == "heading" or paragraph.words.is_all("bold")
            yield (
                Line(
                    number,
                    raw,
                    _scanned(paragraph.text),
                    is_a_heading and ":" not in paragraph.text[:-1],
                    bold,
                ),
                paragraph,
            )


def _with_hit_dice(fields: dict[str, str], around: str) -> tuple[dict[str, str], str]:
    """Fills in what a short block says without a label. Also returns any doubt of that."""
    if "ac" not in fields and (
        armour := re.search(r"(?i)\bas (?:leather|chain|plate)(?:\W+(?:and )?shield)?", around)
    ):
        fields = fields | {"ac": armour[0]}
    if fields.get("hd") or fields.get("ds"):
        return fields, ""
    if dice := re.search(r"(\d{1,2})d\d", fields.get("hp", "")):
        return fields | {"hd": dice[1]}, ""
    if level := _LEVEL.search(around):
        return fields | {"hd": level[1] or level[2] or level[3]}, ""
    if (points := re.match(r"\d{1,3}", fields.get("hp", ""))) and fields.keys() & {
        "attacks",
        "damage",
        "morale",
        "move",
    }:
        dice_guessed = round(int(points[0]) / HP_A_DIE)
        return fields | {
            "hd": str(dice_guessed)
        }, f"Has it {dice_guessed} Hit Dice? That is a guess from its hit points."
    return fields, ""


class _Search:
    """Goes through one topic's stat blocks in order."""

    def __init__(self, topic: Topic, labels: Labels, known: frozenset[str]) -> None:
        self.topic, self.labels, self.known = topic, labels, known
        lines, self.owners = zip(*_lines(topic), strict=True)
        self.page = RunningText(list(lines))
        self.after = 0  # where the last block ended

    def _named_above(self, line: int, columns: int) -> tuple[list[str], Paragraph | None]:
        floor = self.page.line_at(self.after) if self.after else -1
        headers, header_line = column_names(self.page, line, floor, columns) if columns > 1 else ([], line)
        name = name_above(self.page, header_line, floor)
        name = "" if SECTIONS.match(name) else name
        titles = [
            self.owners[each]
            for each in range(max(floor + 1, line - 16), line)
            if name and cleaned(self.page.lines[each].text).lower() == name.lower()
        ]
        kind = name.lower().rstrip("s")
        names = [header if kind in header.lower() else f"{header} {name}" for header in headers]
        return names or [name] * bool(name), titles[-1] if titles else None

    def _named_in_line(self, extent: Extent, line: int, start: int) -> Naming | None:
        owner, offset = self.owners[line], self.page.starts[line]
        words = owner.words if owner and owner.text else Styled.of(self.page.lines[line].text)
        first = extent.labels[0]
        if first.field == "hd" and (
            dice := re.match(r"[\d½][\d+/-]*", self.page.text[first.end : first.end + 8])
        ):
            is_in_brackets = words.text[: first.start - offset].rstrip().endswith(("(", "["))
            if not is_in_brackets and (
                found := name_after(words.text, first.start - offset, first.end + dice.end() - offset)
            ):
                is_a_label = (
                    self.labels.field_named(found.name.split()[0])
                    or len(extent.labels) > 1
                    and not found.count
                )
                if not is_a_label:
                    return found
        return name_before(words, max(self.after - offset, 0), start, self.known)

    def _is_only_a_rule(self, extent: Extent) -> bool:
        """`Creatures of 4 HD or less`, and `attacks as a 2 HD monster`."""
        first, text = extent.labels[0], self.page.text
        value = re.match(r"\S*", text[first.end : first.end + 10])
        assert value
        is_a_rule = _NO_MONSTER_BEFORE.search(
            text[max(first.start - 12, 0) : first.start]
        ) or _NO_MONSTER_AFTER.match(text, first.end + value.end())
        return (
            len(extent.fields & set(self.labels.game.KEY_FIELDS)) < 2
            and len(extent.fields) < 3
            and bool(is_a_rule)
        )

    def sighting(self, extent: Extent) -> Sighting | None:
        page = self.page
        first, last = page.line_at(extent.start), page.line_at(max(extent.end - 1, extent.start))
        start, end = extent.start - page.starts[first], extent.end - page.starts[last]
        paragraphs = list(dict.fromkeys(filter(None, self.owners[first : last + 1])))
        if not paragraphs or self._is_only_a_rule(extent):
            return None
        around = page.text[max(extent.start - 45, self.after, page.starts[first]) : extent.end]
        read = [_with_hit_dice(each, around) for each in read_fields(page, extent, self.labels.game)]
        naming, title, names = self._named_in_line(extent, first, start), None, []
        if not naming or naming.score < SURE:
            names, title = self._named_above(first, len(read))
            if names and (not naming or title or not self.topic.is_a_room):
                count = number_of(title.text, *_span(names[0], title.text)).count if title else ""
                naming = Naming(names[0], 0, 0, count)
        naming = naming or Naming(self.topic.title or "Creature", 0, 0, score=0)
        if len(names) != len(read):
            names = [naming.name] * len(read)
        self.after = extent.end
        if len(extent.labels) == 1 and not naming.end and not title:
            return None
        written = "; ".join(text for _, text in as_typed(page, extent))
        varieties = [(name, fields) for name, (fields, _) in zip(names, read, strict=True)]
        found = Sighting(
            naming,
            varieties,
            paragraphs,
            start,
            end,
            written,
            spare_fields(page, extent, self.labels.game),
            title,
        )
        found.doubts = [question for _, question in read[:1] if question]
        return found


def _span(name: str, text: str) -> tuple[int, int]:
    start = max(text.lower().find(name.lower()), 0)
    return start, start + len(name)


def sightings_in(topic: Topic, labels: Labels, known: frozenset[str]) -> list[Sighting]:
    """`known` has the nouns of creatures that the vocabulary lacks."""
    search = _Search(topic, labels, known)
    return list(filter(None, map(search.sighting, find_extents(search.page, labels, takes_lone_dice=True))))
