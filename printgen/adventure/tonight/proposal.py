"""Proposes tonight's game. Rooms take longer for a weaker party, so each level has its own choice of them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from printgen.adventure.adventure import Adventure
from printgen.adventure.in_play.room_spans import as_typed, rooms_in_play
from printgen.adventure.pregens.advancing import Trainer
from printgen.adventure.timetable import minutes_of, pauses_in
from printgen.adventure.tonight.level import MOST_LEVELS, fights_in, lowest_level, too_hard
from printgen.adventure.tonight.rooms import Chooser
from printgen.support.problems import NOWHERE, ProblemError, refusal, refusing


@dataclass(frozen=True)
class Proposal:
    """A level and some rooms. The adventure is whole, and has its party at that level."""

    adventure: Adventure
    level: int | None  # None leaves it alone, as there are no forecasts to go by
    reason: Literal["stated", "lowest", "the party's", ""]
    rooms: Sequence[int]
    minutes: int  # with seating, a break and an ending
    minutes_left_out: int
    too_hard: Sequence[tuple[int, str]]
    cut_off: Sequence[int]

    def as_json(self) -> dict[str, Any]:
        """Returns what `fit --json` prints."""
        rooms, adventure = self.adventure.rooms, self.adventure
        return {
            "level": adventure.level if adventure.game.levels else None,
            "rooms": [rooms[number].key or rooms[number].name for number in self.rooms],
            "minutes": self.minutes,
        }


def at_level(adventure: Adventure, level: int) -> Adventure:
    """Returns the adventure as `packet.level` and `--advance` would make it. Raises `ProblemError`."""
    trainer = Trainer(adventure)
    party = tuple(trainer.at_level(each, level) for each in adventure.pregens)
    return replace(adventure, pregens=party, packet=adventure.packet.model_copy(update={"level": level}))


def _levels_to_try(adventure: Adventure) -> list[int]:
    """Nothing lowers a party whose numbers are typed, so the search starts no lower than that."""
    assert adventure.game.levels
    trainer, allowed = Trainer(adventure), adventure.game.levels.allowed
    fixed = [
        trainer.level_of(each) for each in adventure.pregens if not trainer.as_it_stands_at(each, allowed[0])
    ]
    return [level for level in allowed if level >= min(fixed, default=allowed[0])][:MOST_LEVELS]


class _Evening:
    """The rooms that one party has time for."""

    def __init__(self, adventure: Adventure, kept: Sequence[int]) -> None:
        self.adventure, rooms, slot = adventure, adventure.rooms, adventure.packet.minutes
        self.chooser = Chooser(rooms, [minutes_of(adventure, room) for room in rooms])
        self._pauses = sum(pauses_in(slot))
        self._time = None if slot is None else slot - self._pauses
        self.way = self.chooser.way_to(kept, self._time or 0)

    def minutes_of(self, rooms: Sequence[int]) -> int:
        return self.chooser.minutes_of(rooms) + self._pauses

    def has_time_for(self, rooms: Sequence[int]) -> bool:
        return self._time is None or self.chooser.minutes_of(rooms) <= self._time

    def rooms(self, avoided: Sequence[int] = ()) -> list[int]:
        """With no slot, they are those in play now. There are none if the way itself is too long."""
        if self._time is None:
            return rooms_in_play(self.adventure.rooms, self.adventure.packet.rooms)
        if not self.has_time_for(list(self.way)):
            return []
        return self.chooser.filled_up(self.way, self._time, avoided)

    def too_short(self) -> ProblemError:
        packet, way = self.adventure.packet, sorted(self.way)
        names = ", ".join(as_typed(self.adventure.rooms, way))
        cause = (
            f"a slot of {packet.minutes} minutes is too short: the rooms that must be played ({names}) "
            f"take {self.minutes_of(way)}, with seating, a break and an ending"
        )
        mend = "allow longer, keep a nearer room in place of the last, or give rooms their own `minutes`"
        return refusal(packet.source.fields.get("minutes", NOWHERE), "over-time", cause, mend)


def _kept(adventure: Adventure, typed: Sequence[str]) -> list[int]:
    if not adventure.rooms:
        raise refusal(adventure.packet.source.at, "nothing-to-fit", "there are no rooms", "add some first")
    with refusing(NOWHERE, "the choice of rooms to keep"):
        return rooms_in_play(adventure.rooms, typed) if typed else [len(adventure.rooms) - 1]


def _at_the_lowest_level(
    adventure: Adventure, kept: Sequence[int], levels: Sequence[int]
) -> tuple[_Evening, list[int]]:
    @cache
    def evening_at(level: int) -> _Evening | None:
        with suppress(ProblemError):
            return _Evening(at_level(adventure, level), kept)
        return None

    @cache
    def game_at(level: int) -> tuple[Adventure, list[int]] | None:
        """A higher level would shorten the fights too, but the level is not for that."""
        evening = evening_at(level)
        return (evening.adventure, evening.rooms() or sorted(evening.way)) if evening else None

    level = lowest_level(levels, game_at)
    level = adventure.level if level is None else level
    found = evening_at(level) or _Evening(adventure, kept)
    if not (rooms := found.rooms()):
        return found, []

    def with_these_rooms(level: int) -> tuple[Adventure, list[int]] | None:
        evening = evening_at(level)
        return (evening.adventure, rooms) if evening and evening.has_time_for(rooms) else None

    # A lower level may have failed only for a fight that is not among them.
    lower = lowest_level([each for each in levels if each <= level], with_these_rooms)
    return (found if lower is None else evening_at(lower) or found), rooms


def propose(adventure: Adventure, keep: Sequence[str] = (), *, any_level: bool = False) -> Proposal:
    """Chooses a level and rooms. The table and the slot are the packet's. Raises `ProblemError`."""
    kept, everything = _kept(adventure, keep), range(len(adventure.rooms))
    has_forecasts = bool(adventure.combat and adventure.party and fights_in(adventure, everything))
    reason: Literal["stated", "lowest", "the party's", ""] = ""
    if has_forecasts and (levels := adventure.game.levels):
        reason = "stated" if "level" in adventure.packet.model_fields_set and not any_level else "lowest"
    if reason == "lowest" and levels:
        to_try = _levels_to_try(adventure)
        evening, rooms = _at_the_lowest_level(adventure, kept, to_try)
        if evening.adventure.level == to_try[0] > levels.allowed[0]:
            reason = "the party's"
    else:
        evening = _Evening(at_level(adventure, adventure.level) if reason else adventure, kept)
        hard = too_hard(evening.adventure, everything) if has_forecasts else ()
        rooms = evening.rooms(avoided=[number for number, _ in hard])
    if not rooms:
        raise evening.too_short()
    return Proposal(
        evening.adventure,
        evening.adventure.level if reason else None,
        reason,
        rooms,
        evening.minutes_of(rooms),
        evening.minutes_of(everything) - evening.minutes_of(rooms),
        sorted(too_hard(evening.adventure, rooms)) if has_forecasts else [],
        evening.chooser.cut_off(rooms),
    )
