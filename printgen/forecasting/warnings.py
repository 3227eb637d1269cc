"""What can be said of an encounter without fighting it."""

from printgen.adventure import Adventure
from printgen.problems import Problems, quoted


def check_encounters(adventure: Adventure, problems: Problems) -> None:
    combat = adventure.system.combat
    if not (combat and adventure.party and adventure.encounters):
        return
    matchups = list(map(combat.matchups, adventure.party))
    for encounter in adventure.encounters:
        for monster, _, at in encounter.monsters:
            if monster.fights and not any(against(monster).dealt.chance for against in matchups):
                problems.warning(
                    at,
                    "cannot-hurt",
                    f"nobody in the party can hurt {quoted(monster.name)} in {quoted(encounter.name)}"
                    + combat.beyond_the_dice,
                    "make it easier to hit, arm the party better, or plan on a way round it",
                )
