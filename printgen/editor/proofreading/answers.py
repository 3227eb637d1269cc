"""Each of a proofreader's answers is one change to the text. One that would make an error is refused."""

import json
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ValidationError

from printgen.adventure.editing.accepting import without_fields
from printgen.adventure.editing.cast import entry_named, new_entry, without_monster
from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.doubts import without_doubts_outside_rooms
from printgen.adventure.editing.fights import counted_as, with_fight
from printgen.adventure.editing.filling import filled
from printgen.adventure.editing.forms import form_at
from printgen.adventure.editing.headings import room_or_not
from printgen.adventure.editing.room_lists import Posting, placed_in
from printgen.adventure.editing.typescript import Typescript
from printgen.editor.desk import Desk
from printgen.editor.preview import Preview
from printgen.editor.proofreading import teaching
from printgen.editor.proofreading.steps import CAST, Steps
from printgen.editor.requests import Json, stale_page
from printgen.model.names import name_key
from printgen.model.pages import Room
from printgen.support.problems import Mistake, quoted

Side = Literal["", "monsters", "maybe", "allies", "bystanders"]


class Answer(BaseModel):
    """What the page says of a step, which it knows by its number and its title."""

    kind: Literal["accept", "place", "no-room", "rename", "merge", "delete", "rooms"]
    step: int = CAST
    title: str = ""
    name: str = ""  # of a monster
    was: Side = ""
    side: Side = ""
    number: str = "1"
    numbers: dict[str, str] = {}  # of a new monster
    other: str = ""  # a new name; the monster to merge into; or the one whose place is taken
    chosen: list[int] = []  # of the offered rooms


def _room(steps: Steps, answer: Answer) -> tuple[Typescript, Room]:
    """A room with an error may have monsters that could not be read, and they would be lost."""
    room = steps.rooms[answer.step] if 0 <= answer.step < len(steps.rooms) else None
    if not room or room.label != answer.title or room.source.at.file not in steps.desk.scripts:
        raise Mistake("the rooms have changed meanwhile", "try again")
    script = steps.desk.scripts[room.source.at.file or ""]
    errors = (each for each in steps.desk.errors if each.file == script.file)
    if any(script.holds(script.as_typed(room), each.line or 0) for each in errors):
        raise Mistake("this room has an error", "mend it in the text first")
    return script, room


def _accepted(steps: Steps, answer: Answer) -> Iterable[Typescript]:
    if answer.step == CAST:
        return map(without_doubts_outside_rooms, steps.desk.scripts.values())
    return [without_fields(*_room(steps, answer), ["to_check", "draft"])]


def _placed(steps: Steps, answer: Answer) -> Iterable[Typescript]:
    script, room = _room(steps, answer)
    name = " ".join(answer.name.split())
    placed = Posting(name, counted_as(answer.number), answer.side)
    monsters = placed_in(room)
    old = [each for each in monsters if (each.name, each.side) == (answer.other or name, answer.was)]
    if old:
        monsters[monsters.index(old[0])] = placed._replace(note=old[0].note)
    else:
        monsters.append(placed)
    scripts = {script.file: with_fight(script, room, monsters, steps.known)}
    if any(answer.numbers.values()):
        if name_key(name) in (name_key(each.name) for each in steps.adventure.bestiary):
            raise Mistake(f"{quoted(name)} is in the cast already", "give it another name, or no numbers")
        home = steps.desk.additions.cast_file("bestiary")
        home = scripts.get(home.file, home)
        entry = new_entry(steps.adventure.game, name, answer.numbers)
        scripts[home.file] = home.after(home.with_entry("bestiary", entry))
    elif name not in steps.known:
        raise Mistake(f"no monster is called {quoted(name)}", "choose one, or give it a number")
    return scripts.values()


def _renamed(steps: Steps, answer: Answer) -> list[Change]:
    script, index = entry_named(steps.desk.scripts, answer.name)
    form = form_at(script, "bestiary", index, steps.adventure)
    return filled(form, "name", " ".join(answer.other.split()), steps.desk.scripts)[1]


def _changes(steps: Steps, answer: Answer, preview: Preview) -> list[Change]:
    if answer.kind == "rename":
        return _renamed(steps, answer)
    if answer.kind == "no-room":
        script, room = _room(steps, answer)
        return [room_or_not(script, script.as_typed(room).line)]
    if answer.kind == "accept":
        scripts = _accepted(steps, answer)
    elif answer.kind == "place":
        scripts = _placed(steps, answer)
    elif answer.kind == "rooms":
        script = teaching.with_chosen(steps, preview, answer.chosen)
        if "line" in steps.desk.asked:
            taught = steps.desk.checked([Change(script.file, script.text, 1)])
            script = teaching.without_what_moved(steps, Steps(taught))
        scripts = [script]
    elif answer.kind == "merge" and answer.other not in steps.known:
        raise Mistake(f"no monster is called {quoted(answer.other)}", "choose one from the list")
    else:
        scripts = without_monster(steps.desk.scripts, steps.adventure, answer.name, answer.other)
    return [Change(each.file, each.text, 1) for each in scripts if each != steps.desk.scripts[each.file]]


def answered(desk: Desk, body: bytes, preview: Preview) -> Json:
    """Returns the changes, and the step to show once they are made."""
    try:
        answer = Answer.model_validate(json.loads(body))
    except (ValidationError, ValueError, RecursionError):
        raise stale_page("this is no answer") from None
    before = Steps(desk)
    changes = _changes(before, answer, preview)
    if answer.kind == "rooms":
        changes = desk.with_new_rooms_in_play(changes)
    after, step = Steps(desk.checked(changes)), answer.step
    if answer.kind == "rooms":
        titles = {room.title for room in before.rooms}
        step = next((number for number, room in enumerate(after.rooms) if room.title not in titles), step)
    elif answer.kind == "accept":
        step = after.unread_after(step)
    elif answer.kind == "no-room":
        step = after.unread_after(step - 1)
    return {"changes": desk.for_the_page(changes), "step": after.told(step)}
