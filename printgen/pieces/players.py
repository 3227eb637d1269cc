"""The pieces that players are handed. None is given a monster's numbers or the GM's notes."""

from printgen.model.creatures import Pregen
from printgen.pieces.pages import own_pages
from printgen.pieces.part import Item, Mounting, Part
from printgen.pieces.studio import Studio
from printgen.rendering.piece import Piece
from printgen.systems.views import PregenView


def _sheet(studio: Studio, pregen: Pregen, view: PregenView) -> Item:
    form = studio.forms.sheet
    html = studio.of_game("sheet", form, pregen=pregen, view=view, rules=studio.rules("sheet"))
    return Item(pregen.label, Piece(form, html, pregen.label, studio.system.credit, at=pregen.source.at))


def _views(studio: Studio) -> list[tuple[Pregen, PregenView]]:
    adventure = studio.adventure
    return [
        (pregen, studio.system.pieces.pregen_view(pregen, adventure.house_rules))
        for pregen in adventure.pregens
    ]


def sheets(studio: Studio, *, blank: bool = False) -> Part:
    mounting: Mounting = "half" if studio.options.sheet_size == "half" else "leaf"
    if not blank:
        return Part("Character sheets", mounting, [_sheet(studio, *each) for each in _views(studio)])
    packet = studio.adventure.packet
    level = packet.level if "level" in packet.model_fields_set else None
    view = studio.system.pieces.blank_view(level, studio.adventure.house_rules)
    return Part(
        "Character sheets",
        mounting,
        [_sheet(studio, Pregen.model_construct(label="Blank sheet"), view)],
        fills_page=True,
    )


def tents(studio: Studio) -> Part:
    form, items = studio.forms.tent, []
    for pregen, view in _views(studio):
        outward, inward = (
            Piece(
                form,
                studio.shared(side, form, pregen=pregen, view=view),
                pregen.label,
                credit,
                at=pregen.source.at,
            )
            for side, credit in (("tent-outward", ""), ("tent-inward", studio.system.credit))
        )
        items.append(Item(pregen.label, outward, inward))
    return Part("Name tents", "tent", items)


def bookmark(studio: Studio) -> Part:
    forms, rules = studio.forms, studio.rules("bookmark")
    # If it does not fit, the GM's own words are the likely cause.
    at = studio.blame(rules)
    front = studio.of_game("bookmark", forms.bookmark, rules=rules)
    back = studio.of_game("bookmark-back", forms.bookmark_back)
    title = f"The {studio.system.title} bookmark"
    item = Item(
        "Bookmark",
        Piece(forms.bookmark, front, title, studio.system.full_credit, at=at),
        Piece(forms.bookmark_back, back, title) if studio.options.backs != "none" else None,
    )
    return Part("Bookmarks", "grid", [item], fills_page=True)


def handouts(studio: Studio) -> Part:
    return Part(
        "Handouts", "leaf", own_pages(studio, studio.adventure.handouts, studio.forms.handout, "Handout")
    )
