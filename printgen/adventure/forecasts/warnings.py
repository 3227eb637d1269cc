"""What can be said of a room without fighting it."""

from collections.abc import Iterator

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.lineup import fighting, helping
from printgen.model.creatures import Monster, Pregen
from printgen.model.pages import Group, Room
from printgen.support.problems import Problems, quoted


def _beyond_hurt(adventure: Adventure) -> Iterator[tuple[Room, Group]]:
    """Yields the monsters that nobody on the party's side can hurt. It passes over unsettled rooms."""
    combat = adventure.combat
    if not (combat and adventure.party and adventure.rooms):
        return
    for room in adventure.rooms:
        if not room.is_settled:
            continue
        side: list[Pregen | Monster] = [
            *adventure.party,
            *(group.monster for group in helping(adventure, room)),
        ]
        for group in fighting(room.monsters):
            if not any(combat.can_hurt(fighter, group.monster) for fighter in side):
                yield room, group


def check_fights(adventure: Adventure, problems: Problems) -> None:
    """Warns of each monster that the party cannot hurt."""
    for room, group in _beyond_hurt(adventure):
        assert adventure.combat
        cause = f"nobody in the party can hurt {quoted(group.monster.name)} in {quoted(room.name)}"
        mend = "make it easier to hit, arm the party better, or plan on a way round it"
        problems.warning(
            group.at, "cannot-hurt", f"{cause} {adventure.combat.rules.out_of_reach}".strip(), mend
        )
