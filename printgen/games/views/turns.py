"""The turn tracker of a game that has `turns`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printgen.games.game import Game
from printgen.games.views.scores import Track
from printgen.support import limits
from printgen.support.words import AS_WRITTEN, reworded, translating, word

ROWS, USUAL_ROW, LONGEST_ROW = 4, 6, 12  # a row is an hour, if that is a fair number of turns
MOST_LIGHTS = 3  # of one kind
_COUNTS = {"": 1, "one": 1, "other": 2, "second": 2, "two": 2, "third": 3, "three": 3, "fourth": 4, "four": 4}
_COUNTS |= {"six": 6, "sixth": 6, "ten": 10, "twenty": 20, "thirty": 30}


class Tracker(NamedTuple):
    """The boxes that a GM ticks as turns pass."""

    rows: Sequence[Sequence[str]]  # the marks of each turn
    note: str
    legend: Sequence[tuple[str, str]]
    lights: Sequence[tuple[Track, int]]  # each, and how many of it to print


def _turns_between_rolls(rate: str, turn_minutes: int) -> int | None:
    """Reads `1 in 6, every 3 turns`. None if the rate does not come to whole turns."""
    found = re.findall(r"\b(?:every|each|per|a|an)\s+(?:(\w+)\s+)?(turn|hour|min)", rate.lower())
    if len(found) != 1:
        return None
    [(count, unit)] = found
    digits = re.match(r"\d+", count)
    number = int(digits[0]) if digits else _COUNTS.get(count, 0)
    minutes = number * {"turn": turn_minutes, "hour": 60, "min": 1}[unit]
    return minutes // turn_minutes if minutes and minutes % turn_minutes == 0 else None


def tracker_of(game: Game, rate: str) -> Tracker | None:
    """Returns the game's tracker, if it has one.

    `rate` is how often wanderers come, if the adventure says.
    """
    if not (turns := game.rules.turns):
        return None
    minutes = max(game.number(turns.minutes) or 0, 1)
    across, note = USUAL_ROW, word("row_of_minutes", count=USUAL_ROW * minutes)
    if 60 % minutes == 0 and 1 < 60 // minutes <= LONGEST_ROW:
        across, note = 60 // minutes, word("row_of_an_hour")
    with translating(AS_WRITTEN):
        rate = rate or game.words(turns.wandering)
    rhythms = {
        "wanderers": _turns_between_rolls(rate, minutes),
        "rest": game.number(turns.rest_every),
    }
    marks = {word(f"{what}_mark"): (what, every) for what, every in rhythms.items() if every and every > 0}
    cells = [
        " ".join(mark for mark, (_, every) in marks.items() if turn % every == 0)
        for turn in range(1, ROWS * across + 1)
    ]
    lights = []
    for light in turns.lights.values():
        if (lasts := min(game.number(light.is_) or 0, limits.HIT_POINTS)) > 0:
            track = Track(reworded(light.typed), "boxes", lasts, word("turns", count=lasts))
            lights.append((track, min(max(len(cells) // lasts, 1), MOST_LIGHTS)))
    rows = [cells[start : start + across] for start in range(0, len(cells), across)]
    return Tracker(rows, note, [(mark, word(what)) for mark, (what, _) in marks.items()], lights)
