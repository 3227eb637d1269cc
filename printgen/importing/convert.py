"""Turns stat blocks and spreadsheets into tidy YAML, and reads it back as `check` would."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from printgen.adventure.loading.entries.classics import Classics
from printgen.adventure.loading.entries.reader import Reader, keys_of
from printgen.adventure.loading.game.content import GameContent
from printgen.adventure.loading.load import load_nodes
from printgen.adventure.loading.syntax import writing
from printgen.adventure.loading.syntax.nodes import Items, Keys, Null, Text
from printgen.games.legality import waivers
from printgen.importing.found import SHEET_MARK, Choices, Found
from printgen.importing.readers.sources import read_source
from printgen.importing.spreadsheets.headers import game_keys, list_keys, model_of
from printgen.importing.spreadsheets.rows import read_sheet
from printgen.importing.stat_blocks.finding import read_stat_blocks
from printgen.model.fields import Typed
from printgen.model.names import gear_key, name_key, split_list
from printgen.support.files.reading import shown_name
from printgen.support.mends import Mend
from printgen.support.problems import NOWHERE, Mistake, Position, Problem, Problems, counted, listed, quoted

_NOUNS = {"bestiary": ("monster", "monsters"), "pregens": ("pregen", "pregens"), "gear": ("item", "items")}


def convert(paths: Sequence[Path], folder: Path, choices: Choices, problems: Problems) -> tuple[str, str]:
    """The YAML for a file in that folder, and a line that says what was read."""
    met = Problems()
    found: list[Found] = []
    for path in paths:
        before = len(found), len(list(met))
        found += _read(path, choices, met)
        if len(paths) > 1 and before == (len(found), len(list(met))):
            at = Position(shown_name(path), 1, 1)
            met.warning(
                at, "not-imported", "this file has nothing to import", "check that it is the right one"
            )
    entries = sound_entries(found, choices, met)
    if not entries and not met.failed:
        example = quoted(choices.stat_lines.example)
        mend = f"stat blocks look like {example}, and tables need a row of headers"
        met.error(Position(shown_name(paths[0]), 1, 1), "nothing-found", "nothing could be imported", mend)
    problems.extend(map(with_cell, met))
    problems.stop_on_error()
    sections = entry_lines(entries, choices)
    remark = "Imported from " + listed((Path(shown_name(path)).name for path in paths), "and")
    text = writing.document([remark], {"system": choices.game.system_in(folder)}, sections)
    return text, _summary(found, entries)


def sound_entries(found: Sequence[Found], choices: Choices, problems: Problems) -> list[Found]:
    """Gives each entry once, under a name of its own. A repeat is given the record of the first."""
    entries = _distinct(found)
    _clear_inherited(entries, choices)
    return _checked(entries, choices, problems)


def entry_lines(entries: Sequence[Found], choices: Choices) -> dict[str, list[list[str]]]:
    """Each entry's lines of YAML, by section."""
    return {
        section: [
            writing.entry_lines(plain_fields(each, choices), each.source)
            for each in entries
            if each.section == section
        ]
        for section in _NOUNS
    }


def _read(path: Path, choices: Choices, problems: Problems) -> Iterator[Found]:
    try:
        sheets, lines = read_source(path, choices, problems)
    except Mistake as mistake:
        problems.mistake(Position(shown_name(path)), mistake)
        return
    found = [each for sheet in sheets for each in read_sheet(sheet, choices, problems)]
    found += read_stat_blocks(lines, shown_name(path), choices, problems)
    if lines:
        found.sort(key=lambda each: each.record.at.line or 0)
    yield from found


def _distinct(found: Sequence[Found]) -> list[Found]:
    """Exact repeats merge. Different entries of one name are numbered."""

    def identity(each: Found, name: str) -> tuple[str, str]:
        return each.section, gear_key(name) if each.section == "gear" else name_key(name)

    entries, seen = [], dict[Any, Found]()
    taken = {identity(each, each.record.text("name") or "") for each in found}
    uses: Counter[tuple[str, str]] = Counter()
    for each in found:
        name = each.record.text("name")
        if name:
            own = identity(each, name)
            facts = frozenset(
                (key, repr(value))
                for key, value in each.record.items()
                if key != "name" and not isinstance(value, Null)
            )
            if (twin := seen.setdefault((own, facts), each)) is not each:
                each.record = twin.record
                continue
            uses[own] += 1
            if uses[own] > 1:
                while identity(each, f"{name} {uses[own]}") in taken:
                    uses[own] += 1
                each.record["name"] = Text(f"{name} {uses[own]}", name.at)
        entries.append(each)
    return entries


def bundled_names(choices: Choices) -> list[str]:
    """Of the classics, and the game's own monsters."""
    records = [*Classics(choices.game).values(), *bundled_monsters(choices).values()]
    return [str(record["name"]) for record in records]


