"""A module's file as Markdown, whatever it was."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

Lines = list[tuple[int, str]]  # each with its number in the source
HEADING = re.compile(r"(#{1,6})\s+(.*)")


@dataclass
class Manuscript:
    """What a reader made of one file."""

    path: Path
    lines: Lines = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)  # what the file says of itself, such as its title
    pictures: dict[str, bytes] = field(default_factory=dict)  # that came inside it
    dropped: Counter[str] = field(default_factory=Counter)
    # For a file that has no lines of its own: each line's page, or nothing.
    pages: dict[int, int] | None = None


def numbered(text: str) -> Lines:
    return list(enumerate(text.split("\n"), 1))


def as_markdown(words: str) -> str:
    """Escapes text that was never Markdown. A lone star, as in `HD 3*`, needs no backslash."""
    return re.sub(r"\\|`|\[(?=\[)|~(?=~)|(?<![^\s(])[*_](?=\S)|^#(?=#* )|^>", r"\\\g<0>", words)
