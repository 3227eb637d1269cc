"""A module's topics as `adventure.md`. Nothing in the source's text may be taken for printgen's grammar."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from printgen.adventure.loading.syntax import labels
from printgen.importing.module.topics import Topic
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.styled import Styled, markdown_of
from printgen.support.prose.fences import fenced
from printgen.support.prose.markdown import escaped

DEEPEST_SECTION = 4
_ITEM = re.compile(r"(\d{1,3})\. ")


def _as_prose(words: Styled) -> str:
    text = re.sub(r"^(?:[#>|+-]|~~~)", r"\\\g<0>", markdown_of(words))
    text = re.sub(r"^(\d{1,9})([.)])(?= |$)", r"\1\\\2", text)
    # A line in bold that starts with a key would be warned of, as a heading gone wrong.
    if labels.FALSE_HEADING.fullmatch(text):
        text = re.sub("[.:]", r"\\\g<0>", text, count=1)
    return labels.as_text(text)


def _as_heading(words: str) -> str:
    text = escaped(words)
    if labels.nearly_a_room(words) and "\\" not in text:
        has_a_mark = re.search(r"[).:-]", text)
        return re.sub(r"[).:-]", r"\\\g<0>", text, count=1) if has_a_mark else f"{text}\\:"
    if labels.NEARLY_HANDOUT.fullmatch(words):
        return f"About the {words[0].lower()}{text[1:]}"
    return f"{text}\\:" if words.lower() in ("monsters", "exits") else labels.as_text(text)


def _row(row: Sequence[Styled]) -> str:
    cells = (markdown_of(cell).replace("|", r"\|") for cell in row)
    return f"| {' | '.join(cells)} |"


def _table(rows: Sequence[Sequence[Styled]]) -> str:
    header, *body = map(_row, rows)
    return "\n".join(map(labels.as_text, [header, "|" + "---|" * len(rows[0]), *body]))


def _picture(paragraph: Paragraph) -> str:
    if paragraph.fenced:
        return fenced(paragraph.fenced)
    # A file's name, or a word such as `image`, is no caption.
    text = paragraph.text
    is_a_file = re.search(r"(?i)\.(?:png|jpe?g|gif|webp)$", text)
    is_a_caption = (" " in text or text.istitle()) and not is_a_file
    caption = re.sub(r"[\[\]*_`\\]", "", text)[:400] if is_a_caption else ""
    width = f"{{width={paragraph.width}}}" if paragraph.width else ""
    return f"![{caption}]({paragraph.address}){width}"


def _blocks(paragraphs: Sequence[Paragraph], level: int) -> Iterator[str]:
    """The items of one list are one block."""
    items: list[str] = []
    due, top = 0, 0
    for paragraph in paragraphs:
        number = _ITEM.match(paragraph.text) if paragraph.kind == "text" else None
        is_an_item = paragraph.kind == "bullet" or number
        # Markdown would number a list that jumps as if it did not.
        if items and (not is_an_item or (number and int(number[1]) != due)):
            yield "\n".join(items)
            items, due = [], 0
        if number and (due or int(number[1]) == 1):
            items.append(f"{number[0]}{_as_prose(paragraph.words[number.end() :])}")
            due, top = int(number[1]) + 1, paragraph.depth
        elif paragraph.kind == "bullet":
            top = min(top, paragraph.depth) if items else paragraph.depth
            indent = "    " if paragraph.depth > top else ""
            items.append(labels.as_text(f"{indent}- {_as_prose(paragraph.words)}"))
        elif paragraph.kind == "heading" and level:
            yield f"{'#' * level} {_as_heading(paragraph.text)}"
        elif paragraph.kind == "heading":
            yield _as_prose(paragraph.words.restyled([(0, len(paragraph.words), {"bold": True})]))
        elif paragraph.kind == "table":
            if paragraph.wandering:
                yield f"Wandering: {paragraph.wandering}"
            yield _table(paragraph.rows)
        else:
            yield _picture(paragraph) if paragraph.kind == "picture" else _as_prose(paragraph.words)
    if items:
        yield "\n".join(items)


def _body(topic: Topic, level: int) -> Iterator[str]:
    paragraphs = list(topic.paragraphs)
    # Only what comes first is boxed to be read aloud.
    if len(paragraphs) > 1 and paragraphs[0].kind == "picture" and paragraphs[1].box:
        paragraphs[0], paragraphs[1] = paragraphs[1], paragraphs[0]
    boxed = groupby(paragraphs, lambda each: None if each.kind in ("table", "picture") else each.box)
    for box, group in boxed:
        blocks = _blocks(list(group), 0 if box or topic.is_a_handout else level + 1)
        if box and box.kind == "aloud":
            yield "\n".join(labels.as_text(f"> {line}".rstrip()) for line in "\n\n".join(blocks).split("\n"))
        else:
            yield from blocks


def _fields(topic: Topic) -> str:
    def listed(groups: dict[str, str]) -> str:
        return ", ".join(f"{count} {name}" for name, count in groups.items())

    fields = {
        "Monsters": listed(topic.monsters),
        "Maybe": listed(topic.maybe),
        "Exits": ", ".join(topic.exits),
    }
    lines = [f"{label}: {value}" for label, value in (topic.place | fields | topic.fields).items() if value]
    lines += (f"Rulings: {ruling}" for ruling in topic.rulings)
    lines += map(labels.to_check, topic.doubts)
    return "\n".join([*lines, "Draft: yes"] if topic.is_a_draft else lines)


def _heading(topic: Topic) -> str:
    if topic.is_a_handout:
        return f"Handout: {escaped(topic.title)}"
    return labels.room_heading(topic.key, topic.title) if topic.is_a_room else _as_heading(topic.title)


def adventure_text(
    front_matter: str, title: str, doubts: Sequence[str], topics: Sequence[Topic], corridors: Sequence[str]
) -> str:
    """The whole file. A room's heading is one level under its section's."""
    blocks = [f"---\n{front_matter}---\n# {escaped(title)}", "\n".join(map(labels.to_check, doubts))]
    open_sections: list[int] = []  # their levels in the source
    for topic in topics:
        open_sections = [each for each in open_sections if each < topic.level]
        if topic.title and not (topic.is_a_room or topic.is_a_handout):
            open_sections = [*open_sections[: DEEPEST_SECTION - 2], topic.level]
            level = len(open_sections) + 1
        else:
            level = len(open_sections) + 2
        heading = f"{'#' * level} {_heading(topic)}" if topic.title or topic.key else ""
        if topic.place:
            blocks.append(f"{heading}\n{_fields(topic)}")
        else:
            blocks += [heading, *_body(topic, level), _fields(topic)]
    if corridors:
        blocks.append("\n".join(["```printgen", "corridors:", *(f"  - {each}" for each in corridors), "```"]))
    return "\n\n".join(filter(None, blocks)) + "\n"
