"""Chooses the runs that are a module's rooms."""

from collections.abc import Sequence

from printgen.importing.module.rooms.keys import Candidate, Ordinal, candidates_in, ordinals_of
from printgen.importing.module.rooms.runs import NO_HEADING, Run, runs_of
from printgen.importing.module.rooms.scoring import LONGEST_ENTRY, UNDER_EITHER, UNDER_ITS_DIE, score_runs
from printgen.importing.readers.manuscript import Paragraph

LEAST, SURE, PLAINLY_ROOMS = 1.5, 4.0, 5.5  # scores. The best run is taken, with a doubt, if it has the least
HOPELESS = -4  # likewise
FEWEST = 4  # candidates, of a run that has little else to show
MOST_WEIGHED, MOST_FILLED = 300, 20  # runs, so that time stays linear


def _is_of_chapters(run: Run, others: Sequence[Run]) -> bool:
    """Numbered chapters, and lettered lairs, have rooms inside them."""
    rank, holding, inside = run.rank, set[int](), 0
    if rank >= NO_HEADING:
        return False
    for other in others:
        if other.score < PLAINLY_ROOMS or len(other.candidates) < 2 or other.last <= run.first:
            continue
        entries = {run.entry_at(candidate.index) for candidate in other.candidates}
        is_a_rooms_list = len(entries) == 1 and other.is_plain and other.score <= run.score
        if other.rank > rank and not other.is_of_parts and not is_a_rooms_list:
            holding |= entries
            inside += len(other.candidates)
    return inside > len(run.candidates) and len(holding) >= len(run.candidates) / 3


def _is_inside_a_room(run: Run, chosen: Run, paragraphs: Sequence[Paragraph]) -> bool:
    entry = chosen.entry_at(run.first)
    if not entry or entry != chosen.entry_at(run.last) or run.is_of_parts:
        return False
    room = chosen.candidates[entry - 1]
    rank = room.paragraph.level or NO_HEADING
    between = paragraphs[room.index + 1 : run.first + 1]
    if any(each.kind == "heading" and each.level <= rank for each in between):
        return False
    is_another_series = run.form == chosen.form and run.series != chosen.series
    if entry < len(chosen.candidates):
        is_lettered = len(run.series) == 1  # E1 and E2, between D and F
        return not is_another_series or (run.is_plain and not is_lettered)
    # After the last room, it may as well be the next level.
    return not (is_another_series or run.lead > 0 or run.score >= chosen.score - 1)


def _is_good_enough(run: Run, chosen: Sequence[Run]) -> bool:
    """`chosen` has the better runs that have been taken."""
    is_alone = len(run.candidates) == 1
    if not chosen:
        is_a_span = run.ordinals[0].second
        return not is_alone or (not is_a_span and (run.score >= SURE or run.candidates[0].is_set_off))
    is_a_heading = run.form.startswith("heading")
    if is_alone and not is_a_heading and any(run.ordinals[0] in other.ordinals for other in chosen):
        return False
    is_like_the_rest = not run.is_plain and any(run.form == other.form for other in chosen)
    is_near_the_best = run.score >= chosen[0].score / 2 or run.lead > 0
    return (is_like_the_rest and run.lead >= 0) or (run.score >= SURE and is_near_the_best)


def _fits(run: Run, stray: Candidate, ordinal: Ordinal, own: Run) -> bool:
    """`own` is the run that the stray was put in, and that was not chosen."""
    entry, is_alone = run.entry_at(stray.index), len(own.candidates) == 1
    if 0 < entry < len(run.candidates):
        is_in_another_list = own.lead < 0 or (not is_alone and own.ordinals[0].number == 1)
        return run.ordinals[entry - 1] < ordinal < run.ordinals[entry] and not is_in_another_list
    is_next = ordinal.follows(run.ordinals[-1]) if entry else run.ordinals[0].follows(ordinal)
    is_near = run.first - 2 * LONGEST_ENTRY < stray.index < run.last + 2 * LONGEST_ENTRY
    says_something = bool(stray.name) or len(stray.rest) > 40
    return is_next and is_near and is_alone and says_something and own.lead > UNDER_ITS_DIE


def fill_gaps(run: Run, strays: dict[Candidate, Run]) -> None:
    """Between rooms 4 and 6, a 5 is a room in whatever form it comes."""
    for stray, own in list(strays.items()):
        for ordinal in ordinals_of(stray.key):
            if ordinal.series == run.series and _fits(run, stray, ordinal, own):
                run.add(stray, ordinal)
                del strays[stray]
                break


def _ends_a_sentence(run: Run, paragraphs: Sequence[Paragraph]) -> bool:
    """As in `He has these brews: 1) …`."""
    above = paragraphs[run.first - 1] if run.first else None
    return bool(above and above.at == run.candidates[-1].paragraph.at and len(above.text) > 60)


def _last_resort(runs: Sequence[Run], paragraphs: Sequence[Paragraph]) -> list[Run]:
    """Nearly every module has rooms. So a list that is not plainly something else is likely to be them."""
    long_enough = (
        run for run in runs if len(run.candidates) >= FEWEST - 1 and not _ends_a_sentence(run, paragraphs)
    )
    lists = [run for run in long_enough if run.lead >= UNDER_EITHER and run.score > HOPELESS]
    return sorted(lists, key=lambda run: -run.score - len(run.candidates) / 10)[:1]


def choose_runs(paragraphs: Sequence[Paragraph]) -> list[Run]:
    """The best is first."""
    runs = runs_of(candidates_in(paragraphs))
    score_runs(runs, paragraphs)
    likely = sorted((run for run in runs if run.score >= LEAST), key=lambda run: -run.score)[:MOST_WEIGHED]
    if not any(len(run.candidates) >= FEWEST for run in likely):
        likely = [*_last_resort(runs, paragraphs), *likely]
    chapters = [run for run in likely if _is_of_chapters(run, likely)]
    chosen: list[Run] = []
    for run in likely:
        is_a_list_in_a_room = any(_is_inside_a_room(run, each, paragraphs) for each in chosen)
        if run not in chapters and not is_a_list_in_a_room and _is_good_enough(run, chosen):
            chosen.append(run)
    taken = {*chosen, *chapters}
    strays = {candidate: run for run in runs if run not in taken for candidate in run.candidates}
    for run in chosen[:MOST_FILLED]:
        fill_gaps(run, strays)
    return chosen
