"""The generator's lists, joined across files."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from printgen.adventure.loading.entries.catalogue import Catalogue
from printgen.adventure.loading.entries.gear import GearList
from printgen.adventure.loading.entries.kit import read_kit
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node, Null
from printgen.games.game import Game
from printgen.model.entry import Source
from printgen.model.fields import choose
from printgen.model.generator import Generator
from printgen.model.names import name_key, split_list
from printgen.support import bundled


def read_generator(
    reader: Reader,
    game: Game,
    gear: GearList,
    layers: Sequence[Iterable[Node]],
    plain: Callable[[], Iterable[Node]],
) -> Generator:
    """Each layer adds to those beneath it, but for what it says to `replace`. The adventure's is the last.

    The `plain` lists stand in for those that no layer has.
    """
    whole, model = game.generator, game.character_class
    lists: dict[str, list[Any]] = {name: [] for name in whole.list_names()}
    replaced: set[str] = set()
    source = Source()
    for nodes in layers:
        generators, classes = _layer(reader, whole, gear, nodes)
        emptied = {name for generator in generators for name in _replaced(reader, generator)}
        catalogue = Catalogue(reader, model, lists["classes"], classes)
        for name, beneath in lists.items():
            lists[name] = [] if name in emptied else beneath
            lists[name] += (item for generator in generators for item in getattr(generator, name))
        lists["classes"] = list(
            filter(None, catalogue.own() if "classes" in emptied else catalogue.everything())
        )
        replaced |= emptied
        if generators and not Path(generators[0].source.at.file or "").is_relative_to(bundled.CONTENT):
            source = generators[0].source
    # A game with first names of its own has no use for plain last names.
    for names in (("first_names", "last_names"), ("hooks",), ("bonds",)):
        if not any(lists[name] or name in replaced for name in names):
            [generator], _ = _layer(reader, whole, gear, plain())
            lists |= {name: getattr(generator, name) for name in names}
    records = lists.pop("classes")
    joined: dict[str, Any] = {
        name: tuple({name_key(getattr(item, "name", item)): item for item in items}.values())
        for name, items in lists.items()
    }
    sound = (reader.entry(model, record, gear=gear.lines(record.get("gear"))) for record in records)
    return whole.model_construct(
        **joined, classes=tuple(filter(None, sound)), replace=tuple(replaced), source=source
    )


def _replaced(reader: Reader, generator: Generator) -> list[str]:
    names = []
    for typed in generator.replace:
        with reader.problems.catching(generator.source.of("replace"), "an item of `replace`"):
            names.append(choose(typed, generator.list_names()))
    return names


def _layer(
    reader: Reader, model: type[Generator], gear: GearList, nodes: Iterable[Node]
) -> tuple[list[Generator], list[Node]]:
    generators, classes = [], []
    for node in nodes:
        record = Keys(node.at) if isinstance(node, Null) else reader.record(model, node)
        if record is not None:
            classes += reader.items(record.get("classes"), "classes", split_list)
            possessions = gear.lines(record.get("possessions"), wary=False)
            kit = read_kit(reader, gear, record.get("starting_kit"))
            if generator := reader.entry(
                model, record, classes=(), possessions=possessions, starting_kit=kit
            ):
                generators.append(generator)
    return generators, classes
