"""A party against an encounter, fought many times over at once."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from printgen.forecasting.verdict import Forecast
from printgen.systems.chance import Matchup

# The standard error of a chance is then 0.25 points at worst: a whole point is four of them.
FIGHTS = 40_000
MOST_ROUNDS = 500
SEED = 2019

Numbers = NDArray[np.intp]


class _Fights:
    """Each array has a row for each fight that is still going."""

    def __init__(self, enemies: Sequence[Sequence[Matchup]]) -> None:
        # RandomState is the generator whose stream NumPy promises to keep.
        self.random = np.random.RandomState(SEED)
        self.dealt = np.array([[pair.dealt.harms for pair in enemy] for enemy in enemies])
        self.taken = np.array([[pair.taken.harms for pair in enemy] for enemy in enemies])
        self.enemies, self.party = len(enemies), len(enemies[0])
        self.full = np.array([enemy[0].monster_endurance for enemy in enemies] + [0])
        # All strike the weakest, so enemies fall in order and only the one in front is ever hurt.
        self.front = np.zeros(FIGHTS, dtype=np.intp)
        self.front_left = np.full(FIGHTS, self.full[0])
        self.left = np.tile([pair.pregen_endurance for pair in enemies[0]], (FIGHTS, 1))
        # The first `standing` places of a row of `targets` hold the pregens who are up.
        self.targets = np.tile(np.arange(self.party), (FIGHTS, 1))
        self.standing = np.full(FIGHTS, self.party)

    def _roll(self, sides: int, rows: Numbers) -> NDArray[np.int16]:
        return self.random.randint(sides, size=len(rows), dtype=np.int16)

    def players_strike(self) -> None:
        for pregen in range(self.party):
            rows = np.flatnonzero((self.left[:, pregen] > 0) & (self.front < self.enemies))
            self.front_left[rows] -= self.dealt[
                self.front[rows], pregen, self._roll(self.dealt.shape[2], rows)
            ]
            felled = rows[self.front_left[rows] <= 0]
            self.front[felled] += 1
            self.front_left[felled] = self.full[self.front[felled]]

    def enemies_strike(self) -> None:
        for enemy in range(int(self.front.min()), self.enemies):
            if not self.taken[enemy].any():
                continue
            rows = np.flatnonzero((self.front <= enemy) & (self.standing > 0))
            places = (self.random.random_sample(len(rows)) * self.standing[rows]).astype(np.intp)
            struck = self.targets[rows, places]
            left = self.left[rows, struck] - self.taken[enemy, struck, self._roll(self.taken.shape[2], rows)]
            self.left[rows, struck] = left
            down, places = rows[left <= 0], places[left <= 0]
            self.standing[down] -= 1
            self.targets[down, places] = self.targets[down, self.standing[down]]

    def stuck(self) -> NDArray[np.bool_]:
        """Fights in which nobody who is up can ever hurt anybody."""
        can_strike = np.asarray(self.dealt.any(axis=2))
        can_be_struck = np.logical_or.accumulate(np.flipud(self.taken.any(axis=2)))[::-1]
        matters = (can_strike | can_be_struck)[np.minimum(self.front, self.enemies - 1)]
        return np.asarray(~(matters & (self.left > 0)).any(axis=1))

    def keep(self, going: NDArray[np.bool_]) -> None:
        self.front, self.front_left, self.left = self.front[going], self.front_left[going], self.left[going]
        self.targets, self.standing = self.targets[going], self.standing[going]


@lru_cache(maxsize=256)
def simulate(enemies: tuple[tuple[Matchup, ...], ...]) -> Forecast:
    """`enemies` has, for each creature, its matchup with each pregen in the order that they act."""
    weakest_first = sorted(
        enemies, key=lambda row: (row[0].monster_endurance, -sum(p.dealt.mean for p in row))
    )
    fights = _Fights(weakest_first)
    wins = downs = ended = 0
    median = None
    for number in range(1, MOST_ROUNDS + 1):
        fights.players_strike()
        fights.enemies_strike()
        won = fights.front == fights.enemies
        over = won | (fights.standing == 0)
        wins, ended = wins + int(won.sum()), ended + int(over.sum())
        if median is None and 2 * ended >= FIGHTS:
            median = number
        if number % 10 == 0:
            over |= fights.stuck() | (number == MOST_ROUNDS)
        downs += int((fights.standing[over] < fights.party).sum())
        fights.keep(~over)
        if not len(fights.front):
            break
    return Forecast(wins / FIGHTS, downs / FIGHTS, median, 1 - ended / FIGHTS)
