"""Joins lines into paragraphs, for files that do not say where their paragraphs end."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.styled import Styled

BULLET = re.compile(r"[•▶►▸▪◆◇♦●○◦■➢➤✦\uf0b7\uf0a7]\s*|[-*–−] (?=\S)")
TALLY = re.compile(r"(?i)(?:HP:?)?[\d\s]*[☐□❑❏][\d\s☐□❑❏]*")
_ENDED = re.compile(r"""[.!?:…]["”'’)\]]*$""")
_GOES_ON = re.compile(r"(?i)(?:[,&#+]|(?<![\d'])\b(?:and|or|the|of|to|in|at|see|rooms?|areas?|(?-i:a)))$")
_KEY = r"(?:[A-Z]{0,2}\d{1,3}(?:[-–.]\d{1,3})?[A-Za-z]?|[A-Z]|[IVX]{2,5})"
_MARKED_KEY = re.compile(rf"(?:(?:Room|Area) )?[(\[#]?{_KEY}(?:[.:)\]]| ?[-–—=])\s+\S")
_LONE_KEY = re.compile(r"\d{1,3}[a-z]?[.)]")
_CAPITALS = re.compile(r"[A-Z][A-Z &'’:-]{3,}")
_BARE_KEY = re.compile(r"[①-⑳❶-❿➀-➓]|[A-Z]?\d{1,3}(?:[-–]\d{1,3})?[a-z]?\s+(?:[A-Z]|\d?d\d)")
_LABEL = re.compile(r"(?:[\dd+-]{1,6} )?[A-Z][\w'’ /()-]{1,40}:(?: |$)")
_KEEP_THEIR_HYPHEN = re.compile(
    "well|self|half|semi|non|one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|thirty|forty|fifty"
)


class TypedLine(NamedTuple):
    """A line as it stands in a text file or on a page."""

    paragraph: Paragraph  # as if it were one by itself
    is_short: bool  # the next line's first word would have fitted on it


def has_ended(text: str) -> bool:
    """Whether a line ends as a sentence does."""
    return bool(_ENDED.search(text[-6:]))


def starts_anew(above: Styled, line: Styled, *, is_short: bool) -> bool:
    """`is_short` is of the line above."""
    if _LONE_KEY.fullmatch(above.text):
        return bool(_LONE_KEY.fullmatch(line.text))
    if _LONE_KEY.fullmatch(line.text) and has_ended(above.text):
        return True
    if BULLET.match(line.text):
        return is_short or has_ended(above.text) or line.text[0] not in "-–−"
    if line.text[:1].islower():
        return (is_short or has_ended(above.text)) and bool(re.match(r"[a-z][.)] |d\d+ [A-Z]", line.text))
    if _GOES_ON.search(above.text[-8:]) and not (is_short and _MARKED_KEY.match(line.text)):
        return False
    if is_short or (above.is_all("bold") and not line.lead("bold") and len(above) < 60):
        return True
    has_a_key = bool(_MARKED_KEY.match(line.text))
    turns_bold = line.lead("bold") > 0 and not above.faces[-1].bold
    if has_ended(above.text):
        has_a_lead_in = line.is_all("bold") or has_ended(line.text[: line.lead("bold") + 1].strip())
        changes_face = above.is_all("italic") != line.is_all("italic") and min(len(above), len(line)) > 25
        label = _BARE_KEY.match(line.text) or _LABEL.match(line.text) or _CAPITALS.fullmatch(line.text)
        return has_a_key or bool(label) or changes_face or (turns_bold and has_a_lead_in)
    if _LABEL.match(line.text) and _LABEL.match(above.text) and len(above) < 60 and not above.faces[-1].bold:
        return True
    if has_a_key:
        starts_an_entry = _MARKED_KEY.match(above.text) or BULLET.match(above.text)
        return turns_bold or above.is_all("bold") or bool(starts_an_entry)
    return turns_bold and line.is_all("bold") and line.text.istitle()


def _is_the_next_item(first: str, line: str) -> bool:
    """`first` is the first line of the paragraph above."""
    if BULLET.match(first) and BULLET.match(line):
        return True
    this, following = (re.match(r"(\d{1,3})[.)](?: \S|$)", text) for text in (first, line))
    return bool(this and following and int(following[1]) == int(this[1]) + 1)


def _keeps_its_hyphen(head: str, tail: str, spelt: Counter[str]) -> bool:
    if not (head.isalpha() and tail.islower()) or spelt[f"{head}-{tail}".lower()]:
        return True
    head = head.lower()
    if spelt[head + tail]:
        return False
    # Each half has been counted once where it is broken.
    are_words = min(len(head), len(tail)) > 3 and spelt[head] > 1 and spelt[tail] > 1
    return are_words or bool(_KEEP_THEIR_HYPHEN.fullmatch(head))


def _as_one(lines: Sequence[Paragraph], spelt: Counter[str]) -> Paragraph:
    pieces = [lines[0].words]
    for line in lines[1:]:
        above = pieces[-1]
        head, tail = re.search(r"(\w+)-$", above.text[-40:]), re.match(r"\w+", line.text)
        if head and tail:
            pieces[-1] = above if _keeps_its_hyphen(head[1], tail[0], spelt) else above[:-1]
        elif not re.search(r"\S[—–/]$", above.text[-2:]):
            pieces[-1] = Styled.joined([above, line.words[:1]], " ")[:-1]
        pieces.append(line.words)
    words = Styled.joined(pieces)
    if bullet := BULLET.match(words.text):
        return replace(lines[0], kind="bullet", words=words[bullet.end() :], depth=1)
    return replace(lines[0], words=words)


def _is_a_rows_number(number: Paragraph, above: Paragraph | None) -> bool:
    """A table's cells may stand at unlike heights, so that a roll is on a line of its own."""
    last = re.match(r"(?:\d+[-–])?(\d{1,3}) ", above.text) if above else None
    return bool(last and re.fullmatch(rf"{int(last[1]) + 1}(?:[-–]\d+)?", number.text))


def _goes_on(
    gathered: Sequence[Paragraph], line: Paragraph, last: Paragraph | None, *, is_short: bool
) -> bool:
    """`gathered` has the lines of a paragraph so far, and `last` is the paragraph before it."""
    above = gathered[-1]
    if not line.kind == above.kind == "text" or line.box is not above.box:
        return False
    if len(gathered) == 1 and _is_a_rows_number(above, last):
        return True
    ends_on_a_room = re.search(r"(?i)\b(?:rooms?|areas?|to|in|at)$", above.text[-8:])  # `see room 5. The`
    if _is_the_next_item(gathered[0].text, line.text) and not ends_on_a_room:
        return False
    # A page may end in the middle of a sentence.
    is_mid_sentence = not is_short and line.text[:1].islower() and bool(re.search(r"[a-z,-]$", above.text))
    return (line.is_tight or is_mid_sentence) and not starts_anew(above.words, line.words, is_short=is_short)


def paragraphs_of(lines: Sequence[TypedLine]) -> Iterator[Paragraph]:
    """Headings, tables and pictures pass through. A line that is not tight starts a paragraph."""
    spelt = Counter(
        word for line in lines for word in re.findall(r"\w+(?:-\w+)*", line.paragraph.text.lower())
    )
    gathered: list[Paragraph] = []
    last: Paragraph | None = None
    is_short = False
    for typed in lines:
        line = typed.paragraph
        if gathered and not _goes_on(gathered, line, last, is_short=is_short):
            last, gathered = _as_one(gathered, spelt), []
            yield last
        gathered.append(line)
        is_short = typed.is_short
    if gathered:
        yield _as_one(gathered, spelt)
