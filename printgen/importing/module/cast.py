"""Takes the monsters and the described items out of a module's text, and leaves a mark where each stood."""

import re
from collections.abc import Iterator
from dataclasses import replace

from printgen.adventure.loading.syntax.labels import ROOM
from printgen.adventure.loading.syntax.nodes import Text, as_record
from printgen.importing.found import Choices, Found
from printgen.importing.module.parts import Paragraph, Topic, read_paragraphs, unquoted
from printgen.importing.readers.manuscript import HEADING, Lines
from printgen.importing.readers.sources import take_tables
from printgen.importing.spreadsheets.headers import Headers
from printgen.importing.spreadsheets.rows import read_sheet
from printgen.importing.stat_blocks.description import paragraphs, worded
from printgen.importing.stat_blocks.finding import Sighting, describe, sightings
from printgen.importing.stat_blocks.naming import in_title_case
from printgen.importing.text import Line, read_line
from printgen.support.problems import Position, Problems
from printgen.support.prose.markdown import escaped, plain_words

_ITEMS = re.compile(
    r"(?i)(?:appendix \w+\W+)?(?:(?:new|magic|magical|special) )*(?:items|artifacts|artefacts|relics)"
)
_NAMED = re.compile(
    r"(?s)\s*((?:!\[.*?\)\s*)*)(?:[-*] )?(?:\*\*([^*\n]{2,60})\*\*[.:]?|#+ ([^\n]{2,60}))\s*(\S.*)"
)
_MAGIC = re.compile(
    r"(?i)\+\d|\b(?:wand|staff|rod|ring|potion|scroll|amulet|cloak|boots|sword|dagger|axe) of\b"
)
_WORN = re.compile(r"(?i)\b(?:wearer|wielder|bearer|worn|wielded|charges?|once (?:a|per) day)\b")
# *mace of hate +1* (it babbles when it is put away)
_IN_PASSING = re.compile(r"(\*{1,3})([^*\n]{3,50})\1:? \(([^()]{25,600})\)")


def _groups(seen: list[Sighting]) -> Iterator[list[Sighting]]:
    """Stat blocks that share a line stay or go together."""
    group: list[Sighting] = []
    for each in seen:
        if group and each.first > group[-1].end:
            yield group
            group = []
        group.append(each)
    yield from [group] if group else []


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))


def _can_go(group: list[Sighting], lines: list[Line]) -> bool:
    """Only if every word on its lines is kept somewhere else."""
    names = [str(found.record["name"]) for each in group for found in each.found]
    kept = " ".join([*names, *(each.written for each in group), group[-1].tail, "name stats"])
    there = " ".join(line.text for line in lines[group[0].first : group[-1].last + 1])
    return all(each.found and each.stands_alone for each in group) and _words(there) <= _words(kept)


def _take_out(group: list[Sighting], lines: list[Line]) -> tuple[int, int]:
    """Gives the monsters the words round them. Returns the lines that are no longer needed."""
    first, last = group[0], group[-1]
    start, end, above = first.first, last.end + 1, []
    if first.title is not None and len(first.found) == 1:
        heading = HEADING.match(lines[first.title].raw)
        below = next((line.raw for line in lines[end : end + 4] if line.raw), "#")
        # A heading stays if it is a room's, or has more text under it.
        if not heading or (below.startswith("#") and not ROOM.fullmatch(heading[2])):
            start, above = first.title, paragraphs(lines[first.title + 1 : first.first])
    abilities = [escaped(last.tail)] * bool(last.tail) + paragraphs(lines[last.last + 1 : end])
    for each in group:
        describe(each, above if each is first else [], abilities if each is last else [])
    while (
        start
        and lines[start].raw.startswith(">")
        and re.fullmatch(r">\s*(?:\[![\w-]+\])?", lines[start - 1].raw)
    ):
        start -= 1
    return start, end


