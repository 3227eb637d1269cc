"""What the page is told of an adventure, as JSON. A place is a file of the folder's, and a line."""

import os
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.model.entry import Entry
from printgen.model.parts import PARTS
from printgen.packet.pieces.look import accent_of
from printgen.packet.printout import Printout
from printgen.packet.whole import PACKET
from printgen.pdf.imposition.layout import Layout
from printgen.support.paper import PAPERS
from printgen.support.problems import Position, Problems

Json = dict[str, Any]


def _name(file: str | None, folder: Path) -> str | None:
    """Returns a file's name in the folder, or None if it is elsewhere, as bundled content is."""
    prefix = os.path.join(folder, "")  # noqa: PTH118
    return file.removeprefix(prefix) if file and file.startswith(prefix) else None


def problems(found: Problems, folder: Path) -> list[Json]:
    prefix = os.path.join(folder, "")  # noqa: PTH118
    return [
        asdict(each) | {"file": _name(each.file, folder), "message": each.message.replace(prefix, "")}
        for each in found
    ]


class _Places:
    """A bundled monster's place is where the adventure first names it."""

    def __init__(self, adventure: Adventure, folder: Path) -> None:
        groups = [group for room in adventure.encounters for group in room.groups]
        self._folder, self._named = folder, {group.monster.source.at: group.at for group in reversed(groups)}

    def of(self, at: Position) -> Json:
        is_own = _name(at.file, self._folder) is not None
        at = at if is_own else self._named.get(at, at)
        file = _name(at.file, self._folder)
        return {"file": file, "line": at.line or 1, "is_own": is_own} if file else {}


def _outline(adventure: Adventure, places: _Places) -> Iterator[Json]:
    def row(kind: str, label: str, entry: Entry, **more: object) -> Json:
        return {"kind": kind, "label": label, **places.of(entry.source.at), **more}

    yield from (row("section", page.title, page) for page in adventure.gm_pages if page.title)
    for number, room in enumerate(adventure.encounters):
        fight = adventure.fights.get(number)
        yield row("room", room.name, room, key=room.key, number=number, fight=fight and fight._asdict())
    yield from (row("table", table.title, table) for table in adventure.roll_tables)
    yield from (row("handout", page.title or "Handout", page) for page in adventure.handouts)
    yield from (row("pregen", pregen.label, pregen) for pregen in adventure.pregens)
    yield from (row("monster", monster.name, monster) for monster in adventure.bestiary)
    yield from (row("item", gear.name, gear) for gear in adventure.items if gear.has_card)


def _settings(adventure: Adventure) -> Json:
    packet, options = adventure.packet, adventure.options
    paper = next((name for name, size in PAPERS.items() if size == options.paper), str(options.paper))
    return {
        **{key: getattr(options, key) for key in ("backs", "flip", "booklet", "ink_saver", "large_print")},
        **{key: getattr(packet, key) for key in ("runs", "fillable", "include", "exclude")},
        "paper": paper,
        "players": adventure.players or "",
        "parts": {name: packet.has(name) for name in PARTS},
    }


def contents(adventure: Adventure, folder: Path) -> Json:
    return {
        "title": adventure.packet.title or folder.name,
        "game": adventure.system.title,
        "accent": accent_of(adventure),
        "outline": [row for row in _outline(adventure, _Places(adventure, folder)) if "file" in row],
        "settings": _settings(adventure),
    }


def _digest(page: Layout) -> str:
    """Pages that look alike share a digest, so the browser draws only those that have changed."""
    drawn = []
    for placed in page.placements:
        proofs = (placed.proof, *placed.proof.inserts.values())
        drawn.append((placed.rect, placed.turn, *((proof.pdf, proof.page, proof.cut_by) for proof in proofs)))
    return f"{hash((page.size, page.lines, *drawn)) % 2**64:016x}"


def parts(adventure: Adventure, printout: Printout, folder: Path) -> tuple[list[Json], dict[str, Layout]]:
    """Returns each file with its pages, and each page's layout by its digest."""
    place_of, files, layouts = cache(_Places(adventure, folder).of), [], {}
    for name, stack in printout.stacks.items():
        pages: list[Json] = []
        if name != f"{PACKET}.pdf":
            for layout in stack.pages:
                digest = _digest(layout)
                layouts[digest] = layout
                pages.append({"digest": digest, "size": layout.size, "spots": []})
            for page, rect, label, at in printout.places(name):
                if place := place_of(at):
                    sides = [round(side, 1) for side in rect]
                    pages[page]["spots"].append({"rect": sides, "label": label, **place})
        files.append({"file": name, "leaves": stack.paper_needed, "pages": pages})
    return files, layouts
