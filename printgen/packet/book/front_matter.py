"""What the GM reads before the adventure: what to print and pack, the doubts, and the house rules."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from printgen.adventure.forecasts.wording import verdicts_explained
from printgen.games.views.reminders import dice_to_pack, house_rules
from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.pieces.gm import has_credits_on_its_cover
from printgen.packet.printout import by_hand_in_words
from printgen.support.words import word


class PrintLine(NamedTuple):
    """A row of the print list."""

    file: str
    holds: str
    leaves: int
    stock: str
    sides: str
    cut: str


def _notice(book: Blocks, title: str, **values: Any) -> Iterator[Block]:
    values = {"doubts": (), "more_doubts": "", "points": (), "text": ""} | values
    return book.make("notices", title, book.adventure.packet.source.at, **values)


def what_to_print(book: Blocks, lines: Sequence[PrintLine]) -> Iterator[Block]:
    """Yields the heading of the page after the cover, and its list of files."""
    at, title = book.adventure.packet.source.at, word("before_you_play")
    place = {"heads_next": True, "spans": True, "anchor": "front", "label": title}
    yield from book.make("heading", title, at, place, level=1, words=title)
    by_hand = by_hand_in_words(book.adventure.options)
    yield from book.make(
        "print-list", word("what_to_print"), at, {"spans": True}, print_list=lines, by_hand=by_hand
    )


def what_to_pack(book: Blocks) -> Iterator[Block]:
    """Yields the list of dice, pencils and the like."""
    adventure = book.adventure
    packet, lines = adventure.packet, [dice_to_pack(adventure.game, adventure.players)]
    if dice := list(dict.fromkeys(str(table.die) for table in adventure.roll_tables)):
        lines.append(word("for_roll_tables", dice=", ".join(dice)))
    lines += [word("pencils"), word("scissors")]
    if packet.has("screen"):
        lines.append(word("tape"))
    if packet.has("tents") and adventure.is_named is False:
        lines.append(word("marker"))
    yield from book.make("checklist", word("also_pack"), packet.source.at, lines=lines)


def notices(book: Blocks) -> Iterator[Block]:
    """Yields the doubts and the house rules, which come and go with the cover."""
    adventure = book.adventure
    packet, inside = adventure.packet, adventure.doubts_inside
    if not packet.has("cover"):
        return
    more = []
    if drafts := sum(room.draft for room in adventure.rooms):
        more.append(word("drafts_inside", count=drafts))
    if inside:
        more.append(word("more_doubts_inside" if packet.to_check else "doubts_inside", count=inside))
    if packet.to_check or more:
        yield from _notice(
            book, word("still_to_check"), doubts=packet.to_check, more_doubts="\n\n".join(more)
        )
    if changes := house_rules(adventure.game):
        yield from _notice(book, word("house_rules"), points=changes)
    for rule in (adventure.reworded(rule) for rule in adventure.rules if rule.id == "opening"):
        yield from _notice(book, rule.title, text=rule.text)


def small_print(book: Blocks) -> Iterator[Block]:
    """What the verdicts take for granted, and credits that are too long for the cover."""
    adventure = book.adventure
    if book.forecasts:
        yield from _notice(book, word("the_verdicts"), text=verdicts_explained(adventure))
    if adventure.packet.has("cover") and not has_credits_on_its_cover(adventure):
        yield from _notice(book, word("credits"), text=adventure.packet.credits)
