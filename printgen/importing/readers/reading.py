"""Reads a module's files as manuscripts, each by the reader for its kind."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import BadZipFile

from printgen.importing.found import Choices
from printgen.importing.readers import office
from printgen.importing.readers.dialects import EMBEDDED
from printgen.importing.readers.manuscript import Manuscript, Paragraph, check_length
from printgen.importing.readers.shelf import Shelf, ZipShelf
from printgen.importing.readers.sources import DELIMITED, WORKBOOKS, decoded
from printgen.importing.readers.tidying import tidy
from printgen.importing.styled import Styled
from printgen.support import limits
from printgen.support.files.reading import MARKDOWN, shown_name
from printgen.support.mends import Fix, Mend
from printgen.support.pictures.picture import SUFFIXES
from printgen.support.problems import Mistake, Position, Problems, listed, quoted

_HTML = (".html", ".htm", ".xhtml")
# A folder often holds one module in several forms. The first of these that it has is read.
_FORMS = (MARKDOWN, (".docx",), (".odt",), _HTML, (".pdf",), (".txt",))
_NOT_THE_MODULE = re.compile(r"(?i)(?:read.?me|licen[cs]e|copying|change.?log|contributing|credits|404)\b")
_FOR_PHOTOS = "run it through OCR first, find a copy with text, or save it as a PDF and keep its pages"
_PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")


class Volume(NamedTuple):
    """One file of a module, and where its pictures may be."""

    path: Path
    shelf: Shelf


def _in_order(path: Path) -> tuple[object, ...]:
    """The index is first, and 2 comes before 10."""
    spelt = re.sub(r"\d+", lambda number: number[0].zfill(9), str(path).lower())
    return path.stem.lower() not in ("index", "introduction", "intro", "home"), spelt


def is_a_document(file: Path) -> bool:
    """Whether there is a reader for this kind of file."""
    return any(file.suffix.lower() in form for form in _FORMS)


def _on_the_shelf(shelf: Shelf, choices: Choices, problems: Problems) -> list[Volume]:
    documents = list(filter(is_a_document, shelf.files))
    documents = [file for file in documents if not _NOT_THE_MODULE.match(file.stem)] or documents
    if not documents and any(file.suffix.lower() in SUFFIXES for file in shelf.files):
        raise Mistake("these are photos or pictures, and have no text to read", _FOR_PHOTOS, "bad-module")
    if not documents:
        raise Mistake(
            "this holds no Markdown, HTML, DOCX, ODT, PDF or text", "name the module's file", "bad-module"
        )
    forms = ((".pdf",), *_FORMS) if choices.keep_pages else _FORMS
    form = next(form for form in forms if any(file.suffix.lower() in form for file in documents))
    chosen = sorted((file for file in documents if file.suffix.lower() in form), key=_in_order)
    if len(chosen) > limits.FILES:
        raise Mistake(f"this holds over {limits.FILES} documents", "name only the module's own", "limit")
    if others := [quoted(file.name) for file in documents if file.stem not in {each.stem for each in chosen}]:
        cause = f"only its {chosen[0].suffix} files were read, and not {listed(others[:5])}"
        fixes = () if isinstance(shelf, ZipShelf) else (Fix("import-with", "all"),)
        words = "to have both, read every file" if fixes else "to have both, unpack the zip"
        mend = Mend(words, in_a_terminal="to have both, name each file", fixes=fixes)
        problems.warning(Position(shown_name(shelf.root)), "not-imported", cause, mend)
    return [Volume(file, shelf) for file in chosen]


def volumes_of(paths: Sequence[Path], choices: Choices, problems: Problems) -> list[Volume]:
    """The documents among these files, and in these folders and zips."""
    volumes = []
    for path in paths:
        with problems.catching(Position(shown_name(path))):
            if path.is_dir():
                volumes += _on_the_shelf(Shelf(path, choices.inputs), choices, problems)
            elif path.suffix.lower() == ".zip":
                try:
                    shelf = ZipShelf(path, choices.inputs.read(path, limits.MODULE_BYTES), choices.inputs)
                except BadZipFile:
                    raise Mistake("this zip is damaged", "download it again", "bad-module") from None
                volumes += _on_the_shelf(shelf, choices, problems)
            else:
                volumes.append(Volume(path, Shelf(path.parent, choices.inputs)))
    return volumes


def _refuse_other_kinds(suffix: str, data: bytes) -> None:
    if data.startswith(b"%PDF"):
        return
    mend: str | Mend
    if data.startswith(_PICTURE_STARTS) or (suffix in SUFFIXES and suffix != ".pdf"):
        cause, mend = "this is a photo or a picture, and has no text to read", _FOR_PHOTOS
    elif suffix in (".yaml", ".yml"):
        cause, own = "this is YAML, and not a module", "if it is printgen's own,"
        mend = Mend(
            f"{own} copy it into the folder", in_a_terminal=f"{own} `printgen build` prints it as it is"
        )
    elif suffix in (*WORKBOOKS, *DELIMITED):
        cause = "this is a spreadsheet, and not a module"
        mend = Mend("import it by itself", in_a_terminal="import it without --as adventure")
    elif suffix in (".doc", ".rtf", ".epub", ".pages", ".json") or data.startswith(b"{\\rtf"):
        cause, mend = f"a {suffix} file cannot be read as a module", "save it as DOCX, PDF or text"
    else:
        return
    raise Mistake(cause, mend, "bad-module")


def _read_office(data: bytes, suffix: str, manuscript: Manuscript) -> None:
    from printgen.importing.readers.docx import read_docx
    from printgen.importing.readers.odt import read_odt

    manuscript.pages = {}
    with office.opened(data, "ODT" if suffix == ".odt" else "DOCX") as archive:
        read = read_odt if "content.xml" in archive.namelist() else read_docx
        read(archive, manuscript)


def _read_web_page(data: bytes, choices: Choices, manuscript: Manuscript) -> None:
    from bs4 import UnicodeDammit

    from printgen.importing.readers.html import read_html

    check_length(len(re.sub(rb"data:[^\s\"']+", b"", data)) // 4)
    manuscript.pages = {}
    stated = [] if choices.encoding == "utf-8" else [choices.encoding]
    page = UnicodeDammit(data, stated, is_html=True, user_encodings=["utf-8"])
    read_html(page.unicode_markup or "", manuscript)


def text_of(volume: Volume, choices: Choices, problems: Problems) -> str:
    """A plain file's text, with one kind of line end."""
    text = decoded(volume.shelf.read(volume.path), shown_name(volume.path), choices, problems)
    return re.sub("\r\n?", "\n", text or "")


