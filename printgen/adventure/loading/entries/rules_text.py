"""Rules text: the game's and the adventure's, with the game's numbers in their braces."""

from collections.abc import Iterable, Iterator

from printgen.adventure.loading.entries.catalogue import Catalogue
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node
from printgen.games.formulas.terms import Scope
from printgen.games.formulas.wording import Wording
from printgen.games.game import Game
from printgen.games.vetting import Vocabulary, names_of
from printgen.games.views.scores import labels_of
from printgen.model.names import keyword, split_list
from printgen.model.pages import Rule
from printgen.support.problems import Problems
from printgen.support.prose.markdown import escaped


def _worked_out(game: Game, record: Keys, numbers: Scope, problems: Problems) -> str:
    """In a game's own text, braces hold any formula. A stat in one is shown by its label."""
    text, creatures = record.text("text"), (game.rules.monster, game.rules.pregen)
    assert text
    found, lines = Problems(), []
    known = Vocabulary.of(game.rules, found).and_(
        *(name for rules in creatures for name in names_of(rules) if name not in numbers)
    )
    labels = {name: label for rules in creatures for name, label in labels_of(rules).items()}
    for line in text.strip().split("\n"):
        at = text.place_of(line[line.find("{") :].partition("}")[0]) if "{" in line else text.at
        with found.gathering(), found.catching(at, "this rule"):
            wording = Wording.read(line, at)
            known.texts(wording)
            lines.append("" if found.failed else wording.filled(numbers, labels))
    problems.extend(found)
    return "\n".join(lines)


def places_of(reader: Reader, rules: Iterable[Node]) -> frozenset[str]:
    """Where the game's own rules are shown, before an adventure hides any."""
    places = set()
    for record in (each for each in rules if isinstance(each, Keys)):
        typed = reader.items(record["show_on"], "show_on", split_list) if "show_on" in record else ["screen"]
        places |= {keyword(str(place)) for place in typed}
    return frozenset(places)


def read_rules(
    reader: Reader, game: Game, given: Iterable[Node], own: Iterable[Node], rate: str
) -> Iterator[Rule]:
    """`rate` is how often wanderers come, if the adventure's tables say."""
    numbers = game.numbers | ({"wandering": escaped(rate)} if rate else {})
    placeholders = {name: value for name, value in numbers.items() if name not in game.rules.house_rules}
    for record in Catalogue(reader, Rule, given, own, key="id").everything():
        if not (record and (rule := reader.entry(Rule, record))):
            continue
        if "{" in rule.text and rule.source.of("text").file in reader.game_files:
            yield rule.model_copy(update={"text": _worked_out(game, record, numbers, reader.problems)})
        else:
            yield rule.with_numbers(placeholders)
