"""Loads an adventure from its paths, and reports all that is wrong with it in one run."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.warnings import check_encounters
from printgen.adventure.loading.assets.glyphs import check_glyphs
from printgen.adventure.loading.documents import ADVENTURE, Documents, read_documents
from printgen.adventure.loading.entries.bestiary import Bestiary
from printgen.adventure.loading.entries.catalogue import Catalogue
from printgen.adventure.loading.entries.corridors import read_corridors
from printgen.adventure.loading.entries.encounters import read_encounters
from printgen.adventure.loading.entries.gear import GearList
from printgen.adventure.loading.entries.generator import read_generator
from printgen.adventure.loading.entries.handouts import read_handouts
from printgen.adventure.loading.entries.loose_lines import LooseLines
from printgen.adventure.loading.entries.party import check_legality, read_pregens
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.entries.roll_tables import read_roll_table
from printgen.adventure.loading.entries.treasure import Loot, for_sale
from printgen.adventure.loading.entries.twin_keys import check_names, with_floors
from printgen.adventure.loading.kept_pages import check_places, module_pdf_of
from printgen.adventure.loading.overrides import overridden
from printgen.adventure.loading.references import resolve_references
from printgen.adventure.loading.sections import Sections, system_choice
from printgen.adventure.loading.syntax.nodes import Keys
from printgen.adventure.loading.table import check_club, check_crowds, check_level, check_seats, check_slot
from printgen.games.protocol import System
from printgen.games.registry import system_named
from printgen.maps.checks import check_map, check_map_pages
from printgen.model.creatures import Pregen
from printgen.model.gear import Gear
from printgen.model.names import name_key, split_list
from printgen.model.packet import Packet
from printgen.model.pages import Page, Rule, rate_of
from printgen.model.style import Style
from printgen.support.files.reading import STDIN, Inputs
from printgen.support.problems import NOWHERE, Mistake, ProblemError, Problems, refusal
from printgen.support.prose.markdown import escaped


def load(
    paths: Sequence[Path],
    system: str | None,
    problems: Problems,
    inputs: Inputs | None = None,
    options: Mapping[str, Any] = {},
    *,
    with_generator: bool = False,
) -> Adventure:
    """Given no path and no text, it loads the system's bundled content, or else the current folder.

    Warnings are left in `problems`. Any error raises `ProblemError`.
    """
    inputs = inputs or Inputs()
    try:
        system = system and system_choice(system)
    except Mistake as mistake:
        raise refusal(NOWHERE, mistake.code, f"the system {mistake.cause}", mistake.mend) from None
    if system and not paths and not inputs.texts:
        files, source = _bundled_files(system_named(system), "pregens", "bestiary"), None
    else:
        files = list(paths) or ([] if inputs.texts else [Path()])
        source = _source(next(iter(files or inputs.texts)))
    documents = read_documents(files, inputs, problems)
    documents.paths = paths or ([] if system else files)
    return replace(_read(documents, system, problems, with_generator, options=options), source=source)


def _source(first: Path) -> Path | None:
    """A file called `adventure` says nothing of which adventure it is, and its folder does."""
    if str(first) == STDIN:
        return None
    path = Path(os.path.realpath(first))
    return path.parent if path.stem.lower() == Path(ADVENTURE).stem and not path.is_dir() else path


def load_what_is_sound(folder: Path, problems: Problems, inputs: Inputs) -> Adventure | None:
    """For the editor's forms, which go on working past an error. Entries that have one are left out."""
    with problems.gathering():
        documents = read_documents([folder], inputs, problems)
        documents.paths = [folder]
        return _assemble(documents, None, problems, with_generator=False)
    return None


def load_for_rolling(
    paths: Sequence[Path], system: str | None, problems: Problems, inputs: Inputs, options: Mapping[str, Any]
) -> Adventure:
    """Loads the generator's lists too. The bundled party is left out, since it is not the GM's."""
    if system and not paths:
        bundled = load_text(f"system: {system}", "", problems, with_generator=True)
        return overridden(bundled, options, problems)
    found = Problems()
    adventure = load(paths, system, found, inputs, options, with_generator=True)
    problems.extend(problem for problem in found if problem.code not in ("too-few-pregens", "party-level"))
    return adventure


def load_text(
    text: str, name: str, problems: Problems, style: Style | None = None, *, with_generator: bool = False
) -> Adventure:
    """Reads content that printgen has just made, as any file would be read."""
    documents = Documents()
    documents.add(text.encode(), name, Path.cwd(), problems)
    return _read(documents, None, problems, with_generator, style)


def load_nodes(document: Keys, problems: Problems) -> Adventure:
    """Reads content that was made from other files, and whose values point at their places there."""
    folders: dict[str | None, Path] = defaultdict(Path.cwd)
    return _read(Documents([document], folders), None, problems, with_generator=False)


def _bundled_files(system: System[Any, Any], *names: str) -> list[Path]:
    return list(filter(Path.exists, (system.content / f"{name}.yaml" for name in names)))


@lru_cache(maxsize=16)
def _parsed(path: Path, data: bytes) -> list[Keys]:
    documents, problems = Documents(), Problems()
    documents.add(data, str(path), path.parent, problems)
    problems.stop_on_error()
    return documents.found


