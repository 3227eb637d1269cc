"""Makes item cards: from boxes that are marked as items, a section of items, and a magic item's brackets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from printgen.importing.english.name_phrases import as_a_name
from printgen.importing.english.phrases import sentences_of
from printgen.importing.english.titles import lead_in
from printgen.importing.english.vocabulary import FOR_THE_GM
from printgen.importing.module.topics import Topic, pointer_to
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.styled import Styled, as_markdown, markdown_of
from printgen.support.problems import Position, capitalised

CARD_LETTERS = 340
_ITEMS = re.compile(
    r"(?i)(?:appendix \w+\W+)?(?:(?:new|magic|magical|special) )*(?:items|artifacts|artefacts|relics)"
)
_MAGIC = re.compile(
    r"(?i)\+\d|\b(?:wand|staff|rod|ring|potion|scroll|amulet|cloak|boots|sword|dagger|axe) of\b"
)
_WORN = re.compile(r"(?i)\b(?:wearer|wielder|bearer|worn|wielded|charges?|once (?:a|per) day)\b")
_SECRET = re.compile(r"(?i)\b(?:cursed?|secretly|unknown to|unbeknownst|actually|in truth|in fact|really)\b")


@dataclass
class Item:
    """A thing that gets a card."""

    name: str
    at: Position
    notes: str  # as Markdown, for the players
    gm_notes: str
    is_in_doubt: bool  # some of it seems secret, and nothing says so


def _item(title: str, description: Sequence[Styled], at: Position) -> Item:
    """The card has its first sentences, up to any that is for the GM."""
    title = title.strip(" .:")
    name = as_a_name(re.sub(r"(?i)^cursed (?=\w)| \(cursed\)", "", title))
    told, kept, room, is_in_doubt = [], [], CARD_LETTERS, False
    for words in description:
        cut = 0
        if room:
            for start, end in sentences_of(words.text):
                sentence = words.text[start:end]
                is_marked, seems_secret = FOR_THE_GM.search(sentence), _SECRET.search(sentence)
                if is_marked or seems_secret or len(sentence) + 10 > room:
                    room, is_in_doubt = 0, bool(seems_secret and not is_marked)
                    break
                cut, room = end, room - len(sentence) - 10
        told.append(markdown_of(words[:cut].stripped()))
        kept.append(markdown_of(words[cut:]))
    if name.lower() != title.lower():
        kept.insert(0, f"In the module: {as_markdown(title)}.")
    notes, gm_notes = ("\n\n".join(filter(None, texts)) for texts in (told, kept))
    return Item(name, at, notes or "Ask the GM.", gm_notes, is_in_doubt)


def _in_passing(paragraph: Paragraph) -> Iterator[Item]:
    """Reads *mace of hate +1* (it babbles when it is put away)."""
    spans = {(start, end) for style in ("bold", "italic") for start, end, _ in paragraph.words.runs(style)}
    for start, end in sorted(spans):
        name = paragraph.text[start:end]
        rules = re.match(r":? ?\(([^()]{25,600})\)", paragraph.text[end : end + 610])
        if not rules or not 2 < len(name) <= 50:
            continue
        if _MAGIC.search(name) or (name[0].isupper() and _WORN.search(rules[1])):
            yield _item(name, [Styled.of(f"{capitalised(rules[1].rstrip('.'))}.")], paragraph.at)


def _described(paragraphs: Sequence[Paragraph]) -> Item | None:
    texts = [each for each in paragraphs if each.kind != "picture"]
    if not texts or any(each.kind == "table" for each in texts):
        return None
    first = texts[0]
    if first.kind == "heading" or first.words.is_all("bold"):
        name, rest = first.text, Styled()
    else:
        name, rest, _ = lead_in(first.words)
    description = list(filter(None, [rest, *(each.words for each in texts[1:])]))
    return _item(name, description, first.at) if 1 < len(name) <= 60 and description else None


def _take_from(topic: Topic, items: list[Item], *, lists_items: bool) -> Iterator[Paragraph]:
    for _, group in groupby(topic.paragraphs, lambda paragraph: paragraph.box or paragraph):
        run = list(group)
        first = run[0]
        has_a_magic_title = first.words.is_all("bold") and _MAGIC.search(first.text)
        is_boxed = first.box and (first.box.kind == "item" or has_a_magic_title)
        is_listed = lists_items and first.words.lead("bold")
        if (is_boxed or is_listed) and (item := _described(run)):
            items.append(item)
            yield from (each for each in run if each.kind == "picture")
            yield pointer_to(item.name, item.at)
        else:
            items += (item for paragraph in run for item in _in_passing(paragraph))
            yield from run


def take_items(topics: list[Topic]) -> list[Item]:
    """A topic that is nothing but an item is taken out."""
    items, kept, section = list[Item](), [], None
    for topic in topics:
        if section and (topic.is_a_room or topic.level <= section.level):
            section = None
        title = Paragraph("heading", Styled.of(topic.title), topic.at)
        if section and (item := _described([title, *topic.paragraphs])):
            items.append(item)
            section.paragraphs += (each for each in topic.paragraphs if each.kind == "picture")
            section.paragraphs.append(pointer_to(item.name, item.at))
            continue
        lists_items = not topic.is_a_room and bool(_ITEMS.fullmatch(topic.title))
        if lists_items:
            section = topic
        topic.paragraphs = list(_take_from(topic, items, lists_items=lists_items))
        kept.append(topic)
    topics[:] = kept
    return items
