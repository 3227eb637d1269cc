"""Colours and fonts: the game's, then the GM's, then ink-saver's."""

import json
from collections.abc import Iterator

from printgen.adventure.adventure import Adventure
from printgen.pdf.rendering.sides import Look
from printgen.support import bundled
from printgen.support.bundled import TEXT_FAMILY, symbol_fonts
from printgen.support.pictures.picture import Picture

TINT_STRENGTH = 0.1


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
    yield from (encounter.image for encounter in adventure.encounters)
    yield from (page.image for page in (*adventure.gm_pages, *adventure.handouts))
    yield from (picture for handout in adventure.handouts for picture in handout.further_pages)


def _stylesheets() -> tuple[tuple[str, str], ...]:
    """They are read afresh, as they key the cache."""
    return tuple(
        (path.stem, path.read_text("utf-8")) for path in sorted(bundled.TEMPLATES.glob("styles/*.css"))
    )


def accent_of(adventure: Adventure) -> str:
    if adventure.options.ink_saver:
        return "#000000"
    return (
        adventure.packet.accent
        or dict(adventure.style.variables).get("accent")
        or adventure.game.rules.accent
    )


def look_of(adventure: Adventure) -> Look:
    style, options = adventure.style, adventure.options
    own = dict(style.variables)
    accent = accent_of(adventure)
    background = own.get("background", "transparent")
    variables = {
        "ink": "#1b1815",
        "faint": "#66615c",
        "rule": "#a39e99",
        "tint": _tint(accent),
        "background": background,
        "back-background": background,
        **own,
        "accent": accent,
        "bold": "Bold" if options.ink_saver else "ExtraBold",
        "line": "9mm" if options.large_print else "7mm",
    }
    # Any font that the GM loads also serves for the characters that the others lack.
    font = own.get("font", TEXT_FAMILY)
    for key, first in (("font", font), ("heading-font", own.get("heading-font", font))):
        families = dict.fromkeys([first, TEXT_FAMILY, *style.families, *symbol_fonts()])
        variables[key] = ",".join(json.dumps(family, ensure_ascii=False) for family in families)
    if options.ink_saver:
        variables |= dict.fromkeys(("ink", "faint", "rule"), "#000000")
        variables |= dict.fromkeys(("tint", "background", "back-background"), "transparent")
    styled = (file for _, file in style.files if isinstance(file, Picture))
    pictures = {picture.digest: picture for picture in (*styled, *_pictures(adventure)) if picture}
    return Look(
        _stylesheets(),
        tuple(variables.items()),
        options.ink_saver,
        style,
        adventure.packet.language,
        pictures,
        adventure.tables,
    )
