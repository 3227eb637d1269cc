"""A module's parts as `adventure.md`. Nothing in the source's text may be taken for printgen's grammar."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.entries.roll_tables import read_roll_table
from printgen.adventure.loading.syntax import labels, markdown_entries, markdown_tree
from printgen.adventure.loading.syntax.nodes import Items, Keys
from printgen.importing.module.linking import REFERENCE, reference
from printgen.importing.module.parts import Paragraph, Topic
from printgen.support.problems import Problems
from printgen.support.prose.markdown import escaped, plain_words
from printgen.support.prose.tables import cells_of

_PICTURE = re.compile(r"!\[[^\[\]]*\]\([^()]*\)")


def _rolls(table: str) -> bool:
    problems = Problems()
    for document in markdown_tree.parse(table.encode(), "table", problems) or ():
        if isinstance(document, Keys) and isinstance(tables := document.get("roll_tables"), Items):
            return bool(read_roll_table(Reader(problems, {}), tables[0])) and not problems.failed
    return False


def _table(text: str) -> str:
    """One whose rows do not fit its die stays a plain table."""
    header, _, rows = text.partition("\n")
    first, *others = cells_of(header)
    words = plain_words(first)
    if not (
        die := re.fullmatch(rf"(?i)(?:(?:roll|die) )?\(?({markdown_entries.DIE.pattern})\)?(?: roll)?", words)
    ):
        return text
    as_dice, as_words = (f"| {' | '.join([cell, *others])} |\n{rows}" for cell in (die[1], f"Roll {die[1]}"))
    return as_dice if _rolls(as_dice) else as_words


def _list_as_table(text: str, lead: str) -> str:
    """A numbered list is a roll table if the words that lead to it name a die, and it fits that die."""
    die = re.search(rf"(?i)\b{markdown_entries.DIE.pattern}\b", lead[-100:])
    rows = [re.fullmatch(r"(\d+)[.)] +([^|]+)", line) for line in text.split("\n") if line]
    if not die or not all(rows):
        return ""
    table = "\n".join([f"| {die[0]} | |", "|---|---|", *(f"| {row[1]} | {row[2]} |" for row in rows if row)])
    return table if _rolls(table) else ""


def _as_prose(line: str) -> str:
    return re.sub(r"^( {0,3})(```|~~~)", r"\1\\\2", labels.as_text(line))


def _as_subheading(words: str) -> str:
    """`Monsters` alone would be read as a label."""
    return f"{words}\\:" if words.strip("*").lower() in ("monsters", "exits") else labels.as_text(words)


def _pointers(marks: Sequence[Paragraph], known: set[str]) -> str:
    """Where stat blocks and items stood: a reference to each that the text does not give already."""
    named = {str(found.record["name"]): each.count for each in marks for found in each.found}
    pointers = [f"{count} {reference(name)}".strip() for name, count in named.items() if name not in known]
    return f"See {', '.join(pointers)}." if pointers else ""


def _body(part: Topic, shift: int) -> Iterator[str]:
    known = {found[1] for each in part.paragraphs for found in REFERENCE.finditer(each.text)} | set(
        part.monsters
    )
    paragraphs = [each for each in part.paragraphs if each.kind != "listed"]
    # Only what comes first is boxed to be read aloud.
    if len(paragraphs) > 1 and _PICTURE.fullmatch(paragraphs[0].text) and paragraphs[1].kind == "quote":
        paragraphs[:2] = paragraphs[1::-1]
    lead = part.title
    for are_marks, run in groupby(paragraphs, key=lambda each: bool(each.found)):
        if are_marks:
            yield _pointers(list(run), known)
            continue
        for each in run:
            if each.kind == "heading":
                yield f"{'#' * min(each.level + shift, 6)} {_as_subheading(each.text)}"
            elif each.kind == "list" and (table := _list_as_table(each.text, lead)):
                yield table
            else:
                yield (
                    _table(each.text)
                    if each.kind == "table"
                    else "\n".join(map(_as_prose, each.text.split("\n")))
                )
            lead = each.text
    monsters = ", ".join(f"{count} {name}" for name, count in part.monsters.items())
    fields = {"Monsters": monsters, "Exits": ", ".join(part.exits), **part.fields}
    yield "\n".join(f"{label}: {value}" for label, value in fields.items() if value)


def adventure_text(front_matter: str, title: str, parts: Sequence[Topic], corridors: Sequence[str]) -> str:
    shift = 2 - min((part.level for part in parts[1:]), default=2)
    blocks = [f"---\n{front_matter}---\n# {escaped(title)}"]
    for part in parts:
        marks = "#" * min(max(part.level + shift, 2), 6)
        blocks += [f"{marks} {part.heading}" if part.heading else "", *_body(part, shift)]
    if corridors:
        blocks.append("\n".join(["```printgen", "corridors:", *(f"  - {each}" for each in corridors), "```"]))
    return "\n\n".join(filter(None, blocks)) + "\n"
