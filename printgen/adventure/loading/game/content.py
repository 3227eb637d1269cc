"""What stands beside a `game.yaml`: its gear, bestiary, rules text, generator and party."""

from collections.abc import Callable, Collection
from functools import cached_property, partial
from pathlib import Path

from printgen.adventure.loading.entries.catalogue import Catalogue
from printgen.adventure.loading.entries.classics import Classics
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.game.braces import with_braces_filled
from printgen.adventure.loading.game.folder import parsed, read_game, read_inside
from printgen.adventure.loading.sections import Sections
from printgen.adventure.loading.syntax.nodes import Items, Keys, Node, Null
from printgen.games.formulas.terms import Scope
from printgen.games.game import Game
from printgen.games.registry import GAME_FILE
from printgen.model.gear import Gear
from printgen.model.names import gear_key, keyword, split_list
from printgen.model.pages import Rule
from printgen.support import bundled

# Names, hooks and bonds, for a game that has none of its own.
PLAIN_LISTS = bundled.CONTENT / "generator.yaml"


def _without(node: Node, keys: Collection[str]) -> Node:
    if isinstance(node, Keys):
        kept = {key: _without(value, keys) for key, value in node.items() if keyword(key) not in keys}
        return Keys(node.at, **kept)
    if isinstance(node, Items):
        return Items(node.at, (_without(item, keys) for item in node))
    return node


class GameContent:
    """A game's entries lie over those of the game that it is based on, as an adventure's lie over both."""

    def __init__(self, reader: Reader, game: Game) -> None:
        self._reader, self._game = reader, game
        self.own_documents: list[Node] = []  # those of a GM's game, as far as they have been read
        if not game.is_bundled:
            path = game.folders[-1] / GAME_FILE
            self.own_documents += parsed(read_inside(path, reader.inputs), path).documents or ()

    def documents(self, folder: Path, name: str) -> list[Keys]:
        """Reads one of a game's files, if it is there. Raises `ProblemError`."""
        reader, path = self._reader, folder / f"{name}.yaml"
        reader.inputs.note(path)
        if not reader.inputs.has(path):
            return []
        documents, said = parsed(read_inside(path, reader.inputs), path)
        reader.problems.extend(said)
        reader.game_files[str(path)] = folder.resolve()
        found = []
        for document in documents or ():
            if folder in self._game.folders[:-1] and self._taken_out:
                document = _without(document, self._taken_out)
            if isinstance(document, Keys):
                found.append(document)
            else:
                reader.problems.error(
                    document.at, "wrong-type", "the file has no keys", f"begin with `{name}:`"
                )
        if not folder.is_relative_to(bundled.CONTENT):
            self.own_documents += found
        return found

    @cached_property
    def _taken_out(self) -> set[str]:
        """The keys that inherited content may have, and that this game has done away with."""

        def keys_of(game: Game) -> set[str]:
            pregen, monster = game.rules.pregen, game.rules.monster
            keys = {*pregen.stats, *pregen.lists, *monster.stats, *monster.lists, *monster.attacks}
            return keys | {"favours"} if pregen.share else keys

        base = read_game(self._game.folders[0], self._reader.problems, self._reader.inputs)
        return keys_of(base) - keys_of(self._game)

    def _layers(self, name: str) -> list[Sections]:
        return [
            Sections(self._reader, self.documents(folder, name), only=name) for folder in self._game.folders
        ]

    def _entries(self, name: str, catalogue: Callable[..., Catalogue], numbers: Scope) -> list[Node]:
        """`catalogue` lays some entries over others."""
        records: list[Keys] = []
        for layer in self._layers(name):
            typed = layer.entries(name, None if name == "rules" else split_list)
            records = list(filter(None, catalogue(bundled=records, own=typed).everything()))
        return [with_braces_filled(record, self._game, numbers, self._reader.problems) for record in records]

    def gear(self) -> list[Node]:
        """Returns the game's gear, as nodes."""
        catalogue = partial(Catalogue, self._reader, Gear, fold=gear_key)
        return self._entries("gear", catalogue, self._game.numbers)

    def bestiary(self) -> list[Node]:
        """Returns the game's monsters, as nodes."""
        catalogue = partial(Catalogue, self._reader, self._game.monster, spares=Classics(self._game))
        return self._entries("bestiary", catalogue, self._game.numbers)

    def rules(self, numbers: Scope) -> list[Node]:
        """Returns the game's rules text, with these numbers in it."""
        return self._entries("rules", partial(Catalogue, self._reader, Rule, key="id"), numbers)

    @cached_property
    def generators(self) -> list[list[Node]]:
        """Each layer's lists, the lowest first."""
        return [layer.nodes["generator"] for layer in self._layers("generator")]

    def words(self) -> list[Node]:
        """Returns the `words` of each layer's `game.yaml`, the lowest first."""
        paths = (folder / GAME_FILE for folder in self._game.folders)
        roots = (parsed(read_inside(path, self._reader.inputs), path).documents or () for path in paths)
        pairs = (pair for each in roots for root in each if isinstance(root, Keys) for pair in root.items())
        return [node for key, node in pairs if keyword(key) == "words" and not isinstance(node, Null)]

    def plain_lists(self) -> list[Node]:
        """Returns the names, hooks and bonds that serve any game."""
        return Sections(self._reader, self.documents(PLAIN_LISTS.parent, PLAIN_LISTS.stem)).nodes["generator"]

    def has_list(self, key: str) -> bool:
        """Whether the game's generator has words of that kind, so that a pregen may be asked for some."""
        nodes = (node for layer in self.generators for node in layer if isinstance(node, Keys))
        return any(keyword(typed) == keyword(key) for node in nodes for typed in node)
