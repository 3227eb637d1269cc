"""Chooses an adventure's icons. A wrong picture is worse than none, so what has no match gets initials."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printgen.adventure.art.head_nouns import creature_named, thing_described, thing_named
from printgen.adventure.art.nouns import Noun
from printgen.model.creatures import Monster, Pregen
from printgen.model.gear import Gear
from printgen.support.icons import PREFIX

UNKNOWN_PREGEN = "hood"
_BY_KIND = {"armour": "breastplate", "shield": "round-shield"}
_SMALL_WORDS = {"a", "an", "the", "of", "and", "in", "on", "at", "de", "von", "van"}


class Emblem(NamedTuple):
    """What stands for an entry that has no `image`: an icon, or else its initials."""

    icon: str = ""
    initials: str = ""


def initials_of(name: str) -> str:
    """Returns two letters for a name. One word gives its first two letters, so that Grub and Gnash differ."""
    words = re.findall(r"[^\W\d_][\w'’]*", re.split(r"[,(]", name)[0]) or re.findall(r"\w+", name)
    words = [word for word in words if word.lower() not in _SMALL_WORDS] or words
    if len(words) == 1:
        return "".join(filter(str.isalnum, words[0]))[:2].capitalize()
    return "".join(word[0] for word in (*words[:1], *words[-1:])).upper()[:2] or "?"


def _noun_of(creature: Monster | Pregen) -> Noun | None:
    """Players see the icon, so it goes only by what they see with it. A tagline may tell a secret."""
    return creature_named(creature.class_ if isinstance(creature, Pregen) else creature.name)


class Gallery:
    """Hands out icons to creatures. Only kin may share one."""

    def __init__(self, creatures: Iterable[Monster | Pregen]) -> None:
        # A name that both sets have is much the same drawing in each.
        self._owners: dict[str, set[Noun | None]] = {}
        self.reserve(creatures)

    def reserve(self, creatures: Iterable[Monster | Pregen]) -> None:
        """Sets aside the icons that they name."""
        for creature in creatures:
            if creature.icon and not creature.image:
                kin = _noun_of(creature)
                self._owners.setdefault(creature.icon.removeprefix(PREFIX), set()).add(kin)

    def _free_icon(self, noun: Noun | None) -> str:
        if not noun:
            return ""
        for icon in noun.icons:
            if self._owners.setdefault(icon.removeprefix(PREFIX), {noun}) == {noun}:
                return icon
        return ""

    def emblem(self, creature: Monster | Pregen) -> Emblem:
        """Returns its own icon, or a free one that fits its name, or else its initials."""
        if creature.image:
            return Emblem()
        if icon := creature.icon or self._free_icon(_noun_of(creature)):
            return Emblem(icon)
        if isinstance(creature, Monster):
            return Emblem(initials=initials_of(creature.name))
        name = creature.name or creature.class_
        return Emblem(initials=initials_of(name)) if name else Emblem(UNKNOWN_PREGEN)


class Emblems:
    """Those of one adventure."""

    def __init__(self, pregens: Sequence[Pregen], monsters: Sequence[Monster]) -> None:
        # The players' pieces are not told of the monsters, so the party's are chosen without them.
        gallery = Gallery(pregens)
        self._pregens = {pregen.label: gallery.emblem(pregen) for pregen in pregens}
        gallery.reserve(monsters)
        self._monsters = {monster.name: gallery.emblem(monster) for monster in monsters}

    def of(self, entry: Pregen | Monster | Gear) -> Emblem:
        """Returns the emblem of one of its pregens, monsters or items."""
        if isinstance(entry, Gear):
            return _gear_emblem(entry)
        if isinstance(entry, Monster):
            return self._monsters[entry.name]
        return self._pregens.get(entry.label, Emblem(UNKNOWN_PREGEN))


def _gear_emblem(gear: Gear) -> Emblem:
    if gear.image:
        return Emblem()
    if gear.icon:
        return Emblem(gear.icon)
    noun = thing_named(gear.name, is_arms=gear.kind != "item") or thing_described(gear.notes)
    icon = noun.icons[0] if noun else _BY_KIND.get(gear.kind)
    return Emblem(icon) if icon else Emblem(initials=initials_of(gear.name))
