"""What a `game.yaml` may say. docs/games.md has the meaning of each key.

A field's annotation says how it is read. A mapping holds clauses by their names, as formulas spell them.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple, dataclass_transform

from printgen.games.formulas.parsing import parse
from printgen.games.formulas.terms import Formula
from printgen.games.formulas.wording import Wording
from printgen.model.entry import Source
from printgen.model.fields import LINE, Flag, Icon, Line, Name, one_of, parsed, scalar, whole
from printgen.model.names import keyword
from printgen.model.packet import read_colour
from printgen.support import limits, looks
from printgen.support.problems import Mistake, Position, capitalised, quoted
from printgen.support.words import Translation, reworded, translation

PLACES = ("sheet", "card", "book", "screen")  # where a number may be printed
LEVEL, SLOTS = "level", "slots"  # the names that printgen itself has a use for


class WithPlace(NamedTuple):
    """Marks a field whose value remembers where it was typed."""

    read: Callable[[Any, Position], Any]


class Many(NamedTuple):
    """Marks a list. Short things may be typed on one line, with commas between."""

    each: Any
    on_one_line: bool = True


class Span(NamedTuple):
    """`-2 to 8`, or a list such as `0, 2, 4`."""

    formulas: tuple[Formula, ...]
    is_a_range: bool


def _formula(value: object, at: Position) -> Formula:
    if isinstance(value, dict | list):
        raise Mistake("must be one formula", "write it on one line, in quotes if need be", "wrong-type")
    return parse(str(value), at)


def _wording(value: object, at: Position) -> Wording:
    return Wording.read(LINE.read(value), at)


def _span(value: object, at: Position) -> Span:
    if isinstance(value, list):
        return Span(tuple(_formula(each, at) for each in value), is_a_range=False)
    ends = re.split(r"(?i) to ", scalar(value))
    if len(ends) != 2:
        raise Mistake(f"cannot be {quoted(scalar(value))}", "write it like `1 to 6`, or `[0, 2, 4]`")
    return Span(tuple(parse(end, at) for end in ends), is_a_range=True)


def _number_or_words(value: object, at: Position) -> int | str:
    """What looks like a number must be a whole one."""
    typed = scalar(value, "a whole number, or words")
    if re.fullmatch(r"[-+−]?[\d.,\s]*\d", typed.strip()):
        return int(whole(-limits.COST, limits.COST).read(typed))
    words = str(LINE.read(typed))
    return f" {words}" if typed.startswith(" ") else words  # they may be meant to follow others


def label_of(key: str) -> str:
    """Returns a key as it is printed: `base_hp` is "Base HP". Capitals that were typed stay."""
    words = re.split(r"[\s_-]+", key.strip())
    label = " ".join(word.upper() if re.fullmatch("[b-df-hj-np-tv-xz]{2}", word) else word for word in words)
    return capitalised(label)


AFormula = Annotated[Formula, WithPlace(_formula)]
MaybeFormula = Annotated[Formula | None, WithPlace(_formula)]
Words = Annotated[Wording, WithPlace(_wording)]
MaybeWords = Annotated[Wording | None, WithPlace(_wording)]
Keywords = Annotated[tuple[str, ...], Many(Name)]
Kind = Annotated[str, one_of("weapon", "armour", "shield", "item")]


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(field,))
class _Fields:
    """Each subclass is a dataclass, and equal only to itself."""

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # else it is worked out, which is slow
        dataclass(eq=False, repr=False, kw_only=True)(cls)


class Clause(_Fields):
    """Some keys of a game's file."""

    noun: ClassVar[str] = "game"
    bare: ClassVar[str] = ""  # the key that a lone value stands for

    typed: str = ""  # its own key, in the mapping that holds it
    source: Source = field(default_factory=Source)

    @cached_property
    def key(self) -> str:
        """As content files and JSON spell it."""
        return "_".join(re.split(r"[\s_-]+", self.typed.strip().casefold()))

    @cached_property
    def name(self) -> str:
        """As formulas know it, whichever way they spell it."""
        return keyword(self.typed)


