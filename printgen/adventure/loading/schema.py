"""The JSON Schema of a content file, so that an editor can complete its keys."""

from collections.abc import Iterable
from typing import Any

from printgen.adventure.loading.sections import KEYS
from printgen.games.definition import label_of
from printgen.games.game import Game
from printgen.model.corridors import Corridor
from printgen.model.entry import Each, Entry, One
from printgen.model.exits import Exit
from printgen.model.fields import NO, YES
from printgen.model.gear import Carried, Gear
from printgen.model.names import spellings
from printgen.model.packet import Packet
from printgen.model.pages import Handout, Page, RollTable, Room, Rule
from printgen.support import limits
from printgen.version import FORMAT

Schema = dict[str, Any]
_TEXT: Schema = {"type": ["string", "number"]}


def _list(entry: Schema, *, bare: bool = False) -> Schema:
    if bare:
        return {"type": ["array", "string", "null"], "items": {"anyOf": [_TEXT, entry]}}
    return {"type": ["array", "null"], "items": entry}


def _entry(model: type[Entry], *, inherits: bool = False, **lists: Schema) -> Schema:
    schema = model.model_json_schema()
    for name, field in model.model_fields.items():
        for mark in field.metadata:
            if isinstance(mark, One):
                lists[name] = {"anyOf": [_TEXT, _entry(mark.model)]}
            elif isinstance(mark, Each):
                lists[name] = _list(_entry(mark.model), bare=True)
    for key, described in schema["properties"].items():
        described.pop("title", None)
        if described.get("default") in (None, "", []):
            described.pop("default", None)
        described.update(lists.get(key, {}))
    if inherits:
        # What an entry leaves out, it may inherit.
        schema.pop("required", None)
    return schema | {"title": model.noun}


def _gear(model: type[Gear], game: Game, *, inherits: bool = False) -> Schema:
    """Its numbers may be the game's, by name."""
    schema = _entry(model, inherits=inherits)
    if game.rules.numbers:
        for key in ("bonus", "size", "cost", "charges"):
            schema["properties"][key]["or"] = {"type": "string", "pattern": "|".join(game.rules.numbers)}
    return schema


def _number(name: str, usual: object) -> Schema:
    kind = {"type": "integer", "minimum": -limits.COST} if isinstance(usual, int) else _TEXT
    return {**kind, "description": f"{label_of(name)}. As written: {usual}."}


def _in_any_case(words: Iterable[str]) -> Schema:
    """A schema's patterns cannot ignore case."""

    def spelt(letter: str) -> str:
        if letter in "_-":
            return "[ _-]+"
        return f"[{letter.upper()}{letter}]" if letter.isalpha() else letter

    patterns = ("".join(map(spelt, each)) for word in words for each in spellings(word))
    return {"type": "string", "pattern": f"^(?:{'|'.join(patterns)})$"}


def _as_loading_reads(schema: Any) -> Any:
    """Widens each choice, flag and number to what `check` takes. An editor offers the usual spelling."""
    if isinstance(schema, list):
        return list(map(_as_loading_reads, schema))
    if not isinstance(schema, dict):
        return schema
    others: list[Schema] = [{"type": "null"}]
    if "enum" in schema or isinstance(schema.get("const"), str):
        others.append(_in_any_case(schema.get("enum") or [schema["const"]]))
    elif schema.get("type") == "boolean":
        others += [_in_any_case([*YES, *NO]), {"enum": [0, 1]}]
    elif "minimum" in schema:
        others.append({"type": "string", "pattern": "^[+−-]?[0-9][0-9,. ]*$"})
        others += filter(None, [schema.pop("or", None)])
    else:
        return {key: _as_loading_reads(inner) for key, inner in schema.items()}
    told = {key: schema[key] for key in ("description", "default") if key in schema}
    return told | {"anyOf": [{key: schema[key] for key in schema if key not in told}, *others]}


def content_schema(game: Game) -> Schema:
    """Returns the schema of an adventure's file in that game."""
    lines = _list(_gear(Carried, game, inherits=True), bare=True)
    classes = _list(_entry(game.character_class, gear=lines), bare=True)
    house_rules = [
        {"const": name, "description": game.words(rule.says)} for name, rule in game.rules.house_rules.items()
    ]
    sections: dict[str, Schema] = {
        "format": {"const": FORMAT},
        "system": {"const": game.name} if game.is_bundled else {"type": "string"},
        "packet": _entry(Packet),
        "house_rules": {
            "type": ["array", "string", "null"],
            "items": bool(house_rules) and {"anyOf": house_rules},
        },
        "numbers": {
            "type": ["object", "null"],
            "properties": {name: _number(name, game.numbers[name]) for name in game.rules.numbers},
        },
        "words": {"type": ["object", "null"]},
        "pregens": _list(_entry(game.pregen, gear=lines)),
        "bestiary": _list(_entry(game.monster), bare=True),
        "gear": _list(_gear(Gear, game), bare=True),
        "rules": _list(_entry(Rule, inherits=True)),
        "encounters": _list(_entry(Room, exits=_list(_entry(Exit), bare=True)), bare=True),
        "corridors": _list(_entry(Corridor)),
        "gm_pages": _list(_entry(Page)),
        "handouts": _list(_entry(Handout)),
        "roll_tables": _list(_entry(RollTable)),
        "generator": _entry(game.generator, classes=classes, possessions=lines),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"printgen content for {game.title}",
        "type": "object",
        "additionalProperties": False,
        "properties": {
            key: _as_loading_reads(sections[key]) | {"description": text} for key, text in KEYS.items()
        },
    }
