"""Many fights at once, a round at a time."""

import math
from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from printgen.games.fighting import Blow, Matchup

SEED = 2019
MOST_FACES = 10_000  # so a chance is out by far less than the fights' own error

Numbers = NDArray[np.intp]


def _faces(blow: Blow, faces: int) -> Numbers:
    """The harm for each face of a die. It is exact if the blow's own ways divide the faces."""
    ends = [round(faces * share) for share in accumulate(blow.chances.values())]
    return np.repeat(blow.harms, np.diff(ends, prepend=0))


class _OnOneDie:
    """The blows between each monster and each of the party, all read off one die."""

    def __init__(self, blows: Sequence[Sequence[Blow]]) -> None:
        kinds: dict[Blow, int] = {}
        self.kind = np.array([[kinds.setdefault(blow, len(kinds)) for blow in row] for row in blows])
        self.faces = min(math.lcm(*(sum(blow.ways) for blow in kinds)), MOST_FACES)
        self.harm = np.array([_faces(blow, self.faces) for blow in kinds])
        self.can_harm = np.asarray(self.harm.any(axis=1))[self.kind]


class Fights:
    """Each array has a row for each fight that is still going.

    Tables are read with `take`, as if their rows were end to end, which is twice as fast as two indices.
    """

    def __init__(self, monsters: Sequence[Sequence[Matchup]], count: int) -> None:
        # RandomState is the generator whose stream NumPy promises to keep.
        self.random = np.random.RandomState(SEED)
        self.dealt = _OnOneDie([[pair.dealt for pair in monster] for monster in monsters])
        self.taken = _OnOneDie([[pair.taken for pair in monster] for monster in monsters])
        self.can_strike, self.can_hurt = self.dealt.can_harm, self.taken.can_harm
        # Whether a monster, or any behind it, can hurt each pregen.
        self.threatened = np.logical_or.accumulate(np.flipud(self.can_hurt))[::-1]
        self.blows = 0  # a measure of the work done
        self.monsters, self.party = len(monsters), len(monsters[0])
        self.full = np.array([monster[0].monster_endurance for monster in monsters] + [0])
        # All strike the weakest, so monsters fall in order and only the one in front is ever hurt.
        self.front = np.zeros(count, dtype=np.intp)
        self.front_left = np.full(count, self.full[0])
        self.left = np.tile([pair.pregen_endurance for pair in monsters[0]], (count, 1))
        # The first `standing` places of a row of `targets` hold the pregens who are up.
        self.targets = np.tile(np.arange(self.party), (count, 1))
        self.standing = np.full(count, self.party)

    def _roll(self, blows: _OnOneDie, kinds: Numbers) -> Numbers:
        """The harm of one blow of each of these kinds."""
        faces = self.random.randint(blows.faces, size=len(kinds), dtype=np.int16)
        return blows.harm.take(kinds * blows.faces + faces)

    def players_strike(self) -> None:
        """Has each of the party who is up strike the monster in front."""
        self.blows += self.left.size
        for pregen in range(self.party):
            rows = np.flatnonzero((self.left[:, pregen] > 0) & (self.front < self.monsters))
            self.front_left[rows] -= self._roll(self.dealt, self.dealt.kind[:, pregen][self.front[rows]])
            felled = rows[self.front_left[rows] <= 0]
            self.front[felled] += 1
            self.front_left[felled] = self.full[self.front[felled]]

    def monsters_strike(self) -> None:
        """Has each monster that is up strike one of the party, at random."""
        first = int(self.front.min())
        for monster in first + np.flatnonzero(self.can_hurt[first:].any(axis=1)):
            self.blows += len(self.front)
            rows = np.flatnonzero((self.front <= monster) & (self.standing > 0))
            places = (self.random.random_sample(len(rows)) * self.standing[rows]).astype(np.intp)
            struck = self.targets.take(rows * self.party + places)
            cells = rows * self.party + struck
            left = self.left.take(cells) - self._roll(self.taken, self.taken.kind[monster][struck])
            self.left.put(cells, left)
            down, places = rows[left <= 0], places[left <= 0]
            self.standing[down] -= 1
            self.targets[down, places] = self.targets[down, self.standing[down]]

    def stuck(self) -> NDArray[np.bool_]:
        """Marks the fights in which nobody who is up can ever hurt anybody."""
        matters = (self.can_strike | self.threatened)[np.minimum(self.front, self.monsters - 1)]
        return np.asarray(~(matters & (self.left > 0)).any(axis=1))

    def keep(self, going: NDArray[np.bool_]) -> None:
        """Drops the rows of the fights that are over."""
        rows = np.flatnonzero(going)
        self.front, self.front_left = self.front[rows], self.front_left[rows]
        self.left, self.targets = self.left.take(rows, axis=0), self.targets.take(rows, axis=0)
        self.standing = self.standing[rows]
