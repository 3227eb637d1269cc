"""Parts what is for the players from what is for the GM: handouts, and text to be read aloud."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from printgen.importing.english.vocabulary import FOR_THE_GM
from printgen.importing.module.topics import Topic, doubt
from printgen.importing.readers.manuscript import Box, Paragraph
from printgen.importing.readers.tidying import HAS_STATS
from printgen.importing.readers.wrapping import has_ended

SHORTEST_PASSAGE = 40  # letters in italics, that are to be read aloud
_HANDOUT = re.compile(r"(?i)(?:player(?:['’]?s['’]?)? )?hand-?out(?: #?\w{1,2}\b)?\s*(?:[:.–—-]\s*(.*))?")
_OF_A_ROOM = re.compile(r"(?i)^\W*(?:treasure|loot|monsters?|allies|exits?|traps?|rulings|to check)\W*:")
_OF_THE_RULES = re.compile(r"(?i)\b(?:\d*d\d+|PCs?|saves? (?:vs|versus|or)|DC ?\d+|[GD]M)\b")


def _is_the_gms(paragraph: Paragraph) -> bool:
    text = paragraph.all_text
    return any(pattern.search(text) for pattern in (FOR_THE_GM, HAS_STATS, _OF_THE_RULES, _OF_A_ROOM))


def _handed_out(title: str, under: Sequence[Paragraph], owner: Topic) -> Topic | None:
    """The players get its box if it has one, and otherwise its text as far as any that is the GM's."""
    box = under[0].box if under else None
    theirs = list(
        takewhile(lambda each: each.box is box and each.kind != "heading" and not _is_the_gms(each), under)
    )
    if not theirs:
        return None
    if not box and sum(each.kind != "picture" for each in theirs) > 1:
        question = f"May the players read all of the handout “{title}”? It ends:"
        owner.doubts.append(doubt(question, theirs[-1].all_text))
    unboxed = [replace(each, box=None) for each in theirs]
    return Topic(title, owner.level, theirs[0].at, is_a_handout=True, paragraphs=unboxed)


def _take_handouts_inside(topic: Topic) -> Iterator[Topic]:
    index = 0
    while index < len(topic.paragraphs):
        heading = topic.paragraphs[index]
        found = _HANDOUT.fullmatch(heading.text) if heading.kind == "heading" else None
        if found and (handout := _handed_out(found[1] or heading.text, topic.paragraphs[index + 1 :], topic)):
            del topic.paragraphs[index : index + 1 + len(handout.paragraphs)]
            yield handout
        else:
            index += 1


def with_handouts(topics: Sequence[Topic]) -> Iterator[Topic]:
    """Each handout follows the room or the section that it was in."""
    for topic in topics:
        found = None if topic.is_a_room else _HANDOUT.fullmatch(topic.title)
        own = _handed_out(found[1] or topic.title, topic.paragraphs, topic) if found else None
        if found:
            topic.title = f"About the handout {found[1] or ''}".strip()
        if own:
            del topic.paragraphs[: len(own.paragraphs)]
        inside = list(_take_handouts_inside(topic))
        if not own or topic.paragraphs or topic.doubts:
            yield topic
        yield from filter(None, [own, *inside])


def _in_italics(paragraph: Paragraph, *, is_first: bool) -> list[Paragraph]:
    end = paragraph.words.lead("italic") if paragraph.kind == "text" and not paragraph.box else 0
    passage, rest = paragraph.words[:end], paragraph.words[end:].stripped()
    stands_alone = not rest or (is_first and has_ended(passage.text))
    if end < SHORTEST_PASSAGE or not stands_alone or _is_the_gms(replace(paragraph, words=passage)):
        return [paragraph]
    aloud = replace(paragraph, words=passage.without("italic").without("bold"), box=Box("aloud"))
    return [aloud, replace(paragraph, words=rest)] if rest else [aloud]


def settle_read_aloud(topic: Topic) -> None:
    """A passage in italics is read aloud. A box that speaks of rules or secrets is not."""
    for box, group in groupby(topic.paragraphs, lambda paragraph: paragraph.box):
        if box and box.kind == "aloud" and any(map(_is_the_gms, list(group))):
            box.kind = "aside"
    if topic.is_a_room:
        first = next((each for each in topic.paragraphs if each.kind != "picture"), None)
        pairs = (_in_italics(paragraph, is_first=paragraph is first) for paragraph in topic.paragraphs)
        topic.paragraphs = [each for pair in pairs for each in pair]
