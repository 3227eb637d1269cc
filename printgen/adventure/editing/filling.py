"""Writes one field of a form into the GM's files."""

from collections.abc import Mapping

from printgen.adventure.editing.bonds import passed_bonds
from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.forms import Form
from printgen.adventure.editing.mending import NAMED_IN, renamed
from printgen.adventure.editing.revising import Value, value_of, with_value
from printgen.adventure.editing.splicing import field_of, name_of, spliced, start_of
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.entries.classics import Classics
from printgen.adventure.loading.syntax import writing
from printgen.model.creatures import Pregen
from printgen.model.names import name_key
from printgen.support.problems import Mistake, quoted


def _would_lose_its_base(form: Form, key: str) -> bool:
    """An entry inherits by its name; and from an old-school monster, only while it has nothing else."""
    if not form.entry or form.typed("based_on") or key == "based_on" or form.section == "pregens":
        return False
    if key == "name":
        return any(at.file != form.script.file for at in form.entry.source.fields.values())
    typed = value_of(form.node) if form.node else ""
    is_only_a_name = isinstance(typed, str) or len(typed) == 1
    return (
        is_only_a_name and form.section == "bestiary" and name_key(form.name) in Classics(form.adventure.game)
    )


def _names(form: Form) -> list[str]:
    """The keys of the names that its section's other entries have."""
    adventure, scripts = form.adventure, form.script.entries(form.section)
    typed = [name_of(node) for node, _ in scripts if node is not form.node]
    entries = getattr(adventure, form.section)
    others = [each for each in entries if form.entry and each is not form.entry]
    carried = adventure.items if form.section == "gear" else ()
    names = [
        *typed,
        *(each.name for each in others),
        *(each.name for each in carried if each.name != form.name),
    ]
    return list(map(name_key, filter(None, names)))


def _check_is_free(form: Form, key: str, value: Value) -> None:
    """Once two had one name, nothing could tell whose a mention of it was."""
    if key == "name" and name_key(value) != name_key(form.name) and name_key(value) in _names(form):
        raise Mistake(f"{quoted(value)} is the name of another already", "choose one that is not")


def _with_new_name(script: Typescript, form: Form, key: str, value: Value) -> Typescript:
    """Carries a new name into the lists, the references and the bonds that have the old."""
    old = form.entry
    if name_key(form.name) in _names(form):
        return script
    if isinstance(old, Pregen) and (key == "name" or not old.name):
        name, class_ = (value, old.class_) if key == "name" else ("", value)
        others = [each for each in form.adventure.pregens if each is not old]
        bonds = passed_bonds(script, form.node, old, others, name, class_) if name or class_ else ()
        return Typescript(script.file, spliced(script.text, bonds))
    if key == "name" and form.name and form.section in NAMED_IN:
        return renamed(script, form.section, form.name, value)
    return script


def joined(was: list[Value], mine: list[Value], now: list[Value]) -> list[Value]:
    """A list as it was typed, with what has been added to it or taken from it meanwhile."""
    added, removed, items = list(now), [], list(mine)
    for item in was:
        if item in added:
            added.remove(item)
        else:
            removed.append(item)
    for item in removed:
        if item in items:
            items.remove(item)
    return items + [item for item in added if item not in mine or item in was]


def waived(form: Form, code: str) -> Change:
    """Overrules one of a pregen's breaches."""
    [codes] = (value for field, value, _ in form.controls() if field.key == "waive")
    _, [change] = filled(form, "waive", list(dict.fromkeys([*codes, code])), {})
    return change


def filled(form: Form, key: str, value: Value, scripts: Mapping[str, Typescript]) -> tuple[int, list[Change]]:
    """Sets one field. Returns the entry's index, and the changes, its own file's last. Raises `Mistake`."""
    section, script, old_name = form.section, form.script, form.name
    if key == "name" and not value and section != "pregens":
        raise Mistake("it needs a name", "type one")
    if form.node:
        index = [node for node, _ in script.entries(section)].index(form.node)
    else:
        script = script.after(script.with_entry(section, writing.entry_lines({"name": old_name})))
        index = len(script.entries(section)) - 1
    changes = []
    if key in ("name", "class"):
        _check_is_free(form, key, value)
        for other in scripts.values():
            if other.file == script.file:
                continue
            if (text := _with_new_name(other, form, key, value).text) != other.text:
                changes.append(Change(other.file, text, 1))
        script = _with_new_name(script, form, key, value)
    base = form.typed("based_on") if key == "name" else None
    if _would_lose_its_base(form, key):
        base = old_name
    fields = {"based_on": base} if base else {}
    for each, typed in (fields | {key: value}).items():
        script = with_value(script, script.entries(section)[index][0], each, typed)
    entry, _ = script.entries(section)[index]
    line = script.line_at(start_of(field_of(entry, key) or entry))
    return index, [*changes, Change(script.file, script.text, line)]
