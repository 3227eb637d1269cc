"""Reads `Halberd (d10, bulky)`, in a game whose gear has dice or words for its sizes."""

import re

from printgen.games.game import Game
from printgen.model.names import keyword, split_list

_BRACKETED = re.compile(r"(?P<name>[^()]+?) ?\((?P<facts>[^()]+)\)")
_DIE = re.compile(r"(?i)1?d(\d{1,3})(?: damage| dmg)?")
_ARMOUR = re.compile(r"(?i)(\+?)(\d{1,2}) armou?r|armou?r (\+?)(\d{1,2})")


def _fields(game: Game, fact: str) -> dict[str, str]:
    if size := game.rules.gear.sizes.get(keyword(fact)):
        return {"size": str(game.number(size.is_))}
    if die := _DIE.fullmatch(fact):
        return {"kind": "weapon", "die": die[1]} if game.rules.gear.has_dice else {}
    if armour := _ARMOUR.fullmatch(fact):
        is_added = armour[1] or armour[3]
        return {"kind": "shield" if is_added else "armour", "bonus": armour[2] or armour[4]}
    return {}


def in_brackets(game: Game, typed: str) -> dict[str, str]:
    """Returns its name and fields. What else is in the brackets stays in the name."""
    found = _BRACKETED.fullmatch(typed)
    if not (found and (game.rules.gear.has_dice or game.rules.gear.sizes)):
        return {}
    facts = {fact: _fields(game, fact.strip("_*")) for fact in split_list(found["facts"])}
    others = ", ".join(fact for fact, fields in facts.items() if not fields)
    fields = {key: value for each in facts.values() for key, value in each.items()}
    return fields and fields | {"name": f"{found['name']} ({others})" if others else found["name"]}
