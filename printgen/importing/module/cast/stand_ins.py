"""Finds monsters that borrow another's numbers: `treat him as an ogre, but with 18 HP`."""

import re
from collections.abc import Iterator

from printgen.games.old_school.stat_lines import StatLines
from printgen.importing.english.name_phrases import LOOK_BACK, SURE, Naming, as_a_name, name_before
from printgen.importing.english.phrases import singular
from printgen.importing.found import Choices
from printgen.importing.module.cast.found import Appearance, FoundMonster
from printgen.importing.module.cast.monster_names import MonsterNames
from printgen.importing.module.topics import Topic, doubt
from printgen.importing.styled import as_markdown

_BORROWS = re.compile(
    r"(?i)(?:\b(?:treat(?:ed)?(?: \w+){0,2}|stats?(?: \w+)?|statistics|counts?|fights?|run(?: \w+)?"
    r"|otherwise|same)(?: as| like| of| for)"
    r"|\bus(?:e|ing)(?: the)?(?: stats?| statistics)(?: of| for| as)?|\((?:as|use)(?: per)?"
    r"|, as(?= an? \w+,? but))(?: an?| the)? "
)
_SUBJECT = re.compile(r"(?:^|[.!?] )((?:[A-Z][\w'’-]+ ){1,3})(?:is|was|has|[a-z]+s)\b")
_NO_NAME = ("The", "A", "An", "He", "She", "It", "This", "There")
_PRONOUN = re.compile(r"(?i)\b(?:him|her|he|she)\b")


def _owner(text: str, start: int) -> Naming | None:
    """`Him` is the last one whose name has started a sentence."""
    floor = max(start - LOOK_BACK, 0)
    named = [each for each in _SUBJECT.finditer(text[floor:start]) if each[1].split()[0] not in _NO_NAME]
    if not named:
        return None
    opening = floor + named[-1].start(1)
    return Naming(named[-1][1].strip(), opening, opening + len(named[-1][1]) - 1, "1")


def _changes(text: str, game: StatLines) -> dict[str, str]:
    """Reads `18 HP` and `HD 4`, by the fields that the game has a use for."""
    fields = dict.fromkeys(["hd", "hp", *game.own])
    label = "|".join(game.labels[field] for field in fields)
    changes = {}
    for found in re.finditer(rf"(?i)\b(\d{{1,3}}) ?({label})\b|\b({label}):? ?(\d{{1,3}})\b", text):
        typed, number = found[2] or found[3], found[1] or found[4]
        field = next(field for field in fields if re.fullmatch(game.labels[field], typed, re.I))
        changes[field] = number
    return changes


def stand_ins(
    topic: Topic, monster_names: MonsterNames, choices: Choices, known: frozenset[str]
) -> Iterator[Appearance]:
    """Each monster of a topic that is given as another, with any numbers that differ."""
    for paragraph in topic.paragraphs:
        text, floor = paragraph.text, 0
        for found in _BORROWS.finditer(text):
            model = next(monster_names.find(text[found.end() : found.end() + 60]), None)
            if not model or model.start or not model.meaning.names or model.meaning.source == "likeness":
                continue
            rest = re.match(r"[^.)]{0,120}", text[found.end() + model.end :])
            assert rest
            naming = _owner(text, found.start()) if _PRONOUN.search(found[0]) else None
            naming = naming or name_before(paragraph.words, floor, found.start(), known)
            floor = found.end() + model.end + rest.end()
            if not naming:
                continue
            changes = _changes(rest[0], choices.stat_lines)
            name = as_a_name(naming.name if naming.count == "1" else singular(naming.name, known))
            if name in model.meaning.names and not changes:
                continue
            source = text[found.start() : floor].strip("(, ")
            numbers = {"based_on": model.meaning.names[0], **choices.stat_lines.read_changes(changes)}
            monster = FoundMonster(name, numbers, paragraph.at, source, home=topic)
            monster.asides = [f"In the module: {as_markdown(source)}."]
            if naming.score < SURE:
                monster.doubts = [doubt("Is this the name of these numbers?", source)]
            yield Appearance(monster, topic, naming.count, paragraph, naming.span, (found.start(), floor))
