"""Cuts a long text at its headings, tables and pictures, so that a book can place each by itself."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from printgen.support.prose.markdown import blocks_of

LONG = 2_500  # letters; a longer segment ends at its next paragraph
TOO_LONG = 20_000  # letters; setting one paragraph takes the square of its length
_PICTURE_ALONE = re.compile(r"!\[[^\[\]]*\]\(.*[)}]")


class Segment(NamedTuple):
    """Some Markdown; or a heading's words, and its level."""

    kind: Literal["heading", "table", "picture", "text"]
    text: str
    level: int = 0


def _shortened(paragraph: str) -> Iterator[str]:
    start = 0
    while len(paragraph) - start > TOO_LONG:
        stretch = paragraph[start : start + TOO_LONG]
        end = next((at + 1 for mark in ("\n", ". ", " ") if (at := stretch.rfind(mark)) > LONG), TOO_LONG)
        yield stretch[:end]
        start += end
    yield paragraph[start:]


@lru_cache(maxsize=2048)
def segments(text: str) -> list[Segment]:
    """Cuts a text into the parts that a book places one by one."""
    found: list[Segment] = []
    for kind, typed, words in blocks_of(text):
        if re.fullmatch(r"h\d", kind):
            found.append(Segment("heading", words, int(kind[1])))
        elif kind == "table":
            found.append(Segment("table", typed))
        elif kind == "p" and _PICTURE_ALONE.fullmatch(typed.strip()):
            found.append(Segment("picture", typed))
        elif found and found[-1].kind == "text" and len(found[-1].text) + len(typed) < LONG:
            found[-1] = Segment("text", f"{found[-1].text}\n\n{typed}")
        else:
            found += (Segment("text", each) for each in (_shortened(typed) if kind == "p" else [typed]))
    return found
