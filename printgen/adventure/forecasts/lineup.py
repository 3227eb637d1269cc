"""A fight in numbers alone, for a table of any size."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from printgen.adventure.adventure import Adventure
from printgen.games.fighting import Matchup
from printgen.model.counts import Count
from printgen.model.creatures import Pregen
from printgen.model.pages import Group, Room
from printgen.support import limits

SLIGHT = 0.01  # harm, so that those who deal or take none can still be ranked


class MonsterKind(NamedTuple):
    """One kind of monster, against each pregen and against each kind of ally."""

    number: Count
    pregens: tuple[Matchup, ...]
    allies: tuple[Matchup, ...]

    @property
    def endurance(self) -> int:
        return self.pregens[0].monster_endurance

    @property
    def threat(self) -> float:
        """A monster's threat is in step with the harm that one does before it falls."""
        dealt = sum(pair.dealt.mean for pair in self.pregens)
        return float(sum(pair.taken.mean for pair in self.pregens) * self.endurance / (dealt or 1e-9))


class Numbers(NamedTuple):
    """What a GM can change at the table: how many of each monster there are, and what each can take."""

    counts: tuple[int, ...]
    endurances: tuple[int, ...]


class Fight(NamedTuple):
    """Each monster's matchups: with the pregens in the order that they act, and then with the allies."""

    monsters: tuple[tuple[Matchup, ...], ...]
    allies: int


@dataclass(frozen=True)
class Lineup:
    """A smaller table has the first of the pregens."""

    kinds: tuple[MonsterKind, ...]
    allies: tuple[Count, ...]
    turn_order: tuple[int, ...]  # of the whole party, by their places in it
    # What is forecast besides: the smaller tables, or how to ease a hard fight for this one.
    advice: Literal["smaller", "easier", "none"] = "smaller"

    @property
    def party(self) -> int:
        return len(self.turn_order)

    def as_written(self, players: int) -> Numbers:
        """Returns the room's own numbers for a table of that size."""
        counts = tuple(kind.number.usual(players) for kind in self.kinds)
        return Numbers(counts, tuple(kind.endurance for kind in self.kinds))

    def fight(self, players: int, numbers: Numbers | None = None) -> Fight:
        """Returns the fight for a table of that size, perhaps with other `numbers`."""
        allies = [ally for ally, count in enumerate(self.allies) for _ in range(count.usual(players))]
        monsters: list[tuple[Matchup, ...]] = []
        for kind, count, endurance in zip(self.kinds, *(numbers or self.as_written(players)), strict=True):
            side = [kind.pregens[place] for place in self.turn_order if place < players]
            side += [kind.allies[ally] for ally in allies]
            monsters += [tuple(replace(pair, monster_endurance=endurance) for pair in side)] * count
        return Fight(tuple(monsters), len(allies))


def fighting(groups: tuple[Group, ...]) -> list[Group]:
    """Returns the groups that have stats."""
    return [group for group in groups if group.monster.fights]


def helping(adventure: Adventure, room: Room) -> list[Group]:
    """The allies that a forecast counts. It counts none if the game does not say how they fight."""
    return fighting(room.allies) if adventure.combat and adventure.combat.has_allies else []


def weakest_table(adventure: Adventure, room: Room) -> list[Pregen]:
    """Of more pregens than players, those who would do least harm in this fight before they fell."""
    pregens = adventure.on_offer[: 2 * limits.PLAYERS]
    everyone = lineup_of(adventure, room, pregens) if len(pregens) > adventure.players else None
    if not everyone:
        return list(adventure.party)

    def worth(place: int) -> float:
        pairs = [(kind.pregens[place], kind.number.usual(adventure.players)) for kind in everyone.kinds]
        dealt = sum(pair.dealt.mean * count for pair, count in pairs)
        taken = sum(pair.taken.mean * count for pair, count in pairs)
        return float(dealt + SLIGHT) * pairs[0][0].pregen_endurance / float(taken + SLIGHT)

    return [pregens[place] for place in sorted(sorted(range(len(pregens)), key=worth)[: adventure.players])]


def lineup_of(adventure: Adventure, room: Room, party: Sequence[Pregen] = ()) -> Lineup | None:
    """Returns a room's fight in numbers, or None if there is nobody to fight, or no party."""
    combat, party, monsters = adventure.combat, party or adventure.party, fighting(room.monsters)
    if not (combat and party and monsters):
        return None
    allies = helping(adventure, room)
    places = {id(pregen): place for place, pregen in enumerate(party)}
    kinds = tuple(
        MonsterKind(
            count,
            tuple(combat.matchup(pregen, monster) for pregen in party),
            tuple(combat.matchup(ally.monster, monster) for ally in allies),
        )
        for monster, count, *_ in monsters
    )
    turn_order = tuple(places[id(pregen)] for _, pregen in adventure.game.turn_order(party))
    return Lineup(kinds, tuple(group.number for group in allies), turn_order)
