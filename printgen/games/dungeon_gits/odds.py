"""The exact chances of Dungeon Gits' rolls."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product

from printgen.games.chance import Blow, Matchup
from printgen.games.dungeon_gits import rules
from printgen.games.dungeon_gits.models import Enemy, Git
from printgen.games.protocol import HouseRules


@cache
def _totals(dice: int) -> tuple[int, ...]:
    return tuple(map(sum, product(range(1, 7), repeat=dice)))


@cache
def chance_of_success(bonus: int, hero_dice: int = 0) -> Fraction:
    totals = _totals(2 + hero_dice)
    return Fraction(sum(total + bonus >= rules.TARGET for total in totals), len(totals))


@cache
def attack(bonus: int, ds: int) -> Blow:
    """The excess over the DS is damage."""
    return Blow.of(total + bonus - ds for total in _totals(2))


@cache
def defend(bonus: int, ds: int) -> Blow:
    """The shortfall from the DS is damage."""
    return Blow.of(ds - total - bonus for total in _totals(2))


def _matchups(attack_bonus: int, defend_bonus: int, hp: int) -> Callable[[Enemy], Matchup]:
    def against(enemy: Enemy) -> Matchup:
        assert enemy.ds is not None and enemy.hp is not None
        return Matchup(attack(attack_bonus, enemy.ds), defend(defend_bonus, enemy.ds), hp, enemy.hp)

    return against


def matchups(git: Git, house_rules: HouseRules = frozenset()) -> Callable[[Enemy], Matchup]:
    derived = rules.derive(git, house_rules)
    knack = rules.KNACK_BONUS if rules.KNACKS_IN_COMBAT in house_rules else 0
    return _matchups(derived.attack + knack, derived.defend + knack, derived.hp)


def ally_matchups(ally: Enemy) -> Callable[[Enemy], Matchup]:
    assert ally.ds is not None and ally.hp is not None
    return _matchups(rules.ally_bonus(ally.ds), rules.ally_bonus(ally.ds), ally.hp)
