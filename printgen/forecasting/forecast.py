"""An adventure's duels and encounters, in numbers and in plain words."""

from typing import Any

from printgen.adventure import Adventure
from printgen.forecasting.duel import is_stalemate, win_chance
from printgen.forecasting.verdict import Forecast
from printgen.model.pages import Encounter


def policy(adventure: Adventure) -> str:
    return (
        "A stand-up fight: the players go first and all strike the weakest enemy, enemies choose at random, "
        f"and there are no {adventure.system.left_out_of_forecasts}, morale or cleverness."
    )


def forecast(adventure: Adventure, encounter: Encounter) -> Forecast | None:
    """None if there is nobody to fight, or no party."""
    system = adventure.system
    party = [pregen for _, pregen in system.pieces.turn_order(adventure.party)]
    groups = [group for group in encounter.monsters if group.monster.fights]
    if not party or not groups:
        return None
    from printgen.forecasting.simulation import simulate

    rows = [
        (tuple(system.matchup(pregen, group.monster) for pregen in party), group.number) for group in groups
    ]
    return simulate(tuple(row for row, number in rows for _ in range(number.usual)))


def odds(adventure: Adventure) -> dict[str, Any]:
    """What `odds --json` prints."""
    duels = []
    for pregen in adventure.pregens:
        for monster in (monster for monster in adventure.bestiary if monster.fights):
            matchup = adventure.system.matchup(pregen, monster)
            duels.append(
                {
                    "pregen": pregen.label,
                    "monster": monster.name,
                    "hit": float(matchup.dealt.chance),
                    "hurt": float(matchup.taken.chance),
                    "win": win_chance(matchup),
                    "stalemate": is_stalemate(matchup),
                }
            )
    encounters = [
        {"name": encounter.name, "key": encounter.key or None, **vars(found), "verdict": found.verdict}
        for encounter in adventure.encounters
        if (found := forecast(adventure, encounter))
    ]
    return {"policy": policy(adventure), "duels": duels, "encounters": encounters}
