"""Raises a pregen, a level at a time, by the least change that its game's checks allow. Nothing is rolled."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, islice, product
from typing import Any, NamedTuple

from printgen.adventure.adventure import Adventure
from printgen.games.definition import StatRule
from printgen.games.formulas.terms import Formula, Scope
from printgen.games.formulas.working import worked_out
from printgen.games.legality import Breach, Referee
from printgen.model.creatures import Pregen
from printgen.model.names import name_key
from printgen.support.problems import ProblemError, listed, refusal

FAVOURED_OF_THREE = 2  # new points; the third goes to the weakest of the other stats
MOST_POINTS, MOST_TRIES = 12, 4_000  # for one level, where only its checks say what a game gives

Fields = dict[str, Any]  # by their keys. None takes one out


class Advance(NamedTuple):
    """A pregen, before and after."""

    before: Pregen
    after: Pregen

    @property
    def fields(self) -> Fields:
        """Those that differ, with their new values."""
        return {key: value for key, value in self.after if value != getattr(self.before, key)}


def _middling(sides: int) -> int:
    return (sides + 1) // 2


class Trainer:
    """Raises the pregens of one adventure, whose game has levels. Its methods raise `ProblemError`."""

    def __init__(self, adventure: Adventure) -> None:
        assert adventure.game.levels
        self._game, self._rules = adventure.game, adventure.game.rules.pregen
        self._key, self._generator = adventure.game.levels.key, adventure.generator
        self._classes = {name_key(each.name): each for each in adventure.generator.classes}
        required = [stat for stat in self._rules.stats.values() if stat.is_required and stat.key != self._key]
        self._raisable = self._rules.shared or required

    def level_of(self, pregen: Pregen) -> int:
        """Returns its level, whatever the game calls that."""
        return int(getattr(pregen, self._key))

    def follows_the_packet(self, pregen: Pregen) -> bool:
        """Whether it states no level.

        Loading gives a pregen with no level the packet's, as if that were typed at its very start.
        """
        return pregen.source.of(self._key) == pregen.source.at

    def as_it_stands_at(self, pregen: Pregen, level: int) -> Pregen | None:
        """Returns the pregen with just another level, if `packet.level` alone would make it so, and legal."""
        moved = pregen.model_copy(update={self._key: level})
        if not self.follows_the_packet(pregen) or self._faults(pregen, moved):
            return None
        if level > self.level_of(pregen) and self.raised(pregen, level).after != moved:
            return None
        return moved

    def at_level(self, pregen: Pregen, level: int) -> Pregen:
        """Returns it raised to that level; or lowered, if `packet.level` alone would do that."""
        if level < self.level_of(pregen):
            return self.as_it_stands_at(pregen, level) or pregen
        return self.raised(pregen, level).after

    def raised(self, pregen: Pregen, level: int) -> Advance:
        """Raises a pregen. One who is of that level already, or past it, stays as they are."""
        now, ranked, spent = pregen, self._ranked(pregen), 0
        while self.level_of(now) < level:
            now, points = self._one_level_up(now, ranked, spent)
            spent += points
        return Advance(pregen, now)

    def _ranked(self, pregen: Pregen) -> list[str]:
        """What its class favours, or else its best stat; and then the others, from the weakest."""
        keys = sorted((stat.key for stat in self._raisable), key=lambda key: getattr(pregen, key) or 0)
        favoured = getattr(self._classes.get(name_key(pregen.class_)), "favours", "")
        best = favoured or max(keys, key=lambda key: getattr(pregen, key) or 0, default="")
        return sorted(keys, key=lambda key: key != best)

    def _faults(self, before: Pregen, after: Pregen) -> list[Breach]:
        """The rules that it has newly broken."""
        known = {each.code for each in Referee(self._game, [before]).breaches(before)} | set(before.waive)
        return [each for each in Referee(self._game, [after]).breaches(after) if each.code not in known]

    def _one_level_up(self, pregen: Pregen, ranked: Sequence[str], spent: int) -> tuple[Pregen, int]:
        """Returns it, and the points that it took. One with only warnings will do, if there is no better."""
        level = self.level_of(pregen) + 1
        moved = pregen.model_copy(update={self._key: level})
        drift = self._drift(pregen, moved)
        choices = product([drift, {}] if drift else [{}], self._spreads(pregen, moved, ranked, spent))
        passable, error = None, None
        for fields, points in choices:
            after = moved.model_copy(update=fields)
            after = after.model_copy(update={key: (getattr(after, key) or 0) + points[key] for key in points})
            after = after.model_copy(update=self._what_follows(pregen, after))
            faults = self._faults(pregen, after)
            if not faults:
                return after, points.total()
            if errors := [each for each in faults if each.severity == "error"]:
                error = error or errors[0]
            else:
                passable = passable or (after, points.total())
        if passable:
            return passable
        assert error
        raise self._cannot(pregen, level, error)

    def _cannot(self, pregen: Pregen, level: int, fault: Breach) -> ProblemError:
        cause = f"{pregen.label} cannot be raised to level {level}: it then {fault.cause}"
        return refusal(pregen.source.at, "cannot-advance", cause, f"raise this one by hand, and {fault.mend}")

    def _change_in(self, formula: Formula, before: Scope, after: Scope) -> int:
        old, new = (worked_out(formula, values, _middling) for values in (before, after))
        return 0 if old is None or new is None else new - old

    def _drift(self, before: Pregen, after: Pregen) -> Fields:
        """A stat moves as its `random` does with the level, or goes if that gives none any longer."""
        old, new, fields = self._game.values_of(before), self._game.values_of(after), Fields()
        for name, rolled in self._rules.random.items():
            stat, formula = self._rules.stats[name], rolled.is_
            if (value := getattr(before, stat.key)) is None or stat.key == self._key:
                continue
            if stat.optional and worked_out(formula, new, _middling) is None:
                fields[stat.key] = None
            elif not self._is_the_remainder(stat, formula) and (change := self._change_in(formula, old, new)):
                fields[stat.key] = value + change
        return fields

    def _is_the_remainder(self, stat: StatRule, formula: Formula) -> bool:
        """One that is worked out from the others takes what points they leave, and is no favourite."""
        others = {each.name for each in self._raisable if each is not stat}
        return stat in self._raisable and not others.isdisjoint(formula.names)

    def _spreads(
        self, before: Pregen, after: Pregen, ranked: Sequence[str], spent: int
    ) -> list[Counter[str]]:
        """Ways to spend the new level's points, the likeliest first."""
        totals: Sequence[int] = range(MOST_POINTS + 1 if ranked else 1)
        if share := self._rules.share:
            totals = [max(self._change_in(share.points, *map(self._game.values_of, (before, after))), 0)]
        weakest = min(ranked[1:] or ranked, key=lambda key: getattr(before, key) or 0, default="")

        def ways(total: int) -> Iterator[Counter[str]]:
            turns = range(spent, spent + total)
            yield Counter(ranked[0] if turn % 3 < FAVOURED_OF_THREE else weakest for turn in turns)
            yield from map(Counter, combinations_with_replacement(ranked, total))

        return list(islice((way for total in totals for way in ways(total)), MOST_TRIES))

    def _what_follows(self, before: Pregen, after: Pregen) -> Fields:
        """A typed stat keeps its distance from its default, a list fills up, and a purse becomes `money`."""
        game, fields = self._game, Fields()
        old, new = game.values_of(before), game.values_of(after)
        for stat in self._rules.stats.values():
            value = getattr(before, stat.key)
            if stat.default and value is not None and value == getattr(after, stat.key):
                fields[stat.key] = value + self._change_in(stat.default, old, new)
        for rule in self._rules.lists.values():
            words = getattr(before, rule.key)
            if words and rule.count and (more := self._change_in(rule.count, old, new)) > 0:
                fields[rule.key] = (*words, *islice(self._unused_words(before, rule.key), more))
        purse = game.first_said(self._rules.purse, old)
        if purse and not game.first_said(self._rules.purse, new):
            fields["money"] = " · ".join(filter(None, [purse, before.money]))
        return fields

    def _unused_words(self, pregen: Pregen, key: str) -> Iterator[str]:
        offered = (
            *getattr(self._classes.get(name_key(pregen.class_)), key, ()),
            *getattr(self._generator, key),
        )
        taken = set(map(name_key, getattr(pregen, key)))
        return iter({name_key(word): word for word in offered if name_key(word) not in taken}.values())

    def in_words(self, advance: Advance) -> str:
        """Says what changed, such as "Wick: Level 1 to 3, Nerve 2 to 4, Grit 10 to 14"."""
        old, new = (self._game.values_of(each) for each in advance)
        scores = [each for each in self._rules.scores.values() if isinstance(each, StatRule) or each.track]
        said = [
            f"{score.title} {old[score.name]} to {new[score.name]}"
            for score in sorted(scores, key=lambda score: score.key != self._key)
            if None not in (old[score.name], new[score.name]) and old[score.name] != new[score.name]
        ]
        fields: Mapping[str, Any] = advance.fields
        for rule in self._rules.lists.values():
            if rule.key in fields:
                had = len(getattr(advance.before, rule.key))
                said.append(f"adds {listed(fields[rule.key][had:], 'and')}")
        if "money" in fields:
            said.append(f"keeps the purse ({fields['money']})")
        return f"{advance.before.label}: {', '.join(said) or 'stays as it is'}."
