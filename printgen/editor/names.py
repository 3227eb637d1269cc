"""The names and labels that the page offers as the GM types."""

from functools import cache
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.entries.classics import Classics
from printgen.adventure.loading.load import load_text
from printgen.adventure.loading.schema import content_schema
from printgen.adventure.loading.syntax import labels, writing
from printgen.games.registry import system_named
from printgen.job import Job
from printgen.model.creatures import Monster
from printgen.model.names import plural
from printgen.support.problems import Problems

Json = dict[str, Any]


@cache
def _bundled_monsters(system: str) -> tuple[Monster, ...]:
    own = Job([], system).load().bestiary
    names = {str(record["name"]) for record in Classics(system_named(system)).values()}
    listed = writing.inline(sorted(names - {each.name for each in own}))
    return (*own, *load_text(f"system: {system}\nbestiary: {listed}", "", Problems()).bestiary)


def monsters(adventure: Adventure) -> list[Json]:
    """The adventure's own, and then the game's."""
    system = adventure.system
    known = {each.name: each for each in (*adventure.bestiary, *_bundled_monsters(system.name))}
    known |= {each.name: each for each in adventure.bestiary}
    return [
        {"name": name, "plural": plural(name), "brief": system.monster_view(each).brief}
        for name, each in known.items()
    ]


def _keys_under(schema: Json, key: str, found: dict[str, dict[str, str]]) -> None:
    for name, inner in schema.get("properties", {}).items():
        found.setdefault(key, {})[name] = inner.get("description", "")
        _keys_under(inner, name, found)
    for inner in (schema.get("items"), *schema.get("anyOf", ())):
        if isinstance(inner, dict):
            _keys_under(inner, key, found)


@cache
def _keys(system: str) -> dict[str, dict[str, str]]:
    """Returns the keys that may stand under each key, with what they mean. Those under "" start a line."""
    found: dict[str, dict[str, str]] = {}
    _keys_under(content_schema(system_named(system)), "", found)
    return found


def names(adventure: Adventure) -> Json:
    keys = _keys(adventure.system.name)
    lines = {key.replace("_", " ").capitalize(): about for key, about in keys["encounters"].items()}
    titles = [page.title for page in (*adventure.gm_pages, *adventure.handouts) if page.title]
    return {
        "monsters": monsters(adventure),
        "rooms": [{"key": room.key, "name": room.name} for room in adventure.encounters],
        "gear": [gear.name for gear in adventure.gear],
        "titles": [*titles, *(table.title for table in adventure.roll_tables)],
        "waivers": list(adventure.system.legality_codes),
        "keys": keys,
        "labels": {label: about for label, about in lines.items() if labels.FIELD.match(f"{label}:")},
    }
