"""The generator's lists, joined across files."""

from collections.abc import Iterable
from typing import Any

from printgen.adventure.loading.entries.catalogue import Catalogue
from printgen.adventure.loading.entries.gear import GearList
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node, Null
from printgen.games.protocol import Rolling
from printgen.model.fields import choose
from printgen.model.generator import CharacterClass, Generator
from printgen.model.names import name_key, split_list


def read_generator(
    reader: Reader, rolling: Rolling | None, gear: GearList, bundled: Iterable[Node], own: Iterable[Node]
) -> Generator:
    whole, model = (rolling.lists, rolling.character_class) if rolling else (Generator, CharacterClass)
    given, given_classes = _layer(reader, whole, gear, bundled)
    added, added_classes = _layer(reader, whole, gear, own)
    replaced = set()
    for generator in added:
        for typed in generator.replace:
            with reader.problems.catching(generator.source.of("replace"), "an item of `replace`"):
                replaced.add(choose(typed, whole.list_names()))
    lists: dict[str, Any] = {}
    for name in whole.list_names()[1:]:
        layers = added if name in replaced else given + added
        items = (item for layer in layers for item in getattr(layer, name))
        lists[name] = tuple({name_key(getattr(item, "name", item)): item for item in items}.values())

    catalogue = Catalogue(reader, model, given_classes, added_classes)
    classes = (
        reader.entry(model, record, gear=gear.lines(record.get("gear")))
        for record in (catalogue.own() if "classes" in replaced else catalogue.everything())
        if record is not None
    )
    sources = [generator.source for generator in added]
    joined = whole().model_copy(update=lists | {"classes": tuple(filter(None, classes))})
    return joined.model_copy(update={"source": sources[0]}) if sources else joined


def _layer(
    reader: Reader, model: type[Generator], gear: GearList, nodes: Iterable[Node]
) -> tuple[list[Generator], list[Node]]:
    generators, classes = [], []
    for node in nodes:
        record = Keys(node.at) if isinstance(node, Null) else reader.record(model, node)
        if record is not None:
            classes += reader.items(record.get("classes"), "classes", split_list)
            possessions = gear.lines(record.get("possessions"), wary=False)
            if generator := reader.entry(model, record, classes=(), possessions=possessions):
                generators.append(generator)
    return generators, classes
