"""A game's folder: finding it from what `system` says, and reading it. Nothing outside it is ever read."""

import os
import re
from functools import lru_cache, partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from printgen.adventure.loading.game.blame import blamed
from printgen.adventure.loading.game.clauses import ClauseReader, cut_formulas
from printgen.adventure.loading.syntax import yaml_tree
from printgen.adventure.loading.syntax.nodes import Keys, Node, Null
from printgen.games.definition import Definition
from printgen.games.game import Game
from printgen.games.registry import BUNDLED, GAME_FILE
from printgen.games.vetting import vet, vet_limits
from printgen.model.fields import choose, scalar
from printgen.model.names import keyword, nearest
from printgen.support.files.reading import Inputs
from printgen.support.mends import replacing
from printgen.support.problems import (
    NOWHERE,
    Mistake,
    Position,
    Problem,
    ProblemError,
    Problems,
    listed,
    quoted,
    refusing,
)
from printgen.version import FORMAT


class Parsed(NamedTuple):
    """One file's documents, or None if it cannot be read; and what was said of it."""

    documents: list[Node] | None
    problems: tuple[Problem, ...]


@lru_cache(maxsize=32)
def parsed(data: bytes, path: Path) -> Parsed:
    """Parses a game's file. The editor loads a game again at every key, so its files are parsed once."""
    problems = Problems()
    return Parsed(yaml_tree.parse(data, str(path), problems), tuple(problems))


def read_inside(path: Path, inputs: Inputs) -> bytes:
    """A game's file. Raises `ProblemError`."""
    with refusing(Position(str(path), 1, 1)):
        return inputs.read(path, within=path.parent.resolve())


def _value_of(document: Node, key: str) -> Node | None:
    values = document.items() if isinstance(document, Keys) else ()
    return next((node for typed, node in values if keyword(typed) == key), None)


def is_a_game(folder: Path, inputs: Inputs) -> bool:
    """Whether the folder is a game's. A `game.yaml` with no key `game` is just some adventure's file."""
    path = folder / GAME_FILE
    inputs.note(path)
    if not inputs.has(path):
        return False
    try:
        data = inputs.read(path, within=folder.resolve())
    except Mistake:
        return False
    documents = parsed(data, path).documents
    if documents is None:
        return bool(re.search(rb"(?im)^\W{0,4}game\W? *:", data.replace(b"\0", b"")))
    return any(_value_of(document, "game") is not None for document in documents)


def as_shown(folder: Path, like: Path) -> Path:
    """Returns a game's folder as messages name it.

    Messages name a game's files from the current folder, if that is how the GM named theirs.
    """
    real = Path(os.path.realpath(folder))
    if bundled := next((each for each in BUNDLED.values() if each == real), None):
        return bundled
    if like.is_absolute() or real.anchor != Path.cwd().anchor:
        return real
    return Path(os.path.relpath(real))


def find_game(system: object, beside: Path, inputs: Inputs) -> Path:
    """The folder that `system` names, from `beside`. Raises `Mistake`, whose cause follows the key."""
    typed = scalar(system, "a game's name or folder").strip()
    if name := next((name for name in BUNDLED if keyword(name) == keyword(typed)), None):
        return BUNDLED[name]
    # On Windows, merely looking at \\server\share would call on that server.
    if len(PureWindowsPath(typed).drive) > 2 or "://" in typed or not typed.isprintable():
        raise Mistake(f"cannot be {quoted(typed)}", "copy the game's folder in beside this, and name that")
    path = beside / typed.replace("\\", "/")
    folder = as_shown(path.parent if path.name == GAME_FILE else path, like=path)
    if is_a_game(folder, inputs):
        return folder
    if os.path.isdir(folder):  # noqa: PTH112
        cause = f"names a folder with no game in it: {quoted(typed)}"
        raise Mistake(
            cause, f"give it a {GAME_FILE} of its own, with a line such as `game: my-game`", "no-file"
        )
    near = [f"./{each.parent.name}" for each in beside.glob(f"*/{GAME_FILE}")]
    guess = nearest(typed, [*BUNDLED, *near])
    if re.search(r"[/\\]", typed):
        mend = "give the path of the game's folder, from beside this file"
        raise Mistake(
            f"names no folder: {quoted(typed)}", replacing(typed, guess) if guess else mend, "no-file"
        )
    choices = f"use {listed([*BUNDLED, 'the path of a game’s folder'])}"
    raise Mistake(f"cannot be {quoted(typed)}", replacing(typed, guess) if guess else choices)


def _root(data: bytes, path: Path, problems: Problems) -> Keys:
    documents, said = parsed(data, path)
    problems.extend(said)
    problems.stop_on_error()
    assert documents, "it has the key `game`"
    root, *others = documents
    if others or not isinstance(root, Keys):
        problems.error(others[0].at, "syntax", "a second document starts here", "take out the `---` above it")
    for text in cut_formulas(root):
        cause = f"YAML has cut this formula off at its comma, leaving {quoted(text)}"
        problems.error(text.at, "formula", cause, "put the whole formula in quotes")
    version = _value_of(root, "format")
    if isinstance(version, str) and version.isdecimal() and (len(version) > 9 or int(version) > FORMAT):
        cause = f"this game is in format {version[:20]}, and this version reads up to {FORMAT}"
        problems.error(version.at, "format", cause, "upgrade printgen")
    problems.stop_on_error()
    assert isinstance(root, Keys)
    return root


@lru_cache(maxsize=16)
def _game(data: bytes, folder: Path) -> tuple[Game | None, tuple[Problem, ...]]:
    problems = Problems()
    with problems.gathering():
        layers, folders = [_root(data, folder / GAME_FILE, problems)], [folder]
        if (based_on := _value_of(layers[0], "based_on")) and not isinstance(based_on, Null):
            with problems.catching(based_on.at, "`based_on`"):
                base = BUNDLED[choose(based_on, list(BUNDLED))]
                beneath = _root((base / GAME_FILE).read_bytes(), base / GAME_FILE, problems)
                if _value_of(layers[0], "credit") is not None:
                    # Its own credit is for every piece.
                    beneath = Keys(
                        beneath.at, **{key: beneath[key] for key in beneath if key != "long_credit"}
                    )
                layers, folders = [beneath, *layers], [base, *folders]
            problems.stop_on_error()
        with problems.revising(partial(blamed, changes=layers[1:])):
            rules = ClauseReader(problems).clause(Definition, layers)
            problems.stop_on_error()
            assert rules
            vet(rules, problems)
            problems.stop_on_error()
            game = Game(rules, tuple(folders))
            vet_limits(game, problems)
        return game, tuple(problems)
    return None, tuple(problems)


def read_game(folder: Path, problems: Problems, inputs: Inputs) -> Game:
    """The game as it is written. Raises `ProblemError`."""
    game, said = _game(read_inside(folder / GAME_FILE, inputs), folder)
    problems.extend(said)
    if game is None:
        raise ProblemError(problems)
    return game


def asked_for(system: str, inputs: Inputs) -> Path:
    """The folder that `--system` names. Raises `ProblemError`."""
    with refusing(NOWHERE, "the system"):
        return find_game(system, Path(), inputs)


def game_named(system: str, problems: Problems | None = None, inputs: Inputs | None = None) -> Game:
    """Reads the game that `--system` names. Raises `ProblemError`."""
    inputs = inputs or Inputs()
    return read_game(asked_for(system, inputs), problems or Problems(), inputs)
