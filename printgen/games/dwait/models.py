"""The choices that a DWAIt file holds."""

import re
from typing import Annotated

from pydantic import field_validator

from printgen.model.creatures import Attack, Monster, Pregen, beyond_one_blow
from printgen.model.entry import Each, about, loaded
from printgen.model.fields import STAT, Names, whole
from printgen.model.generator import Generator
from printgen.model.names import split_list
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


_SLAMS_IN_WORDS = {"no": 0, "one": 1, "two": 2, "three": 3, "four": 4}
_SO_MANY = rf"(?P<slams>\d{{1,2}}|{'|'.join(_SLAMS_IN_WORDS)}) slams?"
SO_MANY_SLAMS = re.compile(rf"(?i)\b{_SO_MANY}\b")
_STATED = re.compile(
    rf"(?is)(?P<name>[^.:,;()\n]{{0,40}}?)(?:^|\s*[(,:·–—-]\s*|\s)(?:deals |dealing |for )?{_SO_MANY}"
    r"(?: (?:a|per|each) hit| each)?\s*(?:\)[.,;:]?|[.;]|$)\s*(?P<text>.*)"
)
_A_CONDITION = re.compile(r"(?i)\b(?:if|when|unless|on|save|or|takes?|against|heals?|erases?|extra|more)\b")


def _slams_of(found: re.Match[str]) -> int:
    return int(_SLAMS_IN_WORDS.get(found["slams"].lower(), found["slams"]))


def _with_slams(attack: SlamAttack) -> list[SlamAttack]:
    """Reads `Club (2 slams)`, and a line of several such. Slams that come only at times stay as words."""
    key = "name" if SO_MANY_SLAMS.search(attack.name) else "text"
    typed = getattr(attack, key)
    if attack.slams is not None or not SO_MANY_SLAMS.search(typed):
        return [attack]
    parts = [] if attack.name else [_STATED.fullmatch(part) for part in split_list(typed)]
    if len(parts) < 2 or not all(parts):
        parts = [_STATED.fullmatch(typed)]
    read = []
    for found in parts:
        if not found or _A_CONDITION.search(found["name"]):
            return [attack]
        name, text = (
            found["name"],
            " ".join(filter(None, [found["text"], attack.text if key == "name" else ""])),
        )
        if key == "text" and attack.name:
            name, text = attack.name, typed if name else text
        read.append(attack.model_copy(update={"name": name, "text": text, "slams": _slams_of(found)}))
    return read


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

    @field_validator("attacks")
    @classmethod
    def _read_slams(cls, attacks: tuple[SlamAttack, ...]) -> tuple[SlamAttack, ...]:
        return tuple(each for attack in attacks for each in _with_slams(attack))

    def unstated(self) -> list[str]:
        return ["skill"] if self.skill is None else []

    def uncounted_attacks(self) -> list[str]:
        return beyond_one_blow(self.attacks)


class DwaitLists(Generator):
    """Lists for `printgen pregens`. They add to the bundled ones."""

    knacks: Names = about("Format 1 allows these, though the game has no use for them.", ())
