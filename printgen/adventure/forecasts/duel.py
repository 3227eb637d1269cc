"""The chance that one pregen beats one monster, going first. Worked out, not simulated."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from printgen.games.fighting import Blow, Matchup

Chances = NDArray[np.float64]
NEGLIGIBLE = 1e-30  # what is less likely than this cannot show in a float beside the rest


def _room_for(number: int) -> int:
    """Tables come in a few sizes, so that many duels share one."""
    return 1 << max(number.bit_length(), 5)


@lru_cache(maxsize=16)
def _survival(blow: Blow, size: int) -> Chances:
    """Returns, at [n, e], the chance that n landed blows do no more than e harm."""
    harms = np.zeros(min(blow.harms[-1] + 1, size))
    for harm, chance in blow.landed.items():
        if harm < size:
            harms[harm] = chance
    totals = [np.eye(1, size)[0]]
    while totals[-1].sum() > NEGLIGIBLE:
        totals.append(np.convolve(totals[-1], harms)[:size])
    return np.cumsum([*totals, np.zeros(size)], axis=1)


@lru_cache(maxsize=16_384)
def _hits_needed(blow: Blow, endurance: int) -> Chances:
    """Returns, at index n, the chance that it takes exactly n landed blows to put someone down."""
    standing = _survival(blow, _room_for(endurance))[:, endurance - 1]
    return -np.diff(standing[: np.count_nonzero(standing > NEGLIGIBLE) + 1], prepend=1)


@lru_cache(maxsize=16)
def _race(hit: float, hurt: float, size: int) -> Chances:
    """Returns, at [n, m], the chance of winning when one needs n more hits and falls to m."""
    wins = np.zeros((size, size))
    wins[0] = 1
    # Rounds in which both miss change nothing, and are divided out.
    eventful = 1 - (1 - hit) * (1 - hurt)
    # Each diagonal depends only on the two before it.
    for total in range(2, 2 * size - 1):
        n = np.arange(max(total - size + 1, 1), min(total, size))
        m = total - n
        after_a_hit = hurt * wins[n - 1, m - 1] + (1 - hurt) * wins[n - 1, m]
        wins[n, m] = (hit * after_a_hit + (1 - hit) * hurt * wins[n, m - 1]) / eventful
    return wins


def is_stalemate(matchup: Matchup) -> bool:
    """Whether neither can ever hurt the other."""
    return not matchup.dealt.chance and not matchup.taken.chance


@lru_cache(maxsize=4096)
def win_chance(matchup: Matchup) -> float:
    """Returns the pregen's chance of winning.

    How hard blows land is independent of when they land, so a duel is a race to a number of hits.
    """
    hit, hurt = float(matchup.dealt.chance), float(matchup.taken.chance)
    if not hit or not hurt:
        return float(bool(hit))
    mine = _hits_needed(matchup.dealt, matchup.monster_endurance)
    theirs = _hits_needed(matchup.taken, matchup.pregen_endurance)
    race = _race(hit, hurt, _room_for(max(len(mine), len(theirs))))
    return min(max(float(mine @ race[: len(mine), : len(theirs)] @ theirs), 0.0), 1.0)
