"""Makes small changes to a GM's YAML, at the places of PyYAML's nodes, so that comments and order stay."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import yaml
from yaml import CollectionNode, MappingNode, Node, ScalarNode, SequenceNode

from printgen.adventure.loading.syntax import writing
from printgen.model.names import keyword
from printgen.support.problems import Mistake

ALIAS = "alias"  # the tag of a node that is typed as `*name`


class Splice(NamedTuple):
    """`text` takes the place of what lies from `start` to `end`."""

    start: int
    end: int
    text: str


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """Makes splices that do not overlap."""
    for start, end, new in sorted(splices, reverse=True):
        text = text[:start] + new + text[end:]
    return text


class _Composer(yaml.SafeLoader):
    """Leaves an alias where it is typed, in place of the node that it names."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        alias: Any = self.get_event()  # type: ignore[no-untyped-call]
        if alias.anchor not in self.anchors:
            raise yaml.YAMLError
        return ScalarNode(ALIAS, "", alias.start_mark, alias.end_mark)


def documents_in(text: str, start: int, end: int) -> list[MappingNode]:
    """Reads that part of the text, with places that count from the start of the whole. Raises `Mistake`."""
    try:
        roots = yaml.compose_all("\n" * start + text[start:end], _Composer)
        return [root for root in roots if isinstance(root, MappingNode)]
    except (yaml.YAMLError, RecursionError):
        raise Mistake("this file's YAML cannot be read", "mend the problems that are listed first") from None


def field_of(node: Node, key: str) -> Node | None:
    """Returns a mapping's value for a key, however that is spelt."""
    pairs = node.value if isinstance(node, MappingNode) else ()
    return next((value for name, value in pairs if keyword(words_of(name)) == key), None)


def words_of(node: Node | None) -> str:
    """Returns a scalar's text. Any other node has none."""
    return node.value if isinstance(node, ScalarNode) else ""


def name_of(entry: Node) -> str:
    """Returns an entry's name, which may be all that it is."""
    return words_of(field_of(entry, "name") or entry)


def scalars_in(node: Node) -> Iterator[Node]:
    """Yields every key and value in a node, in order."""
    if isinstance(node, ScalarNode):
        yield node
    else:
        children = chain(*node.value) if isinstance(node, MappingNode) else node.value
        yield from chain(*map(scalars_in, children))


def start_of(node: Node) -> int:
    """Returns where a node starts in the text."""
    return int(node.start_mark.index)


def end_of(node: Node) -> int:
    """Returns where a node's own text ends.

    PyYAML's own end takes in the empty lines and comments that follow.
    """
    typed = str(node.end_mark.buffer)[start_of(node) : node.end_mark.index]
    if isinstance(node, ScalarNode) or re.match(r"(?:[&!]\S*\s+)*[\[{]", typed):
        return start_of(node) + len(typed.rstrip())
    return end_of(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])


def column_of(text: str, at: int) -> int:
    """Returns how far along its line a place is, from 0."""
    return at - text.rfind("\n", 0, at) - 1


def line_end(text: str, at: int) -> int:
    """Returns where the line that holds a place ends."""
    found = text.find("\n", at)
    return len(text) if found < 0 else found


def _below(text: str, node: Node, lines: Iterable[str], block: CollectionNode) -> Splice:
    """Puts lines under a node, in line with the dashes or the keys of a `block`."""
    last = block.value[-1]
    margin = start_of(last[0]) if isinstance(block, MappingNode) else text.rfind("-", 0, start_of(last))
    at, indent = line_end(text, end_of(node)), " " * column_of(text, margin)
    return Splice(at, at, "".join(f"\n{indent}{line}".rstrip(" ") for line in lines))


def appended(text: str, collection: CollectionNode, item: str) -> Splice:
    """Adds to the end of a list or a mapping. `item` is a value for a list, or `key: value` for a mapping."""
    is_a_list, start, end = isinstance(collection, SequenceNode), start_of(collection), end_of(collection)
    if not collection.flow_style:
        return _below(text, collection, (f"- {item}" if is_a_list else item).split("\n"), collection)
    if not collection.value:
        return Splice(end - 1, end - 1, item)
    if not is_a_list and start == start_of(collection.value[0][0]):
        # `[key: value]` has a mapping with no braces.
        return Splice(start, end, f"{{{text[start:end]}, {item}}}")
    last = end_of(collection.value[-1] if is_a_list else collection.value[-1][1])
    return Splice(last, last, f", {item}")


def _as_one_line(lines: Sequence[str]) -> str:
    return writing.inline(yaml.safe_load("\n".join(lines))[0], in_brackets=True)


def with_entry(text: str, root: MappingNode, section: str, lines: Sequence[str]) -> Splice | None:
    """Adds an entry to a section.

    `lines` are as `writing.entry_lines` gives them. Returns None if the section is no list.
    """
    entries = field_of(root, section)
    if entries is None:
        if root.flow_style:
            return appended(text, root, f"{section}: [{_as_one_line(lines)}]")
        return _below(text, root, ["", f"{section}:", *lines], root)
    typed = text[start_of(entries) : end_of(entries)]
    if not isinstance(entries, SequenceNode):
        return None if typed or root.flow_style else _below(text, entries, lines, root)
    if entries.flow_style:
        return appended(text, entries, _as_one_line(lines))
    own = [line.removeprefix("  ") for line in lines]
    is_spaced = "\n\n" in typed and len(lines) > 1
    return _below(text, entries, ["", *own] if is_spaced else own, entries)


def comments_in(text: str, entry: Node) -> list[str]:
    """Returns the comments inside an entry."""
    comments, at = [], start_of(entry)
    for scalar in scalars_in(entry):
        # Text under `|` may have a comment on its first line.
        is_block = text.startswith(("|", ">"), start_of(scalar))
        until = line_end(text, start_of(scalar)) if is_block else start_of(scalar)
        comments += re.findall("#.*", text[at:until])
        at = end_of(scalar)
    return comments + re.findall("#.*", text[at : end_of(entry)])


def replaced(text: str, entry: Node, lines: Sequence[str], within: Node) -> Splice:
    """Swaps one entry of a list for another. The comments that were in it stand above its fields."""
    if any(isinstance(each, CollectionNode) and each.flow_style for each in (entry, within)):
        fields = [_as_one_line(lines)]
    else:
        fields = [line.removeprefix("  - ").removeprefix("    ") for line in lines]
    new_line = "\n" + " " * column_of(text, start_of(entry))
    return Splice(start_of(entry), end_of(entry), new_line.join([*comments_in(text, entry), *fields]))
