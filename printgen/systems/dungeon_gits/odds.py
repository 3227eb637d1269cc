"""The exact chances of Dungeon Gits' rolls."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product

from printgen.systems.chance import Blow, Matchup
from printgen.systems.dungeon_gits import rules
from printgen.systems.dungeon_gits.models import Enemy, Git


@cache
def _totals(dice: int) -> tuple[int, ...]:
    return tuple(map(sum, product(range(1, 7), repeat=dice)))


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


def matchups(git: Git) -> Callable[[Enemy], Matchup]:
    derived = rules.derive(git)

    def against(enemy: Enemy) -> Matchup:
        assert enemy.ds is not None and enemy.hp is not None
        return Matchup(
            attack(derived.attack, enemy.ds), defend(derived.defend, enemy.ds), derived.hp, enemy.hp
        )

    return against
