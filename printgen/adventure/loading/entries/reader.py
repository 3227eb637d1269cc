"""Validates nodes as entries, and reports every mistake at its place in the file."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar
from urllib.parse import unquote

from pydantic import ValidationError

from printgen.adventure.loading.entries.handed_out import without_asides
from printgen.adventure.loading.syntax.nodes import Items, Keys, Node, Null, Text
from printgen.model.entry import Each, Entry, One, Source
from printgen.model.fields import FLAG, LINE, NAME, PROSE, REMARK_LIST, SECTION, SENTENCE_LIST
from printgen.model.names import did_you_mean, keyword, nearest
from printgen.support import limits
from printgen.support.files.reading import MARKDOWN, Inputs, as_on_the_disk
from printgen.support.fonts import FontFile
from printgen.support.mends import Mend, replacing
from printgen.support.pictures.opening import open_picture
from printgen.support.pictures.picture import KINDS, Picture, read_width
from printgen.support.problems import Mistake, Position, Problems, listed, quoted, said_of
from printgen.support.prose.markdown import examine, plain_words

E = TypeVar("E", bound=Entry)
LONGEST_QUESTION = 400  # letters, in a warning

# Words that people bring from other games, and the key that each most likely means.
_MEANT = {
    "monsters": "bestiary",
    "creatures": "bestiary",
    "characters": "pregens",
    "party": "pregens",
    "equipment": "gear",
    "inventory": "gear",
    "items": "gear",
    "qty": "count",
    "quantity": "count",
    "description": "notes",
    "picture": "image",
    "website": "url",
    "link": "url",
    "uses": "charges",
    "loot": "treasure",
    "name": "title",
    "title": "name",
}


@cache
def keys_of(model: type[Entry]) -> tuple[str, ...]:
    """Returns the keys that a file may give such an entry."""
    return tuple(field.alias or name for name, field in model.model_fields.items() if not field.exclude)


@cache
def _nested(model: type[Entry]) -> dict[str, Each]:
    marks = ((name, mark) for name, field in model.model_fields.items() for mark in field.metadata)
    return {name: mark for name, mark in marks if isinstance(mark, Each)}


@cache
def _flags(model: type[Entry]) -> frozenset[str]:
    return frozenset(name for name, field in model.model_fields.items() if FLAG in field.metadata)


@cache
def _worded(model: type[Entry]) -> dict[str, bool]:
    """The keys that hold words, and whether each may be Markdown."""
    return {
        field.alias or name: NAME not in field.metadata
        for name, field in model.model_fields.items()
        if any(mark in field.metadata for mark in (NAME, LINE, PROSE, SECTION, SENTENCE_LIST, REMARK_LIST))
    }


def _in_order(at: Position) -> tuple[str, int] | tuple[()]:
    return (at.file, at.line or 0) if at.file and at.file.lower().endswith(MARKDOWN) else ()


class Reader:
    """Reads the entries of one adventure, and the files that they name."""

    def __init__(
        self, problems: Problems, folders: Mapping[str | None, Path], inputs: Inputs | None = None
    ) -> None:
        self.problems, self.folders = problems, folders
        self.inputs = inputs or Inputs()
        self.fonts: list[FontFile] = []  # the GM's own, once the stylesheet is read
        self._pictures: dict[Path, Picture] = {}
        self.tables: dict[str, Text] = {}  # the header of each table in long text, by its name in the markup
        self.references: list[Text] = []
        self.illustrations: dict[tuple[str, str], Picture] = {}
        self.game_files: dict[str | None, Path] = {}  # the folder of each, by its shown name
        self._misspelt: set[tuple[Position, str]] = set()

    def items(
        self, node: Node | None, key: str, split: Callable[[str], list[str]] | None = None
    ) -> list[Node]:
        """A list's items. Empty ones are dropped, and a single entry stands for a list of one."""
        if node is None or isinstance(node, Null):
            return []
        if isinstance(node, Text):
            return [Text(item, node.at) for item in split(node)] if split else [node]
        if isinstance(node, Keys):
            return [node] if node else []
        if len(node) > limits.ENTRIES:
            cause = f"`{key}` has {len(node):,} entries"
            self.problems.error(node.at, "limit", cause, f"keep it to {limits.ENTRIES:,}")
            return []
        return [item for item in node if not isinstance(item, Null) and item != ""]

    def record(self, model: type[Entry], node: Node, bare: str | None = None) -> Keys | None:
        """An entry's fields under their proper keys."""
        if isinstance(node, Text) and bare:
            return Keys(node.at, **{bare: node})
        if not isinstance(node, Keys):
            found = quoted(node) if isinstance(node, Text) else "a list"
            mend = f"write each as `key: value`, with keys such as {listed(keys_of(model)[:3], 'and')}"
            cause = f"this {model.noun} must have keys, not be {found}"
            self.problems.error(node.at, "wrong-type", cause, mend)
            return None
        return self.known_keys(node, keys_of(model), model.noun, model.synonyms)

    def known_keys(
        self, node: Keys, known: Collection[str], noun: str, synonyms: Mapping[str, str] = {}
    ) -> Keys:
        """The node's values under the keys that we know, however those were spelt. The rest are errors."""
        record = Keys(node.at)
        for typed, value in node.items():
            key = keyword(str(typed))
            if key not in known:  # a game may spell its own keys either way
                key = next((each for each in known if keyword(each) == key), key)
            if key in record:
                cause = f"`{key}` is given twice (first on line {record[key].at.line})"
                self.problems.error(node.place_of(typed), "duplicate-key", cause, "keep one")
            elif key in known:
                record[key] = value
            else:
                self._unknown_key(node, typed, known, noun, synonyms.get(key) or _MEANT.get(key))
        return record

    def _unknown_key(
        self, node: Keys, typed: str, known: Collection[str], noun: str, meant: str | None
    ) -> None:
        key, at = keyword(str(typed)), node.place_of(typed)
        if "\u00a0" in typed:
            cause = f"{quoted(typed)} has a no-break space before it or in it, so it is not read as a key"
            self._misspelt.add((node.at, keyword(typed)))
            self.problems.error(at, "tab", cause, "indent with ordinary spaces")
            return
        guess = meant if meant in known else nearest(key, known)
        mend: str | Mend
        if isinstance(node[typed], Null) and len(node) > 1 and at.line == node.at.line and not guess:
            mend = "if a comma cut it off the text before it, put that whole text in quotes"
        elif guess:
            mend = replacing(typed, guess, f"`{guess}`")
        else:
            mend = f"use {listed(known)}"
        if len(node) == 1 and "name" in known and not guess:
            mend = 'start with `name:`, or put the line in quotes if ": " is part of its text'
            guess = "name"
        self._misspelt.add((node.at, guess or ""))
        self.problems.error(at, "unknown-key", f"{quoted(typed)} is not a key of this {noun}", mend)

    def entry(self, model: type[E], record: Keys | None, **ready: Any) -> E | None:
        """The validated entry, or None once its problems are reported. `ready` fields are taken as given."""
        if record is None:
            return None
        record = without_asides(model, keys_of(model), record, self.problems)
        given = {key: node for key, node in record.items() if not isinstance(node, Null) and node != ""}
        for key, is_long in _worded(model).items():
            if key in record:
                self.check_words(record[key], is_long=is_long)
        self._check_remarks(given)
        self._check_flags(model, record)
        values: dict[str, Any] = {
            key: self.items(node, key) if isinstance(node, Items) else node for key, node in given.items()
        }
        for key, each in _nested(model).items():
            if key in given and isinstance(each, One):
                values[key] = self.entry(each.model, self.record(each.model, given[key], each.bare))
            elif key in given:
                values[key] = self.entries(each.model, self.items(given[key], key), each.bare)
        for key in given.keys() & {"image", "logo"}:
            values[key] = self.picture(given[key])
        if isinstance(values.get("name"), str) and not values["name"].strip():
            del values["name"]
        source = Source(record.at, {key: node.at for key, node in given.items()}, _in_order(record.at))
        try:
            entry = model.model_validate(values | ready | {"source": source})
        except ValidationError as error:
            self._report(model, record, values, error)
            return None
        missing = entry.missing()
        for key in missing:
            self._missing(model, record, key)
        return None if missing else entry

    def _check_flags(self, model: type[Entry], record: Keys) -> None:
        """`{name: Plate, stowed}` reads as if it said yes, and says nothing."""
        for key, node in record.items():
            if isinstance(node, Null) and key in _flags(model):
                cause = f"`{key}` has no value, so it counts for nothing"
                self.problems.warning(record.at, "bad-value", cause, f"write `{key}: true`, or take it out")

    def _check_remarks(self, given: Mapping[str, Node]) -> None:
        for key in ("rulings", "to_check"):
            for remark in self.items(given.get(key), key):
                if not isinstance(remark, Text):
                    continue
                self.check_words(remark, is_long=True)
                if key == "to_check":
                    question = " ".join(plain_words(remark[:LONGEST_QUESTION]).split())
                    self.problems.warning(remark.at, "to-check", question, "settle this, and then delete it")

    def entries(self, model: type[E], nodes: Iterable[Node], bare: str | None = None) -> tuple[E, ...]:
        """Returns those that are sound, and reports the rest."""
        return tuple(filter(None, (self.entry(model, self.record(model, node, bare)) for node in nodes)))

    def check_words(self, node: Node, *, is_long: bool = False) -> None:
        """Warns of words that YAML or Markdown would lose."""
        if isinstance(node, Items):
            for item in node:
                self.check_words(item)
        elif isinstance(node, Null) or (isinstance(node, Text) and not node.isdigit()):
            for at, slip in node.slips:
                self.problems.mistake(at, slip, "warning")
        if is_long and isinstance(node, Text):
            findings = examine(node.strip())
            for words, slip in findings.slips.items():
                self.problems.mistake(node.place_of(words), slip, "warning")
            for name, header in findings.tables.items():
                self.tables[name] = Text(header, node.place_of(header))
            for name, typed in findings.references.items():
                self.references.append(Text(name, node.place_of(typed)))
            for (file, width), typed in findings.pictures.items():
                self._illustration(file, width, node.place_of(typed))

    def _illustration(self, file: str, width: str, at: Position) -> None:
        """Stored content has these as mere text, so one that cannot be shown is only a warning."""
        try:
            if at.file not in self.folders and at.file not in self.game_files:
                raise Mistake(f"{quoted(file)} is not beside any adventure", "add it later", "no-file")
            is_plain = self.inputs.has(self._folder_of(at) / file[:255]) or "://" in file
            picture = self.picture_at(self.file(file if is_plain else unquote(file), at), at)
            picture = replace(picture, width=read_width(width))
            if self.illustrations.setdefault((file, width), picture) != picture:
                cause = f"{quoted(file)} is also a picture in another folder"
                raise Mistake(cause, "rename one", "bad-picture")
        except Mistake as mistake:
            self.problems.warning(at, mistake.code, f"{mistake.cause}, so it is not shown here", mistake.mend)

    def _report(
        self, model: type[Entry], record: Keys, values: dict[str, Any], error: ValidationError
    ) -> None:
        for found in error.errors():
            key, *inner = found["loc"]
            key = str(key)
            if found["type"] == "missing":
                self._missing(model, record, key)
                continue
            node = record[key]
            if inner and isinstance(node, Items) and isinstance(inner[0], int):
                node = values[key][inner[0]]
            mistake = found.get("ctx", {}).get("error")
            if not isinstance(mistake, Mistake):
                mistake = Mistake("is of the wrong kind", "see the content format", "wrong-type")
            subject = f"an item of `{key}`" if inner else f"`{key}`"
            self.problems.error(node.at, mistake.code, f"{subject} {mistake.cause}", mistake.mend)
        # What a wrong value would otherwise hide until the next run.
        for key in model.model_construct(**values).missing():
            self._missing(model, record, key)

    def _missing(self, model: type[Entry], record: Keys, key: str) -> None:
        name = record.text("name") or record.text("title") or record.text("class")
        self.missing(f"the {model.noun} {quoted(name)}" if name else f"this {model.noun}", record.at, key)

    def missing(self, subject: str, at: Position, key: str) -> None:
        """Reports a key that is lacking, unless it is there, misspelt, since that has been said."""
        if (at, key) not in self._misspelt:
            self.problems.error(at, "missing-key", f"{subject} has no `{key}`", f"add `{key}:` and a value")

    def _folder_of(self, at: Position) -> Path:
        return self.game_files.get(at.file) or self.folders[at.file]

    def file(self, typed: str, at: Position, beside: Path | None = None) -> Path:
        """A file that content names. It must be in one of the adventure's own folders, or in its game's."""
        folder = beside or self._folder_of(at)
        allowed = [self.game_files[at.file]] if at.file in self.game_files else self.folders.values()
        path = folder / typed.strip().replace("\\", "/")
        mend: str | Mend = "copy the file in beside the YAML, and give its name"
        outside = Mistake(f"{quoted(typed)} is outside the adventure's folder", mend, "outside-folder")
        # On Windows, merely resolving \\server\share would call on that server.
        drive = PureWindowsPath(typed.strip()).drive
        if "://" in typed or (len(drive) > 2 and drive.lower() != folder.drive.lower()):
            raise outside
        if not typed.isascii() and not os.path.lexists(path):
            self.inputs.note(path)
            path = as_on_the_disk(path)
        self.inputs.note(path)
        try:
            path = path.resolve()
            inside, there = any(map(path.is_relative_to, allowed)), self.inputs.has(path)
        except (OSError, ValueError, RuntimeError):
            inside, there = True, False
        if not inside:
            raise outside
        if not there:
            guess = nearest(typed, (other.name for other in folder.glob("*")), cutoff=0.7)
            mend = did_you_mean(typed, guess) or "put it beside this file, or mend its name"
            raise Mistake(f"there is no file {quoted(typed)}", mend, "no-file")
        return path

    def picture(self, node: Node) -> Picture | None:
        """Opens the picture that a field names, or reports why not."""
        fields = Keys(node.at, file=node)
        if isinstance(node, Keys):
            fields = self.known_keys(node, ("file", "width"), "image")
        with self.problems.catching(node.at):
            if not (file := fields.text("file")):
                cause = "a picture must be one file's name, or {file, width}"
                raise Mistake(cause, f"give a {KINDS}", "wrong-type")
            width = read_width(fields.text("width") or "")
            return replace(self.picture_at(self.file(file, file.at), file.at), width=width)
        return None

    def long_text(self, node: Node, subject: str) -> str:
        """Reads Markdown that is not a field of its own, such as a table's row."""
        self.check_words(node, is_long=True)
        with self.problems.catching(node.at, subject):
            return str(PROSE.read(node))
        return ""

    def picture_at(self, path: Path, at: Position, data: bytes | None = None) -> Picture:
        """Opens a picture.

        Raises `Mistake`. What cannot be drawn is reported where the picture is first named.
        """
        if data is not None or path not in self._pictures:
            self._pictures[path], warnings = open_picture(path, data or self.bytes_of(path), self.fonts)
            for warning in warnings:
                self.problems.mistake(at, warning, "warning")
        return replace(self._pictures[path], at=at)

    def bytes_of(self, path: Path) -> bytes:
        """Reads a picture or a font. Raises `Mistake`, which names the file."""
        within = next(filter(path.is_relative_to, self.game_files.values()), None)
        with said_of(f"{quoted(path.name)}:"):
            return self.inputs.read(path, limits.PICTURE_BYTES, within)
