"""An old-school monster, save or trap in one game's terms, by its `from_old_school` and its `rulings`."""

import re
from collections.abc import Mapping
from typing import Any

from printgen.games.formulas.terms import Scope, Value
from printgen.games.game import Game
from printgen.games.old_school import hazards
from printgen.games.old_school.armour_class import BARE, UnknownScale, read_armour_class
from printgen.games.old_school.attacks import heaviest_blow, read_attacks
from printgen.games.old_school.hit_dice import whole_dice
from printgen.games.old_school.stat_block import StatBlock
from printgen.support.mends import Fix, Mend
from printgen.support.problems import Mistake, quoted

# Each name that a formula has for an old-school monster, and the fields of its stat block that give it.
OLD_SCHOOL_NUMBERS = {
    "hit_dice": ("hd",),
    "runt": ("hd",),
    "giant": ("hd",),
    "armour_class": ("ac", "aac"),
    "morale": ("morale",),
    "damage": ("attacks", "damage"),
}
RULINGS = ("save", *hazards.SAVES, "damage", "drain")
# What is taken where a stat block lacks a number that the game cannot do without.
_USUAL = {"armour_class": ("armour class", BARE), "morale": ("morale", 7), "damage": ("damage", 3)}
# "Hill Giant" and "Giant, Hill" are giants; "Giant Shrew" and "Shrew, Giant" are not.
_GIANT = re.compile(r"(?:^|(?<!,)\s)giant(?:ess)?(?:e?s)?(?:\s?\(.*\))?$|^giants?,\s", re.IGNORECASE)


def _morale(block: StatBlock) -> int | None:
    text = block.text("morale")
    match = re.match(r"(\d{1,4})(?:\.0+)?(?![.,]?\d)(\s?(?:-|to)\s?\d)?", text)
    if match and 2 <= int(match[1]) <= 12:
        if match[2]:
            cause = f"its morale {quoted(text)} is a range, so the lowest was taken"
            block.warn(cause, "change it if need be", is_slight=True)
        return int(match[1])
    if not re.fullmatch(r"n/?a|none|nil|-*", text, re.IGNORECASE):
        cause = f"its morale {quoted(text)} is not from 2 to 12, so it was left out"
        block.warn(cause, "give the number yourself", is_slight=True)
    return None


