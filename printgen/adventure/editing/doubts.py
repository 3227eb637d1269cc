"""Finds each `To check` in an adventure's texts, with what it is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from yaml import MappingNode, Node, SequenceNode

from printgen.adventure.editing.splicing import field_of, start_of, words_of
from printgen.adventure.editing.typescript import TypedEntry, Typescript
from printgen.adventure.loading.syntax.room_lines import remarks_of
from printgen.model.names import name_key, plural, singulars
from printgen.model.pages import Group
from printgen.support.problems import Mistake
from printgen.support.prose.markdown import plain_words

KEY = "to_check"
SECTIONS = ("encounters", "bestiary", "gear", "pregens")
_QUOTING = re.compile(r'(.+?)\s+[“"](.+)[”"]\.?', re.DOTALL)
_OF_THE_FIGHT = re.compile(r"(?i)\bis this a fight\b|\bhow many\b|\banyone\b")


@dataclass(frozen=True)
class Doubt:
    """One question, as it is typed."""

    file: str
    line: int
    text: str
    section: str = ""  # of its owner. With none, it is the packet's
    owner: TypedEntry | None = None
    holder: Node | None = None  # in YAML, the mapping that has it

    @property
    def question_and_quotation(self) -> tuple[str, str]:
        words = " ".join(plain_words(self.text).split())
        found = _QUOTING.fullmatch(words)
        return (found[1], found[2]) if found else (words, "")


def _in_markdown(script: Typescript) -> Iterator[Doubt]:
    owners = {each.start: room for room in script.typed("encounters") for each in script.fields_of(room, KEY)}
    for stretch in (each for each in script.fields if each.key == KEY):
        room = owners.get(stretch.start)
        for text in remarks_of(stretch.text):
            yield Doubt(script.file, stretch.start + 1, text, "encounters" if room else "", room)


def _holders(node: Node) -> Iterator[Node]:
    if field_of(node, KEY):
        yield node
    if isinstance(node, MappingNode):
        for _, value in node.value:
            yield from _holders(value)
    elif isinstance(node, SequenceNode):
        for item in node.value:
            yield from _holders(item)


def _in_yaml(script: Typescript) -> Iterator[Doubt]:
    try:
        holders = [holder for root in script.roots for holder in _holders(root)]
    except Mistake:
        return
    owners = {
        id(holder): (section, entry)
        for section in SECTIONS
        for entry in script.typed(section)
        if isinstance(entry.source, Node)
        for holder in _holders(entry.source)
    }
    for holder in holders:
        listed, (section, owner) = field_of(holder, KEY), owners.get(id(holder), ("", None))
        for item in listed.value if isinstance(listed, SequenceNode) else [listed]:
            if item and words_of(item):
                yield Doubt(script.file, script.line_at(start_of(item)), item.value, section, owner, holder)


def doubts_in(script: Typescript) -> list[Doubt]:
    return sorted([*_in_markdown(script), *_in_yaml(script)], key=lambda each: each.line)


def _named(groups: Sequence[Group], text: str) -> list[Group]:
    """Longer names go first, so that `Goblin Chief` does not name the Goblin too."""
    rest, found = name_key(text), []
    for group in sorted(groups, key=lambda each: -len(each.monster.name)):
        name = group.monster.name
        pattern = rf"(?<!\w)(?:{re.escape(name_key(plural(name)))}|{re.escape(name_key(name))})(?!\w)"
        rest, times = re.subn(pattern, "", rest)
        found += [group] if times else []
    return found


def _stems(text: str) -> set[str]:
    words = re.findall(r"[^\W\d]{3,}", text.lower())
    return {form for word in words if word not in ("the", "giant") for form in (word, *singulars(word))}


def concerned(doubt: Doubt, monsters: Sequence[Group], maybe: Sequence[Group]) -> list[Group]:
    """Guesses which of a room's creatures a doubt is about. The GM is shown the guess, and may change it."""
    question, quotation = doubt.question_and_quotation
    groups = [*monsters, *maybe]
    if named := _named(groups, question):
        return named
    if not _OF_THE_FIGHT.search(question):
        return []
    alike = [each for each in groups if _stems(each.monster.name) & _stems(f"{question} {quotation}")]
    quoted = _named(groups, quotation) or alike
    # A sentence may also name those who are surely there.
    return [each for each in quoted if each in maybe] or quoted or list(maybe or monsters)
