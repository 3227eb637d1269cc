"""Whether a DWAIt party is as the game expects."""

from collections import Counter
from collections.abc import Iterator, Sequence

from printgen.games.dwait import rules
from printgen.games.dwait.models import Character
from printgen.games.protocol import Breach, HouseRules
from printgen.support.problems import Severity, listed

CODES: dict[str, Severity] = {
    "skill-range": "error",
    "defense": "warning",
    "armour-stack": "warning",
    "party-skill": "warning",
}
WAIVERS = {
    "skill-range": "Skill set by the GM",
    "defense": "Defense set by the GM",
    "armour-stack": "Carries spare armour",
    "party-skill": "Skill differs from the party’s on purpose",
}


def breaches(party: Sequence[Character], house_rules: HouseRules) -> Iterator[Breach]:
    # One who is waived is the odd one out by choice, and does not set the party's Skill.
    skills = Counter(each.skill for each in party if each.skill >= 1 and "party-skill" not in each.waive)
    usual = max(skills, key=skills.__getitem__, default=None)
    for each in party:
        at = each.source.of
        if each.skill < 1:
            yield Breach(each, at("skill"), "skill-range", f"has Skill {each.skill}", "make it 1 or more")
        elif usual not in (None, each.skill):
            cause = f"has Skill {each.skill}, where the party has {usual}"
            yield Breach(each, at("skill"), "party-skill", cause, "give everyone the adventure's level")
        worn = rules.worn_defense(each)
        if each.defense not in (None, worn) and (each.in_use("armour") or each.in_use("shield")):
            cause = f"has Defense {each.defense}, but the armour listed gives {worn}"
            yield Breach(each, at("defense"), "defense", cause, "take out `defense`")
        for kind in ("armour", "shield"):
            lines = each.in_use(kind)
            if sum(line.count for line in lines) > 1:
                cause = f"has more than one {kind} ({listed((line.name for line in lines), 'and')})"
                mend = "only the best counts, so mark the rest `stowed: true`"
                yield Breach(each, at("gear"), "armour-stack", cause, mend)
