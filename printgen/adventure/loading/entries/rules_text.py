"""Rules text: the game's, with the adventure's laid over it."""

from collections.abc import Iterable, Iterator

from printgen.adventure.loading.entries.catalogue import Catalogue
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node, Text
from printgen.games.formulas.terms import Scope
from printgen.games.game import Game
from printgen.model.names import keyword, split_list
from printgen.model.pages import Rule
from printgen.support.prose.markdown import escaped


def placeholders(game: Game, rate: str) -> Scope:
    """The game's numbers. `rate` is how often wanderers come, if the adventure's tables say."""
    return game.numbers | {"wandering": escaped(rate)} if rate else game.numbers


def places_of(reader: Reader, rules: Iterable[Node]) -> frozenset[str]:
    """Where the game's own rules are shown, before an adventure hides any."""
    places = set()
    for record in rules:
        if isinstance(record, Keys):
            typed = reader.items(record.get("show_on", Text("screen", record.at)), "show_on", split_list)
            places |= {keyword(str(place)) for place in typed}
    return frozenset(places)


def read_rules(
    reader: Reader, game: Game, given: Iterable[Node], own: Iterable[Node], numbers: Scope
) -> Iterator[Rule]:
    """Yields the game's rules and the adventure's.

    In an adventure's text, braces hold only the name of one of the game's numbers.
    """
    named = {name: numbers[name] for name in game.rules.numbers}
    for record in Catalogue(reader, Rule, given, own, key="id").everything():
        if rule := reader.entry(Rule, record):
            yield rule if rule.source.of("text").file in reader.game_files else rule.with_numbers(named)
