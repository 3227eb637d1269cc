"""The monsters of one adventure."""

from collections.abc import Iterable

from printgen.adventure.loading.entries.catalogue import Catalogue
from printgen.adventure.loading.entries.classics import Classics
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node
from printgen.games.game import Game
from printgen.model.creatures import Monster
from printgen.model.names import name_key, nearest, singulars
from printgen.support.problems import Mistake, Position, Problems


class Bestiary:
    """The adventure's own monsters, joined by each bundled one that a room names."""

    def __init__(
        self,
        reader: Reader,
        game: Game,
        bundled: Iterable[Node],
        own: Iterable[Node],
        whole: bool,
    ) -> None:
        model = game.monster
        self._reader, self._model, self._whole = reader, model, whole
        self._classics = Classics(game)
        self._catalogue = Catalogue(reader, model, bundled, own, spares=self._classics)
        self._monsters: dict[str, Monster | None] = {}
        for record in self._catalogue.own():
            if record is not None and list(record) == ["name"] and (name := record.text("name")):
                self._catalogue.report_unknown(name, record.at)
            elif monster := self._entry(record):
                self._monsters[name_key(monster.name)] = monster

    def _entry(self, record: Keys | None) -> Monster | None:
        monster = self._reader.entry(self._model, record)
        return monster and self._classics.with_own_rulings(monster)

    @property
    def monsters(self) -> tuple[Monster, ...]:
        """Those that are listed, or have been named so far."""
        return tuple(filter(None, self._monsters.values()))

    def knows(self, name: str) -> bool:
        """Whether that is a monster's name, or its plural."""
        return self._catalogue.knows(self.singular(name))

    def is_singular(self, name: str) -> bool:
        """Whether that is a monster's very name."""
        return self._catalogue.knows(name)

    def has_one_like(self, name: str) -> bool:
        """Whether that is a slip for a name with brackets: `Orc (longswrd)` is no orc with a note."""
        variants = [monster.name for monster in self.monsters if "(" in monster.name]
        return nearest(name, variants, cutoff=0.88) is not None

    def has_one_spelt_like(self, name: str) -> bool:
        """Whether that could be a misspelling of a monster."""
        return any(self._catalogue.suggestion(each, cutoff=0.8) for each in (name, *singulars(name)))

    def unknown(self, name: str) -> Mistake:
        """Returns the mistake of naming no monster, with any guess."""
        return self._catalogue.unknown(name)

    def singular(self, name: str) -> str:
        """Returns the name of one of them."""
        known = list(filter(self._catalogue.knows, (name, *singulars(name))))
        # `Pixies` are the GM's Pixy, and not our Pixie.
        return min(known, key=self._catalogue.is_spare, default=name)

    def named(self, name: str, at: Position) -> Monster | None:
        """Returns that monster, which joins the cast; or None, once the name is reported."""
        name = self.singular(name)
        if not self.knows(name):
            # It may be in the file that could not be read.
            if self._whole:
                self._catalogue.report_unknown(name, at)
            return None
        if name_key(name) not in self._monsters:
            record = self._catalogue.find(name)
            is_bare_typo = record is not None and list(record) == ["name"]
            monster = None if is_bare_typo else self._entry(record)
            self._monsters[name_key(name)] = monster
        return self._monsters[name_key(name)]


def classic_monsters(game: Game, problems: Problems) -> tuple[Monster, ...]:
    """Each of the classics that the game can have. The first that it cannot is a warning."""
    found, monsters = Problems(), []
    reader = Reader(found, {})
    for record in Classics(game).values():
        if monster := reader.entry(game.monster, record):
            monsters.append(monster)
        elif reader.problems is found:
            for problem in found:
                cause, mend = problem.cause_and_mend()
                at = Position(problem.file, problem.line, problem.column)
                cause = f"this cannot convert every old-school monster: of the {record['name']}, {cause}"
                problems.warning(at, problem.code, cause, f"{mend}, with `min` and `max` in the formula")
            reader.problems = Problems()
    return tuple(monsters)
