"""The steps from a module's paragraphs to its rooms, its cast and its doubts."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from printgen.importing.convert import bundled_names
from printgen.importing.english.phrases import singular
from printgen.importing.english.vocabulary import WANDERING
from printgen.importing.found import Choices
from printgen.importing.module.cast.casting import Casting
from printgen.importing.module.cast.found import FoundMonster
from printgen.importing.module.cast.monster_names import MonsterNames
from printgen.importing.module.cast.portraits import find_portraits
from printgen.importing.module.cast.stand_ins import stand_ins
from printgen.importing.module.cast.stat_tables import take_stat_tables
from printgen.importing.module.cast.twins import settle_twins
from printgen.importing.module.doubts import ask_for_rooms_by_hand, ask_of_the_whole
from printgen.importing.module.fights.filling import find_fights
from printgen.importing.module.gathering import gather
from printgen.importing.module.handouts import settle_read_aloud, with_handouts
from printgen.importing.module.items import take_items
from printgen.importing.module.licence import licence_name, take_licence
from printgen.importing.module.linking import Linker
from printgen.importing.module.lists import unfolded, with_roll_tables
from printgen.importing.module.module import Module
from printgen.importing.module.pictures import take_cover
from printgen.importing.module.rooms.exits import find_exits
from printgen.importing.module.rooms.outline import outline_of
from printgen.importing.module.title_page import read_author, read_level, take_title, without_contents
from printgen.importing.module.topics import Topic, doubt
from printgen.importing.module.wanderers import mark_wanderers
from printgen.importing.readers.manuscript import Paragraph
from printgen.importing.readers.reading import Volume
from printgen.support import limits
from printgen.support.files.reading import shown_name
from printgen.support.problems import Position, Problems

MOST_RULINGS = 6  # in one room
_OF_NO_MATTER = re.compile(
    r"(?i)(?:new )?(?:notes|monsters|creatures|bestiary|stats|statistics|maps?|appendix)"
)


def _read_title_page(module: Module, paragraphs: list[Paragraph], facts: Mapping[str, str]) -> Topic | None:
    """Takes the cover art, the title and the licence out of `paragraphs`. Returns the licence."""
    cover_art, licence = take_cover(paragraphs), take_licence(paragraphs)
    module.title = take_title(paragraphs, " ".join(facts.get("title", "").split()), module.paths[0])
    module.level = read_level(module.title, paragraphs, facts)
    stated_author = facts.get("author") or facts.get("authors")
    cover = {
        "author": stated_author or read_author(paragraphs, licence.paragraphs if licence else ()),
        "pitch": facts.get("description"),
        "credits": facts.get("license") or facts.get("licence") or licence_name(paragraphs, licence),
        "image": cover_art,
    }
    if not cover["author"] and re.search(r"\bBY\b|Attribution", cover["credits"] or ""):
        module.doubts.append(
            doubt("Who wrote it? Its licence asks for credit, so add an author under packet.")
        )
    module.cover = {key: " ".join(text.split())[: limits.LINE_LETTERS] for key, text in cover.items() if text}
    return licence


def _stock(module: Module, choices: Choices, problems: Problems) -> MonsterNames:
    """Finds the cast, and puts it in the rooms."""
    bundled = bundled_names(choices)
    nouns = frozenset(name.split()[-1].lower() for name in bundled)
    casting = Casting(choices, nouns)
    appearances = casting.appearances
    appearances += take_stat_tables(module.topics, choices, problems)
    casting.cast(module.topics, module.doubts)
    models = MonsterNames(dict.fromkeys(each.monster.name for each in appearances), bundled)
    stated = {(each.paragraph, each.name_span[1]) for each in appearances}
    for topic in module.topics:
        borrowed = stand_ins(topic, models, choices, nouns)
        appearances += (each for each in borrowed if (each.paragraph, each.name_span[1]) not in stated)
    module.cast = settle_twins(appearances)
    monster_names = MonsterNames([monster.name for monster in module.cast], bundled)
    find_fights(module.rooms, appearances, monster_names)
    return monster_names


def _is_spent(topic: Topic, following: Topic | None) -> bool:
    """Whether a section held nothing but monsters that have gone to the cast, or a map that is missing."""
    heads_others = following and (following.level > topic.level or following.is_a_handout)
    if topic.is_a_room or topic.is_a_handout or topic.doubts or heads_others or WANDERING.search(topic.title):
        return False
    texts = [paragraph.text.lower() for paragraph in topic.paragraphs]
    if texts == [f"see {singular(topic.title).lower()}."]:
        return True
    are_pointers = all(
        re.fullmatch(r"see \D+\.", each.text, re.I) and each.words.faces[-2].link for each in topic.paragraphs
    )
    return are_pointers and bool(_OF_NO_MATTER.fullmatch(topic.title))


def _without_spent(topics: Sequence[Topic]) -> list[Topic]:
    """Goes from the end, since a section may be spent only once those under it have gone."""
    kept: list[Topic] = []
    for topic in reversed(topics):
        if not _is_spent(topic, kept[-1] if kept else None):
            kept.append(topic)
    return kept[::-1]


def _write_rulings(room: Topic, choices: Choices, residents: Sequence[FoundMonster]) -> None:
    """A monster's own are left to the monster, since a save against it may be another."""
    text = " ".join(paragraph.all_text for paragraph in room.paragraphs)
    for ability in (each for monster in residents for each in monster.abilities):
        as_typed = ability.replace("\\", "").rstrip(".")
        text = re.sub(f"(?i){re.escape(as_typed)}", "", text)
    in_brackets = rf"\([^()]*\b(?:{choices.stat_lines.marks}) ?[\d:-][^()]*(?:\([^()]*\)[^()]*)*\)"
    without_stats = re.sub(rf"{in_brackets}|\b(?:HD|AC) ?\d[^.]{{0,200}}", "", text)
    room.rulings = choices.stat_lines.rulings(without_stats, None)[:MOST_RULINGS]