class Setting(Clause):
    """One of the game's `numbers`. Some are words, for its text."""

    noun, bare = "number", "is"
    is_: Annotated[int | str, WithPlace(_number_or_words)]

    @cached_property
    def wording(self) -> Wording:
        """In a game's own file, words may hold its other numbers. Raises `Mistake`."""
        return Wording.read(str(self.is_), self.source.at)


class NamedFormula(Clause):
    """A formula that stands under a name, as a working does."""

    noun, bare = "formula", "is"
    is_: AFormula


class NamedSpan(Clause):
    """The numbers that a name takes in turn, down a table or across it."""

    noun, bare = "range", "is"
    is_: Annotated[Span, WithPlace(_span)]


class Saying(Clause):
    """Some words, perhaps only for some cases."""

    noun, bare = "text", "says"
    says: Words
    when: MaybeFormula = None


Sayings = Annotated[tuple[Saying, ...], Many(Saying, on_one_line=False)]  # the first that applies is printed


class HouseRule(Clause):
    """A switch that an adventure may turn on."""

    noun, bare = "house rule", "says"
    says: Words
    numbers: Mapping[str, Setting] = field(default_factory=dict)


class Score(Clause):
    """A number that a creature has, and how it is printed."""

    label: Name = ""
    short: Name = ""
    unit: Name = ""
    note: MaybeWords = None
    says: MaybeWords = None
    track: Annotated[str, one_of("boxes", "lines")] = ""
    track_note: MaybeWords = None
    show_on: Annotated[tuple[str, ...] | None, Many(Annotated[str, one_of(*PLACES)])] = None

    @property
    def formula(self) -> Formula | None:
        """How it is worked out, if the GM gives none."""
        raise NotImplementedError

    @cached_property
    def _title(self) -> str:
        return self.label or label_of(self.typed)

    @property
    def title(self) -> str:
        return reworded(self._title)

    @property
    def short_title(self) -> str:
        return reworded(self.short or self._title)


class StatRule(Score):
    """A number that the GM gives."""

    noun = "stat"
    default: MaybeFormula = None
    optional: Flag = False
    min: MaybeFormula = None
    max: MaybeFormula = None
    code: Name = ""
    also: Keywords = ()

    @property
    def formula(self) -> Formula | None:
        return self.default

    @property
    def is_required(self) -> bool:
        return not (self.default or self.optional)


class AttackStat(StatRule):
    """A number that each of a monster's attacks has."""

    from_old_school: MaybeFormula = None

    @property
    def is_a_die(self) -> bool:
        """It is if it `says` so, as in `d{die}`."""
        return self.says is not None and re.fullmatch(r"1?d\{[^{}]*\}", self.says.text) is not None


class Derived(Score):
    """A number that follows from the stats, and is printed."""

    noun, bare = "derived number", "is"
    is_: AFormula

    @property
    def formula(self) -> Formula:
        return self.is_


class WordList(Clause):
    """Words that the GM gives, such as a pregen's trades."""

    noun = "list"
    label: Name = ""
    note: MaybeWords = None
    count: MaybeFormula = None
    code: Name = ""
    also: Keywords = ()

    @property
    def title(self) -> str:
        return reworded(self.label or label_of(self.typed))


class RollRule(Clause):
    """A roll that a sheet prints, with all but its dice worked out."""

    noun, bare = "roll", "roll"
    roll: AFormula
    note: MaybeWords = None
    chances: MaybeWords = None
    aside: MaybeWords = None
    when: MaybeFormula = None
    each: Kind = ""
    best: Kind = ""

    @property
    def title(self) -> str:
        return reworded(label_of(self.typed) if self.typed.islower() or "_" in self.typed else self.typed)

    @property
    def texts(self) -> list[Wording | None]:
        """Its note, chances and aside. In them, `roll` stands for the roll itself."""
        return _texts_of(self, translation())


