"""Gathers a module's pictures into the adventure's folder. Nothing is fetched."""

import base64
import glob
import os
import re
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from printgen.importing.readers.manuscript import Manuscript
from printgen.model.names import slug
from printgen.support import limits
from printgen.support.files.reading import Inputs, shown_name
from printgen.support.pictures.opening import open_picture
from printgen.support.problems import Mistake, Position, Problems, quoted
from printgen.support.prose.links import picture_file

FOLDER = "pictures"
_PICTURE = re.compile(r"!\[([^\[\]]{0,500})\]\(((?:[^()\n]|\([^()\n]{0,100}\))*+)\)")


def _beside(module: Path, address: str) -> Path:
    """A site's address starts at its root, and Obsidian's names only the file."""
    parts = PurePosixPath(unquote(address).partition("?")[0].replace("\\", "/").lstrip("/")).parts
    places = [module.parent.joinpath(*parts[start:]) for start in range(len(parts))]
    if parts and len(parts[-1]) < 200:
        places += sorted(module.parent.glob(f"*/{glob.escape(parts[-1])}"))
    for place in (place for place in places if os.path.isfile(place)):  # noqa: PTH113
        return place
    raise Mistake("is not beside the module", "put it there, and import again")


def _read(address: str, manuscript: Manuscript, inputs: Inputs) -> tuple[str, bytes]:
    if address in manuscript.pictures:
        return address, manuscript.pictures[address]
    if inline := re.match(r"data:image/(\w+)[^,]*;base64,", address):
        try:
            return f"picture.{inline[1]}", base64.b64decode(address[inline.end() :])
        except ValueError:
            raise Mistake("is damaged", "add it to the adventure by hand") from None
    if re.match(r"(?i)(?:https?:)?//", address):
        raise Mistake("is on the web, and nothing is fetched", "save it, and add it to the adventure by hand")
    path = _beside(manuscript.path, address)
    return path.name, inputs.read(path, limits.PICTURE_BYTES)


def take_pictures(manuscript: Manuscript, kept: dict[str, bytes], inputs: Inputs, problems: Problems) -> None:
    """Adds them to `kept`, by their new names. One that is missing leaves its caption behind."""

    def taken(found: re.Match[str], line: int) -> str:
        address = picture_file(found[2])
        try:
            name, data = _read(address, manuscript, inputs)
            open_picture(Path(name), data)
        except Mistake as mistake:
            cause = f"the picture {quoted(address.rpartition('/')[2])} is left out: it {mistake.cause}"
            if mistake.code != "bad-value":
                cause = f"a picture is left out: {mistake.cause}"
            problems.warning(
                Position(shown_name(manuscript.path), line, 1), "no-picture", cause, mistake.mend
            )
            return found[1]
        stem, suffix = slug(Path(name).stem) or "picture", slug(Path(name).suffix)
        names = (f"{FOLDER}/{stem}{f'-{n}' if n > 1 else ''}.{suffix}" for n in range(1, len(kept) + 2))
        file = next(each for each in names if kept.get(each, data) == data)
        kept[file] = data
        return f"![{found[1]}]({file})"

    manuscript.lines = [
        (number, _PICTURE.sub(partial(taken, line=number), text)) for number, text in manuscript.lines
    ]
