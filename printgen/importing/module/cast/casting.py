"""Makes a module's monsters of its stat blocks, and takes out of the text those whose words are all kept."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from printgen.games.old_school.hazards import DISABLES
from printgen.games.stat_block import StatBlock
from printgen.importing.found import Choices
from printgen.importing.module.cast.naming import SURE, as_a_name
from printgen.importing.module.cast.stat_blocks import Sighting, sightings_in
from printgen.importing.module.phrases import sentences_of, singular
from printgen.importing.module.rooms.keys import lead_in
from printgen.importing.module.topics import Topic, doubt
from printgen.importing.module.vocabulary import SECTIONS, is_part_of_a_room
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.readers.styled import Styled, as_markdown, markdown_of
from printgen.importing.stat_blocks.fields import SPECIAL
from printgen.importing.stat_blocks.labels import Labels
from printgen.model.names import slug
from printgen.support.problems import Mistake, Position

MOST_SENTENCES_AFTER = 4  # of a stat block in running text, that may tell of its abilities
_BRACKETED_COUNT = r"(?i)\b(?:\d*d\d+|\d+|x\d+|an?|the|one|two|three|four|five|six|seven|eight|nine|ten|name|stats?|wandering)\b"


@dataclass(eq=False)
class Member:
    """One of the module's own monsters."""

    name: str
    numbers: dict[str, Any]  # the game's fields
    at: Position
    source: str = ""
    hit_dice: str = ""
    description: list[str] = field(default_factory=list)  # paragraphs, as Markdown
    abilities: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)  # for the GM's book
    doubts: list[str] = field(default_factory=list)
    home: Topic | None = None


@dataclass(eq=False)
class Appearance:
    """A monster where its stat block stands, or stood."""

    member: Member
    topic: Topic
    count: str
    paragraph: Paragraph | None = None  # if the block is still in the text
    name_span: tuple[int, int] = (0, 0)
    numbers_span: tuple[int, int] = (0, 0)

    @property
    def kind(self) -> str:
        """Returns the words round its name, which may say what it is: `Grak (HD 4 ogre)`."""
        if not self.paragraph:
            return ""
        return re.sub("[()]", " ", self.paragraph.text[self.name_span[0] : self.numbers_span[1]])


def armour_scale(sightings: Sequence[Sighting], text: str, doubts: list[str]) -> str | None:
    """Learns the module's habit from all its lone armour classes. The packet's doubts are added to."""
    lone = {}
    for sighting in sightings:
        for _, fields in sighting.varieties:
            found = re.match(r"(-?\d{1,2})(?!\d)(?: ?[\[(/] ?(-?\d{1,2}))?", fields.get("ac", ""))
            if found and not (found[2] and int(found[1]) + int(found[2]) in (19, 20)):
                lone[int(found[1])] = sighting
    if not lone or max(lone) < 10:
        return None
    scale = "descending" if max(lone) == 10 and min(lone) < 10 else "ascending"
    if scale == "ascending" and min(lone) > 10 and re.search(r"(?i)basic fantasy|BFRPG", text):
        scale = "bfrpg"
    if scale != "descending":
        question = f"Is armour class on the {scale} scale? If not, import again with --ac descending, ascending or bfrpg."
        doubts.append(doubt(question, lone[max(lone)].source))
    return scale


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))


def _can_go(group: Sequence[Sighting]) -> bool:
    """Only if its paragraphs hold nothing but names and numbers, and at their end, abilities."""
    paragraphs = list(dict.fromkeys(each for sighting in group for each in sighting.paragraphs))
    *others, last = paragraphs
    is_whole = last.kind != "table"
    there = " ".join(
        [*(each.all_text for each in others), last.text[: group[-1].end] if is_whole else last.all_text]
    )
    kept = " ".join(
        f"{sighting.source} {' '.join(name for name, _ in sighting.varieties)}" for sighting in group
    )
    goes_on = is_whole and re.match(r"\)?,? ?[a-z]", last.text[group[-1].end :])
    is_in_a_list = re.match(r"\W?\d+\W", paragraphs[0].text) and not re.match(r"\d+ ", paragraphs[0].text)
    is_lone = all(";" not in sighting.written for sighting in group) and last.text[group[-1].end :].strip(
        " ."
    )
    return _words(re.sub(_BRACKETED_COUNT, "", there)) <= _words(kept) and not (
        goes_on or is_in_a_list or is_lone
    )


def _groups(sightings: Sequence[Sighting]) -> Iterator[list[Sighting]]:
    """Stat blocks that share a paragraph stay or go together."""
    group: list[Sighting] = []
    for sighting in sightings:
        if group and sighting.paragraphs[0] is not group[-1].paragraphs[-1]:
            yield group
            group = []
        group.append(sighting)
    if group:
        yield group


