"""Finds each monster that a room's text names, with its count and its stance."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.importing.english.phrases import (
    VAGUE,
    is_plural,
    number_of,
    sentences_of,
)
from printgen.importing.english.vocabulary import (
    HOLDINGS,
    LITTLE_WORDS,
    THINGS,
    among,
    is_a_doing,
    names_a_place,
)
from printgen.importing.module.cast.found import Appearance
from printgen.importing.module.cast.monster_names import Meaning, MonsterNames, Named, is_a_role
from printgen.importing.module.fights.stances import Phrase, Stance, stance_of
from printgen.importing.module.topics import Topic
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.styled import Styled

NEAR = 160  # letters each side of a name, that are weighed
LONGEST_NAME = 60  # letters
MOST_ADJECTIVES = 3
PRESENT = ("there", "waiting")
_AN_OBJECT = re.compile(r" (?:(?:the|this|it|an?|over|his|her)\b|[A-Z])")
_ROUGHLY = re.compile(r"(?i)\b(?:at least|about|up to|around|some|over) \Z")


class Mention(NamedTuple):
    """A monster in a sentence."""

    meaning: Meaning
    words: str
    number: str  # as `Number` has it
    sentence: str = ""
    start: int = 0  # in the sentence
    stance: Stance = "there"
    is_more: bool = False  # as in `two more wolves`

    @property
    def is_counted(self) -> bool:
        """Whether the text gives a number or dice, and not just `some`."""
        return self.number not in ("", VAGUE)

    @property
    def is_plural(self) -> bool:
        return self.number == VAGUE or is_plural(self.words.split()[-1])


def _as_one(first: Named, second: Named, text: str) -> Meaning:
    """`Goblin warriors` are goblins, `orc zombies` are zombies, and `giant owls` are no giants."""
    says_less = is_a_role(text[second.start : second.end]) or not second.meaning.names
    is_a_kind = first.meaning.names and text[first.start : first.end].lower() != "giant"
    return first.meaning if says_less and is_a_kind and second.meaning.source != "own" else second.meaning


def _joined(names: Sequence[Named], text: str) -> list[Named]:
    """Makes one of names that stand side by side."""
    joined: list[Named] = []
    for named in names:
        last = joined[-1] if joined else None
        typed = text[named.start : named.end]
        has_an_object = _AN_OBJECT.match(text[named.end : named.end + 6])
        is_apart = among(typed, THINGS) or (is_a_doing(typed) and is_plural(typed) and has_an_object)
        is_beside_it = last and text[last.end : named.start] == " " and named.end - last.start < LONGEST_NAME
        if last and is_beside_it and not is_plural(text[last.start : last.end]) and not is_apart:
            joined[-1] = Named(last.start, named.end, _as_one(last, named, text))
        else:
            joined.append(named)
    return joined


def _start_of_adjectives(text: str, start: int) -> int:
    for _ in range(MOST_ADJECTIVES):
        found = re.search(r"(?<![\w'’-])([^\W\d_][\w-]*) \Z", text[max(start - 30, 0) : start])
        if not found:
            break
        word = found[1].lower()
        is_a_verb = among(word.removesuffix("ing"), HOLDINGS) or (is_a_doing(word) and word[-3:] != "ing")
        if word in LITTLE_WORDS or is_plural(word) or is_a_verb:
            break
        start -= len(found[0])
    return start


class MentionFinder:
    """Reads one room."""

    def __init__(self, monster_names: MonsterNames, other_rooms: frozenset[str]) -> None:
        self.monster_names, self.other_rooms = monster_names, other_rooms

    def _count(self, text: str, named: Named) -> tuple[str, int]:
        """Returns its count, and where its phrase starts."""
        number, name = number_of(text, named.start, named.end), text[named.start : named.end]
        is_before_it = number.count and number.start < named.start
        start = number.start if is_before_it else _start_of_adjectives(text, named.start)
        is_several = is_plural(name.split()[-1])
        # In `the ogre (4)`, the number is a room's.
        if not is_before_it and not is_several and number.count != "1" and number.count in self.other_rooms:
            return "", start
        if number.count == "1" and is_several:
            return VAGUE, start
        return number.count, start

    def _mention(
        self, words: Styled, named: Named, sentence: tuple[int, int], block: Appearance | None
    ) -> Mention:
        text, name = words.text, words.text[named.start : named.end]
        first, last = max(sentence[0], named.start - NEAR), min(sentence[1], named.end + NEAR)
        count, start = self._count(text, named)
        start = max(start, sentence[0])
        before = _ROUGHLY.sub("", text[min(first, start) : start])
        is_bold = words.faces[named.start].bold and not words.faces[last - 1].bold
        adjectives, after = text[start : named.start], text[named.end : last]
        stance = stance_of(Phrase(before, adjectives, name, after, count, is_bold), self.other_rooms)
        if block:
            count = count or block.count
            if stance in ("hint", "spoken"):
                stance = "there"
        is_more = bool(re.search(r"(?i)\b(?:more|another|additional|further)\b", adjectives))
        # The dashes stand for a stat block.
        quoted = re.sub(r" ?\(-+\)?", "", text[first:last]).strip()
        return Mention(named.meaning, name, count, quoted, named.start - first, stance, is_more)

    def _in_text(self, words: Styled, blocks: Sequence[Appearance] = ()) -> Iterator[Mention]:
        """`blocks` are the stat blocks that stand in it."""
        letters, stated = list(words.text), dict[Named, Appearance]()
        for block in blocks:
            # Its numbers say nothing of whether it is there.
            start, end = block.numbers_span
            if block.name_span[0] < start:
                letters[start:end] = f"({'-' * (end - start - 2)})"[: end - start]
            stated[Named(*block.name_span, Meaning((block.monster.name,), "own"))] = block
        words = Styled("".join(letters), words.faces)
        names, taken = [], {place for each in stated for place in range(each.start, each.end)}
        for named in _joined(list(self.monster_names.find(words.text)), words.text):
            if taken.isdisjoint((named.start, named.end - 1)):
                names.append(named)
                taken.update(range(named.start, named.end))
        sentences = sentences_of(words.text)
        sentence = next(sentences)
        for named in sorted([*names, *stated], key=lambda each: each.start):
            while named.start >= sentence[1]:
                sentence = next(sentences)
            yield self._mention(words, named, sentence, stated.get(named))

    def _in_title(self, title: str) -> Iterator[Mention]:
        """`Giant rats` hints at rats, and `Rat cellar` does not."""
        for mention in self._in_text(Styled.of(title)):
            if mention.is_counted:
                yield mention
            elif mention.stance != "spoken" and not names_a_place(title):
                yield mention._replace(stance="hint")

    def _in_table(self, table: Paragraph) -> Iterator[Mention]:
        header, *rows = table.rows
        is_rolled_for = re.search(r"(?i)d\d", header[0].text)
        for mention in (each for row in rows for cell in row for each in self._in_text(cell)):
            if is_rolled_for and mention.stance in PRESENT:
                # One question does for the whole table.
                yield mention._replace(stance="perhaps", sentence=table.all_text[:NEAR], start=0)
            else:
                yield mention

    def in_room(self, room: Topic, blocks: Sequence[Appearance]) -> Iterator[Mention]:
        """`blocks` are the stat blocks that stand in the room, or stood there."""
        in_text = defaultdict(list)
        for block in blocks:
            if block.paragraph and block.name_span[1]:
                in_text[block.paragraph].append(block)
            else:
                yield Mention(Meaning((block.monster.name,), "own"), block.monster.name, block.count)
        if not blocks:
            yield from self._in_title(room.title)
        for paragraph in room.paragraphs:
            if paragraph.rows:
                yield from self._in_table(paragraph)
            elif paragraph.kind != "picture":
                yield from self._in_text(paragraph.words, in_text[paragraph])
