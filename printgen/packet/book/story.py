"""The adventure itself: its sections, tables and rooms, in order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.maps.layout import lay_out
from printgen.maps.plan import Floor
from printgen.model.creatures import Monster
from printgen.model.pages import SIDES, Group, Page, RollTable, Room
from printgen.model.references import Target
from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.book.maps import floor_map
from printgen.support.problems import Position
from printgen.support.prose.markdown import escaped, inline_markdown, plain_words
from printgen.support.prose.segments import segments
from printgen.support.words import word

CAPTION, SHORT_HANDOUT = 200, 600  # letters
MOST_TRACKED = 200  # creatures of one kind in one room, counting every run
SMALL_PRINT = re.compile(r"(?i)(?:open game )?licen[cs]es?(?: v(?:ersion)? ?\d\S*)?|legal(?: notices?)?")
ROLES = {"monsters": "", "maybe": "maybe", "allies": "ally", "bystanders": "bystander", "wanderers": ""}
REPEATED_NOTES = 300  # letters

Chapter = Page | RollTable | Room


def chapters(adventure: Adventure) -> list[Chapter]:
    """Lists sections, then tables, then rooms; but a Markdown file keeps its own order."""
    has = adventure.packet.has
    shows_tables = has("gm-pages") or (has("encounters") and not has("screen"))
    entries: list[Chapter] = [
        *(page for page in adventure.gm_pages if page.copies and has("gm-pages")),
        *(adventure.roll_tables if shows_tables else ()),
        *(adventure.rooms if has("encounters") else ()),
    ]
    in_markdown = [entry for entry in entries if entry.source.in_order]
    others = [entry for entry in entries if not entry.source.in_order]
    return sorted(in_markdown, key=lambda entry: entry.source.in_order) + others


def targets(entry: Chapter) -> Iterator[Target]:
    """Yields all in a section, table or room that a reference may point at."""
    if isinstance(entry, Room):
        yield entry.target
    elif isinstance(entry, RollTable):
        yield Target("table", entry.title)
    else:
        headings = (plain_words(each.text) for each in segments(entry.text) if each.kind == "heading")
        yield from (Target("section", title) for title in (entry.title, *headings))


def heading(
    book: Blocks, title: str, level: int, at: Position, words: str = "", **more: Any
) -> Iterator[Block]:
    """Yields a section's heading. `words` is its markup, if that is more than its title."""
    anchor = book.anchor(Target("section", title))
    place = {"heads_next": True, "anchor": anchor, "label": title, "level": level}
    return book.make("heading", title, at, place | more, level=level, words=words or title)


def text(book: Blocks, page: Page, level: int, *, listed: bool = True) -> Iterator[Block]:
    """A page's text and picture, under a heading of that level."""
    at, title = page.source.at, page.title
    found = segments(page.text)
    highest = min((each.level for each in found if each.kind == "heading"), default=0)
    for segment in found:
        if segment.kind == "heading" and listed:
            title, rank = plain_words(segment.text), min(level + 1 + segment.level - highest, 3)
            yield from heading(book, title, rank, at, inline_markdown(segment.text))
        elif segment.kind == "heading":
            words = inline_markdown(segment.text)
            yield from book.make("heading", title, at, {"heads_next": True}, level=3, words=words)
        else:
            # A line or two above a picture is its caption, and a short handout is one thing.
            is_short = len(page.text) < (CAPTION if listed else SHORT_HANDOUT)
            place = {"heads_next": bool(page.image) and is_short}
            is_small = bool(SMALL_PRINT.fullmatch(title))
            yield from book.make(
                "text", title, at, place, text=segment.text, whole=not listed, is_small=is_small
            )
    if page.image:
        image = page.image if listed else replace(page.image, width="column")
        yield from book.make("picture", title, at, image=image, is_main=listed)


def first_meetings(adventure: Adventure) -> dict[str, Room]:
    """Returns the first room of each monster, if the book has the rooms."""
    rooms = adventure.rooms if adventure.packet.has("encounters") else ()
    return {group.monster.name: room for room in reversed(rooms) for group in room.groups}


def _gm_notes(book: Blocks, monster: Monster, room: Room) -> str:
    """Long ones stand only where it is first met."""
    if len(monster.gm_notes) <= REPEATED_NOTES:
        return monster.gm_notes
    first = first_meetings(book.adventure)[monster.name]
    return monster.gm_notes if first is room else word("see_room", room=escaped(first.label))


