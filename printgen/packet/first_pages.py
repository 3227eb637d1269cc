"""Cuts an adventure down to a few pages, which take no longer to set for a long one."""

from dataclasses import replace

from printgen.adventure.adventure import Adventure

FIRST_SECTIONS, FIRST_ROOMS, FIRST_KEPT_PAGES, FIRST_CARDS = 1, 4, 3, 6


def _only(adventure: Adventure, *parts: str) -> Adventure:
    wanted = {
        "include": tuple(filter(adventure.packet.has, parts)),
        "exclude": ("run-sheet", "contents", "map", "appendices", "standees"),
    }
    return replace(adventure, packet=adventure.packet.model_copy(update=wanted))


def cover_and_first_section(adventure: Adventure) -> Adventure:
    """Returns as much as the editor shows while the rest is set."""
    first = replace(_only(adventure, "cover", "gm-pages"), gm_pages=adventure.gm_pages[:FIRST_SECTIONS])
    # The cover may show a monster, but the book need not list their notes.
    cast = tuple(each.model_copy(update={"gm_notes": "", "to_check": ()}) for each in adventure.bestiary)
    return replace(first, roll_tables=(), bestiary=cast, items=(), module_pdf=None)


def first_rooms(adventure: Adventure) -> Adventure:
    """What shows whether an import has gone well: its first rooms, or failing those whatever it has."""
    rooms = tuple(room.model_copy(update={"exits": ()}) for room in adventure.rooms)
    first = replace(adventure, gm_pages=adventure.gm_pages[:FIRST_SECTIONS], roll_tables=(), corridors=())
    if pdf := adventure.module_pdf:
        with_rooms = sorted({room.page for room in rooms if room.page})
        kept = tuple(with_rooms or pdf.kept)[:FIRST_KEPT_PAGES]
        first = replace(
            first,
            module_pdf=replace(pdf, kept=kept),
            rooms=tuple(room for room in rooms if room.page in kept),
            gm_pages=(),
        )
        return _only(first, "encounters")
    if rooms or adventure.gm_pages:
        return _only(replace(first, rooms=rooms[:FIRST_ROOMS]), "gm-pages", "encounters")
    cast = {key: getattr(adventure, key)[:FIRST_CARDS] for key in ("bestiary", "pregens", "items")}
    return _only(replace(first, **cast), "cards", "items", "sheets")
