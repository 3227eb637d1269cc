"""The entries that are mostly words: rules text, rooms, pages and roll tables."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple

from pydantic.json_schema import SkipJsonSchema

from printgen.model.counts import Count
from printgen.model.creatures import Monster
from printgen.model.dice import Dice
from printgen.model.entry import Entry, Image, about, doubts, internal, loaded, needed, rulings
from printgen.model.exits import Exit
from printgen.model.fields import (
    COMMA_LIST,
    SECTION,
    Copies,
    Flag,
    Icon,
    Name,
    Prose,
    Remarks,
    one_of,
    parsed,
    whole,
)
from printgen.model.kept_pages import PageNumber, Spot, page, spot
from printgen.model.places import CORNER, SHAPE, SIZE, WHICH_MAP
from printgen.model.references import Target
from printgen.model.slot import WANDERING, Minutes
from printgen.support.pictures.picture import Picture
from printgen.support.problems import Position

_CELL = {"type": ["string", "number"]}
RULE_PLACES = ("sheet", "screen", "bookmark")


class Rule(Entry):
    """A passage of rules text."""

    noun = "rule"

    id: Name = about("A bundled id replaces that rule, field by field.")
    based_on: Name = about("The id of a rule whose fields this one inherits.")
    title: Name = about("Its heading.")
    text: Prose = needed("Markdown.")
    show_on: Annotated[tuple[Annotated[str, one_of(*RULE_PLACES)], ...], COMMA_LIST] = about(
        "Any of sheet, screen and bookmark. An empty list hides it.", ("screen",)
    )
    panel: Annotated[int, whole(1, 3)] = about("Which panel of the screen it goes on.", 1)
    icon: Icon = about("An icon beside its heading.")

    def with_numbers(self, numbers: Mapping[str, object]) -> "Rule":
        """Puts the game's numbers in place of the rule's `{placeholders}`. Any other braces stay."""
        text = re.sub(r"(?<!\{)\{(\w+)\}", lambda found: str(numbers.get(found[1], found[0])), self.text)
        return self.model_copy(update={"text": text})


class Group(NamedTuple):
    """A number of one monster."""

    monster: Monster
    number: Count
    at: Position
    note: str = ""  # such as asleep


class Find(NamedTuple):
    """One entry of a room's treasure, and the gear that it names, if any."""

    text: str
    gear: str = ""


SIDES = ("monsters", "maybe", "allies", "bystanders")
Groups = Annotated[
    tuple[Group, ...], loaded({"type": ["object", "array", "string"], "additionalProperties": _CELL})
]


def stand_in_name(key: str) -> str:
    """Returns the name of a room that has only a key."""
    return f"Room {key}"


