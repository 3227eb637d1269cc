"""Fills in the references, pictures and fenced blocks that long text has left in a piece's markup."""

import math
import re
from collections.abc import Callable
from html import unescape

from printgen.adventure.adventure import Adventure
from printgen.model.references import Target
from printgen.pdf.rendering.sides import Design
from printgen.support.paper import INCH, PX, Size
from printgen.support.pictures.picture import Picture

PRINT_DPI = 300
TALLEST = 0.6  # of its piece's height, for a picture among text
_REFERENCE = re.compile(
    r'<x-reference to="([^"]*)" words="([^"]*)">(.*?)</x-reference>([.,;:!?)’”]*)', re.DOTALL
)
_PICTURE = re.compile(
    r'(?:<br>\s*)?<x-picture file="([^"]*)" width="([^"]*)" caption="([^"]*)">(.*?)</x-picture>(?:<br>)?',
    re.DOTALL,
)

_FENCE = re.compile(r'<x-fence columns="(\d+)" lines="(\d+)">(.*?)</x-fence>', re.DOTALL)
FENCE_LETTER, FENCE_LINE, FENCE_INDENT = 0.603, 1.164, 1.5  # in ems
SMALL_FENCE, SMALLEST_FENCE = 6.0, 3.0  # points

Link = Callable[[Target, str, str], str]  # a target, the words for it, and the punctuation after
Figure = Callable[[Picture, str], str]  # a picture, and its caption


def picture_url(picture: Picture, room: Size) -> str:
    """Returns the address that gives a picture with enough dots. `room` is the most that it will take."""
    width, height = (math.ceil(side / INCH * PRINT_DPI) for side in room)
    return f"picture:{picture.digest}/{width}x{height}"


def picture_in(picture: Picture, room: Size, *, enlarge: bool = False) -> str:
    """Sets a picture as wide as it asks, or else as it is, within `room`."""
    wanted = picture.size.width * PX if picture.sized and not (enlarge or picture.width) else room.width
    if isinstance(picture.width, float):
        wanted = picture.width
    ratio = picture.size.width / picture.size.height
    width = min(wanted, room.width, room.height * ratio)
    size = Size(width, width / ratio)
    style = f"width:{size.width:.2f}pt;height:{size.height:.2f}pt"
    return f'<img class=figure src="{picture_url(picture, size)}" style="{style}">'


def captioned(image: str, caption: str) -> str:
    """Returns a picture's markup, with any caption under it."""
    return f"<span class=plate>{image}{f'<span class=caption>{caption}</span>' if caption else ''}</span>"


def _fence_text(columns: int, lines: int, design: Design) -> float:
    """Its longest line must fit. All its lines should, unless that would make it too small."""
    across = (design.column_width - FENCE_INDENT * design.text) / (FENCE_LETTER * max(columns, 1))
    down = 0.8 * design.inner.height / (FENCE_LINE * lines)
    usual = 0.9 * (1.5 * design.text if "handout" in design.kind else design.text)
    return math.floor(10 * max(min(usual, across, max(down, SMALL_FENCE)), SMALLEST_FENCE)) / 10


def _fence(found: re.Match[str], design: Design, span: Design | None) -> str:
    columns, lines = int(found[1]), int(found[2])
    text = _fence_text(columns, lines, design)
    if span and text < SMALL_FENCE and span.size.width > design.size.width:
        return f"<!--wide-->{_fence(found, span, None)}<!--/wide-->"
    return f'<pre style="font-size:{text}pt">{found[3]}</pre>'


def filled_in(
    html: str,
    adventure: Adventure,
    design: Design,
    link: Link | None = None,
    figure: Figure | None = None,
    span: Design | None = None,
) -> str:
    """Returns the markup with our own tags replaced.

    Outside the book, a reference is plain words. What loading could not find stays as it was typed.
    """

    def reference(found: re.Match[str]) -> str:
        target, words = adventure.references.get(unescape(found[1])), unescape(found[2])
        if target and link:
            return link(target, words, found[4])
        return (words if target else found[3]) + found[4]

    def picture(found: re.Match[str]) -> str:
        shown = adventure.illustrations.get((unescape(found[1]), unescape(found[2])))
        if shown is None:
            return found[0].replace("<x-picture", "<span").replace("</x-picture", "</span")
        if figure:
            return figure(shown, unescape(found[3]))
        room = Size(design.column_width, design.inner.height * TALLEST)
        return captioned(picture_in(shown, room), unescape(found[3]))

    if "<x-" not in html:
        return html
    html = _FENCE.sub(lambda found: _fence(found, design, span), html)
    return _REFERENCE.sub(reference, _PICTURE.sub(picture, html))
