"""Tidies a manuscript from any file: litter goes, and typed headings and tables become real."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from printgen.importing.english.titles import looks_like_a_name
from printgen.importing.readers.manuscript import BOLD_HEADING, PLAIN_HEADING, Box, Manuscript, Paragraph
from printgen.importing.readers.wrapping import BULLET, TALLY, has_ended
from printgen.importing.styled import Styled
from printgen.support import limits
from printgen.support.fonts import unprintable

LONGEST_HEADING = 70  # letters, of one that only looks like a heading
_CELL_GAP = r"\s*(?:\t| \| | {3})\s*"
_STALE_PAGE = r"(?:see |on )?(?:pp?g?\.? ?|pages? )(?:\d{1,3}|XX)(?: ?[-–] ?\d{1,3})?"
_STALE = rf"(?i) ?\({_STALE_PAGE}\)|, {_STALE_PAGE}(?=\)|\.?$)"
_SAYS_ALOUD = re.compile(r"(?i)(?:read[ -](?:aloud|out|to (?:the )?players)|boxed text)[:.]\s*(?=\S)")
HAS_STATS = re.compile(r"\b(?:HD|AC|HP|hp)\W{0,2}\d|\d ?(?:HD|HP|hp)\b|(?i:armou?r class|hit dice)")


def _without_a_ring(words: Styled) -> Styled:
    """`③ Loft` is `3. Loft`."""
    if not re.match("[①-⑳❶-❿➀-➓]", words.text):
        return words
    key = Styled.of(f"{unicodedata.numeric(words.text[0]):.0f}.", words.faces[0])
    return Styled.joined([key, words[1:].stripped()], " ")


def _without_litter(manuscript: Manuscript) -> Iterator[Paragraph]:
    """Drops control codes, symbol fonts' signs, rows of hit point boxes and the source's page numbers."""
    used = set().union(*(paragraph.all_text + paragraph.fenced for paragraph in manuscript.paragraphs))
    signs = [char for char in used if unicodedata.category(char)[0] in "CS" and not char.isspace()]
    unseen = "".join(char for char in signs if unicodedata.category(char)[0] == "C" or unprintable(char))
    litter = f"[{re.escape(unseen)}\ufe0e\ufe0f]+"
    spaces = str.maketrans({char: " " for char in used if char.isspace() and char != "\t"})

    def cleared(words: Styled) -> Styled:
        manuscript.dropped["signs that no font has"] += len(re.findall(litter, words.text))
        manuscript.dropped["page numbers of the source"] += len(re.findall(_STALE, words.text))
        return Styled(words.text.translate(spaces), words.faces).replaced(litter).replaced(_STALE).stripped()

    for paragraph in manuscript.paragraphs:
        if paragraph.kind == "text" and (bullet := BULLET.match(paragraph.text)):
            paragraph.kind, paragraph.words = "bullet", paragraph.words[bullet.end() :]
        paragraph.words = cleared(_without_a_ring(paragraph.words))
        paragraph.rows = [[cleared(cell).tidied() for cell in row] for row in paragraph.rows]
        paragraph.fenced = re.sub(litter, lambda found: " " * len(found[0]), paragraph.fenced)
        if TALLY.fullmatch(paragraph.text):
            manuscript.dropped["rows of hit point boxes"] += 1
        elif paragraph.kind == "picture" or any(map(str.isalnum, paragraph.all_text)):
            yield paragraph


def _cells(paragraph: Paragraph) -> list[Styled]:
    if paragraph.kind != "text" or len(paragraph.words) > 300:
        return []
    cells = paragraph.words.stripped("| ").split(_CELL_GAP)
    return [] if re.fullmatch(r"\w{1,3}[.)]", cells[0].text) else cells


def _with_typed_tables(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """Lines that tabs, bars or wide gaps part alike are a table."""
    for width, group in groupby(paragraphs, lambda paragraph: len(_cells(paragraph))):
        run = list(group)
        if width > 1 and len(run) > 1:
            yield replace(run[0], kind="table", words=Styled(), rows=list(map(_cells, run)))
        else:
            yield from (replace(paragraph, words=paragraph.words.tidied()) for paragraph in run)


def _heading_level(paragraph: Paragraph, below: Paragraph | None, has_headings: bool) -> int:
    """Without a word processor's styles, a heading is a short line in bold, in capitals or in Title Case."""
    text = paragraph.text
    is_a_sentence = text.endswith((".", "!", ",", ";")) and len(text.split()) > 4
    if paragraph.kind != "text" or paragraph.box or is_a_sentence or HAS_STATS.search(text):
        return 0
    if paragraph.words.is_all("bold") and len(text) <= 2 * LONGEST_HEADING:
        return BOLD_HEADING
    if len(text) > LONGEST_HEADING or not below or paragraph.depth or re.search(r":\s*\S", text):
        return 0
    if text.isupper() and len(text) > 3 and not re.search(r"\d.*\d|[.,]$", text):
        return BOLD_HEADING
    has_a_body = (
        below.kind != "text" or len(below.text) > len(text) + 10 or ":" in below.text or has_ended(below.text)
    )
    is_a_name = looks_like_a_name(text, strictly=True) and not re.match(r"\w{1,3}[.)] |[\W\d]", text)
    return PLAIN_HEADING if is_a_name and has_a_body and not has_headings else 0


def tidy(manuscript: Manuscript) -> None:
    """Changes the manuscript in place."""
    paragraphs = list(_with_typed_tables(list(_without_litter(manuscript))))
    has_headings = sum(paragraph.kind == "heading" for paragraph in paragraphs) > 2
    for paragraph, below in zip(paragraphs, [*paragraphs[1:], None], strict=False):
        if paragraph.kind == "heading" and len(paragraph.words) > limits.NAME_LETTERS - 20:
            paragraph.kind, paragraph.level = "text", 0
        elif level := _heading_level(paragraph, below, has_headings):
            paragraph.kind, paragraph.level = "heading", level
        elif paragraph.kind == "text" and (label := _SAYS_ALOUD.match(paragraph.text)):
            paragraph.words, paragraph.box = paragraph.words[label.end() :], Box("aloud")
    manuscript.paragraphs = paragraphs