@lru_cache(maxsize=256)
def _texts_of(rule: RollRule, _in_force: Translation) -> list[Wording | None]:
    """They are kept, since odds are remembered by their very formula."""
    return [text and text.with_formula("roll", rule.roll) for text in (rule.note, rule.chances, rule.aside)]


class Check(Clause):
    """What must hold for a creature to be legal, and what to say if it does not."""

    noun, bare = "check", "holds"
    holds: AFormula
    when: MaybeFormula = None
    each: Annotated[tuple[str, ...], Many(Kind)] = ()
    says: MaybeWords = None
    mend: MaybeWords = None
    severity: Annotated[str, one_of("error", "warning")] = "error"
    waiver: Line = ""
    prints: MaybeWords = None


class CreatureRules(Clause):
    """What pregens and monsters both have."""

    stats: Mapping[str, StatRule]
    lists: Mapping[str, WordList] = field(default_factory=dict)
    derived: Mapping[str, Derived] = field(default_factory=dict)
    workings: Mapping[str, NamedFormula] = field(default_factory=dict)
    rolls: Mapping[str, RollRule] = field(default_factory=dict)
    checks: Mapping[str, Check] = field(default_factory=dict)

    @cached_property
    def scores(self) -> dict[str, Score]:
        """Its printed numbers, by name.

        In print, what must be given comes first, so a stat that `based_on` adds stands with its like.
        """
        stats = sorted(self.stats.values(), key=lambda stat: not stat.is_required)
        return {score.name: score for score in (*stats, *self.derived.values())}

    @property
    def track_count(self) -> int:
        return sum(bool(score.track) for score in self.scores.values())

    @cached_property
    def formulas(self) -> dict[str, Formula]:
        """All that may have to be worked out, by name."""
        printed = {name: score.formula for name, score in self.scores.items() if score.formula}
        return printed | {name: working.is_ for name, working in self.workings.items()}

    def behind(self, *names: str) -> list[str]:
        """These names, and all that they are worked out from, the nearest first."""
        found = list(dict.fromkeys(names))
        for name in found:
            if formula := self.formulas.get(name):
                found += [each for each in formula.names if each not in found]
        return found


class PointShare(Clause):
    """Points that a random pregen spreads over some of its stats."""

    noun = "share"
    points: AFormula
    among: Keywords


class PregenRules(CreatureRules):
    """What a player's character is made of, and how one is rolled."""

    noun = "game's `pregen`"
    level: Name = LEVEL
    named: Flag = True
    turn_order: MaybeFormula = None
    purse: Sayings = ()
    steps: Mapping[str, Saying] = field(default_factory=dict)
    share: PointShare | None = None
    random: Mapping[str, NamedFormula] = field(default_factory=dict)
    spare_lists: Keywords = ()

    @cached_property
    def level_stat(self) -> StatRule | None:
        """The stat that `packet.level` sets, if the game has one."""
        return self.stats.get(keyword(self.level))

    @cached_property
    def shared(self) -> list[StatRule]:
        """The stats that a random pregen's points are shared among."""
        return [self.stats[keyword(name)] for name in self.share.among] if self.share else []

    @cached_property
    def unrolled(self) -> list[StatRule]:
        """The stats that each pregen must have, and that nothing says how to roll. Two limits would do."""
        rolled = [self.level_stat, *self.shared, *(self.stats[name] for name in self.random)]
        required = (stat for stat in self.stats.values() if stat.is_required)
        return [stat for stat in required if stat not in rolled and not (stat.min and stat.max)]


class Sizing(Clause):
    """How mighty a monster is, and the least might of each size of standee."""

    noun, bare = "size", "by"
    by: AFormula
    medium: MaybeFormula = None
    large: MaybeFormula = None
    huge: MaybeFormula = None


