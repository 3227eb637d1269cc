"""The buttons that change the text. The page makes each change itself, so that it can be undone."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.cast import new_entry
from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.fights import counted_as
from printgen.adventure.editing.headings import room_or_not
from printgen.adventure.editing.mending import respelt
from printgen.adventure.editing.settings import with_rooms_chosen, with_setting
from printgen.adventure.editing.typescript import TypedEntry
from printgen.adventure.in_play.room_spans import rooms_in_play
from printgen.adventure.pregens.party import new_seed
from printgen.editor import forms, weekend
from printgen.editor.desk import Desk, in_turn, mend_first
from printgen.editor.folder import Folder
from printgen.editor.requests import Json, stale_page
from printgen.support import limits
from printgen.support.options import read_minutes
from printgen.support.pictures.opening import open_picture
from printgen.support.pictures.picture import KINDS, SUFFIXES
from printgen.support.problems import Mistake, ProblemError, quoted


def _sound(desk: Desk) -> Adventure:
    try:
        return desk.for_rolling()
    except ProblemError:
        raise mend_first() from None


def add_picture(folder: Folder, name: str, data: bytes) -> str:
    """Returns its name in the folder."""
    if Path(name).suffix.lower() not in SUFFIXES:
        raise Mistake(f"{quoted(name)} is not a picture", f"give a {KINDS}", "bad-picture")
    open_picture(Path(name), data)
    return folder.add_picture(name, data)


def _mark(number: int, room: TypedEntry) -> str:
    """The page names a room by its mark, which does not match if the rooms have changed meanwhile."""
    return f"{number} {room.title}"


def rooms(desk: Desk) -> list[Json]:
    """Every room, with the mark by which the page names it to a button."""
    in_hand = desk.additions.room_in_hand
    return [
        {"mark": _mark(number, room), "title": room.title, "has_cursor": room == in_hand}
        for number, room in enumerate(desk.additions.rooms)
    ]


def _room(desk: Desk) -> TypedEntry | None:
    marked = {_mark(number, room): room for number, room in enumerate(desk.additions.rooms)}
    if (mark := desk.asked.get("room", "")) and mark not in marked:
        raise Mistake("the rooms have changed meanwhile", "try again")
    return marked.get(mark)


def _respelt(desk: Desk) -> Change:
    typed = re.findall(r"(\d{1,9}):(\d{1,9})", desk.asked.get("places", ""))
    places = [(int(line), int(column)) for line, column in typed] or [(desk.line, 1)]
    return respelt(desk.script, places, desk.asked.get("subject", ""), desk.asked.get("value", ""))


def _rooms_in_play(desk: Desk) -> Change:
    adventure = _sound_but_for_its_rooms(desk)
    rooms = adventure.rooms
    chosen, was = (set(map(int, re.findall(r"\d{1,5}", desk.asked.get(key, "")))) for key in ("value", "was"))
    with suppress(Mistake):
        # Another tab may have changed other ticks meanwhile.
        now = set(rooms_in_play(rooms, adventure.packet.rooms))
        ticked, unticked = chosen - was, was - chosen
        if was and (merged := (now | ticked) - unticked):
            chosen = merged
    if desk.number("count") != len(rooms) or not chosen or max(chosen) >= len(rooms):
        raise Mistake("the rooms have changed meanwhile", "try again")
    return with_rooms_chosen(list(desk.scripts.values()), rooms, chosen)


def _sound_but_for_its_rooms(desk: Desk) -> Adventure:
    """A tick mends a `rooms` that names a room which has gone."""
    if any(each.code != "unknown-room" for each in desk.errors):
        raise mend_first()
    return desk.loaded


def _slot(desk: Desk) -> Change:
    typed = weekend.as_a_slot(desk.asked.get("value", ""))
    return with_setting(list(desk.scripts.values()), "minutes", typed and str(read_minutes(typed)))


def _monster(desk: Desk) -> list[Change]:
    """A known one; or with `based_on` a copy to change; or with numbers, a new one."""
    asked, additions = desk.asked, desk.additions
    name, number = " ".join(asked.get("name", "").split()), counted_as(asked.get("number") or "1")
    if "is_new" not in asked:
        return [additions.monster(name, _room(desk), number)]
    base = {"based_on": asked["based_on"]} if asked.get("based_on") else {}
    numbers = {key.removeprefix("its "): value for key, value in asked.items() if key.startswith("its ")}
    changes = [additions.own_monster(name, new_entry(desk.loaded.game, name, numbers, base))]
    if room := _room(after := desk.after(changes)):
        changes = in_turn(changes, [after.additions.monster(name, room, number)])
    desk.checked(changes)
    return changes


def change(desk: Desk, kind: str) -> list[Json]:
    """Works out a button's change. Only those that need the whole adventure need it to have no error."""
    additions, name = desk.additions, desk.asked.get("name", "")
    count = min(desk.number("count") or 1, limits.PLAYERS)
    buttons: dict[str, Callable[[], Change]] = {
        "table": additions.table,
        "handout": additions.handout,
        "picture": lambda: additions.picture(name),
        "players-map": lambda: additions.players_map(_sound(desk)),
        "pregen": lambda: additions.pregen(_sound(desk), new_seed(), count),
        "reroll": lambda: additions.reroll(_sound(desk), new_seed()),
        "room-or-not": lambda: room_or_not(desk.script, desk.line),
        "rooms-in-play": lambda: _rooms_in_play(desk),
        "slot": lambda: _slot(desk),
        "replace": lambda: _respelt(desk),
        "waive": lambda: forms.waive(desk),
    }
    in_several_files = {"monster": _monster, "fit": weekend.fit, "advance": weekend.advance}
    if kind in in_several_files:
        return desk.for_the_page(in_several_files[kind](desk))
    if kind == "room":
        return desk.for_the_page(desk.with_new_rooms_in_play([additions.room()]))
    if kind not in buttons:
        raise stale_page(f"there is no button {quoted(kind)}")
    return desk.for_the_page([buttons[kind]()])
