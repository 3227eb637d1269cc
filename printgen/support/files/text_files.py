"""A user's file as text, and back again with the encoding and line endings that it had."""

import codecs
import re
from collections import Counter
from difflib import SequenceMatcher

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",  # before UTF-16's, with which it starts
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    b"": "utf-8",
}
_ENDING = re.compile(r"(\r\n|\r|\n)")


def _mark(data: bytes) -> bytes:
    return next(filter(data.startswith, _MARKS))


def as_typed(data: bytes, encoding: str = "utf-8", errors: str = "strict") -> str:
    """Decodes a file.

    `encoding` is for a file that does not start with the mark of one. Raises `UnicodeError`.
    """
    if mark := _mark(data):
        return data.removeprefix(mark).decode(_MARKS[mark], errors)
    return data.decode(encoding, errors)


def text_of(data: bytes, encoding: str = "utf-8", errors: str = "strict") -> str:
    """As `as_typed`, with every line ending a newline."""
    return _ENDING.sub("\n", as_typed(data, encoding, errors))


def line_of(error: UnicodeError) -> int:
    """Returns the line on which a file stopped being text."""
    if not isinstance(error, UnicodeDecodeError):
        return 1
    return error.object.count(b"\n", 0, error.start) + 1


def bytes_of(text: str, old: bytes) -> bytes:
    """Encodes a file's new text as the `old` was.

    A line that was there keeps its own ending, and a new one takes the usual. Raises `UnicodeError`.
    """
    parts, lines = _ENDING.split(as_typed(old)), text.split("\n")
    old_lines, old_endings = parts[:-1:2], parts[1::2]
    uses = Counter(old_endings)
    endings = [max(uses, key=uses.__getitem__, default="\n")] * (len(lines) - 1)
    if len(uses) > 1:
        changes = SequenceMatcher(None, old_lines, lines[:-1]).get_opcodes()
        for change, start, end, new_start, new_end in changes:
            if change != "delete" and end - start == new_end - new_start:
                endings[new_start:new_end] = old_endings[start:end]
    typed = "".join(line + ending for line, ending in zip(lines, [*endings, ""], strict=True))
    return _mark(old) + typed.encode(_MARKS[_mark(old)])
