"""The paths of a call in, the YAML documents of one adventure out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printgen import limits
from printgen.files.reading import STDIN, Inputs, content_files, shown_name
from printgen.loading import yaml_tree
from printgen.loading.nodes import Keys
from printgen.problems import NOWHERE, Mistake, Position, Problems, refusal

_START = "begin with `system: dwait` or `system: dungeon-gits`, or run `printgen init`"


@dataclass
class Documents:
    found: list[Keys] = field(default_factory=list)
    folders: dict[str | None, Path] = field(default_factory=dict)  # of each file, by its shown name
    inputs: Inputs = field(default_factory=Inputs)
    whole: bool = True  # false if a file could not be read, so that a name may only seem unknown

    def add(self, data: bytes, name: str, folder: Path, problems: Problems) -> None:
        self.folders[name] = folder
        documents = yaml_tree.parse(data, name, problems)
        if documents == []:
            problems.error(Position(name, 1, 1), "empty-file", "the file is empty", _START)
        self.whole &= documents is not None
        for document in documents or ():
            if isinstance(document, Keys):
                self.found.append(document)
            else:
                problems.error(document.at, "wrong-type", "the file has no keys, such as `pregens:`", _START)


def _files(paths: Sequence[Path], inputs: Inputs, problems: Problems) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        inputs.note(path)
        try:
            inside = content_files(path) if str(path) != STDIN and path.is_dir() else [path]
            files.update({file.resolve(): file for file in inside if file.resolve() not in files})
        except (OSError, RuntimeError) as error:
            problems.error(Position(str(path)), "no-file", f"this cannot be opened ({error})", "name another")
            continue
        if not inside:
            mend = "name an adventure, try `--system dwait` for bundled content, or run `printgen init`"
            problems.error(Position(str(path)), "no-file", "this folder has no .yaml or .yml file", mend)
    if len(files) > limits.FILES:
        raise refusal(
            NOWHERE, "limit", f"there are over {limits.FILES} files", "name only the adventure's own"
        )
    return list(files.values())


def read_documents(paths: Sequence[Path], inputs: Inputs, problems: Problems) -> Documents:
    documents = Documents(inputs=inputs)
    for file in _files(paths, inputs, problems):
        try:
            documents.add(inputs.read(file), shown_name(file), file.parent.resolve(), problems)
        except Mistake as mistake:
            documents.whole = False
            problems.mistake(
                Position(shown_name(file), *((1, 1) if mistake.code == "limit" else ())), mistake
            )
    return documents
