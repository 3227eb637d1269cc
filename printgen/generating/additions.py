"""What the editor's buttons put into an adventure. Each is a small change to the text of one file."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import yaml

from printgen.adventure import Adventure
from printgen.generating.drafts import Draft
from printgen.generating.party import Order
from printgen.generating.splicing import Span, Splice, appended, replaced, spliced, with_field
from printgen.generating.text import party_entries
from printgen.loading.syntax import writing
from printgen.loading.syntax.labels import FIELD, ROOM
from printgen.model.creatures import Pregen
from printgen.model.entry import Entry
from printgen.model.names import name_key, numbered
from printgen.model.pages import Encounter
from printgen.problems import Mistake, Problems, quoted

_READ_ALOUD, _NOTES, _HANDOUT = "What they see first.", "What is really going on.", "What it says."
_ROWS = ("The first thing.", "The second.", "The third.", "The fourth.")
_WITH_PICTURES = ("packet", "pregens", "bestiary", "gear", "encounters", "gm_pages", "handouts")


class Change(NamedTuple):
    """A file's new text. The cursor goes to `line`, or selects the first `placeholder` from there on."""

    file: str
    text: str
    line: int
    placeholder: str = ""


def _change(draft: Draft, splice: Splice, placeholder: str = "", others: Iterable[Splice] = ()) -> Change:
    start = splice.start + len(splice.text) - len(splice.text.lstrip())
    line = spliced(draft.text, [splice]).count("\n", 0, start) + 1
    return Change(draft.file, spliced(draft.text, [splice, *others]), line, placeholder)


def _unused(title: str, taken: Iterable[str]) -> str:
    keys = set(map(name_key, taken))
    return next(each for each in numbered(title, " ") if name_key(each) not in keys)


class Additions:
    """`texts` are the adventure's files, and the cursor is on `line` of `file`. Methods raise `Mistake`."""

    def __init__(self, adventure: Adventure, texts: Mapping[str, str], file: str, line: int) -> None:
        self._adventure, self._line = adventure, line if file in texts else 1
        self._drafts = {name: Draft(name, text) for name, text in texts.items()}
        if not self._drafts:
            raise Mistake("no file is part of the adventure", "give one a `system`")
        self._current = self._drafts.get(file) or next(iter(self._drafts.values()))

    def _home(self, entries: Sequence[Entry], default: Draft | None = None) -> Draft:
        """The file where such things are kept: the one in hand, if it has any."""
        files = [each.source.at.file for each in entries if each.source.at.file in self._drafts]
        if self._current.file in files:
            return self._current
        return self._drafts[str(files[-1])] if files else default or self._current

    def _story_file(self, entries: Sequence[Entry]) -> Draft:
        return self._home(entries, self._home([*self._adventure.gm_pages, *self._adventure.encounters]))

    def _cast_file(self, entries: Sequence[Entry]) -> Draft:
        in_yaml = next((draft for draft in self._drafts.values() if not draft.is_markdown), None)
        return self._home(entries, self._home([*self._adventure.bestiary, *self._adventure.pregens], in_yaml))

    def _holder(self, entry: Entry) -> Draft:
        if (file := entry.source.at.file) not in self._drafts:
            raise Mistake("the file that has it cannot be changed here", "open it in a text editor")
        return self._drafts[str(file)]

    def room(self) -> Change:
        rooms = self._adventure.encounters
        draft, numbers = self._story_file(rooms), [int(room.key) for room in rooms if room.key.isdecimal()]
        key, name = max(numbers, default=0) + 1, _unused("A new room", (room.name for room in rooms))
        # Where there is a map, a room that nothing reaches would be a warning.
        before = [room.key for room in rooms if room.key and room.exits][-1:]
        if not draft.is_markdown:
            fields = {"key": key, "name": name, "read_aloud": _READ_ALOUD, "notes": _NOTES, "exits": before}
            lines = writing.entry_lines({field: value for field, value in fields.items() if value})
            return _change(draft, draft.with_entry("encounters", lines), name)
        headings = [each for each in draft.blocks if each.kind == "heading" and ROOM.fullmatch(each.text)]
        last = min(reversed(headings), key=lambda each: each.level, default=None)
        at = draft.end_of(last, with_subsections=True) if last else len(draft.text)
        parts = [f"{'#' * (last.level if last else 2)} {key}. {name}", f"> {_READ_ALOUD}", _NOTES]
        parts += [f"Exits: {each}" for each in before]
        return _change(draft, draft.with_paragraphs(at, "\n\n".join(parts)), name)

    def table(self) -> Change:
        tables = self._adventure.roll_tables
        draft = self._current if self._current.is_markdown else self._story_file(tables)
        title = _unused("A new table", (table.title for table in tables))
        if not draft.is_markdown:
            lines = writing.entry_lines({"title": title, "die": f"d{len(_ROWS)}", "rows": _ROWS})
            return _change(draft, draft.with_entry("roll_tables", lines), title)
        rows = [
            f"| d{len(_ROWS)} | {title} |",
            "|---|---|",
            *(f"| {n} | {row} |" for n, row in enumerate(_ROWS, 1)),
        ]
        at = draft.after_paragraph(self._line) if draft is self._current else len(draft.text)
        # In a handout, it would be no roll table.
        for page in (page for page in self._adventure.handouts if page.source.at.file == draft.file):
            heading = draft.heading_at(page.source.at.line or 0)
            if heading and draft.offset(heading.start + 1) < at <= draft.end_of(
                heading, with_subsections=True
            ):
                rows.insert(0, f"{'#' * heading.level} {title}\n")
                at = draft.end_of(heading, with_subsections=True)
        return _change(draft, draft.with_paragraphs(at, "\n".join(rows)), title)

    def handout(self) -> Change:
        draft = self._story_file(self._adventure.handouts)
        title = _unused("A new handout", (page.title for page in self._adventure.handouts))
        if draft.is_markdown:
            splice = draft.with_paragraphs(len(draft.text), f"## Handout: {title}\n\n{_HANDOUT}")
        else:
            splice = draft.with_entry("handouts", writing.entry_lines({"title": title, "text": _HANDOUT}))
        return _change(draft, splice, title)

    def monster(self, name: str, room: Encounter | None) -> Change:
        """One of them in a room; or else just its card."""
        there = [group.monster for group in room.monsters] if room else self._adventure.bestiary
        if any(name_key(monster.name) == name_key(name) for monster in there):
            mend = "change its number there" if room else "choose a room for it"
            raise Mistake(
                f"{quoted(name)} is in {quoted(room.title) if room else 'the bestiary'} already", mend
            )
        if room is None:
            draft = self._cast_file(self._adventure.bestiary)
            return _change(draft, draft.with_entry("bestiary", [f"  - {writing.inline(name)}"]))
        draft = self._holder(room)
        return _change(draft, _in_yaml_room(draft, room, name) or _in_markdown_room(draft, room, name))

    def picture(self, name: str) -> Change:
        """The picture of the entry that the cursor is in; or else, one in the text."""
        draft = self._current
        for entry, _ in (each for section in _WITH_PICTURES for each in draft.entries(section)):
            if draft.covers(entry, self._line):
                return _change(draft, with_field(draft.text, entry, "image", name))
        if draft.is_markdown:
            words = f"![A caption]({quote(name)})"
            return _change(
                draft, draft.with_paragraphs(draft.after_paragraph(self._line), words), "A caption"
            )
        lines = writing.entry_lines({"title": Path(name).stem, "image": name})
        return _change(draft, draft.with_entry("gm_pages", lines))

    def _rolled(self, party: Sequence[Pregen], seed: str) -> list[str]:
        order = Order(1, self._adventure.usual_level, seed, self._adventure.is_named)
        return party_entries(replace(self._adventure, pregens=tuple(party)), order, Problems())[0]

    def pregen(self, seed: str) -> Change:
        draft = self._cast_file(self._adventure.pregens)
        return _change(draft, draft.with_entry("pregens", self._rolled(self._adventure.pregens, seed)))

    def reroll(self, seed: str) -> Change:
        """The pregen that the cursor is in. Bonds in the same file pass to the new one."""
        draft, party = self._current, self._adventure.pregens
        for old in (pregen for pregen in party if pregen.source.at.file == draft.file):
            entry, entries = draft.entry_at("pregens", old.source.at) or (None, None)
            if entry and entries and draft.covers(entry, self._line):
                lines = self._rolled([pregen for pregen in party if pregen is not old], seed)
                splice = replaced(draft.text, entry, lines, in_brackets=entries.is_flow)
                return _change(draft, splice, others=_passed_bonds(draft, entry, old.label, lines))
        raise Mistake("the cursor is not in a pregen", "choose one in the outline first")


