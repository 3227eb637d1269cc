"""The choices that a DWAIt file holds."""

from typing import Annotated

from printgen.model.creatures import Attack, Monster, Pregen
from printgen.model.entry import Each, about, loaded
from printgen.model.fields import STAT, Names, whole
from printgen.model.generator import Generator
from printgen.support import limits

SLAMS = whole(1, limits.HIT_POINTS)
_SYNONYMS = {"level": "skill", "lvl": "skill", "hd": "skill", "ac": "defense", "def": "defense"}


class Character(Pregen):
    """A DWAIt player character."""

    synonyms = _SYNONYMS

    skill: Annotated[int, STAT] = about("Their level. Absent: the packet's level, else 1.", 1)
    defense: Annotated[int | None, STAT] = about("Absent: worked out from their armour and shield.", None)


class SlamAttack(Attack):
    """One way in which a creature attacks."""

    slams: Annotated[int | None, whole(0, limits.STAT)] = about(
        "Slams a hit. Absent: its usual number.", None
    )


class Creature(Monster):
    """A DWAIt monster."""

    synonyms = _SYNONYMS

    skill: Annotated[int | None, whole(0, limits.STAT)] = about("Its Hit Dice.", None)
    defense: Annotated[int | None, STAT] = about("Ascending armour class less 10. Absent: use Skill.", None)
    slams: Annotated[int | None, SLAMS] = about(
        "Slams that it can take. Absent: its Skill, at least 1.", None
    )
    slams_per_hit: Annotated[int, whole(0, limits.STAT)] = about("Slams that one of its hits deals.", 1)
    morale: Annotated[int | None, whole(2, 12)] = about("From 2 (never fights) to 12 (never checks).", None)
    attacks: Annotated[tuple[SlamAttack, ...], Each(SlamAttack, bare="text"), loaded()] = about(
        "Text, or a list of {name, slams, text}.", ()
    )

    def unstated(self) -> list[str]:
        return ["skill"] if self.skill is None else []

    def uncounted_attacks(self) -> list[str]:
        return [each.name for place, each in enumerate(self.attacks) if place or each.text]


class DwaitLists(Generator):
    """Lists for `printgen pregens`. They add to the bundled ones."""

    knacks: Names = about("Format 1 allows these, though the game has no use for them.", ())
