"""A room's treasure: text, or a list in which an entry may name gear."""

import re
from collections.abc import Sequence

from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Items, Node, Null, Text
from printgen.model.counts import NUMBER
from printgen.model.gear import Gear
from printgen.model.names import did_you_mean, gear_key, name_key, nearest, plural, singulars, split_count
from printgen.model.pages import Find, Room
from printgen.support.problems import quoted

_BULLET = r"(?m)^\s*[-+*]\s+"
MOST_GUESSES = 50  # each reads every name


class Loot:
    """Reads treasure, knowing the gear that the book has something to say of."""

    def __init__(self, reader: Reader, items: Sequence[Gear], own_names: Sequence[str]) -> None:
        self._reader, self._own_names, self._guesses = reader, own_names, 0
        own = set(map(gear_key, own_names))
        self._known = {gear_key(name) for gear in items for name in (gear.name, *gear.aliases)}
        self._by_name = {
            gear_key(name): gear.name
            for gear in items
            if gear.has_numbers or gear.has_card or gear.gm_notes or gear_key(gear.name) in own
            for name in (*gear.aliases, gear.name)
        }

    def read(self, node: Node | None) -> tuple[Find, ...]:
        """Reads one room's treasure."""
        if node is None or isinstance(node, Null):
            return ()
        if isinstance(node, Items):
            return tuple(filter(None, map(self._entry, self._reader.items(node, "treasure"))))
        text = self._reader.long_text(node, "`treasure`")
        # Markdown has only bullets and semicolons for a list. Any other prose stays as it is.
        parts = re.split(_BULLET, text)[1:] if re.match(_BULLET, text) else text.split("; ")
        finds = [Find(part.strip(), self._gear_in(part)) for part in parts]
        if any(find.gear for find in finds) and not any("\n" in find.text for find in finds):
            return tuple(finds)
        return (Find(text),) if text else ()

    def _entry(self, node: Node) -> Find | None:
        text = self._reader.long_text(node, "`treasure`")
        gear = self._gear_in(text)
        if isinstance(node, Text) and not gear and self._known.isdisjoint(map(gear_key, _names(text))):
            self._warn_of_a_near_miss(node)
        return Find(text, gear) if text else None

    def _gear_in(self, entry: str) -> str:
        return next(filter(None, (self._by_name.get(gear_key(name)) for name in _names(entry))), "")

    def _warn_of_a_near_miss(self, entry: Text) -> None:
        self._guesses += 1
        if self._guesses <= MOST_GUESSES and (guess := nearest(entry, self._own_names, cutoff=0.88)):
            cause = f"{quoted(entry)} names no gear, so it is printed as plain words"
            self._reader.problems.warning(entry.at, "reference", cause, did_you_mean(entry, guess))


def for_sale(gear: Sequence[Gear], rooms: Sequence[Room]) -> tuple[Gear, ...]:
    """The game's own gear, and what the GM has priced, unless it lies in a room."""
    lying = [text for room in rooms for find in room.treasure for text in find]
    lying += (name for room in rooms for name in re.findall(r"\[\[([^\[\]|]+)", room.notes))
    words = name_key("\n".join(lying))

    def is_treasure(item: Gear) -> bool:
        return any(
            name_key(form) in words for name in (item.name, *item.aliases) for form in (name, plural(name))
        )

    return tuple(item for item in gear if item.price and (item.is_the_games or not is_treasure(item)))


def _names(entry: str) -> list[str]:
    """Returns what `the Wand`, `Wand x2` or `2 Wands` may be naming."""
    typed = entry.strip().removesuffix(".")
    if len(typed) > 300 or "[[" in typed:
        return []
    bare = re.sub(rf"(?i)^(?:an?|the|{NUMBER})\s+", "", split_count(typed.strip("*_"))[0])
    return [typed, bare, *singulars(bare)]
