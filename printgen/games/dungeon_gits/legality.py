"""Whether a git could have been made by the rules."""

from collections.abc import Iterator, Sequence

from printgen.games.dungeon_gits import rules
from printgen.games.dungeon_gits.models import Git
from printgen.games.protocol import Breach, HouseRules
from printgen.model.names import name_key
from printgen.support.problems import Position, Severity, counted

CODES: dict[str, Severity] = {
    "attribute-points": "error",
    "level-range": "error",
    "knack-count": "error",
    "gear-bonus": "error",
    "starting-copper": "error",
    "hp": "error",
    "overloaded": "warning",
    "purse": "warning",
}
WAIVERS = {
    "attribute-points": "Attributes set by the GM",
    "level-range": "Level set by the GM",
    "knack-count": "Knacks set by the GM",
    "gear-bonus": "May use heavier gear",
    "starting-copper": "Purse set by the GM",
    "hp": "HP set by the GM",
    "overloaded": "Overloaded on purpose",
    "purse": "Purse left to write in",
}

Finding = tuple[Position, str, str, str]


def breaches(party: Sequence[Git], house_rules: HouseRules) -> Iterator[Breach]:
    for git in party:
        for finding in (*_numbers(git), *_knacks(git), *_gear(git, house_rules)):
            yield Breach(git, *finding)


def _numbers(git: Git) -> Iterator[Finding]:
    at = git.source.of
    if git.level not in rules.LEVELS:
        yield at("level"), "level-range", f"is level {git.level}", f"use a level from 1 to {rules.LEVELS[-1]}"
    points, total = rules.attribute_points(git.level), git.bashing + git.not_bashing
    if min(git.bashing, git.not_bashing) < 0:
        key = "bashing" if git.bashing < 0 else "not_bashing"
        yield at(key), "attribute-points", "has an attribute below 0", f"make `{key}` 0 or more"
    elif total != points:
        cause = f"has Bashing {git.bashing} + Not Bashing {git.not_bashing} = {total} at level {git.level}"
        yield at("bashing"), "attribute-points", cause, f"make them total {points}"
    hp = rules.hit_points(git.bashing, git.level)
    if git.hp not in (None, hp):
        yield at("hp"), "hp", f"has HP {git.hp}, but the rules give {hp}", "take out `hp`"


def _knacks(git: Git) -> Iterator[Finding]:
    different = len({name_key(knack) for knack in git.knacks})
    if different != len(git.knacks):
        cause = "has the same Knack twice"
    elif different != rules.KNACKS:
        cause = f"has {counted(different, 'Knack')}"
    else:
        return
    yield git.source.of("knacks"), "knack-count", cause, f"list {rules.KNACKS} different ones"


def _gear(git: Git, house_rules: HouseRules) -> Iterator[Finding]:
    at, derived = git.source.of, rules.derive(git, house_rules)
    for line in git.gear:
        if not line.stowed and not rules.can_use(line, git.bashing, house_rules):
            limit = "exactly" if rules.EXACT_GEAR_BONUS in house_rules else "at most"
            cause = f"cannot use {line.name} ({line.bonus:+}) with Bashing {git.bashing}"
            mend = f"choose gear of {limit} {git.bashing:+}, or mark it `stowed: true`"
            yield line.source.at, "gear-bonus", cause, mend
    if git.level == 1:
        least, most = rules.STARTING_COPPER[0], rules.STARTING_COPPER[-1]
        purse = most if git.starting_copper is None else git.starting_copper
        if purse not in rules.STARTING_COPPER:
            cause = f"starts with {purse} copper, which 1d6 + {rules.BASE_COPPER} cannot roll"
            yield at("starting_copper"), "starting-copper", cause, f"use {least} to {most}"
        elif derived.spent > purse:
            cause = f"has gear worth {derived.spent} copper, and only {purse} to spend"
            yield at("gear"), "starting-copper", cause, "drop something, or mark it `found: true`"
    elif git.starting_copper is not None:
        cause = f"is level {git.level}, where `starting_copper` no longer counts"
        left = max(git.starting_copper - derived.spent, 0)
        mend = (
            "take it out"
            if git.money
            else f"put `money: {left} copper` in its place, or whatever is there now"
        )
        yield at("starting_copper"), "purse", cause, mend
    if derived.overload:
        cause = (
            f"fills {derived.slots_used} of {derived.slots} slots, "
            f"so has -{derived.overload} on Not Bashing and moves {derived.move} ft"
        )
        yield at("gear"), "overloaded", cause, "drop something, or give small things `size: 0`"
