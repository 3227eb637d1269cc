"""Gear, as a list gives it and as a pregen carries it."""

import re
from typing import Annotated

from pydantic.json_schema import SkipJsonSchema

from printgen.model.entry import Entry, Image, about, doubts, internal, needed
from printgen.model.fields import (
    STAT,
    Copies,
    Flag,
    Icon,
    Line,
    Name,
    Names,
    Prose,
    Remarks,
    one_of,
    parsed,
    whole,
)
from printgen.support import limits
from printgen.support.problems import Mistake, quoted

KINDS = ("weapon", "armour", "shield", "item")


def _sides(typed: str) -> int:
    if not (found := re.fullmatch(r"(?i)(?:1?d)?(\d{1,3})", typed.strip())):
        raise Mistake(f"{quoted(typed)} is not one die", "write it like d8")
    return int(found[1])


class Gear(Entry):
    """A weapon, a suit of armour, a shield or any other item."""

    noun = "gear"
    for_players = ("name", "helps", "notes")

    name: Name = needed("What it is called. A listed name inherits that gear's fields.")
    based_on: Name = about("Listed gear whose fields this inherits.")
    kind: Annotated[str, one_of(*KINDS)] = about("What it counts as.", "item")
    bonus: Annotated[int, STAT] = about("What it adds.", 0)
    die: Annotated[int, parsed(_sides)] = about("Its die, such as d8, in a game whose gear has dice.", 0)
    helps: Line = about("When its bonus applies, such as `climbing`. It is then in no other number.")
    size: Annotated[int, whole(0, limits.STAT)] = about(
        "The room that it takes: 0 for a fist, 2 for over a leg.", 1
    )
    cost: Annotated[int, whole(0, limits.COST)] = about("Its price.", 0)
    charges: Annotated[int, whole(0, limits.STAT)] = about(
        "Uses, as boxes on its card and its carrier's sheet.", 0
    )
    aliases: Names = about("Other names for it.", ())
    notes: Prose = about("What the players are told. Gear with notes gets an item card.")
    gm_notes: Prose = about("What only the GM is told.")
    to_check: Remarks = doubts()
    copies: Copies = about("How many item cards to print.", 1)
    icon: Icon = about("The icon on its item card.")
    image: Image = about("A picture's file, for its item card.", None)

    is_the_games: SkipJsonSchema[bool] = internal(False)

    @property
    def price(self) -> int:
        """What to print. The rules give any weapon a `cost`, though a relic is not for sale."""
        return self.cost if self.cost and ("cost" in self.source.fields or self.is_the_games) else 0

    @property
    def has_numbers(self) -> bool:
        return bool(self.bonus or self.die)

    @property
    def has_card(self) -> bool:
        return bool(self.notes or self.charges)


class Carried(Gear):
    """A line of a pregen's gear."""

    count: Annotated[int, whole(1, limits.HIT_POINTS)] = about("How many.", 1)
    found: Flag = about("True if it was not paid for.", False)
    stowed: Flag = about("True if it is carried but not used, and so gives no bonus.", False)

    @property
    def is_in_use(self) -> bool:
        """Whether its bonus always counts. That of what only `helps` at times does not."""
        return not (self.stowed or self.helps)
