"""Turns a module's links, room numbers and monsters' names into references."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import unquote

from printgen.importing.english.phrases import number_of
from printgen.importing.english.vocabulary import WANDERING
from printgen.importing.module.cast.monster_names import MonsterNames
from printgen.importing.module.rooms.keys import KEY
from printgen.importing.module.topics import Topic
from printgen.importing.styled import Styled
from printgen.model.names import slug

_NUMBER = re.compile(
    rf"(?:(?<![\w&/])#|\b(?i:room|area|location) #?)({KEY})(?![\w'’%]|[.,]\d| ?(?:ft|feet|x|by)\b)"
)
Span = tuple[int, int, dict[str, Any]]


def anchor_of(link: str) -> str:
    """Returns the heading or the page that a link leads to, as a slug."""
    name = unquote(link).rstrip("/").rpartition("#")[2].rpartition("/")[2]
    return slug(re.sub(r"\.(?:md|html?)$", "", name))


class Linker:
    """Knows all that can be referred to."""

    def __init__(self, topics: Sequence[Topic], monster_names: MonsterNames, names: Sequence[str]) -> None:
        """`names` are those of the module's own monsters and items."""
        self.monster_names = monster_names
        self.rooms: dict[str, list[Topic]] = defaultdict(list)
        self.anchors: dict[str, str] = {}
        self.sections: dict[Topic, int] = {}
        section = 0
        for topic in topics:
            if not topic.is_a_room:
                section += 1
            self.sections[topic] = section
            self.rooms[topic.key.lower()].append(topic)
        for topic in topics:
            self.anchors.update(dict.fromkeys([slug(topic.title), slug(topic.full_name)], self.target(topic)))
            self.anchors.setdefault(slug(topic.key), self.target(topic))
        self.anchors.update({slug(name): name for name in names})
        self.anchors.pop("", None)

    def target(self, topic: Topic) -> str:
        """Where each level counts from 1 again, a key alone will not do."""
        return topic.key if topic.key and len(self.rooms[topic.key.lower()]) == 1 else topic.full_name

    def _links(self, words: Styled, here: Topic) -> Iterator[Span]:
        for start, end, link in words.runs("link"):
            if not re.match("https?:|mailto:", link):
                keys = (anchor_of(link), slug(words.text[start:end]))
                target = next((self.anchors[key] for key in keys if key in self.anchors), "")
                if target and (target != self.target(here) or not here.is_a_room):
                    yield start, end, {"reference": target}

    def _keys(self, words: Styled, here: Topic) -> Iterator[Span]:
        for found in _NUMBER.finditer(words.text):
            rooms = self.rooms.get(found[1].lower(), [])
            near = [
                room for room in rooms[:50] if len(rooms) == 1 or self.sections[room] == self.sections[here]
            ]
            if len(near) == 1 and near[0] is not here:
                yield *found.span(), {"reference": self.target(near[0])}

    def _monsters(self, words: Styled, seen: set[str], *, are_met: bool) -> Iterator[Span]:
        """A reference brings a bundled monster into the packet, so one is made only if it may be met."""
        for start, end, meaning in self.monster_names.find(words.text):
            is_own = meaning.source == "own" and not meaning.is_in_part
            may_be_met = are_met and meaning.source == "bundled"
            is_met = may_be_met and (start == 0 or number_of(words.text, start, end).count)
            if (is_own or is_met) and seen.isdisjoint(meaning.names):
                seen.add(meaning.names[0])
                yield start, end, {"reference": meaning.names[0]}

    def link(self, topic: Topic) -> None:
        """Marks the references in a topic's text and tables."""
        seen, wanders = {*topic.monsters, *topic.maybe}, bool(WANDERING.search(topic.title))

        def linked(words: Styled, *, are_met: bool) -> Styled:
            spans = list(self._links(words, topic))
            seen.update(changes["reference"] for *_, changes in spans)
            taken = {place for start, end, _ in words.runs("link") for place in range(start, end)}
            for span in [*self._keys(words, topic), *self._monsters(words, seen, are_met=are_met)]:
                if taken.isdisjoint(range(*span[:2])):
                    spans.append(span)
                    taken.update(range(*span[:2]))
            return words.restyled(spans) if spans else words

        for paragraph in topic.paragraphs:
            if paragraph.kind in ("text", "bullet"):
                paragraph.words = linked(paragraph.words, are_met=wanders)
            elif paragraph.rows:
                are_met = wanders or any(WANDERING.search(cell.text) for cell in paragraph.rows[0])
                paragraph.rows[1:] = [
                    [linked(cell, are_met=are_met) for cell in row] for row in paragraph.rows[1:]
                ]
