"""New pregens, written where the old ones stand."""

from dataclasses import replace
from itertools import groupby

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.files import Scripts
from printgen.adventure.editing.splicing import replaced
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.pregens.party import Order
from printgen.adventure.pregens.text import party_entries
from printgen.support.problems import Mistake, Problems, WrongUsage, refusing


def check_aliases(rerolled: Typescript) -> None:
    """Raises `Mistake` if a pregen has taken with it an `&anchor` that other text needs."""
    try:
        _ = rerolled.roots
    except Mistake:
        cause = "other text repeats part of a pregen, with a `*`"
        raise Mistake(cause, "write that out where it is used, and roll again") from None


def rolled_again(scripts: Scripts, adventure: Adventure, order: Order, problems: Problems) -> list[Change]:
    """Rolls the whole party, and changes nothing else. Raises `ProblemError`."""
    party = adventure.pregens
    if not party or any(each.source.at.file not in scripts for each in party):
        raise WrongUsage("--again needs an adventure whose party is in its files")
    names = adventure.is_named if order.names is None else order.names
    level = adventure.level if order.level is None else order.level
    order = replace(order, count=len(party), level=level, names=names, joins=True)
    rolled = iter(party_entries(replace(adventure, pregens=()), order, problems))
    changes = []
    for file, own in groupby(party, lambda pregen: str(pregen.source.at.file)):
        script, places, splices = scripts[file], [pregen.source.at for pregen in own], []
        for at in places:
            with refusing(at):
                if not (found := script.entry_at("pregens", at)):
                    raise Mistake("this pregen is not written out here", "take it out, and roll another")
            entry, entries = found
            splices.append(replaced(script.text, entry, next(rolled), entries))
        rerolled = script.after(*splices)
        with refusing(places[0]):
            check_aliases(rerolled)
        changes.append(Change(file, rerolled.text, 1))
    return changes
