"""The back of the book, so that the GM holds all that the players do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from printgen.adventure.adventure import Adventure
from printgen.games.views.gear import card_facts
from printgen.maps.players import left_off
from printgen.model.creatures import Monster, Pregen
from printgen.model.gear import Gear
from printgen.model.names import name_key
from printgen.model.pages import Handout, Room
from printgen.model.references import Target
from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.book.story import first_meetings, heading, text


@dataclass(frozen=True)
class Appendices:
    """What each of them lists."""

    cast: Sequence[Monster] = ()
    items: Sequence[Gear] = ()
    handouts: Sequence[Handout] = ()
    party: Sequence[Pregen] = ()

    @property
    def targets(self) -> Iterator[Target]:
        """All in them that a reference may point at."""
        yield from (Target("monster", monster.name) for monster in self.cast)
        yield from (Target("item", gear.name) for gear in self.items)
        yield from (Target("handout", page.title) for page in self.handouts)


def _with_what_is_left_off(handout: Handout, adventure: Adventure) -> Handout:
    if not handout.map:
        return handout
    notes = "\n\n".join(filter(None, [handout.gm_notes, left_off(adventure.rooms)]))
    return handout.model_copy(update={"text": handout.text or "The players’ map.", "gm_notes": notes})


def appendices_of(adventure: Adventure, *, has_story: bool) -> Appendices:
    """Chooses what the appendices list.

    With no appendices, the book still has the GM's notes, which no other part prints.
    """
    packet, referred_to = adventure.packet, set(adventure.references.values())
    referred_to |= {Target("item", find.gear) for room in adventure.rooms for find in room.treasure}
    handouts = [_with_what_is_left_off(each, adventure) for each in adventure.handouts]
    has_notes = packet.has("gm-pages") and any(
        each.gm_notes for entries in (adventure.bestiary, adventure.items, handouts) for each in entries
    )
    if not (has_story or has_notes or packet.names("appendices")):
        return Appendices()
    if not packet.has("appendices"):
        met = first_meetings(adventure)
        return Appendices(
            [
                each
                for each in adventure.bestiary
                if each.to_check or (each.gm_notes and each.name not in met)
            ],
            [gear for gear in adventure.items if gear.gm_notes or gear.to_check],
            [each for each in handouts if each.gm_notes],
            [pregen for pregen in adventure.pregens if pregen.gm_notes and not packet.has("roster")],
        )
    items = [
        gear
        for gear in adventure.items
        if gear.has_card or gear.gm_notes or gear.to_check or Target("item", gear.name) in referred_to
    ]
    party = [
        each for each in adventure.pregens if each.hook or each.bond or each.notes or not packet.has("roster")
    ]
    return Appendices(adventure.bestiary, items, handouts, party)


def _rooms_with(gear: Gear, rooms: Sequence[tuple[Room, str, str]]) -> list[Room]:
    """Returns the rooms whose treasure names the gear, or failing that, those that refer to it."""
    name = re.escape(name_key(gear.name))
    in_treasure = [room for room, treasure, _ in rooms if re.search(rf"(?<!\w){name}s?(?!\w)", treasure)]
    return in_treasure or [room for room, _, notes in rooms if re.search(rf"\[\[{name}s?[|\]]", notes)]


def appendices(book: Blocks, listed: Appendices) -> Iterator[Block]:
    """Yields their blocks."""
    adventure, at = book.adventure, book.adventure.packet.source.at

    def place(kind: str, name: str) -> dict[str, object]:
        return {"anchor": book.anchor(Target(kind, name)), "label": name, "level": 2}

    if listed.cast:
        met: dict[str, list[Room]] = {}
        for room in adventure.rooms:
            for name in {group.monster.name for group in room.groups}:
                met.setdefault(name, []).append(room)
        in_a_room = first_meetings(adventure)
        yield from heading(book, "The cast", 1, at)
        for monster in sorted(listed.cast, key=lambda monster: name_key(monster.name)):
            name = monster.name
            values = {
                "monster": monster,
                "view": adventure.monster_view(monster),
                "rooms": met.get(name, ()),
                "gm_notes": "" if name in in_a_room else monster.gm_notes,
            }
            yield from book.make("monster", name, monster.source.at, place("monster", name), **values)
    if listed.items:
        rooms = [
            (room, name_key(" ".join(map(" ".join, room.treasure))), name_key(room.notes))
            for room in adventure.rooms
        ]
        yield from heading(book, "Items", 1, at)
        for gear in listed.items:
            carriers = [
                each.label for each in adventure.pregens if any(line.name == gear.name for line in each.gear)
            ]
            values = {
                "gear": gear,
                "facts": card_facts(adventure.game, gear),
                "rooms": _rooms_with(gear, rooms),
            }
            yield from book.make(
                "item", gear.name, gear.source.at, place("item", gear.name), carriers=carriers, **values
            )
    if listed.handouts:
        yield from heading(book, "Handouts", 1, at)
        for number, page in enumerate(listed.handouts, 1):
            title = page.title or f"Handout {number}"
            named = place("handout", title) | {"heads_next": bool(page.text or page.image)}
            yield from book.make("heading", title, page.source.at, named, level=2, words=title)
            yield from text(book, page, 2, listed=False)
            for picture in page.further_pages:
                image = replace(picture, width="column")
                yield from book.make("picture", title, page.source.at, image=image, is_main=False)
            if page.gm_notes:
                yield from book.make("gm-only", title, page.source.at, text=page.gm_notes)
    if listed.party:
        yield from heading(book, "The party", 1, at)
        for pregen in listed.party:
            view = adventure.view_of(pregen)
            yield from book.make("pregen", pregen.label, pregen.source.at, pregen=pregen, view=view)
