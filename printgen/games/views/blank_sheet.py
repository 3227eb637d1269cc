"""A sheet to fill in by hand: room for the strongest pregen of its level, and the steps to make one."""

import math
import re
from collections.abc import Sequence

from printgen.games.definition import LEVEL, SLOTS
from printgen.games.formulas.showing import shown
from printgen.games.formulas.terms import Scope, Value
from printgen.games.formulas.working import worked_out
from printgen.games.game import Game
from printgen.games.views.gear import gear_title, numbered_lines, price_list
from printgen.games.views.making import Making
from printgen.games.views.pregens import Pack, SheetView, lists_of, spare_lines
from printgen.games.views.scores import (
    Roll,
    Stat,
    Track,
    general_rolls,
    labels_of,
    scores_on,
    sentences,
    tracks_of,
)
from printgen.model.gear import Gear
from printgen.support.problems import ProblemError
from printgen.support.words import reworded, word

GROUP = 5  # a track's boxes come in these
OPEN_TRACK, MOST_ON_A_TRACK, MOST_SLOTS = 20, 60, 20  # the first is for a track whose length has no limit


def _strongest(game: Game, level: int | None) -> Scope:
    """Every stat at once is as high as it can be."""
    rules = game.rules.pregen
    stats: dict[str, Value] = {rules.level_stat.name: level} if rules.level_stat else {}
    for name, stat in rules.stats.items():
        if stat.is_required and name not in stats:
            values = game.pregen_values(stats)
            rolled = rules.random[name].is_ if name in rules.random else None
            if rules.share and stat in rules.shared:
                rolled = rules.share.points
            tops = [game.number(stat.max, values)]
            # A stat that is rolled with no dice is what the others leave, and they are at their highest.
            if rolled and (rolled.has_dice or stat in rules.shared):
                tops.append(worked_out(rolled, values, lambda sides: sides))
            stats[name] = min((top for top in tops if top is not None), default=None)
    return game.pregen_values(stats)


def _tracks(game: Game, strongest: Scope, *, is_for_one_level: bool) -> list[Track]:
    rules = game.rules.pregen
    lengths = {}
    for name, score in rules.scores.items():
        length = strongest[name]
        if not isinstance(length, int):
            length = OPEN_TRACK if score.track == "boxes" else GROUP
        elif game.fixed(score.formula, rules) is None and not is_for_one_level:
            length = GROUP * math.ceil(length / GROUP)
        if score.track:
            lengths[name] = min(length, MOST_ON_A_TRACK)
    return list(tracks_of(game, rules, {**strongest, **lengths}))


def _to_fill_in(roll: Roll) -> Roll:
    """`2d6 + Nerve` is `2d6 +` and room to write, with what to add in its note."""
    if found := re.fullmatch(r"(\d*d[\w%]+ \+) (.*[^\W\d]{2}.*)", roll.dice):
        return roll._replace(dice=found[1], note=sentences(word("add", what=found[2]), roll.note))
    return roll


def blank_view(game: Game, asked: int | None, shop: Sequence[Gear]) -> SheetView:
    """Words all that a blank sheet shows. `asked` is the adventure's level, if it states one."""
    rules, levels = game.rules.pregen, game.levels
    known, labels, level = game.numbers_for(rules), labels_of(rules), None
    if levels and rules.level_stat:
        level = asked if asked is not None and asked in levels.allowed else levels.usual
        known[rules.level_stat.name] = level
    for name, stat in rules.stats.items():
        least, most = (game.number(limit, known) for limit in (stat.min, stat.max))
        if least is not None and least == most:  # it can be nothing else, at this level
            known[name] = least
    try:
        strongest = _strongest(game, level)
    except ProblemError:
        strongest = game.pregen_values({})  # no real pregen is so strong, so a sum that fails is no fault
    note = game.words(game.rules.gear.note, known, labels)
    has_a_purse = game.rules.gear.money or rules.purse
    pack = Pack(gear_title(game), "", note, spare_lines([]), "" if has_a_purse else None)
    if game.has_slots and isinstance(slots := strongest[SLOTS], int):
        formula = rules.scores[SLOTS].formula
        aside = formula and shown(formula, known, labels)
        lines = numbered_lines(game, (), min(slots, MOST_SLOTS))
        pack = pack._replace(aside=word("slots", count=aside) if aside else "", lines=lines)
    steps = [
        (reworded(step.typed), game.words(step.says, known, labels))
        for step in rules.steps.values()
        if not step.when or game.number(step.when, known)
    ]
    return SheetView(
        stats=[
            Stat(each.title, "", game.words(each.note, known, labels)) for each in scores_on("sheet", rules)
        ],
        tracks=_tracks(game, strongest, is_for_one_level=asked is not None),
        rolls=list(map(_to_fill_in, general_rolls(game, rules))),
        lists=list(lists_of(game, None, strongest)),
        pack=pack,
        is_blank=True,
        class_line=word("level_and_class" if LEVEL in rules.stats else "class"),
        level=level if LEVEL in rules.stats else None,
        steps=steps or list(Making(game, rules, known).making()),
        prices=price_list(game, shop),
    )
