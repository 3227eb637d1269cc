"""The chance that one pregen beats one monster, going first. Worked out, not simulated."""

from collections import defaultdict
from functools import lru_cache

from printgen.systems.chance import Blow, Matchup


@lru_cache(maxsize=4096)
def _hits_needed(blow: Blow, endurance: int) -> list[float]:
    """At index n, the chance that it takes exactly n landed blows to put someone down."""
    harms = [(harm, float(chance)) for harm, chance in blow.landed.items()]
    needed, standing = [0.0], {endurance: 1.0}
    while standing:
        after: dict[int, float] = defaultdict(float)
        for left, reached in standing.items():
            for harm, chance in harms:
                after[max(left - harm, 0)] += reached * chance
        needed.append(after.pop(0, 0.0))
        # What is less likely than this cannot show in a float beside the rest.
        standing = {left: chance for left, chance in after.items() if chance > 1e-30}
    return needed


def is_stalemate(matchup: Matchup) -> bool:
    return not matchup.dealt.chance and not matchup.taken.chance


@lru_cache(maxsize=4096)
def win_chance(matchup: Matchup) -> float:
    """How hard blows land is independent of when they land, so a duel is a race to a number of hits."""
    hit, hurt = float(matchup.dealt.chance), float(matchup.taken.chance)
    if not hit or not hurt:
        return float(bool(hit))
    mine = _hits_needed(matchup.dealt, matchup.monster_endurance)
    theirs = _hits_needed(matchup.taken, matchup.pregen_endurance)
    # Rounds in which both miss change nothing, and are divided out.
    eventful = 1 - (1 - hit) * (1 - hurt)
    total = 0.0
    # wins[m]: the chance of winning at the start of a round, needing n more hits and able to take m - 1.
    # after[m]: the same just after the pregen's blow, before the monster's.
    after = [1.0] * len(theirs)
    for chance_of_n in mine[1:]:
        wins = [0.0] * len(theirs)
        for m in range(1, len(theirs)):
            wins[m] = (hit * after[m] + (1 - hit) * hurt * wins[m - 1]) / eventful
        total += chance_of_n * sum(chance * win for chance, win in zip(theirs, wins, strict=True))
        after = [0.0] + [hurt * wins[m - 1] + (1 - hurt) * wins[m] for m in range(1, len(theirs))]
    return min(total, 1.0)