def bundled_monsters(choices: Choices) -> dict[str, Keys]:
    """The game's own monsters as they are typed, by the key of each name."""
    bundled = GameContent(Reader(Problems(), {}), choices.game).bestiary()
    return {name_key(each.text("name") or ""): each for each in bundled if isinstance(each, Keys)}


def _clear_inherited(entries: Sequence[Found], choices: Choices) -> None:
    """A module's Ghoul gets our icon and words, but none of our numbers: what it lacks is written as null."""
    by_name = bundled_monsters(choices)
    stats = game_keys(choices.game.monster)
    for each in entries:
        if each.section != "bestiary":
            continue
        record = each.record
        namesake = by_name.get(name_key(record.text("name") or ""), Keys(NOWHERE))
        has_own = any(record.text(key) for key in stats) and "based_on" not in record
        for key in stats:
            if not record.text(key) and not isinstance(record.get(key), Items):
                record.pop(key, None)
                if key in namesake and has_own:
                    record[key] = Null(record.at)


def _checked(entries: list[Found], choices: Choices, problems: Problems) -> list[Found]:
    """Loads them as content. A stat block with an impossible number is dropped, with a warning."""
    document = Keys(NOWHERE, system=Text(choices.game.system_in(Path()), NOWHERE))
    for each in entries:
        section = document.setdefault(each.section, Items(NOWHERE))
        assert isinstance(section, Items)
        section.append(each.record)
    met, spoilt = Problems(), set()
    with met.gathering():
        load_nodes(document, met)
    for problem in met:
        at = Position(problem.file, problem.line, problem.column)
        if problem.code == "missing-glyph":
            cause, _ = problem.cause_and_mend()
            font = "load a font that has it through `packet.css`"
            or_else = font if choices.any_script else f"pass --any-script and {font}"
            mend = Mend("take it out", in_a_terminal=f"take it out, or {or_else}")
            problems.add("warning" if choices.any_script else "error", at, problem.code, cause, mend)
        elif problem.code in waivers(choices.game):
            problems.extend([replace(problem, severity="warning")])
        elif problem.severity == "error" and problem.file:
            spoilt.add((at.file, at.line))
            names = (each.record.text("name") for each in entries if each.record.at[:2] == at[:2])
            block = f"{quoted(name)} was" if (name := next(names, None)) else "the block here was"
            what = "this row was skipped" if SHEET_MARK in problem.file else f"{block} not imported"
            message = f"{what}: {problem.message}"
            problems.extend([replace(problem, severity="warning", code="not-imported", message=message)])
        elif problem.code != "reference":
            problems.extend([problem])
    return [each for each in entries if each.record.at[:2] not in spoilt]


def _plain_item(item: Keys) -> dict[str, int | str]:
    texts = {key: str(value) for key, value in item.items()}
    return {key: int(text) if text.isdecimal() and key != "name" else text for key, text in texts.items()}


def plain_fields(entry: Found, choices: Choices) -> dict[str, Any]:
    """Puts an entry's fields in the model's order, with numbers as numbers and lists as lists."""
    model = model_of(entry.section, choices)
    own = game_keys(model)
    order = sorted(keys_of(model), key=lambda key: (key not in ("name", "class"), key not in own))
    fields: dict[str, Any] = {}
    for key in order:
        if key not in entry.record:
            continue
        node, info = entry.record[key], model.model_fields.get(key)
        readers = [mark for mark in (info.metadata if info else ()) if isinstance(mark, Typed)]
        if isinstance(node, Items):
            fields[key] = [_plain_item(item) for item in node if isinstance(item, Keys)]
        elif not isinstance(node, Text):
            fields[key] = None
        elif key in list_keys(model):
            fields[key] = split_list(node)
        else:
            value = readers[0].read(node) if readers else node
            fields[key] = value if isinstance(value, int) else str(value)
    return fields


def with_cell(problem: Problem) -> Problem:
    """Words a spreadsheet's problem by its sheet, row and column. Any other is left alone."""
    file, is_cell, sheet = (problem.file or "").partition(SHEET_MARK)
    if not is_cell:
        return problem
    letters, column = "", problem.column or 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = ascii_uppercase[letter] + letters
    place = f"row {problem.line}, column {letters}"
    if sheet:
        place = f"sheet {quoted(sheet)}, {place}"
    return replace(problem, file=file, message=f"{place}: {problem.message.replace(SHEET_MARK, ' ')}")


def _summary(found: Sequence[Found], entries: Sequence[Found]) -> str:
    counts = Counter(each.section for each in entries)
    kinds = [counted(counts[key], *nouns) for key, nouns in _NOUNS.items() if counts[key]]
    summary = f"Read {listed(kinds, 'and')}"
    if len(found) > len(entries):
        summary += f" from {len(found)} entries"
    scales = sorted({each.scale for each in entries} - {""})
    return summary + (f", with armour class on the {listed(scales, 'and')} scale." if scales else ".")
