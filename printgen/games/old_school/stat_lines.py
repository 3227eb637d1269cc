"""How `import` reads a game's monsters: as old-school books write them, or by its own `stat_line`."""

import re
from collections.abc import Mapping
from typing import Any

from printgen.games.attack_words import speaks_of, with_numbers
from printgen.games.definition import StatRule
from printgen.games.game import Game
from printgen.games.old_school import fields
from printgen.games.old_school.attacks import DAMAGE
from printgen.games.old_school.conversion import Conversion
from printgen.games.old_school.stat_block import StatBlock
from printgen.model.creatures import Attack
from printgen.model.names import keyword, nearest, spellings, split_list
from printgen.support.problems import Mistake, quoted

_MARKS_OF_A_BLOCK = ("hd", "ac", "aac")
_OLD_SCHOOL_EXAMPLE = "Goblin: AC 6 [13], HD 1-1, ML 7"
# No dice and no fraction. A second number makes it a range.
_WHOLE_NUMBER = re.compile(
    r"(?i)([+-]?\d{1,6})(?:\.0+)?(?![.,/]?\d|\s?d\s?\d|\s?\+\s?\d)(\s?(?:-|to|or)\s?\d)?"
)
_AFTER_A_NUMBER = re.compile(r"(?s)-?\d{1,6}(?![\d+/-]|d\d|\.\d)[\s,;:|·•/-]*(.*)")


def _pattern(stat: StatRule) -> str:
    labels = {
        each for label in (stat.title, stat.short_title, stat.key) for each in spellings(keyword(label))
    }
    longest_first = sorted(labels, key=lambda label: (-len(label), label))
    any_label = "|".join(r"\s+".join(map(re.escape, label.split("_"))) for label in longest_first)
    return rf"(?:{any_label})(?!\s+(?:class|di[cs]?e)\b)"  # those would be the old school's


