"""The ways in which YAML surprises a person typing sentences, said in their terms."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from printgen.adventure.loading.syntax.nodes import Items, Node, Slip, Text
from printgen.support import limits
from printgen.support.problems import Mistake, Position, Problems, quoted

QUOTE = "put the whole text in quotes"
_HASH = re.compile(r"[ \t]+(#[^\s#].*)")
_NUMBER_SIGN = re.compile(r" (# (?:\d|of\b).*)")
_HEADING = re.compile(r"( *)(#{1,6} +\S.*)")
_VALUE = re.compile(r"\s*(?:- +)*(?:[\w -]+: +)?(.*)")


def warn_of_hash(lines: list[str], end: Any, name: str, problems: Problems) -> None:
    """Warns of `room #4`, after a value that ends at `end`."""
    if end.line < len(lines) and (cut := _HASH.match(lines[end.line], end.column)):
        problems.warning(
            Position(name, end.line + 1, cut.start(1) + 1),
            "lost-text",
            f"# starts a comment, so {quoted(cut[1])} is left out",
            f"{QUOTE}, or a space after # if it is a comment",
        )


def comments_that_may_be_words(lines: list[str], key: Text | None, event: Any, name: str) -> Iterator[Slip]:
    """Yields a slip for `room # 4`, and for a Markdown heading under a key that has no `|`."""
    start, end = event.start_mark, event.end_mark
    if end.line < len(lines) and (cut := _NUMBER_SIGN.match(lines[end.line], end.column)):
        mend = f"{QUOTE}, or two spaces before # if it is a comment"
        mistake = Mistake(f"# starts a comment, so {quoted(cut[1])} is left out", mend, "lost-text")
        yield Position(name, end.line + 1, cut.start(1) + 1), mistake
    if key is None or key.at.line is None or key.at.column is None:
        return
    # Beside `key: words`, a comment below is about the key; it is the text's only if the text is below too.
    if event.value and start.line < key.at.line:
        return
    after = end.line + 1
    while after < len(lines) and lines[after].lstrip()[:1] in ("", "#"):
        after += 1
    for number in range(key.at.line, min(after, len(lines))):
        if (heading := _HEADING.fullmatch(lines[number])) and len(heading[1]) >= key.at.column:
            mend = f"put | after `{key}:`, or move it above that key if it is a comment"
            mistake = Mistake(f"# starts a comment, so {quoted(heading[2])} is left out", mend, "lost-text")
            yield Position(name, number + 1, heading.start(2) + 1), mistake


def warn_of_swallowed_items(text: Text, problems: Problems) -> None:
    """Warns of an item that is indented too far, and so runs on from the one above it."""
    for below, line in enumerate(text.lines):
        if below and (item := re.match(r"\s*(-(?: +\S|[A-Z]).*)", line)):
            problems.warning(
                Position(text.at.file, (text.at.line or 1) + below, item.start(1) + 1),
                "joined-items",
                f"{quoted(item[1])} is indented too far, so it is read as more of the item above",
                f"line it up with the other items, or, if it is part of that one, {QUOTE}",
            )


def rejoin_commas(items: Items, problems: Problems) -> None:
    """Joins `[Rope (50 ft, silk)]` and `[1,000 nails]`, which are each one item to all but YAML."""
    joined: list[Node] = []
    mended: set[int] = set()
    for item in items:
        last = joined[-1] if joined else None
        if isinstance(last, Text) and isinstance(item, Text) and len(last) < 500:
            touching = item.at[1:] == (last.at.line, (last.at.column or 0) + len(last) + 1)
            in_number = touching and last[-1:].isdigit() and re.match(r"\d{3}\b", item)
            if in_number or last.count("(") > last.count(")"):
                joined[-1] = Text(f"{last},{'' if touching else ' '}{item}", last.at)
                mended.add(len(joined) - 1)
                continue
        joined.append(item)
    for index in mended:
        cause = f"a comma splits {quoted(str(joined[index]))} in two, though it was read as one item"
        problems.warning(joined[index].at, "split-brackets", cause, "put that item in quotes")
    items[:] = joined


def explain_encoding(at: Position, problems: Problems) -> None:
    """Reports a file that is not text."""
    problems.error(at, "encoding", "the file is not UTF-8 text", "save it again with the encoding UTF-8")


def explain_control(character: str, at: Position, problems: Problems) -> None:
    """Reports a character that YAML does not allow."""
    if character == "\0":  # every other byte of UTF-16 that has no mark
        explain_encoding(at, problems)
    else:
        cause = f"the file has the control character U+{ord(character):04X}"
        problems.error(at, "encoding", cause, "delete it, or save the file again as plain UTF-8 text")


def explain_syntax(error: yaml.MarkedYAMLError, lines: list[str], name: str, problems: Problems) -> None:
    """Reports the parser's error as what was typed wrongly, and where."""
    said = f"{error.context or ''} {error.problem}".strip()
    # An unclosed quote or bracket is noticed late; its start is the place to look.
    opened = re.search("quoted scalar|flow (sequence|mapping)|simple key", error.context or "")
    mark = (opened and error.context_mark) or error.problem_mark
    number, column = (min(mark.line, len(lines) - 1), mark.column) if mark else (0, 0)

    if "depth" in said or "nesting" in said:
        cause = f"this is nested over {limits.NESTING} deep"
        problems.error(Position(name, number + 1, 1), "limit", cause, "check the brackets and indents")
        return
    if _report_indents(lines, number, name, problems):
        return
    for near in range(max(number - 1, 0), number + 1):
        if found := re.match(r"[\s-]*[\w -]+:\u00a0", lines[near]):
            at = Position(name, near + 1, found.end())
            problems.error(at, "syntax", "a no-break space follows this colon", "type an ordinary space")
            return
    cause, mend = _diagnose(said, lines[number])
    problems.error(Position(name, number + 1, column + 1), "syntax", cause, mend)


