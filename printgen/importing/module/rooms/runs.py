"""Chooses the rooms: the best runs of candidates that are alike in form, and whose keys rise."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import mean, median

from printgen.importing.module.rooms.keys import Candidate, Place, candidates_in
from printgen.importing.module.vocabulary import DIE, SECTIONS, describes_a_place, names_a_place
from printgen.importing.readers.manuscript import Paragraph

SURE, LEAST = 4.0, 1.5  # scores: the best run is taken, with a doubt, if it has the second
WIDEST_GAP = 4  # between keys that still rise
MOST_OPEN = 12  # runs, that a candidate may join
LONGEST_ENTRY = 8  # paragraphs that are weighed
_OF_ROOMS = re.compile(
    r"(?i)\b(?:rooms?|areas?|locations?|keys?|keyed|levels?|floors?|dungeon|map|hex(?:es)?|places|sites)\b"
)
_OF_A_LIST = re.compile(
    r"(?i)\b(?:rumou?rs?|hooks?|tables?|events?|timeline|steps|rules?|roll|contents|wandering|random|effects?|names|clues"
    r"|treasures?|loot|items|spells?|riddles?|questions|options|results?|complications|things|licen[cs]e|monsters|npcs|traits)\b"
)
_OF_A_LICENCE = re.compile(r"(?i)\b(?:licen[cs]e|copyright|contributor|open game)")


@dataclass(eq=False)
class Run:
    """Candidates that count up together."""

    members: list[Candidate] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    score: float = 0
    lead: float = 0  # what the words above it add to that

    @property
    def form(self) -> str:
        return self.members[0].form

    @property
    def is_plain(self) -> bool:
        return self.form.startswith("plain")

    @property
    def first(self) -> int:
        return self.members[0].index

    @property
    def last(self) -> int:
        return self.members[-1].index

    def add(self, candidate: Candidate, place: Place) -> None:
        position = bisect(self.members, candidate.index, key=lambda member: member.index)
        self.members.insert(position, candidate)
        self.places.insert(position, place)

    def entry_at(self, index: int) -> int:
        """Returns how many of its members come before a paragraph."""
        return bisect(self.members, index, key=lambda member: member.index)


def _run_for(candidate: Candidate, runs: Sequence[Run]) -> tuple[Run, Place] | None:
    """`runs` has the latest first."""
    pairs = [
        (run, place)
        for run in runs
        for place in candidate.places
        if run.form == candidate.form and run.places[-1].series == place.series
    ]
    for run, place in pairs:
        if place.follows(run.places[-1]):
            return run, place
    for run, place in pairs:
        if 0 < place.number - run.places[-1].number <= WIDEST_GAP:
            return run, place
    # A page's layout may shuffle its rooms.
    for run, place in pairs[:1]:
        if place.number > 1 and place not in run.places[-200:]:
            return run, place
    return None


def _runs(candidates: Sequence[Candidate]) -> list[Run]:
    runs: list[Run] = []
    latest: list[Run] = []
    for candidate in candidates:
        if not (found := _run_for(candidate, latest)):
            runs.append(Run())
            found = runs[-1], min(candidate.places, key=lambda place: place.number)
        run, place = found
        run.add(candidate, place)
        latest = [run, *(other for other in latest if other is not run)][:MOST_OPEN]
    return runs


def _entries(run: Run, paragraphs: Sequence[Paragraph]) -> Iterator[str]:
    for member, following in zip(run.members, [*run.members[1:], None], strict=True):
        texts = [member.rest.text]
        end = min(following.index if following else len(paragraphs), member.index + LONGEST_ENTRY)
        for paragraph in paragraphs[member.index + 1 : end] if following or not member.rest else ():
            if paragraph.kind == "heading" and not 0 < member.paragraph.level < paragraph.level:
                break
            texts.append(paragraph.all_text[:600])
        yield " ".join(texts)


def _lead_score(run: Run, paragraphs: Sequence[Paragraph]) -> float:
    """Weighs the words that lead to it: `Room key`, or `Rumours (d6)`."""
    above = [
        each for each in reversed(paragraphs[max(run.first - 3, 0) : run.first]) if each.kind != "picture"
    ]
    is_run_in = not run.form.startswith("heading")
    for distance, paragraph in enumerate(above):
        if paragraph.kind != "heading" and (
            distance or not (paragraph.text.endswith(":") or len(paragraph.text) < 60)
        ):
            continue
        lead = (
            paragraph.text if paragraph.kind == "heading" else re.split(r"[.!?] ", paragraph.text[-200:])[-1]
        )
        die = DIE.search(lead)
        if (
            die
            and die[0].lower().endswith(f"d{run.places[-1].second or run.places[-1].number}")
            and is_run_in
        ):
            return -9
        of_rooms, of_a_list = _OF_ROOMS.search(lead), _OF_A_LIST.search(lead) or die
        if of_a_list and is_run_in and not (of_rooms and of_rooms[0].lower() == "key"):
            return -5 / (distance + 1)
        if of_rooms:
            return 2.5
        if paragraph.kind == "heading":
            break
    return 0


def _score(run: Run, paragraphs: Sequence[Paragraph], cited: set[str]) -> float:
    members, entries = run.members, list(_entries(run, paragraphs))
    length = median(map(len, entries))
    size = -3 if len(members) == 1 else sum(len(members) >= many for many in (5, 9, 13)) * 0.7
    form = 3 if run.form.startswith("heading") else 1.5 if run.form.startswith("bold") else 0
    jumps = sum(not later.follows(earlier) for earlier, later in pairwise(run.places)) / max(
        len(members) - 1, 1
    )
    by_entry = mean(
        3 * bool(member.word)
        + 1 * member.is_set_off
        + 2 * names_a_place(member.name or entry[:30])
        + 2.5 * describes_a_place(entry)
        + 1.5 * (member.key in cited)
        - 6 * bool(SECTIONS.match(member.name) or _OF_A_LICENCE.search(entry[:200]))
        - 3 * (not member.name and (entry[:1].islower() or bool(DIE.match(entry))))
        - 3 * bool(member.paragraph.box)
        - 3 * member.key.islower() * member.key.isalpha()
        for member, entry in zip(members, entries, strict=True)
    )
    substance = -4 if length < 5 else -1.5 if length < 30 else 0 if length < 70 else 1 if length < 150 else 2
    return size + form + by_entry + substance + run.lead - 3 * jumps


def _rank(run: Run) -> int:
    return min(member.paragraph.level or 9 for member in run.members)


def _is_of_chapters(run: Run, others: Sequence[Run]) -> bool:
    """Numbered chapters, and lettered lairs, have rooms inside them."""
    holding, inside = set[int](), 0
    for other in others:
        is_lower = _rank(other) > _rank(run) and not all(place.suffix for place in other.places)
        if is_lower and other.score >= SURE + 1.5 and len(other.members) > 1 and other.last > run.first:
            entries = {run.entry_at(member.index) for member in other.members}
            if len(entries) > 1 or not other.is_plain or other.score > run.score:
                holding |= entries
                inside += len(other.members)
    return inside > len(run.members) and len(holding) >= len(run.members) / 3


def _is_inside_a_room(run: Run, chosen: Run, paragraphs: Sequence[Paragraph]) -> bool:
    entry = chosen.entry_at(run.first)
    if not entry or entry != chosen.entry_at(run.last):
        return False
    room = chosen.members[entry - 1]
    between = paragraphs[room.index + 1 : run.first + 1]
    if any(each.kind == "heading" and each.level <= (room.paragraph.level or 9) for each in between):
        return False
    is_of_its_own_parts = all(place.suffix for place in run.places)
    is_another_series = run.form == chosen.form and run.places[0].series != chosen.places[0].series
    is_a_sibling = entry == len(chosen.members) and (
        is_another_series or run.lead > 0 or run.score >= chosen.score - 1
    )
    return not (is_of_its_own_parts or is_a_sibling or (is_another_series and not run.is_plain))


def _fill_gaps(run: Run, strays: dict[Candidate, Run]) -> None:
    """Between rooms 4 and 6, a 5 is a room in whatever form it comes."""
    for candidate, own in list(strays.items()):
        entry = run.entry_at(candidate.index)
        before = run.places[entry - 1] if entry else None
        after = run.places[entry] if entry < len(run.places) else None
        for place in (each for each in candidate.places if each.series == run.places[0].series):
            if before and after:
                fits = before < place < after and (
                    own.lead >= 0 and (len(own.members) == 1 or own.places[0].number > 1)
                )
            else:
                is_next = place.follows(before) if before else after is not None and after.follows(place)
                is_near = (
                    min(abs(candidate.index - run.first), abs(candidate.index - run.last)) < 2 * LONGEST_ENTRY
                )
                fits = (
                    is_next
                    and is_near
                    and len(own.members) == 1
                    and bool(candidate.name or len(candidate.rest) > 40)
                )
            if fits and candidate in strays:
                run.add(candidate, place)
                del strays[candidate]


def choose_runs(paragraphs: Sequence[Paragraph]) -> list[Run]:
    runs = _runs(list(candidates_in(paragraphs)))
    cited = {
        key
        for each in paragraphs
        for key in re.findall(r"(?i)(?<=\w\W)\W?(?:#|rooms? |areas? )(\w{1,4})\b", each.text)
    }
    for run in runs:
        run.lead = _lead_score(run, paragraphs)
        run.score = _score(run, paragraphs, cited)
    likely = sorted((run for run in runs if run.score >= LEAST), key=lambda run: -run.score)[:300]
    chapters = [run for run in likely if _rank(run) < 9 and _is_of_chapters(run, likely)]
    chosen: list[Run] = []
    for run in (run for run in likely if run not in chapters):
        is_like_the_rest = (
            run.lead >= 0 and not run.is_plain and any(run.form == other.form for other in chosen)
        )
        is_the_best = not chosen and len(run.members) > 1
        is_good = run.score >= SURE and (not chosen or run.score >= chosen[0].score / 2 or run.lead > 0)
        is_a_span = len(run.members) == 1 and run.places[0].second and not chosen
        is_a_repeat = len(run.members) == 1 and any(run.places[0] in other.places for other in chosen)
        is_ruled_out = (
            is_a_span or is_a_repeat or any(_is_inside_a_room(run, each, paragraphs) for each in chosen)
        )
        if (is_good or is_like_the_rest or is_the_best) and not is_ruled_out:
            chosen.append(run)
    taken = {*chosen, *chapters}
    strays = {member: run for run in runs if run not in taken for member in run.members}
    for run in chosen[:20]:
        _fill_gaps(run, strays)
    return chosen


def missing_keys(runs: Sequence[Run]) -> list[str]:
    """Returns the keys that the numbering skips."""
    numbers: dict[str, set[int]] = {}
    for place in (place for run in runs for place in run.places):
        numbers.setdefault(place.series, set()).update(
            range(place.number, max(place.number, place.second) + 1)
        )
    missing = []
    for series, found in numbers.items():
        for low, high in pairwise(sorted(found)):
            # Hexes and floors are numbered with jumps.
            if high - low <= WIDEST_GAP and not series.endswith(("letters", "roman")):
                missing += [f"{series}{number}" for number in range(low + 1, high)]
            elif high - low == 2 and series == "letters" and chr(ord("A") + low) not in "IOS":
                missing.append(chr(ord("A") + low))
    return missing