class StatLines:
    """The fields of a stat block, and what the game makes of them."""

    def __init__(self, game: Game) -> None:
        self._game, self._conversion = game, Conversion(game)
        self.rulings = self._conversion.rulings
        rules = game.rules.monster
        named = [rules.stats[keyword(name)] for name in rules.stat_line]
        stats = named or sorted(rules.stats.values(), key=lambda stat: not stat.is_required)
        self.own = {stat.key: stat for stat in stats}
        # A field, and the pattern of its labels. The game's own are tried first.
        self.labels = {key: _pattern(stat) for key, stat in self.own.items() if key not in fields.LABELS}
        self.only_its_own = tuple(self.labels)
        self.labels |= fields.LABELS
        # Those that mark a stat block; and of them, those that do so with no other beside them.
        marks = (key for key, stat in self.own.items() if stat.is_required or key in self.only_its_own)
        self.key_fields = tuple(dict.fromkeys([*marks, *_MARKS_OF_A_BLOCK]))
        self.lone_fields = (self.key_fields[0], "hd")
        # For each kind of table, the fields that `read_cells` reads.
        self.columns: dict[str, tuple[str, ...]] = {
            "bestiary": (*(stat.key for stat in named), *self._conversion.fields)
        }
        if (level := game.rules.pregen.level_stat) and level.name in rules.from_old_school:
            used = self._conversion.fields
            self.columns["pregens"] = tuple(each for each in _MARKS_OF_A_BLOCK if each in used)

    @property
    def marks(self) -> str:
        """The pattern of the short labels that only a stat block has."""
        titles = (self.own[key].short_title for key in self.only_its_own)
        return "|".join(["HD", "AC", *(re.escape(title) for title in titles if title.isupper())])

    @property
    def _own_example(self) -> str:
        stats = (f"{stat.short_title} 6" for stat in self.own.values() if stat.is_required)
        return ", ".join(["Goblin", *stats])

    @property
    def example(self) -> str:
        """A stat line that this game would read."""
        if self._conversion.fields and not self._game.rules.monster.stat_line:
            return _OLD_SCHOOL_EXAMPLE
        return self._own_example

    def has_value(self, field: str, text: str) -> bool:
        """Whether the text after a label starts like that field's value, and not like prose."""
        return bool(re.match(r"[+-]?\d", text)) if field in self.own else fields.has_value(field, text)

    def is_in_its_terms(self, typed: Mapping[str, str]) -> bool:
        """Whether a block has the game's own stats.

        Beside Hit Dice, only a game's `stat_line` says so, since a person may have a Strength too.
        """
        own = [field for field in self.own if typed.get(field)]
        if typed.get("hd"):
            has_its_own = any(field in self.only_its_own for field in own)
            return has_its_own and bool(self._game.rules.monster.stat_line)
        if typed.get("ac") or typed.get("aac"):
            return any(field in self.only_its_own and self.own[field].is_required for field in own)
        return any(field in self.key_fields for field in own)

    def settle(self, typed: dict[str, str]) -> dict[str, str]:
        """Cuts each number from what follows it with no label, which may be an attack."""
        if not self.is_in_its_terms(typed):
            # An old-school block may call its armour class just "Armour".
            return fields.settle({"ac": typed["armour"], **typed} if "armour" in typed else typed)
        attacks, others = split_list(typed.get("attacks", "")), [typed.get("special", "")]
        blows = self._game.rules.monster.attacks.values()
        for field in typed:
            if field not in self.own:
                continue
            found = _AFTER_A_NUMBER.fullmatch(typed[field])
            if not found or re.match(r"(?:to|or) \d", found[1]):
                continue
            for part in split_list(found[1]):
                words = f"{self.own[field].title} {part}" if part.startswith("(") else part
                if DAMAGE.search(part) or any(speaks_of(part, stat) for stat in blows):
                    attacks.append(words)
                else:
                    others.append(words)
        return typed | {"attacks": ", ".join(attacks), "special": ", ".join(filter(None, others))}

    def _is_old_school(self, block: StatBlock) -> bool:
        return bool(block.text("hd")) and not self.is_in_its_terms(block.fields)

    def _number(self, block: StatBlock, field: str, label: str) -> int:
        if not (text := block.text(field)):
            raise Mistake(f"it has no {label}", f"write it like {quoted(self._own_example)}")
        if not (match := _WHOLE_NUMBER.match(text)):
            raise Mistake(f"its {label} {quoted(text)} is not a whole number", "write one number")
        if match[2]:
            cause = f"its {label} {quoted(text)} is a range, so the first was taken"
            block.warn(cause, "change it if need be")
        return int(match[1])

    def _own_attacks(self, block: StatBlock) -> list[dict[str, Any]]:
        """Their words stay as they are written, but for the game's own numbers."""
        typed, stats = split_list(block.text("attacks")), list(self._game.rules.monster.attacks.values())
        if damage := block.text("damage"):
            typed = [f"{', '.join(typed)} ({damage})".strip()]
        attacks = with_numbers([Attack.model_construct(text=each) for each in typed], stats)
        keys = ["name", *(stat.key for stat in stats), "text"]
        return [{key: value for key in keys if (value := getattr(each, key, "")) != ""} for each in attacks]

    def _warn_of_misspelt(self, block: StatBlock) -> None:
        """A stat that is left out has its usual value, so `13 DX` must not pass for mere words."""
        for part in split_list(block.text("special")):
            found = re.fullmatch(r"\d+ ?([^\W\d]+)|([^\W\d]+):? ?\d+", part)
            label = (found[1] or found[2]).lower() if found else ""
            for stat in (stat for stat in self.own.values() if label and not block.fields.get(stat.key)):
                if label.startswith(stat.key) or nearest(label, [stat.key, stat.short_title.lower()]):
                    cause = f"{quoted(part)} was not read as its {stat.short_title}"
                    block.warn(cause, f"if it is, give `{stat.key}` that number")

    def read_monster(self, block: StatBlock) -> dict[str, Any]:
        """The monster's fields but for its name. Raises `Mistake`."""
        expects_its_own = self._game.rules.monster.stat_line and not self._is_old_school(block)
        if self.is_in_its_terms(block.fields) or expects_its_own:
            stats = (stat for stat in self.own.values() if stat.is_required or block.text(stat.key))
            numbers = {stat.key: self._number(block, stat.key, stat.short_title) for stat in stats}
            self._warn_of_misspelt(block)
            return numbers | {"attacks": self._own_attacks(block) or None}
        if not self._conversion.fields:
            cause = f"{self._game.title} has no way to convert it"
            raise Mistake(cause, "give the game's `monster` a `from_old_school`")
        if not block.text("hd"):
            raise Mistake("it has no Hit Dice", "add them, as in HD 2")
        if "ac" in self._conversion.fields and not block.text("ac") and not block.text("aac"):
            mend = "give the number yourself, if it should have one"
            block.warn("it has no armour class", mend, is_slight=True)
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
