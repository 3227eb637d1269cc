"""Finds the characters that no font has."""

from collections.abc import Iterator, Sequence

from printgen.adventure.loading.syntax.nodes import Items, Keys, Node, Text
from printgen.adventure.loading.syntax.yaml_tree import tidied
from printgen.model.names import keyword
from printgen.support.fonts import UNUSUAL, FontFile, unprintable
from printgen.support.problems import Position, Problems


def _printed(node: Node) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    elif isinstance(node, Items):
        for item in node:
            yield from _printed(item)
    elif isinstance(node, Keys):
        for key, value in node.items():
            if keyword(str(key)) not in ("image", "css"):
                yield from _printed(value)


def check_glyphs(documents: Sequence[Node], own_fonts: Sequence[FontFile], problems: Problems) -> None:
    """Reports each text that has a character which cannot be printed."""
    for document in documents:
        for text in _printed(document):
            if UNUSUAL.search(text) and (missing := unprintable(text, own_fonts)):
                mend = "take it out, or load a font that has it through `packet.css`"
                problems.error(_place(text, own_fonts), "missing-glyph", f"no font has {missing}", mend)


def _place(text: Text, own_fonts: Sequence[FontFile]) -> Position:
    """Long text runs over many lines; the one with the character is the one to show."""
    for below, line in enumerate(text.lines):
        if below and unprintable(tidied(line), own_fonts):
            return Position(text.at.file, (text.at.line or 1) + below, 1)
        if unprintable(tidied(line), own_fonts):
            break
    return text.at
