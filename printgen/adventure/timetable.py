"""When each room should be reached. Where a room has no `minutes`, its time is an estimate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.lineup import Lineup, fighting, lineup_of
from printgen.games.fighting import Blow
from printgen.model.pages import Room
from printgen.support.mends import Fix, Mend
from printgen.support.problems import Problems, counted, first_few, quoted

# All in minutes.
SEATING, BREAK, ENDING = 20, 10, 15
SHORT_SLOT, SHORT_PAUSE = 120, 5  # in a shorter slot, each of those three takes this
STEP = 5
EMPTY_ROOM, MOST_FOR_TEXT = 5, 15
FIGHT_SETUP, PLAYERS_TURN = 3, 0.5
WORDS_A_MINUTE = 30  # of a room's text, as it is played
KEPT_WORDS = 120  # for a room whose text is the module's own
USUAL_ROUNDS, MOST_ROUNDS = 3, 8
MOST_NAMED = 12


def _mean_harm(blow: Blow, endurance: int) -> float:
    """Harm past what puts someone down is wasted."""
    total = sum(min(harm, endurance) * ways for harm, ways in zip(blow.harms, blow.ways, strict=True))
    return total / sum(blow.ways)


def _rounds(lineup: Lineup) -> int:
    """Returns how many the party needs on average, if all of it stays up. No fight is simulated."""
    rounds = 0.0
    for kind in lineup.kinds:
        harm = sum(_mean_harm(pair.dealt, kind.endurance) for pair in kind.pregens)
        for pair, count in zip(kind.allies, lineup.allies, strict=True):
            harm += _mean_harm(pair.dealt, kind.endurance) * count.usual(lineup.party)
        rounds += kind.number.usual(lineup.party) * kind.endurance / harm if harm else MOST_ROUNDS
    return min(math.ceil(rounds), MOST_ROUNDS)


def _minutes_of_a_fight(adventure: Adventure, room: Room) -> float:
    lineup = lineup_of(adventure, room)
    rounds = _rounds(lineup) if lineup else USUAL_ROUNDS
    return FIGHT_SETUP + rounds * (adventure.seats + 1) * PLAYERS_TURN


def minutes_of(adventure: Adventure, room: Room) -> int:
    """Returns how long a room takes, for the slowest of the tables."""
    if room.minutes:
        return room.minutes
    words = len(f"{room.read_aloud} {room.notes}".split()) + (KEPT_WORDS if room.page else 0)
    minutes = EMPTY_ROOM + min(words / WORDS_A_MINUTE, MOST_FOR_TEXT)
    if fighting(room.monsters):
        minutes += max(_minutes_of_a_fight(table, room) for table in adventure.each_table)
    return STEP * math.floor(minutes / STEP + 0.5)


def pauses_in(slot: int | None) -> tuple[int, int, int]:
    """Returns the minutes of the seating, the break and the ending."""
    return (SHORT_PAUSE,) * 3 if slot and slot < SHORT_SLOT else (SEATING, BREAK, ENDING)


class Stop(NamedTuple):
    """A line of the timetable: a room, by its place, or else a pause."""

    by: int | None  # minutes from the start; None for a spare room that there is no time for
    room: int | None = None
    pause: str = ""  # seating, break or ending


@dataclass(frozen=True)
class Timetable:
    """A slot, and its rooms in order."""

    slot: int
    rooms: Sequence[Room]
    minutes: Sequence[int]

    @property
    def over(self) -> int:
        """By how much all the rooms overrun the slot. Time in hand is less than 0."""
        return sum(self.minutes) + sum(pauses_in(self.slot)) - self.slot

    @cached_property
    def skipped(self) -> list[int]:
        """The fewest spare rooms without which the rest fit. The shortest that will do is the last to go."""
        spares = [number for number, room in enumerate(self.rooms) if room.spare]
        spares.sort(key=lambda number: (self.minutes[number], -number))
        skipped, over = [], self.over
        while spares and over > 0:
            skipped.append(next((number for number in spares if self.minutes[number] >= over), spares[-1]))
            spares.remove(skipped[-1])
            over -= self.minutes[skipped[-1]]
        return sorted(skipped)

    @property
    def over_after_skipping(self) -> int:
        return self.over - sum(self.minutes[number] for number in self.skipped)

    @property
    def stops(self) -> list[Stop]:
        """Its lines. The break comes before the room whose start is nearest to the middle of the play."""
        seating, rest, ending = pauses_in(self.slot)
        stops, clock = [Stop(0, pause="seating")], seating
        is_timed = [number not in self.skipped for number in range(len(self.rooms))]
        half = seating + sum(each for each, counts in zip(self.minutes, is_timed, strict=True) if counts) / 2
        has_rested = False
        for number, minutes in enumerate(self.minutes):
            if not is_timed[number]:
                stops.append(Stop(None, number))
                continue
            if not has_rested and clock > seating and clock + minutes / 2 >= half:
                stops.append(Stop(clock, pause="break"))
                clock, has_rested = clock + rest, True
            stops.append(Stop(clock, number))
            clock += minutes
        if not has_rested:
            stops.append(Stop(clock, pause="break"))
            clock += rest
        return [*stops, Stop(max(clock, self.slot - ending), pause="ending")]


def timetable_of(adventure: Adventure, rooms: Sequence[Room]) -> Timetable | None:
    """Returns that of these rooms, if there is a slot."""
    slot = adventure.packet.minutes
    return Timetable(slot, rooms, [minutes_of(adventure, room) for room in rooms]) if slot and rooms else None


def check_time(adventure: Adventure, rooms: Sequence[Room], problems: Problems) -> None:
    """Warns if the rooms in play overrun the slot."""
    timetable = timetable_of(adventure, rooms)
    if not timetable or timetable.over <= 0:
        return
    cause = (
        f"the rooms are {counted(timetable.over, 'minute')} too long for a slot of {timetable.slot}, "
        "with seating, a break and an ending"
    )
    words = "choose fewer `rooms`, mark some `spare`, or give them their own `minutes`"
    mend = Mend(words, in_a_terminal=f"let `printgen fit` choose, or {words}", fixes=(Fix("fit"),))
    if spares := [quoted(rooms[number].label) for number in timetable.skipped]:
        cause += f" (spare: {first_few(spares, MOST_NAMED)}, without which they "
        if (left := timetable.over_after_skipping) > 0:
            cause += f"are {left} over)"
        else:
            cause += "fit)"
            mend = Mend("skip what is spare, as the run sheet does, or leave it out of `rooms`")
    problems.warning(adventure.packet.source.of("minutes"), "over-time", cause, mend)