def _report_indents(lines: list[str], number: int, name: str, problems: Problems) -> bool:
    """One tab usually means many, so all are reported at once."""
    odd = re.compile(r" *(?:- *)?([\t\u00a0])")
    if not odd.match(lines[number]):
        return False
    matches = [(index, found) for index, found in enumerate(map(odd.match, lines)) if found]
    for index, found in matches[:50]:
        what = "a tab" if found[1] == "\t" else "a no-break space"
        at = Position(name, index + 1, found.end())
        problems.error(at, "tab", f"this line is indented with {what}", "indent with ordinary spaces")
    return True


def _diagnose(said: str, line: str) -> tuple[str, str]:
    match = _VALUE.match(line)
    value = match[1] if match else ""
    if line.startswith("```"):
        return "this line is a Markdown code fence, not YAML", "take it out, and the one that closes it"
    if "escape" in said or "hexdecimal" in said:
        return "a backslash in double quotes starts a code", "use single quotes, or write / in a path"
    if "quoted scalar" in said:
        return "this quote is never closed", "close it at the end of the text"
    if "flow" in said and value[:1] in "[{":
        cause = "the brackets here are not closed, or an item in them has one of # : ? * [ ] { }"
        return cause, "close them, and put any such item in quotes"
    if re.match(r"\s*(?:- +)?\w[\w -]*:[^\s:]", line) and ": " not in line:
        return "there is no space after the colon", "add one"
    if value[:1] in ("'", '"'):
        return "more text follows the closing quote", f"{QUOTE} of the other kind"
    if value and value[0] in "*&!@`%|>[{-?,":
        return f"text that starts with {value[0]} is read as YAML", QUOTE
    if ": " in value or (value.endswith(":") and ": " in line):
        return 'a colon in this text is read as the start of a "key: value"', QUOTE
    if "simple key" in said:
        cause = 'this line is neither "key: value" nor a "- " item'
        return cause, "indent it if it runs on, or start it with #"
    if "mapping values" in said:
        cause = "this line is read as more of the text above it"
        return cause, f"line it up with the keys above, or, if it is part of that text, {QUOTE}"
    return f"YAML cannot read this line ({said})", "line it up with its neighbours, or put its text in quotes"
