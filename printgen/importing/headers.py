"""Finds a table's header row, and what the table holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from printgen.importing.found import Choices
from printgen.importing.labels import Labels
from printgen.loading.reader import keys_of
from printgen.model.entry import Entry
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
    "bestiary": {**_QUANTITY, "want": "wants", "def": "defense", "level": "skill"},
    "pregens": {
        "equipment": "gear",
        "items": "gear",
        "inventory": "gear",
        "knack": "knacks",
        "copper": "starting_copper",
        "lvl": "level",
        "level": "skill",
        "def": "defense",
    },
    "gear": {**_QUANTITY, "type": "kind", "price": "cost", "slots": "size", "alias": "aliases"},
}
# A picture's name would be wrong once the YAML is anywhere else.
_NEVER = ("image",)


@dataclass(frozen=True)
class Header:
    section: str
    cells: list[str]
    keys: dict[int, str]  # columns that are fields of ours
    stats: dict[int, str]  # columns in a book's terms, for the game to read

    @property
    def score(self) -> int:
        return len(self.keys) + len(self.stats)


def model_of(section: str, choices: Choices) -> type[Entry]:
    models: dict[str, type[Entry]] = {
        "bestiary": choices.system.monster,
        "pregens": choices.system.pregen,
        "gear": Gear,
    }
    return models[section]


class Headers:
    def __init__(self, choices: Choices) -> None:
        self._choices, self._labels = choices, Labels(choices.system.stat_lines)

    def _as(self, section: str, cells: list[str]) -> Header:
        known = [key for key in keys_of(model_of(section, self._choices)) if key not in _NEVER]
        columns = self._choices.system.stat_lines.COLUMNS.get(section, ())
        keys, stats = {}, {}
        for column, cell in enumerate(cells):
            # "Cost (copper)", "Knack 2" and "NotBashing" name fields too.
            bare = re.sub(r"\s?[(\[].*|[:.*?]+$", "", cell)
            word = keyword(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=nack)\s?\d$", " ", bare).strip())
            is_name = word.removesuffix("_name") in _NAMES[section] and word not in known
            key = (
                word if word in known else "name" if is_name else (_EVERYWHERE | _SYNONYMS[section]).get(word)
            )
            label = self._labels.field_named(bare.replace("_", " ").replace("-", " ").upper())
            if label in columns:
                stats[column] = str(label)
            elif key in known or label in known:
                keys[column] = str(key if key in known else label)
        return Header(section, cells, keys, stats)

    def read(self, row: Sequence[Any], hint: str = "") -> Header | None:
        """`hint` is the sheet's name and the file's, for headers that two kinds of table could have."""
        cells = [" ".join(str(cell)[:100].split()) for cell in row[:200]]
        if sum(map(bool, cells)) < 2 or any(re.fullmatch(r"[\d.+-]+", cell) for cell in cells):
            return None
        words = re.findall(r"[a-z]+", hint.lower())
        sections = [self._choices.section] if self._choices.section else list(_NAMES)
        headers = [self._as(section, cells) for section in sections]
        named = [each for each in headers if {"name", "class", "bashing"} & set(each.keys.values())]
        best = max(
            named,
            key=lambda each: (each.score, any(map(words.__contains__, _NAMES[each.section]))),
            default=None,
        )
        return best if best and best.score >= 2 else None

    def is_nameless(self, row: Sequence[str]) -> bool:
        """Whether these are a stat table's headers, though they cannot be used."""
        fields = [self._labels.field_named(cell) for cell in row[:50] if cell]
        keys = set(fields).intersection(self._labels.game.KEY_FIELDS)
        return (
            len(keys) >= 2
            and sum(map(bool, fields)) >= len(fields) - 3
            and not any(map(str.isdigit, "".join(row[:50]).replace("THAC0", "")))
        )
