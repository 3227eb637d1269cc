"""The doubts that are of a whole module: its rooms and its map."""

from collections.abc import Sequence

from printgen.importing.module.module import Module
from printgen.importing.module.pictures import MAP
from printgen.importing.module.topics import doubt
from printgen.importing.readers.manuscript import Paragraph
from printgen.support.files.reading import shown_name
from printgen.support.mends import Mend
from printgen.support.problems import Position, Problems, counted

FEWEST_MAPPED = 4  # rooms; fewer need no map
UNKNOWN_LETTER = "\ufffd"


def _ask_for_rooms(module: Module, problems: Problems) -> None:
    module.doubts.insert(0, doubt("Where are the rooms? None were found, so there are no fights either."))
    cause = "no rooms were found, so the adventure has only sections, and no fights"
    words = "click one while proofreading, and all that are set like it are offered"
    mend = Mend(words, in_a_terminal='import again with --room-like "a room\'s name", or use `printgen edit`')
    problems.warning(Position(shown_name(module.paths[0])), "no-rooms", cause, mend)


def ask_for_rooms_by_hand(module: Module, reason: str, problems: Problems) -> None:
    """Where the pages are kept, a room needs only a heading and a page."""
    typed = 'type a heading such as "## 1. Hall", and under it lines such as "Page: 3" and "Monsters: 2 Orcs"'
    mend = f"click it on its page in the editor, or {typed}"
    module.doubts.insert(0, doubt(f"Where are the rooms? {reason} To add one, {mend}."))
    cause = "no rooms were found, so the pages are kept with no fights beside them"
    problems.warning(Position(shown_name(module.paths[0])), "no-rooms", cause, mend)


def ask_of_the_whole(module: Module, paragraphs: Sequence[Paragraph], problems: Problems) -> None:
    """Adds a doubt if there are no rooms, no map, or letters that could not be read."""
    rooms = module.rooms
    if not rooms:
        _ask_for_rooms(module, problems)
    has_a_map = module.may_have_a_map or any(room.exits for room in rooms)
    if lost_maps := list(filter(MAP.search, module.album.missing)):
        module.doubts.append(doubt("Where is the map? This picture did not come through:", lost_maps[0]))
    elif len(rooms) >= FEWEST_MAPPED and not has_a_map:
        module.doubts.append(doubt("Is there a map? None came through, so bring the module's own."))
    if unread := [each.text for each in paragraphs if UNKNOWN_LETTER in each.text]:
        where = counted(len(unread), "paragraph")
        question = f"What are the letters shown as {UNKNOWN_LETTER}? The file does not say, in {where}."
        module.doubts.append(doubt(question, unread[0], unread[0].index(UNKNOWN_LETTER)))
