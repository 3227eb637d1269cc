"""Makes a Markdown heading a room or a section."""

import re

from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.mending import references_passed_on
from printgen.adventure.editing.room_lists import with_list
from printgen.adventure.editing.splicing import Splice
from printgen.adventure.editing.typescript import TypedEntry, Typescript
from printgen.adventure.loading.syntax import labels
from printgen.adventure.loading.syntax.nodes import Items, Keys
from printgen.support.problems import Mistake, listed
from printgen.support.prose.documents import MarkdownBlock
from printgen.support.prose.markdown import plain_words

_OWN_KEY = re.compile(r"(?:(?i:room|area) )?([A-Z]|[IVX]{2,6}|[A-Z]{0,2}\d{1,4}[a-z]?)[.:)](?: +|$)")
_ONLY_A_ROOMS = (*labels.LISTS, *labels.PLACES, *labels.REMARKS, "size", "shape", "at", "draft")


def _room_at(script: Typescript, line: int) -> TypedEntry | None:
    rooms = (room for room in script.typed("encounters") if isinstance(room.source, Keys))
    return next((room for room in rooms if room.line == line), None)


def _heading_over(script: Typescript, line: int) -> MarkdownBlock:
    heading = script.heading_over(line)
    if not heading:
        raise Mistake("the cursor is not under a heading", "click on one in a Markdown file first")
    return heading


def as_a_room(script: Typescript, line: int) -> Typescript:
    """Makes a room of the heading above that line, with any key that it seems to have."""
    heading = _heading_over(script, line)
    words = plain_words(heading.text)
    if labels.HANDOUT.fullmatch(words):
        raise Mistake("this heading is a handout's", "take out `Handout:` first")
    if labels.ROOM.fullmatch(words):
        return script.after(_retitled(script, heading, re.sub(r"\\([.:])", r"\1", heading.text, count=1)))
    key = labels.NO_KEY
    if near := labels.nearly_a_room(words):
        key = near.key
    elif own := _OWN_KEY.match(words):
        key = own[1]
    end = script.offset(heading.end + 1)
    opening = "" if script.text[:end].endswith("\n") else "\n"
    # Text right under the new line is still text.
    return script.after(Splice(end, end, f"{opening}Key: {key}\n"))


def still_a_room(before: Typescript, after: Typescript, room: TypedEntry) -> Typescript:
    """Gives a heading a `Key:` line, if it was a room only by a line that has just been taken out."""
    is_lost = len(after.typed("encounters")) < len(before.typed("encounters"))
    return as_a_room(after, room.line) if is_lost else after


def _retitled(script: Typescript, heading: MarkdownBlock, words: str) -> Splice:
    start = script.text.index(heading.text.partition("\n")[0], script.offset(heading.start + 1))
    return Splice(start, start + len(heading.text), words)


def _without_exits_to(script: Typescript, gone: TypedEntry) -> Typescript:
    """Each would be an error."""
    names = "|".join(re.escape(each) for each in (gone.key, gone.name) if each)
    leads_there = re.compile(rf"(?i)(?:^|\s)(?:{names})\s*(?:\(.*\))?$")
    for room in reversed(script.typed("encounters")):
        exits = room.source.get("exits") if isinstance(room.source, Keys) else None
        typed = list(map(str, exits)) if isinstance(exits, Items) else []
        if len(others := [each for each in typed if not leads_there.search(each)]) < len(typed):
            script = with_list(script, room, "exits", others)
    return script


def _as_a_section(script: Typescript, room: TypedEntry) -> Typescript:
    """Its text stays, and what only a room can have goes. On a kept page, nothing may be left."""
    heading = _heading_over(script, room.line)
    is_on_a_page = bool(script.fields_of(room, "page"))
    own = [each for key in _ONLY_A_ROOMS for each in script.fields_of(room, key)]
    lines, end = script.text.split("\n"), script.line_at(script.end_of(heading, with_subsections=False))
    spans = [(each.start + 1, each.end) for each in own]
    spans += [(n + 1, n + 1) for n in range(heading.end, end) if labels.stated_key(lines[n])][:1]
    for first, last in sorted(spans, reverse=True):
        script = script.after(script.without_lines(first, last))
    heading = _heading_over(script, room.line)
    start, stop = script.offset(heading.end + 1), script.end_of(heading, with_subsections=True)
    if is_on_a_page and not script.text[start:stop].strip():
        script = script.after(Splice(script.offset(room.line), stop, ""))
    elif labels.nearly_a_room(plain_words(heading.text)):
        marked, times = re.subn(r"(?<!\\)(?:[.:]|[)-](?!\d))", r"\\\g<0>", heading.text, count=1)
        script = script.after(_retitled(script, heading, marked if times else f"{marked}\\:"))
    if room.key and room.key not in (each.key for each in script.typed("encounters")):
        script = references_passed_on(script, room.key)
    return _without_exits_to(script, room)


def _what_went(script: Typescript, room: TypedEntry) -> str:
    lines = (each for key in (*labels.LISTS, "rulings") for each in script.fields_of(room, key))
    gone = [f"`{each.key.capitalize()}: {' '.join(plain_words(each.text).split())}`" for each in lines]
    loss = f", and has lost {listed(gone, 'and')}. Undo puts it back" if gone else ""
    return f"“{room.title}” is no longer a room{loss}"


def room_or_not(script: Typescript, line: int) -> Change:
    """Makes the heading over that line whichever it is not. Raises `Mistake`."""
    start = _heading_over(script, line).start + 1
    room = _room_at(script, start)
    changed = _as_a_section(script, room) if room else as_a_room(script, start)
    more = len(changed.typed("encounters")) - len(script.typed("encounters"))
    if more != (-1 if room else 1):
        raise Mistake("this heading cannot be changed by itself", "change it in the text")
    return Change(script.file, changed.text, start, remark=_what_went(script, room) if room else "")
