"""Scores a run, by how much more it is like a dungeon's rooms than like any other list."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import mean, median

from printgen.importing.english.vocabulary import (
    DIE,
    SECTIONS,
    describes_a_place,
    names_a_place,
    tells_of_a_danger,
)
from printgen.importing.module.rooms.keys import Candidate, candidates_in
from printgen.importing.module.rooms.runs import Run
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.readers.wrapping import has_ended

LONGEST_ENTRY = 8  # paragraphs that are weighed
LONGEST_LIST = 12  # of rumours and the like, as a rule
_BY_FORM = {"heading": 3, "bold": 1.5, "plain": 0}
_BY_LENGTH = ((150, 2), (70, 1), (30, 0), (5, -1.5), (0, -4))  # the letters of its usual entry, at the least
_BY_SIZE = ((13, 2.1), (9, 1.4), (5, 0.7), (2, 0), (1, -3))  # its candidates, at the least
UNDER_ITS_DIE, UNDER_A_LISTS_NAME, UNDER_EITHER, UNDER_A_KEYS_NAME = -9, -7, -3, 2.5
FOR_JUMPS = -3
_OF_ROOMS = re.compile(
    r"(?i)\b(?:rooms?|areas?|locations?|keys?|keyed|levels?|floors?|dungeon|map|hex(?:es)?|places|sites)\b"
)
_OF_A_LIST = re.compile(
    r"(?i)\b(?:rumou?rs?|hooks?|timeline|steps|rules?|contents|wandering|random|effects?|names|spell\w*"
    r"|questions|options|results?|complications|things|licen[cs]e|traits|mechanics|symbols|goals)\b"
)
_OF_EITHER = re.compile(
    r"(?i)\b(?:tables?|events?|roll|clues|treasures?|loot|items|riddles?|monsters|npcs|\w+ encounters)\b"
)
_OF_A_LICENCE = re.compile(r"(?i)\b(?:licen[cs]e|copyright|contributor|open game)")
_CITED = re.compile(r"(?i)(?<=\w\W)\W?(?:#|rooms? |areas? )(\w{1,4})\b")


def _entries(run: Run, paragraphs: Sequence[Paragraph]) -> Iterator[str]:
    """Yields the start of each candidate's text."""
    for candidate, following in zip(run.candidates, [*run.candidates[1:], None], strict=True):
        texts = [candidate.rest.text]
        # What follows a list's last item is seldom part of it.
        if following or not candidate.rest:
            end = min(following.index if following else len(paragraphs), candidate.index + LONGEST_ENTRY)
            for paragraph in paragraphs[candidate.index + 1 : end]:
                if paragraph.kind == "heading" and not 0 < candidate.paragraph.level < paragraph.level:
                    break
                texts.append(paragraph.all_text[:600])
        yield " ".join(texts)


def _leads(run: Run, paragraphs: Sequence[Paragraph]) -> Iterator[tuple[int, str]]:
    """Yields the words that lead to it, with their distance: a short line just above it, and a heading."""
    above = [each for each in paragraphs[max(run.first - 3, 0) : run.first] if each.kind != "picture"]
    for distance, paragraph in enumerate(reversed(above), 1):
        if paragraph.kind == "heading":
            yield distance, paragraph.text
            return
        text, last_sentence = paragraph.text, re.split(r"[.!?] ", paragraph.text[-200:])[-1]
        is_a_label = text.endswith(":") or (len(text) < 60 and not has_ended(text))
        says_to_roll = len(last_sentence) < 60 and DIE.search(last_sentence)
        if distance == 1 and (is_a_label or says_to_roll) and not any(candidates_in([paragraph])):
            yield distance, last_sentence


def _highest_roll(die: str) -> int:
    many, _, sides = die.lower().replace("%", "100").partition("d")
    return int(many or 1) * int(sides)


def _lead_score(run: Run, paragraphs: Sequence[Paragraph]) -> float:
    """Weighs `Room key` against `Rumours (d6)`."""
    may_be_a_list = not run.form.startswith("heading")
    highest = run.ordinals[-1].second or run.ordinals[-1].number
    for distance, lead in _leads(run, paragraphs):
        die, of_rooms = DIE.search(lead), _OF_ROOMS.search(lead)
        if may_be_a_list and die and _highest_roll(die[0]) == highest:
            return UNDER_ITS_DIE
        # What is in brackets is an aside, as in `Map notes (wandering monsters on 1 in d6)`.
        name = lead.partition("(")[0]
        is_a_key = re.search(r"(?i)\bkey|\bmap\b", name)
        if may_be_a_list and (die or _OF_A_LIST.search(lead)) and not is_a_key:
            is_plainly_its_list = distance == 1 and len(run.candidates) <= LONGEST_LIST
            return UNDER_A_LISTS_NAME if is_plainly_its_list else UNDER_EITHER / max(distance - 1, 1)
        if may_be_a_list and _OF_EITHER.search(lead) and not (is_a_key or of_rooms):
            return UNDER_EITHER / distance
        if of_rooms:
            return UNDER_A_KEYS_NAME
    return 0


def _entry_score(candidate: Candidate, entry: str, cited: set[str]) -> float:
    signs = (
        (4, candidate.word),
        (1, candidate.is_set_off),
        (2, names_a_place(candidate.name or entry[:30])),
        (2.5, describes_a_place(entry)),
        (1, tells_of_a_danger(entry)),
        (1.5, candidate.key in cited),
        (-6, SECTIONS.match(candidate.name) or _OF_A_LICENCE.search(entry[:200])),
        (-3, not candidate.name and (entry[:1].islower() or DIE.match(entry))),
        (-3, candidate.paragraph.box),
        (-3, candidate.key.isalpha() and candidate.key.islower()),
    )
    return sum(points for points, holds in signs if holds)


def _points(scale: Sequence[tuple[int, float]], measure: float) -> float:
    return next(points for least, points in scale if measure >= least)


def score_runs(runs: Sequence[Run], paragraphs: Sequence[Paragraph]) -> None:
    """Gives each run its `lead` and its `score`."""
    cited = {key for paragraph in paragraphs for key in _CITED.findall(paragraph.text)}
    for run in runs:
        entries = list(_entries(run, paragraphs))
        jumps = [not (a.follows(b) or b.follows(a)) for a, b in pairwise(run.ordinals)]
        run.lead = _lead_score(run, paragraphs)
        run.score = (
            run.lead
            + _BY_FORM[run.form.split()[0]]
            + _points(_BY_SIZE, len(run.candidates))
            + _points(_BY_LENGTH, median(map(len, entries)))
            + mean(_entry_score(*each, cited) for each in zip(run.candidates, entries, strict=True))
            + FOR_JUMPS * mean(jumps or [0])
        )
