"""Reads an adventure in Markdown as the nodes that its YAML would have given."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from printgen.adventure.loading.syntax import labels, markdown_slips, yaml_tree
from printgen.adventure.loading.syntax.labels import HANDOUT, ROOM
from printgen.adventure.loading.syntax.markdown_entries import Gatherer
from printgen.adventure.loading.syntax.nodes import Keys, Node
from printgen.adventure.loading.syntax.room_lines import Stretch
from printgen.support.problems import Problems
from printgen.support.prose.documents import MarkdownBlock, read_blocks
from printgen.support.prose.markdown import plain_words

FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)


def _is_only_ruled_off(block: MarkdownBlock, lines: Sequence[str]) -> bool:
    """To Markdown, `---` makes a heading of the lines above it. Under a field or a sentence, it is a rule."""
    above = lines[block.start : block.end - 1]
    if block.kind != "heading" or not above or ROOM.fullmatch(block.text) or HANDOUT.fullmatch(block.text):
        return False
    is_a_sentence = re.search(r"\w\.$", block.text) and not labels.nearly_a_room(block.text)
    found = filter(None, map(labels.read_label, above))
    return bool(is_a_sentence) or any(label.is_marked and label.value for label in found)


def _marks(gatherer: Gatherer, start: int) -> list[MarkdownBlock]:
    """The headings and fences."""
    marks, has_rooms = [], False
    for block in read_blocks("\n".join(gatherer.lines[start:]), start):
        if has_rooms and _is_only_ruled_off(block, gatherer.lines):
            gatherer.lines[block.end - 1] = ""
            gatherer.once_headings.update(range(block.start, block.end))
        elif block.kind in ("heading", "fence"):
            marks.append(block)
            has_rooms |= block.kind == "heading" and bool(labels.nearly_a_room(plain_words(block.text)))
    return marks


def _numbers_are_rooms(headings: Sequence[MarkdownBlock], lines: Sequence[str]) -> bool:
    """Whether a heading such as `1) Hall` has monsters or exits under it."""
    ends = [*(block.start for block in headings[1:]), len(lines)]
    for block, end in zip(headings, ends, strict=False):
        near = labels.nearly_a_room(plain_words(block.text))
        if near and not near.is_plain and any(map(markdown_slips.in_no_room, lines[block.end : end])):
            return True
    return False


def _title(headings: Sequence[MarkdownBlock], lines: Sequence[str]) -> MarkdownBlock | None:
    if not headings or any(other.level <= headings[0].level for other in headings[1:]):
        return None
    title, words = headings[0], plain_words(headings[0].text)
    under = lines[title.end : headings[1].start if headings[1:] else None]
    is_a_room = labels.nearly_a_room(words) and any(map(markdown_slips.in_no_room, under))
    if any(map(labels.stated_key, under)):
        return None
    is_an_entry = ROOM.fullmatch(words) or HANDOUT.fullmatch(words) or is_a_room
    return None if is_an_entry and "\\" not in title.text else title


def parse(data: bytes, name: str, problems: Problems) -> list[Node] | None:
    """The file's documents, or None if it cannot be read."""
    text = yaml_tree.decode(data, name, problems)
    if text is None or not text.strip():
        return None if text is None else []
    gatherer = _read(re.sub("\r\n?", "\n", text), name, problems)
    return gatherer.finish() if gatherer.is_whole else None


class Reading(NamedTuple):
    """A text as it stands, whatever is wrong with it."""

    body: Keys  # its rooms, sections, tables and handouts
    lines: list[str]  # with no heading but those that are read as headings
    attached: set[int]  # lines, from 0, that mean something else if parted from what is above them
    fields: list[Stretch]
    rooms_fields: dict[int, list[Stretch]]  # by the line of each room's heading, from 1


def reading_of(text: str) -> Reading:
    """Reads a text for editing, and reports nothing."""
    gatherer = _read(text, "", Problems())
    gatherer.finish()
    rooms_fields = {entry.heading.at.line or 1: entry.fields for entry in gatherer.entries}
    return Reading(gatherer.body, gatherer.lines, gatherer.attached, gatherer.fields, rooms_fields)


def _read(text: str, name: str, problems: Problems) -> Gatherer:
    gatherer, start = Gatherer(name, text.split("\n"), problems), 0
    if front := FRONT_MATTER.match(text):
        gatherer.yaml(front[1], text.count("\n", 0, front.start(1)))
        start = front[0].count("\n") + 1
    marks = _marks(gatherer, start)
    headings = [block for block in marks if block.kind == "heading"]
    gatherer.numbers_are_rooms = _numbers_are_rooms(headings, gatherer.lines)
    title = _title(headings, gatherer.lines)
    ranks = sorted({block.level for block in headings if block is not title})
    next_heading = {block.start: following.start for block, following in pairwise(headings)}
    for block in marks:
        gatherer.between_headings(start, block.start)
        start = block.end
        if block is title:
            words = gatherer.file.text(plain_words(block.text), block.start)
            gatherer.set_for_packet("title", words)
        elif block.kind == "fence" and block.language == "printgen":
            gatherer.warn(block.start, markdown_slips.open_fence(block, gatherer.lines))
            gatherer.yaml(block.text, block.start + 1)
        elif block.kind == "fence":
            gatherer.fence(block)
        elif gatherer.heads_a_list(block):
            start = block.start
            gatherer.lines[block.end - 1] = ""  # a heading may be ruled off
            gatherer.lines[start] = f"**{block.text.strip('*')}**"
            gatherer.once_headings.add(start)
        else:
            end = next_heading.get(block.start, len(gatherer.lines))
            gatherer.heading(block, min(ranks.index(block.level) + 1, 3), end)
    gatherer.between_headings(start, len(gatherer.lines))
    return gatherer
