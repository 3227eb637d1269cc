"""Puts one name in place of another: where a problem says so, or wherever an entry is named."""

import re
from collections.abc import Iterable, Iterator

from yaml import MappingNode, Node, ScalarNode

from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.splicing import Splice, end_of, scalars_in, start_of, words_of
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.syntax import writing
from printgen.model.counts import NUMBER_OR_WORD, PER_PLAYER
from printgen.model.names import keyword, plural
from printgen.model.pages import SIDES
from printgen.support.problems import Mistake, quoted

LINES_BELOW = 30  # a problem's line, that a list may run on to
# The fields that name an entry of each section.
NAMED_IN = {"bestiary": (*SIDES, "based_on"), "gear": ("gear", "treasure", "based_on")}


def _scalar_at(script: Typescript, at: int) -> Node | None:
    try:
        scalars = [each for root in script.roots for each in scalars_in(root)]
    except Mistake:
        return None
    return next((each for each in scalars if start_of(each) <= at < end_of(each)), None)


def _in_place_of(script: Typescript, start: int, end: int, words: str) -> Splice:
    """In YAML, a comma or a quotation mark in the new words may need the whole value quoted."""
    scalar = None if re.fullmatch(r"[\w .-]+", words) else _scalar_at(script, start)
    if not isinstance(scalar, ScalarNode) or scalar.style in ("|", ">"):
        return Splice(start, end, words)
    value = scalar.value.replace(script.text[start:end], words, 1)
    return Splice(start_of(scalar), end_of(scalar), writing.inline(value, in_brackets=True))


def respelt(script: Typescript, places: Iterable[tuple[int, int]], typed: str, meant: str) -> Change:
    """Puts the words that were `meant` in place of those `typed`.

    Each place is a line and a column, at or after which `typed` stands. Raises `Mistake`.
    """
    words = r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", typed)))
    pattern = re.compile(rf"(?i)(?<!\w){words}(?!\w)")
    places, spans = list(places), set()
    for line, column in places:
        start, end = script.offset(line), script.offset(line + LINES_BELOW)
        found = pattern.search(script.text, start + column - 1, end)
        found = found or pattern.search(script.text, start, end)
        if not found:
            raise Mistake(f"{quoted(typed)} is no longer there", "look at the problems again")
        spans.add(found.span())
    for start, end in sorted(spans, reverse=True):
        script = script.after(_in_place_of(script, start, end, meant))
    return Change(script.file, script.text, places[0][0])


def _naming(node: Node, keys: tuple[str, ...], is_within: bool = False) -> Iterator[Node]:
    """Yields the scalars that may name an entry."""
    if isinstance(node, ScalarNode):
        if is_within:
            yield node
    elif isinstance(node, MappingNode):
        for key, value in node.value:
            label = keyword(words_of(key))
            if is_within:
                yield key
            yield from _naming(value, keys, label in keys or (is_within and label == "name"))
    else:
        for item in node.value:
            yield from _naming(item, keys, is_within)


def renamed(script: Typescript, section: str, old: str, new: str) -> Typescript:
    """Changes the lists and the references that name an entry. Prose stays as it is. Raises `Mistake`."""
    name = f"(?P<name>{re.escape(plural(old))}|{re.escape(old)})"
    count = rf"(?:{NUMBER_OR_WORD})(?: ?{PER_PLAYER})?"
    before = rf"(?:^|[,;:\[*\"'-]| and ) *(?:{count} +(?:[x×] )?)?"
    as_an_item = re.compile(rf"(?im){before}{name}(?= *(?:$|[,;.:(\]*\"']|[x×] ?\d|and ))")
    spans = [script.span_of(field) for field in script.fields if field.key in NAMED_IN[section]]
    values = (value for root in script.roots for _, value in root.value)
    spans += [
        (start_of(each), end_of(each)) for value in values for each in _naming(value, NAMED_IN[section])
    ]
    found = {each.span("name") for each in re.finditer(rf"(?i)\[\[{name}(?=\\?\||\]\])", script.text)}
    for start, end in spans:
        items = as_an_item.finditer(script.text[start:end])
        found |= {(start + each.start("name"), start + each.end("name")) for each in items}
    for start, end in sorted(found, reverse=True):
        script = script.after(_in_place_of(script, start, end, new))
    return script


def references_passed_on(script: Typescript, name: str, heir: str = "") -> Typescript:
    """Points references at the `heir`, or with none makes them prose. Either way they read as they did."""

    def passed_on(found: re.Match[str]) -> str:
        words, bar = found["words"] or found["name"], found["bar"] or "|"
        return f"[[{heir}{bar}{words}]]" if heir else words

    names = f"{re.escape(plural(name))}|{re.escape(name)}"
    pattern = rf"(?i)\[\[(?P<name>{names})(?:(?P<bar>\\?\|)(?P<words>[^\[\]]*))?\]\]"
    return Typescript(script.file, re.sub(pattern, passed_on, script.text))
