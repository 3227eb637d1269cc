"""Lifts stat blocks out of the text, with the words that belong to them. No word may be lost by it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from printgen.games.old_school.hazards import DISABLES
from printgen.importing.english.name_phrases import SURE
from printgen.importing.english.phrases import sentences_of
from printgen.importing.english.titles import lead_in
from printgen.importing.english.vocabulary import SECTIONS, is_part_of_a_room
from printgen.importing.module.cast.found import FoundMonster
from printgen.importing.module.cast.stat_blocks import StatedMonster
from printgen.importing.module.topics import Topic
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.styled import as_markdown, markdown_of
from printgen.model.counts import NUMBER_OR_WORD
from printgen.support.problems import capitalised

MOST_SENTENCES_AFTER = 4  # of a stat block in running text, that may tell of its abilities
# A `Monsters:` line says as much.
_SPARE_WORDS = re.compile(rf"(?i)\b(?:{NUMBER_OR_WORD}|x\d+|the|name|stats?|wandering)\b")
_OF_A_THING = re.compile(r"(?i)\b(?:trap\w*|potion|scroll|chest|wand of)\b")


def groups_of(blocks: Sequence[StatedMonster]) -> Iterator[list[StatedMonster]]:
    """Stat blocks that share a paragraph stay or go together."""
    group: list[StatedMonster] = []
    for block in blocks:
        if group and block.paragraphs[0] is not group[-1].paragraphs[-1]:
            yield group
            group = []
        group.append(block)
    if group:
        yield group


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))


def can_be_lifted(group: Sequence[StatedMonster]) -> bool:
    """Only if its paragraphs hold nothing but names and numbers, and at their end, abilities."""
    paragraphs = list(dict.fromkeys(each for block in group for each in block.paragraphs))
    *others, last = paragraphs
    end = len(last.all_text) if last.kind == "table" else group[-1].end
    before, after = " ".join([*(each.all_text for each in others), last.all_text[:end]]), last.all_text[end:]
    is_in_a_sentence = re.match(r"\)?,? ?[a-z]", after)
    is_in_a_list = re.match(r"\W?\d+[^\w ]|\W\d+ ", paragraphs[0].text)
    has_one_field = all(";" not in block.written for block in group)
    is_named_after = any(block.naming.start > block.start for block in group)
    if is_in_a_sentence or is_in_a_list or is_named_after or (has_one_field and after.strip(" .")):
        return False
    names = (name for block in group for name, _ in block.varieties)
    kept = " ".join([*names, *(block.source for block in group)])
    return _words(_SPARE_WORDS.sub("", before)) <= _words(kept)


def _is_an_ability(paragraph: Paragraph, *, is_first: bool) -> bool:
    label = lead_in(paragraph.words)[0]
    if is_part_of_a_room(label) or SECTIONS.match(label) or label.isupper() or paragraph.text[0].isdigit():
        return False
    is_close = is_first or paragraph.is_tight or paragraph.words.lead("bold") > 0
    return paragraph.kind == "bullet" or (bool(label) and is_close)


def _abilities_under(last: Paragraph, below: Sequence[Paragraph]) -> list[Paragraph]:
    """Returns the rest of its box, or the labelled lines straight under it."""
    found: list[Paragraph] = []
    for paragraph in below:
        if paragraph.kind not in ("text", "bullet") or paragraph.box is not last.box:
            break
        if not last.box and not _is_an_ability(paragraph, is_first=not found):
            break
        found.append(paragraph)
    return found


def lift(
    topic: Topic,
    monsters: Mapping[StatedMonster, list[FoundMonster]],
    places: Mapping[Paragraph, int],
    limit: int,
) -> list[Paragraph]:
    """Gives one group's monsters the words round them, as far as `limit`. Returns the paragraphs that go."""
    group, paragraphs = list(monsters), topic.paragraphs
    first, last = group[0], group[-1]
    top = start = places[first.paragraphs[0]]
    end = places[last.paragraphs[-1]]
    if first.title:
        top = places[first.title] + 1
    elif not first.naming.end and first.naming.score >= SURE and not topic.is_a_room:
        top = 0  # it is named by its section's heading
    above = [each for each in paragraphs[top:start] if each.kind in ("text", "bullet")]
    below = _abilities_under(paragraphs[end], paragraphs[end + 1 : limit])
    tail = paragraphs[end].words[last.end :].stripped(" .,;|)")
    abilities = [tail, *(each.words for each in below)]
    for monster in monsters[first]:
        monster.description += (markdown_of(each.words) for each in above)
    for monster in monsters[last]:
        monster.abilities += (markdown_of(words) for words in abilities if any(map(str.isalnum, words.text)))
    for block in group:
        if block.spare:
            for monster in monsters[block]:
                monster.asides.append(f"In the module: {as_markdown(block.spare)}")
    own = [each for block in group for each in block.paragraphs]
    return [*filter(None, [first.title]), *above, *own, *below]


def deadly_sentences(block: StatedMonster, limit: int) -> Iterator[str]:
    """An ability that kills or disables belongs on the card, though its words stay in the text too."""
    text = block.paragraphs[-1].text[block.end : limit].strip(" .,;)")[:1500]
    for start, end in list(sentences_of(text))[:MOST_SENTENCES_AFTER]:
        sentence = text[start:end].strip()
        if DISABLES.search(sentence) and not _OF_A_THING.search(sentence):
            yield as_markdown(f"{capitalised(sentence.rstrip('.'))}.")
