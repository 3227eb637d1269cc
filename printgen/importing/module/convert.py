"""The steps from a module's files to an adventure's. What is written has been read back as `check` would."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.documents import ADVENTURE, CAST
from printgen.adventure.loading.load import load
from printgen.adventure.loading.syntax import writing
from printgen.adventure.loading.syntax.nodes import Items, Keys, Text
from printgen.importing.convert import bundled_monsters, entry_lines, sound_entries, with_cell
from printgen.importing.found import Choices, Found
from printgen.importing.module.account import Account
from printgen.importing.module.cast import take_items, take_monsters
from printgen.importing.module.exits import find_exits
from printgen.importing.module.fights import Names, find_fight
from printgen.importing.module.keying import keyed
from printgen.importing.module.linking import REFERENCE, Linker
from printgen.importing.module.one_page_dungeon import read_dungeon
from printgen.importing.module.parts import Paragraph, Topic, gather
from printgen.importing.module.pictures import take_pictures
from printgen.importing.module.title_page import read_credits, take_title
from printgen.importing.module.writing import adventure_text
from printgen.importing.readers.manuscript import as_markdown
from printgen.importing.readers.reading import read_manuscript
from printgen.importing.stat_blocks.finding import Sighting
from printgen.support.files.reading import MARKDOWN, Inputs, shown_name
from printgen.support.problems import Mistake, Position, Problems, listed, refusal
from printgen.version import FORMAT

TEXTS = ("tagline", "trick", "notes", "gm_notes")


@dataclass
class Module:
    """All that was read."""

    paths: Sequence[Path]
    title: str = ""
    cover: dict[str, str] = field(default_factory=dict)
    level: int = 1
    parts: list[Topic] = field(default_factory=list)
    corridors: list[str] = field(default_factory=list)  # entries, as YAML
    cast: list[Found] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    account: Account = field(default_factory=Account)
    facts: dict[str, str] = field(default_factory=dict)
    taken: dict[int, Sighting] = field(default_factory=dict)  # out of the text, by their monsters' ids

    def names(self, section: str) -> list[str]:
        return [str(each.record["name"]) for each in self.cast if each.section == section]


def read_module(paths: Sequence[Path], choices: Choices, problems: Problems) -> Module:
    module, met = Module(paths), Problems()
    if len(paths) == 1 and paths[0].suffix.lower() == ".json":
        try:
            data = choices.inputs.read(paths[0])
            module.title, module.parts, module.corridors = read_dungeon(data, shown_name(paths[0]))
        except Mistake as mistake:
            raise refusal(Position(shown_name(paths[0])), mistake.code, mistake.cause, mistake.mend) from None
        module.title = module.title or paths[0].stem
        return module
    # A script that has no font here is the build's to speak of.
    choices = replace(choices, section=None, any_script=True)
    paragraphs = [each for path in paths for each in _read_file(path, module, choices, met)]
    if not paragraphs and not met.failed:
        at = Position(shown_name(paths[0]))
        met.error(at, "nothing-found", "this file has no text", "check that it is the right one")
    if not met.failed:
        module.parts = take_items(gather(paragraphs, module.account.dropped))
        _settle_cast(module, choices, met)
    problems.extend(module.account.placed(with_cell(each)) for each in met if each.code != "missing-glyph")
    problems.stop_on_error()
    module.title = take_title(module.parts, " ".join(module.facts.get("title", "").split()), paths[0])
    module.cover, level = read_credits(module.parts, module.facts)
    allowed = choices.system.levels.allowed if choices.system.levels else range(1, 100)
    module.level = min(max(level or 1, allowed[0]), allowed[-1])
    _find_fights(module, choices)
    _link(module)
    rooms = [part for part in module.parts if part.key]
    for room in rooms if find_exits(rooms) else ():
        for way in room.exits:
            module.account.guess("exits", room.at, f"from {room.key}, {way}")
    return module


def _read_file(path: Path, module: Module, choices: Choices, problems: Problems) -> list[Paragraph]:
    file, named = shown_name(path), list[int]()
    try:
        manuscript = read_manuscript(path, choices, problems)
    except Mistake as mistake:
        problems.mistake(Position(file), mistake)
        return []
    module.account.pages[file] = manuscript.pages
    module.account.dropped += manuscript.dropped
    module.facts = manuscript.facts | module.facts
    take_pictures(manuscript, module.pictures, choices.inputs, problems)
    opening = next((text for _, text in manuscript.lines if text.strip()), "#")
    if len(module.paths) > 1 and path.suffix.lower() in MARKDOWN and not opening.startswith("#"):
        # A site's page, or an Obsidian note, has its heading outside its text.
        manuscript.lines.insert(0, (1, f"## {manuscript.facts.get('title') or path.stem}"))
    lines = keyed(manuscript.lines, named)
    for line in named:
        module.account.guess("names for rooms that had none", Position(file, line))
    return list(take_monsters(lines, file, choices, problems, module.taken))


def _settle_cast(module: Module, choices: Choices, problems: Problems) -> None:
    marks = [each for part in module.parts for each in part.paragraphs if each.found]
    found = [each for mark in marks for each in mark.found]
    for record in (each.record for each in found):
        # A comma would part the name in a room's list.
        if (name := record.text("name")) and "," in name:
            record["name"] = Text(re.sub(r", *(.*)", r" (\1)", name), name.at)
    module.cast = sound_entries(found, choices, problems)
    _name_twins(module.cast)
    sound = {id(each.record) for each in module.cast}
    for mark in marks:
        # One that could not be imported leaves its words where it stood.
        if lost := next((each for each in mark.found if id(each.record) not in sound), None):
            mark.found = []
            if block := module.taken.get(id(lost)):
                words = [lost.record.text(key) for key in ("name", *TEXTS)]
                mark.text = "\n\n".join(filter(None, [*words, as_markdown(block.written)]))
    for each in module.cast:
        if (block := module.taken.get(id(each))) and block.spare:
            notes = [each.record.text("gm_notes"), f"In the module: {as_markdown(block.spare)}"]
            each.record["gm_notes"] = Text("\n\n".join(filter(None, notes)), each.record.at)


def _name_twins(cast: Sequence[Found]) -> None:
    """`2 Orcs (longsword)` reads better in a room than `2 Orcs 2`."""
    taken = {each.record.text("name") for each in cast}
    for record in (each.record for each in cast):
        stem, _, number = str(record["name"]).rpartition(" ")
        attacks = record.get("attacks")
        if (
            number.isdecimal()
            and stem in taken
            and isinstance(attacks, Items)
            and isinstance(attacks[0], Keys)
        ):
            name = Text(f"{stem} ({(attacks[0].text('name') or '').lower()})", record.at)
            if name not in taken and re.search(r"\([a-z ]+\)$", name):
                record["name"] = name
                taken.add(name)


def _find_fights(module: Module, choices: Choices) -> None:
    own = module.names("bestiary")
    # A page of prose with no stat blocks means the game's own goblins.
    names = Names(own or [str(each["name"]) for each in bundled_monsters(choices).values()])
    rooms = [part for part in module.parts if part.key]
    for room in rooms:
        for name in find_fight(room, names, is_last=room is rooms[-1] and len(rooms) > 1):
            module.account.guess(
                "from the prose who is in a room", room.at, f"{room.monsters[name]} {name} in {room.key}"
            )


def _link(module: Module) -> None:
    linker = Linker(module.parts, module.names("bestiary"), module.names("gear"), module.account.dropped)
    for part in module.parts:
        seen = set(part.monsters)
        for each in part.paragraphs:
            each.text = linker.linked(each.text, part, seen if each.kind in ("paragraph", "list") else None)
    for entry in module.cast:
        for key in TEXTS:
            if text := entry.record.text(key):
                linked = linker.linked(text, module.parts[0], None)
                entry.record[key] = Text(_without_references(linked) if key == "tagline" else linked, text.at)


def _without_references(text: str, but: Container[str] = ()) -> str:
    return REFERENCE.sub(lambda found: found[0] if found[1] in but else found[2] or found[1], text)


def write_module(
    module: Module, party: list[list[str]], folder: Path, choices: Choices, problems: Problems
) -> tuple[dict[Path, bytes], str]:
    """The files to save, and the account."""
    settings = {
        "format": FORMAT,
        "system": choices.system.name,
        "packet": {**module.cover, "level": module.level},
    }
    remark = "Imported from " + listed((Path(shown_name(path)).name for path in module.paths), "and")
    front_matter = yaml.safe_dump(settings, sort_keys=False, allow_unicode=True, width=writing.WIDTH)
    entries = entry_lines(module.cast, choices)
    entries["pregens"] = party
    texts = {
        ADVENTURE: adventure_text(front_matter, module.title, module.parts, module.corridors),
        CAST: writing.document([remark], {"system": choices.system.name}, entries),
    }
    adventure = _read_back(texts, folder, problems)
    if adventure:
        # A name that two things share cannot be referred to.
        texts = {name: _without_references(text, adventure.references) for name, text in texts.items()}
    files = {name: text.encode() for name, text in texts.items()} | module.pictures
    counts = len(module.names("bestiary")), len(module.names("gear")), len(module.pictures)
    return {folder / name: data for name, data in files.items()}, module.account.told(adventure, *counts)


def _read_back(texts: dict[str, str], folder: Path, problems: Problems) -> Adventure | None:
    """What would stop a build is a warning here: the GM can mend it in the files."""
    met, adventure = Problems(), None
    with met.gathering():
        adventure = load([], None, met, Inputs({str(folder / name): text for name, text in texts.items()}))
    problems.extend(replace(each, severity="warning") for each in met if each.severity == "error")
    return adventure
