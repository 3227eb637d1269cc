"""The old-school creatures that every game has. Their numbers are converted when one is named."""

import csv
from collections.abc import Iterator, Mapping
from functools import cache

from printgen.adventure.loading.syntax.nodes import Keys, as_record
from printgen.games.game import Game
from printgen.games.old_school.conversion import Conversion
from printgen.games.old_school.stat_block import StatBlock
from printgen.model.creatures import Monster
from printgen.model.names import name_key
from printgen.support import bundled
from printgen.support.problems import Position

FILE = bundled.CONTENT / "classics.csv"
_WORDS = ("name", "icon", "tagline", "wants", "trick")


@cache
def _rows() -> dict[str, tuple[int, dict[str, str]]]:
    rows = csv.DictReader(FILE.read_text("utf-8").splitlines())
    return {name_key(row["name"]): (line, row) for line, row in enumerate(rows, 2)}


class Classics(Mapping[str, Keys]):
    """Gives each creature's entry in one game, by the key of its name."""

    def __init__(self, game: Game) -> None:
        self._rules, self._conversion = game.rules.monster, Conversion(game)
        self._rows = _rows() if self._rules.from_old_school else {}
        self._entries: dict[str, Keys] = {}

    def __getitem__(self, key: str) -> Keys:
        line, row = self._rows[key]
        if key not in self._entries:
            numbers = self._conversion.monster(
                StatBlock(row["name"], row | {"damage": row["damage"] or "0"}, "bfrpg")
            )
            # It has no words for its attack, so that is kept only for a number of its own.
            if attacks := [each for each in numbers.pop("attacks") or () if each.keys() - {"name", "text"}]:
                numbers["attacks"] = attacks
            rulings = self._conversion.rulings(row["trick"], numbers)
            fields = {**{word: row[word] for word in _WORDS}, **numbers, "rulings": rulings}
            record = self._entries[key] = as_record(fields, Position(str(FILE), line, 1))
            # If a number is one that the game does not allow, it is the formula that is to blame.
            for name, formula in self._rules.from_old_school.items():
                record[self._rules.stats[name].key].at = formula.source.at
        return self._entries[key]

    def with_own_rulings(self, monster: Monster) -> Monster:
        """One that is based on a classic may have other numbers or words than its rulings were for."""
        if not (monster.based_on and monster.source.of("rulings").file == str(FILE)):
            return monster
        numbers = {key: value for key, value in monster if value is not None}
        return monster.model_copy(update={"rulings": tuple(self._conversion.rulings(monster.trick, numbers))})

    def __contains__(self, key: object) -> bool:
        return key in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)
