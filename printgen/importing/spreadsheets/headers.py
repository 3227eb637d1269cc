"""Finds a table's header row, and what the table holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from printgen.adventure.loading.entries.reader import keys_of
from printgen.importing.found import Choices
from printgen.importing.stat_blocks.labels import Labels
from printgen.model.creatures import Monster, Pregen
from printgen.model.entry import Entry
from printgen.model.fields import COMMA_LIST
from printgen.model.gear import Gear
from printgen.model.names import keyword

_NAMES = {
    "bestiary": ("monster", "monsters", "creature", "creatures", "enemy", "bestiary"),
    "pregens": ("character", "characters", "pregen", "pregens", "pc", "party"),
    "gear": ("item", "items", "gear", "equipment"),
}
_QUANTITY = dict.fromkeys(("qty", "quantity", "count", "number", "amount"), "copies")
_EVERYWHERE = {"note": "notes", "description": "notes", "gm_note": "gm_notes"}
_SYNONYMS = {
    "bestiary": {**_QUANTITY, "want": "wants"},
    "pregens": dict.fromkeys(("equipment", "items", "inventory"), "gear"),
    "gear": {**_QUANTITY, "type": "kind", "price": "cost", "slots": "size", "alias": "aliases"},
}
# A picture's name would be wrong once the YAML is anywhere else, and a sheet's pages are some other book's.
_NEVER = ("image", "page", "spot")


@dataclass(frozen=True)
class Header:
    """A table's row of headers, and what each column holds."""

    section: str
    cells: list[str]
    keys: dict[int, str]  # columns that are fields of ours
    stats: dict[int, str]  # columns in a book's terms, for the game to read
    joined: tuple[str, ...]  # the fields that may have several columns
    numbers: set[int]  # the columns that hold a game's numbers

    @property
    def score(self) -> int:
        """How many of its columns are known."""
        return len(self.keys) + len(self.stats)


def model_of(section: str, choices: Choices) -> type[Entry]:
    """The model that a section's rows must fit."""
    models: dict[str, type[Entry]] = {
        "bestiary": choices.game.monster,
        "pregens": choices.game.pregen,
        "gear": Gear,
    }
    return models[section]


def game_keys(model: type[Entry]) -> list[str]:
    """Returns those that a game adds to what all games share: its stats."""
    shared = next(base for base in (Monster, Pregen, Gear) if issubclass(model, base))
    return [key for key in keys_of(model) if key not in keys_of(shared)]


def list_keys(model: type[Entry]) -> list[str]:
    """The fields that are lists of short things."""
    return [key for key, field in model.model_fields.items() if COMMA_LIST in field.metadata or key == "gear"]


class Headers:
    """Reads rows that may be headers."""

    def __init__(self, choices: Choices) -> None:
        self._choices, self._labels = choices, Labels(choices.stat_lines)
        # A table of nameless pregens is known by a field that each must have.
        needed = (key for key, field in choices.game.pregen.model_fields.items() if field.is_required())
        self._naming = {"name", "class", *needed} - {"source"}

    def _as(self, section: str, cells: list[str]) -> Header:
        model = model_of(section, self._choices)
        known = [key for key in keys_of(model) if key not in _NEVER]
        if section == "bestiary":
            known.remove("size")  # other games have other sizes
        synonyms = {**_EVERYWHERE, **_SYNONYMS[section], **model.synonyms}
        columns = self._choices.stat_lines.columns.get(section, ())
        keys, stats = {}, {}
        for column, cell in enumerate(cells):
            # "Cost (each)", "Gear 2" and "GmNotes" name fields too.
            bare = re.sub(r"\s?[(\[].*|[:.*?]+$", "", cell)
            word = keyword(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", bare).strip())
            stem = re.sub(r"_?\d$", "", word)
            word = stem if synonyms.get(stem, stem) in list_keys(model) else word
            is_name = word.removesuffix("_name") in _NAMES[section]
            meant = "name" if is_name else synonyms.get(word)
            key = word if word in known else meant
            label = self._labels.field_named(bare.replace("_", " ").replace("-", " ").upper())
            if label in columns:
                stats[column] = str(label)
            elif key in known or label in known:
                keys[column] = str(key if key in known else label)
        worded = ("attacks", *list_keys(model))
        numbers = {column for column, key in keys.items() if key in game_keys(model) and key not in worded}
        numbers |= {column for column, label in stats.items() if label not in worded}
        return Header(section, cells, keys, stats, (*list_keys(model), "notes"), numbers)

    def read(self, row: Sequence[Any], hint: str = "") -> Header | None:
        """`hint` is the sheet's name and the file's, for headers that two kinds of table could have."""
        cells = [" ".join(str(cell)[:100].split()) for cell in row[:200]]
        if sum(map(bool, cells)) < 2 or any(re.fullmatch(r"[\d.+-]+", cell) for cell in cells):
            return None
        words = re.findall(r"[a-z]+", hint.lower())
        sections = [self._choices.section] if self._choices.section else list(_NAMES)
        headers = [self._as(section, cells) for section in sections]
        named = [each for each in headers if self._naming & set(each.keys.values())]
        hinted = {section for section in sections if not set(words).isdisjoint(_NAMES[section])}
        best = max(named, key=lambda each: (each.score, each.section in hinted), default=None)
        return best if best and best.score >= 2 else None

    def is_of_a_stat_table(self, row: Sequence[str]) -> bool:
        """Whether these head a table that has a monster in each row, in a book's terms."""
        header = self.read(row) if len(row) > 2 else None
        return bool(header and header.section == "bestiary" and header.stats)

    def is_nameless(self, row: Sequence[str]) -> bool:
        """Whether these are a stat table's headers, though they cannot be used."""
        fields = [self._labels.field_named(cell) for cell in row[:50] if cell]
        keys = set(fields).intersection(self._labels.game.key_fields)
        has_figures = any(map(str.isdigit, "".join(row[:50]).replace("THAC0", "")))
        return len(keys) >= 2 and fields.count(None) <= 3 and not has_figures
