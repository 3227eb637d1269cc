"""Settles which paragraphs start rooms, by their keys or else by their names, and says what is in doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from printgen.adventure.loading.syntax.labels import ROOM
from printgen.importing.english.vocabulary import SECTIONS
from printgen.importing.module.rooms.best_runs import SURE, choose_runs
from printgen.importing.module.rooms.keys import Candidate, candidates_in
from printgen.importing.module.rooms.named_rooms import named_rooms, unkeyed_among
from printgen.importing.module.rooms.runs import missing_keys
from printgen.importing.module.rooms.teaching import taught_by
from printgen.importing.module.topics import doubt
from printgen.importing.readers.manuscript import BOLD_HEADING, Paragraph
from printgen.importing.text import plain_signs
from printgen.support.problems import listed

MOST_LISTED = 12  # keys, in a doubt


@dataclass
class RoomStart:
    """Where a room starts, and what its neighbours say of where it ends."""

    candidate: Candidate
    is_last: bool = False  # of its run
    is_compact: bool = False  # the others of its run have nothing loose under them


def is_attached(paragraph: Paragraph, first: Paragraph) -> bool:
    """Whether it plainly belongs to the room that starts with `first`."""
    is_set_apart = paragraph.kind != "text" or paragraph.box is not None
    return paragraph.is_tight or paragraph.depth > first.depth or is_set_apart


def _starts(group: Sequence[Candidate], paragraphs: Sequence[Paragraph]) -> dict[int, RoomStart]:
    sprawling = 0
    for candidate, following in pairwise(group):
        under = paragraphs[candidate.index + 1 : following.index]
        loose = sum(not is_attached(each, candidate.paragraph) for each in under)
        expected = 0 if candidate.rest else 1
        if loose > expected and all(each.kind != "heading" for each in under):
            sprawling += 1
    is_a_list = len(group) > 3 or group[0].paragraph.depth > 0
    is_compact = is_a_list and sprawling <= len(group) // 10
    return {candidate.index: RoomStart(candidate, candidate is group[-1], is_compact) for candidate in group}


def _by_our_own_grammar(paragraphs: Sequence[Paragraph]) -> list[Candidate]:
    """A heading such as `0B. Cistern` is a room whatever the numbering, unless it is a chapter of rooms."""
    keyed = [each for each in candidates_in(paragraphs) if 0 < each.paragraph.level < BOLD_HEADING]
    return [each for each in keyed if ROOM.fullmatch(plain_signs(each.paragraph.text))]


def _under(heading: Candidate, paragraphs: Sequence[Paragraph]) -> Iterator[int]:
    below = range(heading.index + 1, len(paragraphs))
    return takewhile(lambda index: not 0 < paragraphs[index].level <= heading.paragraph.level, below)


def find_starts(
    paragraphs: Sequence[Paragraph], examples: Sequence[str], doubts: list[str]
) -> dict[int, RoomStart]:
    """Returns them by their paragraphs' places. The packet's doubts are added to. Raises `Mistake`."""
    starts = _guessed(paragraphs, [] if examples else doubts)
    for example in examples:
        starts = _starts(taught_by(example, paragraphs), paragraphs) | starts
    for heading in _by_our_own_grammar(paragraphs):
        if starts.keys().isdisjoint(_under(heading, paragraphs)) and not SECTIONS.match(heading.name):
            starts.setdefault(heading.index, RoomStart(heading))
    return starts


def _guessed(paragraphs: Sequence[Paragraph], doubts: list[str]) -> dict[int, RoomStart]:
    runs = choose_runs(paragraphs)
    is_sure = bool(runs) and runs[0].score >= SURE
    keyed = sum(len(run.candidates) for run in runs)
    named = [] if is_sure else named_rooms(paragraphs, is_last_resort=not runs)
    is_under_another_name = bool(runs) and runs[0].lead < 0
    if named and (len(named) >= keyed / 2 or is_under_another_name):
        how = f"The module has no keys, so its {len(named)} rooms were told by their names."
        doubts.append(doubt(f"Are these all rooms, and are any missing? {how}"))
        return _starts(named, paragraphs)
    if not runs:
        return {}
    if not is_sure:
        doubts.append(
            doubt("Are the numbered entries rooms, or only a list?", runs[0].candidates[0].paragraph.text)
        )
    if missing := missing_keys(runs)[:MOST_LISTED]:
        doubts.append(
            doubt(f"Is a room hidden in the one before it? The keys skip {listed(missing, 'and')}.")
        )
    starts = {each.index: RoomStart(each) for each in unkeyed_among(runs, paragraphs)}
    for run in runs:
        starts |= _starts(run.candidates, paragraphs)
    return starts
