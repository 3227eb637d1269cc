"""Fills each room with its monsters, and says what it is unsure of."""

from collections import defaultdict
from collections.abc import Sequence

from printgen.importing.english.phrases import lone_count, sentences_of
from printgen.importing.english.vocabulary import BEASTS, WORD, among
from printgen.importing.module.cast.found import Appearance
from printgen.importing.module.cast.monster_names import MonsterNames
from printgen.importing.module.fights import cues
from printgen.importing.module.fights.counting import headcount, thin_out_crowds
from printgen.importing.module.fights.mentions import PRESENT, Mention, MentionFinder
from printgen.importing.module.topics import Topic, doubt
from printgen.model.names import plural, singulars
from printgen.support import limits

MOST_DOUBTS = 4  # in one room
MANY_ROOMS = 500


def _stems(name: str) -> set[str]:
    words = WORD.findall(name.partition(" (")[0].lower())
    return {form for word in words if word != "giant" for form in (word, *singulars(word))}


class _Fight:
    """Weighs all that one room says of each monster."""

    def __init__(self, room: Topic, blocks: Sequence[Appearance], mentions: Sequence[Mention]) -> None:
        self.room, self.blocks = room, blocks
        self.text = " ".join(paragraph.all_text for paragraph in room.paragraphs)
        self.stated = [block.monster.name for block in blocks]
        self.by_name: dict[str, list[Mention]] = defaultdict(list)
        self.strangers: list[Mention] = []  # monsters that have no numbers
        self.doubts: list[str] = []
        for mention in mentions:
            if mention.stance == "spoken" or self._is_only_bones(mention):
                continue
            if names := mention.meaning.names:
                # Of twins, it is the one whose numbers are in this room.
                self.by_name[next((name for name in names if name in self.stated), names[0])].append(mention)
            else:
                self.strangers.append(mention)

    def _is_only_bones(self, mention: Mention) -> bool:
        is_a_skeleton = mention.meaning.names == ("Skeleton",) and mention.meaning.source != "own"
        return is_a_skeleton and not (mention.is_plural or cues.BONES_STIR.search(self.text[:5000]))

    def _ask(self, question: str, mention: Mention) -> None:
        self.doubts.append(doubt(question, mention.sentence, mention.start))

    def _is_another_word_for_one(self, name: str, mentions: Sequence[Mention]) -> bool:
        """`The rats` are the Giant Rats, and `ten thieves` the ten Guards whose numbers follow."""
        if name in self.stated:
            return False
        counts = {mention.number for mention in mentions if mention.is_counted}
        if counts - {"1"}:
            return counts <= {block.count for block in self.blocks}
        kin = [*self.stated, *(block.kind for block in self.blocks)]
        if not counts:
            kin += (other for other, said in self.by_name.items() if any(each.is_counted for each in said))
        return any(_stems(name) & _stems(other) for other in kin)

    def _put_in_the_fight(self, name: str, present: Sequence[Mention]) -> None:
        first, blocks = present[0], [block for block in self.blocks if block.monster.name == name]
        if any(block.monster.doubts for block in blocks):
            self._ask(f"Is the {name} a foe here? Its name or its numbers are a guess.", first)
        elif all(each.stance == "waiting" for each in present):
            self._ask("Is this a fight?", first)
        elif all(each.meaning.source == "likeness" for each in present):
            self._ask(f"Are the numbers of a {name} right for this?", first)
        stated = [each.count for each in blocks]
        self.room.monsters[name], question = headcount(name, present, stated, self.text)
        if question:
            self.doubts.append(question)

    def _place(self, name: str, mentions: Sequence[Mention]) -> None:
        """A monster with no stat block in the module, and no count, is never more than `maybe`."""
        present = [each for each in mentions if each.stance in PRESENT]
        is_its_room = _stems(self.room.title) & _stems(name)
        is_own = mentions[0].meaning.source == "own"
        if present and (is_own or any(each.is_counted for each in present)):
            self._put_in_the_fight(name, present)
        elif is_its_room and (is_own or lone_count(self.text)):
            self._put_in_the_fight(name, [each._replace(stance="waiting") for each in mentions])
        elif is_its_room or not self.room.monsters or any(each.stance != "hint" for each in mentions):
            count = self.room.maybe[name] = headcount(name, mentions, [], self.text).number
            question = f"Is the {name} here?" if count == "1" else f"Are there {plural(name)} here?"
            first = next((each for each in mentions if each.stance != "hint"), mentions[0])
            self._ask("Is this a fight?" if first.stance == "perhaps" else question, first)

    def _ask_of_strangers(self) -> None:
        """A monster with no numbers cannot be in the fight, and the GM must be told so."""
        for mention in self.strangers:
            if mention.stance not in PRESENT or not mention.is_counted:
                continue
            is_a_fight = mention.number != "1" or among(mention.words.split()[-1], BEASTS)
            if is_a_fight or cues.FIGHTS.search(mention.sentence):
                self._ask(f"What are the numbers of the {mention.words.lower()}? None were found.", mention)

    def _ask_who_attacks(self) -> None:
        """The importer does not know every monster's name, but it knows a fight by its verbs."""
        for start, end in sentences_of(self.text):
            if found := cues.ATTACKS.search(self.text, start, end):
                question = "Is there a fight here? No creature with numbers was found."
                self.doubts.append(doubt(question, self.text[start:end], found.start() - start))
                return

    def settle(self) -> None:
        # Hints come last, since they count only where nothing else does.
        named = sorted(self.by_name.items(), key=lambda pair: all(each.stance == "hint" for each in pair[1]))
        for name, mentions in named[: limits.MONSTERS]:
            if not self._is_another_word_for_one(name, mentions):
                self._place(name, mentions)
        if not self.room.monsters:
            self._ask_of_strangers()
        if not self.room.monsters and not self.doubts:
            self._ask_who_attacks()
        self.room.doubts += list(dict.fromkeys(self.doubts))[:MOST_DOUBTS]
        thin_out_crowds(self.room)


def find_fights(
    rooms: Sequence[Topic], appearances: Sequence[Appearance], monster_names: MonsterNames
) -> None:
    """Gives each room its monsters and doubts, from its stat blocks and its mentions."""
    keys, blocks = frozenset(room.key for room in rooms), defaultdict(list)
    for appearance in appearances:
        blocks[appearance.topic].append(appearance)
    for room in rooms:
        # A set for each of very many rooms would take quadratic time.
        other_rooms = keys - {room.key} if len(keys) < MANY_ROOMS else keys
        mentions = list(MentionFinder(monster_names, other_rooms).in_room(room, blocks[room]))
        _Fight(room, blocks[room], mentions).settle()
