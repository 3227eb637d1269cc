"""How large a title can be set, by the widths of its letters. That saves laying it out to see."""

import json
import unicodedata
from functools import cache

from printgen.pdf.rendering.sides import Design
from printgen.support import bundled, looks

STEP = 0.1  # ems
# In ems: a figure, or a letter that comes from another font; and one that is square.
OTHER_LETTER, WIDE_LETTER = 0.62, 1.1
SLACK = 1.03  # for kerning and the spacing of words


@cache
def _letter_widths() -> dict[str, dict[str, float]]:
    return dict(json.loads(bundled.fetched("letter-widths.json").read_bytes()))


def _width(text: str, font: str) -> float:
    known, width = _letter_widths()[font], 0.0
    for letter in text:
        if letter in known:
            width += known[letter]
        else:
            width += WIDE_LETTER if unicodedata.east_asian_width(letter) == "W" else OTHER_LETTER
    return SLACK * width


def title_width(title: str, look: str) -> float:
    """Returns how wide a title is, in its own ems."""
    if looks.variable(look, "heading-case") == "uppercase":
        title = title.upper()
    return _width(title, looks.variable(look, "heading-font") or looks.variable(look, "font"))


def tagline_width(tagline: str, look: str) -> float:
    """Returns how wide a tagline is, in its own ems."""
    return _width(tagline, f"{looks.variable(look, 'font')} italic")


def _lines_taken(title: str, look: str, ems: float) -> float:
    """A word that is wider than the line takes no end of them."""
    lines, line = 1, ""
    for word in title.split():
        if title_width(word, look) > ems:
            return float("inf")
        line = f"{line} {word}".lstrip()
        if title_width(line, look) > ems:
            lines, line = lines + 1, word
    return lines


def title_ems(
    title: str, design: Design, most: float, least: float, lines: int = 1, width: float = 0
) -> float:
    """Returns the largest type, in the design's ems, in which it takes so many lines of a `width` of them."""
    width = width or design.ems
    steps = round(most / STEP)
    while steps * STEP > least + STEP / 2:
        if _lines_taken(title, design.look, width / (steps * STEP)) <= lines:
            break
        steps -= 1
    return round(steps * STEP, 1)


def sized(title: str, design: Design, most: float, least: float = 1, lines: int = 1, width: float = 0) -> str:
    """Returns the class that sets a title so. It takes a line more before it gets much smaller."""
    ems = title_ems(title, design, most, least, 1, width)
    for more in range(2, lines + 1):
        if ems < 0.7 * most:
            ems = title_ems(title, design, max(0.8 * most, least), least, more, width)
    return class_for(ems)


def class_for(ems: float) -> str:
    """Returns the CSS class for type of that size."""
    return f"ems-{round(10 * ems)}"
