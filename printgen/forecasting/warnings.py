"""What can be said of an encounter without fighting it."""

from printgen.adventure import Adventure
from printgen.problems import Problems, quoted


def check_encounters(adventure: Adventure, problems: Problems) -> None:
    system = adventure.system
    for encounter in adventure.encounters if adventure.party else ():
        for monster, _, at in encounter.monsters:
            if monster.fights and not any(
                system.matchup(each, monster).dealt.chance for each in adventure.party
            ):
                problems.warning(
                    at,
                    "cannot-hurt",
                    f"nobody in the party can hurt {quoted(monster.name)} in {quoted(encounter.name)}"
                    + system.beyond_the_dice,
                    "make it easier to hit, arm the party better, or plan on a way round it",
                )
