"""What DOCX and ODT have in common: XML files in a zip, and paragraphs that are made of runs."""

import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from lxml import etree

from printgen.importing.readers.manuscript import Box, Manuscript, Paragraph, box_named
from printgen.importing.styled import Styled
from printgen.support import limits
from printgen.support.problems import Mistake

UNSOUND = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)


def check_unpacked(archive: zipfile.ZipFile, kind: str) -> None:
    """Refuses a file that would unpack to more than the limits, before any of it is read."""
    whole = sum(part.file_size for part in archive.infolist())
    text = sum(part.file_size for part in archive.infolist() if part.filename.endswith(".xml"))
    for size, most, what in ((whole, limits.MODULE_BYTES, "it"), (text, limits.DOCX_TEXT_BYTES, "its text")):
        if size > most:
            cause = f"this {kind} is too large: unpacked, {what} is over {most // limits.MEGABYTE} MB"
            raise Mistake(cause, "import a part of it at a time", "limit")


@contextmanager
def opened(data: bytes, kind: str) -> Iterator[zipfile.ZipFile]:
    """Raises `Mistake` for any damage that is met while it is open."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            check_unpacked(archive, kind)
            yield archive
    except (*UNSOUND, etree.XMLSyntaxError):
        cause = f"this {kind} is damaged, or needs a password"
        raise Mistake(cause, "open it in a word processor, and save a new copy", "bad-module") from None


def part_of(archive: zipfile.ZipFile, name: str) -> Any:
    """Returns an XML file's root, with every name bare of its namespace. One that is not there is empty."""
    data = archive.read(name) if name in archive.namelist() else b"<none/>"
    if data.count(b"<") > limits.MODULE_TAGS:
        cause = f"this document has over {limits.MODULE_TAGS:,} tags"
        raise Mistake(cause, "import a part of it at a time", "limit")
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    root = etree.fromstring(data, parser)
    for element in root.iter(etree.Element):
        element.tag = element.tag.rpartition("}")[2]
    return root


def attribute(element: Any, name: str, default: str = "") -> str:
    """An attribute's value, whatever its namespace."""
    values = () if element is None else element.items()
    return next((str(value) for key, value in values if key.rpartition("}")[2] == name), default)


def whole_number(text: str, default: int) -> int:
    """The number that an attribute holds, if it is a sensible one."""
    return int(text) if text.isdecimal() and len(text) < 10 else default


def box_of(style: str, *, is_marked_off: bool) -> Box | None:
    """A paragraph with a frame or a tint is read aloud, unless its style's name says what it is."""
    return box_named(style) or (Box("aloud") if is_marked_off else None)


def add_lines(manuscript: Manuscript, paragraph: Paragraph, marker: str) -> None:
    """Adds a paragraph for each line of its words, the first with its list's marker."""
    lines = list(filter(None, (line.stripped() for line in paragraph.words.split("\n"))))
    if paragraph.kind == "heading" or (marker not in ("", "-") and not lines):
        lines = [Styled.joined(lines, " ")]
    for number, words in enumerate(lines):
        kind = paragraph.kind
        if not number and marker == "-" and kind == "text":
            kind = "bullet"
        elif not number and marker not in ("", "-"):
            words = Styled.joined([Styled.of(marker), words], " ")
        if words:
            level, depth, box = paragraph.level, paragraph.depth, paragraph.box
            manuscript.paragraphs.append(
                Paragraph(kind, words, manuscript.at(), level, depth, box, number > 0)
            )


def add_picture(manuscript: Manuscript, archive: zipfile.ZipFile, name: str, width: str) -> None:
    """One that is not in the zip keeps its paragraph, so that it is looked for beside the module."""
    if name in archive.namelist():
        manuscript.pictures[name] = archive.read(name)
    manuscript.paragraphs.append(Paragraph("picture", at=manuscript.at(), address=name, width=width))


def as_a_note(paragraphs: Iterable[Iterable[Styled]]) -> Styled:
    """Puts a footnote in brackets, to stand where its mark was. Each paragraph is given as its runs."""
    words = Styled.joined(map(Styled.joined, paragraphs), " ").tidied()
    return Styled.joined([Styled.of(" ("), words, Styled.of(")")])


def as_cell(manuscript: Manuscript, start: int) -> tuple[Styled, list[Paragraph]]:
    """Takes back the paragraphs from `start` on. Returns their words, and their pictures."""
    taken = manuscript.paragraphs[start:]
    del manuscript.paragraphs[start:]
    texts = (each.words or Styled.of(each.all_text) for each in taken if each.kind != "picture")
    return Styled.joined(texts, " ").tidied(), [each for each in taken if each.kind == "picture"]
