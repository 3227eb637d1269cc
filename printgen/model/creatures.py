"""The fields that pregens and monsters have in every game."""

import re
from typing import Annotated, ClassVar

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
    for_players = ("name", "class", "money", "hook", "bond", "notes")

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
        """Returns gear of one kind that always counts, best first."""
        ready = (line for line in self.gear if line.kind == kind and line.is_in_use)
        return sorted(ready, key=lambda line: (-line.die, -line.bonus))


class Attack(Entry):
    """One way in which a monster attacks."""

    noun = "attack"

    name: Name = about("Such as Claws.")
    text: Prose = about("What happens.")


_SEVERAL = re.compile(
    r"(?i)^(?:[2-9]|\d\d|\d*d\d+|1-\d|two|three|four|both)\b|^[2-9][x×]|[x×] ?[2-9]\b|\band\b|[,/&]"
)


class Monster(Entry):
    """Anyone whom the party may meet."""

    noun = "monster"
    for_players = ("name",)
    stat_keys: ClassVar[tuple[str, ...]] = ()  # its game's
    required_stats: ClassVar[tuple[str, ...]] = ()  # those of them that have no default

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
    size: Annotated[str, one_of(*SIZES)] = about("Of its standee. Absent: by its numbers.")
    copies: Copies = about("How many cards to print.", 1)
    npc: Flag = Field(False, title="NPC", description="True if it needs no stats.")
    credit: Name = about("Who made it up, printed with the card's credits.")
    page: PageNumber = page()
    spot: Spot = spot()

    # Each game declares this again, with any numbers that its attacks have.
    attacks: SkipJsonSchema[tuple[Attack, ...]] = internal(())

    def unstated(self) -> list[str]:
        """The keys that a fight needs and this entry lacks."""
        return [key for key in self.required_stats if getattr(self, key) is None]

    def uncounted_attacks(self) -> list[str]:
        """A forecast counts one plain blow of the first attack. Returns the names of all that is more."""
        attacks = self.attacks
        names = [each.name for place, each in enumerate(attacks) if place or each.text]
        if attacks and not attacks[0].text and _SEVERAL.search(attacks[0].name):
            names.insert(0, "extra attacks")
        return names

    def missing(self) -> list[str]:
        """Only an NPC may go without stats."""
        return [] if self.npc else self.unstated()

    @property
    def fights(self) -> bool:
        """Whether it has the numbers for a fight."""
        if self.npc and all(getattr(self, key) is None for key in self.stat_keys):
            return False
        return not self.unstated()
