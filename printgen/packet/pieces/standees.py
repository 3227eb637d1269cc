"""Fold-over paper figures. The players see them, so they have only a picture and a name."""

from collections import Counter
from collections.abc import Iterator

from printgen.adventure.adventure import Adventure
from printgen.model.creatures import Monster, Pregen
from printgen.model.names import plural
from printgen.model.pages import RollTable, Room
from printgen.packet.pieces import designs
from printgen.packet.pieces.piece import Piece
from printgen.packet.pieces.templates import fill
from printgen.pdf.rendering.sides import Side
from printgen.support import icons
from printgen.support.problems import Problems

MOST_OF_A_KIND = 12


def _needed(adventure: Adventure) -> Counter[str]:
    """Counts each creature in the room or the row that has most of it, with every die at its highest."""
    needed = Counter[str]()
    meetings = [room.groups for room in adventure.rooms]
    meetings += ((group,) for table in adventure.roll_tables for group in table.groups)
    for groups in meetings:
        here = Counter[str]()
        for group in groups:
            here[group.monster.name] += group.number.most(adventure.seats)
        needed |= here
    return needed


def warn_of_too_few(adventure: Adventure, problems: Problems) -> None:
    """Warns of each monster that may be met in greater numbers than get standees."""
    places: list[Room | RollTable] = [*adventure.rooms, *adventure.roll_tables]
    for name, count in _needed(adventure).items():
        if count > MOST_OF_A_KIND:
            groups = (group for place in places for group in place.groups if group.monster.name == name)
            largest = max(groups, key=lambda group: group.number.most(adventure.seats))
            cause = (
                f"{count} {plural(name)} may be met at once, and only {MOST_OF_A_KIND} of a kind get standees"
            )
            problems.warning(largest.at, "limit", cause, "print their leaf again, or use coins for the rest")


def _figure(adventure: Adventure, entry: Monster | Pregen, name: str, size: str, number: int = 0) -> Piece:
    design = designs.standee(adventure.options, size, name)
    values = {"entry": entry, "name": name, "number": number, "is_foe": isinstance(entry, Monster)}
    return Piece(name, Side(design, fill(adventure, "standee", design, **values), name, at=entry.source.at))


def figures(adventure: Adventure) -> Iterator[Piece]:
    """Yields one for each pregen, and as many of each monster as are met at once."""
    for pregen in adventure.on_offer:
        yield _figure(adventure, pregen, pregen.label, "medium")
    needed = _needed(adventure)
    for monster in adventure.bestiary:
        count, size = min(needed[monster.name], MOST_OF_A_KIND), adventure.game.size_of(monster)
        for number in range(1, count + 1) if count > 1 else [0]:
            yield _figure(adventure, monster, monster.name, size, number)


def caption(adventure: Adventure) -> Side:
    """Returns the line that heads each leaf of them."""
    design = designs.standee_caption(adventure.options)
    return Side(design, fill(adventure, "standee-caption", design, credit=icons.CREDIT), "A caption")
