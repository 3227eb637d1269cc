"""What `fit` says of its choice."""

from collections.abc import Iterator, Sequence

from printgen.adventure.forecasts.smaller_tables import HARD_ENOUGH
from printgen.adventure.in_play.room_spans import as_typed
from printgen.adventure.tonight.level import HARDEST_LAST, fights_in
from printgen.adventure.tonight.proposal import Proposal
from printgen.support.mends import Mend
from printgen.support.problems import counted, first_few

MOST_NAMED = 8


def _keys(proposal: Proposal, rooms: Sequence[int]) -> str:
    return ", ".join(as_typed(proposal.adventure.rooms, rooms))


def _of_the_level(proposal: Proposal) -> Mend:
    adventure, level = proposal.adventure, f"Level {proposal.level}"
    aim = f"no fight is worse than {HARD_ENOUGH}, or the last than {HARDEST_LAST}"
    if proposal.reason == "stated":
        words = f"{level}, as the adventure states."
        return Mend(words, in_a_terminal=f"{words} With --any-level, another may be chosen.")
    if proposal.reason and proposal.too_hard:
        return Mend(f"{level}: no higher one leaves fewer fights too hard.")
    if proposal.reason == "the party's":
        return Mend(f"{level}, the party's own: {aim}. A lower one would need a new party.")
    if proposal.reason:
        return Mend(f"{level}: the lowest at which {aim}.")
    if not adventure.game.levels:
        return Mend(f"{adventure.game.title} has no levels, so only the rooms are chosen.")
    lack = f"{adventure.game.title} has no forecasts"
    if adventure.combat:
        lack = "There are no fights" if adventure.party else "There is no party"
    return Mend(f"{lack}, so the level is left alone.")


def _of_the_rooms(proposal: Proposal) -> Iterator[str]:
    adventure, rooms = proposal.adventure, proposal.rooms
    everything, slot = range(len(adventure.rooms)), adventure.packet.minutes
    fights = counted(len(fights_in(adventure, rooms)), "fight")
    time = f"{proposal.minutes} of {slot} minutes" if slot else f"{proposal.minutes} minutes"
    which = "Every room" if len(rooms) == len(everything) else f"Rooms {_keys(proposal, rooms)}"
    yield f"{which} ({len(rooms)} in all, {fights}): about {time}, with seating, a break and an ending."
    if left_out := [number for number in everything if number not in rooms]:
        yield f"Left out: {_keys(proposal, left_out)} ({proposal.minutes_left_out} minutes)."
    if proposal.cut_off:
        yield f"No exits lead from the entrance to {_keys(proposal, proposal.cut_off)}: find the party a way."


def _of_the_fights(proposal: Proposal) -> Iterator[str]:
    adventure, rooms = proposal.adventure, proposal.adventure.rooms
    # A room that nobody has read gets no verdict, here as in the book.
    hard = [
        f"{rooms[number].label} ({verdict if rooms[number].is_settled else 'unread'})"
        for number, verdict in proposal.too_hard
    ]
    if hard:
        yield f"Still too hard: {first_few(hard, MOST_NAMED)}."
    fights = fights_in(adventure, proposal.rooms)
    if drafts := sum(rooms[number].draft for number in fights):
        are_drafts = "is a draft" if drafts == 1 else "are drafts"
        some = f"{drafts} of the {counted(len(fights), 'fight')} {are_drafts}"
        yield f"{some}, so this rests on guesses until you proofread."
    if 0 < len(adventure.pregens) < adventure.players:
        pregens = counted(len(adventure.pregens), "pregen")
        yield f"There are {adventure.players} players, but the forecasts have only {pregens}."


def account_of(proposal: Proposal) -> list[str | Mend]:
    """Returns its lines: the level, the rooms, and any warning about the fights."""
    return [_of_the_level(proposal), *_of_the_rooms(proposal), *_of_the_fights(proposal)]
