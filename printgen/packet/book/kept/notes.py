"""What we have to say of a kept page: a note for each room, and for each stat block that is in none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from string import ascii_lowercase

from markupsafe import Markup

from printgen.adventure.adventure import Adventure
from printgen.model.creatures import Monster
from printgen.model.kept_pages import is_read_before
from printgen.model.pages import Room
from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.book.story import room_blocks, unmapped
from printgen.packet.pieces import designs
from printgen.pdf.rendering.sides import Side

LONGEST_TAG = 6  # letters


@dataclass(frozen=True, eq=False)
class Note:
    """A room or a monster on a kept page. One with nothing to add has no blocks, and no tag."""

    entry: Room | Monster
    blocks: Sequence[Block]
    tag: Side | None
    anchor: str = ""  # of a room in the module's text, where the outline and references lead
    label: str = ""
    key: str = ""
    level = 1


def _tag(book: Blocks, words: str) -> Side:
    return Side(designs.tag(book.adventure.options, words), Markup("<p>{}</p>").format(words), "A tag")


def _has_more_to_say(book: Blocks, room: Room, number: int) -> bool:
    is_typed = room.summary or room.read_aloud or room.notes or room.image or room.treasure or room.exits
    is_played = room.groups or room.rulings or unmapped(book.adventure, number)
    return bool(is_typed or is_played or not room.is_settled)


def _of_a_room(book: Blocks, room: Room, number: int, letters: Iterator[str]) -> Note:
    anchor = book.anchor(room.target)
    if not _has_more_to_say(book, room, number):
        return Note(room, (), None, anchor, room.label, room.key)
    letter = "" if 0 < len(room.key) <= LONGEST_TAG or not room.spot else next(letters)
    blocks = room_blocks(book, room, number, {"anchor": f"note-{anchor}", "key": room.key}, letter)
    tag = _tag(book, letter or room.key) if room.spot else None
    return Note(room, list(blocks), tag, anchor, room.label, room.key)


def _of_a_monster(book: Blocks, monster: Monster, number: int, letters: Iterator[str]) -> Note:
    letter = next(letters) if monster.spot else ""
    values = {"monster": monster, "view": book.adventure.monster_view(monster), "letter": letter}
    blocks = book.make("stat-block", monster.name, monster.source.at, {"anchor": f"note{number}"}, **values)
    return Note(monster, list(blocks), _tag(book, letter) if letter else None)


def _comes_before(entry: Room | Monster, other: Room | Monster) -> bool:
    return bool(entry.spot and other.spot and is_read_before(entry.spot, other.spot))


def _entries_by_page(adventure: Adventure) -> dict[int, list[tuple[int, Room | Monster]]]:
    """Rooms keep their order, and a monster goes in among them where it is read."""
    pages: dict[int, list[tuple[int, Room | Monster]]] = {}
    for number, room in enumerate(adventure.rooms):
        if room.page:
            pages.setdefault(room.page, []).append((number, room))
    met = {(room.page, group.monster.name) for room in adventure.rooms for group in room.groups}
    for number, monster in enumerate(adventure.bestiary):
        if monster.page and (monster.page, monster.name) not in met:
            entries = pages.setdefault(monster.page, [])
            later = (place for place, (_, other) in enumerate(entries) if _comes_before(monster, other))
            entries.insert(next(later, len(entries)), (number, monster))
    return pages


def notes_by_page(book: Blocks) -> dict[int, list[Note]]:
    """Returns each kept page's notes.

    Whatever has no key is tagged with a letter that no room on its page has.
    """
    pages: dict[int, list[Note]] = {}
    if not book.adventure.packet.has("encounters"):
        return pages
    for page, entries in sorted(_entries_by_page(book.adventure).items()):
        keys = {entry.key.lower() for _, entry in entries if isinstance(entry, Room)}
        letters = cycle([letter for letter in ascii_lowercase if letter not in keys] or ascii_lowercase)
        pages[page] = [
            _of_a_room(book, entry, number, letters)
            if isinstance(entry, Room)
            else _of_a_monster(book, entry, number, letters)
            for number, entry in entries
        ]
    return pages