class Conversion:
    """Reads only the fields that the game has a use for, so no other can be a problem."""

    def __init__(self, game: Game) -> None:
        self._game, self._rules = game, game.rules.monster
        formulas = [each.is_ for each in self._rules.from_old_school.values()]
        formulas += filter(None, (stat.from_old_school for stat in self._rules.attacks.values()))
        self._used = {name for formula in formulas for name in formula.names}
        if formulas:
            self._used.add("hit_dice")  # they are what marks a monster

    @property
    def fields(self) -> tuple[str, ...]:
        """The fields of a stat block that the game has a use for."""
        used = (fields for name, fields in OLD_SCHOOL_NUMBERS.items() if name in self._used)
        return tuple(dict.fromkeys(field for fields in used for field in fields))

    def _numbers_in(self, block: StatBlock) -> dict[str, Value]:
        """Raises `Mistake`."""
        numbers: dict[str, Value] = dict.fromkeys(OLD_SCHOOL_NUMBERS)
        if dice := block.text("hd"):
            numbers["hit_dice"], numbers["runt"] = whole_dice(block), bool(re.match(r"1\s?-\s?1\b", dice))
        numbers["giant"] = bool(_GIANT.search(block.name))
        if "armour_class" in self._used and (block.text("ac") or block.text("aac")):
            try:
                numbers["armour_class"] = read_armour_class(block)
            except UnknownScale as unknown:
                raise self._ask_the_scale(numbers, *unknown.args) from None
        if "morale" in self._used:
            numbers["morale"] = _morale(block)
        if blows := f"{block.text('attacks')} {block.text('damage')}".strip():
            numbers["damage"] = int(heaviest_blow(blows))
        return numbers

    def _ask_the_scale(self, numbers: Scope, by_scale: Mapping[str, int], typed: int) -> Mistake:
        """The choices are put in the game's own terms."""
        conversions = self._rules.from_old_school
        name = next((name for name, each in conversions.items() if "armour_class" in each.is_.names), "")
        gives, whose = list(by_scale), ""
        if name:
            stats = {
                scale: self._stats({**numbers, "armour_class": each}) for scale, each in by_scale.items()
            }
            gives = [f"{scale} gives {stats[scale][name]}" for scale in by_scale]
            whose = f"for {self._rules.stats[name].title}, "
        mend = Mend(
            f"say which: {whose}{', '.join(gives)}",
            in_a_terminal=f"say which: {whose}--ac {', --ac '.join(gives)}",
            fixes=(Fix("import-with", "ac"),),
        )
        return Mistake(f"AC {typed} could be on any scale", mend, "ac-scale")

    def _stats(self, numbers: Scope) -> dict[str, int | None]:
        scope = {**self._game.numbers, **numbers}
        return {
            name: self._game.number(each.is_, scope) for name, each in self._rules.from_old_school.items()
        }

    def _with_what_is_needed(self, numbers: dict[str, Value], block: StatBlock) -> dict[str, Value]:
        """Fills a gap that would leave the monster without a stat that it must have, and says so."""
        stats = self._stats(numbers)
        for name, conversion in self._rules.from_old_school.items():
            if stats[name] is None and self._rules.stats[name].is_required and block.text("hd"):
                for lacking in conversion.is_.names:
                    if lacking not in _USUAL or numbers[lacking] is not None:
                        continue
                    words, numbers[lacking] = _USUAL[lacking]
                    cause = f"its {words} is not known, so {numbers[lacking]} was taken"
                    mend = f"change its `{conversion.key}` if need be"
                    block.warn(cause, mend, is_slight=lacking == "morale")
        return numbers

    def monster(self, block: StatBlock) -> dict[str, Any]:
        """Its fields but for its name. One that is None is best left unsaid. Raises `Mistake`."""
        game, rules = self._game, self._rules
        numbers = self._with_what_is_needed(self._numbers_in(block), block)
        stats = self._stats(numbers)
        values = game.monster_values(stats)
        attacks = []
        for attack in read_attacks(block.text("attacks"), block.text("damage")):
            scope, its_own = {**game.numbers, **numbers, "damage": int(attack.blow)}, {}
            for name, stat in rules.attacks.items():
                number = game.number(stat.from_old_school, scope)
                if number not in (None, values[f"attack.{name}"]):
                    its_own[stat.key] = number
            if attack.words or its_own:
                attacks.append({**attack.words, **its_own})
        fields: dict[str, Any] = {}
        for name, number in stats.items():
            is_usual = number == game.fixed(rules.stats[name].default, rules)
            fields[rules.stats[name].key] = None if is_usual else number
        return fields | {"attacks": attacks or None}

    def fields_behind(self, key: str) -> list[str]:
        """The fields of a stat block that go into one of a monster's."""
        formulas = (each.is_ for each in self._rules.from_old_school.values() if each.key == key)
        names = [name for formula in formulas for name in formula.names]
        if key == "attacks" and "damage" in self._used:
            names = ["damage"]
        return [field for name in names for field in OLD_SCHOOL_NUMBERS.get(name, ())]

    def for_hit_dice(self, dice: str) -> dict[str, int]:
        """The stats that follow from Hit Dice alone."""
        stats = self._stats(self._numbers_in(StatBlock("", {"hd": dice})))
        return {self._rules.stats[name].key: number for name, number in stats.items() if number is not None}

    def rulings(self, text: str, monster: Mapping[str, Any] | None) -> list[str]:
        """What the text's saves and damage come to. `monster` has the fields of the one that causes them."""
        game, rulings = self._game, self._game.rules.rulings
        if not rulings:
            return []
        stats = {name: (monster or {}).get(stat.key) for name, stat in self._rules.stats.items()}
        scope = game.monster_values(stats)
        asked = [
            (hazards.save_label(kind), rulings.get(kind) if kind in hazards.SAVES else None, "save", scope)
            for kind in hazards.saves_in(text)
        ]
        for dice in hazards.damage_in(text):
            asked.append((f"{dice} damage", None, "damage", {**scope, "damage": int(heaviest_blow(dice))}))
        if hazards.DRAINS.search(text):
            asked.append(("A drained level", None, "drain", scope))
        found = []
        for label, own, general, values in asked:
            if words := game.first_said(filter(None, [own, rulings.get(general)]), values):
                found.append(f"{label}: {words.removesuffix('.')}.")
        return found
