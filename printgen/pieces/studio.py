"""The Jinja2 side of every piece: its templates, and what they may call."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from jinja2 import Environment, FunctionLoader, StrictUndefined

from printgen import bundled
from printgen.adventure import Adventure
from printgen.model.entry import Entry
from printgen.model.pages import Rule
from printgen.options import PrintOptions
from printgen.paper import INCH
from printgen.pictures.picture import Picture
from printgen.pieces.forms import Forms
from printgen.problems import Position, counted
from printgen.prose.markdown import inline_markdown, markdown
from printgen.rendering.piece import Form

T = TypeVar("T")

PRINT_DPI = 300
_BOX = "\ue900"  # any character of the icon font, which are all one em wide


def _source(name: str) -> str:
    # The templates' own line breaks would each be a box for WeasyPrint to make and throw away.
    return re.sub(r"\n\s*", "", (bundled.TEMPLATES / name).read_text(encoding="utf-8"))


def _boxes(count: int, in_groups_of: int = 5) -> str:
    groups, rest = divmod(count, in_groups_of)
    return " ".join([_BOX * in_groups_of] * groups + [_BOX * rest]).strip()


def _picture_url(picture: Picture, form: Form, share: float = 1) -> str:
    """`share` is the most of the piece's longer side that the picture takes."""
    width, height = (math.ceil(min(side, max(form.inner) * share) / INCH * PRINT_DPI) for side in form.inner)
    return f"picture:{picture.digest}/{width}x{height}"


def _down_columns(items: Sequence[T], columns: int) -> list[Sequence[T]]:
    """Rows that read down each column in turn; across, if there are so many that they may run on."""
    rows = math.ceil(len(items) / columns)
    if rows > 10:
        return [items[start : start + columns] for start in range(0, len(items), columns)]
    return [items[row::rows] for row in range(rows)]


def _name_size(name: str) -> str:
    """Long names are set smaller, so that they wrap between words."""
    length = max(len(name), 2 * max(map(len, name.split()), default=0) - 4)
    return "longer" if length > 40 else "long" if length > 20 else ""


@cache
def _environment() -> Environment:
    environment = Environment(loader=FunctionLoader(_source), autoescape=True, undefined=StrictUndefined)
    environment.filters.update(
        markdown=markdown,
        inline=inline_markdown,
        boxes=_boxes,
        glyph=bundled.icons().__getitem__,
        url=_picture_url,
        down_columns=_down_columns,
        name_size=_name_size,
        counted=counted,
    )
    return environment


class Studio:
    """Fills in templates for one adventure."""

    def __init__(self, adventure: Adventure, options: PrintOptions) -> None:
        self.adventure, self.options = adventure, options
        self.system, self.forms = adventure.system, Forms(options)

    def shared(self, template: str, form: Form, **values: Any) -> str:
        return self._fill(f"shared/{template}.html", form, values)

    def of_game(self, template: str, form: Form, **values: Any) -> str:
        return self._fill(f"{self.system.name}/{template}.html", form, values)

    def _fill(self, name: str, form: Form, values: dict[str, Any]) -> str:
        return (
            _environment()
            .get_template(name)
            .render(values, form=form, system=self.system, packet=self.adventure.packet, eyebrow=self.eyebrow)
        )

    @cached_property
    def eyebrow(self) -> str:
        return " · ".join(filter(None, [self.system.title, self.adventure.packet.title]))

    @cached_property
    def _numbers(self) -> dict[str, object]:
        return self.system.pieces.rule_numbers(self.adventure.house_rules)

    def worded(self, rule: Rule) -> Rule:
        """With the game's numbers in place of its `{placeholders}`. Any other braces stay."""
        text = re.sub(
            r"(?<!\{)\{(\w+)\}", lambda found: str(self._numbers.get(found[1], found[0])), rule.text
        )
        return rule.model_copy(update={"text": text})

    def rules(self, place: str) -> list[Rule]:
        return [self.worded(rule) for rule in self.adventure.rules if place in rule.show_on]

    def blame(self, entries: Iterable[Entry]) -> Position:
        """For a piece made of many entries: the GM's own that has the most text."""
        own = [
            entry for entry in entries if not Path(entry.source.at.file or "").is_relative_to(bundled.CONTENT)
        ]
        longest = max(own, key=lambda entry: len(repr(entry)), default=self.adventure.packet)
        return longest.source.at