def _worded(paragraph: Paragraph) -> str:
    return markdown_of(paragraph.words)


def _abilities_under(paragraphs: Sequence[Paragraph], last: int, limit: int) -> list[Paragraph]:
    """Returns the rest of its box, or the labelled lines straight under it."""
    box, found = paragraphs[last].box, list[Paragraph]()
    for paragraph in paragraphs[last + 1 : limit]:
        label = lead_in(paragraph.words)[0]
        is_an_ability = paragraph.kind == "bullet" or (
            label
            and paragraph.kind == "text"
            and (paragraph.is_tight or not found or paragraph.words.lead("bold"))
        )
        is_the_rooms = (
            is_part_of_a_room(label)
            or SECTIONS.match(label)
            or paragraph.text[:1].isdigit()
            or label.isupper()
        )
        if not paragraph.text or paragraph.kind in ("picture", "heading") or paragraph.box is not box:
            break
        if not box and (is_the_rooms or not is_an_ability):
            break
        found.append(paragraph)
    return found


def _deadly_sentences(sighting: Sighting, limit: int) -> list[str]:
    """An ability that kills or disables belongs on the card, though its words stay in the text too."""
    words = sighting.paragraphs[-1].words[sighting.end : limit].stripped(" .,;)")
    spans = list(sentences_of(words.text[:1500]))[:MOST_SENTENCES_AFTER]
    deadly = [
        words.text[start:end].strip() for start, end in spans if DISABLES.search(words.text, start, end)
    ]
    about_it = [
        each for each in deadly if not re.search(r"(?i)\b(?:trap\w*|potion|scroll|chest|wand of)\b", each)
    ]
    return [as_markdown(f"{each[0].upper()}{each[1:].rstrip('.')}.") for each in about_it]


