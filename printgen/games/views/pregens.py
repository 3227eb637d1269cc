"""A pregen, as its sheet, its tent and the GM's lists show it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printgen.games.carrying import SLOTS_USED
from printgen.games.definition import LEVEL, SLOTS, RollRule
from printgen.games.formulas.terms import Scope
from printgen.games.game import Game
from printgen.games.legality import failures
from printgen.games.views.gear import GearLine, gear_title, numbered_lines, plain_lines, pockets
from printgen.games.views.scores import (
    NO_NUMBER,
    Roll,
    Stat,
    Track,
    in_a_line,
    roll_of,
    scores_on,
    sentences,
    tracks_of,
    value_of,
)
from printgen.model.creatures import Pregen
from printgen.support.words import word

FEWEST_GEAR_LINES, SPARE_GEAR_LINES = 8, 3  # in a game with no slots
USUAL_LIST_LINES = 3  # to write on, for a list with no count


class Words(NamedTuple):
    """One of a pregen's lists: its words, or else so many lines to write them on."""

    title: str
    note: str
    words: Sequence[str]
    lines: int


class Pack(NamedTuple):
    """A sheet's gear."""

    title: str
    aside: str
    note: str
    lines: Sequence[GearLine]
    purse: str | None  # "" is a line to write on
    pockets: Sequence[str] = ()


@dataclass(frozen=True)
class SheetView:
    """A sheet, filled in or blank."""

    stats: Sequence[Stat]
    tracks: Sequence[Track]
    rolls: Sequence[Roll]
    lists: Sequence[Words]
    pack: Pack
    subtitle: str = ""
    remarks: Sequence[str] = ()
    # Only a blank one has these.
    is_blank: bool = False
    class_line: str = field(default_factory=lambda: word("class"))
    level: int | None = None
    steps: Sequence[tuple[str, str]] = ()
    prices: Sequence[tuple[str, str, str]] = ()


class PregenView(NamedTuple):
    """A pregen in the GM's lists."""

    subtitle: str
    glance: Mapping[str, str]  # the columns of a table of the party
    brief: str  # the same in one line
    every_number: Mapping[str, str]  # the same, with the stats that it leaves out
    summary: str  # a line under those columns


def _subtitle(game: Game, pregen: Pregen, values: Scope) -> str:
    level = game.rules.pregen.stats.get(LEVEL)
    if level and values[LEVEL] is not None:
        return f"{level.title} {values[LEVEL]} {pregen.class_}".strip()
    return pregen.class_


def pregen_view(game: Game, pregen: Pregen) -> PregenView:
    """Words what every list of the party shows of one pregen."""
    rules, values = game.rules.pregen, game.values_of(pregen)
    stats = []
    for score in scores_on("screen", rules):
        value = value_of(game, score, values)
        if score.name == SLOTS:
            value = f"{values[SLOTS_USED]}/{value}"
        stats.append(Stat(score.short_title, value))
    lists = (", ".join(getattr(pregen, each.key)) for each in rules.lists.values())
    glance = {stat.label: stat.value for stat in stats}
    given = {
        score.short_title: value_of(game, score, values)
        for score in rules.stats.values()
        if score.is_required or score.name == LEVEL
    }
    summary = "; ".join(filter(None, lists))
    return PregenView(_subtitle(game, pregen, values), glance, in_a_line(stats), given | glance, summary)


def _gear_for(game: Game, roll: RollRule, pregen: Pregen) -> dict[tuple[int, int], list[str]]:
    """The names of what the roll is made with, by their bonus and die, best first."""
    kind = roll.each or roll.best
    in_use = pregen.in_use(kind)
    by_numbers: dict[tuple[int, int], list[str]] = {}
    for line in in_use if roll.each else in_use[:1]:
        by_numbers.setdefault((line.bonus, line.die), []).append(line.name)
    if by_numbers:
        return by_numbers
    at_times = [line.name for line in pregen.gear if line.kind == kind and not line.stowed]
    if kind == "weapon" and not at_times:
        at_times = [word("unarmed")]
    return {(0, game.usual_die(kind)): at_times if roll.each else []}


