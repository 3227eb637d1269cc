"""Works out the braces in the text of a game's own gear, monsters and rules."""

from printgen.adventure.loading.syntax.nodes import Keys, Text
from printgen.games.formulas.terms import Scope
from printgen.games.formulas.wording import Wording
from printgen.games.game import Game
from printgen.games.vetting import Vocabulary, names_of
from printgen.games.views.scores import labels_of
from printgen.support.problems import Problems

_WORDED = ("title", "text", "tagline", "wants", "trick", "notes", "gm_notes", "helps", "attacks")


def _filled(text: Text, game: Game, numbers: Scope, problems: Problems) -> Text:
    """A stat is shown by its label. Each line is read alone, so that a problem has its own."""
    creatures, found, lines = (game.rules.monster, game.rules.pregen), Problems(), []
    stats = (name for rules in creatures for name in names_of(rules) if name not in numbers)
    known = Vocabulary.of(game.rules, found).and_(*stats)
    labels = {name: label for rules in creatures for name, label in labels_of(rules).items()}
    for line in text.split("\n"):
        at = text.place_of(line[line.find("{") :].partition("}")[0]) if "{" in line else text.at
        with found.gathering(), found.catching(at, "this text"):
            wording = Wording.read(line, at)
            known.texts(wording)
            lines.append(line if found.failed else wording.filled(numbers, labels))
    problems.extend(found)
    return text if found.failed else Text("\n".join(lines), text.at, text.lines)


def with_braces_filled(record: Keys, game: Game, numbers: Scope, problems: Problems) -> Keys:
    """Returns an entry with the formulas in its text worked out."""
    texts = {key: text for key in _WORDED if (text := record.text(key)) and "{" in text}
    if not texts:
        return record
    filled = {key: _filled(text, game, numbers, problems) for key, text in texts.items()}
    return Keys(record.at, **{**record, **filled})
