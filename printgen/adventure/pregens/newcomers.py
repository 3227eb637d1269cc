"""What a party that is already there has used up of the generator's lists."""

import re
from collections.abc import Callable, Sequence
from itertools import filterfalse
from typing import Any

from printgen.model.creatures import Pregen
from printgen.model.generator import Generator
from printgen.model.names import gear_key, name_key


def unused(lists: Generator, party: Sequence[Pregen]) -> dict[str, list[Any]]:
    """Returns each list, less what the party has."""
    names = "".join(f" {name_key(pregen.name)} \n" for pregen in party)
    classes = {name_key(pregen.class_) for pregen in party}
    gear = {gear_key(line.name) for pregen in party for line in pregen.gear}
    hooks = {name_key(pregen.hook) for pregen in party}
    bonds = "\n".join(name_key(pregen.bond) for pregen in party)

    def is_a_name(name: str) -> bool:
        return f" {name_key(name)} " in names

    def is_a_bond(bond: str) -> bool:
        return bool(re.search(".+".join(map(re.escape, name_key(bond).split("{other}"))), bonds))

    is_used: dict[str, Callable[[Any], bool]] = {
        "classes": lambda each: name_key(each.name) in classes,
        "first_names": is_a_name,
        "last_names": is_a_name,
        "possessions": lambda line: gear_key(line.name) in gear,
        "hooks": lambda hook: name_key(hook) in hooks,
        "bonds": is_a_bond,
    }
    left = {name: list(getattr(lists, name)) for name in lists.list_names()}
    if party:
        left |= {name: list(filterfalse(test, left[name])) for name, test in is_used.items()}
    return left
