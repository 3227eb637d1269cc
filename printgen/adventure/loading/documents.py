"""Finds the files that a command names, and reads them as the documents of one adventure."""

import os
import re
import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from printgen.adventure.loading.game.folder import as_shown, is_a_game
from printgen.adventure.loading.placeholders import warn_of_placeholders
from printgen.adventure.loading.syntax import yaml_tree
from printgen.adventure.loading.syntax.nodes import Keys
from printgen.games.registry import BUNDLED, CONTENT_FILES, GAME_FILE
from printgen.model.names import keyword
from printgen.support import limits
from printgen.support.files.reading import MARKDOWN, STDIN, Inputs, candidates, may_be_content, shown_name
from printgen.support.files.text_files import text_of
from printgen.support.mends import Mend
from printgen.support.problems import NOWHERE, Mistake, Position, Problems, listed, refusal

ADVENTURE, CAST = "adventure.md", "cast.yaml"  # the files of an adventure that printgen starts
PARTY = "pregens.yaml"  # of a game
_BEGIN = "begin with " + listed(f"`system: {name}`" for name in BUNDLED)
_START = Mend(_BEGIN, in_a_terminal=f"{_BEGIN}, or run `printgen init`")


_MODULES = (".txt", ".pdf", ".docx", ".odt", ".html", ".htm", ".zip")
_ROOM_WITH_A_FIELD = re.compile(
    r"(?im)^#{1,6} +(?:room |area )?-?[a-z]{0,3}-?\d.*\n(?:(?!#).*\n){0,200}?"
    r"[ *_+-]*(?:monsters|exits|treasure|allies|bystanders|to check)[*_]*:"
)
# YAML has always been read whatever its file is called.
_CONTENT_KEY = re.compile(
    rb"(?im)(?:^|[{,])\W{0,6}(?:format|system|packet|house.rules|numbers|pregens|bestiary|gear|rules|encounters"
    rb"""|corridors|gm.pages|handouts|roll.tables|generator)["']? ?:|\A(?:\xff\xfe|\xfe\xff)"""
)


@dataclass
class Documents:
    """The top-level keys of each of an adventure's files."""

    found: list[Keys] = field(default_factory=list)
    folders: dict[str | None, Path] = field(default_factory=dict)  # of each file, by its shown name
    inputs: Inputs = field(default_factory=Inputs)
    paths: Sequence[Path] = ()  # as a command would name the adventure
    game: Path | None = None  # a game's folder that was named, as an adventure's might be
    game_beside: Path | None = None  # one in which a file that was named stands
    is_only_a_game: bool = False  # so it is the game's own party and monsters that are wanted
    whole: bool = True  # false if a file could not be read, so that a name may only seem unknown

    def add(self, data: bytes, name: str, folder: Path, problems: Problems) -> None:
        """Parses one file. `folder` is where the files that it names are found."""
        self.folders[name] = folder
        if Path(name).suffix.lower() in MARKDOWN:
            from printgen.adventure.loading.syntax import markdown_tree

            documents = markdown_tree.parse(data, name, problems)
        else:
            documents = yaml_tree.parse(data, name, problems)
        warn_of_placeholders(data, name, problems)
        if documents == []:
            problems.error(Position(name, 1, 1), "empty-file", "the file is empty", _START)
        self.whole &= documents is not None
        for document in documents or ():
            if isinstance(document, Keys):
                self.found.append(document)
            else:
                problems.error(document.at, "wrong-type", "the file has no keys, such as `pregens:`", _START)


def _as_ascii(data: bytes) -> str:
    """Enough to know a file of ours by, in any encoding, so that a wrong one is refused, not passed over."""
    return text_of(data, "ascii", "ignore").replace("\0", "")


def says_it_is_ours(data: bytes, folder: Path | None = None) -> bool:
    """Whether a Markdown file's front matter has a game, or a format's number."""
    text = _as_ascii(data[:20_000])
    front = re.match(r"\s*---[ \t]*\n(.*?)(?:^---|^\.\.\.|\Z)", text, re.DOTALL | re.MULTILINE)
    setting = (
        r"""(?mi)(?:^|^\{(?:.*,)?\s*)["']?(system|format)["']?\s*:\s*["']?([^"'\n]+?)["']?\s*(?:[,}#]|$)"""
    )

    def is_a_system(value: str) -> bool:
        """A GM's notes may say `system: B/X`, so a path must plainly be one, or lead to a game."""
        if keyword(value) in map(keyword, BUNDLED) or re.match(r"\.\.?(?:[/\\]|$)", value):
            return True
        return folder is not None and os.path.lexists(folder / value / GAME_FILE)

    return any(
        value.isdecimal() if key.lower() == "format" else is_a_system(value)
        for key, value in re.findall(setting, front[1] if front else "")
    )


def is_content(path: Path, inputs: Inputs) -> bool:
    """Whether a file in an adventure's folder is part of it.

    A GM's notes and README stay out. So do the files of a game in the same folder, but for its party.
    """
    if path.name != PARTY and _games_file(path, inputs):
        return False
    try:
        return path.suffix.lower() not in MARKDOWN or says_it_is_ours(inputs.read(path), path.parent)
    except Mistake:
        return False


