"""Fills each room with its creatures, and says what it is unsure of."""

from collections import defaultdict
from collections.abc import Sequence

from printgen.importing.module.cast.creatures import Creatures
from printgen.importing.module.cast.members import Appearance
from printgen.importing.module.fights import cues
from printgen.importing.module.fights.counting import headcount, thin_out_crowds
from printgen.importing.module.fights.mentions import PRESENT, Mention, MentionFinder
from printgen.importing.module.phrases import VAGUE, sentences_of
from printgen.importing.module.topics import Topic, doubt
from printgen.importing.module.vocabulary import ADVENTURERS, BEASTS, BYSTANDERS, WORD, among
from printgen.model.names import plural, singulars
from printgen.support import limits

MOST_DOUBTS = 4  # in one room
MANY_ROOMS = 500


def _stems(name: str) -> set[str]:
    words = WORD.findall(name.partition(" (")[0].lower())
    return {form for word in words if word != "giant" for form in (word, *singulars(word))}


class _Fight:
    """Weighs all that one room says of each creature."""

    def __init__(self, room: Topic, blocks: Sequence[Appearance], mentions: Sequence[Mention]) -> None:
        self.room, self.blocks = room, blocks
        self.text = " ".join(paragraph.all_text for paragraph in room.paragraphs)
        self.stated = [block.member.name for block in blocks]
        self.stated_counts = {block.count for block in blocks} - {"", "1"}
        self.by_name: dict[str, list[Mention]] = defaultdict(list)
        self.strangers: list[Mention] = []  # creatures that have no numbers
        self.doubts: list[str] = []
        for mention in mentions:
            self._weigh_bones(mention)
            if mention.stance == "spoken":
                continue
            if names := mention.meaning.names:
                # Of twins, it is the one whose numbers are in this room.
                self.by_name[next((name for name in names if name in self.stated), names[0])].append(mention)
            else:
                self.strangers.append(mention)

    def _weigh_bones(self, mention: Mention) -> None:
        is_a_skeleton = mention.meaning.names == ("Skeleton",) and mention.meaning.source != "own"
        if not is_a_skeleton or mention.is_stressed or cues.BONES_STIR.search(self.text[:5000]):
            return
        if not mention.is_plural:
            mention.stance = "spoken"
        elif mention.stance == "there" and cues.BONES_LIE.search(mention.sentence):
            mention.stance = "waiting" if mention.count else "perhaps"

    def _ask(self, question: str, mention: Mention) -> None:
        self.doubts.append(doubt(question, mention.sentence, mention.start))

    def _is_another_word_for_one(self, name: str, mentions: Sequence[Mention]) -> bool:
        """`The rats` are the Giant Rats, and `ten thieves` the ten Guards whose numbers follow."""
        if name in self.stated:
            return False
        counts = {mention.count for mention in mentions} - {"", VAGUE}
        if counts and counts <= self.stated_counts:
            return True
        if counts == {"1"} and any(_stems(name) & _stems(block.kind) for block in self.blocks):
            return True
        if not counts:
            counted = [
                other
                for other, said in self.by_name.items()
                if other != name and any(each.count and each.stance in PRESENT for each in said)
            ]
            kin = [*self.stated, *counted]
        elif counts == {"1"} or all(mention.meaning.is_in_part for mention in mentions):
            kin = self.stated
        else:
            return False
        return any(_stems(mention.words) & _stems(other) for mention in mentions for other in kin)

    def _put(self, name: str, mentions: Sequence[Mention], side: dict[str, str]) -> str:
        """Returns any doubt of its count."""
        stated = [block.count for block in self.blocks if block.member.name == name]
        text = self.text if side is self.room.monsters else ""
        side[name], question = headcount(name, mentions, stated, text)
        return question

    def _put_in_the_fight(self, name: str, mentions: Sequence[Mention]) -> None:
        present = [mention for mention in mentions if mention.stance in PRESENT]
        first = present[0]
        is_a_guess = any(block.member.name == name and block.member.doubts for block in self.blocks)
        if is_a_guess:
            self._ask(f"Is the {name} a foe here? Its name or its numbers are a guess.", first)
        elif all(each.stance == "waiting" for each in present):
            self._ask("Is this a fight?", first)
        elif all(each.meaning.source == "likeness" for each in present):
            self._ask(f"Are the numbers of a {name} right for this?", first)
        elif len(set(first.meaning.names)) > 1 and first.meaning.is_in_part and name not in self.stated:
            self._ask(f"Is this the {name}?", first)
        # Those who are only perhaps there do not count, unless nothing else gives a number.
        counted = present if any(each.count for each in present) else mentions
        if question := self._put(name, counted, self.room.monsters):
            self.doubts.append(question)

    def _follow_hints(self, name: str, hints: Sequence[Mention]) -> None:
        """A hint counts if the room's name or a fight bears it out, or if the room would be left empty."""
        fullest = max(hints, key=lambda mention: len(mention.sentence))
        is_a_likeness = fullest.meaning.source == "likeness"
        if _stems(self.room.title) & _stems(name) and not is_a_likeness:
            self._put(name, hints, self.room.monsters)
            self._ask(f"Is this a fight, and with how many {plural(name)}?", fullest)
        elif among(name, ADVENTURERS) or (is_a_likeness and not cues.FIGHTS.search(fullest.sentence)):
            return
        elif not self.room.monsters or any(each.count or cues.FIGHTS.search(each.sentence) for each in hints):
            self._put(name, hints, self.room.maybe)
            is_one = self.room.maybe[name] == "1"
            self._ask(f"Is the {name} here?" if is_one else f"Are there {plural(name)} here?", fullest)

    def _ask_of_strangers(self) -> None:
        """A creature with no numbers cannot be in the fight, and the GM must be told so."""
        known = set().union(*map(_stems, [*self.room.monsters, *self.room.maybe]))
        counts = self.stated_counts | set(self.room.monsters.values()) - {"1"}
        for mention in self.strangers:
            is_several = mention.count not in ("", "1", VAGUE)
            head = mention.words.split()[-1].rpartition("-")[2]
            if among(head, BYSTANDERS):
                continue
            is_a_beast = among(head, BEASTS)
            is_there = mention.stance in PRESENT and (is_several or (is_a_beast and mention.count))
            is_a_foe = is_there or (mention.stance != "hint" and cues.FIGHTS.search(mention.sentence))
            may_be_one_of_them = self.room.monsters and (self.stated or not is_several)
            is_known = _stems(mention.words) & known or mention.count in counts
            if is_a_foe and not may_be_one_of_them and not is_known:
                self._ask(f"What are the numbers of the {mention.words.lower()}? None were found.", mention)
                known |= _stems(mention.words)

    def _ask_who_attacks(self) -> None:
        """The importer does not know every creature's name, but it knows a fight by its verbs."""
        for start, end in sentences_of(self.text):
            if found := cues.ATTACKS.search(self.text, start, end):
                question = "Is there a fight here? No creature with numbers was found."
                self.doubts.append(doubt(question, self.text[start:end], found.start() - start))
                return

    def settle(self) -> None:
        hinted = {}
        for name, mentions in list(self.by_name.items())[: limits.CREATURES]:
            perhaps = [mention for mention in mentions if mention.stance == "perhaps"]
            if self._is_another_word_for_one(name, mentions):
                continue
            if any(mention.stance in PRESENT for mention in mentions):
                self._put_in_the_fight(name, mentions)
            elif perhaps:
                self._put(name, perhaps, self.room.maybe)
                self._ask("Is this a fight?", perhaps[0])
            else:
                hinted[name] = mentions
        for name, mentions in hinted.items():
            self._follow_hints(name, mentions)
        self._ask_of_strangers()
        if not self.room.monsters and not self.doubts:
            self._ask_who_attacks()
        self.room.doubts += list(dict.fromkeys(self.doubts))[:MOST_DOUBTS]
        thin_out_crowds(self.room)


def find_fights(rooms: Sequence[Topic], appearances: Sequence[Appearance], creatures: Creatures) -> None:
    keys, blocks = frozenset(room.key for room in rooms), defaultdict(list)
    for appearance in appearances:
        blocks[appearance.topic].append(appearance)
    for room in rooms:
        # A set for each of very many rooms would take quadratic time.
        other_rooms = keys - {room.key} if len(keys) < MANY_ROOMS else keys
        mentions = list(MentionFinder(creatures, other_rooms).in_room(room, blocks[room]))
        _Fight(room, blocks[room], mentions).settle()
