"""Turns a module into an adventure's files. What is written has been read back as `check` would."""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.documents import ADVENTURE, CAST
from printgen.adventure.loading.load import load
from printgen.adventure.loading.syntax import writing
from printgen.importing.convert import with_cell
from printgen.importing.found import Choices
from printgen.importing.module.entries import item_entries, monster_entries
from printgen.importing.module.keeping import KEPT_FILE, keep_pages, the_pdf
from printgen.importing.module.level import level_doubt, level_for
from printgen.importing.module.module import Module
from printgen.importing.module.one_page_dungeon import read_dungeon
from printgen.importing.module.own import own_files
from printgen.importing.module.steps import read_module
from printgen.importing.module.writing import adventure_text
from printgen.importing.readers.reading import volumes_of
from printgen.model.creatures import Pregen
from printgen.model.parts import LESS_PAPER
from printgen.support.files.reading import MARKDOWN, YAML, Inputs, shown_name
from printgen.support.files.text_files import text_of
from printgen.support.mends import Mend
from printgen.support.problems import Position, Problem, Problems, listed
from printgen.support.prose.fences import outside_fences

_REFERENCE = re.compile(r"(?<!\\)\[\[([^\[\]|]+?)(?:\\?\|([^\[\]]+))?\]\]")
# From their level and the packet's, to the lines of each pregen's entry.
RollParty = Callable[[int, int], list[list[str]]]


def _without_references(text: str, but: Container[str]) -> str:
    def kept(found: re.Match[str]) -> str:
        return found[0] if found[1] in but else found[2] or found[1]

    return outside_fences(lambda words: _REFERENCE.sub(kept, words), text)


def _read_back(
    texts: dict[str, str], folder: Path, choices: Choices, pictures: dict[str, bytes]
) -> tuple[Adventure | None, list[Problem]]:
    met, adventure = Problems(), None
    unsaved = {folder / name: data for name, data in pictures.items() if name not in texts}
    inputs = Inputs({str(folder / name): text for name, text in texts.items()}, unsaved=unsaved)
    with met.gathering():
        adventure = load([], choices.game.system_in(Path()), met, inputs)
    return adventure, list(met)


def _warn_of_errors(found: Sequence[Problem], problems: Problems) -> None:
    """What would stop a build is a warning here: the GM can mend it in the files."""
    problems.extend(replace(each, severity="warning") for each in found if each.severity == "error")


def _texts(module: Module, party: list[list[str]], folder: Path, choices: Choices) -> dict[str, str]:
    system = {"system": choices.game.system_in(folder)}
    packet = {**module.cover, "level": module.level} if choices.game.levels else module.cover
    settings = yaml.safe_dump({"packet": packet}, sort_keys=False, allow_unicode=True, width=writing.WIDTH)
    front_matter = (
        writing.document([], system, {}) + (settings if packet else "packet:\n") + f"{LESS_PAPER}\n"
    )
    remark = "Imported from " + listed((Path(shown_name(path)).name for path in module.paths), "and")
    entries = {
        "bestiary": monster_entries(module.cast, choices),
        "pregens": party,
        "gear": item_entries(module.items),
    }
    return {
        ADVENTURE: adventure_text(front_matter, module.title, module.doubts, module.topics, module.corridors),
        CAST: writing.document([remark], system, entries),
    }


def _level_by_its_fights(module: Module, roll_party: RollParty, folder: Path, choices: Choices) -> int | None:
    """Each level is tried with the very party that would be rolled for it."""
    if not (choices.game.rules.fight and any(room.monsters for room in module.rooms)):
        return None

    def party_of(level: int) -> Sequence[Pregen]:
        settings = {"system": choices.game.system_in(folder), "packet": {"level": level}}
        text = writing.document([], settings, {"pregens": roll_party(level, level)})
        party, _ = _read_back({CAST: text}, folder, choices, {})
        return party.pregens if party else ()

    adventure, _ = _read_back(_texts(module, [], folder, choices), folder, choices, module.album.files)
    return level_for(adventure, party_of) if adventure else None


def _chosen_level(module: Module, roll_party: RollParty, folder: Path, choices: Choices) -> int:
    """The module's own, as near as the game allows. If it states none, the choice is a doubt."""
    is_stated = module.level is not None
    allowed = choices.game.levels.allowed if choices.game.levels else range(1, 100)
    module.level = level = min(max(module.level or 1, allowed[0]), allowed[-1])
    if is_stated or not choices.game.levels:
        return level
    fitted = _level_by_its_fights(module, roll_party, folder, choices)
    if fitted is not None:
        level = fitted
    module.doubts.append(level_doubt(level, is_by_its_fights=fitted is not None))
    return level


def _write(
    module: Module, party: list[list[str]], folder: Path, choices: Choices, problems: Problems
) -> tuple[dict[str, bytes], list[str | Mend]]:
    texts = _texts(module, party, folder, choices)
    adventure, found = _read_back(texts, folder, choices, module.album.files)
    _warn_of_errors(found, problems)
    if adventure:
        # A name that two things share cannot be referred to.
        texts[ADVENTURE] = _without_references(texts[ADVENTURE], adventure.references)
    files = {name: text.encode() for name, text in texts.items()} | module.album.files
    pictures = len(module.album.files.keys() - {KEPT_FILE})
    return files, module.account.told(adventure, pictures, is_a_pdf=bool(module.lines))


def _copy(
    files: dict[str, bytes],
    roll_party: RollParty,
    level: int | None,
    folder: Path,
    choices: Choices,
    problems: Problems,
) -> str:
    """Adds a party to `files`, if the adventure has none."""
    texts = {
        name: text_of(data, errors="replace")
        for name, data in files.items()
        if name.endswith((*MARKDOWN, *YAML))
    }
    adventure, found = _read_back(texts, folder, choices, files)
    _warn_of_errors(found, problems)
    if adventure and not adventure.pregens:
        entries = {"pregens": roll_party(level or adventure.packet.level, adventure.packet.level)}
        party = writing.document([], {"system": choices.game.system_in(folder)}, entries)
        files["party.yaml" if CAST in files else CAST] = party.encode()
    return "This was written for printgen, so it was copied as it is."


def convert_module(
    paths: Sequence[Path],
    level: int | None,
    roll_party: RollParty,
    folder: Path,
    choices: Choices,
    problems: Problems,
) -> tuple[dict[Path, bytes], list[str | Mend]]:
    """Returns the files to save, and the lines of an account of them."""
    module, met, pdf = Module(paths), Problems(), b""
    if len(paths) == 1 and paths[0].suffix.lower() == ".json" and not choices.keep_pages:
        file = shown_name(paths[0])
        with met.catching(Position(file)):
            title, module.topics, module.corridors = read_dungeon(choices.inputs.read(paths[0]), file)
            module.title, module.level = title or paths[0].stem, 1
    elif volumes := volumes_of(paths, choices, met):
        if choices.keep_pages:
            pdf = the_pdf(volumes, met)
        elif files := own_files(volumes, folder, choices):
            copied = _copy(files, roll_party, level, folder, choices, problems)
            return {folder / name: data for name, data in files.items()}, [copied]
        if not (choices.keep_pages and met.failed):
            read_module(module, volumes, choices, met)
    problems.extend(module.account.placed(with_cell(each)) for each in met)
    problems.stop_on_error()
    if level is None:
        level = _chosen_level(module, roll_party, folder, choices)
    module.level = level
    if pdf:
        keep_pages(module, pdf)
    files, account = _write(module, roll_party(level, level), folder, choices, problems)
    return {folder / name: data for name, data in files.items()}, account
