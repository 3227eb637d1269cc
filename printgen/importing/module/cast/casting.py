"""Makes a module's monsters of its stat blocks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from printgen.games.old_school.stat_block import StatBlock
from printgen.importing.english.name_phrases import SURE, as_a_name
from printgen.importing.english.phrases import singular
from printgen.importing.found import Choices
from printgen.importing.module.cast.armour import armour_scale
from printgen.importing.module.cast.found import Appearance, FoundMonster
from printgen.importing.module.cast.lifting import can_be_lifted, deadly_sentences, groups_of, lift
from printgen.importing.module.cast.stat_blocks import StatedMonster, stat_blocks_in
from printgen.importing.module.topics import Topic, doubt, pointer_to
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.stat_blocks.fields import SPECIAL
from printgen.importing.stat_blocks.labels import Labels
from printgen.importing.styled import as_markdown
from printgen.support.problems import Mistake, capitalised

LONGEST_NAME = 80  # letters
# Old-School Essentials gives a monster's number by listing its hit points.
_LISTED_HP = re.compile(r"(?i)hp:? ?(\d+(?:, ?\d+(?![\d'’d]| ?[x×]))+)")
MonstersByBlock = Mapping[StatedMonster, list[FoundMonster]]  # of one group of stat blocks


def _count(block: StatedMonster) -> str:
    if block.naming.count:
        return block.naming.count
    if listed := _LISTED_HP.search(block.written.replace("; ", ", ")):
        return str(listed[1].count(",") + 1)
    appearing = re.match(r"\d*d\d+(?:\+\d+)?|[1-9]\d*(?:-\d+)?", block.varieties[0][1].get("appearing", ""))
    return appearing[0] if appearing and block.naming.end else ""


def _in_the_text(topic: Topic, monsters: MonstersByBlock) -> Iterator[Appearance]:
    """Yields the appearances of a group that stays where it is."""
    group = list(monsters)
    for block, following in zip(group, [*group[1:], None], strict=True):
        home, naming = block.paragraphs[0], block.naming
        end = block.end if len(block.paragraphs) == 1 else len(home.text)
        limit = following.naming.start if following else len(block.paragraphs[-1].text)
        for monster in monsters[block]:
            if home.kind == "table":
                yield Appearance(monster, topic, _count(block))
            else:
                monster.abilities += deadly_sentences(block, limit)
                yield Appearance(monster, topic, _count(block), home, naming.span, (block.start, end))


class Casting:
    """Gathers a module's monsters, topic by topic."""

    def __init__(self, choices: Choices, known: frozenset[str]) -> None:
        """`known` has the nouns of monsters that the vocabulary lacks."""
        self.choices, self.known = choices, known
        self.appearances: list[Appearance] = []
        self.scale = choices.ac

    def _stat_block(self, name: str, fields: dict[str, str], *, is_one: bool) -> StatBlock:
        name = re.sub(r"(?i)^wandering (?=\w)", "", name if is_one else singular(name, self.known))
        # A comma would make two monsters of it in a `Monsters:` line.
        name = re.sub(r", *(.*)", r" (\1)", as_a_name(name))[:LONGEST_NAME]
        return StatBlock(name, fields, self.scale)

    def _numbers(self, stat_block: StatBlock) -> dict[str, Any]:
        numbers = self.choices.stat_lines.read_monster(stat_block)
        whole = {key: value for key, value in numbers.items() if isinstance(value, int)}
        try:
            self.choices.game.monster.model_validate({"name": stat_block.name, **whole})
        except ValueError:
            raise Mistake("a number in it is out of range", "") from None
        return numbers

    def _monster(
        self, block: StatedMonster, name: str, fields: dict[str, str], topic: Topic
    ) -> FoundMonster | None:
        stat_block = self._stat_block(name, fields, is_one=block.naming.count == "1")
        try:
            numbers = self._numbers(stat_block)
        except Mistake as mistake:
            # A door may have hit points and armour.
            if fields.keys() - {"hp", "ac", "damage", "attacks"}:
                question = f"Is this a monster? It was not imported, since {mistake.cause}."
                topic.doubts.append(doubt(question, block.source))
            return None
        questions = list(block.doubts)
        for guess in stat_block.guesses:
            if not guess.is_slight:
                questions.append(f"Is this right? {capitalised(guess.cause)}.")
        if block.naming.score < SURE:
            questions.append("Is this the name of these numbers?")
        at, hit_dice = block.paragraphs[0].at, fields.get("hd", "")
        monster = FoundMonster(stat_block.name, numbers, at, block.source, hit_dice, home=topic)
        monster.doubts = [doubt(question, block.source) for question in questions]
        if (special := fields.get(SPECIAL, "")).lower() not in ("", "none", "nil", "-"):
            monster.abilities.append(as_markdown(capitalised(special)))
        return monster

    def _take(self, topic: Topic, blocks: Sequence[StatedMonster]) -> None:
        places = {paragraph: place for place, paragraph in enumerate(topic.paragraphs)}
        groups = list(groups_of(blocks))
        limits = [places[group[0].title or group[0].paragraphs[0]] for group in groups[1:]]
        instead: dict[Paragraph, list[Paragraph]] = {}
        for group, limit in zip(groups, [*limits, len(places)], strict=False):
            read = {
                block: [self._monster(block, *each, topic) for each in block.varieties] for block in group
            }
            monsters = {block: list(filter(None, found)) for block, found in read.items()}
            is_the_rooms_text = topic.is_a_room and topic.paragraphs == group[0].paragraphs[:1]
            if monsters != read or is_the_rooms_text or not can_be_lifted(group):
                self.appearances += _in_the_text(topic, monsters)
                continue
            appearances = [
                Appearance(each, topic, _count(block)) for block in group for each in monsters[block]
            ]
            self.appearances += appearances
            gone = lift(topic, monsters, places, limit)
            instead |= {paragraph: [] for paragraph in gone}
            if not topic.is_a_room:
                instead[gone[0]] = [
                    pointer_to(each.monster.name, gone[0].at, each.count) for each in appearances
                ]
        topic.paragraphs = [each for old in topic.paragraphs for each in instead.get(old, [old])]

    def cast(self, topics: Sequence[Topic], doubts: list[str]) -> None:
        """The packet's doubts are added to."""
        labels = Labels(self.choices.stat_lines)
        found = {topic: stat_blocks_in(topic, labels, self.known) for topic in topics}
        if not self.scale:
            text = " ".join(paragraph.text for topic in topics for paragraph in topic.paragraphs)
            self.scale, question = armour_scale((each for blocks in found.values() for each in blocks), text)
            if question and "ac" in self.choices.stat_lines.columns["bestiary"]:
                doubts.append(question)
        for topic, blocks in found.items():
            self._take(topic, blocks)
