"""`printgen words`: every word that can be changed, as YAML to fill in."""

import re
from collections.abc import Iterator

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.syntax import writing
from printgen.games.phrases import phrases_of, terms_of
from printgen.support.words import LIST, fixed_words

_HEAD = (
    "# Type your own words after each colon. One with nothing there stays as it is, and may be deleted.",
    "# Keep what is in braces as it stands, and put quotes round words that start with one or have a colon.",
)


def _sections(adventure: Adventure) -> Iterator[tuple[str, list[str]]]:
    """The list of fixed words has a comment over each of its parts."""
    rules = adventure.game.rules
    yield "The game's terms, which change in its other text too", terms_of(rules)
    yield "Its other words", phrases_of(rules)
    yield "The titles of its rules", [rule.title for rule in adventure.rules if rule.title]
    for part in LIST.read_text("utf-8").split("\n\n# ")[1:]:
        yield part.partition("\n")[0], [fixed_words()[key] for key in re.findall(r"(?m)^(\w+):", part)]


def glossary(adventure: Adventure) -> str:
    """Returns the YAML, with any words that the adventure has changed already."""
    lines, done, given = [*_HEAD], set[str](), adventure.translation.phrases
    if ids := [rule.id for rule in adventure.rules if rule.id and {"sheet", "bookmark"} & set(rule.show_on)]:
        lines.append(f"# Rules text is changed under `rules`, by its id. Players get: {', '.join(ids)}.")
    lines.append("words:")
    for title, phrases in _sections(adventure):
        if new := [phrase for phrase in dict.fromkeys(phrases) if phrase not in done]:
            lines.append(f"  # {title}")
            done.update(new)
        for phrase in new:
            other = f" {writing.inline(given[phrase])}" if phrase in given else ""
            lines.append(f"  {writing.inline(phrase)}:{other}")
    return "\n".join(lines) + "\n"
