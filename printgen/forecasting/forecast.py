"""An adventure's duels and encounters, in numbers and in plain words."""

from typing import Any

from printgen import limits
from printgen.adventure import Adventure
from printgen.forecasting.verdict import MOST_BLOWS, Forecast
from printgen.model.pages import Encounter
from printgen.problems import Problems

FULLY_FOUGHT = 16  # encounters


def policy(adventure: Adventure) -> str:
    """What a forecast takes for granted."""
    if not adventure.system.combat:
        return f"printgen cannot forecast {adventure.system.title}."
    return (
        "A stand-up fight: the players go first and all strike the weakest enemy, enemies choose at random, "
        f"and there are no {adventure.system.combat.left_out}, morale or cleverness."
    )


def _blows_for_each(adventure: Adventure) -> int:
    """Many encounters share the work out. It halves in steps, so that a new room seldom alters the rest."""
    return MOST_BLOWS >> (len(adventure.encounters) // FULLY_FOUGHT).bit_length()


def forecast(adventure: Adventure, encounter: Encounter) -> Forecast | None:
    """None if there is nobody to fight, or no party."""
    system = adventure.system
    party = [pregen for _, pregen in system.turn_order(adventure.party)]
    groups = [group for group in encounter.monsters if group.monster.fights]
    if not party or not groups or not system.combat:
        return None
    from printgen.forecasting.simulation import simulate

    matchups = list(map(system.combat.matchups, party))
    rows = [(tuple(against(group.monster) for against in matchups), group.number) for group in groups]
    return simulate(
        tuple(row for row, number in rows for _ in range(number.usual)), _blows_for_each(adventure)
    )


def _duels(adventure: Adventure, problems: Problems) -> list[dict[str, Any]]:
    from printgen.forecasting.duel import is_stalemate, win_chance

    if not (combat := adventure.system.combat):
        return []
    monsters = [monster for monster in adventure.bestiary if monster.fights]
    pregens = adventure.pregens[: limits.DUELS // max(len(monsters), 1)]
    if len(pregens) < len(adventure.pregens):
        cause = f"there are over {limits.DUELS:,} duels, so those of this pregen and the rest are left out"
        at = adventure.pregens[len(pregens)].source.at
        problems.warning(at, "limit", cause, "name fewer pregens or monsters at a time")
    fighters = [(pregen, combat.matchups(pregen)) for pregen in pregens]
    pairs = [(pregen, monster, against(monster)) for pregen, against in fighters for monster in monsters]
    # Duels with the same dice share their tables, so they are worked out together.
    alike = sorted({matchup for *_, matchup in pairs}, key=lambda each: (each.dealt.harms, each.taken.harms))
    odds = {
        matchup: {
            "hit": float(matchup.dealt.chance),
            "hurt": float(matchup.taken.chance),
            "win": win_chance(matchup),
            "stalemate": is_stalemate(matchup),
        }
        for matchup in alike
    }
    return [
        {"pregen": pregen.label, "monster": monster.name, **odds[matchup]}
        for pregen, monster, matchup in pairs
    ]


def odds(adventure: Adventure, problems: Problems) -> dict[str, Any]:
    """What `odds --json` prints."""
    encounters = [
        {
            "name": encounter.name,
            "key": encounter.key or None,
            **vars(found),
            "error": found.error,
            "verdict": found.verdict,
        }
        for encounter in adventure.encounters
        if (found := forecast(adventure, encounter))
    ]
    return {"policy": policy(adventure), "duels": _duels(adventure, problems), "encounters": encounters}
