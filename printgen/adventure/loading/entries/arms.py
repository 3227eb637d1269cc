"""The usual words for weapons, armour and shields, by the listed gear that each is most like."""

import re

_WORDS = {
    "Dagger": "knife knives dirk stiletto shiv sickle club cudgel cosh staff quarterstaff whip knuckles",
    "Sling": "dart slingshot catapult blowgun blowpipe",
    "Shortsword": (
        "sword blade sabre saber scimitar cutlass rapier falchion axe ax hatchet handaxe mace flail spear "
        "javelin trident warhammer morningstar machete"
    ),
    "Longsword": (
        "broadsword greatsword claymore katana battleaxe greataxe halberd glaive pike polearm poleaxe lance "
        "maul scythe zweihander"
    ),
    "Bow": "crossbow arbalest",
    "Leather armour": "leather leathers gambeson jerkin cuirbouilli armour armor",
    "Chain": "mail maille hauberk byrnie brigandine scalemail ringmail lamellar",
    "Plate": "breastplate cuirass halfplate",
    "Shield": "buckler targe pavise",
}
_LISTED = {word: name for name, words in _WORDS.items() for word in words.split()}


def arms_named(name: str) -> str:
    """Returns the listed gear that a name is most like, or nothing.

    A `Rusty sword of Ur` is a sword. A `Sword cane case` and `Leather boots` are not.
    """
    head = re.split(r"(?i) (?:of|with|from|named|called) |[,(]", name)[0]
    words = re.findall(r"[^\W\d_]+", head.lower())
    endings = ("".join(words[-2:]), "".join(words[-1:]))
    forms = (form for ending in endings for form in (ending, ending.removesuffix("s")))
    return next(filter(None, map(_LISTED.get, forms)), "")
