"""`init`: a short, commented adventure to start from, made of the game's own party and monsters."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from string import Template

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.documents import ADVENTURE, CAST, content_files
from printgen.adventure.loading.entries.bestiary import classic_monsters
from printgen.adventure.loading.load import load_for_rolling
from printgen.adventure.loading.schema import content_schema
from printgen.adventure.loading.syntax import writing
from printgen.adventure.pregens.party import Order
from printgen.adventure.pregens.text import any_party
from printgen.games.game import Game
from printgen.model.parts import LESS_PAPER
from printgen.support import bundled
from printgen.support.files.reading import Inputs
from printgen.support.files.saving import ROLLED, write_all
from printgen.support.fonts import unprintable
from printgen.support.problems import Position, Problems, refusal
from printgen.support.prose.markdown import escaped
from printgen.version import __version__

SCHEMA = "printgen.schema.json"
PLAYERS = 4
USUAL_MONSTER = "Goblin"


def _least_numbers(game: Game) -> dict[str, int]:
    """For a game that has no monster to go by."""
    rules = game.rules.monster
    numbers = {}
    for stat in rules.stats.values():
        if stat.is_required:
            least, most = game.fixed(stat.min, rules), game.fixed(stat.max, rules)
            numbers[stat.key] = max(least or 1, 1) if most is None else min(max(least or 1, 1), most)
    return numbers


def _lines(numbers: Mapping[str, int]) -> str:
    return "\n".join(f"    {key}: {number}" for key, number in numbers.items())


def _monsters(adventure: Adventure) -> dict[str, str]:
    """The least of the game's monsters to meet, and the numbers of a greater one for the GM's own."""
    game = adventure.game
    known = [each for each in adventure.bestiary or classic_monsters(game, Problems()) if each.fights]
    if not known:
        numbers = _lines(_least_numbers(game))
        own = f"  - name: {USUAL_MONSTER}  # give each the numbers that it should have\n{numbers}"
        return {"monster": USUAL_MONSTER, "known": own, "numbers": numbers}
    known.sort(key=game.might)
    # The starter's lines would take any other name for more than a name.
    plain = [each.name for each in known if each.name.replace(" ", "").isalpha()] or [known[0].name]
    name = USUAL_MONSTER if USUAL_MONSTER in plain else plain[0]
    stats, middling = game.rules.monster.stats, known[len(known) // 2]
    numbers = _lines({stats[stat].key: value for stat, value in game.stated(middling).items()})
    return {
        "monster": name,
        "known": f"  - {name:<17} # a bare name is one of the game's monsters",
        "numbers": numbers,
    }


def write_starter(folder: Path, system: str, seed: str, problems: Problems) -> list[Path]:
    """Starts an adventure. Returns the files written. A folder that has content already is refused."""
    # Any other content there would become part of the adventure.
    there = [folder / name for name in (ADVENTURE, CAST, SCHEMA) if os.path.lexists(folder / name)]
    if folder.is_dir():
        there += content_files(folder)
    if there:
        at = Position(str(there[0]))
        raise refusal(at, "exists", "this file is already there", "name a new or empty folder")
    adventure = load_for_rolling([], system, problems, Inputs(), {})
    game = adventure.game
    party = any_party(adventure, Order(PLAYERS, None, seed, None, joins=True), problems)
    title = " ".join(folder.resolve().name.replace("-", " ").replace("_", " ").split()).title()
    settings = {
        "level": adventure.level if game.levels else None,
        "players": min(len(party), PLAYERS) or None,
    }
    keys = ", ".join(f"{stat.key}: 1" for stat in game.rules.pregen.stats.values() if stat.is_required)
    values = {
        "schema": SCHEMA,
        "system": writing.inline(game.system_in(folder)),
        "title": escaped(title) if title and not unprintable(title) else "My One-Shot",
        "settings": "\n".join(f"  {key}: {value}" for key, value in settings.items() if value is not None),
        "less_paper": LESS_PAPER,
        "party": "The party" if game.rules.pregen.unrolled else f"{ROLLED} {__version__} with seed {seed}",
        "pregens": "\n\n".join(map("\n".join, party)) or f"  # - {{name: Ada, {keys}}}",
        **_monsters(adventure),
    }
    texts = {
        name: Template((bundled.TEMPLATES / "starter" / name).read_text("utf-8")).substitute(values)
        for name in (ADVENTURE, CAST)
    }
    schema = json.dumps(content_schema(game), indent=2) + "\n"
    files = {folder / name: text.encode() for name, text in (texts | {SCHEMA: schema}).items()}
    write_all(files)
    return list(files)
