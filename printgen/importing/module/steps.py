"""The steps from a module's files to its rooms, its cast and its doubts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median

from printgen.adventure.loading.entries.classics import Classics
from printgen.importing.convert import bundled_monsters
from printgen.importing.found import Choices
from printgen.importing.module.account import Account
from printgen.importing.module.cast.casting import Casting, Member
from printgen.importing.module.cast.creatures import Creatures
from printgen.importing.module.rooms.exits import find_exits
from printgen.importing.module.fights.filling import find_fights
from printgen.importing.module.handouts import settle_read_aloud, with_handouts
from printgen.importing.module.items import Item, take_items
from printgen.importing.module.linking import Linker
from printgen.importing.module.lists import unfolded, with_roll_tables
from printgen.importing.module.rooms.outline import outline_of
from printgen.importing.module.pictures import MAP, Album, loose_pictures, take_cover
from printgen.importing.module.cast.stand_ins import stand_ins
from printgen.importing.module.cast.stat_tables import take_stat_tables
from printgen.importing.module.title_page import (
    read_credits,
    read_level,
    take_licence,
    take_title,
    without_contents,
)
from printgen.importing.module.topics import Topic, doubt
from printgen.importing.module.cast.twins import settle_twins
from printgen.importing.readers.manuscript import Manuscript, Paragraph
from printgen.importing.readers.reading import Volume, read_manuscript
from printgen.importing.readers.styled import Styled
from printgen.support.files.reading import MARKDOWN, shown_name
from printgen.support.problems import Position, Problems, counted

FEWEST_MAPPED = 4  # rooms; fewer need no map
MOST_RULINGS = 6  # in one room


@dataclass
class Module:
    """All that was read."""

    paths: Sequence[Path]
    title: str = ""
    cover: dict[str, str] = field(default_factory=dict)
    level: int | None = None
    topics: list[Topic] = field(default_factory=list)
    corridors: list[str] = field(default_factory=list)  # entries, as YAML
    cast: list[Member] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # the packet's own
    album: Album = field(default_factory=Album)
    account: Account = field(default_factory=Account)

    @property
    def rooms(self) -> list[Topic]:
        return [topic for topic in self.topics if topic.is_a_room]


def _paragraphs(
    module: Module, volumes: Sequence[Volume], choices: Choices, problems: Problems
) -> tuple[list[Paragraph], dict[str, str]]:
    """Returns those of all its files, and what the files say of themselves."""
    manuscripts: dict[Volume, Manuscript] = {}
    embedded: set[Path] = set()
    for volume in volumes:
        with problems.catching(Position(shown_name(volume.path))):
            manuscripts[volume] = read_manuscript(volume, choices, problems, embedded)
    manuscripts = {
        volume: each for volume, each in manuscripts.items() if volume.path not in embedded
    } or manuscripts
    paragraphs, facts = list[Paragraph](), dict[str, str]()
    for volume, manuscript in manuscripts.items():
        if volume is volumes[0] and volume.path not in module.paths:
            shown = [paragraph for each in manuscripts.values() for paragraph in each.paragraphs]
            manuscript.paragraphs[1:1] = loose_pictures(volume, shown)
        is_headless = not manuscript.paragraphs or manuscript.paragraphs[0].kind != "heading"
        if len(manuscripts) > 1 and volume.path.suffix.lower() in MARKDOWN and is_headless:
            # A site's page, or an Obsidian note, has its heading outside its text.
            heading = Styled.of(manuscript.facts.pop("title", "") or volume.path.stem)
            paragraphs.append(Paragraph("heading", heading, manuscript.at(1), level=2))
        paragraphs += module.album.take(manuscript, volume, problems)
        module.account.pages[manuscript.file] = manuscript.pages
        module.account.dropped += manuscript.dropped
        facts = manuscript.facts | facts
    return paragraphs, facts


def _stock(module: Module, choices: Choices, problems: Problems) -> Creatures:
    """Finds the cast, and puts it in the rooms."""
    records = [*Classics(choices.system).values(), *bundled_monsters(choices).values()]
    bundled = [str(record["name"]) for record in records]
    nouns = frozenset(name.split()[-1].lower() for name in bundled)
    casting = Casting(choices, nouns)
    casting.appearances += take_stat_tables(module.topics, choices, problems)
    casting.cast(module.topics, module.doubts)
    models = Creatures({each.member.name: None for each in casting.appearances}, bundled)
    stated = {(each.paragraph, each.name_span[1]) for each in casting.appearances}
    for topic in module.topics:
        borrowed = stand_ins(topic, models, choices, nouns)
        casting.appearances += (
            each for each in borrowed if (each.paragraph, each.name_span[1]) not in stated
        )
    module.cast = settle_twins(casting.appearances)
    creatures = Creatures([member.name for member in module.cast], bundled)
    find_fights(module.rooms, casting.appearances, creatures)
    return creatures


def _write_rulings(room: Topic, choices: Choices, cast: Sequence[Member]) -> None:
    """A monster's own are left to the monster, since a save against it may be another."""
    text = " ".join(paragraph.all_text for paragraph in room.paragraphs)
    for member in (member for member in cast if member.home is room):
        for ability in member.abilities:
            text = re.sub(f"(?i){re.escape(ability.replace(chr(92), '').rstrip('.'))}", "", text)
    without_stats = re.sub(
        r"\([^()]*\b(?:HD|AC|DS) ?[\d:-][^()]*(?:\([^()]*\)[^()]*)*\)|\b(?:HD|AC) ?\d[^.]{0,200}", "", text
    )
    room.rulings = choices.stat_lines.rulings(without_stats, None)[:MOST_RULINGS]


