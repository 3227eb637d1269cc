"""A room's own words, or the words that are in no room, as plain paragraphs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printgen.adventure.editing.typescript import TypedEntry, Typescript
from printgen.adventure.loading.syntax import labels
from printgen.adventure.loading.syntax.nodes import Keys
from printgen.support.prose.markdown import plain_words

_WORDED = ("read_aloud", "notes", "treasure", "summary")  # the fields that are the module's words
_MARKS = re.compile(r"^[\s>]*(?:(#{1,6}|[-+*]) +)?")


class Snippet(NamedTuple):
    """A paragraph, a heading, a bullet or a table's row."""

    text: str
    line: int = 0  # none, if it cannot be made a room
    is_a_heading: bool = False


def lines_of_words(script: Typescript) -> list[str]:
    """Returns the file's lines, empty where they are settings, YAML or fields."""
    lines = script.text.split("\n")
    kept = [""] * len(lines)
    for block in script.blocks:
        if block.language != "printgen":
            kept[block.start : block.end] = lines[block.start : block.end]
    for field in script.fields:
        if field.key not in _WORDED:
            kept[field.start : field.end] = [""] * (field.end - field.start)
    return ["" if labels.stated_key(line) else line for line in kept]


def _passages(lines: list[str], numbers: range) -> Iterator[Snippet]:
    found: list[Snippet] = []
    for number in numbers:
        line = lines[number - 1]
        marks = _MARKS.match(line)
        assert marks
        words, is_a_heading = line[marks.end() :], "#" in marks[0]
        stands_apart = marks[1] or re.match(r"\||\d+[.)] ", words)
        runs_on = found and lines[number - 2].strip("> ") and not (stands_apart or found[-1].is_a_heading)
        if runs_on:
            found[-1] = found[-1]._replace(text=f"{found[-1].text} {words}")
        elif words:
            found.append(Snippet(words, 0 if words.startswith("|") else number, is_a_heading))
    plain = (each._replace(text=plain_words(each.text).strip("| ")) for each in found)
    return (each for each in plain if re.search(r"\w", each.text))


def _span(script: Typescript, room: TypedEntry, rooms: list[TypedEntry]) -> range:
    """Its lines, as far as any room that is under it."""
    ends = [each.line for each in rooms if each.line > room.line][:1]
    end = script.end_of_entry(room)
    return range(room.line, min([*ends, script.line_at(end) + (end == len(script.text))]))


def passages_in(script: Typescript, room: TypedEntry) -> list[Snippet]:
    """Of a room under a heading, but for the heading."""
    span = _span(script, room, script.typed("encounters"))
    return list(_passages(lines_of_words(script), span[1:]))


def all_passages(script: Typescript) -> list[Snippet]:
    """Every paragraph of a Markdown file."""
    lines = lines_of_words(script)
    return list(_passages(lines, range(1, len(lines) + 1)))


def passages_outside_rooms(script: Typescript) -> list[Snippet]:
    """The paragraphs of a Markdown file that no room holds."""
    rooms, lines = script.typed("encounters"), lines_of_words(script)
    for span in (_span(script, room, rooms) for room in rooms if isinstance(room.source, Keys)):
        lines[span.start - 1 : span.stop - 1] = [""] * len(span)
    return list(_passages(lines, range(1, len(lines) + 1)))
