"""A rolled party as YAML that stands alone: choices only, and any of the GM's own gear spelt out."""

import re
from pathlib import Path
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.entries.gear import GearList
from printgen.adventure.loading.entries.reader import Reader, keys_of
from printgen.adventure.loading.game.content import GameContent
from printgen.adventure.loading.sections import Sections
from printgen.adventure.loading.syntax import writing
from printgen.adventure.loading.syntax.nodes import Items, Keys, Node, Text
from printgen.adventure.pregens.party import Order, roll_party
from printgen.model.gear import Carried
from printgen.support.files.saving import ROLLED
from printgen.support.problems import NOWHERE, Mistake, ProblemError, Problems
from printgen.version import __version__

_NOT_WRITTEN = ("name", "based_on", "aliases", "copies", "image")
_WRITTEN = [key for key in keys_of(Carried) if key not in _NOT_WRITTEN]


class _GearWriter:
    """Writes each line as briefly as reads back the same, with only the bundled gear to go on."""

    def __init__(self, adventure: Adventure) -> None:
        self._reader = Reader(Problems(), {})
        bundled = GameContent(self._reader, adventure.game).gear()
        self._bundled = GearList(self._reader, adventure.game, bundled, ())
        self._written: dict[tuple[Any, ...], Any] = {}

    def _read(self, fields: dict[str, Any]) -> tuple[Carried | None, bool]:
        """Returns what these fields would be read as, and whether without complaint."""
        self._reader.problems = Problems()
        nodes: dict[str, Node] = {key: Text(str(value), NOWHERE) for key, value in fields.items()}
        lines = self._bundled.lines(Keys(NOWHERE, **nodes))
        return (lines[0] if lines else None), not list(self._reader.problems)

    def line(self, line: Carried) -> Any:
        wanted = {key: getattr(line, key) for key in _WRITTEN}
        identity = (line.name, *wanted.values())
        if identity not in self._written:
            fields: dict[str, Any] = {"name": line.name}
            for key, value in wanted.items():
                read, clean = self._read(fields)
                misread = read is None or read.name != line.name
                if misread or getattr(read, key) != value or (key == "kind" and not clean):
                    fields[key] = value
            if list(fields) == ["name", "count"] and line.count > 1:
                self._written[identity] = f"{line.name} x{line.count}"
            else:
                self._written[identity] = fields if len(fields) > 1 else line.name
        return self._written[identity]


def party_entries(adventure: Adventure, order: Order, problems: Problems) -> list[list[str]]:
    """Rolls a party, and returns each pregen's lines. Raises `ProblemError`."""
    try:
        party = roll_party(adventure, order, problems)
    except Mistake as mistake:
        problems.mistake(adventure.generator.source.at, mistake)
        raise ProblemError(problems) from None
    gear = _GearWriter(adventure)
    for fields in party:
        if "gear" in fields:
            fields["gear"] = list(map(gear.line, fields["gear"]))
    return list(map(writing.entry_lines, party))


def _as_typed(node: Node) -> Any:
    if isinstance(node, Keys):
        return {key: _as_typed(value) for key, value in node.items() if key != "image"}
    if isinstance(node, Items):
        return list(map(_as_typed, node))
    if isinstance(node, Text):
        return int(node) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", node) else str(node)
    return None


def any_party(adventure: Adventure, order: Order, problems: Problems) -> list[list[str]]:
    """A party for a new adventure. A game that cannot roll one lends its own, if it has one."""
    game, reader = adventure.game, Reader(problems, {})
    if not game.rules.pregen.unrolled:
        return party_entries(adventure, order, problems)
    documents = GameContent(reader, game).documents(game.folders[-1], "pregens")
    own = Sections(reader, documents).entries("pregens")
    return [writing.entry_lines(_as_typed(node)) for node in own if isinstance(node, Keys) and node]


def party_yaml(adventure: Adventure, order: Order, problems: Problems, folder: Path = Path()) -> str:
    """Rolls a party, as a whole file. `folder` is where the file will be."""
    remark = f"{ROLLED} {__version__} with seed {order.seed}"
    game = adventure.game
    settings: dict[str, Any] = {"system": game.system_in(folder), "house_rules": sorted(game.house_rules)}
    if not order.joins:  # the adventure has them, and two copies could come to disagree
        settings["numbers"] = game.changes
    return writing.document([remark], settings, {"pregens": party_entries(adventure, order, problems)})