def _passed_bonds(draft: Draft, old: Span, old_label: str, new_lines: Sequence[str]) -> Iterator[Splice]:
    [new] = yaml.safe_load("\n".join(new_lines))
    named = re.compile(rf"\b{re.escape(old_label)}\b")
    for entry, _ in draft.entries("pregens"):
        if entry is not old and (bond := entry.get("bond")) and named.search(bond.value):
            words = (new.get("name") or new["class"]).join(named.split(bond.value.strip()))
            yield Splice(bond.start, bond.end, writing.inline(words, in_brackets=True))


def _in_yaml_room(draft: Draft, room: Encounter, name: str) -> Splice | None:
    if not (found := draft.entry_at("encounters", room.source.at)):
        return None
    monsters, typed = found[0].get("monsters"), writing.inline(name, in_brackets=True)
    if monsters and monsters.kind in ("keys", "list"):
        return appended(draft.text, monsters, f"{typed}: 1" if monsters.kind == "keys" else typed)
    numbers = {group.monster.name: str(group.number) for group in room.monsters} | {name: 1}
    is_a_line = monsters and room.monsters and monsters.kind == "scalar"
    value = f"{monsters.value.strip()}, {name}" if monsters and is_a_line else numbers
    return with_field(draft.text, found[0], "monsters", value)


def _in_markdown_room(draft: Draft, room: Encounter, name: str) -> Splice:
    if not (heading := draft.heading_at(room.source.at.line or 0)):
        raise Mistake(f"{quoted(room.title)} has moved", "try again")
    if room.monsters and (line := room.monsters[-1].at.line):
        start = draft.offset(line)
        typed = draft.text[start : draft.offset(line + 1)].rstrip()
        if (field := FIELD.fullmatch(typed)) and field[3].strip() and not typed.endswith((",", ";")):
            end = start + len(typed.removesuffix("."))
            return Splice(end, end, f", {name}")
    return draft.with_paragraphs(draft.end_of(heading, with_subsections=False), f"Monsters: {name}")
