"""What shared code may ask of a game, so that it never asks which game it has."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from printgen.games.chance import Matchup
from printgen.games.rolling import Recruit, Roller
from printgen.games.stat_block import StatBlock
from printgen.games.views import MonsterView, PregenView, bonus_text
from printgen.model.creatures import Monster, Pregen
from printgen.model.gear import KINDS, Gear
from printgen.model.generator import CharacterClass, Generator
from printgen.support import bundled
from printgen.support.problems import Position, Severity

HouseRules = frozenset[str]
P = TypeVar("P", bound=Pregen)
M = TypeVar("M", bound=Monster)


class Breach(NamedTuple):
    """A rule that a pregen breaks."""

    pregen: Pregen
    at: Position
    code: str
    cause: str
    mend: str


class Levels(NamedTuple):
    """The levels of a game that has them."""

    key: str  # the pregen's field that `packet.level` stands in for
    allowed: range


@dataclass(frozen=True)
class Combat(Generic[P, M]):
    """What a game needs for its fights to be forecast."""

    matchups: Callable[[P, HouseRules], Callable[[M], Matchup]]  # of one pregen, with any monster
    ally_matchups: Callable[[M], Callable[[M], Matchup]]  # likewise, of a monster on the party's side
    left_out: str  # of a forecast
    endurance: Callable[[int], str] = "{} HP".format
    counted: Mapping[str, str] = field(default_factory=dict)  # house rules, and what is assumed of each
    beyond_the_dice: str = ""  # how a monster that no roll can hurt might be hurt after all


@dataclass(frozen=True)
class Rolling:
    """What a game needs for random pregens."""

    roll_party: Callable[[Sequence[Any], Roller], list[Recruit]]
    roles: Callable[[Any], set[str]] = lambda character_class: set()  # which of `ROLES` it can fill
    character_class: type[CharacterClass] = CharacterClass
    lists: type[Generator] = Generator
    names: bool = True  # whether pregens are named unless the GM says not
    any_level: bool = False  # whether a rolled pregen is as legal at any other level
    light: str = ""  # gear for a party in which no class carries a light


class StatLines(Protocol):
    """What a game needs for `import`: how its monsters are written in other people's books."""

    LABELS: dict[str, str]  # a field, and the pattern of its labels
    KEY_FIELDS: tuple[str, ...]  # those that mark a stat block
    WORDED: tuple[str, ...]  # those that hold words, not numbers
    COLUMNS: dict[str, tuple[str, ...]]  # for each kind of table, the fields that `read_cells` reads
    EXAMPLE: str

    def has_value(self, field: str, text: str) -> bool:
        """Whether the text after a label starts like that field's value, and not like prose."""

    def settle(self, fields: dict[str, str]) -> dict[str, str]:
        """Cuts each number from what follows it with no label, which may be an attack."""

    def read_monster(self, block: StatBlock) -> dict[str, Any]:
        """The monster's fields but for its name. Raises `Mistake`."""

    def read_changes(self, changes: Mapping[str, str]) -> dict[str, Any]:
        """The fields that `but with 18 HP` changes, from whole numbers by the fields of `LABELS`."""

    def rulings(self, text: str, monster: Mapping[str, Any] | None) -> list[str]:
        """What the text's saves and damage come to. `monster` has the fields of the one that causes them."""

    def read_cells(self, block: StatBlock) -> dict[str, tuple[Any, str]]:
        """Reads each filled cell, as a value and the field that gave it. Raises `Mistake`."""


def _plain_gear_facts(gear: Gear) -> list[str]:
    return [f"{gear.kind.capitalize()} {bonus_text(gear)}".strip()]


@dataclass(frozen=True)
class System(Generic[P, M]):
    """A game. It needs only the fields that have no default."""

    name: str
    title: str
    accent: str
    credit: str
    pregen: type[P]
    monster: type[M]
    pregen_view: Callable[[P, HouseRules], PregenView]
    monster_view: Callable[[M], MonsterView]

    gear: type[Gear] = Gear
    gear_kinds: tuple[str, ...] = KINDS
    gear_defaults: Callable[[Any], dict[str, int]] = lambda gear: {}
    coin: tuple[str, ...] = ()  # of its prices: its name, and other ways to write that
    counts_slots: bool = False  # whether how many of a thing are carried matters to the rules
    names_bonuses: bool = False  # whether `Dagger +1` is its own way to write an ordinary dagger
    levels: Levels | None = None
    house_rules: Mapping[str, str] = field(default_factory=dict)
    legality: Callable[[Sequence[P], HouseRules], Iterable[Breach]] = lambda party, house_rules: ()
    legality_codes: Mapping[str, Severity] = field(default_factory=dict)
    waivers: Mapping[str, str] = field(default_factory=dict)  # each code, as the roster words it
    pregen_stats: Callable[[P, HouseRules], dict[str, Any]] = lambda pregen, house_rules: {}
    monster_stats: Callable[[M], dict[str, Any]] = lambda monster: {}

    more_credit: str = ""  # in place of `credit`, on the bookmark and the screen
    # From the level, if one is set, the house rules and what can be bought.
    blank_view: Callable[[int | None, HouseRules, Sequence[Gear]], PregenView] = lambda *_: PregenView()
    # The party as the roster lists it, each with its place if the game has initiative.
    turn_order: Callable[[Sequence[P]], list[tuple[str, Pregen]]] = lambda party: [
        ("", each) for each in party
    ]
    gear_facts: Callable[[Any], list[str]] = _plain_gear_facts  # what an item card says under its name
    dice_to_pack: Callable[[int], str] = lambda players: "Dice"
    screen_tables: Callable[[Sequence[Gear]], dict[str, Any]] = lambda gear: {}
    rule_numbers: Callable[[HouseRules], dict[str, object]] = lambda house_rules: {}  # by `{placeholder}`
    # For a game that counts turns: what happens in each of each hour, given the wanderers' rate.
    turn_marks: Callable[[str], list[list[str]]] = lambda rate: []
    might: Callable[[M], int] = lambda monster: 0  # by which monsters are ranked and sized
    sizes_from: Mapping[str, int] = field(default_factory=lambda: {"medium": 0})  # each one's least might

    combat: Combat[P, M] | None = None
    rolling: Rolling | None = None
    stat_lines: StatLines | None = None
    home: Path = bundled.ROOT  # has `templates/<name>` and `content/<name>`

    @property
    def templates(self) -> Path:
        return self.home / "templates" / self.name

    @property
    def content(self) -> Path:
        return self.home / "content" / self.name

    @property
    def long_credit(self) -> str:
        return self.more_credit or self.credit

    def size_of(self, monster: M) -> str:
        if monster.size or not monster.fights:
            return monster.size or "medium"
        return [size for size, least in self.sizes_from.items() if self.might(monster) >= least][-1]

    def breaches(self, party: Sequence[P], house_rules: HouseRules) -> list[Breach]:
        """Returns what is illegal, and not waived."""
        return [found for found in self.legality(party, house_rules) if found.code not in found.pregen.waive]
