"""Lists in disguise: those run into a paragraph, rooms set as a table, and roll tables set as lists."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from printgen.importing.english.vocabulary import DIE, WANDERING
from printgen.importing.module.rooms.keys import KEY, ordinals_of
from printgen.importing.module.rooms.teaching import as_compared
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.styled import Face, Styled
from printgen.model.dice import Dice
from printgen.support.problems import Mistake

_ROLL = r"(\d{1,3})(?:(?: ?[-–] ?|(?:,\d{1,2})*,)(\d{1,3}))?"
_RUN_IN_ROLL = re.compile(rf"(?:^|(?<=[.;:,!?)] )|(?<=\| ))\(?{_ROLL}(?:[.):]| =) (?=\S)")
_USUAL_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "2d4", "2d6", "3d6")  # for wanderers, if none is named
_RUN_IN_ROOM = re.compile(rf"(?:^|(?<=[.;:!?)] ))({KEY})[.)] [A-Z][^.:;]{{1,30}}:")
_ROW = re.compile(rf"[(\[]?{_ROLL}(?:[.:)\]]+| ?[=–—-](?= ))?\s+")
_DIES_HEADER = re.compile(r"(?i)(?:(?:roll|die) )?\(?(\d{0,2}d(?:\d{1,4}|%)(?:[+-]\d+)?)\)?(?: roll)?")
_NAMES_HEADER = re.compile(r"(?i)name|room|area|location|place|title|")
_ROOMS_HEADER = re.compile(r"(?i)room|area|location|key|hex|#|no\.?|room ?(?:#|no\.?|number)")


def _lettered(text: str) -> list[re.Match[str]]:
    letters = list(re.finditer(r"(?:^|(?<=[.;:!?] ))\(?([A-Z])[.)] ", text))
    return letters if len(letters) > 2 and letters[0][1] == "A" else []


def _rising(paragraph: Paragraph) -> list[int]:
    """Returns where each item of a list starts, if the paragraph has one run into it."""
    starts, due = list[int](), None
    for found in _RUN_IN_ROLL.finditer(paragraph.text):
        if int(found[1]) == due or (due is None and int(found[1]) in (1, 2)):
            starts.append(found.start())
            due = int(found[2] or found[1]) + 1
    if len(starts) > 2 and (not starts[0] or paragraph.text[: starts[0]].rstrip().endswith(":")):
        return starts
    rooms = list(_RUN_IN_ROOM.finditer(paragraph.text)) or _lettered(paragraph.text)
    places = [ordinals_of(found[1]) for found in rooms]
    count_up = all(
        any(b.series == a.series and b.follows(a) for a in earlier for b in later)
        for earlier, later in pairwise(places)
    )
    return [found.start() for found in rooms] if len(rooms) > 1 and count_up else []


def _is_a_key(table: Paragraph) -> bool:
    header, *rows = table.rows
    has_keys = len(rows) > 1 and all(re.fullmatch(rf"{KEY}(?:[.):].{{0,40}})?", row[0].text) for row in rows)
    is_described = any(len(cell) > 40 for row in rows for cell in row)
    return has_keys and (is_described or header[0].text.lower().startswith(("room", "area", "location")))


def _rooms_of_a_table(table: Paragraph) -> Iterator[Paragraph]:
    header, *rows = table.rows
    if re.fullmatch(r"\d+\.?", header[0].text):
        header, rows = [Styled()] * len(header), table.rows
    for key, *cells in rows:
        has_a_name = len(cells) > 1 and _NAMES_HEADER.fullmatch(header[1].text)
        name = cells.pop(0) if has_a_name else Styled()
        lead = Styled.of(f"{key.text.rstrip('.')}. {name.text}".rstrip(" .") + ".", Face(bold=True))
        labelled = [
            Styled.joined([Styled.of(f"{label.text}:"), cell], " ") if place and cell and label else cell
            for place, (label, cell) in enumerate(zip(header[-len(cells) :], cells, strict=True))
        ]
        yield Paragraph("text", Styled.joined([lead, *labelled], " "), table.at)


def _is_only_a_layout(cells: Sequence[Styled]) -> bool:
    """Whether a table only sets keyed rooms side by side."""
    keyed = [
        cell for cell in cells if len(cell) > 20 and re.match(rf"(?i:room |area )?{KEY}[.):] ", cell.text)
    ]
    return len(keyed) > 1 and len(keyed) > len(cells) / 2


def _out_of_a_table(table: Paragraph, examples: Sequence[str]) -> Iterable[Paragraph]:
    cells = [cell for row in table.rows for cell in row if cell]
    rows = [
        as_compared(" ".join(cell.text for cell in row[start:])) for row in table.rows for start in (0, 1)
    ]
    if _is_only_a_layout(cells):
        return (Paragraph("text", cell, table.at) for cell in cells)
    if _ROOMS_HEADER.fullmatch(table.rows[0][0].text) and _is_a_key(table):
        return _rooms_of_a_table(table)
    is_taught = any(row.startswith(as_compared(example)) for row in rows for example in examples)
    return _rooms_of_a_table(table) if is_taught else [table]


def unfolded(paragraphs: Sequence[Paragraph], examples: Sequence[str] = ()) -> Iterator[Paragraph]:
    """Gives each item of a list, and each room of a table, a paragraph of its own."""
    for paragraph in paragraphs:
        if paragraph.kind == "table":
            yield from _out_of_a_table(paragraph, examples)
        elif paragraph.kind in ("text", "bullet") and (starts := _rising(paragraph)):
            if starts[0]:
                yield replace(paragraph, words=paragraph.words[: starts[0]].stripped())
            for start, end in pairwise([*starts, len(paragraph.words)]):
                words = paragraph.words[start:end].stripped(" ;,|")
                yield replace(paragraph, kind="text", words=words, is_tight=True)
        else:
            yield paragraph


def rolls(die: str, rows: Sequence[Sequence[Styled]]) -> bool:
    """Whether the first cells cover each of the die's results once."""
    spans = [re.fullmatch(r"(\d{1,3})(?:[-–](\d{1,3}))?", row[0].text) for row in rows]
    try:
        results = Dice.read(die.lower()).results
    except Mistake:
        return False
    covered = []
    for span in filter(None, spans):
        low, high = (100 if end == "00" else int(end) for end in (span[1], span[2] or span[1]))
        # A d66 has no 17, so `11-26` covers only some numbers.
        covered += [each for each in range(low, high + 1) if each in results or each in (low, high)]
    return all(spans) and covered == results and all(any(row[1:]) for row in rows)


