"""Rolling DWAIt characters: everyone has the adventure's Skill, so the class is all in the gear."""

from collections.abc import Sequence

from printgen.games.dwait import rules
from printgen.games.rolling import EXPERT, FIGHTER, Recruit, Roller
from printgen.model.gear import Carried
from printgen.model.generator import CharacterClass


def roles(character_class: CharacterClass) -> set[str]:
    """Chain or better makes a fighter; anyone lighter has room for tools."""
    suits = [line.bonus for line in character_class.gear if line.kind == "armour"]
    return {FIGHTER} if max(suits, default=0) >= rules.ARMOUR["chain"] else {EXPERT}


def roll_party(classes: Sequence[CharacterClass], roller: Roller) -> list[Recruit]:
    party = []
    for each, extras in zip(classes, roller.extras, strict=True):
        gear = [*(line for line in each.gear if line not in extras), *extras]
        party.append(Recruit({"skill": roller.level}, _one_suit(gear)))
    return party


def _one_suit(gear: list[Carried]) -> list[Carried]:
    """Only the best suit and the best shield are worn; any other is stowed."""
    for kind in ("armour", "shield"):
        worn = [
            index for index, line in enumerate(gear) if line.kind == kind and not (line.stowed or line.helps)
        ]
        for rank, index in enumerate(sorted(worn, key=lambda index: -gear[index].bonus)):
            gear[index] = gear[index].model_copy(update={"stowed": True} if rank else {"count": 1})
    return gear
