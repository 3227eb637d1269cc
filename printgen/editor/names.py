"""The names and labels that the page offers as the GM types."""

from functools import lru_cache

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.entries.bestiary import classic_monsters
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.game.content import GameContent
from printgen.adventure.loading.schema import content_schema
from printgen.adventure.loading.syntax import labels
from printgen.editor.requests import Json
from printgen.games.game import Game
from printgen.games.legality import waivers
from printgen.model.creatures import Monster
from printgen.model.names import plural
from printgen.support.problems import Problems


@lru_cache(maxsize=8)
def _games_monsters(game: Game) -> tuple[Monster, ...]:
    problems = Problems()
    own: tuple[Monster, ...] = ()
    with problems.gathering():
        reader = Reader(problems, {})
        own = reader.entries(game.monster, GameContent(reader, game).bestiary())
    names = {each.name for each in own}
    classics = (each for each in classic_monsters(game, problems) if each.name not in names)
    return (*own, *sorted(classics, key=lambda each: each.name))


def monsters(adventure: Adventure) -> list[Json]:
    """The adventure's own, and then the game's."""
    known = {each.name: each for each in (*adventure.bestiary, *_games_monsters(adventure.game))}
    known |= {each.name: each for each in adventure.bestiary}
    return [
        {"name": name, "plural": plural(name), "brief": adventure.monster_view(each).brief}
        for name, each in known.items()
    ]


def _keys_under(schema: Json, key: str, found: dict[str, dict[str, str]]) -> None:
    for name, inner in schema.get("properties", {}).items():
        found.setdefault(key, {})[name] = inner.get("description", "")
        _keys_under(inner, name, found)
    for inner in (schema.get("items"), *schema.get("anyOf", ())):
        if isinstance(inner, dict):
            _keys_under(inner, key, found)


@lru_cache(maxsize=8)
def _keys(game: Game) -> dict[str, dict[str, str]]:
    """Returns the keys that may stand under each key, with what they mean. Those under "" start a line."""
    found: dict[str, dict[str, str]] = {}
    _keys_under(content_schema(game), "", found)
    return found


def names(adventure: Adventure) -> Json:
    """Monsters, rooms, gear, titles, waivers, YAML keys and Markdown labels."""
    keys = _keys(adventure.game)
    lines = {key.replace("_", " ").capitalize(): about for key, about in keys["encounters"].items()}
    titles = [page.title for page in (*adventure.gm_pages, *adventure.handouts) if page.title]
    return {
        "monsters": monsters(adventure),
        "rooms": [{"key": room.key, "name": room.name} for room in adventure.rooms],
        "gear": [gear.name for gear in adventure.gear],
        "titles": [*titles, *(table.title for table in adventure.roll_tables)],
        "waivers": list(waivers(adventure.game)),
        "keys": keys,
        "labels": {label: about for label, about in lines.items() if labels.FIELD.match(f"{label}:")},
    }
