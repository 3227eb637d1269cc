"""Loads an adventure from its paths, and reports all that is wrong with it in one run."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.warnings import check_fights
from printgen.adventure.loading.assets.glyphs import check_glyphs
from printgen.adventure.loading.documents import ADVENTURE, Documents, read_documents
from printgen.adventure.loading.entries.bestiary import Bestiary
from printgen.adventure.loading.entries.corridors import read_corridors
from printgen.adventure.loading.entries.gear import GearList
from printgen.adventure.loading.entries.generator import read_generator
from printgen.adventure.loading.entries.handouts import read_handouts
from printgen.adventure.loading.entries.loose_lines import LooseLines
from printgen.adventure.loading.entries.party import check_legality, read_pregens
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.entries.roll_tables import read_roll_table
from printgen.adventure.loading.entries.rooms import read_rooms
from printgen.adventure.loading.entries.rules_text import placeholders, places_of, read_rules
from printgen.adventure.loading.entries.treasure import Loot, for_sale
from printgen.adventure.loading.entries.twin_keys import check_names, with_floors
from printgen.adventure.loading.game.blame import blamed
from printgen.adventure.loading.game.content import GameContent
from printgen.adventure.loading.game.folder import asked_for
from printgen.adventure.loading.game.house_rules import as_played
from printgen.adventure.loading.game.other_words import translation_of
from printgen.adventure.loading.kept_pages import check_places, module_pdf_of
from printgen.adventure.loading.overrides import overridden
from printgen.adventure.loading.references import resolve_references
from printgen.adventure.loading.sections import Sections
from printgen.adventure.loading.syntax.nodes import Keys, Node
from printgen.adventure.loading.table import check_club, check_crowds, check_level, check_seats, check_slot
from printgen.adventure.loading.which_game import chosen_game
from printgen.maps.checks import check_map, check_map_pages
from printgen.model.creatures import Pregen
from printgen.model.gear import Gear
from printgen.model.names import keyword, name_key, split_list
from printgen.model.packet import Packet
from printgen.model.pages import Page, rate_of
from printgen.model.style import Style
from printgen.support.files.reading import STDIN, Inputs
from printgen.support.problems import Problems


def load(
    paths: Sequence[Path],
    system: str | None,
    problems: Problems,
    inputs: Inputs | None = None,
    options: Mapping[str, Any] = {},
    *,
    for_rolling: bool = False,
) -> Adventure:
    """Reads and checks an adventure.

    Given no path and no text, it loads the system's own content, or else the current folder.

    Warnings are left in `problems`. Any error raises `ProblemError`.
    """
    inputs = inputs or Inputs()
    asked = asked_for(system, inputs) if system else None
    files = list(paths) or ([] if inputs.texts or asked else [Path()])
    documents = read_documents(files, inputs, problems)
    documents.paths = paths or ([] if system else files)
    documents.is_only_a_game |= not files and not inputs.texts
    if documents.is_only_a_game and not for_rolling:
        return _with_its_own_party(documents, asked, problems, options)
    source = None if documents.is_only_a_game else _source(next(iter(files or inputs.texts)))
    return replace(_read(documents, asked, problems, for_rolling, options=options), source=source)


def _with_its_own_party(
    documents: Documents, asked: Path | None, problems: Problems, options: Mapping[str, Any]
) -> Adventure:
    """A party that is inherited is left out if the game's changes have made it illegal."""
    reader = Reader(problems, {}, documents.inputs)
    game = chosen_game(documents, Sections(reader, ()), asked, problems)
    content = GameContent(reader, game)
    for folder in reversed(game.folders):
        if party := content.documents(folder, "pregens"):
            with_party = replace(documents, found=party, folders={party[0].at.file: folder.resolve()})
            if folder == game.folders[-1]:
                return _read(with_party, asked, problems, not game.is_bundled, options=options)
            with (trial := Problems()).gathering():
                adventure = _read(with_party, asked, trial, True, options=options)
            if not list(trial):
                return adventure
    return _read(documents, asked, problems, True, options=options)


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
    """Loads the generator's lists too. A game's own party is left out, since it is not the GM's."""
    found = Problems()
    adventure = load(paths, system, found, inputs, options, for_rolling=True)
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


def _read(
    documents: Documents,
    asked: Path | None,
    problems: Problems,
    with_generator: bool,
    style: Style | None = None,
    options: Mapping[str, Any] = {},
) -> Adventure:
    with problems.revising(partial(blamed, changes=_numbers_in(documents))):
        return _assemble(documents, asked, problems, with_generator, style, options)


def _numbers_in(documents: Documents) -> tuple[Node, ...]:
    return tuple(node for each in documents.found for key, node in each.items() if keyword(key) == "numbers")


