"""The Jinja2 side of every piece: its templates, and what they may call."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from printgen.adventure.adventure import Adventure
from printgen.packet.pieces import titles
from printgen.packet.pieces.long_text import filled_in, picture_in, picture_url
from printgen.pdf.rendering.sides import Design
from printgen.support import bundled, icons
from printgen.support.paper import Size
from printgen.support.pictures.picture import Picture
from printgen.support.prose.findings import BOX
from printgen.support.prose.markdown import inline_markdown, markdown
from printgen.support.words import reworded, word

T = TypeVar("T")
LONGEST_CELL = 12  # letters; a longer one wraps


def _boxes(count: int, in_groups_of: int = 5) -> str:
    """The hidden text of a track of tick boxes."""
    groups, rest = divmod(count, in_groups_of)
    return " ".join([BOX * in_groups_of] * groups + [BOX * rest]).strip()


def _picture_url(picture: Picture, design: Design, share: float = 1) -> str:
    """`share` is the most of the piece's longer side that it takes. A standee's loses its padding."""
    url = picture_url(picture, Size(*(min(side, max(design.inner) * share) for side in design.inner)))
    return url.replace("picture:", "trimmed:") if design.kind == "standee" else url


def _picture_within(picture: Picture, width: float, height: float) -> Markup:
    """Sets a picture as large as fits, unless it has a width of its own."""
    return Markup(picture_in(picture, Size(width, height), enlarge=True))


def _down_columns(items: Sequence[T], columns: int) -> list[Sequence[T]]:
    """Makes rows that read down each column in turn; or across, if so many may run on."""
    rows = math.ceil(len(items) / columns)
    if rows > 10:
        return [items[start : start + columns] for start in range(0, len(items), columns)]
    return [items[row::rows] for row in range(rows)]


def _column_widths(head: Sequence[str], rows: Sequence[Sequence[object]]) -> list[float]:
    """As percentages. A heading may break between its words, and a cell should not."""
    needs = []
    for place, heading in enumerate(head):
        cells = (min(len(str(row[place])), LONGEST_CELL) for row in rows)
        needs.append(max([*cells, *map(len, heading.split()), 2]) + 2)
    return [math.floor(1000 * need / sum(needs)) / 10 for need in needs]


def _name_size(name: str) -> str:
    """Long names are set smaller, so that they wrap between words."""
    longest_word = max(map(len, name.split()), default=0)
    length = max(len(name), 2 * longest_word - 4)
    if length > 40:
        return "longer"
    return "long" if length > 20 else ""


@cache
def _environment(folder: Path) -> Environment:
    """Jinja2 reads a template again once it has changed."""
    environment = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        markdown=markdown,
        inline=inline_markdown,
        boxes=_boxes,
        glyph=icons.letter_of,
        url=_picture_url,
        within=_picture_within,
        down_columns=_down_columns,
        name_size=_name_size,
        sized=titles.sized,
        words=str.split,
        reworded=reworded,
    )
    environment.globals.update(word=word, column_widths=_column_widths)
    return environment


def fill(adventure: Adventure, template: str, design: Design, **values: Any) -> str:
    """The markup of a side that is not in the book."""
    return filled_in(markup(adventure, template, design, **values), adventure, design)


def markup(adventure: Adventure, template: str, design: Design, **values: Any) -> str:
    """Fills in a template. References and pictures are still tags of our own."""
    game, packet = adventure.game, adventure.packet
    eyebrow = " · ".join(filter(None, [game.title, packet.title]))
    found = _environment(bundled.TEMPLATES).get_template(f"{template}.html")
    return found.render(values, design=design, adventure=adventure, game=game, packet=packet, eyebrow=eyebrow)
