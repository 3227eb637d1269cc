"""A module's licence: its name goes on the cover, and its text at the end."""

import re
from collections.abc import Sequence
from dataclasses import replace

from printgen.importing.module.title_page import LONGEST_LINE
from printgen.importing.module.topics import Topic, titled
from printgen.importing.readers.manuscript import Paragraph
from printgen.support.problems import NOWHERE

LONG_LICENCE = 600  # letters
LAST_PAGE = 1  # paragraphs at the very end, which are the licence's whatever they say
_NAME = re.compile(
    r"(?P<short>\bCC[ -](?:BY(?:[ -](?:NC|SA|ND))*|0)(?:[ -]\d\.\d)?|\bCC0\b(?: \d\.\d)?)"
    r"|Creative Commons?[\w –-]{0,60}\d\.\d(?: International| Unported)?"
    r"|creativecommons\.org/licenses/(?P<terms>[a-z-]+)/(?P<version>\d\.\d)"
    r"|(?i:Open Game Licen[cs]e(?: v(?:ersion )?\d\.\da?)?)"
    r"|ORC Licen[cs]e|(?i:all rights reserved|public domain(?=\.))"
)
_HEADING = re.compile(
    r"(?i)\W*(?:the )?(?:open game |orc )?(?:licen[cs](?:e|ing)|legal(?: notices?| stuff)?|ogl)\b.{0,20}"
)
_LEGAL = re.compile(
    r"(?i)licen[cs]|copyright|©|\bright|permi[st]|trademark|\bterms\b|commons|\bCC\b|\bOGL\b|content|identity"
    r"|\bwork\b|attribution|public domain|\buse\b|https?:|\b(?:19|20)\d\d\b|\bauthor"
)
_CLAUSE = re.compile(r"(?i)licen[cs]e|copyright|definitions|contribut|product identity|^\d+\.")


def take_licence(paragraphs: list[Paragraph]) -> Topic | None:
    """Takes a licence's text out, to be set at the end."""
    taken, kept = list[Paragraph](), list[Paragraph]()
    level = 0  # of its heading, while its text goes on
    for place, paragraph in enumerate(paragraphs):
        is_a_heading = paragraph.kind == "heading"
        if is_a_heading and _HEADING.fullmatch(paragraph.text):
            level = paragraph.level
            if len(paragraph.text) <= len("Legal notice"):
                continue
        elif is_a_heading and not (_CLAUSE.search(paragraph.text) and paragraph.level > level):
            level = 0
        elif place < len(paragraphs) - LAST_PAGE and not _LEGAL.search(paragraph.all_text):
            level = 0  # the adventure may go on with no heading
        is_the_ogl = len(paragraph.text) > LONG_LICENCE and paragraph.text.count("Open Game Content") > 1
        if (level or is_the_ogl) and paragraph.kind != "picture":
            taken.append(replace(paragraph, kind="text" if is_a_heading else paragraph.kind, box=None))
        else:
            kept.append(paragraph)
    paragraphs[:] = kept
    return Topic("Licence", 1, NOWHERE, paragraphs=taken) if taken else None


def licence_name(paragraphs: Sequence[Paragraph], licence: Topic | None) -> str:
    """The first licence that the module names, in brief, such as `CC BY 4.0`."""
    lines = [paragraph.text[:LONGEST_LINE] for paragraph in paragraphs]
    # Within a licence's text, a copyright line is someone else's.
    if licence:
        for paragraph in licence.paragraphs[:3]:
            lines.append(re.sub("(?i)all rights reserved", "", paragraph.text[:LONGEST_LINE]))
    for found in filter(None, map(_NAME.search, lines)):
        if found["terms"]:
            return f"CC {found['terms'].upper()} {found['version']}"
        return found["short"] or titled(found[0])
    return ""
