"""Numbers worked out and worded, so that templates do no arithmetic."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from printgen.model.gear import Carried, Gear

RULING = "†"  # follows what is ours, and not the game's author's


class Stat(NamedTuple):
    """A number in a box."""

    label: str
    value: object  # "" leaves room to write
    note: str = ""


class Roll(NamedTuple):
    """What to roll, or to reach, and what for."""

    name: str
    dice: str
    note: str = ""


class GearLine(NamedTuple):
    """One writing line of a sheet's gear."""

    mark: str = ""
    name: str = ""
    detail: str = ""
    strong: bool = False


@dataclass(frozen=True)
class PregenView:
    """A pregen, as its sheet, its tent and the GM's lists show it."""

    subtitle: str = ""
    stats: Sequence[Stat] = ()
    rolls: Sequence[Roll] = ()
    key_rolls: Sequence[Roll] = ()  # for the name tent
    gear: Sequence[GearLine] = ()
    glance: Mapping[str, object] = field(default_factory=dict)  # the columns of a table of the party
    brief: str = ""  # the same in one line, for the screen
    summary: str = ""  # a line under those columns
    class_line: str = "Class"  # labels the line to write on, where there is no subtitle
    own: Mapping[str, Any] = field(default_factory=dict)  # for the game's own templates


@dataclass(frozen=True)
class MonsterView:
    """A monster, as its card and the GM's pages show it."""

    stats: list[Stat]
    glance: dict[str, object]
    brief: str
    targets: list[Roll] = field(default_factory=list)
    attacks: list[tuple[str, str]] = field(default_factory=list)  # each one's heading and text
    own: dict[str, Any] = field(default_factory=dict)


class FightView(NamedTuple):
    """A fight's forecast, as the book and `odds` show it."""

    verdict: str
    odds: str
    summary: str  # the odds at more length, for `odds`
    uncounted: str
    other_tables: tuple[str, ...]  # a line for each, weaker or smaller, at which the verdict is another
    at_worst: str = ""  # the verdict of the weakest table, if that is harder


def with_legend(credit: str, printed: str) -> str:
    return f"{credit} {RULING}\u00a0A ruling, not the author’s." if RULING in printed else credit


def plus(dice: str, bonus: int) -> str:
    return f"{dice} {'−' if bonus < 0 else '+'} {abs(bonus)}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def shown(number: int | None) -> str:
    return "–" if number is None else str(number).replace("-", "−")


def condition(gear: Gear) -> str:
    """` when climbing`, or nothing."""
    helps = gear.helps.removeprefix("when ").removeprefix("When ")
    return f" when {helps}" if helps else ""


def bonus_text(gear: Gear) -> str:
    """`+1 when climbing`."""
    if not gear.bonus:
        return f"helps{condition(gear)}" if gear.helps else ""
    return signed(gear.bonus) + condition(gear)


def carried_name(line: Carried) -> str:
    return line.name if line.count == 1 else f"{line.name} ×{line.count}"
