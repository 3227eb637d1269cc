"""What we have to say of a kept page: a note for each room, and for each stat block that is in none."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from printgen.model.creatures import Monster
from printgen.model.pages import Encounter
from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.book.story import room_blocks, unmapped
from printgen.packet.pieces import designs
from printgen.pdf.rendering.sides import Side

LONGEST_TAG = 6  # letters
NO_KEY = "›"
SAME_COLUMN = 0.1  # of a page's width


@dataclass(frozen=True, eq=False)
class Note:
    """A room or a monster on a kept page. One with nothing to add has no blocks, and no tag."""

    entry: Encounter | Monster
    blocks: Sequence[Block]
    tag: Side | None
    anchor: str = ""  # of a room in the module's text, where the outline and references lead
    label: str = ""
    key: str = ""
    level = 1


def _tag(book: Blocks, key: str) -> Side:
    words = key if 0 < len(key) <= LONGEST_TAG else NO_KEY
    return Side(designs.tag(book.adventure.options, words), Markup("<p>{}</p>").format(words), "A tag")


def _of_a_room(book: Blocks, room: Encounter, number: int) -> Note:
    anchor, facts = book.anchor(room.target), unmapped(book.adventure, number)
    is_typed = room.read_aloud or room.notes or room.image or room.treasure or room.exits or facts
    if not (is_typed or room.groups or room.rulings or room.to_check):
        return Note(room, (), None, anchor, room.label, room.key)
    blocks = list(room_blocks(book, room, number, {"anchor": f"note-{anchor}", "key": room.key}))
    return Note(room, blocks, _tag(book, room.key), anchor, room.label, room.key)


def _of_a_monster(book: Blocks, monster: Monster, number: int) -> Note:
    view, place = book.adventure.system.monster_view(monster), {"anchor": f"note-monster{number}"}
    blocks = book.make("stat-block", monster.name, monster.source.at, place, monster=monster, view=view)
    return Note(monster, list(blocks), _tag(book, ""))


def _comes_before(note: Note, other: Note) -> bool:
    if not (note.entry.spot and other.entry.spot):
        return False
    (x, y), (other_x, other_y) = note.entry.spot, other.entry.spot
    return y < other_y if abs(x - other_x) < SAME_COLUMN else x < other_x


def notes_by_page(book: Blocks) -> dict[int, list[Note]]:
    """Rooms keep their order, and a monster goes in among them where it is read."""
    adventure, pages = book.adventure, dict[int, list[Note]]()
    if not adventure.packet.has("encounters"):
        return pages
    for number, room in enumerate(adventure.encounters):
        if room.page:
            pages.setdefault(room.page, []).append(_of_a_room(book, room, number))
    met = {(room.page, group.monster.name) for room in adventure.encounters for group in room.groups}
    for number, monster in enumerate(adventure.bestiary):
        if monster.page and (monster.page, monster.name) not in met:
            notes, note = pages.setdefault(monster.page, []), _of_a_monster(book, monster, number)
            later = (place for place, other in enumerate(notes) if _comes_before(note, other))
            notes.insert(next(later, len(notes)), note)
    return pages
