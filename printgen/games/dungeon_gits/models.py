"""The choices that a Dungeon Gits file holds."""

from typing import Annotated, ClassVar

from printgen.model.creatures import Attack, Monster, Pregen, beyond_one_blow
from printgen.model.entry import Each, about, loaded, needed
from printgen.model.fields import STAT, Names, one_of, whole
from printgen.model.generator import CharacterClass, Generator
from printgen.support import limits

HIT_POINTS = whole(1, limits.HIT_POINTS)


class Git(Pregen):
    """A Dungeon Gits player character."""

    synonyms: ClassVar = {"knack": "knacks", "skills": "knacks", "copper": "starting_copper", "lvl": "level"}

    level: Annotated[int, STAT] = about("From 1 to 5. Absent: the packet's level, else 1.", 1)
    bashing: Annotated[int, STAT] = needed("Strength and all combat.")
    not_bashing: Annotated[int, STAT] = needed("Everything else. The two attributes total level + 2.")
    knacks: Names = needed("Three different skills.")
    starting_copper: Annotated[int | None, whole(0, limits.COST)] = about(
        "The 1d6 + 10 rolled at level 1.", None
    )
    hp: Annotated[int | None, HIT_POINTS] = about("Worked out for you. Another number needs a waiver.", None)


class Enemy(Monster):
    """A Dungeon Gits monster."""

    ds: Annotated[int | None, whole(0, limits.STAT)] = about("Its defense score.", None)
    hp: Annotated[int | None, HIT_POINTS] = about("Its hit points.", None)
    attacks: Annotated[tuple[Attack, ...], Each(Attack, bare="text"), loaded()] = about(
        "Named moves: text, or a list of {name, text}.", ()
    )

    def uncounted_attacks(self) -> list[str]:
        return beyond_one_blow(self.attacks)

    def unstated(self) -> list[str]:
        return [key for key in ("ds", "hp") if getattr(self, key) is None]


class GitClass(CharacterClass):
    """A class that a random git may have."""

    knacks: Names = about("Knacks that suit it.", ())
    favours: Annotated[str, one_of("bashing", "not_bashing")] = about("Its better attribute. Absent: either.")


class GitLists(Generator):
    """Lists for `printgen pregens`. They add to the bundled ones."""

    knacks: Names = about("Knacks that suit any class.", ())
