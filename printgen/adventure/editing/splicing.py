"""Small changes to a GM's YAML, made at the parser's positions, so that comments and order stay as typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import yaml

from printgen.adventure.loading.syntax import writing
from printgen.model.names import keyword
from printgen.support.problems import Mistake


class Splice(NamedTuple):
    """`text` takes the place of what lies from `start` to `end`."""

    start: int
    end: int
    text: str


@dataclass
class Span:
    """A YAML value, and where it lies. The children of a mapping are its keys and values in turn."""

    start: int
    end: int
    kind: str  # scalar, alias, list or keys
    value: str = ""
    is_flow: bool = False
    children: list["Span"] = field(default_factory=list)

    def get(self, key: str) -> "Span | None":
        pairs = zip(self.children[::2], self.children[1::2], strict=True) if self.kind == "keys" else ()
        return next((value for name, value in pairs if keyword(name.value) == key), None)

    def walk(self) -> Iterator["Span"]:
        yield self
        for child in self.children:
            yield from child.walk()


def spliced(text: str, splices: Iterable[Splice]) -> str:
    for start, end, new in sorted(splices, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def read_spans(text: str, start: int, end: int) -> list[Span]:
    """Each document in that part of the text. Raises `Mistake`."""
    open_spans = [Span(start, end, "list")]
    try:
        events = list(yaml.parse(text[start:end], yaml.SafeLoader))
    except yaml.YAMLError:
        raise Mistake("this file's YAML cannot be read", "mend the problems that are listed first") from None
    for event in events:
        assert event.start_mark and event.end_mark
        first, last = start + event.start_mark.index, start + event.end_mark.index
        if isinstance(event, yaml.CollectionEndEvent):
            closed = open_spans.pop()
            closed.end = last if closed.is_flow and last > first else closed.children[-1].end
        elif isinstance(event, yaml.CollectionStartEvent):
            kind = "keys" if isinstance(event, yaml.MappingStartEvent) else "list"
            open_spans[-1].children.append(Span(first, last, kind, is_flow=bool(event.flow_style)))
            open_spans.append(open_spans[-1].children[-1])
        elif isinstance(event, yaml.NodeEvent):
            # Text under `|` takes in the blank lines after it.
            last = first + len(text[first:last].rstrip())
            kind = "scalar" if isinstance(event, yaml.ScalarEvent) else "alias"
            open_spans[-1].children.append(Span(first, last, kind, getattr(event, "value", "")))
    return [root for root in open_spans[0].children if root.kind == "keys"]


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    return len(text) if (found := text.find("\n", at)) < 0 else found


def _indent(text: str, block: Span) -> str:
    """Of a list's dashes, or a mapping's keys."""
    at = text.rfind("-", 0, block.children[-1].start) if block.kind == "list" else block.children[-2].start
    return " " * (at - line_start(text, at))


def _below(text: str, span: Span, lines: Iterable[str], indent: str) -> Splice:
    at = line_end(text, span.end)
    return Splice(at, at, "".join(f"\n{indent}{line}".rstrip(" ") for line in lines))


def appended(text: str, collection: Span, item: str) -> Splice:
    """`item` is one line: a value for a list, or `key: value` for a mapping."""
    if not collection.is_flow:
        return _below(
            text, collection, ["- " * (collection.kind == "list") + item], _indent(text, collection)
        )
    if not collection.children:
        return Splice(collection.end - 1, collection.end - 1, item)
    if collection.start == collection.children[0].start:
        # `[key: value]` has a mapping with no braces.
        return Splice(
            collection.start, collection.end, f"{{{text[collection.start : collection.end]}, {item}}}"
        )
    return Splice(collection.children[-1].end, collection.children[-1].end, f", {item}")


def with_field(text: str, entry: Span, key: str, value: object) -> Splice:
    """Sets one field of an entry, which may be just a name."""
    typed = writing.inline(value, in_brackets=True)
    if entry.kind == "scalar":
        return Splice(entry.start, entry.end, writing.inline({"name": entry.value, key: value}))
    if entry.kind != "keys":
        raise Mistake("this entry is not written out here", f"add its `{key}` where it is")
    if (old := entry.get(key)) is None:
        return appended(text, entry, f"{key}: {typed}")
    return Splice(old.start, old.end, " " * (old.start == old.end) + typed)


def _as_one_line(lines: Sequence[str]) -> str:
    return writing.inline(yaml.safe_load("\n".join(lines))[0], in_brackets=True)


def with_entry(text: str, root: Span, section: str, lines: Sequence[str]) -> Splice | None:
    """`lines` are as `writing.entry_lines` gives them. None if the section is there, but is no list."""
    entries, own = root.get(section), [line.removeprefix("  ") for line in lines]
    if entries is None:
        if root.is_flow:
            return appended(text, root, f"{section}: [{_as_one_line(lines)}]")
        return _below(text, root, ["", f"{section}:", *lines], _indent(text, root))
    if entries.kind == "list":
        if entries.is_flow:
            return appended(text, entries, _as_one_line(lines))
        is_spaced = "\n\n" in text[entries.start : entries.end] and len(lines) > 1
        return _below(text, entries, [""] * is_spaced + own, _indent(text, entries))
    if entries.start == entries.end and not root.is_flow:
        return _below(text, entries, lines, _indent(text, root))
    return None


def replaced(text: str, entry: Span, lines: Sequence[str], *, in_brackets: bool) -> Splice:
    """One entry of a list for another. The comments that were in it stand above its fields."""
    leaves = [span for span in entry.walk() if not span.children]
    gaps = zip(
        [entry.start, *(leaf.end for leaf in leaves)],
        [*(leaf.start for leaf in leaves), entry.end],
        strict=True,
    )
    # Text under `|` may have one on its first line.
    heads = [
        (leaf.start, line_end(text, leaf.start)) for leaf in leaves if text.startswith(("|", ">"), leaf.start)
    ]
    comments = [
        found for start, end in sorted([*gaps, *heads]) for found in re.findall("#.*", text[start:end])
    ]
    fields = [_as_one_line(lines)] if in_brackets or entry.is_flow else [line[4:] for line in lines]
    indent = " " * (entry.start - line_start(text, entry.start))
    return Splice(entry.start, entry.end, f"\n{indent}".join([*comments, *fields]))
