"""What shared code may ask of a game, so that it never asks which game it has."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from printgen.model.creatures import Monster, Pregen
from printgen.model.gear import Gear
from printgen.model.generator import CharacterClass
from printgen.problems import Position, Severity
from printgen.systems.chance import Matchup
from printgen.systems.rolling import Draft, Roller
from printgen.systems.stat_block import StatBlock
from printgen.systems.views import MonsterView, PregenView

HouseRules = frozenset[str]
P = TypeVar("P", bound=Pregen)
M = TypeVar("M", bound=Monster)
P_contra = TypeVar("P_contra", bound=Pregen, contravariant=True)
M_contra = TypeVar("M_contra", bound=Monster, contravariant=True)


class Breach(NamedTuple):
    """A rule that a pregen breaks."""

    pregen: Pregen
    at: Position
    code: str
    cause: str
    mend: str


class Pieces(Protocol[P_contra, M_contra]):
    """A game's numbers, worked out and worded for its templates."""

    def pregen_view(self, pregen: P_contra, house_rules: HouseRules) -> PregenView: ...

    def blank_view(self, level: int | None, house_rules: HouseRules) -> PregenView: ...

    def monster_view(self, monster: M_contra) -> MonsterView: ...

    def turn_order(self, party: Sequence[P_contra]) -> list[tuple[str, Pregen]]:
        """The party as the roster lists it, each with its place if the game has initiative."""

    def gear_facts(self, gear: Gear) -> list[str]:
        """What an item card says under its name."""

    def dice_to_pack(self, players: int) -> str: ...

    def screen_tables(self, gear: Sequence[Gear]) -> dict[str, Any]: ...

    def rule_numbers(self, house_rules: HouseRules) -> dict[str, object]:
        """What each `{placeholder}` in the rules text stands for."""


class Generating(Protocol):
    def roles(self, character_class: Any) -> set[str]:
        """Which of `rolling.ROLES` a class can fill."""

    def roll_party(self, classes: Sequence[Any], roller: Roller) -> list[Draft]: ...


class StatLines(Protocol):
    """How a game's monsters are written in other people's books."""

    LABELS: dict[str, str]  # a field, and the pattern of its labels
    KEY_FIELDS: tuple[str, ...]  # those that mark a stat block
    COLUMNS: dict[str, tuple[str, ...]]  # for each kind of table, the fields that `read_cells` reads
    EXAMPLE: str

    def has_value(self, field: str, text: str) -> bool:
        """Whether the text after a label starts like that field's value, and not like prose."""

    def read_monster(self, block: StatBlock) -> dict[str, Any]:
        """The monster's fields but for its name. Raises `Mistake`."""

    def read_cells(self, block: StatBlock) -> dict[str, tuple[Any, str]]:
        """As far as its filled cells go: each value, and the field that gave it. Raises `Mistake`."""


@dataclass(frozen=True)
class System(Generic[P, M]):
    name: str
    title: str
    accent: str
    credit: str
    full_credit: str  # for the bookmark and the screen
    pregen: type[P]
    monster: type[M]
    character_class: type[CharacterClass]
    level_key: str  # the pregen's field that `packet.level` stands in for
    levels: range
    names_pregens: bool
    house_rules: Mapping[str, str]
    legality_codes: Mapping[str, Severity]
    gear_kinds: tuple[str, ...]
    gear_defaults: Callable[[Gear], dict[str, int]]
    legality: Callable[[Sequence[P], HouseRules], Iterator[Breach]]
    pregen_stats: Callable[[P, HouseRules], dict[str, Any]]
    monster_stats: Callable[[M], dict[str, Any]]
    matchup: Callable[[P, M], Matchup]
    left_out_of_forecasts: str
    beyond_the_dice: str  # how a monster that no roll can hurt might be hurt after all
    pieces: Pieces[P, M]
    generator: Generating
    stat_lines: StatLines

    def breaches(self, party: Sequence[P], house_rules: HouseRules) -> list[Breach]:
        """What is illegal, and not waived."""
        return [found for found in self.legality(party, house_rules) if found.code not in found.pregen.waive]
