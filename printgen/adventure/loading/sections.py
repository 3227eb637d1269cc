"""The top-level keys of all of an adventure's files, joined."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Items, Keys, Node, Null, Text
from printgen.games.protocol import HouseRules, System
from printgen.games.registry import SYSTEMS
from printgen.model.fields import choose, whole
from printgen.model.names import keyword, nearest, split_list
from printgen.model.packet import Packet
from printgen.support import limits
from printgen.support.mends import Mend
from printgen.support.problems import NOWHERE, Mistake, Position, listed, quoted, refusal
from printgen.version import FORMAT

LONGEST_SHOWN = 300  # letters of a GM's rule, in a message
KEYS = {
    "format": f"The version of the content format: {FORMAT}.",
    "system": "The game.",
    "packet": "The adventure's title, who it is for, and how to print it.",
    "house_rules": "Optional rules to switch on.",
    "pregens": "The player characters.",
    "bestiary": "Monsters. A bare name is a bundled one.",
    "gear": "Gear that pregens may name.",
    "rules": "Rules text for sheets, the screen and the bookmark.",
    "encounters": "Fights, scenes and keyed rooms, in order.",
    "corridors": "Squares of corridor between pinned rooms, and the doors in them.",
    "gm_pages": "Pages for the GM: the background, the map.",
    "handouts": "Pages for the players.",
    "roll_tables": "Tables to roll on.",
    "generator": "Lists for random pregens.",
}


class Sections:
    """The nodes under each top-level key, from every file."""

    def __init__(self, reader: Reader, documents: Iterable[Keys]) -> None:
        self._reader, self._problems = reader, reader.problems
        self.nodes: dict[str, list[Node]] = defaultdict(list)
        self._start = NOWHERE
        for document in documents:
            self._check_format(document)
            self._start = self._start if self._start.file else document.at
            for key, node in reader.known_keys(document, KEYS, "file").items():
                if not isinstance(node, Null):
                    self.nodes[key].append(node)

    def _check_format(self, document: Keys) -> None:
        for key, node in document.items():
            if keyword(str(key)) == "format" and not isinstance(node, Null):
                number = self._value("format", node, whole(1, 10**30).read)
                if number and number > FORMAT:
                    # Nothing else that this version says about the file can be trusted.
                    cause = f"this file is in format {number}, and this version reads up to {FORMAT}"
                    raise refusal(node.at, "format", cause, "upgrade printgen")

    def _value(self, key: str, node: Node, read: Callable[[Node], Any]) -> Any:
        with self._problems.catching(node.at, f"`{key}`"):
            return read(node)
        return None

    def entries(self, key: str, split: Callable[[str], list[str]] | None = None) -> list[Node]:
        items = [item for node in self.nodes[key] for item in self._reader.items(node, key, split)]
        if len(items) > limits.ENTRIES:
            cause = f"`{key}` has {len(items):,} entries in all"
            self._problems.error(items[limits.ENTRIES].at, "limit", cause, f"keep it to {limits.ENTRIES:,}")
            return []
        return items

    def system_name(self, asked: str | None, *, whole: bool) -> str | None:
        chosen, by = asked, ""
        for node in self.nodes["system"]:
            name = self._value("system", node, system_choice)
            if name and chosen not in (None, name):
                other = f"{by} says {chosen}" if by else f"{chosen} was asked for"
                cause = f"this file is for {name}, but {other}"
                self._problems.error(node.at, "mixed-systems", cause, "keep each game's files apart")
                return None
            if name and not chosen:
                chosen, by = name, f"{node.at.file}:{node.at.line}"
        if not chosen and not self.nodes["system"] and whole and self._start.file:
            words = f"add {listed(f'`system: {name}`' for name in SYSTEMS)}"
            mend = Mend(words, in_a_terminal=f"{words}, or pass --system")
            self._problems.error(self._start, "no-system", "no file says which game this is", mend)
        return chosen

    def house_rules(self, system: System[Any, Any]) -> HouseRules:
        known = {keyword(name): name for name in system.house_rules}

        def split(line: str) -> list[str]:
            """A sentence has commas of its own."""
            names = split_list(line)
            return names if any(keyword(name) in known for name in names) else [line]

        chosen = set()
        for node in self.entries("house_rules", split):
            if isinstance(node, Text) and keyword(node) in known:
                chosen.add(known[keyword(node)])
            else:
                self._problems.mistake(node.at, _unknown_house_rule(node, list(system.house_rules)))
        return frozenset(chosen)

    def packet(self) -> Packet:
        settings: dict[str, tuple[Any, Position]] = {}
        joined = Keys(self._start)
        for node in self.nodes["packet"]:
            for key, value in (self._reader.record(Packet, node) or {}).items():
                # One at a time, so that a bad setting does not take the level or the stylesheet with it.
                alone = self._reader.entry(Packet, Keys(value.at, **{key: value}))
                if alone is None or key not in alone.model_fields_set:
                    continue
                first, at = settings.setdefault(key, (getattr(alone, key), value.at))
                if key in ("include", "exclude"):
                    parts = getattr(alone, key) + first
                    settings[key], joined[key] = (parts, at), Text(",".join(parts) or ",", at)
                elif key == "to_check":
                    doubts = joined.setdefault(key, Items(value.at))
                    assert isinstance(doubts, Items)
                    doubts += self._reader.items(value, key)
                elif first != getattr(alone, key):
                    cause = f"`{key}` is already set to something else at {at.file}:{at.line}"
                    self._problems.error(value.at, "conflict", cause, "keep one")
                else:
                    joined.setdefault(key, value)
        return self._reader.entry(Packet, joined) or Packet()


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


def system_choice(typed: object) -> str:
    return choose(typed, list(SYSTEMS))