def _creatures(adventure: Adventure, group: Group, side: str, gm_notes: str = "") -> dict[str, Any]:
    monster, number = group.monster, group.number
    most = number.most(adventure.seats)
    is_tracked = monster.fights and side != "bystanders"
    runs = adventure.runs[: max(MOST_TRACKED // max(most, 1), 1)] if is_tracked and most else []
    return {
        "monster": monster,
        "number": number,
        "role": side if most > 1 and ROLES[side] else ROLES[side],
        "is_wandering": side == "wanderers",
        "gm_notes": gm_notes,
        "note": group.note,
        "view": adventure.monster_view(monster),
        "runs": [range(1, number.most(run.seats) + 1) for run in runs],  # each one's creatures
        "target": Target("monster", monster.name),
    }


def _floors(adventure: Adventure) -> Sequence[Floor]:
    return lay_out(adventure.dungeon) if adventure.packet.has("map") else ()


def unmapped(adventure: Adventure, number: int) -> dict[str, str]:
    """Returns what is typed of a room for the map, where no map shows it."""
    room = adventure.rooms[number]
    if not (room.typed_size or room.floor or room.shape != "rect"):
        return {}
    floors = _floors(adventure)
    is_on_a_map = any(each.number == number for plan in floors for each in plan.rooms)
    is_floor_named = is_on_a_map and len(floors) > 1
    shape = "" if room.shape == "rect" else room.shape
    facts = {
        "Size": "" if is_on_a_map else ", ".join(filter(None, [room.typed_size, shape])),
        # `Floor: flagstones` is about this room, whatever the map makes of it.
        "Floor": "" if is_floor_named and not room.floor[:1].islower() else room.floor,
    }
    return {label: words for label, words in facts.items() if words}


def room_blocks(
    book: Blocks, room: Room, number: int, place: dict[str, Any], letter: str = ""
) -> Iterator[Block]:
    """Yields a room. `letter` is that of its tag on a kept page, where its key will not do."""
    adventure = book.adventure
    groups = [
        _creatures(adventure, group, side, _gm_notes(book, group.monster, room))
        for side in SIDES
        for group in getattr(room, side)
    ]
    return book.make(
        "room",
        room.title,
        room.source.at,
        place | {"room": number},
        room=room,
        letter=letter,
        unmapped=unmapped(adventure, number),
        groups=groups,
        fight=book.forecasts.get(number),
        treasure=[(find, find.gear and Target("item", find.gear)) for find in room.treasure],
        exits=[(way, None if way.room is None else adventure.rooms[way.room].target) for way in room.exits],
    )


def _wanderers(book: Blocks, table: RollTable) -> Iterator[Block]:
    """Gives tracks to as many of each as any row brings."""
    adventure = book.adventure
    fighting = [group for group in table.groups if group.monster.fights and table.wandering]
    largest = {
        group.monster.name: group
        for group in sorted(fighting, key=lambda each: each.number.most(adventure.seats))
    }
    names = dict.fromkeys(group.monster.name for group in fighting)
    if groups := [_creatures(adventure, largest[name], "wanderers") for name in names]:
        yield from book.make("wanderers", table.title, table.source.at, groups=groups)


def story(book: Blocks) -> Iterator[Block]:
    """Yields the blocks of every section, table and room, with each floor's map before its first."""
    adventure, level = book.adventure, 0
    floors = _floors(adventure)
    numbers = {id(room): number for number, room in enumerate(adventure.rooms)}
    floor_of, unprinted = {room.number: plan for plan in floors for room in plan.rooms}, list(floors)
    for entry in chapters(adventure):
        # A table or a room from Markdown stands under the heading before it.
        under = min(level + 1, 3) if entry.source.in_order else 1
        if isinstance(entry, Room):
            if entry.page and adventure.keeps_pages:
                continue
            if (plan := floor_of.get(numbers[id(entry)])) and plan in unprinted:
                unprinted.remove(plan)
                yield from floor_map(book, plan, is_named=len(floors) > 1)
            anchor = book.anchor(entry.target)
            place = {"anchor": anchor, "label": entry.label, "level": min(under, 2), "key": entry.key}
            # Rooms with no keys are read in their order.
            place["may_move"] = bool(entry.key)
            yield from room_blocks(book, entry, numbers[id(entry)], place)
        elif isinstance(entry, RollTable):
            anchor = book.anchor(Target("table", entry.title))
            place = {"anchor": anchor, "label": entry.title, "level": under}
            yield from book.make("table", entry.title, entry.source.at, place, table=entry)
            yield from _wanderers(book, entry)
        else:
            if entry.title:
                level = entry.level
                yield from heading(book, entry.title, level, entry.source.at)
            yield from text(book, entry, level)
    for plan in unprinted:
        yield from floor_map(book, plan, is_named=len(floors) > 1)
