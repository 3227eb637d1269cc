"""Gathers a module's pictures into the adventure's folder. Nothing is fetched."""

import base64
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from printgen.importing.readers.manuscript import Manuscript, Paragraph
from printgen.importing.readers.reading import Volume
from printgen.model.names import numbered, picture_stem, slug
from printgen.support import limits
from printgen.support.pictures.opening import open_picture
from printgen.support.pictures.picture import SUFFIXES
from printgen.support.problems import Mistake, Problems, quoted

FOLDER = "pictures"
MAP = re.compile(r"(?i)(?<![a-z])(?:maps?|floor.?plan)(?![a-z])")
COVER = re.compile(r"(?i)(?<![a-z])cover(?![a-z])")


class Album:
    """The pictures that the adventure will have, by their new names."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.missing: list[str] = []  # their captions, or their names
        self._names: dict[bytes, str] = {}

    def _read(self, address: str, manuscript: Manuscript, volume: Volume) -> tuple[str, bytes]:
        if address in manuscript.pictures:
            return address, manuscript.pictures[address]
        if inline := re.match(r"data:image/(\w+)[^,]*;base64,", address):
            try:
                return f"picture.{inline[1]}", base64.b64decode(address[inline.end() :])
            except ValueError:
                raise Mistake("is damaged", "add it to the adventure by hand") from None
        if path := volume.shelf.find(address, volume.path):
            return path.name, volume.shelf.read(path, limits.PICTURE_BYTES)
        if re.match(r"(?i)(?:https?:)?//", address):
            raise Mistake(
                "is on the web, and nothing is fetched", "save it beside the module, and import again"
            )
        raise Mistake("is not beside the module", "put it there, and import again")

    def _add(self, name: str, data: bytes) -> str:
        if data not in self._names:
            open_picture(Path(name), data)
            stem, suffix = picture_stem(name), slug(Path(name).suffix)
            files = (f"{FOLDER}/{each}.{suffix}" for each in numbered(stem, "-"))
            self._names[data] = next(file for file in files if file not in self.files)
            self.files[self._names[data]] = data
        return self._names[data]

    def take(self, manuscript: Manuscript, volume: Volume, problems: Problems) -> Iterator[Paragraph]:
        """Yields its paragraphs. A picture that is missing goes, and so does its caption."""
        for paragraph in manuscript.paragraphs:
            try:
                if paragraph.kind == "picture" and not paragraph.fenced:
                    paragraph.address = self._add(*self._read(paragraph.address, manuscript, volume))
                yield paragraph
            except Mistake as mistake:
                name = unquote(paragraph.address[-200:].rpartition("/")[2])
                cause = f"the picture {quoted(name)} is left out: it {mistake.cause}"
                if mistake.code != "bad-value":
                    cause = f"a picture is left out: {mistake.cause}"
                problems.warning(paragraph.at, "no-picture", cause, mistake.mend)
                manuscript.dropped["captions of missing pictures"] += bool(paragraph.text)
                self.missing.append(f"{paragraph.text} {name}".strip())


def loose_pictures(volume: Volume, named: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """Yields the maps and the cover that lie in a module's folder, though its text does not show them."""
    shown = {unquote(each.address).rpartition("/")[2].lower() for each in named}
    for file in volume.shelf.files:
        is_a_picture = file.suffix.lower() in SUFFIXES and file.suffix.lower() != ".pdf"
        is_wanted = MAP.search(file.stem) or COVER.search(file.stem)
        if is_a_picture and is_wanted and file.name.lower() not in shown:
            yield Paragraph("picture", address=file.name)


def take_cover(paragraphs: list[Paragraph]) -> str:
    """Cover art says that it is, or comes before all the text. Returns its file."""
    pictures = [each for each in paragraphs if each.address and not MAP.search(f"{each.address} {each.text}")]
    named = [each for each in pictures if COVER.search(f"{each.address} {each.text}")]
    covers = named or [each for each in pictures[:1] if each is paragraphs[0] and len(pictures) > 1]
    if covers:
        paragraphs.remove(covers[0])
    return covers[0].address if covers else ""
