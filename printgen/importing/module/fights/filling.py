"""Fills each room with its creatures, and says what it is unsure of."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from printgen.importing.module.cast.casting import Appearance
from printgen.importing.module.cast.creatures import Creatures, Meaning, Named
from printgen.importing.module.fights.mentions import Mention, mentions_in, tells_of_a_fight
from printgen.importing.module.phrases import VAGUE, is_plural
from printgen.importing.module.topics import Topic, doubt
from printgen.importing.module.vocabulary import BEASTS, WORD, among, names_a_place
from printgen.model.counts import Count
from printgen.model.names import plural, singulars
from printgen.support import limits

UNCOUNTED = "1d6"
MOST_DOUBTS = 4  # in one room
_PRESENT = ("there", "waiting")


def _mentions(
    room: Topic, blocks: Sequence[Appearance], creatures: Creatures, other_rooms: frozenset[str]
) -> Iterator[Mention]:
    in_text = defaultdict(list)
    for block in blocks:
        meaning = Meaning((block.member.name,), "own")
        if block.paragraph and block.name_span[1]:
            in_text[block.paragraph].append(block)
        else:
            yield Mention(meaning, block.member.name, block.count, "", 0)
    if not names_a_place(room.title):
        for mention in mentions_in(room.title, creatures, other_rooms):
            mention.stance = "hint" if mention.stance == "there" and not mention.count else mention.stance
            yield mention
    for paragraph in room.paragraphs:
        text, named = list(paragraph.text), []
        for block in in_text[paragraph]:
            # Its numbers say nothing of whether it is there.
            start, end = block.numbers_span
            if block.name_span[0] < start:
                text[start:end] = "(" + "-" * (end - start - 2) + ")"
            named.append(Named(*block.name_span, Meaning((block.member.name,), "own")))
        counts = {block.member.name: block.count for block in in_text[paragraph]}
        is_rolled_for = bool(paragraph.rows) and re.search(r"d\d", paragraph.rows[0][0].text)
        cells = [cell.text for row in paragraph.rows[1:] for cell in row]
        for words in cells or ["".join(text) if paragraph.kind != "picture" else ""]:
            for mention in mentions_in(words, creatures, other_rooms, named):
                mention.sentence = re.sub(r" ?\(-+\)?", "", mention.sentence)
                if mention.meaning.names and mention.words in (
                    paragraph.text[each.start : each.end] for each in named
                ):
                    mention.count = mention.count or counts.get(mention.meaning.names[0], "")
                if is_rolled_for and mention.stance in _PRESENT:
                    mention.stance = "perhaps"
                yield mention


def _stems(name: str) -> set[str]:
    words = WORD.findall(name.partition(" (")[0].lower())
    return {form for word in words if word != "giant" for form in (word, *singulars(word))}


def _most(count: str) -> int:
    return Count.read(count).dice.most


class _Fight:
    """Weighs all that one room says of each creature."""

    def __init__(self, room: Topic, blocks: Sequence[Appearance], mentions: Sequence[Mention]) -> None:
        self.room, self.in_title = room, _stems(room.title)
        self.stated = [block.member.name for block in blocks]
        self.block_counts = {block.count for block in blocks} - {"", "1"}
        self.by_name: dict[str, list[Mention]] = defaultdict(list)
        self.unknown: list[Mention] = []
        self.doubts: list[str] = []
        self.blocks = blocks
        for mention in mentions:
            if mention.stance != "spoken":
                (self.by_name[self._name(mention)] if mention.meaning.names else self.unknown).append(mention)

    def _name(self, mention: Mention) -> str:
        """Of twins, it is the one whose numbers are in this room."""
        return next((name for name in mention.meaning.names if name in self.stated), mention.meaning.names[0])

    def _ask(self, question: str, mention: Mention) -> None:
        self.doubts.append(doubt(question, mention.sentence, mention.start))

    def _is_another_word_for_one(self, name: str, mentions: Sequence[Mention]) -> bool:
        """`The rats` are the Giant Rats, and `ten thieves` the ten Guards whose numbers follow."""
        if name in self.stated:
            return False
        counts = {mention.count for mention in mentions} - {"", VAGUE}
        others = [
            other
            for other, said in self.by_name.items()
            if other != name
            and (other in self.stated or any(each.count and each.stance in _PRESENT for each in said))
        ]
        is_kin = any(_stems(mention.words) & _stems(other) for mention in mentions for other in others)
        is_in_part = all(mention.meaning.is_in_part for mention in mentions)
        is_described = is_kin and (
            not counts
            or (
                (is_in_part or counts == {"1"}) and any(_stems(name) & _stems(other) for other in self.stated)
            )
        )
        return is_described or bool(counts and counts <= self.block_counts)

    def _count(self, name: str, mentions: Sequence[Mention]) -> str:
        stated = [
            block.count
            for block in self.blocks
            if block.member.name == name and block.count not in ("", VAGUE)
        ]
        if stated:
            return str(sum(map(int, stated))) if all(map(str.isdecimal, stated)) else stated[0]
        counted = [mention for mention in mentions if mention.count not in ("", VAGUE)]
        many = [
            mention for mention in mentions if is_plural(mention.words.split()[-1]) or mention.count == VAGUE
        ]
        several = [mention for mention in counted if mention.count != "1" and not mention.is_more]
        if (
            not several
            and many
            and not any(each.is_more for each in counted)
            and (not counted or any(each.stance in _PRESENT for each in many))
        ):
            self._ask(f"How many {plural(name)} are there?", many[0])
            return UNCOUNTED
        if not counted:
            return "1"
        largest = max(several or counted, key=lambda mention: _most(mention.count))
        more = [mention.count for mention in counted if mention.is_more and mention is not largest]
        if len({mention.count for mention in several}) > 1 or more:
            self._ask(f"How many {plural(name)} are there in all?", largest)
        return (
            str(sum(map(int, [largest.count, *more])))
            if "".join([largest.count, *more]).isdecimal()
            else largest.count
        )

    def _place(self, name: str, mentions: list[Mention]) -> None:
        present = [mention for mention in mentions if mention.stance in _PRESENT]
        perhaps = [mention for mention in mentions if mention.stance == "perhaps"]
        is_in_title = bool(self.in_title & _stems(name))
        source = mentions[0].meaning.source
        if present:
            first = present[0]
            if all(each.stance == "waiting" for each in present):
                self._ask("Is this a fight?", first)
            elif all(each.meaning.source == "likeness" for each in present):
                self._ask(f"Are the numbers of a {name} right for this?", first)
            elif len(set(first.meaning.names)) > 1 and first.meaning.is_in_part and name not in self.stated:
                self._ask(f"Is this the {name}?", first)
            # Those who are only perhaps there do not count, unless nothing else gives a number.
            has_a_number = any(each.count for each in present)
            self.room.monsters[name] = self._count(name, present if has_a_number else mentions)
        elif perhaps:
            doubts, self.doubts = self.doubts, []
            self.room.maybe[name], self.doubts = self._count(name, perhaps), doubts
            self._ask("Is this a fight?", perhaps[0])
        elif source != "likeness" and (
            is_in_title or any(tells_of_a_fight(each.sentence) for each in mentions)
        ):
            fullest = max(mentions, key=lambda mention: len(mention.sentence))
            doubts, self.doubts = self.doubts, []
            side = self.room.monsters if is_in_title else self.room.maybe
            side[name], self.doubts = self._count(name, mentions), doubts
            self._ask(f"Is this a fight, and with how many {plural(name)}?", fullest)

    def _ask_of_strangers(self) -> None:
        """A creature with no numbers cannot be in the fight, and the GM must be told so."""
        known = set().union(*map(_stems, [*self.room.monsters, *self.room.maybe]))
        for mention in self.unknown:
            is_a_beast = among(mention.words.split()[-1].rpartition("-")[2], BEASTS)
            is_a_foe = tells_of_a_fight(mention.sentence) or (
                is_a_beast and mention.stance in _PRESENT and mention.count
            )
            is_new = not _stems(mention.words) & known and mention.count not in self.block_counts
            if self.room.monsters and (self.stated or mention.count in ("", "1")):
                is_new = False
            if is_a_foe and is_new and mention.stance != "hint":
                self._ask(f"What are the numbers of the {mention.words.lower()}? None were found.", mention)
                known |= _stems(mention.words)

    def _thin_out_crowds(self) -> None:
        room_left = limits.CREATURES
        sides = [(side, name) for side in (self.room.monsters, self.room.maybe) for name in side]
        for place, (side, name) in enumerate(sorted(sides, key=lambda each: _most(each[0][each[1]]))):
            share = room_left // (len(sides) - place)
            if _most(side[name]) > share:
                self.doubts.insert(
                    0,
                    doubt(
                        f"The module has {side[name]} {plural(name)} here, too many to track. Will "
                        f"{max(share, 1)} do?"
                    ),
                )
                side[name] = str(max(share, 1))
            room_left -= _most(side[name])

    def settle(self) -> None:
        for name, mentions in list(self.by_name.items())[: limits.CREATURES]:
            if not self._is_another_word_for_one(name, mentions):
                self._place(name, mentions)
        self._ask_of_strangers()
        self._thin_out_crowds()
        self.room.doubts += list(dict.fromkeys(self.doubts))[:MOST_DOUBTS]


def find_fights(rooms: Sequence[Topic], appearances: Sequence[Appearance], creatures: Creatures) -> None:
    keys, blocks = frozenset(room.key for room in rooms), defaultdict(list)
    for appearance in appearances:
        blocks[appearance.topic].append(appearance)
    for room in rooms:
        others = keys - {room.key} if len(keys) < 500 else keys
        _Fight(room, blocks[room], list(_mentions(room, blocks[room], creatures, others))).settle()