def bundled_sections(reader: Reader, system: System[Any, Any], *names: str) -> Sections:
    files = _bundled_files(system, *names)
    return Sections(reader, [document for path in files for document in _parsed(path, path.read_bytes())])


def _read(
    documents: Documents,
    asked: str | None,
    problems: Problems,
    with_generator: bool,
    style: Style | None = None,
    options: Mapping[str, Any] = {},
) -> Adventure:
    adventure = _assemble(documents, asked, problems, with_generator, style, options)
    problems.stop_on_error()
    return adventure


def _assemble(
    documents: Documents,
    asked: str | None,
    problems: Problems,
    with_generator: bool,
    style: Style | None = None,
    options: Mapping[str, Any] = {},
) -> Adventure:
    reader = Reader(problems, documents.folders, documents.inputs)
    own = Sections(reader, documents.found)
    packet = own.packet()
    style = style or _style(reader, packet)
    reader.fonts = style.fonts
    check_glyphs(documents.found, style.fonts, problems)
    system_name = own.system_name(asked, whole=documents.whole)
    if system_name is None:
        raise ProblemError(problems)
    system = system_named(system_name)
    rolls = ["generator"] if with_generator or own.nodes["generator"] else []
    given = bundled_sections(reader, system, "gear", "bestiary", "rules", *rolls)

    house_rules = own.house_rules(system)
    gear = GearList(reader, system, given.entries("gear"), own.entries("gear", split_list))
    pregens = read_pregens(reader, system, own.entries("pregens"), gear, packet)
    check_legality(system, pregens, house_rules, problems)
    monsters = own.entries("bestiary", split_list)
    bestiary = Bestiary(reader, system, given.entries("bestiary"), monsters, documents.whole)
    items = _items(gear.entries, pregens)
    loot = Loot(reader, items, gear.own_names)
    loose_lines = LooseLines(reader, bestiary, keeps_pages=bool(packet.pages))
    rooms, more_sections = loose_lines.rooms_and_sections(own.entries("encounters"))
    encounters = read_encounters(reader, rooms, bestiary, loot)
    rule_list = Catalogue(reader, Rule, given.entries("rules"), own.entries("rules"), key="id")
    rules = [reader.entry(Rule, record) for record in rule_list.everything()]

    gm_pages = reader.entries(Page, [*own.entries("gm_pages"), *more_sections])
    encounters = with_floors(encounters, gm_pages)
    check_names(reader, encounters)
    corridors = read_corridors(reader, own.entries("corridors"))
    handouts = read_handouts(reader, own.entries("handouts"), encounters, corridors)
    tables = tuple(
        filter(None, (read_roll_table(reader, node, bestiary) for node in own.entries("roll_tables")))
    )
    numbers = system.rule_numbers(house_rules)
    if rate := rate_of(tables):
        numbers["wandering"] = escaped(rate)
    # A bundled monster joins the adventure when it is referred to, unless something else has that name.
    titles = {name_key(each.title) for entries in (gm_pages, handouts, tables) for each in entries}
    titles |= {name_key(each.name) for entries in (encounters, gear.entries) for each in entries}
    for reference in list(reader.references):
        if name_key(reference) not in titles and bestiary.knows(reference):
            bestiary.named(reference, reference.at)
    adventure = Adventure(
        system=system,
        packet=packet,
        style=style,
        house_rules=house_rules,
        pregens=pregens,
        bestiary=bestiary.monsters,
        gear=gear.entries,
        items=items,
        rules=tuple(rule.with_numbers(numbers) for rule in rules if rule),
        encounters=encounters,
        corridors=corridors,
        shop=for_sale(gear.entries, encounters),
        module_pdf=module_pdf_of(reader, packet),
        gm_pages=gm_pages,
        handouts=handouts,
        roll_tables=tables,
        own_gear=gear.own_names,
        references={},
        illustrations=reader.illustrations,
        generator=read_generator(
            reader, system.rolling, gear, given.nodes["generator"], own.nodes["generator"]
        ),
        tables={name: (str(header), header.at) for name, header in reader.tables.items()},
    )
    if not problems.failed:
        check_places(adventure, problems)
        references = resolve_references(adventure, reader.references, problems)
        adventure = overridden(replace(adventure, references=references), options, problems)
        check_map(adventure.encounters, adventure.corridors, problems)
        check_map_pages(adventure.dungeon, adventure.handouts, adventure.gm_pages, problems)
        check_club(adventure, problems)
        check_level(adventure, documents.paths, problems)
        check_slot(adventure, problems)
    check_crowds(adventure, problems)
    # A pregen that could not be read would make these two warnings false.
    if documents.whole and len(pregens) == len(own.entries("pregens")):
        check_seats(adventure, documents.paths, problems)
        check_encounters(adventure, problems)
    return adventure


def _items(listed: Sequence[Gear], pregens: Sequence[Pregen]) -> tuple[Gear, ...]:
    distinct: dict[tuple[object, ...], Gear] = {}
    for gear in (*listed, *(line for pregen in pregens for line in pregen.gear)):
        distinct.setdefault((gear.name, gear.notes, gear.gm_notes, gear.bonus, gear.charges), gear)
    return tuple(distinct.values())


def _style(reader: Reader, packet: Packet) -> Style:
    if not packet.css:
        return Style()
    from printgen.adventure.loading.assets.stylesheet import read_style

    return read_style(reader, packet.css, packet.source.of("css"))
