"""Finds rooms that have names and no keys: like headings, or like lead-ins, over descriptions of places."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean

from printgen.importing.english.titles import lead_in
from printgen.importing.english.vocabulary import (
    CHAPTER,
    DIE,
    SECTIONS,
    describes_a_place,
    is_part_of_a_room,
    names_a_place,
    tells_of_a_danger,
)
from printgen.importing.module.rooms.keys import Candidate, candidate_at
from printgen.importing.module.rooms.runs import NO_HEADING, Run
from printgen.importing.module.rooms.scoring import LONGEST_ENTRY
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.readers.tidying import HAS_STATS
from printgen.importing.styled import Styled

LIKELY, LEAST = 0.42, 0.15  # of a group's likeness to rooms, from 0 to 1
FOR_ITS_NAME, FOR_ITS_TEXT = 0.6, 0.4  # what each adds to that
FEWEST_UNLIKELY = 5
LONGEST_NAME, SHORTEST_TEXT, FULL_TEXT = 60, 15, 300  # letters
_FLOOR = re.compile(r"(?i)\w floor\b|^(?:level|floor) \d")
_ENTRANCE = re.compile(r"(?i)\b(?:entrance|entry|approach|outside)\b")


def is_over_stats(paragraphs: Sequence[Paragraph], index: int) -> bool:
    """Whether a heading is a monster's name."""
    for paragraph in paragraphs[index + 1 : index + 3]:
        if paragraph.kind == "heading":
            break
        if found := HAS_STATS.search(paragraph.all_text[:40]):
            return found.start() < 8
    return False


def by_its_name(index: int, paragraph: Paragraph) -> Candidate:
    """A heading or a lead-in, as a candidate with no key."""
    if paragraph.kind == "heading":
        name, rest, form = paragraph.text.strip(" :."), Styled(), f"heading {paragraph.level}"
        if aside := re.search(r"[.:] \(", paragraph.text):
            name, rest = name[: aside.start()], paragraph.words[aside.end() - 1 :]
    else:
        name, rest, is_set_off = lead_in(paragraph.words)
        style = "bold" if is_set_off else "plain"
        form = f"{'capitals' if name.isupper() else style} {paragraph.kind} {paragraph.depth}"
    return Candidate(index, paragraph, "", name, rest, form)


def may_be_a_room(candidate: Candidate, paragraphs: Sequence[Paragraph]) -> bool:
    """False for a monster, a usual section, a roll table and a part of a room."""
    name, paragraph = candidate.name, candidate.paragraph
    if paragraph.kind == "heading":
        is_a_monster = is_over_stats(paragraphs, candidate.index)
    else:
        is_a_monster = bool(HAS_STATS.match(candidate.rest.text))
    is_no_room = is_a_monster or SECTIONS.match(name) or DIE.search(name) or is_part_of_a_room(name)
    return 0 < len(name) < LONGEST_NAME and not is_no_room


def _named(paragraphs: Sequence[Paragraph]) -> Iterator[Candidate]:
    for index, paragraph in enumerate(paragraphs):
        if paragraph.box or paragraph.kind in ("table", "picture") or candidate_at(index, paragraph):
            continue
        if may_be_a_room(candidate := by_its_name(index, paragraph), paragraphs):
            yield candidate


def body_of(candidate: Candidate, paragraphs: Sequence[Paragraph]) -> str:
    """The opening of the text that a candidate heads."""
    if candidate.rest:
        return candidate.rest.text
    texts = []
    for paragraph in paragraphs[candidate.index + 1 : candidate.index + LONGEST_ENTRY]:
        if paragraph.kind == "heading":
            break
        texts.append(paragraph.all_text[:600])
    return " ".join(texts).strip()


def stretches(group: Sequence[Candidate], paragraphs: Sequence[Paragraph]) -> Iterator[list[Candidate]]:
    """A higher heading parts a group, and so does a section such as the rumours."""
    stretch: list[Candidate] = []
    for candidate in group:
        rank = candidate.paragraph.level or NO_HEADING
        between = paragraphs[stretch[-1].index + 1 : candidate.index] if stretch else ()
        headings = [each for each in between if each.kind == "heading" and each.level <= rank]
        if any(each.level < rank or SECTIONS.match(each.text) for each in headings):
            yield stretch
            stretch = []
        stretch.append(candidate)
    yield stretch


def named_rooms(paragraphs: Sequence[Paragraph], *, is_last_resort: bool) -> list[Candidate]:
    """For a module that has no keys. As a last resort, its rooms need not sound much like places."""
    groups: dict[str, list[Candidate]] = defaultdict(list)
    bodies, likeness = dict[Candidate, str](), dict[Candidate, float]()
    for candidate in _named(paragraphs):
        body = body_of(candidate, paragraphs)
        is_a_place = names_a_place(candidate.name) or bool(_FLOOR.search(candidate.name))
        is_over_a_list = re.match(r"\W?1\W", body)
        if is_a_place or (len(body) > SHORTEST_TEXT and not is_over_a_list):
            groups[candidate.form].append(candidate)
            bodies[candidate] = body
            reads_as_one = describes_a_place(body) or tells_of_a_danger(body)
            likeness[candidate] = FOR_ITS_NAME * is_a_place + FOR_ITS_TEXT * reads_as_one

    def weight(rooms: Sequence[Candidate]) -> float:
        # Features listed inside rooms are many and short, so the length of the text counts too.
        return sum(likeness[each] * min(len(bodies[each]), FULL_TEXT) for each in rooms)

    def best(least: float, fewest: int) -> list[Candidate]:
        choices = []
        for group in groups.values():
            rooms: list[Candidate] = []
            for stretch in stretches(group, paragraphs):
                if mean(likeness[each] for each in stretch) >= least:
                    rooms += (each for each in stretch if bodies[each])
            choices.append(rooms)
        return max((rooms for rooms in choices if len(rooms) >= fewest), key=weight, default=[])

    return best(LIKELY, 2) or (best(LEAST, FEWEST_UNLIKELY) if is_last_resort else [])


def unkeyed_among(runs: Sequence[Run], paragraphs: Sequence[Paragraph]) -> Iterator[Candidate]:
    """Finds an entrance, say, that is set just as the keyed rooms are, but has no key."""
    candidates = [candidate for run in runs for candidate in run.candidates]
    keyed = {candidate.index for candidate in candidates}
    first = min(keyed)
    levels = {candidate.paragraph.level for candidate in candidates if candidate.form.startswith("heading")}
    are_in_capitals = (
        mean(candidate.name.isupper() and not candidate.paragraph.level for candidate in candidates) > 0.6
    )
    for candidate in _named(paragraphs):
        index, name, level = candidate.index, candidate.name, candidate.paragraph.level
        is_alike = level in levels if level else are_in_capitals and name.isupper()
        if not is_alike or index in keyed or re.match(r"\w{1,3}[.)] ", name) or CHAPTER.search(name):
            continue
        is_among_them = any(run.first < index < run.last for run in runs)
        if index < first and _ENTRANCE.search(name):
            is_among_them = all(each.kind != "heading" for each in paragraphs[index + 1 : first])
        if is_among_them and names_a_place(name) and body_of(candidate, paragraphs):
            yield candidate
