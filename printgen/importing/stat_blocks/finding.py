"""Finds the monsters in a text. What looks like a stat block and cannot be read is a warning."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printgen.adventure.loading.syntax.nodes import Items, as_record
from printgen.games.game import Game
from printgen.games.old_school.stat_block import StatBlock
from printgen.importing.english.titles import cleaned, in_title_case
from printgen.importing.found import Choices, Found
from printgen.importing.stat_blocks.description import (
    abilities_end,
    card_room,
    paragraphs,
    title_line,
    worded,
)
from printgen.importing.stat_blocks.extents import Extent, find_extents
from printgen.importing.stat_blocks.fields import SPECIAL, read_fields
from printgen.importing.stat_blocks.labels import Labels
from printgen.importing.stat_blocks.naming import find_name, name_above
from printgen.importing.stat_blocks.varieties import column_names
from printgen.importing.text import Line, RunningText
from printgen.support.problems import Mistake, Position, Problems, capitalised, quoted

LONGEST_COMMENT = 600


def _stands_alone(page: RunningText, extent: Extent, lead: str, name: str) -> bool:
    """A block that is part of a sentence has no description and no abilities."""
    goes_on = re.match(r",? ?[a-z]", page.text[extent.end : extent.end + 3].partition("\n")[0])
    return not lead.strip(" |.") or (cleaned(lead).lower() == name.lower() and not goes_on)


def _describe(monster: Found, game: Game, special: str, description: list[str], abilities: list[str]) -> None:
    if special.lower() not in ("", "none", "nil", "-"):
        abilities = [capitalised(special), *abilities]
    attacks = monster.record.get("attacks")
    room = card_room(game, len(attacks) if isinstance(attacks, Items) else 0)
    monster.record.update(as_record(worded(description, abilities, room), monster.record.at))


class _Sighting(NamedTuple):
    """A stat block, and where it stands. Lines are places in the list that was read."""

    extent: Extent
    varieties: list[tuple[str, dict[str, str]]]  # each one's name and fields
    first: int
    title: int | None  # the line above that names it
    stands_alone: bool


def _sightings(page: RunningText, file: str, choices: Choices, problems: Problems) -> Iterator[_Sighting]:
    after = -1
    for extent in find_extents(page, Labels(choices.stat_lines)):
        first, bracket = page.line_at(extent.start), extent.labels[0].bracket
        floor = max(each for each in (-1, after, bracket[0] + 1 if bracket else -1) if each <= extent.start)
        columns = read_fields(page, extent, choices.stat_lines)
        at = Position(file, page.lines[first].number, 1)
        names = _names(page, extent.start, floor, len(columns), at, problems)
        lead = page.text[max(page.starts[first], floor) : extent.start][-LONGEST_COMMENT:]
        kind = names[0].partition(",")[0] if len(names) > 1 else names[0]
        title = None if lead.strip(" |") else title_line(page.lines, kind, first, page.line_at(after))
        varieties = list(zip(names, columns, strict=True))
        yield _Sighting(extent, varieties, first, title, _stands_alone(page, extent, lead, names[0]))
        after = max(after, extent.end)


def _limits(blocks: list[_Sighting], choices: Choices, end: int) -> list[int]:
    """Returns the line by which each block's abilities must end. Those may summon a monster in brackets."""
    limits = [end]
    for block in reversed(blocks[1:]):
        is_an_aside = not block.stands_alone and choices.stat_lines.is_in_its_terms(block.varieties[0][1])
        start = block.first if block.title is None else block.title
        limits.append(limits[-1] if is_an_aside else start)
    return limits[::-1]


def read_stat_blocks(lines: list[Line], file: str, choices: Choices, problems: Problems) -> Iterator[Found]:
    """Each monster, with the description above its block and the abilities below."""
    page = RunningText(lines)
    blocks = list(_sightings(page, file, choices, problems))
    limits = _limits(blocks, choices, len(lines))
    for (extent, varieties, first, title, stands_alone), limit in zip(blocks, limits, strict=False):
        last = page.line_at(max(extent.end - 1, extent.start))
        above = paragraphs(lines[title + 1 : first]) if title is not None and len(varieties) == 1 else []
        below = paragraphs(lines[last + 1 : abilities_end(lines, last, limit) + 1]) if stands_alone else []
        for name, fields in varieties:
            at = Position(file, lines[first].number, 1)
            if monster := _read(StatBlock(name, fields, choices.ac), at, choices, problems):
                monster.source = _source(page, extent)
                _describe(monster, choices.game, fields.get(SPECIAL, ""), above, below)
                yield monster


def _names(
    page: RunningText, start: int, after: int, count: int, at: Position, problems: Problems
) -> list[str]:
    line = page.line_at(start)
    floor = page.line_at(after) if after >= 0 else -1
    headers, header_line = column_names(page, line, floor, count) if count > 1 else ([], line)
    if headers:
        kind = name_above(page, header_line, floor)
        return [name if kind.lower().rstrip("s") in name.lower() else f"{kind}, {name}" for name in headers]
    name, guessed = find_name(page, start, after)
    name = in_title_case(name)
    if guessed or not name or count > 1:
        name = name or f"Monster at line {at.line}"
        what = f"the names of this block's {count} columns are" if count > 1 else "this block's name is"
        problems.warning(
            at, "import-name", f"{what} not clear, so {quoted(name)} was used", "change it if need be"
        )
    return [name] if count == 1 else [f"{name} {number + 1}" for number in range(count)]


def _source(page: RunningText, extent: Extent) -> str:
    lines = page.lines[page.line_at(extent.start) : page.line_at(max(extent.end - 1, extent.start)) + 1][:40]
    if any(len(line.raw) > LONGEST_COMMENT for line in lines):
        return page.text[extent.start : extent.end][:LONGEST_COMMENT]
    return " ".join(line.raw.lstrip("> ").partition("\n")[0] for line in lines)[:LONGEST_COMMENT]


def _read(block: StatBlock, at: Position, choices: Choices, problems: Problems) -> Found | None:
    try:
        fields = choices.stat_lines.read_monster(block)
    except Mistake as mistake:
        # A missing option would spoil every block alike; any other fault spoils only its own.
        if mistake.code == "ac-scale":
            problems.error(at, mistake.code, f"{quoted(block.name)}: {mistake.cause}", mistake.mend)
        else:
            problems.warning(
                at, "not-imported", f"{quoted(block.name)} was not imported: {mistake.cause}", mistake.mend
            )
        return None
    for guess in block.guesses:
        problems.warning(at, "import-guess", f"{quoted(block.name)}: {guess.cause}", guess.mend)
    return Found("bestiary", as_record({"name": block.name, **fields}, at), scale=block.scale_used)
