"""Turns a module's links, room numbers and monsters' names into references."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from urllib.parse import unquote

from printgen.adventure.loading.syntax.labels import KEY
from printgen.importing.module.fights import Names
from printgen.importing.module.parts import Topic
from printgen.model.names import slug
from printgen.support.prose.markdown import plain_words

REFERENCE = re.compile(r"\[\[([^\[\]|]+?)(?:\\?\|([^\[\]]+))?\]\]")
_LINK = re.compile(r"(?<!!)\[([^\[\]]{1,300})\]\((?!https?:|mailto:)((?:[^()\n]|\([^()\n]*\)){0,300})\)")
_NUMBER = re.compile(
    rf"(?i)(?:(?<![\w&/])#|\b(?:room|area|location) #?)({KEY})(?![\w'’%]|[.,]\d| ?(?:ft|feet|x|by)\b)"
)
_PAGE = r"(?:see |on )?(?:pp?g?\.? ?|pages? )(?:\d{1,3}|XX)(?: ?[-–] ?\d{1,3})?"
_STALE = re.compile(rf"(?i) ?\([*_]*{_PAGE}[*_]*\)|, {_PAGE}(?=\))")
# What is already a reference, a picture, a link or an address.
_SETTLED = re.compile(r"(\[\[[^\[\]]*\]\]|!?\[[^\[\]]*\]\([^()]*\)|https?://\S+)")


def reference(target: str, words: str = "") -> str:
    if re.search(r"[\[\]|]", target + words):
        return words or target
    return f"[[{target}]]" if words in ("", target) else f"[[{target}|{words}]]"


class Linker:
    """Knows all that can be referred to."""

    def __init__(
        self, parts: Sequence[Topic], monsters: Sequence[str], items: Sequence[str], dropped: Counter[str]
    ) -> None:
        self.monsters, self.dropped = Names(monsters), dropped
        self.rooms: dict[str, list[tuple[int, Topic]]] = defaultdict(list)
        self.anchors: dict[str, str] = {}
        self.sections: dict[int, int] = {}
        section = 0
        for part in parts:
            section += not part.key
            self.sections[id(part)] = section
            self.rooms[part.key.lower()].append((section, part))
        for part in parts:
            target = self._target(part)
            self.anchors.update(
                dict.fromkeys([slug(plain_words(part.title)), slug(plain_words(part.heading))], target)
            )
            self.anchors.setdefault(slug(part.key), target)
        self.anchors.update({slug(name): name for name in (*items, *monsters)})
        self.anchors.pop("", None)

    def _target(self, part: Topic) -> str:
        """Where each level counts from 1 again, a key alone will not do."""
        return part.key if part.key and len(self.rooms[part.key.lower()]) == 1 else plain_words(part.heading)

    def _room(self, key: str, here: Topic) -> Topic | None:
        rooms = self.rooms.get(key.lower(), [])
        near = [room for section, room in rooms if len(rooms) == 1 or section == self.sections.get(id(here))]
        return near[0] if len(near) == 1 else None

    def linked(self, text: str, here: Topic, seen: set[str] | None) -> str:
        """Monsters that are not in `seen` get a reference where they are first named, and join it."""

        def link(found: re.Match[str]) -> str:
            address = unquote(found[2]).rpartition("#")[2].rpartition("/")[2]
            keys = (slug(re.sub(r"\.(?:md|html?)$", "", address)), slug(found[1]))
            target = next((self.anchors[key] for key in keys if key in self.anchors), "")
            return reference(target, found[1]) if target and target != self._target(here) else found[1]

        def number(found: re.Match[str]) -> str:
            room = self._room(found[1], here)
            return reference(self._target(room), found[0]) if room and room is not here else found[0]

        text, stale = _STALE.subn("", text)
        self.dropped["page numbers of the source"] += stale
        pieces = _SETTLED.split(_LINK.sub(link, text))
        if seen is not None:
            seen.update(found[1] for found in REFERENCE.finditer("".join(pieces[1::2])))
        for index in range(0, len(pieces), 2):
            pieces[index] = _NUMBER.sub(
                number, pieces[index] if seen is None else self._named(pieces[index], seen)
            )
        return "".join(pieces)

    def _named(self, text: str, seen: set[str]) -> str:
        pieces, done = [], 0
        for start, end, names in self.monsters.find(text):
            if seen.isdisjoint(names) and (len(names) == 1 or "(" not in names[0]):
                seen.add(names[0])
                pieces += [text[done:start], reference(names[0], text[start:end])]
                done = end
        return "".join([*pieces, text[done:]])
