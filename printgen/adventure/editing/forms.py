"""A monster, an item or a pregen as a form. Its fields come from the models that give the schema."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic.fields import FieldInfo
from yaml import Node, ScalarNode

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.revising import Value, value_of
from printgen.adventure.editing.splicing import field_of
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.entries.reader import keys_of
from printgen.games.definition import label_of
from printgen.games.game import Game
from printgen.games.views.gear import card_facts
from printgen.games.views.pregens import key_rolls, sheet_view
from printgen.model import fields
from printgen.model.creatures import Monster, Pregen
from printgen.model.entry import IMAGE, Each, Entry
from printgen.model.gear import Carried, Gear
from printgen.model.names import split_list
from printgen.support.pictures.picture import Picture

SECTIONS = ("pregens", "bestiary", "gear")
_KINDS = {fields.ICON: "icon", IMAGE: "picture", fields.FLAG: "flag", fields.PROSE: "prose"}
_FIRST = ("name", "class")


class FormField(NamedTuple):
    """One control."""

    key: str
    label: str
    help: str
    kind: str  # line, prose, number, choice, flag, icon or picture; or a list, or entries
    schema: dict[str, Any]
    parts: Sequence["FormField"] = ()  # of each of its entries
    bare: str = ""  # the part that an entry is, if it is only text
    is_parted_by_commas: bool = False  # if it is typed as one line


def model_of(game: Game, section: str) -> type[Entry]:
    """Returns the model of a section's entries."""
    models: dict[str, type[Entry]] = {
        "pregens": game.pregen,
        "bestiary": game.monster,
        "gear": Gear,
    }
    return models[section]


def _field(key: str, info: FieldInfo) -> FormField:
    named, marks = (key, info.title or label_of(key), info.description or ""), info.metadata
    each = Each(Carried, "name") if key == "gear" else None
    if each := next((mark for mark in marks if isinstance(mark, Each)), each):
        return FormField(*named, "entries", {}, fields_of(each.model), each.bare, key == "gear")
    if any(mark in (fields.COMMA_LIST, fields.SENTENCE_LIST, fields.REMARK_LIST) for mark in marks):
        return FormField(*named, "list", {}, is_parted_by_commas=fields.COMMA_LIST in marks)
    typed = next((mark for mark in marks if isinstance(mark, fields.Typed)), fields.LINE)
    kind = "line"
    if "enum" in typed.schema:
        kind = "choice"
    elif "minimum" in typed.schema:
        kind = "number"
    return FormField(*named, _KINDS.get(typed, kind), typed.schema)


def fields_of(model: type[Entry]) -> list[FormField]:
    """Returns a model's controls.

    The game's own come straight after the name, since they hold the numbers.
    """
    shared = keys_of(next((base for base in (Pregen, Monster, Gear) if issubclass(model, base)), model))
    own = {info.alias or name: info for name, info in model.model_fields.items() if not info.exclude}
    keys = sorted(own, key=lambda key: (key not in _FIRST, key in _FIRST or key in shared))
    return [_field(key, own[key]) for key in keys]


def _without_gears_die(own: Iterable[FormField], section: str) -> Iterator[FormField]:
    """In a game whose gear has no dice, it could only be an error."""
    for field in own:
        if section == "pregens" and field.key == "gear":
            yield field._replace(parts=list(_without_gears_die(field.parts, "gear")))
        elif section != "gear" or field.key != "die":
            yield field


def as_typed(value: object) -> Value:
    """Returns a loaded value as a form shows it."""
    if isinstance(value, Entry):
        stated = sorted(value.model_fields_set & value.source.fields.keys())
        return {key: as_typed(getattr(value, key)) for key in stated}
    if isinstance(value, tuple):
        return [as_typed(each) for each in value]
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None or isinstance(value, Picture) else str(value)


@dataclass(frozen=True)
class Form:
    """`node` is None for a bundled monster that has no entry yet, and `entry` for one that cannot be read."""

    section: str
    script: Typescript
    node: Node | None
    entry: Entry | None
    adventure: Adventure

    @property
    def name(self) -> str:
        return self.typed("name") or getattr(self.entry, "name", "")

    def typed(self, key: str) -> Value:
        """Returns what the text has for a field."""
        if isinstance(self.node, ScalarNode):
            return self.node.value if key == "name" else ""
        value = self.node and field_of(self.node, key)
        return value_of(value) if value else ""

    def controls(self) -> Iterator[tuple[FormField, Value, Value]]:
        """Yields each field, what is typed in it, and what it comes to if nothing is."""
        game = self.adventure.game
        stats = {}
        if isinstance(self.entry, Pregen | Monster):
            values = game.values_of(self.entry)
            stats = {stat.key: values[name] for name, stat in game.rules_of(self.entry).stats.items()}
        own = fields_of(model_of(game, self.section))
        for field in own if game.rules.gear.has_dice else _without_gears_die(own, self.section):
            value = self.typed(field.key)
            usual = as_typed(stats.get(field.key, getattr(self.entry, field.key, None)))
            if field.kind in ("list", "entries") and not isinstance(value, list):
                is_a_line = isinstance(value, str) and field.is_parted_by_commas
                if not value:
                    value = usual or []
                elif is_a_line:
                    value = split_list(value)
                else:
                    value = [value]
            yield field, value, usual

    def numbers(self) -> list[tuple[str, str]]:
        """What the rules make of it."""
        game, entry = self.adventure.game, self.entry
        if isinstance(entry, Pregen):
            stats = [(each.label, each.value) for each in sheet_view(game, entry).stats]
            return stats + [(each.name, each.dice) for each in key_rolls(game, entry)]
        if isinstance(entry, Monster):
            glance = self.adventure.monster_view(entry).glance if entry.fights else {}
            return [(label, str(value)) for label, value in glance.items()]
        return [("", fact) for fact in card_facts(game, entry)] if isinstance(entry, Gear) else []


def _loaded(adventure: Adventure, section: str) -> Sequence[Pregen | Monster | Gear]:
    entries: Sequence[Pregen | Monster | Gear] = getattr(adventure, section)
    return entries


def form_at(script: Typescript, section: str, index: int, adventure: Adventure) -> Form:
    """Returns the form of one entry. `index` counts the file's entries of that section."""
    node, _ = script.entries(section)[index]
    own = (each for each in _loaded(adventure, section) if each.source.at.file == script.file)
    entry = next((each for each in own if script.is_at(node, each.source.at)), None)
    return Form(section, script, node, entry, adventure)
