"""Named entries that inherit: from the bundled entry of the same name, or from their `based_on`."""

from collections.abc import Callable, Iterable, Mapping

from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node, Text
from printgen.model.entry import Entry
from printgen.model.names import did_you_mean, name_key, nearest, singulars, split_list
from printgen.support import limits
from printgen.support.problems import Mistake, Position, Severity, quoted

MOST_NAMES_READ = 200_000  # in guessing what misspelt ones were meant to be


class Catalogue:
    """The bundled entries of one kind, and the adventure's own laid over them.

    `spares` are there to be named, but an entry of the same name inherits nothing from one.
    """

    def __init__(
        self,
        reader: Reader,
        model: type[Entry],
        bundled: Iterable[Node],
        own: Iterable[Node],
        key: str = "name",
        fold: Callable[[str], str] = name_key,
        spares: Mapping[str, Keys] = {},
    ) -> None:
        self._reader, self._model, self._key, self._fold = reader, model, key, fold
        self._spares = spares
        self._aliases: dict[str, str] = {}
        self._bundled: dict[str, Keys] = {}
        self._own: dict[str, Keys] = {}
        self._names_read = 0
        for layer, nodes in ((self._bundled, bundled), (self._own, own)):
            for node in nodes:
                record = reader.record(model, node, bare=key if key == "name" else None)
                if record is not None:
                    self._register(layer, record)

    def _register(self, layer: dict[str, Keys], record: Keys) -> None:
        name = record.text(self._key)
        identity = self.identity(name) if name else f"\0{len(layer)}"
        if identity in layer:
            duplicate_name(self._reader, str(name), record.at, layer[identity].at)
            return
        layer[identity] = record
        for alias in self._reader.items(record.get("aliases"), "aliases", split_list):
            if isinstance(alias, Text):
                self._aliases[self._fold(alias)] = identity

    def identity(self, name: str) -> str:
        """Returns the key of the entry that a name, or an alias, means."""
        folded = self._fold(name)
        return folded if folded in self._own or folded in self._bundled else self._aliases.get(folded, folded)

    @property
    def aliases(self) -> dict[str, str]:
        return self._aliases

    def find(self, name: str) -> Keys | None:
        """Returns the entry of that name, with all that it inherits."""
        return self._merged(self.identity(name)) if self.knows(name) else None

    def own(self) -> list[Keys | None]:
        """Returns the adventure's entries, with all that they inherit."""
        return [self._merged(identity) for identity in self._own]

    def everything(self) -> list[Keys | None]:
        """The bundled entries in their order, as the adventure changes them, and then its new ones."""
        return [self._merged(identity) for identity in self._bundled | self._own]

    def knows(self, name: str) -> bool:
        """Whether any entry has that name."""
        return any(self.identity(name) in layer for layer in (self._own, self._bundled, self._spares))

    def is_spare(self, name: str) -> bool:
        """Whether only a spare could have that name."""
        return not any(self.identity(name) in layer for layer in (self._own, self._bundled))

    def _merged(self, identity: str, chain: tuple[str, ...] = ()) -> Keys | None:
        record, bundled = self._own.get(identity), self._bundled.get(identity)
        if record is None or identity in chain:
            return bundled or self._spares.get(identity)
        if bundled is None and list(record) == [self._key]:
            bundled = self._spares.get(identity)
        return self.inherit(record, bundled, (*chain, identity))

    def inherit(self, record: Keys, namesake: Keys | None, chain: tuple[str, ...] = ()) -> Keys | None:
        """`record` laid over its base. None if its `based_on` leads nowhere."""
        base, based_on = namesake, record.text("based_on")
        if based_on:
            base = self._base(based_on, chain)
            if base is None:
                return None
        if base is None:
            return record
        merged = Keys(record.at)
        not_inherited: tuple[str, ...] = ("aliases", "id", "to_check", "page", "spot") if based_on else ()
        # Players see the picture, and Father Brannock must not look like the Vampire that he is based on.
        if based_on and self._model.for_players and not _is_named_after(record.text("name") or "", based_on):
            not_inherited += ("icon", "image")
        merged.update({key: node for key, node in base.items() if key not in not_inherited})
        merged.update(record)
        # `goblin` is the Goblin.
        listed_name, typed = base.text(self._key), record.text(self._key)
        if listed_name and typed and self._fold(listed_name) == self._fold(typed):
            merged[self._key] = Text(listed_name, typed.at)
        return merged

    def _base(self, based_on: Text, chain: tuple[str, ...]) -> Keys | None:
        identity = self.identity(based_on)
        is_ours = identity in self._bundled or identity in self._spares
        if not self.knows(based_on):
            self.report_unknown(based_on, based_on.at)
        elif (identity in chain and not is_ours) or len(chain) > limits.NESTING:
            cause = (
                f"`based_on: {based_on}` leads round in a circle, or through over {limits.NESTING} entries"
            )
            self._reader.problems.error(based_on.at, "based-on", cause, "base it on one that stands alone")
        else:
            return self._merged(identity, chain)
        return None

    def suggestion(self, name: str, cutoff: float = 0.7) -> str | None:
        """Returns the name that a misspelling was meant to be."""
        # Each guess reads every name, so a file full of mistakes gets only the first few.
        self._names_read += len(self._spares) + len(self._own) + len(self._bundled)
        layers = (self._spares, self._own, self._bundled) if self._names_read <= MOST_NAMES_READ else ()
        names = filter(None, (record.text(self._key) for layer in layers for record in layer.values()))
        return nearest(name, (other for other in names if name_key(other) != name_key(name)), cutoff)

    def unknown(self, name: str) -> Mistake:
        """Returns the mistake of naming no entry, with any guess."""
        cause = f"there is no {self._model.noun} {quoted(name)}"
        guess = next(filter(None, map(self.suggestion, (name, *singulars(name)[:1]))), None)
        mend = did_you_mean(name, guess) or "add an entry of that name, or mend the spelling"
        return Mistake(cause, mend, "unknown-name")

    def report_unknown(self, name: str, at: Position) -> None:
        """Reports a name that no entry has."""
        self._reader.problems.mistake(at, self.unknown(name))


def _is_named_after(name: str, base: str) -> bool:
    return f" {name_key(base)} " in f" {name_key(name)} "


def duplicate_name(
    reader: Reader, name: str, at: Position, first: Position, severity: Severity = "error"
) -> None:
    """Reports the second of two entries that have one name."""
    cause = f"{quoted(name)} is already the name of the entry at {first.file}:{first.line}"
    reader.problems.add(severity, at, "duplicate-name", cause, "rename one, or take it out")
