"""Content out: tidy YAML that reads back as it was written."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from printgen.version import FORMAT

WIDTH = 100
_PLAIN = re.compile(r"[^\W\d_](?:[^:#\n\t]|(?<! )#|:(?! |$))*(?<!\s)")
_SPECIAL_WORDS = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")


@lru_cache(maxsize=4096, typed=True)  # a rolled party says the same words again and again
def _scalar(value: object, *, in_brackets: bool = False) -> str:
    if isinstance(value, str) and _PLAIN.fullmatch(value) and value.isprintable():
        upsets_brackets = re.search(r"[,\[\]{}?:]", value) or value.count("(") != value.count(")")
        if value.lower() not in _SPECIAL_WORDS and not (in_brackets and upsets_brackets):
            return value
    # JSON's strings, numbers and null are YAML's too.
    quoted = json.dumps(value, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda found: f"\\u{ord(found[0]):04x}", quoted)


def inline(value: Any, *, in_brackets: bool = False) -> str:
    """Returns a value as one line of YAML. What stands `in_brackets` needs quotes more often."""
    if isinstance(value, Mapping):
        pairs = (f"{key}: {inline(each, in_brackets=True)}" for key, each in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(inline(each, in_brackets=True) for each in value) + "]"
    return _scalar(value, in_brackets=in_brackets)


def _is_long_text(text: str) -> bool:
    """Whether it reads better, and the same, under a `|`."""
    return "\n" in text and text == text.strip() and all(line.isprintable() for line in text.split("\n"))


def comment(text: str, indent: str = "") -> str:
    """Returns any text as one line of comment."""
    return f"{indent}# " + " ".join("".join(char if char.isprintable() else " " for char in text).split())


def entry_lines(fields: Mapping[str, Any], remark: str = "") -> list[str]:
    """Returns one item of a YAML list."""
    lines = []
    for key, value in fields.items():
        line = f"    {key}: {inline(value)}"
        items = value if isinstance(value, list | tuple) else ()
        if items and (len(line) > WIDTH or any(isinstance(item, Mapping) for item in items)):
            lines += [f"    {key}:", *(f"      - {inline(each)}" for each in value)]
        elif isinstance(value, str) and _is_long_text(value):
            lines += [f"    {key}: |", *(f"      {each}".rstrip() for each in value.split("\n"))]
        else:
            lines.append(line)
    lines[0] = "  - " + lines[0].lstrip()
    return [comment(remark, "  "), *lines] if remark else lines


def document(
    remarks: Sequence[str], settings: Mapping[str, Any], sections: Mapping[str, Sequence[Sequence[str]]]
) -> str:
    """Returns a whole file. `sections` holds, under each key, the lines of each entry."""
    lines = [*map(comment, remarks), f"format: {FORMAT}"]
    lines += [f"{key}: {inline(value)}" for key, value in settings.items() if value]
    for key, entries in sections.items():
        if entries:
            lines += ["", f"{key}:", "\n\n".join("\n".join(entry) for entry in entries)]
    return "\n".join(lines) + "\n"
