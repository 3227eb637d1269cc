"""Finds the paragraphs that are set like one which the GM says is a room."""

import re
from collections.abc import Iterator, Sequence
from statistics import mean

from printgen.importing.english.phrases import chunks_of
from printgen.importing.english.titles import in_title_case, is_a_name
from printgen.importing.english.vocabulary import WORD, names_a_place
from printgen.importing.module.rooms.best_runs import fill_gaps
from printgen.importing.module.rooms.keys import KEY, Candidate, candidate_at, candidates_in
from printgen.importing.module.rooms.named_rooms import body_of, by_its_name, may_be_a_room, stretches
from printgen.importing.module.rooms.runs import runs_of
from printgen.importing.module.rooms.scoring import score_runs
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.styled import Styled
from printgen.support.problems import Mistake, capitalised, quoted

OPENING = 80  # letters of a paragraph, in which its room is named
NAME_WORDS = 4  # of a room that is named after its opening
SHARE_OF_PLACES = 1 / 3  # among the names of a group far from the example
NEARLY = 2.5  # points of a run's score
BARE = "bare"  # the form of a paragraph that nothing sets off
_IN_PASSING = re.compile(rf"[(\[](?:(?i:room|area) |#)?({KEY})[)\]]|(?:\b(?i:room|area) |#)({KEY})\b")


def _opening_name(text: str) -> str:
    """`In the old kitchen, two goblins…` is the Old Kitchen."""
    phrases = (text[chunk.start : chunk.end] for chunk in chunks_of(text, 0, min(OPENING, len(text))))
    name = next(filter(names_a_place, phrases), " ".join(WORD.findall(text)[:NAME_WORDS]))
    return in_title_case(capitalised(name))


def as_a_start(index: int, paragraph: Paragraph) -> Candidate:
    """Reads any paragraph as a room's first, by whatever sets it off most."""
    if keyed := candidate_at(index, paragraph):
        return keyed
    if (named := by_its_name(index, paragraph)).name:
        return named
    text, opening = paragraph.text, paragraph.words[:OPENING]
    if is_a_name(text) and text[-1].isalnum():
        return Candidate(index, paragraph, "", text, Styled(), f"short {paragraph.kind}")
    bold = [text[start:end].strip(" .,:") for start, end, _ in opening.runs("bold")]
    if found := _IN_PASSING.search(opening.text):
        before = [text[chunk.start : chunk.end] for chunk in chunks_of(text, 0, found.start())]
        name = _opening_name(before[-1] if before and found[1] else text)
        return Candidate(index, paragraph, found[1] or found[2], name, paragraph.words, "keyed in passing")
    form = "bold in passing" if bold else f"{BARE} {paragraph.kind} {paragraph.depth}"
    return Candidate(index, paragraph, "", _opening_name(bold[0] if bold else text), paragraph.words, form)


def _starts(paragraphs: Sequence[Paragraph]) -> list[Candidate]:
    return [
        as_a_start(index, paragraph)
        for index, paragraph in enumerate(paragraphs)
        if paragraph.text and paragraph.kind != "picture"
    ]


def _keyed_like(example: Candidate, paragraphs: Sequence[Paragraph]) -> Iterator[Candidate]:
    """A list under a die or a name such as `Rumours` may be set just as the rooms are."""
    runs = runs_of(candidates_in(paragraphs))
    score_runs(runs, paragraphs)
    [own] = (run for run in runs if any(each.index == example.index for each in run.candidates))
    alike = [
        run
        for run in runs
        if run.form == own.form
        and run.lead >= min(own.lead, 0)
        and (not run.is_plain or run.score >= own.score - NEARLY)
    ]
    fill_gaps(own, {candidate: run for run in runs if run not in alike for candidate in run.candidates})
    return (candidate for run in alike for candidate in run.candidates)


def _named_like(example: Candidate, paragraphs: Sequence[Paragraph]) -> Iterator[Candidate]:
    """Those near it, and further off, groups that sound like places."""
    alike = [
        each
        for each in _starts(paragraphs)
        if each.index == example.index or (each.form == example.form and may_be_a_room(each, paragraphs))
    ]
    for stretch in stretches(alike, paragraphs):
        is_its_own = any(each.index == example.index for each in stretch)
        are_places = mean(bool(each.key) or names_a_place(each.name) for each in stretch) >= SHARE_OF_PLACES
        if is_its_own or (are_places and not example.form.startswith(BARE)):
            yield from stretch


def set_like(index: int, paragraphs: Sequence[Paragraph]) -> list[Candidate]:
    """Returns the starts of that paragraph's room and of all like it, in order."""
    example = as_a_start(index, paragraphs[index])
    alike = _keyed_like if candidate_at(index, paragraphs[index]) else _named_like
    return sorted(alike(example, paragraphs), key=lambda each: each.index)


def as_compared(text: str) -> str:
    """Case, marks and a leading `The` make no difference. The spaces round it keep words whole."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", text.casefold()))
    return f" {' '.join(words).removeprefix('the ')} "


def _closeness(wanted: str, start: Candidate) -> int:
    name, text = as_compared(start.name), as_compared(start.paragraph.text[: OPENING + len(wanted)])
    without_its_key = as_compared(f"{start.name} {start.rest.text[: OPENING + len(wanted)]}")
    is_set_off = not start.form.startswith(BARE)
    from_the_loosest = (
        wanted in text,
        is_set_off and set(wanted.split()) <= set(name.split()),
        text.startswith(wanted) or without_its_key.startswith(wanted),
        is_set_off and wanted in (name, as_compared(f"{start.key} {start.name}")),
    )
    return max((rank for rank, holds in enumerate(from_the_loosest, 1) if holds), default=0)


def taught_by(example: str, paragraphs: Sequence[Paragraph]) -> list[Candidate]:
    """`example` is a room's name or its opening words. Raises `Mistake` if no paragraph has them."""
    wanted = as_compared(example)
    ranked = [(rank, each) for each in _starts(paragraphs) if (rank := _closeness(wanted, each))]
    if not ranked or not wanted.strip():
        mend = "copy a room's name, or its first few words, as the module has them"
        raise Mistake(f"no paragraph starts with {quoted(example)}", mend, "room-like")
    # A list of contents has the name too, with nothing under it.
    _, best = max(ranked, key=lambda pair: (pair[0], min(len(body_of(pair[1], paragraphs)), OPENING)))
    return set_like(best.index, paragraphs)
