"""An adventure's `house_rules` and `numbers`, which make the game that it is played with."""

import json
import re
from dataclasses import replace
from functools import lru_cache

from printgen.adventure.loading.game.clauses import ClauseReader
from printgen.adventure.loading.sections import Sections
from printgen.adventure.loading.syntax.nodes import Keys, Node, Text
from printgen.games.definition import Setting
from printgen.games.game import Game
from printgen.games.vetting import vet_changes
from printgen.model.names import keyword, nearest, split_list
from printgen.support.problems import Mistake, Problems, listed, quoted

LONGEST_SHOWN = 300  # letters of a GM's rule, in a message


def as_played(game: Game, own: Sections, problems: Problems) -> Game:
    """Returns the game with an adventure's changes."""
    switches, changes = _switches(game, own, problems), _changes(game, own, problems)
    return _variant(game, switches, tuple(changes.items())) if switches or changes else game


@lru_cache(maxsize=16)
def _variant(game: Game, switches: frozenset[str], changes: tuple[tuple[str, int | str], ...]) -> Game:
    """The same house rules give the same game, with its models made and its sums remembered."""
    return replace(game, house_rules=switches, changes=dict(changes))


def _changes(game: Game, own: Sections, problems: Problems) -> dict[str, int | str]:
    found: dict[str, Setting] = {}
    for node in own.nodes["numbers"]:
        for name, setting in ClauseReader(problems).named(Setting, [node], "numbers").items():
            if (first := found.setdefault(name, setting)).is_ != setting.is_:
                cause = f"`{setting.typed}` is already set to something else at {first.source.at}"
                problems.error(setting.source.at, "conflict", cause, "keep one")
    sound = vet_changes(game.rules, found.values(), problems)
    return {each.name: each.is_ for each in sound}


def _switches(game: Game, own: Sections, problems: Problems) -> frozenset[str]:
    known = game.rules.house_rules

    def split(line: str) -> list[str]:
        """A sentence has commas of its own."""
        names = split_list(line)
        return names if any(keyword(name) in known for name in names) else [line]

    chosen = set()
    for node in own.entries("house_rules", split):
        if isinstance(node, Text) and keyword(node) in known:
            chosen.add(keyword(node))
        else:
            problems.mistake(
                node.at, _meant_for_numbers(game, node) or _unknown_house_rule(node, list(known))
            )
    return frozenset(chosen)


def _meant_for_numbers(game: Game, node: Node) -> Mistake | None:
    """`{base_hp: 12}`, or `base_hp = 12`."""
    pairs: dict[str, Node] = dict(node) if isinstance(node, Keys) else {}
    if isinstance(node, Text) and (found := re.fullmatch(r"([\w -]+?) ?[=: ] ?(-?\d+)", node)):
        pairs = {found[1]: Text(found[2], node.at)}
    changes = []
    for typed, value in pairs.items():
        is_a_number = isinstance(value, Text) and value.lstrip("-").isdecimal()
        name = nearest(keyword(typed), game.rules.numbers, cutoff=0.6 if is_a_number else 1)
        if name and isinstance(value, Text):
            changes.append(f"{name}: {value if is_a_number else json.dumps(value[:LONGEST_SHOWN])}")
    if not changes:
        return None
    return Mistake(
        "`house_rules` only switches rules on",
        f"to change a number, write `numbers: {{{', '.join(changes)}}}`",
    )


def _title_and_text(rule: Node) -> tuple[str, str]:
    """Finds a rule's title and text in a sentence, `{Crits: …}` or `{name: Crits, text: …}`."""
    if not isinstance(rule, Keys):
        return "House rule", str(rule) if isinstance(rule, Text) else ""
    if len(rule) == 1 and "text" not in rule:
        [(title, text)] = rule.items()
        return title, text if isinstance(text, Text) else ""
    return rule.text("title") or rule.text("name") or "House rule", rule.text("text") or ""


def _unknown_house_rule(node: Node, names: list[str]) -> Mistake:
    """The mend holds the GM's own words, ready to paste."""
    title, text = _title_and_text(node)
    said = " ".join(text.split())
    said = said if 0 < len(said) <= LONGEST_SHOWN and said.isprintable() else "Your words."
    written = ", ".join(
        f"{key}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in (("title", title[:LONGEST_SHOWN]), ("text", said))
    )
    if guess := nearest(text, names):
        switch = f"did you mean {guess}? If not"
    else:
        switch = f"use {listed(names)}; or" if names else "this game has none to switch on; but"
    return Mistake(
        f"`house_rules` cannot be {quoted(text or title)}",
        f"{switch}, to print a rule of your own, write `rules: [{{{written}}}]`",
    )
