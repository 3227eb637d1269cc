"""What can be said of an encounter without fighting it."""

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.lineup import fighting
from printgen.support.problems import Problems, quoted


def check_encounters(adventure: Adventure, problems: Problems) -> None:
    combat = adventure.system.combat
    if not (combat and adventure.party and adventure.encounters):
        return
    matchups = [combat.matchups(pregen, adventure.house_rules) for pregen in adventure.party]
    for encounter in (room for room in adventure.encounters if not room.to_check):
        side = matchups + [combat.ally_matchups(group.monster) for group in fighting(encounter.allies)]
        for monster, _, at, _ in fighting(encounter.monsters):
            if not any(against(monster).dealt.chance for against in side):
                problems.warning(
                    at,
                    "cannot-hurt",
                    f"nobody in the party can hurt {quoted(monster.name)} in {quoted(encounter.name)}"
                    + combat.beyond_the_dice,
                    "make it easier to hit, arm the party better, or plan on a way round it",
                )