def content_files(folder: Path, inputs: Inputs | None = None) -> list[Path]:
    """Returns the files of the adventure in a folder, in name order."""
    return [path for path in candidates(folder) if is_content(path, inputs or Inputs())]


def _place_texts(paths: Sequence[Path], inputs: Inputs) -> None:
    """A text that has only a name is that of a file in `paths`, or else belongs in their first folder."""
    folders = [path if path.is_dir() else path.parent for path in paths]
    beside = [folder / name for folder in folders for name in inputs.texts]
    near = [*paths, *filter(Path.is_file, beside)]
    for name in [name for name in inputs.texts if folders and len(name.parts) == 1]:
        known = next((path for path in near if path.name == name.name), folders[0] / name)
        inputs.texts[known] = inputs.texts.pop(name)


def _games_file(path: Path, inputs: Inputs) -> bool:
    return path.name in (GAME_FILE, *CONTENT_FILES) and is_a_game(path.parent, inputs)


def _note_games(documents: Documents, paths: Sequence[Path]) -> None:
    for path in paths:
        if str(path) == STDIN:
            continue
        is_a_folder = os.path.isdir(path)  # noqa: PTH112
        folder = path if is_a_folder else path.parent
        if not is_a_game(folder, documents.inputs):
            continue
        if is_a_folder or path.name == GAME_FILE:
            documents.game = documents.game or as_shown(folder, like=folder)
        else:
            documents.game_beside = documents.game_beside or as_shown(folder, like=folder)


def _files(paths: Sequence[Path], inputs: Inputs, problems: Problems) -> list[Path]:
    in_memory = [path for path in inputs.texts if may_be_content(path) and not _games_file(path, inputs)]
    files: dict[Path, Path] = {}
    for path in (*paths, *in_memory):
        inputs.note(path)
        try:
            inside = [] if path.name == GAME_FILE and _games_file(path, inputs) else [path]
            if str(path) != STDIN and path.is_dir():
                joining = (path / each.name for each in in_memory if each.parent.resolve() == path.resolve())
                inside = sorted({*content_files(path, inputs), *joining})
            files.update({file.resolve(): file for file in inside if file.resolve() not in files})
        except (OSError, RuntimeError) as error:
            problems.error(Position(str(path)), "no-file", f"this cannot be opened ({error})", "name another")
            continue
        if not inside and path.is_dir() and not is_a_game(path, inputs):
            mend = Mend(
                "put the settings back, from the History if need be",
                in_a_terminal="name an adventure, pass `--system` for a game's own content, "
                "or run `printgen init`",
            )
            cause = "this folder has no .yaml or .yml file, and no .md with a `system` at its top"
            problems.error(Position(str(path)), "no-file", cause, mend)
    if len(files) > limits.FILES:
        cause = f"there are over {limits.FILES} files"
        raise refusal(NOWHERE, "limit", cause, "name only the adventure's own")
    return list(files.values())


def _refuse_a_module(file: Path, inputs: Inputs) -> None:
    if file.suffix.lower() in _MODULES and not _CONTENT_KEY.search(inputs.read(file, limits.MODULE_BYTES)):
        typed = shlex.quote(str(file))
        mend = Mend(
            "import it",
            in_a_terminal=f"turn it into an adventure with `printgen import {typed} --as adventure"
            " --system S -o DIR`",
        )
        raise Mistake("this is not printgen's own YAML or Markdown", mend, "wrong-type")


def _warn_of_rooms_left_out(folder: Path, read: Sequence[Path], inputs: Inputs, problems: Problems) -> None:
    """A GM's notes stay out in silence, but not what looks like more of the adventure."""
    for path in candidates(folder):
        if path in read or path.suffix.lower() not in MARKDOWN:
            continue
        with suppress(Mistake):
            if _ROOM_WITH_A_FIELD.search(_as_ascii(inputs.read(path))):
                cause = "this file has rooms, but no settings at its top, so it is not part of the adventure"
                mend = "to include it, start it with three lines: `---`, `format: 1` and `---`"
                problems.warning(Position(str(path), 1, 1), "left-out", cause, mend)


def read_documents(paths: Sequence[Path], inputs: Inputs, problems: Problems) -> Documents:
    """Parses all of an adventure's files. Texts that stand in for files are read in their place."""
    _place_texts(paths, inputs)
    documents, files = Documents(inputs=inputs), _files(paths, inputs, problems)
    _note_games(documents, [*paths, *inputs.texts])
    if documents.game and all(file.name == PARTY and _games_file(file, inputs) for file in files):
        documents.is_only_a_game, files = True, []
    for folder in filter(os.path.isdir, paths):
        _warn_of_rooms_left_out(folder, files, inputs, problems)
    for file in files:
        try:
            _refuse_a_module(file, inputs)
            documents.add(inputs.read(file), shown_name(file), file.parent.resolve(), problems)
        except Mistake as mistake:
            documents.whole = False
            line = 1 if mistake.code == "limit" else None
            problems.mistake(Position(shown_name(file), line, line), mistake)
    return documents
