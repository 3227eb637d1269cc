"""What a pregen's gear comes to, under the names that formulas have for it."""

from collections.abc import Sequence

from printgen.model.gear import KINDS, Carried

SLOTS_USED, GEAR_COST = "slots_used", "gear_cost"
GEAR_FACTS = (
    SLOTS_USED,
    GEAR_COST,
    *(f"{fact}_{kind}" for kind in KINDS for fact in ("best", "count", "total")),
)

_NOTHING = dict.fromkeys(GEAR_FACTS, 0)


def gear_facts(gear: Sequence[Carried], *, is_free: bool) -> dict[str, int]:
    """Returns `slots_used`, `best_weapon` and the rest, for some gear."""
    facts = _NOTHING.copy()
    for line in gear:
        facts[SLOTS_USED] += line.size * line.count
        if not (line.found or is_free):
            facts[GEAR_COST] += line.cost * line.count
        if line.is_in_use:
            best, count = f"best_{line.kind}", f"count_{line.kind}"
            facts[best] = max(facts[best], line.bonus) if facts[count] else line.bonus
            facts[count] += line.count
            facts[f"total_{line.kind}"] += line.bonus * line.count
    return facts
