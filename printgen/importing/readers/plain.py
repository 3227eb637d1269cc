"""Reads plain text: typed by a GM, or copied out of a PDF."""

import re
from collections import defaultdict
from itertools import groupby, pairwise
from textwrap import dedent

from printgen.importing.readers.manuscript import Box, Manuscript, Paragraph
from printgen.importing.readers.verbatim import DRAWN, drawn_share, is_verbatim, verbatim
from printgen.importing.readers.wrapping import TALLY, TypedLine, has_ended, paragraphs_of
from printgen.importing.styled import Styled
from printgen.support.prose.fences import fences_in

SHORTEST_PAGE = 25  # lines
FULL_LINE = 0.75  # of the usual width
_SET_IN = re.compile(r"(?: {2,}|\t)\s*[^\s\d•*-]|> ")
Lines = list[tuple[int, str]]  # each with its number


def _running_heads(lines: Lines) -> set[int]:
    """Finds what a PDF's copied text repeats a page apart, beside a number that goes up."""
    alike = defaultdict(list)
    for number, text in lines:
        if found := re.fullmatch(r"(\d{1,3})?([^\d.:,;!?]{0,80}?)(\d{1,3})?", text.strip()):
            words = " ".join(sorted(re.findall(r"\w+", found[2].lower())))
            if words or found[1]:
                alike[words].append((number, int(found[1] or found[3] or 0)))
    heads = set[int]()
    for words, places in alike.items():
        folios = [folio for _, folio in places if folio]
        is_spaced = all(b - a >= SHORTEST_PAGE for (a, _), (b, _) in pairwise(places))
        counts_up = len(folios) > 1 and all(0 < b - a <= 2 for a, b in pairwise(folios))
        if is_spaced and counts_up and words not in ("room", "area", "level", "chapter", "part", "day"):
            heads.update(number for number, _ in places)
            heads.update(number for number, folio in alike.get("", ()) if folio == folios[-1] + 1)
    return heads


def _map_labels(lines: Lines) -> set[int]:
    """Finds five or more lines together that hold nothing but keys."""

    def is_label(line: tuple[int, str]) -> bool:
        return bool(re.fullmatch(r"(?:(?:\d{1,3}[a-z]?|[A-Z])\b ?){0,6}", line[1].strip()[:40]))

    runs = (
        [number for number, text in run if text.strip()] for is_one, run in groupby(lines, is_label) if is_one
    )
    return {number for run in runs if len(run) >= 5 for number in run}


def _boxes(lines: Lines) -> dict[int, Box]:
    """Lines that are all set in from the margin, or marked with `>`, are to be read aloud."""
    boxes, above = dict[int, Box](), ""
    for is_set_in, group in groupby(lines, lambda line: bool(_SET_IN.match(line[1]))):
        run = list(group)
        first, last = run[0][1].strip(), run[-1][1].strip()
        is_hanging = first[:1].islower() or re.search(r"[a-z,] [a-z,]+$", above[-40:])
        is_a_passage = len(run) > 1 and has_ended(last) and not re.match(r"[^.]{1,40}: ", first)
        if is_set_in and (first.startswith(">") or (is_a_passage and not is_hanging)):
            boxes |= dict.fromkeys((number for number, _ in run), Box("aloud"))
        above = last
    return boxes


def _width(texts: list[str]) -> float:
    """Returns the length at which lines are wrapped. If they are not, every line is short."""
    wrapped = [len(a) for a, b in pairwise(texts) if b[:1].islower() and len(a) > 20 and not has_ended(a)]
    if len(wrapped) < max(len(list(filter(None, texts))) / 20, 1):
        return float("inf")
    return sorted(wrapped)[len(wrapped) * 3 // 4]


def _take_drawings(text: str) -> tuple[str, dict[int, str]]:
    """Returns the text with empty lines in their place, and each by its first line."""
    blocks = {fence: text[fence.start : fence.stop].split("\n")[1:-1] for fence in fences_in(text)}
    if not blocks:
        for block in re.finditer(r"(?m)(?:^.*\S.*(?:\n|\Z)){3,}", text):
            if drawn_share(block[0]) >= DRAWN and not any(map(TALLY.fullmatch, block[0].split("\n"))):
                blocks[range(*block.span())] = block[0].split("\n")
    drawings = {}
    for span, lines in reversed(blocks.items()):
        if is_verbatim(typed := "\n".join(lines)):
            drawings[text.count("\n", 0, span.start) + 1] = typed
            text = text[: span.start] + "\n" * text.count("\n", span.start, span.stop) + text[span.stop :]
    return text, drawings


def read_text(text: str, manuscript: Manuscript) -> None:
    """Adds the text's paragraphs to the manuscript, less running heads and a map's labels."""
    text, drawings = _take_drawings(dedent(text.replace("\xa0", " ")))
    lines = list(enumerate(text.split("\n"), 1))
    heads = _running_heads(lines)
    lines = [line for line in lines if line[0] not in heads]
    labels, tallies = _map_labels(lines), {number for number, text in lines if TALLY.fullmatch(text.strip())}
    manuscript.dropped["running heads and folios"] += len(heads)
    manuscript.dropped["labels of a map"] += len(labels)
    manuscript.dropped["rows of hit point boxes"] += len(tallies)
    boxes = _boxes(lines)
    texts = ["" if n in labels or n in tallies else text.strip().removeprefix("> ") for n, text in lines]
    width, typed = _width(texts), []
    for (number, _), above, words, below in zip(lines, ["", *texts], texts, [*texts[1:], ""], strict=False):
        if number in drawings:
            typed.append(TypedLine(verbatim(drawings[number], manuscript.at(number)), True))
        if not any(map(str.isalnum, words)):
            continue
        line = Paragraph("text", Styled.of(words), manuscript.at(number), box=boxes.get(number))
        line.is_tight = any(map(str.isalnum, above))
        if hashes := re.match(r"#{1,6} ", words):
            line.kind, line.level, line.words = "heading", hashes.end() - 1, line.words[hashes.end() :]
        elif re.fullmatch(r"[-=_]{3,}", below) and len(words) < 70:
            line.kind, line.level = "heading", 1 if below[0] == "=" else 2
        has_cells = bool(re.search(r"\w[^\w.]{0,2}(?:\t| {3}| \| )", words))
        has_room = len(words) + len(below.partition(" ")[0]) < FULL_LINE * width
        typed.append(TypedLine(line, has_cells or has_room))
    manuscript.paragraphs = list(paragraphs_of(typed))
