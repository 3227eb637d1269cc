"""The generator's lists, joined across files."""

from collections.abc import Iterable
from typing import Any

from printgen.loading.catalogue import Catalogue
from printgen.loading.gear import GearList
from printgen.loading.nodes import Keys, Node, Null
from printgen.loading.reader import Reader
from printgen.model.generator import LISTS, CharacterClass, Generator
from printgen.model.names import name_key, split_list


def read_generator(
    reader: Reader, model: type[CharacterClass], gear: GearList, bundled: Iterable[Node], own: Iterable[Node]
) -> Generator:
    (given, given_classes), (added, added_classes) = (_layer(reader, gear, nodes) for nodes in (bundled, own))
    replaced = {name for generator in added for name in generator.replace}
    lists: dict[str, Any] = {}
    for name in LISTS[1:]:
        items = (
            item for each in (added if name in replaced else given + added) for item in getattr(each, name)
        )
        lists[name] = tuple({name_key(getattr(item, "name", item)): item for item in items}.values())

    catalogue = Catalogue(reader, model, given_classes, added_classes)
    classes = (
        reader.entry(model, record, gear=gear.lines(record.get("gear")))
        for record in (catalogue.own() if "classes" in replaced else catalogue.everything())
        if record is not None
    )
    sources = [generator.source for generator in added]
    joined = Generator().model_copy(update=lists | {"classes": tuple(filter(None, classes))})
    return joined.model_copy(update={"source": sources[0]}) if sources else joined


def _layer(reader: Reader, gear: GearList, nodes: Iterable[Node]) -> tuple[list[Generator], list[Node]]:
    generators, classes = [], []
    for node in nodes:
        record = Keys(node.at) if isinstance(node, Null) else reader.record(Generator, node)
        if record is not None:
            classes += reader.items(record.get("classes"), "classes", split_list)
            possessions = gear.lines(record.get("possessions"), wary=False)
            if generator := reader.entry(Generator, record, classes=(), possessions=possessions):
                generators.append(generator)
    return generators, classes