class Casting:
    """Gathers a module's monsters, topic by topic."""

    def __init__(self, choices: Choices, known: frozenset[str]) -> None:
        self.choices, self.known, self.labels = choices, known, Labels(choices.stat_lines)
        self.appearances: list[Appearance] = []
        self.scale = choices.ac

    def _member(self, sighting: Sighting, name: str, fields: dict[str, str], topic: Topic) -> Member | None:
        is_one = sighting.naming.count == "1"
        name = as_a_name(re.sub(r"(?i)^wandering (?=\w)", "", name if is_one else singular(name, self.known)))
        lone = re.match(r"-?\d+", fields.get("ac", ""))
        scale = None if lone and int(lone[0]) < 10 and not self.choices.ac else self.scale or "ascending"
        block = StatBlock(re.sub(r", *(.*)", r" (\1)", name)[:80], fields, scale)
        try:
            numbers = self.choices.stat_lines.read_monster(block)
            self.choices.system.monster.model_validate(
                {
                    "name": block.name,
                    **{key: value for key, value in numbers.items() if isinstance(value, int)},
                }
            )
        except (Mistake, ValueError) as mistake:
            if fields.keys() - {"hp", "ac"} or "hd" in fields:
                why = mistake.cause if isinstance(mistake, Mistake) else "a number in it is out of range"
                topic.doubts.append(
                    doubt(f"Is this a monster? It was not imported, since {why}.", sighting.source)
                )
            return None
        member = Member(
            block.name, numbers, sighting.paragraphs[0].at, sighting.source, fields.get("hd", ""), home=topic
        )
        guesses = [
            f"Is this right? {cause[0].upper()}{cause[1:]}."
            for _, cause, _ in block.warnings
            if "no armour" not in cause and "morale" not in cause
        ]
        if sighting.naming.score < SURE:
            guesses.append("Is this the name of these numbers?")
        member.doubts = [doubt(question, sighting.source) for question in (*sighting.doubts, *guesses)]
        if fields.get(SPECIAL, "").lower() not in ("", "none", "nil", "-"):
            member.abilities.append(as_markdown(fields[SPECIAL][0].upper() + fields[SPECIAL][1:]))
        return member

    def _take_out(
        self,
        topic: Topic,
        group: Sequence[Sighting],
        members: dict[Sighting, list[Member]],
        places: dict[Paragraph, int],
        limit: int,
    ) -> list[Paragraph]:
        """Gives the monsters the words round them. Returns the paragraphs that are no longer needed."""
        first, last, paragraphs = group[0], group[-1], topic.paragraphs
        start, end = places[first.paragraphs[0]], places[last.paragraphs[-1]]
        is_titled_by_its_topic = (
            not first.title and not first.naming.end and not topic.is_a_room and first.naming.score >= SURE
        )
        top = places[first.title] + 1 if first.title else 0 if is_titled_by_its_topic else start
        above = [each for each in paragraphs[top:start] if each.kind in ("text", "bullet")]
        below = _abilities_under(paragraphs, end, limit)
        tail = paragraphs[end].words[last.end :].stripped(" .,;|)")
        for sighting in group:
            for member in members[sighting]:
                member.description += map(_worded, above if sighting is first else ())
                member.abilities += (
                    [markdown_of(tail)] if sighting is last and any(map(str.isalnum, tail.text)) else []
                )
                member.abilities += map(_worded, below if sighting is last else ())
                member.asides += [f"In the module: {as_markdown(sighting.spare)}"] if sighting.spare else []
        return [
            *filter(None, [first.title]),
            *above,
            *(each for sighting in group for each in sighting.paragraphs),
            *below,
        ]

    def _count(self, sighting: Sighting) -> str:
        """Old-School Essentials gives a creature's number by listing its hit points."""
        fields = sighting.varieties[0][1]
        listed = re.search(
            r"(?i)hp:? ?(\d+(?:, ?\d+(?![\d'’d]| ?[x×]))+)", sighting.written.replace("; ", ", ")
        )
        appearing = re.match(r"\d*d\d+(?:\+\d+)?|[1-9]\d*(?:-\d+)?", fields.get("appearing", ""))
        return sighting.naming.count or (
            str(listed[1].count(",") + 1)
            if listed
            else appearing[0]
            if appearing and sighting.naming.end
            else ""
        )

    def take(self, topic: Topic, sightings: Sequence[Sighting]) -> None:
        places = {paragraph: place for place, paragraph in enumerate(topic.paragraphs)}
        groups, gone = list(_groups(sightings)), dict[Paragraph, list[Appearance]]()
        for group, following in zip(groups, [*groups[1:], None], strict=False):
            read = {
                each: [self._member(each, *variety, topic) for variety in each.varieties] for each in group
            }
            members = {each: list(filter(None, found)) for each, found in read.items()}
            goes = all(map(all, read.values())) and _can_go(group)
            appearances = []
            for sighting, after in zip(group, [*group[1:], None], strict=True):
                home, naming = sighting.paragraphs[0], sighting.naming
                for member in members[sighting]:
                    appearances.append(appearance := Appearance(member, topic, self._count(sighting)))
                    if not goes and home.text:
                        numbers_end = sighting.end if len(sighting.paragraphs) == 1 else len(home.text)
                        appearance.paragraph, appearance.name_span = home, (naming.start, naming.end)
                        appearance.numbers_span = (sighting.start, numbers_end)
                        limit = after.naming.start if after else len(sighting.paragraphs[-1].text)
                        member.abilities += _deadly_sentences(sighting, limit)
            if goes:
                limit = places[following[0].title or following[0].paragraphs[0]] if following else len(places)
                taken = self._take_out(topic, group, members, places, limit)
                gone |= {each: [] for each in taken} | {taken[0]: appearances}
            self.appearances += appearances
        topic.paragraphs = [
            each for paragraph in topic.paragraphs for each in _left_of(paragraph, gone, topic)
        ]

    def cast(self, topics: Sequence[Topic], doubts: list[str]) -> None:
        found = {topic: sightings_in(topic, self.labels, self.known) for topic in topics}
        if not self.scale:
            text = " ".join(paragraph.text for topic in topics for paragraph in topic.paragraphs)
            unsure = doubts if "ac" in self.choices.stat_lines.COLUMNS["bestiary"] else []
            self.scale = armour_scale(
                [each for sightings in found.values() for each in sightings], text, unsure
            )
        for topic, sightings in found.items():
            self.take(topic, sightings)


def _left_of(
    paragraph: Paragraph, gone: dict[Paragraph, list[Appearance]], topic: Topic
) -> Iterator[Paragraph]:
    """Outside a room, a pointer stays where a stat block stood."""
    if paragraph not in gone:
        yield paragraph
    elif gone[paragraph] and not topic.is_a_room:
        for appearance in gone[paragraph]:
            yield pointer_to(appearance.member.name, paragraph.at, appearance.count)


def pointer_to(name: str, at: Position, count: str = "") -> Paragraph:
    lead = f"See {count} " if count not in ("", "1", "some") else "See "
    words = Styled.of(f"{lead}{name}.")
    return Paragraph("text", words.restyled([(len(lead), len(words) - 1, {"link": f"#{slug(name)}"})]), at)
