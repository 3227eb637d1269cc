"""`init`: a short, commented adventure to start from."""

import json
import os
from pathlib import Path
from string import Template

from printgen.adventure.loading.documents import ADVENTURE, CAST, content_files
from printgen.adventure.loading.load import load_for_rolling
from printgen.adventure.loading.schema import content_schema
from printgen.adventure.pregens.party import Order
from printgen.adventure.pregens.text import party_entries
from printgen.support.files.reading import Inputs
from printgen.support.files.saving import write_all
from printgen.support.fonts import unprintable
from printgen.support.problems import Position, Problems, refusal
from printgen.support.prose.markdown import escaped
from printgen.version import __version__

SCHEMA = "printgen.schema.json"
PLAYERS = 4


def write_starter(folder: Path, system: str, seed: str, problems: Problems) -> list[Path]:
    # Any other content there would become part of the adventure.
    there = [folder / name for name in (ADVENTURE, CAST, SCHEMA) if os.path.lexists(folder / name)]
    there += content_files(folder) if folder.is_dir() else []
    if there:
        at = Position(str(there[0]))
        raise refusal(at, "exists", "this file is already there", "name a new or empty folder")
    adventure = load_for_rolling([], system, problems, Inputs(), {})
    order = Order(PLAYERS, adventure.packet.level, seed, None, joins=True)
    title = " ".join(folder.resolve().name.replace("-", " ").replace("_", " ").split()).title()
    values = {
        "schema": SCHEMA,
        "title": escaped(title) if title and not unprintable(title) else "My One-Shot",
        "players": PLAYERS,
        "level": order.level,
        "rolled": f"Rolled by printgen {__version__} with seed {seed}",
        "pregens": "\n\n".join("\n".join(entry) for entry in party_entries(adventure, order, problems)),
    }
    starters = adventure.system.templates / "starter"
    texts = {
        name: Template((starters / name).read_text("utf-8")).substitute(values) for name in (ADVENTURE, CAST)
    }
    schema = json.dumps(content_schema(adventure.system), indent=2) + "\n"
    files = {folder / name: text.encode() for name, text in (texts | {SCHEMA: schema}).items()}
    write_all(files)
    return list(files)
