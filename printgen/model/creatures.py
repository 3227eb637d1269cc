"""The fields that pregens and monsters have in every game."""

from typing import Annotated

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from printgen.model.entry import Entry, Image, about, doubts, internal, loaded, needed, rulings
from printgen.model.fields import Copies, Flag, Icon, Line, Name, Names, Prose, Remarks, one_of
from printgen.model.gear import Carried
from printgen.model.kept_pages import PageNumber, Spot, page, spot

SIZES = ("small", "medium", "large", "huge")


class Pregen(Entry):
    """A player character, ready to play."""

    noun = "pregen"

    name: Name = about("Leave it out for a line to write on.")
    class_: Name = Field("", alias="class", description="What they are, in a word or two.")
    gear: Annotated[tuple[Carried, ...], loaded()] = about("Names, `Torch x4`, or gear fields.", ())
    money: Line = about("What is in the purse, as text.")
    hook: Prose = about("Why they are here.")
    bond: Prose = about("What ties them to another of the party.")
    notes: Prose = about("Anything else for the player.")
    gm_notes: Prose = about("Printed on the GM's pages only.")
    icon: Icon = about("Its icon, by name.")
    image: Image = about("A picture's file, found beside this file.", None)
    waive: Names = about("Legality codes that the GM overrules for this pregen.", ())

    label: SkipJsonSchema[str] = internal("")

    def in_use(self, kind: str) -> list[Carried]:
        """Returns gear of one kind that is not stowed, best first."""
        ready = (line for line in self.gear if line.kind == kind and not line.stowed)
        return sorted(ready, key=lambda line: -line.bonus)

    def best_bonus(self, kind: str) -> int:
        return max((line.bonus for line in self.in_use(kind)), default=0)


class Attack(Entry):
    """One way in which a monster attacks."""

    noun = "attack"

    name: Name = about("Such as Claws.")
    text: Prose = about("What happens.")


class Monster(Entry):
    """Anyone whom the party may meet."""

    noun = "monster"

    name: Name = needed("What it is called. A bundled name inherits that monster's fields.")
    based_on: Name = about("A monster whose fields this one inherits.")
    tagline: Line = about("A few words under its name.")
    wants: Prose = about("What it is after.")
    trick: Prose = about("What it does that players will remember.")
    notes: Prose = about("Anything else for its card.")
    rulings: Remarks = rulings()
    gm_notes: Prose = about("Printed in the GM's book, and never on the card.")
    to_check: Remarks = doubts()
    icon: Icon = about("Its icon, by name.")
    image: Image = about("A picture's file, found beside this file.", None)
    size: Annotated[str, one_of(*SIZES)] = about("Of its standee. Absent: by its Skill or HP.")
    copies: Copies = about("How many cards to print.", 1)
    npc: Flag = about("True if it needs no stats.", False)
    credit: Name = about("Who made it up, printed with the card's credits.")
    page: PageNumber = page()
    spot: Spot = spot()

    def unstated(self) -> list[str]:
        """The keys that a fight needs and this entry lacks."""
        raise NotImplementedError

    def uncounted_attacks(self) -> list[str]:
        """The names of those that do more than a forecast counts. One may have no name."""
        return []

    def missing(self) -> list[str]:
        return [] if self.npc else self.unstated()

    @property
    def fights(self) -> bool:
        return not self.unstated()
