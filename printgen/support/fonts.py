"""Which characters can be printed. The machine's fonts are never used, so a page prints alike anywhere."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from printgen.support import bundled
from printgen.support.problems import Mistake, listed, quoted

# The text font has all of these, so most text is cleared without opening it.
UNUSUAL = re.compile("[^\t\n\r -~\u00a0-\u0148–—‘’“”…•−†]")
# Every look's text font has all of these.
_NOT_IN_EVERY_LOOK = re.compile("[^\t\n\r -~\u00a0-\u00ac\u00ae-\u00ff–—‘’“”…•−†\ue000-\uf8ff]")
_ICONS = re.compile("[\ue000-\uf8ff]")
_RIGHT_TO_LEFT = ("R", "AL", "AN")
BOLD_FROM = 600
MOST_NAMED = 3  # characters, in an error
_ITALIC_BIT = 0b10


@dataclass(frozen=True)
class FontFile:
    """A font of the GM's, and what it says of itself."""

    path: Path
    digest: str
    family: str
    weights: frozenset[bool]  # whether it is bold; a variable font may be both
    italic: bool
    characters: frozenset[str] = field(compare=False, repr=False)
    data: bytes = field(compare=False, repr=False)


def open_font(path: Path, data: bytes) -> FontFile:
    """Reads what a font says of itself. Raises `Mistake`."""
    from fontTools.ttLib import TTFont

    try:
        with TTFont(BytesIO(data), lazy=True, fontNumber=0) as font:
            characters = frozenset(map(chr, font.getBestCmap()))
            weights = [font["OS/2"].usWeightClass if "OS/2" in font else 400]
            if "fvar" in font:
                for axis in font["fvar"].axes:
                    if axis.axisTag == "wght":
                        weights += [axis.minValue, axis.maxValue]
            family = font["name"].getBestFamilyName() or ""
            italic = bool(font["head"].macStyle & _ITALIC_BIT)
    except Exception:  # fontTools raises whatever its parser happened to hit
        cause = f"{quoted(path.name)} is not a font"
        raise Mistake(cause, "use a TTF, OTF or WOFF file", "bad-css") from None
    bold = frozenset(weight >= BOLD_FROM for weight in weights)
    return FontFile(path, sha256(data).hexdigest(), family, bold, italic, characters, data)


@cache
def _characters(path: Path) -> frozenset[str]:
    return open_font(path, path.read_bytes()).characters


def _in_text_font(char: str) -> bool:
    return char in _characters(bundled.text_font("Regular"))


def needs_the_plain_font(text: str) -> bool:
    """Whether some look's own font may lack one of its characters."""
    return bool(_NOT_IN_EVERY_LOOK.search(text))


def needs_symbols(text: str) -> bool:
    """Whether the fallback fonts must be loaded. Pango asks for an emoji font for all that is wide."""
    return any(
        not _ICONS.match(char) and (not _in_text_font(char) or unicodedata.east_asian_width(char) == "W")
        for char in set(UNUSUAL.findall(text))
    )


def _can_print(char: str, own_fonts: Sequence[FontFile]) -> bool:
    if _in_text_font(char) or any(char in font.characters for font in own_fonts):
        return True
    # The fallback has Hebrew and Arabic letters, but our pages are set from left to right.
    if unicodedata.bidirectional(char) in _RIGHT_TO_LEFT or unicodedata.category(char) in ("Cc", "Co"):
        return False
    return any(char in _characters(path) for path in bundled.symbol_fonts().values())


def unprintable(text: str, own_fonts: Sequence[FontFile] = ()) -> str:
    """The characters of `text` that cannot be printed, as a message names them."""
    missing = [char for char in dict.fromkeys(UNUSUAL.findall(text)) if not _can_print(char, own_fonts)]
    names = []
    for char in missing[:MOST_NAMED]:
        code = f"(U+{ord(char):04X} {unicodedata.name(char, 'unnamed')})"
        names.append(f"{char} {code}" if char.isprintable() else code)
    if len(missing) > MOST_NAMED:
        names.append(f"{len(missing) - MOST_NAMED} more")
    return listed(names) if names else ""
