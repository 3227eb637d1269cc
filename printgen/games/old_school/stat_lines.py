"""How `import` reads a game's monsters: as old-school books write them, or by its own `stat_line`."""

import re
from collections.abc import Mapping
from typing import Any

from printgen.games.definition import StatRule
from printgen.games.game import Game
from printgen.games.old_school import fields
from printgen.games.old_school.conversion import Conversion
from printgen.games.old_school.stat_block import StatBlock
from printgen.model.names import keyword, spellings
from printgen.support.problems import Mistake, quoted

_MARKS_OF_A_BLOCK = ("hd", "ac", "aac")


def _pattern(stat: StatRule) -> str:
    labels = {
        each for label in (stat.title, stat.short_title, stat.key) for each in spellings(keyword(label))
    }
    longest_first = sorted(labels, key=lambda label: (-len(label), label))
    return "|".join(r"\s+".join(map(re.escape, label.split("_"))) for label in longest_first)


class StatLines:
    """The fields of a stat block, and what the game makes of them."""

    def __init__(self, game: Game) -> None:
        self._game, self._conversion = game, Conversion(game)
        self.rulings = self._conversion.rulings
        rules = game.rules.monster
        self.own = {stat.key: stat for stat in (rules.stats[keyword(name)] for name in rules.stat_line)}
        # A field, and the pattern of its labels. The game's own are tried first.
        self.labels = {key: _pattern(stat) for key, stat in self.own.items() if key not in fields.LABELS}
        self._only_its_own = tuple(self.labels)
        self.labels |= fields.LABELS
        self.key_fields = tuple(
            dict.fromkeys([*self.own, *_MARKS_OF_A_BLOCK])
        )  # those that mark a stat block
        # For each kind of table, the fields that `read_cells` reads.
        self.columns: dict[str, tuple[str, ...]] = {"bestiary": (*self.own, *self._conversion.fields)}
        if (level := game.rules.pregen.level_stat) and level.name in rules.from_old_school:
            self.columns["pregens"] = tuple(
                each for each in _MARKS_OF_A_BLOCK if each in self._conversion.fields
            )

    @property
    def marks(self) -> str:
        """The pattern of the short labels that only a stat block has."""
        return "|".join(["HD", "AC", *(re.escape(self.own[key].short_title) for key in self._only_its_own)])

    @property
    def example(self) -> str:
        if self.own:
            return ", ".join(["Goblin", *(f"{stat.short_title} 6" for stat in self.own.values())])
        return "Goblin: AC 6 [13], HD 1-1, ML 7"

    def has_value(self, field: str, text: str) -> bool:
        """Whether the text after a label starts like that field's value, and not like prose."""
        return text[:1].isdigit() if field in self.own else fields.has_value(field, text)

    def is_in_its_terms(self, typed: Mapping[str, str]) -> bool:
        return any(typed.get(field) for field in self._only_its_own)

    def settle(self, typed: dict[str, str]) -> dict[str, str]:
        """Cuts each number from what follows it with no label, which may be an attack."""
        return typed if self.is_in_its_terms(typed) else fields.settle(typed)

    def _is_old_school(self, block: StatBlock) -> bool:
        return bool(block.text("hd")) and not self.is_in_its_terms(block.fields)

    def _number(self, block: StatBlock, field: str, label: str) -> int:
        if not (text := block.text(field)):
            raise Mistake(f"it has no {label}", f"write it like {quoted(self.example)}")
        match = re.match(
            r"(\d{1,6})(?:\.0+)?(?![.,/]?\d|\s?d\s?\d|\s?[+]\s?\d)(\s?(?:-|to|or)\s?\d)?", text, re.I
        )
        if not match:
            raise Mistake(f"its {label} {quoted(text)} is not a whole number", "write one number")
        if match[2]:
            block.warn(
                f"its {label} {quoted(text)} is a range, so the first was taken", "change it if need be"
            )
        return int(match[1])

    def read_monster(self, block: StatBlock) -> dict[str, Any]:
        """The monster's fields but for its name. Raises `Mistake`."""
        if self.own and not self._is_old_school(block):
            stats = (stat for stat in self.own.values() if stat.is_required or block.text(stat.key))
            return {stat.key: self._number(block, stat.key, stat.short_title) for stat in stats}
        if not self._conversion.fields:
            cause = f"{self._game.title} has no way to convert it"
            raise Mistake(cause, "give the game's `monster` a `from_old_school`")
        if not block.text("hd"):
            raise Mistake("it has no Hit Dice", "add them, as in HD 2")
        if "ac" in self._conversion.fields and not block.text("ac") and not block.text("aac"):
            block.warn("it has no armour class", "give the number yourself, if it should have one")
        return self._conversion.monster(block)

    def read_cells(self, block: StatBlock) -> dict[str, tuple[Any, str]]:
        """Reads each filled cell, as a value and the field that gave it. Raises `Mistake`."""
        cells: dict[str, tuple[Any, str]] = {}
        typed = dict(block.fields)
        if not self._is_old_school(block):
            # With no Hit Dice, a table is in the game's terms, even where it has a word of the old school's.
            rules = self._game.rules.monster
            for name, stat in rules.stats.items():
                conversion = rules.from_old_school.get(name)
                is_on_the_same_scale = conversion and conversion.is_.text == stat.key
                if block.text(stat.key) and not is_on_the_same_scale:
                    cells[stat.key] = self._number(block, stat.key, stat.short_title), stat.key
                    del block.fields[stat.key]
        if self.is_in_its_terms(typed):
            return cells
        for key, value in self._conversion.monster(block).items():
            filled = [field for field in self._conversion.fields_behind(key) if block.text(field)]
            if filled or (key != "attacks" and self._is_old_school(block)):
                cells.setdefault(key, (value, next(iter(filled), "hd")))
        return cells

    def read_changes(self, changes: Mapping[str, str]) -> dict[str, Any]:
        """The fields that `but with 18 HP` changes, from whole numbers by the fields of `labels`."""
        converted = self._conversion.for_hit_dice(changes["hd"]) if "hd" in changes else {}
        return converted | {field: int(changes[field]) for field in self.own if field in changes}