class MonsterRules(CreatureRules):
    """What a monster is made of, and how an old-school one is converted."""

    noun = "game's `monster`"
    attacks: Mapping[str, AttackStat] = field(default_factory=dict)
    size: Sizing | None = None
    from_old_school: Mapping[str, NamedFormula] = field(default_factory=dict)
    stat_line: Keywords = ()


class GearKind(Clause):
    """What gear of one kind has unless it says otherwise, and how its bonus is worded."""

    noun = "kind of gear"
    bonus: MaybeFormula = None
    die: MaybeFormula = None
    size: MaybeFormula = None
    cost: MaybeFormula = None
    says: MaybeWords = None


class GearRules(Clause):
    """The kinds of gear that there are, and how they are paid for."""

    noun = "game's `gear`"
    title: Name = ""
    note: MaybeWords = None
    footnote: MaybeWords = None
    money: Keywords = ()
    free: MaybeFormula = None
    kinds: Mapping[str, GearKind] = field(default_factory=dict)
    ladders: Annotated[tuple[tuple[str, ...], ...], Many(Keywords, on_one_line=False)] = ()
    usual_bonus: MaybeFormula = None
    starts_with: MaybeFormula = None
    sizes: Mapping[str, NamedFormula] = field(default_factory=dict)

    @property
    def has_dice(self) -> bool:
        return any(kind.die for kind in self.kinds.values())

    @property
    def line_facts(self) -> tuple[str, ...]:
        """What a formula knows of one line. Where gear has no dice, `die` is free for other use."""
        return ("bonus", "size", "cost", *(["die"] if self.has_dice else []))

    @property
    def roll_facts(self) -> tuple[str, ...]:
        """What a roll that is made with gear knows of it."""
        return tuple(name for name in self.line_facts if name in ("bonus", "die"))


class FightRules(Clause):
    """One round of a fight, in enough detail to forecast it."""

    noun = "fight"
    pregen_deals: AFormula
    monster_deals: AFormula
    pregen_lasts: AFormula
    monster_lasts: AFormula
    ally_deals: MaybeFormula = None
    ally_takes: MaybeFormula = None
    leaves_out: Line = ""
    assumes: MaybeWords = None
    out_of_reach: Line = ""


class TurnRules(Clause):
    """The turn tracker of the screen and the run sheet."""

    noun = "turn tracker"
    minutes: AFormula
    rest_every: MaybeFormula = None
    wandering: MaybeWords = None
    lights: Mapping[str, NamedFormula] = field(default_factory=dict)


class GameTable(Clause):
    """A table that is worked out from formulas, for the screen or for each card."""

    noun = "table"
    for_: Mapping[str, NamedSpan]
    columns: Mapping[str, Saying]
    across: Mapping[str, NamedSpan] = field(default_factory=dict)
    note: MaybeWords = None
    intro: MaybeWords = None
    icon: Icon = ""
    show_on: Annotated[str, one_of("screen", "card")] = "screen"


class Definition(Clause):
    """A whole `game.yaml`, with that of any game that it is `based_on` beneath it."""

    game: Name
    title: Name
    pregen: PregenRules
    monster: MonsterRules
    format: Annotated[int, whole(1, limits.STAT)] = 1
    based_on: Name = ""
    credit: Line = ""
    long_credit: Line = ""
    look: Annotated[str, one_of(*looks.NAMES)] = looks.USUAL
    accent: Annotated[str, parsed(read_colour)] = ""
    icon: Icon = "perspective-dice-five"
    motto: Name = ""
    intro: MaybeWords = None
    dice: Sayings = ()
    numbers: Mapping[str, Setting] = field(default_factory=dict)
    house_rules: Mapping[str, HouseRule] = field(default_factory=dict)
    words: Annotated[object, WithPlace(lambda value, at: None)] = None  # read once the rest is known
    gear: GearRules = field(default_factory=GearRules)
    fight: FightRules | None = None
    rulings: Mapping[str, Saying] = field(default_factory=dict)
    turns: TurnRules | None = None
    tables: Mapping[str, GameTable] = field(default_factory=dict)
