"""What the page is told of an adventure, as JSON. A place is a file of the folder's, and a line."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.wording import FightView
from printgen.adventure.in_play.room_spans import rooms_in_play
from printgen.adventure.timetable import minutes_of, pauses_in
from printgen.editor.requests import Json
from printgen.editor.wording import name_in
from printgen.model.entry import Entry
from printgen.model.parts import PACKET, PARTS
from printgen.packet.pieces.look import accent_of
from printgen.packet.printout import Printout, by_hand_in_words
from printgen.pdf.imposition.layout import Layout, carry_rect
from printgen.support.options import offset_in_words
from printgen.support.paper import PAPERS, Rect
from printgen.support.problems import Position

PLAIN_OPTIONS = ("look", "backs", "flip", "back_order", "booklet", "ink_saver", "large_print")
WITH_FORMS = ("cards.pdf", "sheets.pdf", "standees.pdf")


class _Places:
    """A bundled monster's place is where the adventure first names it."""

    def __init__(self, adventure: Adventure, folder: Path) -> None:
        groups = [group for room in adventure.rooms for group in room.groups]
        self._folder, self._named = folder, {group.monster.source.at: group.at for group in reversed(groups)}

    def of(self, at: Position) -> Json:
        is_own = name_in(self._folder, at.file) is not None
        at = at if is_own else self._named.get(at, at)
        file = name_in(self._folder, at.file)
        return {"file": file, "line": at.line or 1, "is_own": is_own} if file else {}


def _outline(adventure: Adventure, fights: Mapping[int, FightView], places: _Places) -> Iterator[Json]:
    def row(kind: str, label: str, entry: Entry, **more: object) -> Json:
        return {"kind": kind, "label": label, **places.of(entry.source.at), **more}

    yield from (row("section", page.title, page) for page in adventure.gm_pages if page.title)
    chosen = rooms_in_play(adventure.rooms, adventure.packet.rooms)
    by_number = {number: fights.get(place) for place, number in enumerate(chosen)}
    for number, room in enumerate(adventure.rooms):
        fight = by_number.get(number)
        slot = {
            "is_read": room.is_settled,
            "is_in_play": number in by_number,
            "minutes": minutes_of(adventure, room),
        }
        yield row(
            "room", room.name, room, key=room.key, number=number, fight=fight and fight._asdict(), **slot
        )
    yield from (row("table", table.title, table) for table in adventure.roll_tables)
    yield from (row("handout", page.title or "Handout", page) for page in adventure.handouts)
    yield from (row("pregen", pregen.label, pregen) for pregen in adventure.pregens)
    yield from (row("monster", monster.name, monster) for monster in adventure.bestiary)
    yield from (row("item", gear.name, gear) for gear in adventure.items if gear.has_card)


def _settings(adventure: Adventure) -> Json:
    packet, options = adventure.packet, adventure.options
    paper = next((name for name, size in PAPERS.items() if size == options.paper), str(options.paper))
    if adventure.has_a_table_for_each_run:
        players: str | int = ", ".join(map(str, packet.players))
    else:
        players = adventure.players or ""
    return {
        **{key: getattr(options, key) for key in PLAIN_OPTIONS},
        **{key: getattr(packet, key) for key in ("fillable", "include", "exclude")},
        "paper": paper,
        "back_offset": offset_in_words(options.back_offset),
        "players": players,
        "runs": len(adventure.runs),
        "parts": {name: packet.has(name) for name in PARTS},
    }


def contents(adventure: Adventure, fights: Mapping[int, FightView], folder: Path) -> Json:
    """The adventure is the whole one, and the fights are those of its rooms in play."""
    minutes, seated = adventure.packet.minutes, {pregen.label for pregen in adventure.seated}
    return {
        "slot": {"minutes": minutes, "pauses": sum(pauses_in(minutes))},
        "title": adventure.packet.title or folder.name,
        "game": adventure.game.title,
        "accent": accent_of(adventure),
        "system": adventure.game.system_in(folder),
        "outline": [row for row in _outline(adventure, fights, _Places(adventure, folder)) if "file" in row],
        "settings": _settings(adventure),
        "party": [{"label": each.label, "is_seated": each.label in seated} for each in adventure.pregens],
        "level": min(adventure.levels, default=None),
        "by_hand": by_hand_in_words(adventure.options) if adventure.options.is_turned_by_hand else "",
    }


def digest_of(page: Layout) -> str:
    """Pages that look alike share a digest, so the browser draws only those that have changed."""
    drawn = []
    for placed in page.placements:
        proofs = (placed.proof, *placed.proof.inserts.values())
        drawn.append((placed.rect, placed.turn, *((proof.pdf, proof.page, proof.cut_by) for proof in proofs)))
    return f"{hash((page.size, page.lines, *drawn)) % 2**64:016x}"


class _Spots:
    """What can be clicked on a page."""

    def __init__(self, adventure: Adventure, folder: Path) -> None:
        self._place_of = cache(_Places(adventure, folder).of)
        self._rooms = {f"#{room.target.anchor}": room for room in reversed(adventure.rooms)}

    def _spot(self, rect: Rect, label: str, at: Position, **more: object) -> Iterator[Json]:
        if place := self._place_of(at):
            yield {"rect": [round(side, 1) for side in rect], "label": label, **place, **more}

    def on(self, page: Layout, *, has_forms: bool) -> Iterator[Json]:
        for placed in page.placements:
            if placed.at.file:
                yield from self._spot(placed.rect, placed.label, placed.at, has_form=has_forms)
                continue
            # Such as the rooms of a map.
            for address, rect in placed.proof.facts.links:
                if room := self._rooms.get(address):
                    on_paper = carry_rect(rect, placed.rect, placed.turn)
                    yield from self._spot(on_paper, room.label, room.source.at, is_a_link=True)


def parts(adventure: Adventure, printout: Printout, folder: Path) -> tuple[list[Json], dict[str, Layout]]:
    """Returns each file with its pages, and each page's layout by its digest."""
    spots, files, layouts = _Spots(adventure, folder), [], {}
    for name, stack in printout.stacks.items():
        pages: list[Json] = []
        if name != f"{PACKET}.pdf":
            for layout in stack.as_read:
                digest = digest_of(layout)
                layouts[digest] = layout
                pages.append(
                    {
                        "digest": digest,
                        "size": layout.size,
                        "spots": list(spots.on(layout, has_forms=name in WITH_FORMS)),
                        "kept": next((each.rect for each in layout.placements if each.proof.cut_by), None),
                    }
                )
        files.append({"file": name, "leaves": stack.paper_needed, "pages": pages})
    return files, layouts
