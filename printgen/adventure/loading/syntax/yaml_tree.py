"""Builds nodes from the YAML parser's events, so that limits bite before anything expands."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

import yaml
from yaml.reader import Reader

from printgen.adventure.loading.syntax import yaml_traps
from printgen.adventure.loading.syntax.nodes import Items, Keys, Node, Null, Text
from printgen.model.names import keyword
from printgen.support import limits
from printgen.support.files.text_files import as_typed, line_of
from printgen.support.problems import Mistake, Position, Problems, quoted

# What word processors put in pasted text, and no reader can tell from the plain form.
_UNSEEN = str.maketrans(
    dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff")
    | dict.fromkeys("\u2002\u2003\u2004\u2005\u2006\u202f", " ")
    | {"\u2011": "-", "\u2028": "\n", "\u2029": "\n"}
)
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


def tidied(text: str) -> str:
    """Returns text without the unseen characters of a word processor."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_UNSEEN))


def decode(data: bytes, name: str, problems: Problems) -> str | None:
    """Returns a file's text, or None once its problem is reported."""
    try:
        text = as_typed(data)
    except UnicodeError as error:
        yaml_traps.explain_encoding(Position(name, line_of(error), 1), problems)
        return None
    if control := Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, control.start()) + 1
        yaml_traps.explain_control(control[0], Position(name, line, 1), problems)
        return None
    return text


