"""What the page is told of an entry's form, and what it fills in."""

from pathlib import Path
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.filling import filled, joined, waived
from printgen.adventure.editing.forms import SECTIONS, Form, FormField, form_at, model_of
from printgen.adventure.editing.marks import mark_of, marked
from printgen.adventure.editing.splicing import end_of, name_of, start_of
from printgen.adventure.editing.typescript import Typescript
from printgen.editor import wording
from printgen.editor.desk import Desk
from printgen.editor.requests import Json, stale_page
from printgen.model.names import name_key
from printgen.support import limits
from printgen.support.pictures.picture import SUFFIXES
from printgen.support.problems import Mistake


def _under_the_cursor(desk: Desk, adventure: Adventure) -> list[Form]:
    script = desk.script
    return [
        form_at(script, section, index, adventure)
        for section in SECTIONS
        for index, (node, _) in enumerate(script.entries(section))
        if script.covers(node, desk.line)
    ]


def _asked_for(desk: Desk) -> Form:
    """An open form is known by its mark. A new one is found by a line, or a bundled monster by its name."""
    adventure = desk.loaded
    section, name = desk.asked.get("section"), name_key(desk.asked.get("name", ""))
    if section in SECTIONS and (mark := desk.asked.get("mark")):
        index = marked([node for node, _ in desk.script.entries(section)], mark)
        if index is None:
            raise Mistake("that entry is no longer there", "choose another")
        return form_at(desk.script, section, index, adventure)
    # A bundled monster's form gives it an entry, which may have been saved before the page heard of it.
    if section == "bestiary":
        for script in desk.scripts.values():
            for index, (node, _) in enumerate(script.entries("bestiary")):
                if name_key(name_of(node)) == name:
                    return form_at(script, "bestiary", index, adventure)
    forms = _under_the_cursor(desk, adventure)
    if named := [form for form in forms if name_key(form.name) == name]:
        return named[0]
    for monster in adventure.bestiary:
        if name_key(monster.name) == name and monster.source.at.file not in desk.scripts:
            return Form("bestiary", desk.additions.cast_file("bestiary"), None, monster, adventure)
    if forms and not section:
        return forms[0]
    raise Mistake("the cursor is not in a monster, an item or a pregen", "click on a card or a sheet")


def _field(field: FormField) -> Json:
    return field._asdict() | {"parts": [_field(part) for part in field.parts]}


def _problems(desk: Desk, form: Form) -> list[Json]:
    if not form.node:
        return []
    first, last = (form.script.line_at(at) for at in (start_of(form.node), end_of(form.node)))
    own = (
        each for each in desk.problems if each.file == form.script.file and first <= (each.line or 0) <= last
    )
    return wording.problems((each for each in own if each.code != "to-check"), desk.folder.path)


def pictures_in(folder: Path) -> list[str]:
    """An import keeps a module's in a folder of their own."""
    paths = (path for pattern in ("[!.]*", "pictures/[!.]*") for path in folder.glob(pattern))
    return sorted(path.relative_to(folder).as_posix() for path in paths if path.suffix.lower() in SUFFIXES)


def form(desk: Desk) -> Json:
    """Returns the fields of the entry that the page asks about."""
    found = _asked_for(desk)
    nodes = [node for node, _ in found.script.entries(found.section)] if found.node else []
    return {
        "place": {
            "file": Path(found.script.file).name if found.node else desk.asked.get("file"),
            "section": found.section,
            "mark": mark_of(nodes, nodes.index(found.node)) if found.node else "",
            "name": found.name,
        },
        "title": found.name or getattr(found.entry, "label", "") or found.typed("class"),
        "noun": model_of(found.adventure.game, found.section).noun,
        "fields": [
            _field(field) | {"value": value, "usual": usual} for field, value, usual in found.controls()
        ],
        "numbers": found.numbers(),
        "problems": _problems(desk, found),
        "pictures": pictures_in(desk.folder.path),
    }


def waive(desk: Desk) -> Change:
    """The change that lets a pregen break one rule."""
    if (found := _asked_for(desk)).section != "pregens":
        raise Mistake("that pregen is no longer there", "look at the problems again")
    return waived(found, desk.asked.get("value", ""))


def _is_a_value(value: object, depth: int = 0) -> bool:
    if isinstance(value, dict | list) and depth < limits.NESTING:
        inner = value.values() if isinstance(value, dict) else value
        return all(_is_a_value(each, depth + 1) for each in inner)
    return isinstance(value, str)


def fill(desk: Desk, value: Any, was: Any) -> Json:
    """`was` is what the field showed. The text may have been changed since, in another tab or program."""
    found, key, remark = _asked_for(desk), desk.asked.get("key", ""), ""
    shown = {field.key: typed for field, typed, _ in found.controls()}
    is_a_name = key in ("name", "class")
    if not _is_a_value(value) or key not in shown or (is_a_name and not isinstance(value, str)):
        raise stale_page("this is no field of that form")
    now = shown[key]
    if isinstance(value, list) and isinstance(was, list) and isinstance(now, list):
        value = joined(was, value, now)
    elif was is not None and now not in (was, value, ""):
        remark = (
            f"somewhere else, `{key}` had just been changed to “{now}”. Undo, or the History, puts that back"
        )
    index, changes = filled(found, key, value, desk.scripts)
    nodes = [node for node, _ in Typescript(found.script.file, changes[-1].text).entries(found.section)]
    place = {"file": Path(found.script.file).name, "section": found.section, "mark": mark_of(nodes, index)}
    return {"place": place, "changes": desk.for_the_page(changes), "remark": remark}
