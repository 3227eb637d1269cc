"""Parts the lines of a room into its fields and the text between them."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from printgen.adventure.loading.syntax.labels import BULLET, LISTS, PLACES, Label, read_label
from printgen.model.exits import read_direction
from printgen.model.names import split_list

_ON_ONE_LINE = (*LISTS, "image", "size", "shape", "at", "floor", "minutes", "spare", "draft", *PLACES)
_PLAIN_BULLET = re.compile(r"\s*[-+*]\s+(.*)")
_ENDS_A_FIELD = re.compile(r"\s*(?:$|[>|]|#{1,6}\s|```|[-+*]\s|(?:[-*_=] *){3,}$)")
LONGEST_ITEM = 5  # words, outside its brackets

# Whether to read the label on a line, or to leave the line as text.
Allows = Callable[[int, Label], bool]


class Stretch(NamedTuple):
    """A field, or with no key the text between two. Lines count from 0, and `end` is not its own."""

    key: str
    start: int
    end: int
    text: str
    is_exact: bool = True  # typed as the manual has it, so that a bad value is an error
    is_marked: bool = True  # as a field, by a colon or the like
    follows: bool = False  # it is a further item of the field above it


def items_of(text: str) -> list[str]:
    """Returns a list's items. A list may be dressed as a sentence: `[[Ogre]], **2 Goblins**.`"""
    plain = re.sub(r"(?m)\*\*|^\s*(?:[-+*•]|\d{1,2}[.)](?=\s+\S))\s+", "", text).strip().removesuffix(".")
    items = [re.sub(r"\[\[|(?:\|[^\]]*)?\]\]", "", item) for item in split_list(plain)]
    return [] if plain.lower() == "none" else items


def remarks_of(text: str) -> list[str]:
    """Returns each line or bullet as an item."""
    return [bullet[1] if (bullet := _PLAIN_BULLET.match(line)) else line for line in text.split("\n") if line]


def _is_a_label(line: str) -> bool:
    label = read_label(line)
    return label is not None and label.is_marked


def _indent(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def _runs_on(value: str, below: str) -> bool:
    """A list wraps only after a comma, or round its brackets; what else follows it is the room's own text."""
    has_open_bracket = value.count("(") > value.count(")")
    is_a_secret = re.fullmatch(r"(?i)\s*\([^()]*\b(?:secret|hidden|concealed)\b[^()]*\)(?:[,;].*|\.?)", below)
    return value.endswith((",", ";", " and")) or has_open_bracket or bool(is_a_secret)


def _field(lines: Sequence[str], first: int, end: int, label: Label) -> Stretch:
    value, line = label.value, first + 1
    # Under a label that is itself a bullet, only those further in are its own.
    least_indent = _indent(lines[first]) + 1 if _PLAIN_BULLET.match(lines[first]) else 0

    def is_item(line: int) -> bool:
        is_bullet = line < end and bool(BULLET.match(lines[line])) and _indent(lines[line]) >= least_indent
        is_numbered = is_bullet and not _PLAIN_BULLET.match(lines[line])
        return is_bullet and not _is_a_label(lines[line]) and (label.key in LISTS or not is_numbered)

    if not value:
        is_empty = line < end and not lines[line].strip()
        if is_empty and is_item(line + 1) and _PLAIN_BULLET.match(lines[line + 1]):
            line += 1
        while is_item(line):
            value, line = f"{value}\n{lines[line].strip()}".strip(), line + 1
    while line < end and not _ENDS_A_FIELD.match(lines[line]) and not _is_a_label(lines[line]):
        if label.key in _ON_ONE_LINE and value and not (label.key in LISTS and _runs_on(value, lines[line])):
            break
        value, line = f"{value} {lines[line].strip()}".strip(), line + 1
    return Stretch(label.key, first, line, value, label.is_exact, label.is_marked)


def _may_be_an_item(line: str) -> bool:
    if _is_a_label(line) or re.match(r"\s*(?:[>|#!]|```|(?:[-*_=] *){3,}$)", line):
        return False
    items = items_of(re.sub(r"\([^()]*\)", "", line))
    return bool(items) and all(len(item.split()) <= LONGEST_ITEM for item in items)


def _further_items(lines: Sequence[str], field: Stretch, label: Label, end: int) -> Iterator[Stretch]:
    """Yields a list's items that have no bullets, or that have empty lines between them."""
    line, is_empty = field.end, not field.text
    while line < end:
        is_bulleted = bool(BULLET.match(lines[line - 1])) and not label.value
        if not lines[line].strip() and line + 1 < end:
            if not (is_empty or (is_bulleted and BULLET.match(lines[line + 1]))):
                return
            line += 1
        typed = lines[line].strip()
        is_sibling = bool(_PLAIN_BULLET.match(lines[field.start]) and BULLET.match(lines[line]))
        if not _may_be_an_item(typed) or (is_sibling and _indent(lines[line]) <= _indent(lines[field.start])):
            return
        opening = items_of(typed)[0].split()[0]
        looks_like_one = not label.value or opening[0].isdigit() or bool(read_direction(opening))
        is_sure = label.is_marked and looks_like_one and (is_empty or typed[-1] not in ".!?")
        yield Stretch(field.key, line, line + 1, typed, is_exact=False, is_marked=is_sure, follows=True)
        line, is_empty = line + 1, False


def stretches(lines: Sequence[str], start: int, end: int, allows: Allows) -> Iterator[Stretch]:
    """Yields the fields among those lines, and the text round them."""
    line = start
    while line < end:
        label = read_label(lines[line])
        if not label or not allows(line, label):
            line += 1
            continue
        fields = [_field(lines, line, end, label)]
        if label.key in LISTS:
            fields += _further_items(lines, fields[0], label, end)
        if not label.is_exact and not any(each.text for each in fields):
            line += 1
            continue
        yield Stretch("", start, line, "\n".join(lines[start:line]))
        yield from fields
        start = line = fields[-1].end
    yield Stretch("", start, end, "\n".join(lines[start:end]))