def _ask_of_the_whole(module: Module, paragraphs: Sequence[Paragraph], problems: Problems) -> None:
    rooms, lost_maps = module.rooms, list(filter(MAP.search, module.album.missing))
    if not rooms:
        mend = "number the rooms or give each a heading, and import again"
        module.doubts.insert(
            0,
            doubt(
                f"Where are the rooms? None were found, so there are no fights either. To have them, {mend}."
            ),
        )
        cause = "no rooms were found, so the adventure has only sections, and no fights"
        problems.warning(Position(shown_name(module.paths[0])), "no-rooms", cause, mend)
    if lost_maps:
        module.doubts.append(doubt("Where is the map? This picture did not come through:", lost_maps[0]))
    elif len(rooms) >= FEWEST_MAPPED and not module.album.files and not any(room.exits for room in rooms):
        module.doubts.append(doubt("Is there a map? None came through, so bring the module's own."))
    if unread := [each.text for each in paragraphs if "\ufffd" in each.text]:
        question = f"What are the letters shown as \ufffd? The file does not say, in {counted(len(unread), 'paragraph')}."
        module.doubts.append(doubt(question, unread[0], unread[0].index("\ufffd")))


def level_doubt(module: Module) -> str:
    dice = {
        member.name: int(found[0]) for member in module.cast if (found := re.match(r"\d+", member.hit_dice))
    }
    strongest = [
        max(known)
        for room in module.rooms
        if (known := [dice[name] for name in room.monsters if name in dice])
    ]
    usual = round(median(strongest)) if strongest else 0
    hint = f" Its fights' strongest monsters have about {usual} Hit Dice." if usual > 1 else ""
    return doubt(
        f"What level is this for? The module does not say, so the party is of level 1.{hint} For another, "
        "import again with --level."
    )


def read_module(module: Module, volumes: Sequence[Volume], choices: Choices, problems: Problems) -> None:
    choices = replace(choices, section=None)
    paragraphs, facts = _paragraphs(module, volumes, choices, problems)
    if not any(paragraph.all_text for paragraph in paragraphs) and not problems.failed:
        at = Position(shown_name(module.paths[0]))
        problems.error(at, "nothing-found", "this file has no text", "check that it is the right one")
    if problems.failed:
        return
    paragraphs = without_contents(paragraphs, module.account.dropped)
    cover_art, licence = take_cover(paragraphs), take_licence(paragraphs)
    module.title = take_title(paragraphs, " ".join(facts.get("title", "").split()), module.paths[0])
    module.cover = read_credits(paragraphs, licence, facts) | ({"image": cover_art} if cover_art else {})
    module.level = read_level(module.title, paragraphs, facts)
    module.topics = list(with_handouts(outline_of(list(unfolded(paragraphs)), module.doubts)))
    module.items = take_items(module.topics)
    creatures = _stock(module, choices, problems)
    # A heading goes with its monster, if nothing else was under it.
    module.topics = [topic for topic in module.topics if not _is_only_a_pointer(topic)]
    linker = Linker(
        module.topics,
        creatures,
        [*(item.name for item in module.items), *(each.name for each in module.cast)],
    )
    for topic in module.topics:
        settle_read_aloud(topic)
        if not topic.is_a_handout:
            topic.paragraphs = with_roll_tables(topic.paragraphs, topic.title)
        linker.link(topic)
        if topic.is_a_room:
            _write_rulings(topic, choices, module.cast)
    if not module.album.files.keys() - {cover_art} and find_exits(module.rooms):
        module.doubts.append(doubt("Is the map right? Its exits were read from the rooms' text."))
    _ask_of_the_whole(module, paragraphs, problems)
    module.topics += [licence] if licence else []


def _is_only_a_pointer(topic: Topic) -> bool:
    [text] = [each.text for each in topic.paragraphs] if len(topic.paragraphs) == 1 else [""]
    is_its_own = text.startswith("See ") and text[4:-1].lower()[:-2] in topic.title.lower()
    return is_its_own and not topic.is_a_room and not topic.doubts
