"""Finds the monsters in a text. What looks like a stat block and cannot be read is a warning."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from printgen.adventure.loading.syntax.nodes import Items, as_record
from printgen.games.old_school.stat_block import StatBlock
from printgen.importing.found import Choices, Found
from printgen.importing.stat_blocks.description import (
    CARD_LETTERS,
    abilities_end,
    paragraphs,
    title_line,
    worded,
)
from printgen.importing.stat_blocks.extents import Extent, find_extents
from printgen.importing.stat_blocks.fields import SPECIAL, as_typed, read_fields, spare_fields
from printgen.importing.stat_blocks.labels import Labels
from printgen.importing.stat_blocks.naming import cleaned, count_before, find_name, in_title_case, name_above
from printgen.importing.stat_blocks.varieties import column_names
from printgen.importing.text import Line, RunningText
from printgen.support.problems import Mistake, Position, Problems, quoted

LONGEST_COMMENT = 600


@dataclass
class Sighting:
    """A stat block, and where it stands. Lines are places in the list that was read."""

    found: list[Found]  # one for each variety
    first: int
    last: int  # of its numbers
    end: int  # the last line of its abilities
    title: int | None  # the line above that names it
    stands_alone: bool  # false if it is part of a sentence, which must then stay
    count: str  # how many there are, if the block says
    tail: str  # the rest of its last line
    written: str  # its fields as the source has them
    spare: str  # those of them that the game has no use for
    special: str  # its field of abilities


def sightings(lines: list[Line], file: str, choices: Choices, problems: Problems) -> list[Sighting]:
    page, seen, after = RunningText(lines), [], -1
    extents = find_extents(page, Labels(choices.stat_lines))
    for extent, following in zip(extents, [*extents[1:], None], strict=False):
        first, last = page.line_at(extent.start), page.line_at(max(extent.end - 1, extent.start))
        bracket, at = extent.labels[0].bracket, Position(file, lines[first].number, 1)
        floor = max(
            after if after <= extent.start else -1,
            bracket[0] if bracket and bracket[0] < extent.start else -1,
        )
        varieties, found = read_fields(page, extent, choices.stat_lines), []
        names = _names(page, extent.start, floor, len(varieties), at, problems)
        for name, variety in zip(names, varieties, strict=True):
            if monster := _read(StatBlock(name, variety, choices.ac), at, choices, problems):
                monster.source = _source(page, extent)
                found.append(monster)
        lead = page.text[max(page.starts[first], floor, extent.start - 300) : extent.start]
        alone = (
            not lead.strip(" |.")
            or (cleaned(lead).lower() == names[0].lower() and not bracket)
            or _is_title(lead, page, extent, names[0])
        )
        shares_line = following is not None and page.line_at(following.start) == last
        tail = "" if shares_line else page.text[extent.end : page.end_of(last)].strip(" .,;|")
        title = (
            None
            if lead.strip(" |")
            else title_line(
                lines,
                names[0].partition(",")[0] if len(names) > 1 else names[0],
                first,
                page.line_at(after) if after >= 0 else -1,
            )
        )
        seen.append(
            Sighting(
                found,
                first,
                last,
                last,
                title,
                alone,
                count_before(lead, names[0]),
                tail,
                "; ".join(text for _, text in as_typed(page, extent)),
                spare_fields(page, extent, choices.stat_lines),
                varieties[0].get(SPECIAL, ""),
            )
        )
        describe(seen[-1], [], [])
        after = max(after, extent.end)
    for sighting, below in zip(seen, [*seen[1:], None], strict=False):
        limit = len(lines)
        if below is not None:
            limit = below.first if below.title is None else below.title
        sighting.end = abilities_end(lines, sighting.last, limit) if sighting.stands_alone else sighting.last
    return seen


def _is_title(lead: str, page: RunningText, extent: Extent, name: str) -> bool:
    """`Goblins (AC 6, HD 1)`, with no sentence going on after the bracket."""
    rest = page.text[extent.end : extent.end + 3].partition("\n")[0]
    return cleaned(lead).lower() == name.lower() and not re.match(r",? ?[a-z]", rest)


def describe(sighting: Sighting, description: list[str], abilities: list[str]) -> None:
    """Gives its monsters the words that were round it."""
    if sighting.special.lower() not in ("", "none", "nil", "-"):
        abilities = [sighting.special[0].upper() + sighting.special[1:], *abilities]
    for monster in sighting.found:
        record = monster.record
        attacks = record.get("attacks")
        room = CARD_LETTERS - 45 * (len(attacks) if isinstance(attacks, Items) else 0)
        record.update(as_record(worded(description, abilities, room), record.at))


def read_stat_blocks(lines: list[Line], file: str, choices: Choices, problems: Problems) -> Iterator[Found]:
    for each in sightings(lines, file, choices, problems):
        if each.stands_alone:
            above = [] if each.title is None else paragraphs(lines[each.title + 1 : each.first])
            describe(
                each, above if len(each.found) == 1 else [], paragraphs(lines[each.last + 1 : each.end + 1])
            )
        yield from each.found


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
    for _, cause, mend in block.warnings:
        problems.warning(at, "import-guess", f"{quoted(block.name)}: {cause}", mend)
    return Found("bestiary", as_record({"name": block.name, **fields}, at), scale=block.scale_used)