def _rolls(game: Game, pregen: Pregen, values: Scope, *, only_the_best: bool) -> Iterator[Roll]:
    for rule in game.rules.pregen.rolls.values():
        if rule.when and not game.number(rule.when, values):
            continue
        for place, (numbers, names) in enumerate(_gear_for(game, rule, pregen).items()):
            facts = dict(zip(game.rules.gear.roll_facts, numbers, strict=False))
            scope = {**values, **facts} if rule.each or rule.best else values
            if not (roll := roll_of(game, rule, scope)):
                continue
            if only_the_best:
                yield roll
                break
            named = ", ".join(dict.fromkeys(names))
            yield roll._replace(note=sentences(named and f"{named}.", "" if place else roll.note))


def key_rolls(game: Game, pregen: Pregen) -> list[Roll]:
    """One of each, for a name tent."""
    return list(_rolls(game, pregen, game.values_of(pregen), only_the_best=True))


def lists_of(game: Game, pregen: Pregen | None, values: Scope) -> Iterator[Words]:
    """Yields a pregen's lists of words, or with no pregen, lines for them."""
    for each in game.rules.pregen.lists.values():
        words, count = getattr(pregen, each.key, ()), game.number(each.count, values)
        lines = USUAL_LIST_LINES if count is None else min(count, FEWEST_GEAR_LINES * 3)
        if words or lines > 0:
            yield Words(each.title, game.words(each.note, values), words, lines)


def spare_lines(lines: Sequence[GearLine]) -> list[GearLine]:
    """Returns the lines of gear, and some empty ones."""
    return [*lines, *[GearLine()] * max(SPARE_GEAR_LINES, FEWEST_GEAR_LINES - len(lines))]


def _pack(game: Game, pregen: Pregen, values: Scope) -> Pack:
    rules = game.rules
    purse = " · ".join(filter(None, [game.first_said(rules.pregen.purse, values), pregen.money]))
    has_a_purse = purse or rules.gear.money or rules.pregen.purse
    lines = spare_lines(plain_lines(game, pregen.gear))
    note = game.words(rules.gear.note, values)
    pack = Pack(gear_title(game), "", note, lines, purse if has_a_purse else None)
    if not (game.has_slots and isinstance(slots := values[SLOTS], int)):
        return pack
    return pack._replace(
        aside=word("slots_used", used=values[SLOTS_USED], count=slots),
        lines=numbered_lines(game, pregen.gear, slots),
        pockets=pockets(game, pregen.gear),
    )


def _boxes(game: Game, values: Scope) -> Iterator[Stat]:
    """A stat that was left out is a box to write in. A number that is worked out from one has no box."""
    rules = game.rules.pregen
    for score in scores_on("sheet", rules):
        value = value_of(game, score, values)
        if value != NO_NUMBER or score.name in rules.stats:
            yield Stat(score.title, "" if value == NO_NUMBER else value, game.words(score.note, values))


def sheet_view(game: Game, pregen: Pregen) -> SheetView:
    """Words all that its sheet shows."""
    rules, values = game.rules.pregen, game.values_of(pregen)
    printing = (check for check in rules.checks.values() if check.prints)
    return SheetView(
        stats=list(_boxes(game, values)),
        tracks=list(tracks_of(game, rules, values)),
        rolls=list(_rolls(game, pregen, values, only_the_best=False)),
        lists=list(lists_of(game, pregen, values)),
        pack=_pack(game, pregen, values),
        subtitle=_subtitle(game, pregen, values),
        remarks=[
            game.words(check.prints, scope)
            for check in printing
            for scope, _ in failures(game, check, values, pregen.gear)
        ],
    )