def _read_typed(text: str, suffix: str, manuscript: Manuscript) -> None:
    from printgen.importing.readers.markdown import read_markdown
    from printgen.importing.readers.plain import read_text

    check_length(len(re.sub(r"data:image/[^\s\"')]+", "", text)))
    if suffix in MARKDOWN or len(re.findall(r"(?m)^#{1,6} \S|\*\*\w[^*\n]{0,80}\*\*", text)) > 2:
        read_markdown(text, manuscript)
    else:
        read_text(text, manuscript)


def _with_embedded_notes(
    manuscript: Manuscript, volume: Volume, choices: Choices, problems: Problems, embedded: set[Path]
) -> Iterator[Paragraph]:
    for paragraph in manuscript.paragraphs:
        if not paragraph.address.startswith(EMBEDDED):
            yield paragraph
            continue
        name = unquote(paragraph.address.removeprefix(EMBEDDED))
        note = volume.shelf.find(f"{name.removesuffix('.md')}.md", volume.path)
        if note and note not in embedded and note != volume.path:
            embedded.add(note)
            yield from read_manuscript(Volume(note, volume.shelf), choices, problems, embedded).paragraphs
        else:
            yield Paragraph("text", Styled.of(f"See {name}."), paragraph.at)
            if not note:
                cause = f"the note {quoted(name)} is not beside the module"
                problems.warning(paragraph.at, "no-file", cause, "put it there, and import again")


def read_manuscript(volume: Volume, choices: Choices, problems: Problems, embedded: set[Path]) -> Manuscript:
    """Notes that it takes in are added to `embedded`. Raises `Mistake` if the file cannot be read at all."""
    manuscript, suffix = Manuscript(shown_name(volume.path)), volume.path.suffix.lower()
    data = volume.shelf.read(volume.path)
    _refuse_other_kinds(suffix, data)
    if suffix == ".pdf" or data.startswith(b"%PDF"):
        from printgen.importing.readers.pdf.reading import read_pdf

        read_pdf(data, manuscript, may_be_a_scan=choices.keep_pages)
    elif suffix in (".docx", ".odt") or data.startswith(b"PK\x03\x04"):
        _read_office(data, suffix, manuscript)
    elif suffix in _HTML or data.lstrip()[:14].lower() == b"<!doctype html":
        _read_web_page(data, choices, manuscript)
    else:
        _read_typed(text_of(volume, choices, problems), suffix, manuscript)
    check_length(sum(len(paragraph.all_text) for paragraph in manuscript.paragraphs))
    tidy(manuscript)
    manuscript.paragraphs = list(_with_embedded_notes(manuscript, volume, choices, problems, embedded))
    return manuscript
