"""What the editor's buttons put into an adventure. Each is a small change to the text of one file.

They go by the text as it stands, and never by a build, which may be of an older text or may have failed.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import yaml
from yaml import Node

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.bonds import passed_bonds
from printgen.adventure.editing.changes import Change, change_of
from printgen.adventure.editing.rerolling import check_aliases
from printgen.adventure.editing.revising import field_revision
from printgen.adventure.editing.splicing import field_of, replaced, words_of
from printgen.adventure.editing.stocking import is_in_bestiary, is_in_room, with_monster
from printgen.adventure.editing.typescript import TypedEntry, Typescript
from printgen.adventure.loading.placeholders import CAPTION, HANDOUT_TEXT, HANDOUT_TITLE, READ_ALOUD
from printgen.adventure.loading.syntax import writing
from printgen.adventure.pregens.party import Order
from printgen.adventure.pregens.text import party_entries
from printgen.model.creatures import Pregen
from printgen.model.names import name_key, numbered
from printgen.support.problems import Mistake, Problems, quoted

_NOTES = "What is really going on."
_ROWS = ("The first thing.", "The second.", "The third.", "The fourth.")
_WITH_PICTURES = ("packet", "pregens", "bestiary", "gear", "encounters", "gm_pages", "handouts")


class Additions:
    """`texts` are the adventure's files, and the cursor is on `line` of `file`. Methods raise `Mistake`."""

    def __init__(self, texts: Mapping[str, str], file: str, line: int) -> None:
        self._line = line if file in texts else 1
        self.scripts = {name: Typescript(name, text) for name, text in texts.items()}
        if not self.scripts:
            raise Mistake("no file is part of the adventure", "give one a `system`")
        self._current = self.scripts.get(file) or next(iter(self.scripts.values()))
        self.rooms = self._typed("encounters")

    def _typed(self, section: str) -> list[TypedEntry]:
        return [entry for script in self.scripts.values() for entry in script.typed(section)]

    @property
    def room_in_hand(self) -> TypedEntry | None:
        """The room that the cursor is in."""
        script = self._current
        rooms = (room for room in reversed(self.rooms) if room.file == script.file)
        return next((room for room in rooms if script.holds(room, self._line)), None)

    def _unused(self, title: str, section: str) -> str:
        taken = {name_key(entry.name) for entry in self._typed(section)}
        return next(each for each in numbered(title, " ") if name_key(each) not in taken)

    def _home(self, *sections: str) -> Typescript | None:
        """The file where such things are kept: the one in hand, if it has any."""
        holders = [script for script in self.scripts.values() if any(map(script.typed, sections))]
        if self._current in holders:
            return self._current
        return holders[-1] if holders else None

    def story_file(self, section: str) -> Typescript:
        """Returns the file for a new room, table or handout."""
        return self._home(section) or self._home("gm_pages", "encounters") or self._current

    def cast_file(self, section: str) -> Typescript:
        """Returns the file for a new monster, item or pregen."""
        in_yaml = next((script for script in self.scripts.values() if not script.is_markdown), None)
        return self._home(section) or self._home("bestiary", "pregens") or in_yaml or self._current

    def _next_key(self) -> int:
        keys = [room.key for room in self.rooms]
        # Some rooms may be in YAML that cannot be read just now.
        for script in self.scripts.values():
            keys += re.findall(r"(?im)(?:^[ \t-]*|[{,] *)key: *[\"']?(\d{1,4})\b", script.yaml_text)
        return max((int(key) for key in keys if key.isdecimal()), default=0) + 1

    def room(self) -> Change:
        """Adds a room after the last, with the next key."""
        script = self.story_file("encounters")
        key, name = self._next_key(), self._unused("A new room", "encounters")
        # Where there is a map, a room that nothing reaches would be a warning.
        before = [room.key for room in self.rooms if room.key and room.has_exits][-1:]
        if not script.is_markdown:
            fields = {"key": key, "name": name, "read_aloud": READ_ALOUD, "notes": _NOTES, "exits": before}
            lines = writing.entry_lines({field: value for field, value in fields.items() if value})
            return change_of(script, script.with_entry("encounters", lines), name)
        rooms = [room for room in script.typed("encounters") if script.heading_of(room)]
        level, at = 2, len(script.text)
        if rooms:
            level = min(heading.level for heading in map(script.heading_of, rooms) if heading)
            at = max(map(script.end_of_entry, rooms))
        parts = [f"{'#' * level} {key}. {name}", f"> {READ_ALOUD}", _NOTES]
        parts += [f"Exits: {each}" for each in before]
        return change_of(script, script.with_paragraphs(at, "\n\n".join(parts)), name)

    def table(self) -> Change:
        """Adds a roll table, at the cursor if that is in Markdown."""
        script = self._current if self._current.is_markdown else self.story_file("roll_tables")
        title = self._unused("A new table", "roll_tables")
        if not script.is_markdown:
            lines = writing.entry_lines({"title": title, "die": f"d{len(_ROWS)}", "rows": _ROWS})
            return change_of(script, script.with_entry("roll_tables", lines), title)
        rows = [
            f"| d{len(_ROWS)} | {title} |",
            "|---|---|",
            *(f"| {n} | {row} |" for n, row in enumerate(_ROWS, 1)),
        ]
        at = script.after_paragraph(self._line) if script is self._current else len(script.text)
        # In a handout, it would be no roll table.
        for heading in filter(None, map(script.heading_of, script.typed("handouts"))):
            end = script.end_of(heading, with_subsections=True)
            if script.offset(heading.start + 1) < at <= end:
                rows.insert(0, f"{'#' * heading.level} {title}\n")
                at = end
                break
        return change_of(script, script.with_paragraphs(at, "\n".join(rows)), title)

    def handout(self) -> Change:
        """Adds a handout, with words to type over."""
        return self._handout(HANDOUT_TITLE, HANDOUT_TEXT, {"text": HANDOUT_TEXT})

    def _handout(self, title: str, as_markdown: str, as_yaml: dict[str, object]) -> Change:
        script, title = self.story_file("handouts"), self._unused(title, "handouts")
        if script.is_markdown:
            splice = script.with_paragraphs(len(script.text), f"## Handout: {title}\n\n{as_markdown}")
        else:
            splice = script.with_entry("handouts", writing.entry_lines({"title": title, **as_yaml}))
        return change_of(script, splice, title)

    def players_map(self, adventure: Adventure) -> Change:
        """A handout of the map, without its keys and secrets."""
        if not any(room.exits for room in adventure.rooms):
            raise Mistake(
                "there is no map to hand out", "give the rooms exits first, such as `Exits: east 2`"
            )
        if any(page.map is True for page in adventure.handouts):
            raise Mistake("the players have a map already", "find it under Handouts")
        return self._handout("The map", "Map: true", {"map": True})

    def monster(self, name: str, room: TypedEntry | None, number: str = "1") -> Change:
        """Puts so many of that monster in a room. With no room, it adds just the card."""
        if room is None:
            if any(is_in_bestiary(name, script) for script in self.scripts.values()):
                raise Mistake(f"{quoted(name)} is in the bestiary already", "choose a room for it")
            script = self.cast_file("bestiary")
            return change_of(script, script.with_entry("bestiary", [f"  - {writing.inline(name)}"]))
        if is_in_room(name, room):
            raise Mistake(f"{quoted(name)} is in {quoted(room.title)} already", "change its number there")
        script = self.scripts[room.file]
        return change_of(script, with_monster(script, room, name, number))

    def own_monster(self, name: str, lines: Sequence[str]) -> Change:
        """Adds an entry to the cast."""
        if any(is_in_bestiary(name, script) for script in self.scripts.values()):
            raise Mistake(f"{quoted(name)} is in the bestiary already", "give the new one another name")
        script = self.cast_file("bestiary")
        return change_of(script, script.with_entry("bestiary", lines))

    def _entry_in_hand(self, sections: Iterable[str]) -> Node | None:
        script = self._current
        entries = (entry for section in sections for entry, _ in script.entries(section))
        return next((entry for entry in entries if script.covers(entry, self._line)), None)

    def picture(self, name: str) -> Change:
        """The picture of the entry that the cursor is in; or else, one in the text."""
        script = self._current
        is_in_yaml = not script.is_markdown or script.has_yaml_at(self._line)
        if is_in_yaml and (entry := self._entry_in_hand(_WITH_PICTURES)):
            image = field_of(entry, "image")
            if image and (old := words_of(field_of(image, "file") or image)):
                cause = f"this entry has a picture already, {quoted(old)}"
                raise Mistake(cause, f"to change it, type {quoted(name)} in its place")
            return change_of(script, field_revision(script, entry, "image", name))
        if script.is_markdown:
            splice = script.with_paragraphs(
                script.after_paragraph(self._line), f"![{CAPTION}]({quote(name)})"
            )
            return change_of(script, splice, CAPTION)
        lines = writing.entry_lines({"title": Path(name).stem, "image": name})
        return change_of(script, script.with_entry("gm_pages", lines))

    def pregen(self, adventure: Adventure, seed: str, count: int = 1) -> Change:
        """Adds random pregens. `adventure` is what these very texts give."""
        script = self.cast_file("pregens")
        first, *others = _rolled(adventure, adventure.pregens, seed, count)
        change = change_of(script, script.with_entry("pregens", first))
        for lines in others:
            script = Typescript(script.file, change.text)
            change = change._replace(text=script.after(script.with_entry("pregens", lines)).text)
        return change

    def reroll(self, adventure: Adventure, seed: str) -> Change:
        """Rolls the pregen that the cursor is in again. Bonds in the same file pass to the new one."""
        script, party = self._current, adventure.pregens
        for old in party:
            if old.source.at.file != script.file:
                continue
            entry, entries = script.entry_at("pregens", old.source.at) or (None, None)
            if entry and entries and script.covers(entry, self._line):
                others = [pregen for pregen in party if pregen is not old]
                [lines] = _rolled(adventure, others, seed, 1)
                splice = replaced(script.text, entry, lines, entries)
                [new] = yaml.safe_load("\n".join(lines))
                check_aliases(script.after(splice))
                bonds = passed_bonds(script, entry, old, others, new.get("name") or "", new["class"])
                return change_of(script, splice, others=bonds)
        raise Mistake("the cursor is not in a pregen", "choose one in the outline first")


def _rolled(adventure: Adventure, party: Sequence[Pregen], seed: str, count: int) -> list[list[str]]:
    order = Order(count, adventure.level, seed, adventure.is_named, joins=True)
    return party_entries(replace(adventure, pregens=tuple(party)), order, Problems())
