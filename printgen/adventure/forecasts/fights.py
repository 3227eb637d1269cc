"""Many fights at once, a round at a time."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from printgen.games.chance import Blow, Matchup

SEED = 2019

Numbers = NDArray[np.intp]


def _on_one_die(blows: Sequence[Sequence[Blow]]) -> Numbers:
    """The harm of each blow for each face of a die that all their own dice divide."""
    faces = math.lcm(*{len(blow.harms) for row in blows for blow in row})
    return np.array([[blow.harms * (faces // len(blow.harms)) for blow in row] for row in blows])


class Fights:
    """Each array has a row for each fight that is still going."""

    def __init__(self, enemies: Sequence[Sequence[Matchup]], count: int) -> None:
        # RandomState is the generator whose stream NumPy promises to keep.
        self.random = np.random.RandomState(SEED)
        self.dealt = _on_one_die([[pair.dealt for pair in enemy] for enemy in enemies])
        self.taken = _on_one_die([[pair.taken for pair in enemy] for enemy in enemies])
        self.can_strike = np.asarray(self.dealt.any(axis=2))
        self.can_hurt = np.asarray(self.taken.any(axis=2))
        # Whether an enemy, or any behind it, can hurt each pregen.
        self.threatened = np.logical_or.accumulate(np.flipud(self.can_hurt))[::-1]
        self.blows = 0  # a measure of the work done
        self.enemies, self.party = len(enemies), len(enemies[0])
        self.full = np.array([enemy[0].monster_endurance for enemy in enemies] + [0])
        # All strike the weakest, so enemies fall in order and only the one in front is ever hurt.
        self.front = np.zeros(count, dtype=np.intp)
        self.front_left = np.full(count, self.full[0])
        self.left = np.tile([pair.pregen_endurance for pair in enemies[0]], (count, 1))
        # The first `standing` places of a row of `targets` hold the pregens who are up.
        self.targets = np.tile(np.arange(self.party), (count, 1))
        self.standing = np.full(count, self.party)

    def _roll(self, sides: int, rows: Numbers) -> NDArray[np.int16]:
        return self.random.randint(sides, size=len(rows), dtype=np.int16)

    def players_strike(self) -> None:
        self.blows += self.left.size
        for pregen in range(self.party):
            rows = np.flatnonzero((self.left[:, pregen] > 0) & (self.front < self.enemies))
            faces = self._roll(self.dealt.shape[2], rows)
            self.front_left[rows] -= self.dealt[self.front[rows], pregen, faces]
            felled = rows[self.front_left[rows] <= 0]
            self.front[felled] += 1
            self.front_left[felled] = self.full[self.front[felled]]

    def enemies_strike(self) -> None:
        first = int(self.front.min())
        for enemy in first + np.flatnonzero(self.can_hurt[first:].any(axis=1)):
            self.blows += len(self.front)
            rows = np.flatnonzero((self.front <= enemy) & (self.standing > 0))
            places = (self.random.random_sample(len(rows)) * self.standing[rows]).astype(np.intp)
            struck = self.targets[rows, places]
            left = self.left[rows, struck] - self.taken[enemy, struck, self._roll(self.taken.shape[2], rows)]
            self.left[rows, struck] = left
            down, places = rows[left <= 0], places[left <= 0]
            self.standing[down] -= 1
            self.targets[down, places] = self.targets[down, self.standing[down]]

    def stuck(self) -> NDArray[np.bool_]:
        """Marks the fights in which nobody who is up can ever hurt anybody."""
        matters = (self.can_strike | self.threatened)[np.minimum(self.front, self.enemies - 1)]
        return np.asarray(~(matters & (self.left > 0)).any(axis=1))

    def keep(self, going: NDArray[np.bool_]) -> None:
        self.front, self.front_left, self.left = self.front[going], self.front_left[going], self.left[going]
        self.targets, self.standing = self.targets[going], self.standing[going]
