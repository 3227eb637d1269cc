"""Which game an adventure is for. Its files, its folder and the flags must agree."""

from pathlib import Path

from printgen.adventure.loading.documents import Documents
from printgen.adventure.loading.game.folder import find_game, read_game
from printgen.adventure.loading.sections import Sections
from printgen.games.game import Game
from printgen.games.registry import BUNDLED
from printgen.support.mends import Mend
from printgen.support.problems import NOWHERE, Position, ProblemError, Problems, listed


def _called(folder: Path) -> str:
    return folder.name if folder in BUNDLED.values() else f"the game in {folder.resolve().name}"


def chosen_game(documents: Documents, own: Sections, asked: Path | None, problems: Problems) -> Game:
    """Reads the game, as it is written. Raises `ProblemError`."""
    claims: list[tuple[Path, Position]] = [(folder, NOWHERE) for folder in (asked, documents.game) if folder]
    # A game's own files belong to it wherever it is copied, whatever they say.
    nodes = [] if documents.is_only_a_game else own.nodes["system"]
    for node in nodes:
        with problems.catching(node.at, "`system`"):
            claims.append((find_game(node, Path(node.at.file or "").parent, documents.inputs), node.at))
    if not claims and not nodes and documents.game_beside:
        claims.append((documents.game_beside, NOWHERE))
    if not claims:
        if not nodes and documents.whole and own.start.file:
            words = f"add {listed(f'`system: {name}`' for name in BUNDLED)}"
            mend = Mend(words, in_a_terminal=f"{words}, or pass --system")
            problems.error(own.start, "no-system", "no file says which game this is", mend)
        raise ProblemError(problems)
    chosen, by = claims[0]
    for folder, at in claims:
        if folder.resolve() != chosen.resolve():
            other = f"{_called(chosen)} was asked for"
            if by.file:
                other = f"{by.file}:{by.line} says {_called(chosen)}"
            cause = f"this {'file' if at.file else 'folder'} is for {_called(folder)}, but {other}"
            problems.error(at, "mixed-systems", cause, "keep each game's files apart")
            raise ProblemError(problems)
    return read_game(chosen, problems, documents.inputs)
