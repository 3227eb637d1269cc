"""Finds rooms that have names and no keys: like headings, or like lead-ins, over descriptions of places."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean

from printgen.importing.module.rooms.keys import Candidate, lead_in
from printgen.importing.module.rooms.runs import LONGEST_ENTRY, Run
from printgen.importing.module.vocabulary import DIE, SECTIONS, describes_a_place, names_a_place
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.readers.styled import Styled
from printgen.importing.readers.tidying import HAS_STATS

LEAST = 0.42  # of a group's score, from 0 to 1
_PARTS_OF_A_ROOM = re.compile(
    r"(?i)(?:(?:secret|hidden|locked|pit) )?(?:treasure|loot|traps?|doors?|exits?|monsters?|development"
    r"|tactics|flavou?r"
    r"|description|light(?:ing)?|smells?|sounds?|walls?|floors?|ceilings?|secrets?|read aloud|handout.*"
    r"|.* (?:table|stats|features))"
)


def is_part_of_a_room(name: str) -> bool:
    return bool(_PARTS_OF_A_ROOM.fullmatch(name.strip(" :.")))


def is_over_stats(paragraphs: Sequence[Paragraph], index: int) -> bool:
    """Whether a heading is a monster's name."""
    for paragraph in paragraphs[index + 1 : index + 3]:
        if paragraph.kind == "heading":
            break
        if found := HAS_STATS.search(paragraph.all_text[:40]):
            return found.start() < 8
    return False


def _named(paragraphs: Sequence[Paragraph]) -> Iterator[Candidate]:
    for index, paragraph in enumerate(paragraphs):
        if paragraph.box or paragraph.kind not in ("heading", "text", "bullet"):
            continue
        if paragraph.kind == "heading":
            name, rest, form = paragraph.text.strip(" :."), Styled(), f"heading {paragraph.level}"
            if aside := re.search(r"[.:] \(", paragraph.text):
                name, rest = name[: aside.start()], paragraph.words[aside.end() - 1 :]
        else:
            name, rest, is_set_off = lead_in(paragraph.words)
            style = "capitals" if name.isupper() else "bold" if is_set_off else "plain"
            form = f"{style} {paragraph.kind} {paragraph.depth}"
        is_a_monster = (
            is_over_stats(paragraphs, index) if paragraph.kind == "heading" else HAS_STATS.match(rest.text)
        )
        is_other = SECTIONS.match(name) or DIE.search(name) or is_part_of_a_room(name) or is_a_monster
        if name and not is_other and len(name) < 60:
            yield Candidate(index, paragraph, "", name, rest, form)


def _body(candidate: Candidate, paragraphs: Sequence[Paragraph]) -> str:
    texts = [candidate.rest.text]
    for paragraph in (
        paragraphs[candidate.index + 1 : candidate.index + LONGEST_ENTRY] if not candidate.rest else ()
    ):
        if paragraph.kind == "heading":
            break
        texts.append(paragraph.all_text[:600])
    return " ".join(texts).strip()


def _stretches(group: Sequence[Candidate], paragraphs: Sequence[Paragraph]) -> Iterator[list[Candidate]]:
    """A higher heading parts a group."""
    stretch: list[Candidate] = []
    for candidate in group:
        between = paragraphs[stretch[-1].index + 1 : candidate.index] if stretch else ()
        rank = candidate.paragraph.level or 9
        if any(
            each.kind == "heading"
            and (each.level < rank or (each.level == rank and SECTIONS.match(each.text)))
            for each in between
        ):
            yield stretch
            stretch = []
        stretch.append(candidate)
    yield stretch


def named_rooms(paragraphs: Sequence[Paragraph]) -> list[Candidate]:
    """For a module that has no keys."""
    groups: dict[str, list[Candidate]] = defaultdict(list)
    for candidate in _named(paragraphs):
        body = _body(candidate, paragraphs)
        if (len(body) > 15 and not re.match(r"\W?1\W", body)) or names_a_place(candidate.name):
            groups[candidate.form].append(candidate)

    def likeness(each: Candidate) -> float:
        return 0.6 * names_a_place(each.name) + 0.4 * describes_a_place(_body(each, paragraphs))

    best: list[Candidate] = []
    best_score = 0.0
    for group in groups.values():
        stretches = [
            stretch for stretch in _stretches(group, paragraphs) if mean(map(likeness, stretch)) >= LEAST
        ]
        rooms = [each for stretch in stretches for each in stretch if _body(each, paragraphs)]
        # Features listed inside rooms are many and short, so the weight of the text counts too.
        score = sum(likeness(each) * min(len(_body(each, paragraphs)), 300) for each in rooms)
        if len(rooms) > 1 and score > best_score:
            best, best_score = rooms, score
    return best


def unkeyed_among(runs: Sequence[Run], paragraphs: Sequence[Paragraph]) -> Iterator[Candidate]:
    """Finds an entrance, say, that is set just as the keyed rooms are, but has no key."""
    members = [member for run in runs for member in run.members]
    keyed, indexes = {member.index for member in members}, sorted(member.index for member in members)
    levels = {member.paragraph.level for member in members if member.form.startswith("heading")}
    has_capitals = mean(member.name.isupper() and not member.paragraph.level for member in members) > 0.6
    for candidate in _named(paragraphs):
        paragraph = candidate.paragraph
        is_alike = paragraph.level in levels or (
            has_capitals and candidate.name.isupper() and not paragraph.level
        )
        is_an_entrance = re.search(r"(?i)\b(?:entrance|entry|approach|outside)\b", candidate.name)
        is_among = indexes[0] < candidate.index < indexes[-1]
        if is_an_entrance and candidate.index < indexes[0]:
            is_among = all(each.kind != "heading" for each in paragraphs[candidate.index + 1 : indexes[0]])
        is_keyed = candidate.index in keyed or re.match(r"\w{1,3}[.)] ", candidate.name)
        is_a_chapter = re.search(r"(?i)\b(?:level|floor|part|chapter)\b", candidate.name)
        if (
            is_alike
            and is_among
            and not (is_keyed or is_a_chapter)
            and names_a_place(candidate.name)
            and _body(candidate, paragraphs)
        ):
            yield candidate
