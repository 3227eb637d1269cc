"""Reads a module's file as a manuscript, by the reader for its kind."""

import re
import unicodedata
from pathlib import Path

from printgen.adventure.loading.syntax.yaml_tree import tidied
from printgen.importing.found import Choices
from printgen.importing.readers.manuscript import Manuscript
from printgen.importing.readers.plain import paragraphed, read_text, without_running_heads
from printgen.importing.readers.rich_text import read_docx, read_html
from printgen.importing.readers.sources import WORKBOOKS, decoded
from printgen.importing.readers.web import read_markdown
from printgen.importing.stat_blocks.labels import Labels
from printgen.support import limits
from printgen.support.files.reading import MARKDOWN, shown_name
from printgen.support.fonts import unprintable
from printgen.support.problems import Mistake, Problems

_TALLY = re.compile(r"(?:HP:?)?[\d\s]*[☐□❑][\d\s☐□❑]*", re.IGNORECASE)


def _check_length(letters: int) -> None:
    if letters > limits.MODULE_LETTERS:
        cause = f"the module has over {limits.MODULE_LETTERS:,} letters"
        raise Mistake(cause, "import a part of it at a time", "limit")


def read_manuscript(path: Path, choices: Choices, problems: Problems) -> Manuscript:
    """Raises `Mistake` if the file cannot be read at all."""
    manuscript, suffix, labels = Manuscript(path), path.suffix.lower(), Labels(choices.stat_lines)
    if suffix in (".doc", ".odt", ".rtf", ".epub", ".pages", ".json", *WORKBOOKS):
        raise Mistake(
            f"a {suffix} file cannot be read as a module", "save it as DOCX, PDF or text", "bad-module"
        )
    data = choices.inputs.read(path, limits.MODULE_BYTES)
    if suffix == ".pdf" or data.startswith(b"%PDF"):
        from printgen.importing.readers.pdf import read_pdf

        manuscript.lines = paragraphed(read_pdf(data, manuscript), manuscript, labels)
    elif suffix == ".docx" or data.startswith(b"PK\x03\x04"):
        read_docx(data, manuscript)
    elif suffix in (".html", ".htm", ".xhtml") or data.lstrip()[:14].lower() == b"<!doctype html":
        _check_length(len(re.sub(rb"data:[^\s\"']+", b"", data)) // 4)
        read_html(data, manuscript, None if choices.encoding == "utf-8" else choices.encoding)
    else:
        text = re.sub("\r\n?", "\n", decoded(data, shown_name(path), choices, problems) or "")
        _check_length(len(text))
        if suffix in MARKDOWN or len(re.findall(r"(?m)^#{1,6} \S|\*\*\w[^*\n]{0,80}\*\*", text)) > 2:
            read_markdown(text, manuscript)
        else:
            lines = read_text(text)
            manuscript.lines = paragraphed(without_running_heads(lines, manuscript), manuscript, labels)
    _check_length(sum(len(text) for _, text in manuscript.lines))
    _clear_litter(manuscript)
    return manuscript


def _clear_litter(manuscript: Manuscript) -> None:
    """Drops control codes, symbol fonts' private signs, and rows of hit point boxes."""
    used = set().union(*(text for _, text in manuscript.lines))
    spaces = {char: " " for char in used if char.isspace() and char != "\t"}
    signs = [char for char in used if unicodedata.category(char)[0] in "CS" and not char.isspace()]
    litter = {char: "" for char in signs if unicodedata.category(char)[0] == "C" or unprintable(char)}
    table = str.maketrans(spaces | litter)
    for index, (number, text) in enumerate(manuscript.lines):
        is_tally = bool(_TALLY.fullmatch(text.strip()))
        manuscript.dropped["rows of hit point boxes"] += is_tally
        manuscript.dropped["signs that no font has"] += sum(map(text.count, litter))
        manuscript.lines[index] = number, "" if is_tally else tidied(text.translate(table))
