"""Colours and fonts: the look's, then the game's, then the GM's, then ink-saver's."""

import json
from collections.abc import Iterator, Mapping, Sequence

from printgen.adventure.adventure import Adventure
from printgen.model.style import Style
from printgen.pdf.rendering.sides import Look
from printgen.support import bundled, looks
from printgen.support.bundled import TEXT_FAMILY, symbol_fonts
from printgen.support.pictures.picture import Picture
from printgen.support.words import translating, word

TINT_STRENGTH = 0.1
# The weights are of ornaments' lines. A wash of colour needs an edge once it is gone.
_FULL_INK = {"bold": "ExtraBold", "weight": "1.2", "tick-weight": "6", "wash-edge": "none"}
_INK_SAVER = {
    "bold": "Bold",
    "weight": "0.5",
    "tick-weight": "3",
    "backdrop": "none",  # lines behind an icon, which is now hollow
    **dict.fromkeys(("ink", "faint", "rule", "wash-edge"), "#000000"),
    **dict.fromkeys(("tint", "background", "back-background"), "transparent"),
}
# Each font of a look, and the variables by which a GM may replace it.
_FONTS = {
    "font": ("font",),
    "label-font": ("font",),
    "number-font": ("font",),
    "heading-font": ("heading-font", "font"),
    "subheading-font": ("heading-font", "font"),
}


def _tint(colour: str) -> str:
    parts = (int(colour[start : start + 2], 16) for start in (1, 3, 5))
    return "#" + "".join(f"{round(255 - (255 - part) * TINT_STRENGTH):02x}" for part in parts)


def _pictures(adventure: Adventure) -> Iterator[Picture | None]:
    carried = (line for pregen in adventure.pregens for line in pregen.gear)
    yield from (adventure.packet.image, *adventure.illustrations.values())
    yield adventure.packet.club.logo if adventure.packet.club else None
    yield from (pregen.image for pregen in adventure.pregens)
    yield from (monster.image for monster in adventure.bestiary)
    yield from (gear.image for gear in (*adventure.gear, *carried))
    yield from (room.image for room in adventure.rooms)
    yield from (page.image for page in (*adventure.gm_pages, *adventure.handouts))
    yield from (picture for handout in adventure.handouts for picture in handout.further_pages)


def _stylesheets() -> Iterator[tuple[str, str]]:
    """They are read afresh, as they key the cache."""
    for path in sorted(bundled.TEMPLATES.glob("styles/*.css")):
        yield path.stem, path.read_text("utf-8")


def accent_of(adventure: Adventure) -> str:
    """Returns the colour of headings.

    A look that is chosen over the game's brings its own colour, unless it is the plain one.
    """
    name, rules = adventure.options.look, adventure.game.rules
    if adventure.options.ink_saver:
        return "#000000"
    the_games = rules.accent if name in (rules.look, looks.PLAIN) else ""
    the_gms = adventure.packet.accent or dict(adventure.style.variables).get("accent")
    return the_gms or the_games or looks.variable(name, "accent")


def font_of(adventure: Adventure) -> str:
    """The family of the look's text."""
    return looks.variable(adventure.options.look, "font")


def _font_list(families: Sequence[str]) -> str:
    return ",".join(json.dumps(family, ensure_ascii=False) for family in dict.fromkeys(families))


def _font_lists(the_looks: Mapping[str, str], style: Style) -> Iterator[tuple[str, str]]:
    """What one font lacks comes from the next. Any font that the GM loads serves for that too."""
    the_gms = dict(style.variables)
    text = the_gms.get("font", the_looks["font"])
    for key, replaced_by in _FONTS.items():
        chosen = [the_gms[name] for name in replaced_by if name in the_gms]
        first = chosen[0] if chosen else the_looks.get(key, text)
        yield key, _font_list([first, text, TEXT_FAMILY, *style.families, *symbol_fonts()])
    yield "condensed-font", _font_list([TEXT_FAMILY, *style.families, *symbol_fonts()])


def look_of(adventure: Adventure) -> Look:
    """Returns how the whole job is dressed."""
    style, options = adventure.style, adventure.options
    folder, the_gms, accent = looks.read(options.look), dict(style.variables), accent_of(adventure)
    background = the_gms.get("background", "transparent")
    variables = {
        "ink": "#1b1815",
        "faint": "#66615c",
        "rule": "#a39e99",
        "tint": _tint(accent),
        "letter-width": "1",
        "background": background,
        "back-background": background,
        **folder.variables,
        **the_gms,
        **dict(_font_lists(folder.variables, style)),
        "accent": accent,
        "line": "9mm" if options.large_print else "7mm",
    }
    variables |= _INK_SAVER if options.ink_saver else _FULL_INK
    styled = (file for _, file in style.files if isinstance(file, Picture))
    pictures = {picture.digest: picture for picture in (*styled, *_pictures(adventure)) if picture}
    with translating(adventure.translation):
        continued = word("continued", title="{title}")
    return Look(
        (*_stylesheets(), ("look", folder.css)),
        folder.ornaments,
        tuple(variables.items()),
        options.ink_saver,
        style,
        adventure.packet.language,
        continued,
        pictures,
        adventure.tables,
    )
