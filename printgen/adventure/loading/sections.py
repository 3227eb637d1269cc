"""The top-level keys of all of an adventure's files, joined."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Items, Keys, Node, Null, Text
from printgen.model.fields import whole
from printgen.model.names import keyword
from printgen.model.packet import Packet
from printgen.support import limits
from printgen.support.problems import NOWHERE, Position, refusal
from printgen.version import FORMAT

KEYS = {
    "format": f"The version of the content format: {FORMAT}.",
    "system": "The game: a bundled one's name, or the path of a game's folder.",
    "packet": "The adventure's title, who it is for, and how to print it.",
    "house_rules": "Optional rules to switch on.",
    "numbers": "New values for the game's numbers.",
    "words": "What to print in place of a fixed word, or of one of the game's.",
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

    def __init__(self, reader: Reader, documents: Iterable[Keys], only: str = "") -> None:
        """One of a game's files holds `only` what it is named after."""
        self._reader, self._problems = reader, reader.problems
        self.nodes: dict[str, list[Node]] = defaultdict(list)
        self.start = NOWHERE
        known = ("format", "system", only) if only else KEYS
        for document in documents:
            self._check_format(document)
            self.start = self.start if self.start.file else document.at
            for key, node in reader.known_keys(document, known, "file").items():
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
        """Returns a key's entries from every file. `split` parts a list that is typed as one line."""
        items = [item for node in self.nodes[key] for item in self._reader.items(node, key, split)]
        if len(items) > limits.ENTRIES:
            cause = f"`{key}` has {len(items):,} entries in all"
            self._problems.error(items[limits.ENTRIES].at, "limit", cause, f"keep it to {limits.ENTRIES:,}")
            return []
        return items

    def packet(self) -> Packet:
        """Returns the settings of every file, and reports any two that disagree."""
        settings: dict[str, tuple[Any, Position]] = {}
        joined = Keys(self.start)
        for node in self.nodes["packet"]:
            for key, value in (self._reader.record(Packet, node) or {}).items():
                # One at a time, so that a bad setting does not take the level or the stylesheet with it.
                alone = self._reader.entry(Packet, Keys(value.at, **{key: value}))
                if alone is None or key not in alone.model_fields_set:
                    continue
                first, at = settings.setdefault(key, (getattr(alone, key), value.at))
                if key in ("include", "exclude"):
                    parts = tuple(dict.fromkeys(getattr(alone, key) + first))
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
