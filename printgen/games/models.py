"""Makes the models of a game's pregens, monsters and generator, which are then read like any entry."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import AfterValidator, Field, create_model

from printgen.games.attack_words import with_numbers
from printgen.games.definition import MonsterRules, PregenRules, StatRule, WordList
from printgen.model.creatures import Attack, Monster, Pregen
from printgen.model.entry import Each, Entry, loaded
from printgen.model.fields import Names, one_of, whole
from printgen.model.generator import CharacterClass, Generator
from printgen.model.names import keyword
from printgen.support import limits

E = TypeVar("E", bound=Entry)
Fields = dict[str, Any]


class StatLimits(NamedTuple):
    """The limits of a stat that can be seen as it is read."""

    least: int | None
    most: int | None


def _about(stat: StatRule) -> str:
    if stat.default:
        return f"{stat.title}. Absent: {stat.default.text}."
    return f"{stat.title}, if there is one." if stat.optional else f"{stat.title}."


def _stat(stat: StatRule, known: StatLimits, *, is_required: bool = False) -> tuple[Any, Any]:
    least = -limits.COST if known.least is None else known.least
    most = limits.COST if known.most is None else known.most
    typed = Annotated[int | None, whole(least, most)]
    return typed, Field(... if is_required else None, title=stat.title, description=_about(stat))


def _lists(lists: Iterable[WordList], about: str) -> Fields:
    return {
        each.key: (Names, Field((), title=each.title, description=about.format(each.title))) for each in lists
    }


def _model(base: type[E], fields: Fields, named: Iterable[StatRule | WordList] = ()) -> type[E]:
    model = create_model(base.__name__, __base__=base, __doc__=base.__doc__, **fields)
    model.synonyms = {keyword(other): each.key for each in named for other in (each.title, *each.also)}
    return model


def pregen_model(rules: PregenRules, limits_of: Callable[[StatRule], StatLimits]) -> type[Pregen]:
    """Returns `Pregen`, with the game's stats and lists."""
    fields = {
        stat.key: _stat(stat, limits_of(stat), is_required=stat.is_required and stat is not rules.level_stat)
        for stat in rules.stats.values()
    }
    fields |= _lists(rules.lists.values(), "{}: a list of words.")
    return _model(Pregen, fields, (*rules.stats.values(), *rules.lists.values()))


def monster_model(rules: MonsterRules, limits_of: Callable[[StatRule], StatLimits]) -> type[Monster]:
    """Returns `Monster`, with the game's stats, lists and attacks.

    No stat is required of the model, since one who does not fight needs none.
    """
    fields = {stat.key: _stat(stat, limits_of(stat)) for stat in rules.stats.values()}
    fields |= _lists(rules.lists.values(), "{}: a list of words.")

    numbers = list(rules.attacks.values())
    attack = _model(Attack, {stat.key: _stat(stat, limits_of(stat)) for stat in numbers}, numbers)
    read_words = AfterValidator(lambda attacks: with_numbers(attacks, numbers))
    about = f"Text, or a list of {{{', '.join(['name', *(stat.key for stat in numbers), 'text'])}}}."
    typed = Annotated[tuple[Attack, ...], Each(attack, bare="text"), loaded(), read_words]
    fields["attacks"] = typed, Field((), description=about)

    model = _model(Monster, fields, (*rules.stats.values(), *rules.lists.values()))
    model.stat_keys = tuple(stat.key for stat in rules.stats.values())
    model.required_stats = tuple(stat.key for stat in rules.stats.values() if stat.is_required)
    return model


def class_model(rules: PregenRules) -> type[CharacterClass]:
    """Returns `CharacterClass`, with the game's lists and the stat that it may favour."""
    fields = _lists(rules.lists.values(), "{} that suit it.")
    if rules.shared:
        stats = one_of(*(stat.key for stat in rules.shared))
        fields["favours"] = Annotated[str, stats], Field("", description="Its best stat. Absent: any.")
    return _model(CharacterClass, fields)


def generator_model(rules: PregenRules) -> type[Generator]:
    """Returns `Generator`, with the game's lists."""
    fields = {
        keyword(key): (Names, Field((), description="The game has no use for these."))
        for key in rules.spare_lists
    }
    return _model(Generator, fields | _lists(rules.lists.values(), "{} that suit any class."))