def _finish_topics(module: Module, monster_names: MonsterNames, choices: Choices) -> None:
    names = [*(item.name for item in module.items), *(monster.name for monster in module.cast)]
    linker = Linker(module.topics, monster_names, names)
    residents: dict[Topic | None, list[FoundMonster]] = {}
    for monster in module.cast:
        residents.setdefault(monster.home, []).append(monster)
    for topic in module.topics:
        settle_read_aloud(topic)
        if not topic.is_a_handout:
            topic.paragraphs = with_roll_tables(topic.paragraphs, topic.title)
            linker.link(topic)
        if topic.is_a_room:
            _write_rulings(topic, choices, residents.get(topic, []))


def read_module(module: Module, volumes: Sequence[Volume], choices: Choices, problems: Problems) -> None:
    """Fills in the module from its files."""
    choices = replace(choices, section=None)
    paragraphs, facts = gather(module, volumes, choices, problems)
    has_text = any(paragraph.all_text for paragraph in paragraphs)
    if choices.keep_pages and not has_text:
        module.title = take_title([], "", module.paths[0])
        ask_for_rooms_by_hand(module, "This PDF is a scan, with no text to read.", problems)
        return
    if not has_text and not problems.failed:
        at = Position(shown_name(module.paths[0]))
        problems.error(at, "nothing-found", "this file has no text", "check that it is the right one")
    if problems.failed:
        return
    paragraphs = without_contents(paragraphs, module.account.dropped)
    licence = _read_title_page(module, paragraphs, facts)
    with problems.catching(Position(shown_name(module.paths[0]))):
        opened = list(unfolded(paragraphs, choices.room_like))
        module.topics = list(with_handouts(outline_of(opened, choices.room_like, module.doubts)))
    module.items = take_items(module.topics)
    monster_names = _stock(module, choices, problems)
    find_portraits(module.cast, module.topics, is_a_pdf=bool(module.lines))
    module.topics = _without_spent(module.topics)
    _finish_topics(module, monster_names, choices)
    mark_wanderers(module.topics)
    if choices.keep_pages:
        if not module.rooms:
            ask_for_rooms_by_hand(module, "None were found.", problems)
        return
    if not module.may_have_a_map and find_exits(module.rooms):
        module.doubts.append(doubt("Is the map right? Its exits were read from the rooms' text."))
    ask_of_the_whole(module, paragraphs, problems)
    if licence:
        licence.paragraphs = with_roll_tables(licence.paragraphs, "")
        module.topics.append(licence)