def parse(data: bytes, name: str, problems: Problems) -> list[Node] | None:
    """The file's documents, or None if it cannot be read."""
    if (text := decode(data, name, problems)) is None:
        return None
    builder = _Builder(name, _LINE_END.split(text), problems)
    try:
        for event in yaml.parse(text, Loader=yaml.CSafeLoader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        yaml_traps.explain_syntax(error, builder.lines, name, problems)
        return None
    except Mistake as mistake:
        problems.mistake(builder.at, mistake)
        return None
    return builder.finish()


@dataclass
class _OpenNode:
    """A list or mapping whose end has not been reached."""

    node: Items | Keys
    anchor: str | None
    flow: bool
    size_before: tuple[int, int]
    key: Text | None = None
    depth: int = 1


class _Builder:
    """Takes the parser's events one by one."""

    def __init__(self, name: str, lines: list[str], problems: Problems) -> None:
        self.name, self.lines, self.problems = name, lines, problems
        self.at = Position(name, 1, 1)
        self.documents: list[Node] = []
        self.open: list[_OpenNode] = []
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}  # the node, its values, letters and depth
        self.unused: dict[str, Position] = {}
        self.values = self.letters = 0
        self.has_comments = any("# " in line for line in lines)

    def take(self, event: Any) -> None:
        kind = type(event)
        self.at = Position(self.name, event.start_mark.line + 1, event.start_mark.column + 1)
        tag = getattr(event, "tag", None)
        if tag and not re.fullmatch("tag:yaml.org,2002:(str|int|float|bool|null|seq|map)", tag):
            cause = "YAML drops a first word that starts with !"
            self.problems.error(self.at, "syntax", cause, yaml_traps.QUOTE)
        if kind is yaml.ScalarEvent:
            self._scalar(event)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            self._start(event, Keys if kind is yaml.MappingStartEvent else Items)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            self._end()
        elif kind is yaml.AliasEvent:
            self._alias(event.anchor)

    def finish(self) -> list[Node]:
        for anchor, at in self.unused.items():
            cause = f"YAML takes {quoted('&' + anchor)} for a label, and leaves it out of the text"
            self.problems.warning(at, "lost-text", cause, yaml_traps.QUOTE)
        return [document for document in self.documents if not isinstance(document, Null)]

    def _grow(self, values: int, letters: int, depth: int) -> None:
        self.values += values
        self.letters += letters
        if len(self.open) + depth > limits.NESTING:
            cause = f"this is nested over {limits.NESTING} deep"
            raise Mistake(cause, "check the brackets and indents", "limit")
        if self.values > limits.VALUES or self.letters > limits.EXPANDED_LETTERS:
            cause = (
                f"the file expands to over {limits.VALUES:,} values or {limits.EXPANDED_LETTERS:,} characters"
            )
            raise Mistake(cause, "use fewer *aliases, or split it", "limit")

    def _scalar(self, event: Any) -> None:
        self._grow(1, len(event.value), 0)
        plain = not event.style
        first, last = event.start_mark.line, event.end_mark.line
        lines = self.lines[first : last + 1] if last > first else ()
        node: Text | Null = Text(tidied(event.value), self.at, lines)
        if plain and event.value in ("", "~", "null") and not event.tag:
            node = Null(self.at)
        if plain:
            yaml_traps.warn_of_hash(self.lines, event.end_mark, self.name, self.problems)
            self._note_slips(node, event)
        if event.anchor:
            self.anchors[event.anchor] = (node, 1, len(event.value), 0)
            self.unused[event.anchor] = self.at
        self._add(node, 0)

    def _note_slips(self, node: Text | Null, event: Any) -> None:
        parent = self.open[-1] if self.open else None
        is_item = parent is not None and isinstance(parent.node, Items)
        if self.has_comments and parent and (is_item or parent.key):
            node.slips = list(yaml_traps.comments_that_may_be_words(self.lines, parent.key, event, self.name))
        # The rows of a roll table may also be keys, such as `1-2: Rats`.
        if isinstance(node, Text) and (is_item or (parent and parent.key and parent.key[:1].isdigit())):
            yaml_traps.warn_of_swallowed_items(node, self.problems)

    def _start(self, event: Any, kind: type[Items] | type[Keys]) -> None:
        self._grow(1, 0, 1)
        key = self.open[-1].key if self.open else None
        node = kind(self.at if key is None else key.at)
        self.open.append(_OpenNode(node, event.anchor, bool(event.flow_style), (self.values, self.letters)))

    def _end(self) -> None:
        done = self.open.pop()
        if isinstance(done.node, Items) and done.flow:
            yaml_traps.rejoin_commas(done.node, self.problems)
        elif isinstance(done.node, Keys) and "<<" in done.node:
            self._merge(done.node)
        if done.anchor:
            values, letters = self.values - done.size_before[0] + 1, self.letters - done.size_before[1]
            self.anchors[done.anchor] = (done.node, values, letters, done.depth)
        self._add(done.node, done.depth)

    def _merge(self, keys: Keys) -> None:
        merged = keys.pop("<<")
        for other in merged if isinstance(merged, Items) else [merged]:
            if not isinstance(other, Keys):
                raise Mistake("`<<` must name keys to copy", "follow it with an *alias of an entry", "syntax")
            own = set(map(keyword, keys))
            keys.update({key: value for key, value in other.items() if keyword(key) not in own})

    def _alias(self, anchor: str) -> None:
        if anchor not in self.anchors:
            raise Mistake("text that starts with * is read as a YAML alias", yaml_traps.QUOTE, "syntax")
        self.unused.pop(anchor, None)
        node, values, letters, depth = self.anchors[anchor]
        self._grow(values, letters, depth)
        self._add(node, depth)

    def _add(self, node: Node, depth: int) -> None:
        if not self.open:
            self.documents.append(node)
            return
        parent = self.open[-1]
        parent.depth = max(parent.depth, depth + 1)
        if isinstance(parent.node, Items):
            parent.node.append(node)
        elif parent.key is None:
            if isinstance(node, Items | Keys):
                raise Mistake("text that starts with { or [ is read as YAML", yaml_traps.QUOTE, "syntax")
            parent.key = node if isinstance(node, Text) else Text("null", node.at)
        else:
            if parent.key in parent.node:
                first = parent.node[parent.key].at.line
                cause = f"{quoted(parent.key)} is given twice (first on line {first})"
                mend = 'keep one, or start a new entry with "- "'
                self.problems.error(parent.key.at, "duplicate-key", cause, mend)
            parent.node.setdefault(parent.key, node)
            parent.key = None
