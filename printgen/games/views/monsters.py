"""A monster, as its card and the GM's pages show it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printgen.games.attack_words import speaks_of
from printgen.games.definition import AttackStat, Score
from printgen.games.formulas.terms import Scope, Value
from printgen.games.game import Game
from printgen.games.views.scores import (
    NO_NUMBER,
    Stat,
    Track,
    in_a_line,
    roll_of,
    scores_on,
    sentences,
    tracks_of,
    value_of,
)
from printgen.model.creatures import Attack, Monster
from printgen.support.problems import counted
from printgen.support.prose.markdown import escaped
from printgen.support.words import reworded, word


class MonsterView(NamedTuple):
    """A monster that does not fight has only the numbers that follow from what it states."""

    stats: Sequence[Stat]  # for its card
    numbers: Sequence[Stat]  # for the book
    glance: Mapping[str, str]  # the columns of a table of the cast
    brief: str  # the same in one line
    tracks: Sequence[Track]
    moves: Sequence[tuple[str, str]]  # its rolls, lists and attacks: each one's heading, and Markdown
    has_one_track: bool  # in its game, so that the track needs no name

    @property
    def line(self) -> str:
        """Its numbers for the book, as one line."""
        return in_a_line(self.numbers)


def _amount(game: Game, stat: AttackStat, values: Scope) -> str:
    """`2 wounds`."""
    value = values[f"attack.{stat.name}"]
    if not isinstance(value, int):
        return ""
    if stat.says:
        return game.words(stat.says, {**values, stat.name: value})
    if stat.unit:
        return counted(value, reworded(stat.unit)) if value else word("none_of", unit=reworded(stat.unit))
    return f"{stat.title} {value}"


class _Viewing:
    """One monster, with its numbers worked out."""

    def __init__(self, game: Game, monster: Monster) -> None:
        self._game, self._rules, self._monster = game, game.rules.monster, monster
        self._stated = game.stated(monster)
        self.values: dict[str, Value] = dict(game.values_of(monster))
        if not monster.fights:
            self.values |= {name: None for name in self._rules.scores if not self._is_its_own(name)}

    def _is_its_own(self, *names: str) -> bool:
        """Whether anything that it states goes into these."""
        return any(name in self._stated for name in self._rules.behind(*names))

    @property
    def has_its_own_blows(self) -> bool:
        """Whether anything that it states goes into its attacks' numbers."""
        stats = self._rules.attacks.values()
        if any(getattr(attack, stat.key) is not None for attack in self._monster.attacks for stat in stats):
            return True
        return self._is_its_own(*(name for stat in stats if stat.default for name in stat.default.names))

    def stat(self, score: Score, label: str) -> Stat:
        value, note = value_of(self._game, score, self.values), self._game.words(score.note, self.values)
        return Stat(label, value, note, score.short_title)

    def _heading(self, attack: Attack | None, name: str) -> str:
        values = self._game.monster_values(self._stated, attack)
        parts = [name]
        for stat in self._rules.attacks.values():
            is_in_its_words = attack and speaks_of(f"{attack.name} {attack.text}", stat)
            is_stated = getattr(attack, stat.key, None) is not None
            has_more_dice = stat.is_a_die and attack and re.match(r"1?d\d+ ?\+", attack.text)
            if (is_stated and not has_more_dice) or not is_in_its_words:
                parts.append(_amount(self._game, stat, values))
        return " · ".join(filter(None, parts))

    def moves(self) -> Iterator[tuple[str, str]]:
        game, monster = self._game, self._monster
        for rule in self._rules.rolls.values():
            applies = monster.fights and (not rule.when or game.number(rule.when, self.values))
            if applies and (roll := roll_of(game, rule, self.values)):
                yield (
                    roll.name,
                    sentences(f"**{escaped(roll.dice)}**", escaped(roll.aside), escaped(roll.note)),
                )
        for each in self._rules.lists.values():
            if words := getattr(monster, each.key):
                yield each.title, escaped(", ".join(words))
        for attack in monster.attacks:
            yield self._heading(attack, attack.name or word("attack")), attack.text
        if not monster.attacks and self.has_its_own_blows:
            yield self._heading(None, word("each_hit")), ""

    def blows(self) -> Iterator[Stat]:
        """Each number that attacks have, for all of its attacks: "1 or 2"."""
        attacks: Sequence[Attack | None] = self._monster.attacks or (None,)
        each_ones = [
            self._game.monster_values(self._stated, attack) for attack in attacks if self._monster.fights
        ]
        for name, stat in self._rules.attacks.items():
            numbers = (values[f"attack.{name}"] for values in each_ones)
            lead = "d" if stat.is_a_die else ""
            different = dict.fromkeys(f"{lead}{number}" for number in numbers if number is not None)
            yield Stat(stat.short_title, f" {word('or')} ".join(different) or NO_NUMBER)


def monster_view(game: Game, monster: Monster) -> MonsterView:
    """Words all that any piece shows of a monster."""
    rules, viewing = game.rules.monster, _Viewing(game, monster)
    on_its_card = [viewing.stat(score, score.title) for score in scores_on("card", rules)]
    in_the_book = [viewing.stat(score, score.short_title) for score in scores_on("book", rules)]
    in_a_table = [viewing.stat(score, score.short_title) for score in scores_on("screen", rules)]
    blows = list(viewing.blows())
    own_blows = blows if viewing.has_its_own_blows else ()
    return MonsterView(
        stats=[stat for stat in on_its_card if stat.value != NO_NUMBER],
        numbers=[stat for stat in in_the_book if stat.value != NO_NUMBER],
        glance={stat.label: stat.value for stat in (*in_a_table, *blows)},
        brief=in_a_line([*in_a_table, *own_blows]) if monster.fights else "",
        tracks=list(tracks_of(game, rules, viewing.values)),
        moves=list(viewing.moves()),
        has_one_track=rules.track_count == 1,
    )