class Room(Entry):
    """A fight, a scene or a keyed room."""

    noun = "encounter"

    name: Name = about("What the GM calls it. It may be left out where there is a key.")
    key: Name = about("Its number or letter on the map.")
    read_aloud: Prose = about("What to tell the players.")
    notes: Annotated[str, SECTION] = about("What is going on, for the GM.")
    treasure: Annotated[tuple[Find, ...], loaded({"type": ["array", "string", "number", "null"]})] = about(
        "What can be carried off: text, or a list that may name gear.", ()
    )
    image: Image = about("A picture's file, found beside this file.", None)
    monsters: Groups = about("Names and numbers, such as {Goblin: 1d6, Rat: 1 per player, Ogre: 1}.", ())
    maybe: Groups = about("As `monsters`, but they are only perhaps here. The forecast leaves them out.", ())
    allies: Groups = about("As `monsters`, but they fight for the party.", ())
    bystanders: Groups = about("As `monsters`, but they do not fight.", ())
    rulings: Remarks = rulings()
    to_check: Remarks = doubts()
    exits: Annotated[tuple[Exit, ...], loaded()] = about("Such as [east 2 (locked), north outside].", ())
    size: Annotated[tuple[int, int] | None, SIZE] = about("On the map, in feet, such as 30x20.", None)
    shape: Annotated[str, SHAPE] = about("On the map.", "rect")
    at: Annotated[tuple[int, int] | None, CORNER] = about(
        "Its north-west corner on the map, in squares.", None
    )
    floor: Name = about("The name of its floor. Rooms that it opens onto share it.")
    page: PageNumber = page()
    spot: Spot = spot()
    summary: Prose = about("Its line on the run sheet, which also opens it in the book.")
    minutes: Minutes = about("How long it should take. Absent: an estimate.", None)
    spare: Flag = about("True if it can be dropped when time is short.", False)
    draft: Flag = about("True if nobody has read it against its source. It then has no verdict.", False)

    typed_size: SkipJsonSchema[str] = internal("")  # for a book with no map to show it
    on_floor: SkipJsonSchema[str] = internal("")  # what tells it apart, if another room has its key
    # Its fields that were typed as prose might be, so that a clash is only a warning. `key` is its heading.
    loose: SkipJsonSchema[frozenset[str]] = internal(frozenset())

    def missing(self) -> list[str]:
        """A room needs a name, which loading makes from any key."""
        return [] if self.name else ["name"]

    @property
    def is_settled(self) -> bool:
        """Whether it has no draft mark or doubt. Only then may its fight be given a verdict."""
        return not (self.draft or self.to_check)

    @property
    def groups(self) -> tuple[Group, ...]:
        """Everyone in it, on any side."""
        return self.monsters + self.maybe + self.allies + self.bystanders

    @property
    def is_nameless(self) -> bool:
        return self.name == stand_in_name(self.key)

    @property
    def label(self) -> str:
        """Returns how a list of rooms shows it."""
        return self.name if self.is_nameless else self.title

    @property
    def title(self) -> str:
        return f"{self.key}. {self.name}" if self.key else self.name

    @property
    def target(self) -> Target:
        """What a reference to it points at."""
        return Target("room", f"{self.title} ({self.on_floor})" if self.on_floor else self.title)


class Page(Entry):
    """A page for the GM."""

    noun = "page"

    title: Name = about("Its heading.")
    level: Annotated[int, whole(1, 3)] = about("Its heading's rank in the book, from 1 to 3.", 1)
    text: Annotated[str, SECTION] = about("Markdown.")
    image: Image = about("A picture's file, found beside this file.", None)
    copies: Copies = about("How many to print.", 1)
    map: Annotated[bool | str, WHICH_MAP] = about(
        "For a handout: true for the players' map, or a floor.", False
    )

    def missing(self) -> list[str]:
        """A page needs something to print."""
        return [] if self.title or self.text or self.image or self.map else ["text"]


class Handout(Page):
    """A page for the players."""

    for_players = ("title", "text")

    gm_notes: Annotated[str, SECTION] = about("Printed with its copy in the book, and never on the handout.")
    room_at: SkipJsonSchema[Annotated[Position | None, loaded()]] = internal(None)  # of its room, if any
    further_pages: SkipJsonSchema[Annotated[tuple[Picture, ...], loaded()]] = internal(())  # of a PDF


class Row(NamedTuple):
    """What a roll table says for the results from `low` to `high`."""

    low: int
    high: int
    text: str

    @property
    def roll(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class RollTable(Entry):
    """A table to roll on."""

    noun = "roll table"

    title: Name = needed("Its heading.")
    die: Annotated[Dice | None, parsed(Dice.read)] = about("d6, 2d6, d66... Absent: one side a row.", None)
    rows: Annotated[tuple[Row, ...], loaded({"type": ["array", "object"], "additionalProperties": _CELL})] = (
        needed("A list with a row for each result, or ranges such as {2-5: Rats}.")
    )
    show_on: Annotated[str, one_of("gm-pages", "screen")] = about(
        "screen puts it there as well as in the book.", "gm-pages"
    )
    wandering: Annotated[bool | str, WANDERING] = about(
        "true puts it on the run sheet. So does a rate, such as 1 in 6, every turn.", False
    )

    groups: SkipJsonSchema[Groups] = internal(())  # the wanderers that its rows name

    @property
    def rate(self) -> str:
        """How often it is rolled on, if it says."""
        return self.wandering if isinstance(self.wandering, str) else ""


def rate_of(tables: Iterable[RollTable]) -> str:
    """Returns how often wanderers come, if the tables say. Where they differ, each is named."""
    titles = {table.rate: table.title for table in tables if table.rate}
    if len(titles) > 1:
        return "; ".join(f"{title}: {rate}" for rate, title in titles.items())
    return "".join(titles)
