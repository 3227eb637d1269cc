"""All that a game prints in words of its own, which `words` may replace."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from printgen.games.definition import Check, Clause, Definition, Setting
from printgen.games.formulas.wording import Wording


def _clauses(value: object) -> Iterator[Clause]:
    if isinstance(value, Clause):
        yield value
        assert is_dataclass(value)
        value = [getattr(value, each.name) for each in fields(value)]
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _clauses(each)


def _distinct(texts: list[str]) -> list[str]:
    """Those that have any words."""
    return [text for text in dict.fromkeys(texts) if Wording.has_words(text)]


def terms_of(rules: Definition) -> list[str]:
    """The names of its numbers, lists and money. Its other text speaks of them."""
    terms: list[str] = []
    for creatures in (rules.pregen, rules.monster):
        terms += (each.title for each in creatures.lists.values())
    for scores in (rules.pregen.scores, rules.monster.scores, rules.monster.attacks):
        for score in scores.values():
            terms += [score.title, score.short_title, score.unit]
    return _distinct([*terms, rules.gear.title, *rules.gear.money[:1]])


def phrases_of(rules: Definition) -> list[str]:
    """Its terms, and then its headings and lines. A check's messages are for the GM's screen, not paper."""
    texts = [*terms_of(rules), rules.title, rules.motto, rules.credit, rules.long_credit]
    texts += (roll.title for creatures in (rules.pregen, rules.monster) for roll in creatures.rolls.values())
    texts += (step.typed for step in rules.pregen.steps.values())
    if rules.turns:
        texts += (light.typed for light in rules.turns.lights.values())
    for table in rules.tables.values():
        texts += [table.typed, *(column.typed for column in table.columns.values())]
    for clause in _clauses(rules):
        if isinstance(clause, Setting):
            texts.append(clause.is_ if isinstance(clause.is_, str) and "{" not in clause.is_ else "")
        elif isinstance(clause, Check):
            texts.append(clause.prints.text if clause.prints else "")
        elif clause not in rules.rulings.values():
            texts += (each.text for each in vars(clause).values() if isinstance(each, Wording))
    return _distinct(texts)
