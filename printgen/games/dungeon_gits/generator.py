"""Rolling gits: attributes point by point, Knacks from the class, and gear that is really paid for."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from printgen.games.dungeon_gits import rules
from printgen.games.dungeon_gits.models import GitClass
from printgen.games.rolling import EXPERT, FIGHTER, Luck, Recruit, Roller
from printgen.model.gear import Carried
from printgen.model.names import gear_key, name_key
from printgen.support.problems import Mistake

# A class names one weapon or armour as its style; a git takes the best of that line that it can.
MELEE = ("Dagger", "Shortsword", "Longsword")
MISSILE = ("Sling", "Bow", "Longbow")
ARMOUR = ("Hide", "Chain", "Plate")
OWN_KNACKS = 2  # the third comes from the general list, so that no two of a class are alike


def roles(character_class: GitClass) -> set[str]:
    return {"bashing": {FIGHTER}, "not_bashing": {EXPERT}}.get(character_class.favours, {FIGHTER, EXPERT})


def roll_party(classes: Sequence[GitClass], roller: Roller) -> list[Recruit]:
    taken = Counter(name_key(knack) for git in roller.party for knack in git.knacks)
    taken.update(f"class {git.class_}" for git in roller.party)
    suited = [_class_knacks(each, taken, roller.luck) for each in classes]
    leanings: Counter[str] = Counter(each.favours for each in classes)
    party, armed = [], False
    for each, knacks, extras in zip(classes, suited, roller.extras, strict=True):
        favours = each.favours
        if not favours:
            favours = min(roller.luck.shuffled(["bashing", "not_bashing"]), key=leanings.__getitem__)
            leanings[favours] += 1
        fields: dict[str, Any] = {"level": roller.level, **_attributes(favours, roller)}
        fields["knacks"] = _fill_knacks(knacks, each, taken, roller)
        copper = None
        if roller.level == 1:
            copper = fields["starting_copper"] = rules.BASE_COPPER + roller.luck.die(6)
        # Until one fighter is armed, a weapon comes before armour.
        gear = _gear(each, fields["bashing"], copper, extras, roller, weapon_first=not armed)
        armed = armed or (favours == "bashing" and any(line.kind == "weapon" for line in gear))
        party.append(Recruit(fields, gear))
    return party


def _attributes(favours: str, roller: Roller) -> dict[str, int]:
    # Two points go to the favoured attribute; then it gets each point two times in three.
    better, worse = 2, 0
    for _ in range(rules.attribute_points(roller.level) - better):
        # An expert with no Bashing can use no weapon, so that first point is likelier.
        quarters = 1
        if worse == 0:
            quarters = 3 if favours == "not_bashing" else 2
        if worse + 1 < better and roller.luck.below(4) < quarters:
            worse += 1
        else:
            better += 1
    bashing, not_bashing = (better, worse) if favours == "bashing" else (worse, better)
    return {"bashing": bashing, "not_bashing": not_bashing}


def _class_knacks(character_class: GitClass, taken: Counter[str], luck: Luck) -> list[str]:
    """Picks the Knacks of the class that the party has least of."""
    own = list({name_key(knack): knack for knack in character_class.knacks}.values())
    fresh = [knack for knack in own if not taken[name_key(knack)]]
    # Only a second git of the same class may repeat one, and that repeat has been reported.
    again = taken[f"class {character_class.name}"] > 0
    choices = luck.shuffled(own if again else fresh)
    knacks = sorted(choices, key=lambda knack: taken[name_key(knack)])[:OWN_KNACKS]
    taken.update([f"class {character_class.name}", *map(name_key, knacks)])
    return knacks


def _fill_knacks(
    knacks: list[str], character_class: GitClass, taken: Counter[str], roller: Roller
) -> list[str]:
    def unused(knack: str) -> bool:
        return not taken[name_key(knack)]

    def new(knack: str) -> bool:
        return name_key(knack) not in map(name_key, knacks)

    deck = roller.decks["knacks"]
    while len(knacks) < rules.KNACKS:
        knack = deck.deal_unused(unused) or next(filter(unused, character_class.knacks), None)
        if knack is None:
            roller.too_few("knacks")
            knack = deck.deal(new) or next(filter(new, character_class.knacks), None)
        if knack is None:
            cause = f"a {character_class.name} has fewer than {rules.KNACKS} different Knacks to choose from"
            raise Mistake(cause, "add some to the class, or to `generator.knacks`", "short-list")
        knacks.append(knack)
        taken[name_key(knack)] += 1
    return knacks


def _choices(character_class: GitClass, kind: str, roller: Roller) -> list[Carried]:
    """Lists the gear of one kind, best first, and the class's own before its equals."""
    own = [line for line in character_class.gear if line.kind == kind]
    shoots = any(gear_key(line.based_on or line.name) in map(gear_key, MISSILE) for line in own)
    weapons = MISSILE if shoots else MELEE
    names = ARMOUR if kind == "armour" else weapons
    usual = [line for line in map(roller.listed, names) if line.kind == kind]
    # Gear that the GM made up for this class is not traded for the usual sort.
    special = [line for line in own if gear_key(line.name) not in map(gear_key, names)]
    return [*sorted(special, key=lambda line: -line.bonus), *sorted(usual, key=lambda line: -line.bonus)]


def _gear(
    character_class: GitClass,
    bashing: int,
    copper: int | None,
    extras: Sequence[Carried],
    roller: Roller,
    *,
    weapon_first: bool,
) -> list[Carried]:
    room, packed = rules.backpack_slots(bashing), []

    def pack(line: Carried) -> bool:
        nonlocal room, copper
        cost = 0 if line.found else rules.price(line, roller.house_rules) * line.count
        usable = line.stowed or rules.can_use(line, bashing, roller.house_rules)
        if not usable or line.size * line.count > room or (copper is not None and cost > copper):
            return False
        room -= line.size * line.count
        copper = None if copper is None else copper - cost
        packed.append(line)
        return True

    for extra in extras:
        stowed = not rules.can_use(extra, bashing, roller.house_rules)
        if not pack(extra.model_copy(update={"found": extra.found or extra.cost > 0, "stowed": stowed})):
            cause = f"{extra.name} does not fit in a backpack"
            raise Mistake(cause, "give it a smaller `size`", "short-list")
    odd = len(packed)

    own = [line.kind for line in character_class.gear if line.kind in rules.FIGHTING_GEAR]
    # Level 1 buys one thing: whichever the class lists first.
    armour_first = not weapon_first and own[:1] == ["armour"]
    for kind in ("armour", "weapon") if armour_first else ("weapon", "armour"):
        best = roller.level // 2 + 1
        if kind == "armour" and kind not in own:
            best = min(best - 1, 1)
        elif rules.EXACT_GEAR_BONUS in roller.house_rules or rules.FREE_GEAR in roller.house_rules:
            best = max(best, bashing)
        choices = _choices(character_class, kind, roller)
        for line in choices:
            if (line.bonus <= best or line in character_class.gear) and pack(line):
                break
    for line in character_class.gear:
        if line.kind not in rules.FIGHTING_GEAR and line not in extras:
            pack(line)
    return packed[odd:] + packed[:odd]
