"""Finds characters that no font has. The machine's fonts are not used, so a page prints alike anywhere."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from printgen import bundled
from printgen.loading.nodes import Items, Keys, Node, Text
from printgen.loading.yaml_tree import tidied
from printgen.model.names import keyword
from printgen.problems import Position, Problems, listed

# The bundled font has all of these, so most text is cleared without opening it.
UNUSUAL = re.compile("[^\t\n\r -~\u00a0-\u0148–—‘’“”…•−]")


@cache
def characters_of(font: Path) -> frozenset[str]:
    from fontTools.ttLib import TTFont

    with TTFont(font, lazy=True, fontNumber=0) as opened:
        return frozenset(map(chr, opened.getBestCmap()))


def unprintable(text: str, own_fonts: Sequence[Path] = ()) -> str:
    """The characters of `text` that cannot be printed, as a message names them."""
    missing = [
        char
        for char in dict.fromkeys(UNUSUAL.findall(text))
        if not any(char in characters_of(font) for font in (bundled.text_font("Regular"), *own_fonts))
    ]
    names = [
        f"{char * char.isprintable()} (U+{ord(char):04X} {unicodedata.name(char, 'unnamed')})".strip()
        for char in missing[:3]
    ]
    return listed([*names, f"{len(missing) - 3} more"] if len(missing) > 3 else names) if missing else ""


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


def check_glyphs(documents: Sequence[Node], own_fonts: Sequence[Path], problems: Problems) -> None:
    for document in documents:
        for text in _printed(document):
            if UNUSUAL.search(text) and (missing := unprintable(text, own_fonts)):
                mend = "take it out, or load a font that has it through `packet.css`"
                problems.error(_place(text, own_fonts), "missing-glyph", f"no font has {missing}", mend)


def _place(text: Text, own_fonts: Sequence[Path]) -> Position:
    """Long text runs over many lines; the one with the character is the one to show."""
    for below, line in enumerate(text.lines):
        if below and unprintable(tidied(line), own_fonts):
            return Position(text.at.file, (text.at.line or 1) + below, 1)
        if unprintable(tidied(line), own_fonts):
            break
    return text.at
