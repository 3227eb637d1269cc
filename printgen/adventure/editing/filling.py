"""Writes one field of a form into the GM's files."""

from collections.abc import Mapping

from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.drafts import Draft
from printgen.adventure.editing.forms import Form
from printgen.adventure.editing.mending import NAMED_IN, renamed
from printgen.adventure.editing.revising import Value, value_of, with_value
from printgen.adventure.editing.splicing import field_of, start_of
from printgen.adventure.loading.entries.classics import Classics
from printgen.adventure.loading.syntax import writing
from printgen.model.names import name_key
from printgen.support.problems import Mistake


def _would_lose_its_base(form: Form, key: str) -> bool:
    """An entry inherits by its name; and from an old-school creature, only while it has nothing else."""
    if not form.entry or form.typed("based_on") or key == "based_on" or form.section == "pregens":
        return False
    if key == "name":
        return any(at.file != form.draft.file for at in form.entry.source.fields.values())
    typed = value_of(form.node) if form.node else ""
    is_only_a_name = isinstance(typed, str) or len(typed) == 1
    return (
        is_only_a_name
        and form.section == "bestiary"
        and name_key(form.name) in Classics(form.adventure.system)
    )


def waived(form: Form, code: str) -> Change:
    """Overrules one of a pregen's breaches."""
    [codes] = (value for field, value, _ in form.controls() if field.key == "waive")
    _, [change] = filled(form, "waive", list(dict.fromkeys([*codes, code])), {})
    return change


def filled(form: Form, key: str, value: Value, drafts: Mapping[str, Draft]) -> tuple[int, list[Change]]:
    """Returns the entry's index, and the changes, its own file's last. Raises `Mistake`."""
    section, draft, old_name = form.section, form.draft, form.name
    if key == "name" and not value and section != "pregens":
        raise Mistake("it needs a name", "type one")
    if form.node:
        index = [node for node, _ in draft.entries(section)].index(form.node)
    else:
        draft = draft.after(draft.with_entry(section, writing.entry_lines({"name": old_name})))
        index = len(draft.entries(section)) - 1
    changes = []
    if key == "name" and old_name and section in NAMED_IN:
        for other in (each for each in drafts.values() if each.file != draft.file):
            if (text := renamed(other, section, old_name, value).text) != other.text:
                changes.append(Change(other.file, text, 1))
        draft = renamed(draft, section, old_name, value)
    base = form.typed("based_on") if key == "name" else None
    fields = {"based_on": old_name} if _would_lose_its_base(form, key) else {"based_on": base} if base else {}
    for each, typed in (fields | {key: value}).items():
        draft = with_value(draft, draft.entries(section)[index][0], each, typed)
    entry, _ = draft.entries(section)[index]
    line = draft.line_at(start_of(field_of(entry, key) or entry))
    return index, [*changes, Change(draft.file, draft.text, line)]