def take_monsters(
    typed: Lines, file: str, choices: Choices, problems: Problems, taken: dict[int, Sighting]
) -> Iterator[Paragraph]:
    """All the file's paragraphs. `taken` gains each stat block that was taken out, by its monsters' ids."""
    lines = [read_line(number, text) for number, text in typed]
    rows = [line for line in lines if line.text or "|" not in line.raw]
    for table in list(take_tables(rows, file, Headers(choices), problems)):
        yield Paragraph(
            "listed", "", table.at(table.rows[0][0]), found=list(read_sheet(table, choices, problems))
        )
    done = 0
    for group in _groups(sightings(lines, file, choices, problems)):
        if goes := _can_go(group, lines):
            start, end = _take_out(group, lines)
        else:
            describe(group[-1], [], paragraphs(lines[group[-1].last + 1 : group[-1].end + 1]))
            after = range(group[-1].last + 1, len(lines))
            start = end = next((index for index in after if not lines[index].raw), len(lines))
        yield from read_paragraphs(typed[done:start], file)
        done = max(done, end)
        for each in (each for each in group if each.found):
            taken.update({id(found): each for found in each.found if goes})
            kind = "stat block" if each.stands_alone else "listed"
            yield Paragraph(kind, "", Position(file, lines[each.first].number, 1), 0, each.found, each.count)
    yield from read_paragraphs(typed[done:], file)


def _item(name: str, description: str, at: Position) -> Paragraph:
    texts = worded([], [each.strip() for each in description.split("\n\n") if each.strip()])
    # Only gear with notes gets a card, so one long paragraph gives it its first sentences.
    opening = re.match(r"(?s)[^!|].{0,300}?[.!?](?=\s)", texts.get("gm_notes", ""))
    notes = texts.get("trick") or (
        opening[0] if opening and opening[0].count("*") % 2 == 0 else "Ask the GM."
    )
    name = plain_words(name).strip(" .:")
    record = as_record({"name": in_title_case(name[:1].upper() + name[1:]), "notes": notes}, at)
    if "gm_notes" in texts:
        record["gm_notes"] = Text(texts["gm_notes"], at)
    return Paragraph("item", "", at, found=[Found("gear", record)])


def _with_items(part: Topic, *, lists_items: bool) -> Iterator[Paragraph]:
    for each in part.paragraphs:
        is_list = each.kind == "list" and lists_items
        for text in re.split(r"\n+(?=[-*] )", each.text) if is_list else [each.text]:
            named = _NAMED.fullmatch(unquoted(text))
            name = (named[2] or named[3]) if named else ""
            is_boxed = each.kind == "item" or (each.kind == "quote" and _MAGIC.search(name))
            if named and re.search(r"\w", name) and (is_boxed or lists_items):
                yield _item(name, f"{named[4].lstrip('-–— ')}\n\n{named[1]}", each.at)
                continue
            yield replace(each, text=text, kind="paragraph" if each.kind == "item" else each.kind)
            for found in _IN_PASSING.finditer(text):
                if _MAGIC.search(found[2]) or (found[2][0].isupper() and _WORN.search(found[3])):
                    item = _item(found[2], f"{found[3][:1].upper()}{found[3][1:].rstrip('.')}.", each.at)
                    yield replace(item, kind="listed")


def take_items(parts: list[Topic]) -> list[Topic]:
    """From boxes that are marked as items, from a section of items, and from a magic item's brackets."""
    kept: list[Topic] = []
    section = None
    for part in parts:
        section = section if section and not part.key and part.level > section.level else None
        text = "\n\n".join(each.text for each in part.paragraphs)
        if (
            section
            and text
            and re.search(r"\w", part.title)
            and not any(each.found for each in part.paragraphs)
        ):
            section.paragraphs.append(_item(part.title, text, part.at))
            continue
        lists_items = not part.key and bool(_ITEMS.fullmatch(part.title))
        section = part if lists_items else section
        part.paragraphs = list(_with_items(part, lists_items=lists_items))
        kept.append(part)
    return kept