def _assemble(
    documents: Documents,
    asked: Path | None,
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
    game = as_played(chosen_game(documents, own, asked, problems), own, problems)
    given = GameContent(reader, game)

    gear = GearList(reader, game, given.gear(), own.entries("gear", split_list))
    pregens = read_pregens(reader, game, own.entries("pregens"), gear, packet, given.has_list)
    spare, cast = given.bestiary(), own.entries("bestiary", split_list)
    if documents.is_only_a_game:
        spare, cast = [], spare
    bestiary = Bestiary(reader, game, spare, cast, documents.whole)
    items = _items(gear.entries, pregens)
    loot = Loot(reader, items, gear.own_names)
    loose_lines = LooseLines(reader, bestiary, keeps_pages=bool(packet.pages))
    typed_rooms, more_sections = loose_lines.rooms_and_sections(own.entries("encounters"))
    rooms = read_rooms(reader, typed_rooms, bestiary, loot)

    gm_pages = reader.entries(Page, [*own.entries("gm_pages"), *more_sections])
    rooms = with_floors(rooms, gm_pages)
    check_names(reader, rooms)
    corridors = read_corridors(reader, own.entries("corridors"))
    handouts = read_handouts(reader, own.entries("handouts"), rooms, corridors)
    tables = tuple(
        filter(None, (read_roll_table(reader, node, bestiary) for node in own.entries("roll_tables")))
    )
    numbers = placeholders(game, rate_of(tables))
    games_rules = given.rules(numbers)
    rules = tuple(read_rules(reader, game, games_rules, own.entries("rules"), numbers))
    # A bundled monster joins the adventure when it is referred to, unless something else has that name.
    titles = {name_key(each.title) for entries in (gm_pages, handouts, tables) for each in entries}
    titles |= {name_key(each.name) for entries in (rooms, gear.entries) for each in entries}
    for reference in list(reader.references):
        if name_key(reference) not in titles and bestiary.knows(reference):
            bestiary.named(reference, reference.at)
    generator = game.generator.model_construct()
    if with_generator or own.nodes["generator"]:
        layers = [*given.generators, own.nodes["generator"]]
        generator = read_generator(reader, game, gear, layers, given.plain_lists)
    check_glyphs(given.own_documents, style.fonts, problems)
    with problems.gathering():
        check_legality(game, pregens, bestiary.monsters, problems)
    adventure = Adventure(
        game=game,
        packet=packet,
        style=style,
        pregens=pregens,
        bestiary=bestiary.monsters,
        gear=gear.entries,
        items=items,
        rules=rules,
        places_with_rules=places_of(reader, games_rules),
        rooms=rooms,
        corridors=corridors,
        shop=for_sale(gear.entries, rooms),
        module_pdf=module_pdf_of(reader, packet),
        gm_pages=gm_pages,
        handouts=handouts,
        roll_tables=tables,
        own_gear=gear.own_names,
        references={},
        illustrations=reader.illustrations,
        generator=generator,
        translation=translation_of(game, rules, given.words(), own.nodes["words"], problems),
        revise=partial(blamed, changes=_numbers_in(documents)),
        is_only_a_game=documents.is_only_a_game,
        tables={name: (str(header), header.at) for name, header in reader.tables.items()},
    )
    if not problems.failed:
        check_places(adventure, problems)
        references = resolve_references(adventure, reader.references, problems)
        adventure = overridden(replace(adventure, references=references), options, problems)
        check_map(adventure.rooms, adventure.corridors, problems)
        check_map_pages(adventure.dungeon, adventure.handouts, adventure.gm_pages, problems)
        check_club(adventure, problems)
        check_level(adventure, documents.paths, problems)
        check_slot(adventure, problems)
    check_crowds(adventure, problems)
    # A pregen that could not be read would make these two warnings false.
    if documents.whole and len(pregens) == len(own.entries("pregens")):
        check_seats(adventure, documents.paths, problems)
        with problems.gathering():
            check_fights(adventure, problems)
    return adventure


def _items(listed: Sequence[Gear], pregens: Sequence[Pregen]) -> tuple[Gear, ...]:
    distinct: dict[tuple[object, ...], Gear] = {}
    for gear in (*listed, *(line for pregen in pregens for line in pregen.gear)):
        distinct.setdefault((gear.name, gear.notes, gear.gm_notes, gear.bonus, gear.die, gear.charges), gear)
    return tuple(distinct.values())


def _style(reader: Reader, packet: Packet) -> Style:
    if not packet.css:
        return Style()
    from printgen.adventure.loading.assets.stylesheet import read_style

    return read_style(reader, packet.css, packet.source.of("css"))
