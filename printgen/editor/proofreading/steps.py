"""What the page is told of one step: the cast, a room, or the rest of the text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from textwrap import shorten

from yaml import Node

from printgen.adventure.editing.cast import comment_above, numbers_asked
from printgen.adventure.editing.doubts import Doubt, doubts_outside_rooms
from printgen.adventure.editing.room_lists import Posting, placed_in
from printgen.adventure.editing.splicing import name_of
from printgen.adventure.editing.typescript import Typescript
from printgen.editor import names, wording
from printgen.editor.desk import Desk
from printgen.editor.proofreading.passages import Snippet, all_passages, passages_in, passages_outside_rooms
from printgen.editor.requests import Json
from printgen.jobs.importing import proofs_of
from printgen.model.creatures import Monster
from printgen.model.names import name_key
from printgen.model.pages import Room
from printgen.support.prose.markdown import plain_words

CAST = -1  # its step. A room's is its place among the rooms, and the rest of the text comes after them
AROUND = 160  # letters on each side of a monster's name


def _told(doubt: Doubt) -> Json:
    words = wording.words_of(plain_words(doubt.text))
    return {"words": words, "about": doubt.about, "fixes": wording.fixes_in(words)}


class Steps:
    """The steps of the adventure that is on a desk. Raises `Mistake` if it cannot be read."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.adventure, self.rooms = desk, desk.loaded, desk.loaded.rooms
        self._doubts = [each for script in desk.scripts.values() for each in doubts_outside_rooms(script)]
        own_monsters = [name for _, node in self._entries if (name := name_of(node))]
        self.proofs = proofs_of(self.adventure, own_monsters)

    @cached_property
    def _entries(self) -> list[tuple[Typescript, Node]]:
        return [
            (script, node) for script in self.desk.scripts.values() for node, _ in script.entries("bestiary")
        ]

    @cached_property
    def known(self) -> dict[str, str]:
        """Returns each monster that a room may have, with its numbers in brief."""
        return {each["name"]: each["brief"] for each in names.monsters(self.adventure)}

    @property
    def first(self) -> int:
        """The cast has been read if any room has, unless it has doubts."""
        is_fresh = self.rooms and self._entries and all(room.draft for room in self.rooms)
        return CAST if self._doubts or is_fresh else self.unread_after(CAST)

    def unread_after(self, step: int) -> int:
        """The next room to proofread, going round to the first; then the rest of the text."""
        unread = [number for number, room in enumerate(self.rooms) if not room.is_settled]
        return next((each for each in unread if each > step), unread[0] if unread else len(self.rooms))

    def at(self, line: int) -> int:
        """Returns the step of a line of the file in hand."""
        script = self.desk.script
        own = [(number, room) for number, room in enumerate(self.rooms) if room.source.at.file == script.file]
        above = [(number, room) for number, room in own if (room.source.at.line or 0) <= line]
        if above and script.holds(script.as_typed(above[-1][1]), line):
            return above[-1][0]
        is_in_the_cast = any(script.covers(node, line) for node, _ in script.entries("bestiary"))
        return CAST if is_in_the_cast else len(self.rooms)

    def _worded(self, passage: Snippet, here: Sequence[str] = ()) -> Json:
        """Of the monsters that some words may name, they name the one that is `here`."""
        pieces: list[Json] = []
        done = 0
        for word in self.proofs.words_in(passage.text):
            monster = next((each for each in word.monsters if each in here), "".join(word.monsters[:1]))
            gap, text = passage.text[done : word.start], passage.text[word.start : word.end]
            pieces.append(
                {"gap": gap, "text": text, "name": word.as_a_name, "number": word.number, "monster": monster}
            )
            done = word.end
        return passage._asdict() | {"words": pieces, "text": passage.text[done:]}

    def passages_of(self, room: Room) -> list[Snippet]:
        """A room's paragraphs, after any that stand on its kept page."""
        script = self.desk.scripts.get(room.source.at.file or "")
        typed = script.as_typed(room) if script else None
        if script and typed and not isinstance(typed.source, Node):
            passages = passages_in(script, typed)
        else:
            passages = [Snippet(plain_words(each)) for each in (room.read_aloud, room.notes) if each]
        if room.page and self.adventure.module_pdf:
            return [*map(Snippet, self.proofs.on_its_page(room.page, room.spot or (0, 0))), *passages]
        return passages

    def words_of(self, room: Room) -> str:
        """A room's paragraphs as one text."""
        return " ".join(each.text for each in self.passages_of(room))

    def named_in(self, text: str) -> set[str]:
        """The known monsters that a text names."""
        return {name for word in self.proofs.words_in(text) for name in word.monsters}

    def _room(self, room: Room) -> Json:
        """Its monsters are in the order that it names them. Those that it only names are on no side."""
        monsters = placed_in(room)
        here = [each.name for each in monsters]
        passages = [self._worded(each, here) for each in self.passages_of(room)]
        named: dict[str, str] = {}
        for word in (word for passage in passages for word in passage["words"] if word["monster"]):
            named.setdefault(word["monster"], word["number"])
        monsters += (Posting(name, number, "") for name, number in named.items() if name not in here)
        order = {name: place for place, name in enumerate(named)}
        monsters.sort(key=lambda each: order.get(each.name, len(order)))
        return {
            "kind": "room",
            "title": room.label,
            "file": Path(room.source.at.file or "").name,
            "line": room.source.at.line,
            "is_read": room.is_settled,
            "passages": passages,
            "monsters": [each._asdict() | {"brief": self.known.get(each.name, "")} for each in monsters],
            "doubts": [_told(Doubt(each)) for each in room.to_check],
        }

    @cached_property
    def _story(self) -> list[str]:
        return [each.text for script in self.desk.scripts.values() for each in all_passages(script)]

    def _words_near(self, monster: Monster, rooms: Sequence[Room]) -> str:
        """Returns the words round its name, in its first room if it has one. They may hold a better name."""
        texts = [each.text for room in rooms[:1] for each in self.passages_of(room)]
        if monster.page and self.adventure.module_pdf:
            texts = self.proofs.on_its_page(monster.page, monster.spot or (0, 0))[:1]
        name = re.escape(monster.name.partition(" (")[0])
        around = re.compile(rf"(?i)(?<!\S).{{0,{AROUND}}}{name}.{{0,{AROUND}}}(?!\S)")
        described = plain_words(monster.notes or monster.gm_notes)
        for text in (*texts, *self._story):
            if not re.search(f"(?i){name}", text):
                continue
            if found := around.search(text):
                return found[0]
        return shorten(described, 2 * AROUND, placeholder="…")

    def _cast(self) -> Iterator[Json]:
        loaded, homes = {name_key(each.name): each for each in self.adventure.bestiary}, defaultdict(list)
        for room in self.rooms:
            for name in {group.monster.name for group in room.groups}:
                homes[name].append(room)
        for script, node in self._entries:
            if monster := loaded.get(name_key(name_of(node))):
                block = " ".join(line.lstrip(" #") for line in comment_above(script, node))
                texts = filter(None, [block, self._words_near(monster, homes[monster.name])])
                yield {
                    "name": monster.name,
                    "brief": self.known[monster.name],
                    "rooms": [room.key or room.name for room in homes[monster.name]],
                    "passages": [self._worded(Snippet(each)) for each in texts],
                    "doubts": [_told(each) for each in self._doubts if each.about == monster.name],
                }

    def _the_cast(self) -> Json:
        cast = list(self._cast())
        others = [each for each in self._doubts if each.about not in (monster["name"] for monster in cast)]
        return {"kind": "cast", "title": "The cast", "cast": cast, "doubts": list(map(_told, others))}

    def _the_rest(self) -> Json:
        passages = [
            each._asdict() | {"file": Path(script.file).name, "words": []}
            for script in self.desk.scripts.values()
            for each in passages_outside_rooms(script)
        ]
        return {"kind": "rest", "title": "What is in no room", "passages": passages, "doubts": []}

    def told(self, step: int) -> Json:
        """One step, and how far the proofreading has come."""
        step = min(max(step, CAST), len(self.rooms))
        if step == CAST:
            own = self._the_cast()
        elif step < len(self.rooms):
            own = self._room(self.rooms[step])
        else:
            own = self._the_rest()
        return own | {
            "step": step,
            "rooms": len(self.rooms),
            "unread": sum(not room.is_settled for room in self.rooms),
            "keeps_pages": self.adventure.module_pdf is not None,
            "known": self.known,
            "numbers": numbers_asked(self.adventure.game),
        }