def _as_roll_table(table: Paragraph, lead: str) -> Paragraph:
    """Its first cell is the die alone if the rows fit that die, and otherwise never is."""
    header, *rows = table.rows
    if _ROW.fullmatch(f"{header[0].text} ") and (die := DIE.search(lead[-100:])):
        header, rows = [Styled.of(die[0]), *[Styled()] * (len(header) - 1)], table.rows
    if not (found := _DIES_HEADER.fullmatch(header[0].text)):
        return table
    bare = [[row[0].replaced(r"[\s.:)]+"), *row[1:]] for row in rows]
    if len(found[1]) < 6 and rolls(found[1], bare):
        return replace(table, rows=[[Styled.of(found[1]), *header[1:]], *bare])
    return replace(table, rows=[[Styled.of(f"Roll {found[1]}"), *header[1:]], *rows])


def _rows_from(paragraphs: Sequence[Paragraph], start: int) -> list[list[Styled]]:
    rows, due = [], None
    for index in range(start, len(paragraphs)):
        found = _ROW.match(paragraphs[index].text) if paragraphs[index].kind in ("text", "bullet") else None
        if not found or (due and int(found[1]) != due):
            break
        roll = f"{found[1]}-{found[2]}" if found[2] else found[1]
        rows.append([Styled.of(roll), paragraphs[index].words[found.end() :]])
        due = int(found[2] or found[1]) + 1
    return rows


def _title(lead: str) -> str:
    without_its_die = DIE.sub("", lead, count=1)
    return re.sub(r"(?i)\(\s*(?:roll)?\s*\)|\broll(?: an?)?\W*$", "", without_its_die).strip(" :.-–")


def with_roll_tables(paragraphs: Sequence[Paragraph], heading: str) -> list[Paragraph]:
    """A numbered list is a roll table if the words that lead to it name a die, and it fits that die."""
    found: list[Paragraph] = []
    index = 0
    while index < len(paragraphs):
        paragraph, above = paragraphs[index], found[-1] if found else None
        lead = above.text if above else heading
        dice = [*reversed(DIE.findall(lead[-160:])), *(DIE.findall(heading) if len(found) < 2 else ())]
        rows = _rows_from(paragraphs, index)
        if len(found) < 3 and WANDERING.search(f"{heading}: {lead[:80]}"):
            dice += _USUAL_DICE
        if len(rows) > 1 and (die := next((die for die in dice if rolls(die, rows)), None)):
            is_only_a_title = above and len(lead) < 50 and die in lead and "." not in lead
            title = Styled.of(_title(found.pop().text) if is_only_a_title else "")
            if not above and DIE.match(heading):
                title = Styled.of(_title(heading))
            found.append(Paragraph("table", at=paragraph.at, rows=[[Styled.of(die), title], *rows]))
        elif paragraph.kind == "table":
            found.append(_as_roll_table(paragraph, lead))
        else:
            found += paragraphs[index : index + max(len(rows), 1)]
        index += max(len(rows), 1)
    return found
